package golly

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/farstep-explorer/farstep/internal/quote"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/number"
)

const (
	classicName   = "Langtons-Ant"
	lettersPrefix = "LangtonsAnt"
	maxName       = 20_000
)

// shippedNames are the rules for ants that come with Golly 3.3.
var shippedNames = []string{
	classicName,
	"LangtonsAnt_LLRR",
	"Turmite_1202822111121111812a0281282",
	"Turmite_121181121020",
	"Turmite_180121020081",
	"Turmite_181181121010",
	"AbsoluteTurmite_0N21S10E00S01W11N2",
	"AbsoluteTurmite_0S11W11E21S21W00N0",
	"AbsoluteTurmite_1N10S11S30N21W01N11S20E1",
	"TriTurmite_120010",
}

// A family is the rules that one of Golly's generators makes. A name is the
// prefix, and then the new colour, the move and the new state of each entry.
type family struct {
	prefix   string
	lattice  ant.Lattice
	absolute bool
	base     int
	between  string
	// moves are by the heading that an ant facing north then takes, clockwise.
	// A lattice lacks those that are empty.
	moves []string
	halt  string
}

var families = []family{
	{"Turmite", ant.Squares, false, 16, "", []string{"1", "2", "4", "8"}, "0"},
	{"AbsoluteTurmite", ant.Squares, true, 10, "", []string{"N", "E", "S", "W"}, ""},
	{"HexTurmite", ant.Hexagons, false, 10, "_", []string{"1", "4", "16", "32", "8", "2"}, "0"},
	{"TriTurmite", ant.Triangles, false, 16, "", []string{"", "2", "", "4", "", "1"}, "0"},
}

// An entry is one triple of a table.
type entry struct {
	colour int
	move   string
	state  int
}

// ParseRule reads all that [ant.ParseRule] does, and Golly's names of rules too,
// such as Langtons-Ant, LangtonsAnt_LLRR and Turmite_121181121020. It also reads Mark Jeronimus's
// names, such as t22r120081180041: the states, the colours, r, and the digits of Golly's name.
func ParseRule(text string) (ant.Rule, error) {
	var states, colours int
	var table string
	if _, err := fmt.Sscanf(strings.ToLower(strings.TrimSpace(text)), "t%1d%1dr%s", &states, &colours, &table); err == nil {
		fits := func(rule ant.Rule) bool { return rule.States() == states && rule.Colours() == colours }
		if rule, _, err := readName("Turmite_"+table, fits); err == nil && fits(rule) && len(strings.Fields(text)) == 1 {
			return rule, nil
		}
		return ant.Rule{}, fmt.Errorf("the rule %s does not fit a table of %d states and %d colours: after the r come a colour, a move and a state for each",
			quote.Text(text), states, colours)
	}
	rule, known, err := readName(text, namesLastState)
	if wrap, _ := readGridOf(text); known && err == nil && wrap.Wraps() {
		return ant.Rule{}, fmt.Errorf("the rule %s names a torus too: remove the part from the colon on, and wrap the grid at %s",
			quote.Text(text), wrap)
	}
	if known {
		return rule, err
	}
	if rule, err = ant.ParseRule(text); err != nil {
		if names := namesEndingIn(text); names != nil {
			err = fmt.Errorf("%w. If it is Golly's table, write %s", err, strings.Join(names, " or "))
		}
	}
	return rule, err
}

// namesEndingIn gives Golly's names of rules that are a text with a prefix before it.
func namesEndingIn(text string) (names []string) {
	text = strings.TrimSpace(text)
	for _, f := range families {
		digits := strings.TrimPrefix(text, f.lattice.Prefix())
		if digits == "" || !unicode.IsDigit(rune(digits[0])) {
			continue
		}
		if _, _, err := readName(f.prefix+"_"+digits, namesLastState); err == nil {
			names = append(names, quote.Text(f.prefix+"_"+digits))
		}
	}
	return names
}

func namesLastState(rule ant.Rule) bool {
	return slices.ContainsFunc(newScheme(rule).entries(), func(e entry) bool { return e.state == rule.States()-1 })
}

