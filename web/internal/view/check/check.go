// Package check compares a user's own answer with the solver's, and names the usual mistakes that would give it.
// A mistake that gives the same number need not be the cause, so the text never claims that it is.
package check

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/number"
)

// A Verdict is what the page makes of the user's answer.
type Verdict struct {
	Right bool
	Words string
}

// A Mistake is a wrong answer that programs often give.
type Mistake struct {
	Gives *big.Int // nil if that is not known
	Is    string   // what the wrong answer really is: "the count one step later"
	From  string   // an error that leads to it: "a loop that runs once too often"
}

// A Case is a small n and its answer, to test a program against.
type Case struct {
	N      int64
	Answer *big.Int
}

// mostMistakes keeps the verdict short where several mistakes give the same small number.
const mostMistakes = 2

// Compare judges theirs against the answer. The puzzle gives its own mistakes, the likeliest first, and the words for
// a number that is too large and too small, such as "too many" and "too few".
func Compare(theirs, answer *big.Int, over, under string, mistakes []Mistake, cases []Case) Verdict {
	difference := bigint.Sub(theirs, answer)
	if difference.Sign() == 0 {
		return Verdict{Right: true, Words: "That is right."}
	}
	side := over
	if difference.Sign() < 0 {
		side = under
	}
	sentences := []string{fmt.Sprintf("That is %s %s.", number.Brief(difference.Abs(difference)), side)}
	found := 0
	for _, m := range append(arithmeticMistakes(theirs, answer), mistakes...) {
		if found == mostMistakes || !bigint.Equal(m.Gives, theirs) {
			continue
		}
		lead := "It is"
		if found++; found > 1 {
			lead = "It is also"
		}
		sentences = append(sentences, fmt.Sprintf("%s %s. One mistake that gives this is %s.", lead, m.Is, m.From))
	}
	if found == 0 && theirs.Sign() < 0 {
		sentences = append(sentences, "No answer is negative. One mistake that gives a negative number is overflow in a 32-bit or 64-bit integer.")
	} else if found == 0 {
		sentences = append(sentences, "None of the usual mistakes gives it.", "Try your program on small cases:"+list(cases))
	}
	return Verdict{Words: strings.Join(sentences, " ")}
}

func list(cases []Case) (lines string) {
	for _, c := range cases {
		lines += fmt.Sprintf("\nn = %s gives %s", number.Group(big.NewInt(c.N)), number.Brief(c.Answer))
	}
	return lines
}

// arithmeticMistakes are those of number types that are too small, whatever the puzzle.
func arithmeticMistakes(theirs, answer *big.Int) (mistakes []Mistake) {
	if lostToFloat(theirs, answer) {
		mistakes = append(mistakes, Mistake{theirs, "right only in its first digits",
			"using floating point, which keeps about 16 digits: use whole numbers throughout, and divide with a remainder"})
	}
	for _, bits := range []uint{32, 64} {
		modulus := new(big.Int).Lsh(big.NewInt(1), bits)
		wrapped := new(big.Int).Mod(answer, modulus)
		if theirs.Sign() < 0 && wrapped.Bit(int(bits)-1) == 1 {
			wrapped.Sub(wrapped, modulus)
		}
		mistakes = append(mistakes, Mistake{wrapped, fmt.Sprintf("the answer's last %d bits", bits), fmt.Sprintf("overflow in a %d-bit integer", bits)})
	}
	return mistakes
}

// lostToFloat reports whether theirs is what a 64-bit float makes of the answer, give or take a few roundings on
// the way. Such a number is printed either in full, or as its first 15 to 17 digits followed by zeros.
func lostToFloat(theirs, answer *big.Int) bool {
	const floatBits, floatDigits = 53, 17
	if answer.BitLen() <= floatBits {
		return false
	}
	difference := bigint.Sub(theirs, answer)
	near := difference.BitLen() <= answer.BitLen()-floatBits+6
	isFloat := theirs.BitLen()-int(theirs.TrailingZeroBits()) <= floatBits
	digits := theirs.String()
	isRounded := len(digits) > floatDigits && len(strings.TrimRight(digits, "0")) <= floatDigits
	return near && (isFloat || isRounded)
}
