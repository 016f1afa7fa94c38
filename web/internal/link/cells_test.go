package link

import (
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/solver/ant"
)

func scatter(random *rand.Rand, count int, reach int32) (cells []ant.Cell) {
	for range count {
		cells = append(cells, ant.Cell{X: random.Int32N(2*reach+1) - reach, Y: random.Int32N(2*reach+1) - reach, Colour: []uint8{0, 1, 1, 1, 255}[random.IntN(5)]})
	}
	return cells
}

func paint(cells []ant.Cell) map[[2]int32]uint8 {
	grid := map[[2]int32]uint8{}
	for _, c := range cells {
		if grid[[2]int32{c.X, c.Y}] = c.Colour; c.Colour == 0 {
			delete(grid, [2]int32{c.X, c.Y})
		}
	}
	return grid
}

func TestCellsSurvivePacking(t *testing.T) {
	const edge = ant.MaxReach
	random := rand.New(rand.NewPCG(2, 1))
	starts := [][]ant.Cell{{{X: edge, Y: -edge, Colour: 1}, {X: -edge, Y: edge, Colour: 1}, {X: edge, Y: edge, Colour: 1}}}
	for i := range 600 {
		starts = append(starts, scatter(random, random.IntN(60), []int32{2, 30, edge}[i%3]))
	}
	for _, cells := range starts {
		packed := Pack(ant.Start{Cells: cells})
		start, err := packed.Unpack()
		if err != nil || !maps.Equal(paint(start.Cells), paint(cells)) || Pack(start) != packed {
			t.Fatalf("%v comes back as %v (%v)", cells, start.Cells, err)
		}
		if escape(packed.Cells) != packed.Cells || strings.TrimRight(packed.Cells, "-.") != packed.Cells {
			t.Fatalf("%s would not pass through a chat program", packed.Cells)
		}
	}
}

func TestDamagedCellsAreNeverAnotherStart(t *testing.T) {
	cells := scatter(rand.New(rand.NewPCG(3, 1)), 40, 20)
	text := Pack(ant.Start{Cells: cells}).Cells
	for i := range len(text) {
		for _, damaged := range []string{text[:i], text[:i] + text[i+1:], text[:i] + "x" + text[i+1:], text[:i] + "%20" + text[i:]} {
			r := open("#cells=" + damaged)
			if start, _ := r.State.Start.Unpack(); r.Faults["cells"] == nil && !maps.Equal(paint(start.Cells), paint(cells)) {
				t.Errorf("%s opens as another start", damaged)
			}
		}
	}
}

func TestALargeStartStaysOutOfTheLink(t *testing.T) {
	s := Default(Ant)
	s.Start = Pack(ant.Start{Cells: scatter(rand.New(rand.NewPCG(4, 1)), 10_000, ant.MaxReach)})
	if got := s.Fragment(); got != "view=ant&cells=file" {
		t.Fatalf("the link is %.60s", got)
	}
	if r := Read("", s.Fragment(), s.Start.Cells); complaints(r) != nil || r.State.Start != s.Start {
		t.Errorf("the browser that kept the cells does not get them back: %q", complaints(r))
	}
}
