package golly

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/farstep-explorer/farstep/solver/ant"
)

const (
	classicName    = "Langtons-Ant"
	lettersPrefix  = "LangtonsAnt_"
	turmitePrefix  = "Turmite_"
	absolutePrefix = "AbsoluteTurmite_"
)

// shippedNames are the rules for one ant on squares that come with Golly 3.3.
var shippedNames = []string{
	classicName,
	"LangtonsAnt_LLRR",
	"Turmite_121181121020",
	"Turmite_180121020081",
	"Turmite_181181121010",
	"AbsoluteTurmite_0N21S10E00S01W11N2",
	"AbsoluteTurmite_0S11W11E21S21W00N0",
	"AbsoluteTurmite_1N10S11S30N21W01N11S20E1",
}

// A scheme is how Golly names a rule and numbers the states of its cells.
type scheme struct{ rule ant.Rule }

// absolute reports whether the moves are headings, which a table quotes.
func (s scheme) absolute() bool { return strings.Contains(s.rule.String(), "'") }

// headings is how many a cell tells apart. Absolute moves ignore the heading,
// so Golly keeps none, and such an ant opens facing north.
func (s scheme) headings() int {
	if s.absolute() {
		return 1
	}
	return 4
}

func (s scheme) cellStates() int { return s.rule.Colours() * (1 + s.rule.States()*s.headings()) }

// encodeAnt counts on from the colours: by heading, then state, then colour.
func (s scheme) encodeAnt(colour int, state uint8, h ant.Heading) int {
	return s.rule.Colours() + (colour*s.rule.States()+int(state))*s.headings() + int(h)%s.headings()
}

func (s scheme) decodeAnt(cell int) (colour int, state uint8, h ant.Heading) {
	cell -= s.rule.Colours()
	entry := cell / s.headings()
	return entry / s.rule.States(), uint8(entry % s.rule.States()), ant.Heading(cell % s.headings())
}

// name gives the rule's name, and whether Golly comes with that rule.
func (s scheme) name() (name string, shipped bool) {
	switch text := s.rule.String(); {
	case text == "RL" || text == "{{{1,2,0},{0,8,0}}}":
		name = classicName
	case text[0] != '{':
		name = lettersPrefix + text
	default:
		name = s.tableName()
	}
	return name, slices.Contains(shippedNames, name)
}

// tableName gives three characters for each entry. They cannot say every table,
// such as one with 17 colours or an unnamed last state; that is written whole.
func (s scheme) tableName() string {
	prefix, moves := turmitePrefix, "1248"
	if s.absolute() {
		prefix, moves = absolutePrefix, "NESW"
	}
	name := []byte(prefix)
	for state := range s.rule.States() {
		for colour := range s.rule.Colours() {
			newState, newColour, h := s.rule.Step(uint8(state), uint8(colour), ant.North)
			name = fmt.Appendf(name, "%x%c%x", newColour, moves[h], newState)
		}
	}
	if back, err := parseName(string(name)); err == nil && back.rule == s.rule {
		return string(name)
	}
	return prefix + strings.ReplaceAll(s.rule.String(), "'", "")
}

// parseName gives nil, and no error, for a rule that has nothing to do with ants.
func parseName(name string) (*scheme, error) {
	base, _, bounded := strings.Cut(name, ":")
	family, text, _ := strings.Cut(strings.TrimSpace(base), "_")
	is := func(prefix string) bool { return strings.EqualFold(family+"_", prefix) }
	var err error
	switch {
	case strings.EqualFold(strings.TrimSpace(base), classicName):
		text = "RL"
	case is(lettersPrefix):
	case is(turmitePrefix), is(absolutePrefix):
		text, err = expand(text, is(absolutePrefix))
	case is("TriTurmite_"):
		err = errors.New("runs on triangles, and Farstep's grid is of squares")
	case is("HexTurmite_"), is("AbsoluteHexTurmite_"):
		err = errors.New("runs on hexagons, and Farstep's grid is of squares")
	default:
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("the rule %s %w", quote(name), err)
	}
	if bounded {
		return nil, fmt.Errorf("the rule %s has a bounded grid, and Farstep's has no edge: remove the part from the colon on", quote(name))
	}
	rule, err := ant.ParseRule(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", quote(name), err)
	}
	return &scheme{rule}, nil
}

// expand turns the characters of a turmite's name into its table. The name
// omits the dimensions: the states are the highest one named plus one.
// An error continues "the rule ... ".
func expand(text string, absolute bool) (string, error) {
	if strings.HasPrefix(text, "{") {
		return text, nil
	}
	if text == "" || len(text)%3 != 0 {
		return "", fmt.Errorf("does not fit a table: each entry takes 3 characters, and it has %d", len(text))
	}
	if len(text) > 3*16*16 {
		return "", errors.New("does not fit a table: such a name has at most 16 colours and 16 states")
	}
	var entries []string
	var colours, states uint64
	for ; text != ""; text = text[3:] {
		colour, colourErr := strconv.ParseUint(text[:1], 16, 4)
		turns, turnsErr := strconv.ParseUint(text[1:2], 16, 4)
		state, stateErr := strconv.ParseUint(text[2:3], 16, 4)
		move, known := strconv.FormatUint(turns, 10), turnsErr == nil
		if absolute {
			move, known = text[1:2], strings.Contains("NESW", strings.ToUpper(text[1:2]))
		}
		switch {
		case colourErr != nil || stateErr != nil || !known:
			return "", fmt.Errorf("has %q where a colour, a move and a state should be", text[:3])
		case !absolute && bits.OnesCount64(turns) > 1:
			return "", fmt.Errorf("splits the ant (entry %q), and Farstep follows one ant", text[:3])
		}
		colours, states = max(colours, colour+1), max(states, state+1)
		entries = append(entries, fmt.Sprintf("{%d,%s,%d}", colour, move, state))
	}
	width := len(entries) / int(states)
	if len(entries)%int(states) != 0 || width < int(colours) {
		return "", fmt.Errorf("does not fit a table: it names states up to %d and colours up to %d, and has %d entries", states-1, colours-1, len(entries))
	}
	var rows []string
	for row := range slices.Chunk(entries, width) {
		rows = append(rows, "{"+strings.Join(row, ",")+"}")
	}
	return "{" + strings.Join(rows, ",") + "}", nil
}
