package colony

import (
	"math/big"
	"slices"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// An Ant is one that lives: it has neither halted nor died.
type Ant struct {
	X, Y           int64
	State, Heading uint8
	Number         int32 // its place among the ants of the start, or in reading order if they split
}

const antBytes = 24

func (a Ant) moved(dx, dy int64) Ant {
	a.X, a.Y = a.X+dx, a.Y+dy
	return a
}

func readingOrder(a, b Ant) int { return geom.ReadingOrder(geom.Pt(a.X, a.Y), geom.Pt(b.X, b.Y)) }

// A world is the grid and its ants at one step.
type world struct {
	plane.Plane
	rule        *compiled
	ants        []Ant
	step, count int64
	visited     geom.Box // round the cells that the ants have stood on
	lastGone    Ant      // the ant that has most lately halted or died
}

// newWorld puts at least one ant on a blank grid, at step 0.
func newWorld(rule *compiled, mem *plane.Memory, ants []Ant) *world {
	w := &world{Plane: plane.New(rule.packing, mem), rule: rule, visited: geom.CellBox(ants[0].X, ants[0].Y)}
	for _, a := range ants {
		w.visited = w.visited.With(a.X, a.Y)
	}
	w.setAnts(slices.Clone(ants))
	return w
}

// setAnts takes over a list of ants.
func (w *world) setAnts(ants []Ant) {
	w.Memory.Used += antBytes * int64(len(ants)-len(w.ants))
	w.ants = ants
	if w.rule.splits() {
		slices.SortFunc(ants, readingOrder)
		for i := range ants {
			ants[i].Number = int32(i)
		}
	}
}

func (w *world) Paint(x, y int64, colour uint8) { w.count += walk.Gain(w.Set(x, y, colour), colour) }

// Summary implements walk.Replayable.
func (w *world) Summary() walk.Summary {
	return walk.Summary{Plane: &w.Plane, Step: w.step, Count: w.count, Visited: w.visited, Earliest: w.step, StepWork: w.stepWork()}
}

// Fork returns a copy.
func (w *world) Fork() *world {
	c := *w
	c.Plane, c.ants = w.Copy(), slices.Clone(w.ants)
	w.Memory.Used += antBytes * int64(len(c.ants))
	return &c
}

// ForkCost is the work that Fork takes.
func (w *world) ForkCost() int64 { return walk.CellCost * (w.Tiles() + int64(len(w.ants))) }

// Release frees the world's memory. It may be called twice, and on nil.
func (w *world) Release() {
	if w != nil && !w.Released() {
		w.setAnts(nil)
		w.Plane.Release()
	}
}

// stepWork is the work of one step.
func (w *world) stepWork() int64 { return max(int64(len(w.ants)), 1) }

func (w *world) inputOf(a Ant) input { return w.rule.input(a.State, a.Heading, w.Get(a.X, a.Y)) }

// sameAnts reports whether the ants of later are those of earlier, in order and moved by (dx, dy).
func sameAnts(earlier, later []Ant, dx, dy int64) bool {
	return slices.EqualFunc(earlier, later, func(a, b Ant) bool { return a.moved(dx, dy) == b })
}

// equals reports whether two copies of one world, with ants, are the same but for their steps.
func (w *world) equals(other *world) bool {
	if w.Tiles() < other.Tiles() { // Equals looks at the tiles of its receiver
		w, other = other, w
	}
	return w.count == other.count && sameAnts(w.ants, other.ants, 0, 0) && w.Equals(&other.Plane, w.ants[0].X, w.ants[0].Y)
}

// snapshot is right until the world changes. With no ant left, its position is where the last one ended.
func (w *world) snapshot() *walk.Snapshot {
	first := w.lastGone
	if len(w.ants) > 0 {
		first = w.ants[0]
	}
	return &walk.Snapshot{
		Count: big.NewInt(w.count), X: big.NewInt(first.X), Y: big.NewInt(first.Y),
		Heading: first.Heading, State: first.State, Cells: walk.PlaneCells{Plane: &w.Plane, Visited: w.visited},
		Ants: func() []walk.Place { return places(nil, w.ants, new(big.Int), new(big.Int)) },
	}
}

// places appends ants, moved by (dx, dy).
func places(all []walk.Place, ants []Ant, dx, dy *big.Int) []walk.Place {
	for _, a := range ants {
		all = append(all, walk.Place{X: bigint.Plus(dx, a.X), Y: bigint.Plus(dy, a.Y), Heading: a.Heading, State: a.State, Number: int(a.Number)})
	}
	return all
}
