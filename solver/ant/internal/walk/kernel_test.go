package walk

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
)

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 1)) }

// The moves of squares and of hexagons, clockwise.
var (
	fourMoves = []Move{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}
	sixMoves  = []Move{{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}}
)

// turningTable makes a table from actions whose Heading is a number of places to the right.
func turningTable(moves []Move, actions [][]Action) *Table {
	t := &Table{States: len(actions), Colours: len(actions[0])}
	for heading, move := range moves {
		t.Headings, t.Moves[heading] = append(t.Headings, uint8(heading)), move
	}
	t.Fill(func(state, colour, heading uint8) Action {
		a := actions[state][colour]
		a.Heading = (heading + a.Heading) % uint8(len(moves))
		return a
	})
	return t
}

// letterTable is a rule of letters on squares.
func letterTable(letters string) *Table {
	var row []Action
	for colour, letter := range letters {
		row = append(row, Action{Colour: uint8((colour + 1) % len(letters)), Heading: uint8(strings.IndexRune("NRUL", letter))})
	}
	return turningTable(fourMoves, [][]Action{row})
}

// randomTable sometimes has too many colours for 2x2 blocks, and sometimes can halt.
func randomTable(rng *rand.Rand) *Table {
	moves, colours := [][]Move{fourMoves, sixMoves}[rng.IntN(2)], 2+rng.IntN(3)
	if rng.IntN(8) == 0 {
		colours = 5 + rng.IntN(16)
	}
	actions := make([][]Action, 1+rng.IntN(3))
	for state := range actions {
		for range colours {
			actions[state] = append(actions[state], Action{
				Colour: uint8(rng.IntN(colours)), State: uint8(rng.IntN(len(actions))), Heading: uint8(rng.IntN(len(moves))), Halts: rng.IntN(100) == 0,
			})
		}
	}
	return turningTable(moves, actions)
}

// plainStepsTo is the slow twin of Advance. The tests of solver/ant hold it to an ant on a map.
func (w *World) plainStepsTo(step int64) *World {
	for w.Step < step && !w.Halted {
		w.StepOnce()
	}
	return w
}

func checkSameAnt(t *testing.T, got, want *World) {
	t.Helper()
	if got.Ant != want.Ant || got.Count != want.Count || got.Step != want.Step {
		t.Fatalf("got %+v, want %+v", got.Status, want.Status)
	}
}

// checkSameWorld need only look at want's coloured cells, since the counts are equal.
func checkSameWorld(t *testing.T, got, want *World) {
	t.Helper()
	checkSameAnt(t, got, want)
	var coloured int64
	for _, n := range got.Counts() {
		coloured += n
	}
	if coloured != want.Count {
		t.Fatalf("at step %d there are %d coloured cells, want %d", got.Step, coloured, want.Count)
	}
	for c := range want.Coloured() {
		if colour := got.Get(c.X, c.Y); colour != c.Colour {
			t.Fatalf("at step %d the cell (%d, %d) has colour %d, want %d", got.Step, c.X, c.Y, colour, c.Colour)
		}
	}
}

// The ant of RR never leaves its first block. A prover would end such a walk at once, but these worlds have none.
func TestHopsThatStayInOneBlock(t *testing.T) {
	for _, letters := range []string{"RR", "RRR", "RRRRR"} {
		mem := &plane.Memory{Limit: 1 << 28}
		k := newKernel(letterTable(letters), mem, mostHopBytes)
		fast, slow := newWorld(k, mem, Ant{}), newWorld(k, mem, Ant{})
		for until := int64(1); until < 10_000; until += until/2 + 1 {
			for fast.Step < until {
				fast.advance(until, until)
			}
			checkSameWorld(t, fast, slow.plainStepsTo(until))
		}
	}
}

// With no watch and a large visited box, nothing stops the kernel but its window and its steps.
func TestHopsAgainstPlainSteps(t *testing.T) {
	for seed := range 120 {
		rng, mem := seeded(seed), &plane.Memory{Limit: 1 << 28}
		k := newKernel(randomTable(rng), mem, mostHopBytes)
		if seed%2 == 0 {
			k.CentreOrigin()
		}
		slow := newWorld(k, mem, Ant{})
		for range 20_000 {
			slow.Paint(rng.Int64N(900)-450, rng.Int64N(900)-450, uint8(rng.IntN(k.Colours)))
		}
		fast := slow.Fork()
		fast.Visited = geom.CellBox(-geom.FarAway, -geom.FarAway).Union(geom.CellBox(geom.FarAway-1, geom.FarAway-1))
		for until := int64(1); until < 80_000 && !slow.Halted; until += rng.Int64N(until) + 1 {
			for fast.Step < until && !fast.Halted {
				fast.advance(until, until)
			}
			checkSameAnt(t, fast, slow.plainStepsTo(until))
		}
		if !fast.Equals(&slow.Plane, 0, 0) || !slow.Equals(&fast.Plane, 0, 0) {
			t.Fatalf("seed %d: the cells differ", seed)
		}
	}
}
