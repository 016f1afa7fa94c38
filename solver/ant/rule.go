package ant

import (
	"fmt"
	"math/bits"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/farstep-explorer/farstep/internal/quote"
	"github.com/farstep-explorer/farstep/solver/number"
)

const (
	maxColours  = 255
	maxStates   = 64
	maxRuleText = 20_000
)

// Rule says what the ant does in each state on each colour. ParseRule makes
// one; two rules are == when their String is the same.
type Rule struct {
	text                      string
	table                     string // new colour, set of moves and new state, for each state and colour
	colours, states           int
	lattice                   Lattice
	letters, absolute, splits bool
}

// String returns the rule's one canonical spelling, which ParseRule reads back unless it is over the limit of length.
func (r Rule) String() string { return r.text }

// Colours returns the number of colours, the blank colour 0 included.
func (r Rule) Colours() int { return r.colours }

// States returns the number of states: 1 for a rule of letters.
func (r Rule) States() int { return r.states }

// Letters reports whether the rule is a row of turns, so that each colour becomes the next.
func (r Rule) Letters() bool { return r.letters }

// Classic reports whether the rule is RL, Langton's own.
func (r Rule) Classic() bool { return r.text == "RL" }

// Absolute reports whether the rule's moves are headings, and not turns.
func (r Rule) Absolute() bool { return r.absolute }

// Lattice returns the shape of the rule's cells.
func (r Rule) Lattice() Lattice { return r.lattice }

// Step returns what an ant does on a cell: the state it takes, the colour it
// leaves and the heading it then moves along, unless it halts. The state, the
// colour and the heading must be ones the rule has. If the step splits the ant,
// the heading is the first of [Rule.Exits].
func (r Rule) Step(state, colour uint8, h Heading) (newState, newColour uint8, newHeading Heading) {
	newColour, moves, newState := r.entry(state, colour)
	return newState, newColour, r.firstExit(moves, h)
}

// Halts reports whether that step is the ant's last. It then writes its colour
// and takes its new state, but neither turns nor moves.
func (r Rule) Halts(state, colour uint8) bool {
	_, moves, _ := r.entry(state, colour)
	return moves == 0
}

// Splits reports whether some step sends out more than one ant.
func (r Rule) Splits() bool { return r.splits }

// Exits returns the headings of the ants that a step sends out: none for a halt, and several for a split.
func (r Rule) Exits(state, colour uint8, h Heading) (exits []Heading) {
	for _, moves, _ := r.entry(state, colour); moves != 0; moves &= moves - 1 {
		exits = append(exits, r.firstExit(moves, h))
	}
	return exits
}

// firstExit takes a set of moves, with a bit for each number of places to the right, or for each heading.
func (r *Rule) firstExit(moves uint8, h Heading) Heading {
	if moves == 0 {
		return h
	}
	headings, places := lattices[r.lattice].headings, bits.TrailingZeros8(moves)
	if !r.absolute {
		places += max(r.lattice.index(h), 0)
	}
	return headings[places%len(headings)]
}

func (r *Rule) entry(state, colour uint8) (newColour, moves, newState uint8) {
	i := 3 * (int(state)*r.colours + int(colour))
	return r.table[i], r.table[i+1], r.table[i+2]
}

// ParseRule reads a rule in one of two notations. Either may follow "hex:" or
// "tri:", which choose the [Lattice].
//
// Letters give the turn on each colour, and each colour becomes the next:
// L, R, N, C or F (no turn) and U, in either case, with or without spaces and
// commas. The classic ant is "RL". L^2R^3 and L²R³ are LLRRR. Hexagons have
// R1 and L1 (60 degrees) and R2 and L2 (120), and a rule with one of those needs no prefix.
// "rule31819" is a rule by MrCamoga's number: its binary digits, least first, with
// 1 for R and 0 for L. What other programs would read as a different rule is
// refused: a bare number, "hex:RrL" and "hex:L 2R".
//
// A turmite table in Ed Pegg's notation lists {new colour, move, new state}
// for each colour of each state, as in {{{1,2,0},{0,8,0}}}, in braces or square
// brackets. The moves are either turns, as letters or in Golly's codes (on squares
// 1 none, 2 right, 4 back, 8 left), or the headings of squares ('N', 'E', 'S', 'W').
// The move 0 or H halts the ant. A sum of codes, or several letters or headings, splits it into one ant for each.
// See [CheckTyped] for tables whose moves are only 0 and 1.
//
// A rule has at most 255 colours and 64 states.
func ParseRule(text string) (Rule, error) {
	if n := utf8.RuneCountInString(text); n > maxRuleText {
		return Rule{}, fmt.Errorf("the rule %s has %s characters: the limit is 20,000", quote.Text(text), number.GroupInt(int64(n)))
	}
	text = strings.TrimSpace(text)
	lattice, body := Squares, text
	if prefix, rest, found := strings.Cut(text, ":"); found {
		for l := range lattices {
			if strings.EqualFold(strings.TrimSpace(prefix)+":", lattices[l].prefix) {
				lattice, body = Lattice(l), strings.TrimSpace(rest)
			}
		}
	}
	if strings.TrimFunc(body, isSeparator) == "" {
		return Rule{}, fmt.Errorf("the rule is empty: write letters such as %sRL, or a table such as %s", lattice.Prefix(), lattice.classicTable())
	}
	parse := parseLetters
	if body[0] == '{' || body[0] == '[' {
		parse = parseTable
	}
	rule, err := parse(body, lattice)
	if err != nil {
		return Rule{}, fmt.Errorf("the rule %s %w", quote.Text(text), err)
	}
	return rule, nil
}

func isSeparator(r rune) bool { return r == ',' || unicode.IsSpace(r) }
