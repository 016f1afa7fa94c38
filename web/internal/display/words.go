package display

import (
	"cmp"
	"fmt"
	"math/big"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/farstep-explorer/farstep/solver/number"
)

// Int writes a machine integer with commas.
func Int(n int64) string { return number.GroupInt(n) }

// Typed writes n as one would type it: 11,000, 10^18, 1.3×10^20+1. It is exact, however long that makes it.
func Typed(n *big.Int) string {
	round, rest := scientific(n)
	if n.BitLen() < 80 && (round == "" || len(rest) > 5) {
		return number.Group(n)
	}
	return cmp.Or(round+rest, n.String())
}

// Name is n as a sentence has it: 11,000, 1.3×10^20, or shortened in the middle. It is never a sum, so it can be a term of one.
func Name(n *big.Int) string {
	if round, rest := scientific(n); round != "" && rest == "" && len(round) <= 24 {
		return round
	}
	return number.Brief(n)
}

// About is Int for a step of up to 15 digits. Of a later one it gives two digits, rounded down, and the power of ten.
func About(n *big.Int) string {
	digits := n.String()
	if len(digits) <= 15 {
		return number.Group(n)
	}
	return "~" + digits[:1] + "." + digits[1:2] + "×10" + Raised(strconv.Itoa(len(digits)-1))
}

// scientific splits a large n into a round number and the rest, with its sign. Both are empty where digits read better.
func scientific(n *big.Int) (round, rest string) {
	if n.BitLen() < 30 || n.Sign() < 0 {
		return "", ""
	}
	lead, power, found := strings.Cut(number.Short(n), "e")
	if !found || n.BitLen() < 80 && len(lead) > 3 {
		return "", ""
	}
	rest = strings.TrimLeft(power, "0123456789")
	exponent, _ := strconv.Atoi(strings.TrimSuffix(power, rest)) // Short has written it
	if len(lead) == 4 {                                          // 2.912 could be read as 2,912
		lead, exponent = lead+"0", exponent-1
	}
	factor := strings.TrimSuffix(lead[:1]+"."+lead[1:], ".") + "×"
	if lead == "1" {
		factor = ""
	}
	return fmt.Sprint(factor, "10^", exponent+len(lead)-1), rest
}

// Names is Name and Typed, remembered: a number of 10,000 digits takes a millisecond or so to write.
type Names struct{ known map[*big.Int][2]string }

// Of gives a number's Name and its Typed.
func (m *Names) Of(n *big.Int) (name, typed string) {
	both, ok := m.known[n]
	if !ok {
		if m.known == nil || len(m.known) > 32 {
			m.known = map[*big.Int][2]string{}
		}
		both = [2]string{Name(n), Typed(n)}
		m.known[n] = both
	}
	return both[0], both[1]
}

// Tail is n, or its last nine digits: those in which a table's rows differ.
func Tail(n *big.Int) string {
	const billion = 1_000_000_000
	if n.Cmp(big.NewInt(10*billion)) < 0 {
		return number.Group(n)
	}
	return "…" + Int(billion + new(big.Int).Rem(n, big.NewInt(billion)).Int64())[2:]
}

// Plural writes a count with its noun: 1 step, 104 steps.
func Plural(count, noun string) string {
	if count == "1" {
		return "1 " + noun
	}
	return count + " " + noun + "s"
}

// Sentence words an error for the page.
func Sentence(err error) string {
	text := err.Error()
	first, size := utf8.DecodeRuneInString(text)
	if strings.HasPrefix(text[size:], " ") && first != 'a' { // a variable, such as k
		return text + "."
	}
	return fmt.Sprintf("%c%s.", unicode.ToUpper(first), text[size:])
}

// Raised writes the digits of an exponent as a superscript.
func Raised(digits string) string {
	return strings.Map(func(r rune) rune { return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[r-'0'] }, digits)
}

// Powers raises every exponent in a text: 10^18 becomes 10¹⁸.
func Powers(text string) string {
	parts := strings.Split(text, "^")
	for i, part := range parts[1:] {
		rest := strings.TrimLeft(part, "0123456789")
		parts[i+1] = Raised(strings.TrimSuffix(part, rest)) + rest
	}
	return strings.Join(parts, "")
}

// Pieces cuts a text round each long number, so that a line can break between that number's groups of digits, and
// never within one. The pieces at odd indexes are the numbers.
func Pieces(text string) (pieces []string) {
	const long = len("1,000,000,000,000")
	done := 0
	for i := 0; i < len(text); i++ {
		end := len(text) - len(strings.TrimLeft(text[i:], "0123456789,…"))
		if end-i >= long {
			pieces, done = append(pieces, text[done:i], text[i:end]), end
		}
		i = end
	}
	return append(pieces, text[done:])
}

// Elves writes a count of elves.
func Elves(count string) string {
	if count == "1" {
		return "1 elf"
	}
	return count + " elves"
}

// Capitalised is for a text that begins with a letter of ASCII, or is empty.
func Capitalised(text string) string {
	first := min(len(text), 1)
	return strings.ToUpper(text[:first]) + text[first:]
}
