package ant

import (
	"errors"
	"fmt"
	"math/bits"
	"strconv"
	"strings"
	"unicode"
)

// triple is {new colour, move, new state} as it was typed.
type triple [3]string

// parseTable reads a turmite table: its braces first, and then its meaning.
func parseTable(text string) (Rule, error) {
	rows, err := readRows(text)
	if err != nil {
		return Rule{}, err
	}
	rule := Rule{states: len(rows), colours: len(rows[0])}
	if rule.states > maxStates {
		return Rule{}, fmt.Errorf("has %s states: the limit is %d", group(int64(rule.states)), maxStates)
	}
	if rule.colours > maxColours {
		return Rule{}, fmt.Errorf("has %s colours: the limit is %d", group(int64(rule.colours)), maxColours)
	}
	var table []byte
	var spelt []string
	for state, row := range rows {
		if len(row) != rule.colours {
			return Rule{}, fmt.Errorf("has rows of unequal length (%d for state 0, %d for state %d): give every state one triple for each colour", rule.colours, len(row), state)
		}
		var triples []string
		for colour, typed := range row {
			newColour, colourErr := readIndex(typed[0], "colour", rule.colours)
			move, moveErr := readMove(typed[1])
			newState, stateErr := readIndex(typed[2], "state", rule.states)
			for _, err := range []error{moveErr, colourErr, stateErr} {
				if err != nil {
					return Rule{}, fmt.Errorf("in state %d on colour %d %w", state, colour, err)
				}
			}
			table = append(table, newColour, move, newState)
			if move&absolute != table[1]&absolute {
				return Rule{}, errors.New("mixes turns with absolute moves: use only 1, 2, 4 and 8, or only 'N', 'E', 'S' and 'W'")
			}
			triples = append(triples, fmt.Sprintf("{%d,%s,%d}", newColour, moveNames[move], newState))
		}
		spelt = append(spelt, "{"+strings.Join(triples, ",")+"}")
	}
	rule.table, rule.text = string(table), "{"+strings.Join(spelt, ",")+"}"
	return rule, nil
}

var moveNames = [8]string{"1", "2", "4", "8", "'N'", "'E'", "'S'", "'W'"}

// readIndex reads a colour or a state, of which the table has count.
func readIndex(word, kind string, count int) (uint8, error) {
	n, err := strconv.ParseUint(word, 10, 8)
	if err != nil || int(n) >= count {
		return 0, fmt.Errorf("names %s %s, which it does not have: its %ss are 0 to %d", kind, quote(word), kind, count-1)
	}
	return uint8(n), nil
}

// readMove reads a turn or a heading. In both notations a move is a set of
// directions: several split the ant, and none kills it.
func readMove(word string) (uint8, error) {
	const use = "use one of 1 (no turn), 2 (right), 4 (back) and 8 (left), or one of 'N', 'E', 'S' and 'W'"
	var directions, move int
	letters := strings.ToUpper(strings.Trim(word, `'"‘’“”`))
	if set, err := strconv.ParseUint(word, 10, 4); err == nil {
		directions, move = bits.OnesCount64(set), bits.TrailingZeros64(set)
	} else if strings.Trim(letters, "NESW") == "" {
		directions, move = len(letters), absolute+strings.Index("NESW", letters)
	} else {
		return 0, fmt.Errorf("has %s, which is not a move: %s", quote(word), use)
	}
	switch {
	case directions == 0:
		return 0, fmt.Errorf("kills the ant (move %s), and Farstep follows one ant for ever: %s", quote(word), use)
	case directions > 1:
		return 0, fmt.Errorf("splits the ant (move %s), and Farstep follows one ant: %s", quote(word), use)
	}
	return uint8(move), nil
}

// readRows returns the triples of each state. There is at least one of each.
func readRows(text string) ([][]triple, error) {
	var rows [][]triple
	s := scanner{rest: text}
	s.list(func() {
		var row []triple
		s.list(func() {
			var t triple
			for i, before := range []string{"{", ",", ","} {
				s.expect(before)
				t[i] = s.word()
			}
			s.expect("}")
			row = append(row, t)
		})
		rows = append(rows, row)
	})
	if s.skipSpace(); s.rest != "" {
		s.fail("nothing more")
	}
	return rows, s.err
}

// A scanner reads braces, commas and the words between them, and keeps its first error.
type scanner struct {
	rest string
	err  error
}

func (s *scanner) skipSpace() { s.rest = strings.TrimLeftFunc(s.rest, unicode.IsSpace) }

func (s *scanner) take(mark string) (found bool) {
	s.skipSpace()
	s.rest, found = strings.CutPrefix(s.rest, mark)
	return found
}

func (s *scanner) expect(mark string) {
	if !s.take(mark) {
		s.fail(strconv.Quote(mark))
	}
}

func (s *scanner) list(item func()) {
	s.expect("{")
	for item(); s.take(","); {
		item()
	}
	s.expect("}")
}

func (s *scanner) word() string {
	s.skipSpace()
	end := strings.IndexAny(s.rest+",", "{},")
	if end == 0 {
		s.fail("a colour, a move or a state")
	}
	word := strings.TrimSpace(s.rest[:end])
	s.rest = s.rest[end:]
	return word
}

func (s *scanner) fail(wanted string) {
	if s.err == nil {
		where := "at its end"
		if s.rest != "" {
			where = "at " + quote(s.rest)
		}
		s.err = fmt.Errorf("needs %s %s: a table lists {new colour, move, new state} for each colour of each state, as in {{{1,2,0},{0,8,0}}}", wanted, where)
	}
	s.rest = ""
}
