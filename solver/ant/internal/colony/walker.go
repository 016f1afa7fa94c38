package colony

import (
	"iter"
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// MostAnts is how many ants a walk follows. It stops at the first step that has more.
const MostAnts = 10_000

// Walker is the [walk.Walker] for a colony.
type Walker struct {
	walk.Progress[*world]
	nextCheckpoint int64
	mostAnts       int64 // at any step so far
	moves          int64 // of all ants so far

	// Each new step is compared with the start, to which a reversible rule comes back if it comes back
	// at all. It is also compared with a reference, which is renewed each time the steps have doubled, as in Brent's method.
	reference *world
	end       *ending // once the walk has found one
}

// NewWalker fails if the starting cells do not fit the memory. There is at least one ant, and under Vanish no two are on one cell.
func NewWalker(rule Rule, ants []Ant, cells iter.Seq[plane.Cell], budget *walk.Budget) (*Walker, error) {
	r := compile(rule, &budget.Memory)
	if err := r.packing.FitTiles(cells, &budget.Memory); err != nil {
		return nil, err
	}
	w := newWorld(r, &budget.Memory, ants)
	return &Walker{Progress: walk.NewProgress(w, cells, budget), nextCheckpoint: walk.NextCheckpoint(0), mostAnts: w.stepWork()}, nil
}

// Advance implements walk.Walker. It has new evidence at each checkpoint, and when it finds an ending.
func (k *Walker) Advance(until *big.Int, work *int64) walk.News {
	w := k.WorldAt(k.Reached(), work)
	if w == nil {
		return walk.NoNews
	}
	s, ants := stepper{world: w}, w.stepWork()
	if k.end == nil {
		s.watched = [2]*world{k.Line.First(), k.reference}
	}
	*work -= s.run(min(bigint.Limited(until, k.Budget.Steps), k.nextCheckpoint, k.History().Next()), *work)
	k.moves += (w.step - k.Reached()) * ants
	k.History().Add(w.step, w.count)
	k.mostAnts = max(k.mostAnts, w.stepWork())

	news := walk.NoNews
	if k.end == nil {
		if k.end = findEnding(w, s.watched); k.end != nil {
			news = walk.NewEvidence
		}
	}
	if w.step == k.nextCheckpoint {
		*work -= k.checkpoint(w)
		news = walk.NewEvidence
	}
	w.Memory.Reclaim()
	if w.Memory.OverLimit() { // the reference is given up before the walk is
		k.reference.Release()
		k.reference = nil
	}
	k.KeepToMemory(&w.Plane)
	return news
}

func (k *Walker) checkpoint(w *world) (work int64) {
	k.nextCheckpoint = walk.NextCheckpoint(w.step)
	if k.end == nil && (k.reference == nil || w.step >= 2*k.reference.step) {
		k.reference.Release()
		k.reference, work = w.Fork(), w.ForkCost()
	}
	return work + k.Line.Checkpoint().ForkCost()
}

// Crowded reports whether the walk has stopped because its ants have split into more than MostAnts.
func (k *Walker) Crowded() bool { return k.mostAnts > MostAnts }

// Spent implements walk.Walker.
func (k *Walker) Spent() bool { return k.Crowded() || k.Progress.Spent() }

// Frontier implements walk.Walker.
func (k *Walker) Frontier() walk.Frontier {
	f := k.Progress.Frontier()
	f.Ants, f.Moves = k.mostAnts, k.moves
	return f
}

// At implements walk.Walker.
func (k *Walker) At(step *big.Int, work *int64) *walk.Snapshot {
	w := k.WorldAt(step.Int64(), work)
	if w == nil {
		return nil
	}
	return w.snapshot()
}
