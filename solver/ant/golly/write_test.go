package golly

import (
	"fmt"
	"maps"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/ant/golly/internal/textgrid"
)

func parse(t *testing.T, text string) ant.Rule {
	t.Helper()
	rule, err := ant.ParseRule(text)
	if err != nil {
		t.Fatal(err)
	}
	return rule
}

func reopen(t *testing.T, data []byte, err error) File {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	file, err := Read(data)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func gridAt(t *testing.T, rule ant.Rule, start ant.Start, step int64) *ant.Grid {
	t.Helper()
	run, err := ant.NewRun(rule, start, ant.Budget{Steps: 1e8, Bytes: 1 << 30})
	var grid *ant.Grid
	for grid == nil && err == nil {
		grid, err = run.Seek(big.NewInt(step), 1<<24)
	}
	if err != nil {
		t.Fatal(err)
	}
	return grid
}

// sameSteps allows for tables that are saved under the name of letters, or open as letters.
func sameSteps(a, b ant.Rule) bool {
	return a.Lattice() == b.Lattice() && a.Colours() == b.Colours() && slices.Equal(newScheme(a).entries(), newScheme(b).entries())
}

// A world is the plain twin of a start: the ant, and the cells counted from it.
type world struct {
	cells   map[[2]int32]uint8
	heading ant.Heading
	state   uint8
	halted  bool
}

func play(rule ant.Rule, start ant.Start, steps int) world {
	cells := map[[2]int32]uint8{}
	for _, c := range start.Cells {
		cells[[2]int32{c.X, c.Y}] = c.Colour
	}
	w := world{map[[2]int32]uint8{}, start.Heading, start.State, false}
	var at [2]int32
	for range steps {
		w.halted = rule.Halts(w.state, cells[at])
		if w.state, cells[at], w.heading = rule.Step(w.state, cells[at], w.heading); w.halted {
			break
		}
		dx, dy := w.heading.Move()
		at[0], at[1] = at[0]+int32(dx), at[1]+int32(dy)
	}
	sign := int32(1)
	if rule.Lattice().PointsSouth(int64(at[0]), int64(at[1])) {
		sign, w.heading = -1, map[ant.Heading]ant.Heading{ant.South: ant.North, ant.NorthEast: ant.SouthWest, ant.NorthWest: ant.SouthEast}[w.heading]
	}
	for place, colour := range cells {
		if colour != 0 {
			w.cells[[2]int32{sign * (place[0] - at[0]), sign * (place[1] - at[1])}] = colour
		}
	}
	if rule.Absolute() {
		w.heading = ant.North
	}
	return w
}

// holds reports whether a file is this world. Of one with a halted ant, only the rule and the cells are left.
func (w world) holds(rule ant.Rule, file File) bool {
	if w.halted {
		return file.Rule != nil && sameSteps(*file.Rule, rule) && len(file.Start.Cells) == len(w.cells)
	}
	other := play(rule, file.Start, 0)
	return file.Rule != nil && sameSteps(*file.Rule, rule) && w.heading == other.heading && w.state == other.state && maps.Equal(w.cells, other.cells)
}

// randomRule has up to 2^(bits-1) colours.
func randomRule(t *testing.T, random *rand.Rand, bits int) ant.Rule {
	colours, states := 1+random.IntN(1<<random.IntN(bits)), 1+random.IntN(1<<random.IntN(bits/2))
	f := families[random.IntN(len(families))]
	turns, letters := f.lattice.Turns(), f.lattice.Prefix()
	for range colours {
		letters += turns[random.IntN(len(turns))]
	}
	if random.IntN(4) == 0 {
		return parse(t, letters)
	}
	if f.absolute {
		turns = f.moves
	}
	var entries []entry
	for range states * colours {
		entries = append(entries, entry{random.IntN(colours), turns[random.IntN(len(turns))], random.IntN(states)})
	}
	if random.IntN(4) == 0 {
		entries[random.IntN(len(entries))].move = "0"
	}
	return parse(t, f.lattice.Prefix()+braces(entries, colours))
}

// randomStart has cells up to 2^(bits-1) away.
func randomStart(random *rand.Rand, rule ant.Rule, bits int) ant.Start {
	headings := rule.Lattice().StartHeadings()
	start := ant.Start{Heading: headings[random.IntN(len(headings))], State: uint8(random.IntN(rule.States()))}
	for range random.IntN(30) {
		reach := int32(1) << random.IntN(bits)
		c := ant.Cell{X: random.Int32N(2*reach) - reach, Y: random.Int32N(2*reach) - reach, Colour: uint8(random.IntN(rule.Colours()))}
		if rule.Lattice().Has(int64(c.X), int64(c.Y)) {
			start.Cells = append(start.Cells, c)
		}
	}
	return start
}

func TestWhatIsSavedReopens(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 400 {
		rule := randomRule(t, random, 8)
		start := randomStart(random, rule, 19)
		check := func(steps int, data []byte, err error) {
			if !play(rule, start, steps).holds(rule, reopen(t, data, err)) {
				t.Fatalf("%s from %v, step %d, is saved as\n%.2000s", rule, start, steps, data)
			}
		}
		data, _, err := WriteStart(rule, start)
		check(0, data, err)
		steps := random.IntN(3000)
		data, _, err = Write(rule, gridAt(t, rule, start, int64(steps)))
		check(steps, data, err)
	}
}

func TestNames(t *testing.T) {
	for text, want := range map[string]string{
		"RL":                                    "Langtons-Ant true",
		"{{{1,2,0},{0,8,0}}}":                   "Langtons-Ant true",
		"LLRR":                                  "LangtonsAnt_LLRR true",
		"RNU":                                   "LangtonsAnt_RNU false",
		"{{{1,2,1},{1,8,1}},{{1,2,1},{0,2,0}}}": "Turmite_121181121020 true",
		"{{{1,'N',0},{0,'E',0}}}":               "AbsoluteTurmite_1N00E0 false",
		"{{{1,'N',0},{0,'',0}}}":                "AbsoluteTurmite_1N000 false",
		"{{{0,2,0}},{{0,8,0}}}":                 "Turmite_020080 false",
		"{{{0,2,0}},{{0,8,0}},{{0,8,0}},{{0,8,0}}}": "Turmite_020080080080 false",
		"hex:RL": "HexTurmite_1_4_0_0_2_0 false",
		"tri:RL": "TriTurmite_120010 true",
		"{{" + strings.Repeat("{16,2,0},", 16) + "{0,8,0}}}": "Turmite_" + strings.Repeat("1020", 16) + "080 false",
	} {
		data, shipped, err := WriteStart(parse(t, text), ant.Start{})
		header, _, _ := strings.Cut(string(data), "\n")
		if got := fmt.Sprint(strings.TrimPrefix(header, "x = 1, y = 1, rule = "), " ", shipped); err != nil || got != want {
			t.Errorf("%s: got %s, %v; want %s", text, got, err, want)
		}
	}
	// Facing east, the ant has a state that is one ant under two colours too.
	data, _, err := WriteStart(parse(t, "{{{0,2,0}},{{0,8,0}}}"), ant.Start{Heading: ant.East})
	if !strings.HasPrefix(string(data), named("Turmite_{{{0,2,0}},{{0,8,0}}}")) {
		t.Errorf("a name that reads back as another table is saved as %s, %v", data, err)
	}
}

func TestSupport(t *testing.T) {
	table := func(states int) string { return "hex:{" + strings.Repeat("{{0,32,0}},", states-1) + "{{0,32,1}}}" }
	for text, want := range map[string]Support{"RL": Shipped, "L^25R^26": ByTable, "L^26R^26": FarstepOnly, table(20): ByTable, table(40): NameTooLong} {
		data, _, err := WriteStart(parse(t, text), ant.Start{})
		if got := SupportFor(data); err != nil || got != want {
			t.Errorf("%s: got %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestWriteText(t *testing.T) {
	for _, c := range []struct {
		rule string
		step int64
		want string
	}{
		{"RL", 0, ".\n"}, {"RL", 7, "#..\n#.#\n.##\n"}, {"NN", 2, ".\n#\n#\n"}, {"LLRR", 5, "12\n11\n"},
		{"R^11", 40, "has colour 10"}, {"RL", 1e6, "19,087 by 19,057 cells"}, {"RL", 1e18, "the limit is 1,000,000"},
	} {
		rule := parse(t, c.rule)
		text, err := WriteText(rule, gridAt(t, rule, ant.Start{}, c.step))
		if string(text) != c.want && (err == nil || !strings.Contains(err.Error(), c.want)) {
			t.Errorf("%s at %d: got %q, %v; want %q", c.rule, c.step, text, err, c.want)
		}
	}
}

func TestTheLargestGridReopens(t *testing.T) {
	rule := parse(t, "NN")
	data, _, err := Write(rule, gridAt(t, rule, ant.Start{}, textgrid.MaxCells))
	if cells := reopen(t, data, err).Start.Cells; len(cells) != textgrid.MaxCells || cells[textgrid.MaxCells-1].Y != ant.MaxReach {
		t.Errorf("%d cells", len(cells))
	}
}

func TestWhatCannotBeSavedIsRefused(t *testing.T) {
	refused := func(want string) func([]byte, bool, error) {
		return func(_ []byte, _ bool, err error) {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want an error with %q", err, want)
			}
		}
	}
	rule, blank := parse(t, "RL"), parse(t, "{{{0,1,0},{1,1,0}}}")
	refused("the limit is 1,000,000")(Write(rule, gridAt(t, rule, ant.Start{}, 1e18)))
	for _, step := range []int64{ant.MaxReach + 1, 1e18} {
		refused("too far")(Write(blank, gridAt(t, blank, ant.Start{Cells: []ant.Cell{{Colour: 1}}}, step)))
	}
	refused("colours 0 to 1")(WriteStart(rule, ant.Start{Cells: []ant.Cell{{Colour: 2}}}))
	refused("state 1")(WriteStart(rule, ant.Start{State: 1}))
}
