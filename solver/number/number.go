// Package number turns what people type into whole numbers, and whole numbers
// into text that people can read.
//
// [Parse] never guesses. Text with one sensible reading gets that reading,
// computed in integers. Text with two, such as 1.500, gets an error that
// offers both.
package number

import (
	"errors"
	"fmt"
	"math/big"
	"strings"

	"github.com/farstep-explorer/farstep/internal/quote"
)

const (
	maxExponent = 10_000 // no value, and no step towards one, is above 10^maxExponent
	maxBits     = 33_220 // the length of 10^maxExponent in binary
	maxLength   = 20_000 // characters of text
)

// Each of these finishes a sentence that starts with the quoted text.
var (
	errTooLarge   = errors.New("is above 10^10000, or has a part that is: use a number up to 10^10000")
	errNegative   = errors.New("is negative: use a whole number such as 12 or 1e18")
	errFraction   = errors.New("is not a whole number: write one such as 1500, 1,500 or 1.5e3")
	errUnfinished = errors.New("is unfinished: end it with a number, as in 10^18")
	errTwoNumbers = errors.New("is two numbers: write one, or join them with +, -, * or ^")
)

const examples = "write digits, such as 3014387 or 3,014,387, or a form such as 1e18 or 2^64-1"

// Parse reads a whole number from 0 to 10^10000, in at most 20,000 characters.
//
// It takes digits of any script, plain or grouped (3,014,387, 3.014.387,
// 3 014 387, 3'014'387, 3_014_387, 30,14,387), scientific notation (1.5e3,
// 1.5×10^3), powers (10^18, 10**18, 10¹⁸, 10^{18}), and sums, differences and
// products of these, with brackets. Powers group from the right. Surrounding
// white space and invisible marks, such as a byte-order mark, are ignored.
//
// A power that is too large is refused from the sizes of its operands, before
// it is computed.
func Parse(text string) (*big.Int, error) {
	text = strings.TrimFunc(text, isBlank)
	if text == "" {
		return nil, errors.New("no number is given: " + examples)
	}
	n, err := evaluate(text)
	if err != nil {
		return nil, fmt.Errorf("%s %w", quoted(text), err)
	}
	return n, nil
}

// ParseRange reads "A..B", both ends included, each in any form of [Parse].
// A single number gives lo equal to hi.
func ParseRange(text string) (lo, hi *big.Int, err error) {
	text = strings.TrimFunc(text, isBlank)
	from, to, isRange := strings.Cut(text, "..")
	if !isRange {
		lo, err = Parse(text)
		return lo, lo, err
	}
	if from == "" || to == "" || to[0] == '.' || strings.Contains(to, "..") {
		return nil, nil, fmt.Errorf("%s is not a range: write two numbers with two dots between them, as in 1..100", quoted(text))
	}
	if lo, err = Parse(from); err != nil {
		return nil, nil, err
	}
	if hi, err = Parse(to); err != nil {
		return nil, nil, err
	}
	if lo.Cmp(hi) > 0 {
		return nil, nil, fmt.Errorf("%s runs backwards: put the smaller number first", quoted(text))
	}
	return lo, hi, nil
}

// Pair reports whether a text is two whole numbers in plain digits, with ordinary
// white space between them. [Parse] reads "200 100" as one number, so a caller asks
// this first where its users may mean two. "1 000" is no pair, as no number is written 000.
func Pair(text string) (first, second string, ok bool) {
	words := strings.FieldsFunc(strings.TrimFunc(text, isBlank), func(r rune) bool { return strings.ContainsRune(" \t\r\n", r) })
	if len(words) != 2 || strings.TrimFunc(words[0]+words[1], isDigit) != "" || words[1][0] == '0' {
		return "", "", false
	}
	return words[0], words[1], true
}

// quoted shows spaces of every width alike.
func quoted(text string) string { return quote.Text(strings.Map(plainSpace, text)) }
