package number

import (
	"errors"
	"fmt"
	"math/big"
	"unicode"
	"unicode/utf8"
)

const (
	end = -1 // stands for every character past the last

	// These two keep the worst 20,000 characters quick, and off the end of a
	// browser's stack.
	maxDepth = 200
	maxWork  = 200 * maxBits // bits in all the long literals, powers and products
)

// A parser evaluates this grammar as it reads:
//
//	sum     = product { ("+" | "-") product }
//	product = power { "*" power }
//	power   = ("+" | "-") power | operand [ "^" power ]
//	operand = literal | "(" sum ")" | "{" sum "}"
type parser struct {
	text        []rune
	next        int
	depth, work int
}

func evaluate(text string) (*big.Int, error) {
	if length := utf8.RuneCountInString(text); length > maxLength {
		return nil, fmt.Errorf("has %s characters, and the limit is 20,000: use a short form such as 1e18", Group(big.NewInt(int64(length))))
	}
	if hasRaisedPoint(text) {
		return nil, errors.New("has a raised dot, which could be a decimal point or a product: write . or *")
	}
	p := parser{text: clean(text)}
	n, err := p.sum()
	switch {
	case err != nil:
		return nil, err
	case p.peek() != end:
		return nil, p.leftover()
	case n.Sign() < 0:
		return nil, errNegative
	}
	return n, nil
}

func (p *parser) at(ahead int) rune {
	if p.next+ahead >= len(p.text) {
		return end
	}
	return p.text[p.next+ahead]
}

// peek skips white space and gives the next character.
func (p *parser) peek() rune {
	for unicode.IsSpace(p.at(0)) {
		p.next++
	}
	return p.at(0)
}

func (p *parser) sum() (*big.Int, error) {
	total, err := p.product()
	if err != nil {
		return nil, err
	}
	// The sign is left for power to read, so every term is added.
	for p.peek() == '+' || p.peek() == '-' {
		term, err := p.product()
		if err != nil {
			return nil, err
		}
		if tooLarge(total.Add(total, term)) {
			return nil, errTooLarge
		}
	}
	return total, nil
}

func (p *parser) product() (*big.Int, error) {
	total, err := p.power()
	if err != nil {
		return nil, err
	}
	for p.peek() == '*' || p.peek() == '×' || p.peek() == 'x' {
		p.next++
		factor, err := p.power()
		if err != nil {
			return nil, err
		}
		total.digits.Mul(total.digits, factor.digits)
		if total.places += factor.places; total.places > maxExponent {
			return nil, errFraction
		}
		if total.places > 0 {
			// Dividing first lets 0.5×10^10000 through.
			unit := powerOfTen(total.places)
			if err := p.admit(unit); err != nil {
				return nil, err
			}
			if q, r := new(big.Int).QuoRem(total.digits, unit, new(big.Int)); r.Sign() == 0 {
				total = decimal{digits: q}
			}
		}
		if err := p.admit(total.digits); err != nil {
			return nil, err
		}
	}
	if total.places > 0 {
		return nil, errFraction
	}
	return total.digits, nil
}

func (p *parser) power() (decimal, error) {
	if p.depth++; p.depth > maxDepth {
		return decimal{}, fmt.Errorf("is nested more than %d deep: use fewer brackets, signs and powers", maxDepth)
	}
	defer func() { p.depth-- }()

	if sign := p.peek(); sign == '+' || sign == '-' {
		p.next++
		d, err := p.power()
		if err == nil && sign == '-' {
			d.digits.Neg(d.digits)
		}
		return d, err
	}
	base, err := p.operand()
	if err != nil {
		return decimal{}, err
	}
	readExponent := p.power
	switch {
	case p.peek() == raised:
		p.next++
		readExponent = p.operand // 10²^3 could group either way, so it is not read
	case p.peek() == '^':
		p.next++
	case p.peek() == '*' && p.at(1) == '*':
		p.next += 2
	default:
		return base, nil
	}
	exponent, err := readExponent()
	if err != nil {
		return decimal{}, err
	}
	if base.places > 0 || exponent.places > 0 {
		return decimal{}, errors.New("has a power whose base or exponent is not a whole number: use whole numbers, as in 10^18")
	}
	n, err := raise(base.digits, exponent.digits)
	if err != nil {
		return decimal{}, err
	}
	return decimal{digits: n}, p.admit(n)
}

func (p *parser) operand() (decimal, error) {
	closer := ')'
	switch r := p.peek(); {
	case r == '0' && p.at(1) == 'x':
		return decimal{}, errors.New("looks like hexadecimal: write the number in decimal, and a product with *")
	case isDigit(r), r == '.' && isDigit(p.at(1)):
		return p.literal()
	case r == '{':
		closer = '}'
	case r != '(':
		return decimal{}, p.unexpected()
	}
	p.next++
	n, err := p.sum()
	switch {
	case err != nil:
		return decimal{}, err
	case p.peek() == end:
		return decimal{}, fmt.Errorf("is unfinished: close the bracket with %c", closer)
	case p.peek() != closer:
		return decimal{}, p.leftover()
	}
	p.next++
	return decimal{digits: n}, nil
}

// raise gives base^exponent, unless that is sure to be too large. A base of b
// bits is at least 2^(b-1), so what it does compute has under twice maxBits.
func raise(base, exponent *big.Int) (*big.Int, error) {
	bits := int64(base.BitLen())
	switch {
	case bits == 0 && exponent.Sign() <= 0:
		return nil, errors.New("has no value: raise 0 only to a power of 1 or more")
	case bits == 0, bits == 1 && exponent.Bit(0) == 1:
		return base, nil
	case bits == 1:
		return big.NewInt(1), nil
	case exponent.Sign() < 0:
		return nil, errFraction
	case exponent.BitLen() > 31 || (bits-1)*exponent.Int64() >= maxBits:
		return nil, errTooLarge
	}
	return new(big.Int).Exp(base, exponent, nil), nil
}

// admit holds a computed value to the limits on size and on total work.
func (p *parser) admit(n *big.Int) error {
	if tooLarge(n) {
		return errTooLarge
	}
	if p.work += n.BitLen(); p.work > maxWork {
		return errors.New("has too many huge terms: use at most a few dozen near 10^10000")
	}
	return nil
}

func tooLarge(n *big.Int) bool {
	return n.BitLen() >= maxBits && n.CmpAbs(powerOfTen(maxExponent)) > 0
}

// leftover explains text that follows a complete number.
func (p *parser) leftover() error {
	if r := p.peek(); isDigit(r) || r == '(' || r == '{' {
		return errTwoNumbers
	}
	return p.unexpected()
}

func (p *parser) unexpected() error {
	switch r := p.at(0); r {
	case end:
		return errUnfinished
	case raised:
		return errors.New("has a raised digit out of place: write a power as 10^18 or 10¹⁸")
	default:
		return fmt.Errorf("is not a number (%q is out of place): %s", string(r), examples)
	}
}
