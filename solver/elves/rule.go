package elves

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
	"unicode"

	"github.com/farstep-explorer/farstep/solver/number"
)

// A Rule says who leaves the circle next. Rules can be compared with ==, and
// the zero Rule is [Left].
type Rule struct {
	text string // empty for Left
}

var (
	// Left has each elf in turn take from the next living elf.
	Left = Rule{}
	// Across has each elf in turn take from the one floor(m/2) places on,
	// among m living.
	Across = Rule{"across"}
)

// ParseRule reads "left" or "across", in any case, or a number k of at least 1
// in any form of [number.Parse]. Under k, every k-th living elf leaves, elf k
// first, and the living elf before it takes. So 2 plays as [Left] does.
func ParseRule(text string) (Rule, error) {
	word := strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
	for _, rule := range []Rule{Left, Across} {
		if strings.EqualFold(word, rule.String()) {
			return rule, nil
		}
	}
	k, err := number.Parse(text)
	if err == nil && k.Sign() == 0 {
		err = errors.New("0 is out of range")
	}
	if err != nil {
		return Rule{}, fmt.Errorf("the rule must be left, across or a number k from 1 to 10^10000: %w", err)
	}
	return Rule{number.Short(k)}, nil
}

// String gives "left", "across" or k, in a form that [ParseRule] reads back.
func (r Rule) String() string {
	if r == Left {
		return "left"
	}
	return r.text
}

// K is k for a rule under which every k-th elf leaves, and nil for [Left] and [Across].
func (r Rule) K() *big.Int {
	if r == Left || r == Across {
		return nil
	}
	k, _ := number.Parse(r.text) // ParseRule wrote the text
	return k
}
