package golly

import (
	"fmt"
	"maps"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/solver/ant"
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

// sameSteps allows for the classic table, which is saved under the classic name.
func sameSteps(a, b ant.Rule) bool {
	return a == b || a.String() == "RL" && b.String() == "{{{1,2,0},{0,8,0}}}"
}

// A world is the plain twin of a start: the ant, and the cells counted from it.
type world struct {
	cells   map[[2]int32]uint8
	heading ant.Heading
	state   uint8
}

func play(rule ant.Rule, start ant.Start, steps int) world {
	cells := map[[2]int32]uint8{}
	for _, c := range start.Cells {
		cells[[2]int32{c.X, c.Y}] = c.Colour
	}
	w := world{map[[2]int32]uint8{}, start.Heading, start.State}
	var at [2]int32
	for range steps {
		w.state, cells[at], w.heading = rule.Step(w.state, cells[at], w.heading)
		at[0] += [4]int32{0, 1, 0, -1}[w.heading]
		at[1] += [4]int32{-1, 0, 1, 0}[w.heading]
	}
	for place, colour := range cells {
		if colour != 0 {
			w.cells[[2]int32{place[0] - at[0], place[1] - at[1]}] = colour
		}
	}
	if (scheme{rule}).absolute() {
		w.heading = ant.North
	}
	return w
}

func (w world) equals(other world) bool {
	return w.heading == other.heading && w.state == other.state && maps.Equal(w.cells, other.cells)
}

func randomRule(t *testing.T, random *rand.Rand) ant.Rule {
	colours, states := 1+random.IntN(1<<random.IntN(8)), 1+random.IntN(1<<random.IntN(4))
	kind := random.IntN(3)
	moves := strings.Split([]string{"LRNU", "1248", "NESW"}[kind], "")
	var letters string
	var rows []string
	for range states {
		var row []string
		letters = ""
		for range colours {
			move := moves[random.IntN(4)]
			letters += move
			row = append(row, fmt.Sprintf("{%d,%s,%d}", random.IntN(colours), move, random.IntN(states)))
		}
		rows = append(rows, "{"+strings.Join(row, ",")+"}")
	}
	if kind == 0 {
		return parse(t, letters)
	}
	return parse(t, "{"+strings.Join(rows, ",")+"}")
}

func TestWhatIsSavedReopens(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		rule := randomRule(t, random)
		start := ant.Start{Heading: ant.Heading(random.IntN(4)), State: uint8(random.IntN(rule.States()))}
		for range random.IntN(30) {
			reach := int32(1) << random.IntN(20)
			start.Cells = append(start.Cells, ant.Cell{X: random.Int32N(2*reach) - reach, Y: random.Int32N(2*reach) - reach, Colour: uint8(random.IntN(rule.Colours()))})
		}
		check := func(steps int, data []byte, err error) {
			file := reopen(t, data, err)
			if !sameSteps(*file.Rule, rule) || !play(rule, file.Start, 0).equals(play(rule, start, steps)) {
				t.Fatalf("%s from %v, step %d, is saved as\n%s", rule, start, steps, data)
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
		"{{{0,2,0}},{{0,8,0}}}":                 "Turmite_{{{0,2,0}},{{0,8,0}}} false",
	} {
		if name, shipped := (scheme{parse(t, text)}).name(); fmt.Sprint(name, " ", shipped) != want {
			t.Errorf("%s: got %s %v, want %s", text, name, shipped, want)
		}
	}
}

func TestTheLargestGridReopens(t *testing.T) {
	rule := parse(t, "NN")
	data, _, err := Write(rule, gridAt(t, rule, ant.Start{}, maxCells))
	if cells := reopen(t, data, err).Start.Cells; len(cells) != maxCells || cells[maxCells-1].Y != ant.MaxReach {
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
