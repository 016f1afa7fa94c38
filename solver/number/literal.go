package number

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
)

var errGrouping = errors.New("has unevenly grouped digits: group them in threes, as in 3,014,387, or not at all")

// A decimal is digits / 10^places. Places are needed only on the way to a
// whole product, as in 1.5×10^3.
type decimal struct {
	digits *big.Int
	places int
}

// literal reads digits, with their separators and any exponent after an e.
func (p *parser) literal() (decimal, error) {
	groups, marks := []string{p.digits()}, []rune(nil)
	for strings.ContainsRune(",.'_ ", p.at(0)) && isDigit(p.at(1)) {
		marks = append(marks, p.at(0))
		p.next++
		groups = append(groups, p.digits())
	}
	if p.at(0) == '.' && (p.at(1) == end || p.at(1) == 'e' && marks == nil) {
		p.next++ // the full stop of a sentence, or the bare point of 1.e3
	}
	scientific := p.at(0) == 'e'
	whole, fraction, err := ungroup(groups, marks, scientific)
	if err != nil {
		return decimal{}, err
	}
	exponent := -len(fraction)
	if scientific {
		p.next++
		e, err := p.exponent()
		if err != nil {
			return decimal{}, err
		}
		exponent += e
	}
	return p.scale(whole+fraction, exponent)
}

func (p *parser) digits() string {
	start := p.next
	for isDigit(p.at(0)) {
		p.next++
	}
	return string(p.text[start:p.next])
}

// exponent reads what follows an e. A huge one is clamped to a size that no
// number of digits can bring back into range.
func (p *parser) exponent() (int, error) {
	sign := 1
	if p.at(0) == '-' {
		sign = -1
	}
	if p.at(0) == '-' || p.at(0) == '+' {
		p.next++
	}
	if !isDigit(p.at(0)) {
		return 0, p.unexpected()
	}
	e := 0
	for _, d := range p.digits() {
		e = min(10*e+int(d-'0'), 10*maxLength)
	}
	if strings.ContainsRune(".,", p.at(0)) && isDigit(p.at(1)) {
		return 0, errors.New("has a point or comma in its exponent: write plain digits after the e, as in 1e18")
	}
	return sign * e, nil
}

// scale gives digits × 10^exponent, judging its size by counting digits.
func (p *parser) scale(digits string, exponent int) (decimal, error) {
	digits = strings.TrimLeft(digits, "0")
	significant := strings.TrimRight(digits, "0")
	exponent += len(digits) - len(significant)
	switch {
	case significant == "":
		return decimal{digits: new(big.Int)}, nil
	case len(significant)+exponent > maxExponent+1:
		return decimal{}, errTooLarge
	case exponent < -maxExponent || len(significant) > maxExponent+1:
		return decimal{}, errFraction
	}
	n, _ := new(big.Int).SetString(significant, 10)
	if exponent < 0 {
		return decimal{n, -exponent}, nil
	}
	return decimal{digits: n}, p.admit(n.Mul(n, powerOfTen(exponent)))
}

// ungroup decides which of the marks between runs of digits group them and
// which, if any, is the decimal point.
func ungroup(groups []string, marks []rune, scientific bool) (whole, fraction string, err error) {
	if len(marks) == 0 {
		return groups[0], "", nil
	}
	last := len(marks) - 1
	mark := marks[last]
	if (mark == '.' || mark == ',') && !slices.Contains(marks[:last], mark) {
		fraction = groups[last+1]
		switch alone := last == 0; {
		case alone && mark == ',' && regular(groups):
			return groups[0] + fraction, "", nil
		case alone && mark == '.' && regular(groups) && !scientific:
			point := strings.TrimSuffix(strings.TrimRight(groups[0]+"."+fraction, "0"), ".")
			return "", "", fmt.Errorf("could mean %s or %s%s: write %[2]s%[3]s or %[2]s,%[3]s", point, groups[0], fraction)
		case alone && mark == ',' && strings.Trim(fraction, "0") == "" && !scientific:
			return "", "", errGrouping // 10,00 is likelier a slip for 10,000 than a way to write 10
		case alone:
			return groups[0], fraction, nil
		}
		groups, marks = groups[:last+1], marks[:last]
	}
	uniform := !slices.ContainsFunc(marks, func(r rune) bool { return r != marks[0] })
	switch {
	case uniform && (regular(groups) || marks[0] == '_'):
		return strings.Join(groups, ""), fraction, nil
	case slices.Contains(marks, ' '):
		return "", "", errTwoNumbers
	}
	return "", "", errGrouping
}

// regular reports whether two or more groups are thousands (3,014,387), or
// lakhs and crores (30,14,387).
func regular(groups []string) bool {
	first, middle, last := groups[0], groups[1:len(groups)-1], groups[len(groups)-1]
	width := 3
	if len(middle) > 0 && len(middle[0]) == 2 {
		width = 2
	}
	return first != "" && first[0] != '0' && len(first) <= width && len(last) == 3 &&
		!slices.ContainsFunc(middle, func(g string) bool { return len(g) != width })
}