// readName reads the name of a rule, which is not known if it has nothing to do
// with ants. Where it stands for several tables, the first of the tests that one passes tells which is meant.
func readName(name string, tests ...func(ant.Rule) bool) (rule ant.Rule, known bool, err error) {
	base, _, _ := strings.Cut(name, ":")
	base = strings.TrimSpace(base)
	prefix, text, _ := strings.Cut(strings.Replace(base, "-", "_", 1), "_")
	i := slices.IndexFunc(families, func(f family) bool { return strings.EqualFold(f.prefix, prefix) })
	switch {
	case strings.EqualFold(base, classicName), strings.EqualFold(base, lettersPrefix):
		text = "RL"
	case strings.EqualFold(prefix, "AbsoluteHexTurmite"):
		err = errors.New("has absolute moves on hexagons, where Farstep's ants only turn: use a HexTurmite")
	case i < 0 && !strings.EqualFold(prefix, lettersPrefix):
		return rule, false, nil
	}
	switch _, gridErr := readGridOf(name); {
	case err != nil:
	case len(text) > maxName:
		err = fmt.Errorf("is too long: the limit is %s characters", number.GroupInt(maxName))
	case gridErr != nil:
		err = gridErr
	case i < 0:
	case strings.HasPrefix(text, "{"):
		text = families[i].lattice.Prefix() + text
	default:
		text, err = families[i].choose(text, tests)
	}
	if err != nil {
		return rule, true, fmt.Errorf("the rule %s %w", quote.Text(name), err)
	}
	if rule, err = ant.ParseRule(text); err != nil {
		return rule, true, fmt.Errorf("%s: %w", quote.Text(name), err)
	}
	return asLetters(rule), true, nil
}

// asLetters gives the letters of a table on hexagons or triangles that has them.
// Golly names such a rule by its table alone.
func asLetters(rule ant.Rule) ant.Rule {
	l := rule.Lattice()
	if l == ant.Squares || rule.States() > 1 || rule.Splits() {
		return rule
	}
	s, letters := newScheme(rule), l.Prefix()
	moves := slices.DeleteFunc(slices.Clone(s.moves), func(move string) bool { return move == "" })
	for colour, e := range s.entries() {
		if e.colour != (colour+1)%rule.Colours() || e.move == s.halt {
			return rule
		}
		letters += l.Turns()[slices.Index(moves, e.move)]
	}
	rule, _ = ant.ParseRule(letters) // they are the lattice's own, one for each colour
	return rule
}

// entries lists the rule's table, state by state.
func (s scheme) entries() (all []entry) {
	for state := range uint8(s.rule.States()) {
		for colour := range uint8(s.rule.Colours()) {
			newState, newColour, _ := s.rule.Step(state, colour, ant.North)
			all = append(all, entry{int(newColour), s.move(s.rule.Exits(state, colour, ant.North)), int(newState)})
		}
	}
	return all
}

// move spells the headings that an ant facing north takes: as their letters, or as the sum of their turns' codes.
func (s scheme) move(exits []ant.Heading) string {
	letters, sum := "", 0
	for _, h := range exits {
		move := s.moves[slices.Index(s.headings, h)]
		code, _ := strconv.Atoi(move) // 0 for a letter
		letters, sum = letters+move, sum+code
	}
	if s.absolute {
		return letters
	}
	return strconv.Itoa(sum)
}

// name is what Golly calls the rule.
func (s scheme) name() string {
	entries := s.entries()
	switch {
	case s.lattice == ant.Squares && slices.Equal(entries, []entry{{1, "2", 0}, {0, "8", 0}}) && s.rule.States() == 1:
		return classicName
	case s.lattice == ant.Squares && s.rule.Letters():
		return lettersPrefix + "_" + s.rule.String()
	}
	var words []string
	for _, e := range entries {
		if code, err := strconv.ParseInt(e.move, 10, 8); err == nil {
			e.move = strconv.FormatInt(code, s.base)
		}
		words = append(words, strconv.FormatInt(int64(e.colour), s.base), e.move, strconv.FormatInt(int64(e.state), s.base))
	}
	return s.prefix + "_" + strings.Join(words, s.between)
}

// wholeName spells the table out, for a rule whose name would be read as another's.
func (s scheme) wholeName() string { return s.prefix + "_" + braces(s.entries(), s.rule.Colours()) }

// braces writes a table as ant.ParseRule reads it.
func braces(entries []entry, colours int) string {
	var rows []string
	for row := range slices.Chunk(entries, colours) {
		var triples []string
		for _, e := range row {
			triples = append(triples, fmt.Sprintf("{%d,%s,%d}", e.colour, cmp.Or(e.move, "0"), e.state))
		}
		rows = append(rows, "{"+strings.Join(triples, ",")+"}")
	}
	return "{" + strings.Join(rows, ",") + "}"
}
