package ant

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/farstep-explorer/farstep/solver/number"
)

// Heading is the way the ant faces. North is towards smaller y.
type Heading uint8

// The headings, clockwise.
const (
	North Heading = iota
	East
	South
	West
)

// String returns "N", "E", "S" or "W".
func (h Heading) String() string { return "NESW"[h&3 : h&3+1] }

// stepX and stepY are one move along each heading.
var (
	stepX = [4]int64{0, 1, 0, -1}
	stepY = [4]int64{-1, 0, 1, 0}
)

const (
	maxColours  = 255
	maxStates   = 64
	maxRuleText = 20_000
)

// A move is 0 to 3 quarter turns to the right, or absolute plus a Heading.
const absolute = 4

// Rule says what the ant does in each state on each colour. ParseRule makes
// one; two rules are == when their String is the same.
type Rule struct {
	text            string
	table           string // new colour, move and new state, for each state and colour
	colours, states int
	letters         bool
}

// String returns the rule's one canonical spelling, which ParseRule reads back.
func (r Rule) String() string { return r.text }

// Colours returns the number of colours, the blank colour 0 included.
func (r Rule) Colours() int { return r.colours }

// States returns the number of states: 1 for a rule of letters.
func (r Rule) States() int { return r.states }

// Letters reports whether the rule is a row of turns, so that each colour becomes the next.
func (r Rule) Letters() bool { return r.letters }

// Classic reports whether the rule is RL, Langton's own.
func (r Rule) Classic() bool { return r.text == "RL" }

// Step returns what an ant does on a cell: the state it takes, the colour it
// leaves and the heading it then moves along. The state and the colour must
// be ones the rule has.
func (r Rule) Step(state, colour uint8, h Heading) (newState, newColour uint8, newHeading Heading) {
	i := 3 * (int(state)*r.colours + int(colour))
	move := Heading(r.table[i+1])
	if move < absolute {
		move += h
	}
	return r.table[i+2], r.table[i], move & 3
}

// ParseRule reads a rule in one of two notations.
//
// Letters give the turn on each colour, and each colour becomes the next:
// L, R, N or C (no turn) and U, in either case, with or without spaces and
// commas. The classic ant is "RL".
//
// A turmite table in Ed Pegg's notation lists {new colour, move, new state}
// for each colour of each state, as in {{{1,2,0},{0,8,0}}}. The moves are
// either turns (1 none, 2 right, 4 back, 8 left) or headings ('N', 'E', 'S', 'W').
//
// A rule has at most 255 colours and 64 states.
func ParseRule(text string) (Rule, error) {
	if n := utf8.RuneCountInString(text); n > maxRuleText {
		return Rule{}, fmt.Errorf("the rule %s has %s characters: the limit is 20,000", quote(text), group(int64(n)))
	}
	text = strings.TrimSpace(text)
	if strings.Trim(text, ", \t\r\n") == "" {
		return Rule{}, errors.New("the rule is empty: write letters such as RL, or a table such as {{{1,2,0},{0,8,0}}}")
	}
	parse := parseLetters
	if text[0] == '{' {
		parse = parseTable
	}
	rule, err := parse(text)
	if err != nil {
		return Rule{}, fmt.Errorf("the rule %s %w", quote(text), err)
	}
	return rule, nil
}

// turnLetters are the letters for 0 to 3 quarter turns to the right.
const turnLetters = "NRUL"

// parseLetters and parseTable return errors that continue "the rule ... ".
func parseLetters(text string) (Rule, error) {
	if strings.Trim(text, "0123456789, ") == "" {
		return Rule{}, errors.New("is a number, and programs number rules in conflicting ways: write its turns as letters, such as RL or LLRR")
	}
	var letters, table []byte
	for _, typed := range text {
		letter := unicode.ToUpper(typed)
		if letter == ',' || unicode.IsSpace(letter) {
			continue
		}
		if letter == 'C' {
			letter = 'N'
		}
		turn := strings.IndexRune(turnLetters, letter)
		if turn < 0 {
			return Rule{}, fmt.Errorf("has %q, which is not a turn: use L (left), R (right), N (no turn) and U (back), or a table such as {{{1,2,0},{0,8,0}}}", string(typed))
		}
		letters = append(letters, byte(letter))
		table = append(table, byte(len(letters)), byte(turn), 0)
	}
	if len(letters) > maxColours {
		return Rule{}, fmt.Errorf("has %s letters: the limit is %d colours, one for each letter", group(int64(len(letters))), maxColours)
	}
	table[len(table)-3] = 0
	return Rule{text: string(letters), table: string(table), colours: len(letters), states: 1, letters: true}, nil
}

// quote repeats what was typed, cut short enough to read in a message.
func quote(text string) string {
	const most = 40
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most]) + "…"
	}
	return fmt.Sprintf("%q", text)
}

// group writes n with commas between its thousands.
func group(n int64) string { return number.Group(big.NewInt(n)) }
