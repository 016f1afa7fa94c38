package ant

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/farstep-explorer/farstep/internal/quote"
	"github.com/farstep-explorer/farstep/solver/number"
)

const digits = "0123456789"

// A letter is one turn as it was typed, such as L2^3.
type letter struct {
	turn      string // in upper case, with its number if it has one
	times     int
	lowerCase bool
}

// parseLetters and parseTable return errors that continue "the rule ... ".
func parseLetters(text string, l Lattice) (Rule, error) {
	if strings.Trim(text, digits+", ") == "" {
		return Rule{}, bareNumber(text, l)
	}
	if number, found := strings.CutPrefix(strings.ToLower(text), "rule"); found {
		return parseNumbered(strings.TrimSpace(number), l)
	}
	if err := checkCounts(text, l); err != nil {
		return Rule{}, err
	}
	return parseTurns(text, l)
}

// parseTurns is parseLetters for a text that is no number, and has no count before a letter.
func parseTurns(text string, l Lattice) (Rule, error) {
	letters, err := readLetters(text)
	if err = cmp.Or(err, checkAngles(letters)); err != nil {
		return Rule{}, err
	}
	numbered := func(t letter) bool {
		return strings.ContainsAny(t.turn, digits) && strings.ContainsAny(t.turn, "LRNUFC")
	}
	guessed := l == Squares && slices.ContainsFunc(letters, numbered)
	if guessed {
		l = Hexagons
	}
	if l == Hexagons {
		if err := checkCase(letters); err != nil {
			return Rule{}, err
		}
	}
	rule := Rule{text: l.Prefix(), states: 1, letters: true, lattice: l}
	for _, t := range letters {
		rule.colours += t.times
	}
	if rule.colours > maxColours {
		return Rule{}, fmt.Errorf("has %s letters: the limit is %d colours, one for each letter", number.GroupInt(int64(rule.colours)), maxColours)
	}
	var table []byte
	for _, t := range letters {
		turn, ok := l.turnNamed(t.turn)
		switch {
		case !ok && guessed && numbered(t) && !strings.Contains(asRunLengths(letters), "^0"):
			return Rule{}, fmt.Errorf("could have run lengths or a hexagon's turns: "+
				"for run lengths write %s; on hexagons the turns are N, R1, R2, U, L2 and L1, and there is no %s",
				quote.Text(asRunLengths(letters)), quote.Text(t.turn))
		case !ok:
			return Rule{}, fmt.Errorf("has %s, which is not a turn: on %s use %s, or a table such as %s", quote.Text(t.turn), l,
				lattices[l].letters, l.classicTable())
		}
		for range t.times {
			rule.text += turn.letter
			table = append(table, byte((len(table)/3+1)%rule.colours), 1<<turn.right, 0)
		}
	}
	rule.table = string(table)
	return rule, nil
}

// turnNamed finds a turn by its letter in upper case. C and F are N, and R and L
// are R1 and L1 where a lattice has those.
func (l Lattice) turnNamed(name string) (turn, bool) {
	if name == "C" || name == "F" {
		name = "N"
	}
	for _, t := range lattices[l].turns {
		if t.letter == name || t.letter == name+"1" {
			return t, true
		}
	}
	return turn{}, false
}

// readLetters splits a text into its turns, whether or not a lattice has them.
func readLetters(text string) (letters []letter, err error) {
	s := scanner{rest: plainDigits(text)}
	for {
		s.rest = strings.TrimLeftFunc(s.rest, isSeparator)
		first, size := utf8.DecodeRuneInString(s.rest)
		if size == 0 {
			return letters, nil
		}
		s.rest = s.rest[size:]
		t := letter{turn: string(unicode.ToUpper(first)), times: 1, lowerCase: unicode.IsLower(first)}
		if unicode.IsLetter(first) {
			t.turn += s.digits()
		}
		if s.take("^") {
			braced := s.take("{")
			times, err := strconv.ParseUint(s.digits(), 10, 8)
			if err != nil || times == 0 || braced && !s.take("}") {
				return nil, fmt.Errorf("needs a run length from 1 to %d after %s, as in L^2R^3", maxColours, quote.Text(t.turn+"^"))
			}
			t.times = int(times)
		}
		letters = append(letters, t)
	}
}

// plainDigits writes L₂ as L2, and L¹² as L^12.
func plainDigits(text string) string {
	raised, lowered := []rune("⁰¹²³⁴⁵⁶⁷⁸⁹"), []rune("₀₁₂₃₄₅₆₇₈₉")
	var plain []rune
	before := ' '
	for _, r := range text {
		up, down := slices.Index(raised, r), slices.Index(lowered, r)
		if up >= 0 && !slices.Contains(raised, before) {
			plain = append(plain, '^')
		}
		before = r
		if digit := max(up, down); digit >= 0 {
			r = '0' + rune(digit)
		}
		plain = append(plain, r)
	}
	return string(plain)
}

// asRunLengths spells the reading in which each turn's number is a run length.
func asRunLengths(letters []letter) (text string) {
	for _, t := range letters {
		name := strings.TrimRight(t.turn, digits)
		if name != t.turn {
			name += "^" + t.turn[len(name):]
		}
		text += strings.Repeat(name, t.times)
	}
	return text
}
