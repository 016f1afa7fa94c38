package ant

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
)

// plainColony is the slow, obvious colony. Of the plain ant it uses the cells, the step, the bounds and the writes.
type plainColony struct {
	*plain
	start Start
	ants  []Ant
}

func newPlainColony(rule Rule, start Start) *plainColony {
	p := &plainColony{plain: newPlain(rule, start), start: start, ants: slices.Clone(start.AllAnts())}
	p.bounds = start.box()
	p.settle()
	return p
}

func cellOf(a Ant) point { return point{int64(a.X), int64(a.Y)} }

func (p *plainColony) runTo(step int64) *plainColony {
	for ; p.step < step; p.step++ {
		var next []Ant
		firstRead := map[point]uint8{}
		for _, a := range p.ants {
			colour, shared := firstRead[cellOf(a)]
			writes := !shared || p.start.Meet != Once
			if writes {
				colour = p.cells[cellOf(a)]
				firstRead[cellOf(a)] = colour
			}
			state, written, _ := p.rule.Step(a.State, colour, a.Heading)
			if writes {
				p.paint(cellOf(a), written)
				p.writes[written]++
			}
			for _, h := range p.rule.Exits(a.State, colour, a.Heading) {
				dx, dy := h.Move()
				x, y := p.start.Wrap.Inside(a.X+int32(dx), a.Y+int32(dy))
				next = append(next, Ant{x, y, h, state})
			}
		}
		p.ants = next
		p.settle()
	}
	return p
}

// settle follows the ants' arrival.
func (p *plainColony) settle() {
	arrivals := map[point]int{}
	for _, a := range p.ants {
		arrivals[cellOf(a)]++
		p.bounds = p.bounds.Union(geom.CellBox(int64(a.X), int64(a.Y)))
	}
	if p.start.Meeting(p.rule) == Vanish {
		p.ants = slices.DeleteFunc(p.ants, func(a Ant) bool { return arrivals[cellOf(a)] > 1 })
	}
	if p.rule.Splits() {
		slices.SortFunc(p.ants, func(a, b Ant) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) })
	}
}

func (p *plainColony) String() string {
	return fmt.Sprintf("%v, from %v under %q on %q", p.plain, p.start.Ants, p.start.Meet, p.start.Wrap)
}

// check compares all that a Grid can tell.
func (p *plainColony) check(t *testing.T, g *Grid, rng *rand.Rand) {
	t.Helper()
	var ants []Ant
	for _, a := range g.Ants() {
		ants = append(ants, Ant{int32(a.X.Int64()), int32(a.Y.Int64()), a.Heading, a.State})
	}
	counts := make([]int64, p.rule.Colours())
	for _, colour := range p.cells {
		counts[colour]++
	}
	if got, want := fmt.Sprint(g.Count, g.Counts(), ants), fmt.Sprint(len(p.cells), counts, p.ants); got != want {
		t.Fatalf("%v: got %s, want %s", p, got, want)
	}
	if (g.Basis == Halt) != (len(ants) == 0) || len(ants) > 0 && fmt.Sprint(g.X, g.Y, g.Heading) != fmt.Sprint(ants[0].X, ants[0].Y, ants[0].Heading) {
		t.Fatalf("%v: basis %v, and the first ant is at %v, %v", p, g.Basis, g.X, g.Y)
	}
	if got := g.Writes(); got != nil && fmt.Sprint(got) != fmt.Sprint(p.writes[:len(counts)]) {
		t.Fatalf("%v: writes %v, want %v", p, got, p.writes[:len(counts)])
	}
	b := p.bounds
	minX, minY, maxX, maxY := g.Bounds()
	for _, slack := range []int64{b.MinX - minX.Int64(), b.MinY - minY.Int64(), maxX.Int64() - b.MaxX, maxY.Int64() - b.MaxY} {
		if slack < 0 || slack > 1 {
			t.Fatalf("%v: bounds %v %v %v %v, want %v", p, minX, minY, maxX, maxY, b)
		}
	}
	p.checkCells(t, g)
	level := rng.UintN(12)
	p.checkWindow(t, g, 60, 60, g.X.Int64()>>level-rng.Int64N(60), g.Y.Int64()>>level-rng.Int64N(60), level)
}

// randomAnts puts ants on different cells, within a reach of (0,0).
func randomAnts(rng *rand.Rand, rule Rule, count int, reach int32) (ants []Ant) {
	for len(ants) < count {
		a := Ant{X: rng.Int32N(2*reach+1) - reach, Y: rng.Int32N(2*reach+1) - reach, State: uint8(rng.IntN(rule.States()))}
		at := cellOf(a)
		headings := rule.lattice.HeadingsAt(at.x, at.y)
		a.Heading = headings[rng.IntN(len(headings))]
		if rule.lattice.Has(at.x, at.y) && !slices.ContainsFunc(ants, func(b Ant) bool { return cellOf(b) == at }) {
			ants = append(ants, a)
		}
	}
	return ants
}
