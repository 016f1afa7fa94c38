package ant

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/farstep-explorer/farstep/internal/quote"
	"github.com/farstep-explorer/farstep/solver/number"
)

// triple is {new colour, move, new state} as it was typed.
type triple [3]string

// parseTable reads a turmite table: its braces first, and then its meaning.
func parseTable(text string, l Lattice) (Rule, error) {
	rows, err := readRows(text)
	if err != nil {
		return Rule{}, err
	}
	if l == Squares && movesAmong(rows, "0", "1", "-1") && !movesAmong(rows, "0", "1") {
		return Rule{}, fmt.Errorf("has the move -1, as in Ed Pegg's older notation (0 straight, 1 right, -1 left): write it as %s", fromOlderNotation(rows))
	}
	rule := Rule{states: len(rows), colours: len(rows[0]), lattice: l}
	if rule.states > maxStates {
		return Rule{}, fmt.Errorf("has %s states: the limit is %d", number.GroupInt(int64(rule.states)), maxStates)
	}
	if rule.colours > maxColours {
		return Rule{}, fmt.Errorf("has %s colours: the limit is %d", number.GroupInt(int64(rule.colours)), maxColours)
	}
	rule.absolute = l == Squares && movesByHeading(rows)
	var table, moveSets []byte
	var spelt []string
	for state, row := range rows {
		if len(row) != rule.colours {
			return Rule{}, fmt.Errorf("has rows of unequal length (%d for state 0, %d for state %d): "+
				"give every state one triple for each colour", rule.colours, len(row), state)
		}
		var triples []string
		for colour, typed := range row {
			newColour, colourErr := readIndex(typed[0], "colour", rule.colours)
			moves, spelling, moveErr := rule.readMoves(typed[1])
			newState, stateErr := readIndex(typed[2], "state", rule.states)
			for _, err := range []error{moveErr, colourErr, stateErr} {
				if err != nil {
					return Rule{}, fmt.Errorf("in state %d on colour %d %w", state, colour, err)
				}
			}
			table, moveSets = append(table, newColour, moves, newState), append(moveSets, moves)
			triples = append(triples, fmt.Sprintf("{%d,%s,%d}", newColour, spelling, newState))
		}
		spelt = append(spelt, "{"+strings.Join(triples, ",")+"}")
	}
	rule.table, rule.text = string(table), l.Prefix()+"{"+strings.Join(spelt, ",")+"}"
	if l == Squares && !rule.absolute && slices.Max(moveSets) <= 1 { // in digits it would have two readings: see CheckTyped
		rule.text = strings.NewReplacer(",0,", ",H,", ",1,", ",F,").Replace(rule.text)
	}
	rule.splits = slices.ContainsFunc(moveSets, func(moves byte) bool { return bits.OnesCount8(moves) > 1 })
	return rule, nil
}

// classicTable is RL as a table, for messages.
func (l Lattice) classicTable() string {
	right, _ := l.turnNamed("R")
	left, _ := l.turnNamed("L")
	return fmt.Sprintf("%s{{{1,%d,0},{0,%d,0}}}", l.Prefix(), right.code, left.code)
}

// readIndex reads a colour or a state, of which the table has count.
func readIndex(word, kind string, count int) (uint8, error) {
	n, err := strconv.ParseUint(word, 10, 8)
	if err != nil || int(n) >= count {
		return 0, fmt.Errorf("names %s %s, which it does not have: its %ss are 0 to %d", kind, quote.Text(word), kind, count-1)
	}
	return uint8(n), nil
}

func unquote(word string) string { return strings.ToUpper(strings.Trim(word, `'"‘’“”`)) }

func halts(word string) bool { return strings.Trim(unquote(word), "0") == "" || unquote(word) == "H" }

func isHeadings(word string) bool { return strings.Trim(unquote(word), "NESW") == "" }

func isTurn(word string) bool {
	return !isHeadings(word) && strings.Trim(unquote(word), digits+"LRUFNC") == ""
}

// movesByHeading reports whether a table has headings and no turn. Beside a turn, 'N' is straight on.
func movesByHeading(rows [][]triple) bool {
	moving := slices.DeleteFunc(slices.Concat(rows...), func(t triple) bool { return halts(t[1]) })
	return len(moving) > 0 && !slices.ContainsFunc(moving, func(t triple) bool { return isTurn(t[1]) })
}

// readMoves reads a turn or a heading, and gives its canonical spelling. In every notation a move is
// a set of directions: several split the ant, and none halts it. The result is a set as firstExit takes it.
func (r *Rule) readMoves(word string) (moves uint8, spelling string, err error) {
	letters, turns := unquote(word), lattices[r.lattice].turns
	use := "use one of " + lattices[r.lattice].codes
	code, err := strconv.ParseUint(word, 10, len(turns))
	if err != nil {
		code = r.lattice.codeOf(letters)
	}
	switch {
	case halts(word):
		return 0, "0", nil
	case r.absolute && isHeadings(word):
		for i, heading := range "NESW" {
			if strings.ContainsRune(letters, heading) {
				moves, spelling = moves|1<<i, spelling+string(heading)
			}
		}
		if len(spelling) == len(letters) {
			return moves, "'" + spelling + "'", nil
		}
		return 0, "", fmt.Errorf("has %s, which names a heading twice: name each once", quote.Text(word))
	case code != 0:
		for _, t := range turns {
			if code&t.code != 0 {
				moves |= 1 << t.right
			}
		}
		return moves, strconv.FormatUint(code, 10), nil
	case r.lattice != Squares && isHeadings(word):
		return 0, "", fmt.Errorf("has the heading %s, and on %s the moves are turns: %s", quote.Text(word), r.lattice, use)
	case r.lattice == Squares && slices.Contains(Hexagons.Turns(), letters) && len(letters) > 1:
		return 0, "", fmt.Errorf("has %s, which is a turn on hexagons: begin the rule with %s", letters, Hexagons.Prefix())
	case isHeadings(word):
		return 0, "", fmt.Errorf("mixes turns with absolute moves (%s): use only 1, 2, 4 and 8, or only 'N', 'E', 'S' and 'W'",
			quote.Text(word))
	}
	return 0, "", fmt.Errorf("has %s, which is not a move: %s", quote.Text(word), use)
}

// codeOf gives the code of a turn's name, or the sum for several letters, such as LR. It is 0 for anything else.
func (l Lattice) codeOf(letters string) (code uint64) {
	if t, ok := l.turnNamed(letters); ok {
		return t.code
	}
	for _, letter := range letters {
		t, ok := l.turnNamed(string(letter))
		if !ok || code&t.code != 0 {
			return 0
		}
		code |= t.code
	}
	return code
}

// readRows returns the triples of each state. There is at least one of each.
func readRows(text string) ([][]triple, error) {
	var rows [][]triple
	s := scanner{rest: strings.NewReplacer("[", "{", "]", "}", "−", "-").Replace(text)}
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

func (s *scanner) digits() string {
	s.skipSpace()
	number := s.rest[:len(s.rest)-len(strings.TrimLeft(s.rest, digits))]
	s.rest = s.rest[len(number):]
	return number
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
			where = "at " + quote.Text(s.rest)
		}
		s.err = fmt.Errorf("needs %s %s: a table lists {new colour, move, new state} for each colour of each state, as in {{{1,2,0},{0,8,0}}}", wanted, where)
	}
	s.rest = ""
}
