package ant

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/farstep-explorer/farstep/internal/quote"
)

// This file has other programs' spellings of a row of turns. One that cannot be
// mistaken is read, and one that Farstep would read as a different rule is refused.
// The unexported functions' errors continue "the rule ... ".

// CheckTyped refuses a table that a person may mean in another way than [ParseRule] reads it. In Golly's codes the
// move 0 halts and 1 goes straight on. In Ed Pegg's older notation 0 goes straight on and 1 turns right. A table that has
// no other move could be in either. [Rule.String] writes such a table with H and F, so that it can be typed back.
func CheckTyped(text string) error {
	rule, err := ParseRule(text)
	rows, notTable := readRows(text)
	if err != nil || notTable != nil || !movesAmong(rows, "0", "1") {
		return nil
	}
	return fmt.Errorf("the rule %s has two readings: write %s if 0 halts and 1 goes straight on, as in Golly, "+
		"or %s if 0 goes straight on and 1 turns right, as in Ed Pegg's older notation", quote.Text(text), rule, fromOlderNotation(rows))
}

// movesAmong reports whether each move of a table is spelt in one of some ways.
func movesAmong(rows [][]triple, spellings ...string) bool {
	return !slices.ContainsFunc(slices.Concat(rows...), func(t triple) bool { return !slices.Contains(spellings, unquote(t[1])) })
}

// fromOlderNotation translates a table in Ed Pegg's older notation. Its moves are letters, which have one reading.
func fromOlderNotation(rows [][]triple) string {
	letters := map[string]string{"0": "F", "1": "R", "-1": "L"}
	var states []string
	for _, row := range rows {
		var triples []string
		for _, t := range row {
			triples = append(triples, "{"+t[0]+","+letters[unquote(t[1])]+","+t[2]+"}")
		}
		states = append(states, "{"+strings.Join(triples, ",")+"}")
	}
	return "{" + strings.Join(states, ",") + "}"
}

// checkAngles refuses turns that are given in degrees, as in R90L90.
func checkAngles(letters []letter) error {
	inDegrees := func(t letter) bool {
		degrees, _ := strconv.Atoi(strings.TrimLeft(t.turn, "LRNUFC"))
		return degrees >= 30 && degrees%15 == 0
	}
	if !slices.ContainsFunc(letters, inDegrees) {
		return nil
	}
	return errors.New("seems to give its turns in degrees: write R and L for 90 degrees, and after hex: R1 and L1 for 60, and R2 and L2 for 120")
}

// parseNumbered reads MrCamoga's number for a rule: its binary digits, least
// first, are the turns, with 1 for R and 0 for L.
func parseNumbered(text string, l Lattice) (Rule, error) {
	if l != Squares {
		return Rule{}, fmt.Errorf("is numbered, and only rules on squares have numbers: write its turns as letters, such as %sRL", l.Prefix())
	}
	n, ok := new(big.Int).SetString(text, 10)
	if !ok || n.Sign() <= 0 {
		return Rule{}, errors.New(`needs plain digits after "rule", for a number from 1 up, as in rule31819`)
	}
	turns := make([]byte, n.BitLen())
	for i := range turns {
		turns[i] = "LR"[n.Bit(i)]
	}
	return parseLetters(string(turns), l)
}

// bareNumber refuses a rule that is only digits.
func bareNumber(text string, l Lattice) error {
	const refusal = "is a number, and programs number rules in conflicting ways: write its turns as letters, such as RL or LLRR"
	if _, err := parseNumbered(text, l); err != nil {
		return errors.New(refusal)
	}
	return fmt.Errorf("%s, or %s for MrCamoga's numbering", refusal, quote.Text("rule"+text))
}

// checkCase refuses an r or an l among capitals. On hexagons some programs
// write R and L for the turns of 60 degrees, and r and l for those of 120.
func checkCase(letters []letter) error {
	couldBeSharp := func(t letter) bool { return t.lowerCase && (t.turn == "R" || t.turn == "L") }
	isCapital := func(t letter) bool { return !t.lowerCase }
	if !slices.ContainsFunc(letters, couldBeSharp) || !slices.ContainsFunc(letters, isCapital) {
		return nil
	}
	gentle, sharp := Hexagons.Prefix(), Hexagons.Prefix()
	for _, t := range letters {
		name := t.turn
		if known, ok := Hexagons.turnNamed(t.turn); ok {
			name = known.letter
		}
		gentle += strings.Repeat(name, t.times)
		if couldBeSharp(t) {
			name = t.turn + "2"
		}
		sharp += strings.Repeat(name, t.times)
	}
	return fmt.Errorf("mixes upper and lower case, which has two readings: "+
		"write %s if r and l turn by 120 degrees, or %s if they turn by 60 as R and L do", quote.Text(sharp), quote.Text(gentle))
}

// checkCounts refuses a number that stands apart from the letter before it and
// touches the letter after it, as in "L 2R". Some programs write RR as 2R.
func checkCounts(text string, l Lattice) error {
	words := strings.FieldsFunc(strings.ToUpper(text), isSeparator)
	asCounts := slices.Clone(words)
	for i, word := range words {
		turns := strings.TrimLeft(word, digits)
		count := strings.TrimSuffix(word, turns)
		isRunLength := i > 0 && strings.HasSuffix(words[i-1], "^")
		if count != "" && turns != "" && strings.Contains("LRNUFC", turns[:1]) && !isRunLength {
			rest := strings.TrimLeft(turns[1:], digits)
			asCounts[i] = strings.TrimSuffix(turns, rest) + "^" + count + rest
		}
	}
	if slices.Equal(words, asCounts) {
		return nil
	}
	// With a count of 0, or one that is an angle, the numbers are no counts: some programs write the new colour there.
	if _, err := parseTurns(strings.Join(asCounts, ""), l); err != nil || strings.Contains(text, "90") || strings.Contains(text, "60") {
		return fmt.Errorf("is in a notation that Farstep does not read: write a turn for each colour, as in %sRL, or a table such as %s",
			l.Prefix(), l.classicTable())
	}
	counted := quote.Text(l.Prefix() + strings.Join(asCounts, ""))
	if len(words) > 1 {
		if joined, err := parseLetters(strings.Join(words, ""), l); err == nil {
			return fmt.Errorf("has a number before a letter, which has two readings: "+
				"write %s if it is a count, or %s if it belongs to the turn before it", counted, quote.Text(joined.text))
		}
	}
	return fmt.Errorf("has a count before its letter: write it after a ^, as in %s", counted)
}
