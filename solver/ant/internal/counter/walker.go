package counter

import (
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant/internal/basis"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// A Walker is one ant's usual walker until the ant is found to count. Later steps come from a memo.
type Walker struct {
	*walk.OneAnt
	nextMeasurement int64   // the step at which the trail is next measured
	sizes           [2]size // at the last two measurements, the earlier first

	// From the start of a trial on. The memo's step 0 is base.
	base     *walk.World
	memo     *memo
	used     int64    // the memo's work on new steps
	furthest *big.Int // of the memo's steps that are known; nil until the trial has succeeded
	nearby   nearby
}

// The trail is measured each time the steps have grown fourfold, and the third measurement may start a trial: at step 65,536.
const firstMeasurement = 1 << 12

// moveCost is the work of one of the memo's moves, in steps of the kernel.
const moveCost = 10

// trialSteps is how far a trial must take the memo for the ant to be called a counter: about 10^30.
var trialSteps = new(big.Int).Lsh(big.NewInt(1), 100)

// NewWalker takes over a walker that is at step 0.
func NewWalker(o *walk.OneAnt) *Walker { return &Walker{OneAnt: o, nextMeasurement: firstMeasurement} }

func (w *Walker) counts() bool { return w.furthest != nil }

// Advance implements walk.Walker.
func (w *Walker) Advance(until *big.Int, work *int64) walk.News {
	switch {
	case w.counts():
		w.countTo(bigint.Plus(until, -w.base.Step-stepsBefore), work)
	case w.memo != nil:
		return w.continueTrial(work)
	case w.History().Reached() == w.nextMeasurement:
		w.measureGrowth(work)
	default:
		return w.OneAnt.Advance(bigint.Min(until, big.NewInt(w.nextMeasurement)), work)
	}
	return walk.NoNews
}

// A size is one measurement of the trail.
type size struct {
	box   int64 // the width plus the height of the visited box
	count int64
}

// grownSlowly compares a size with the one at a sixteenth of the steps. A counter's box grows as log n, and so by a third
// at the first trial. That of a chaotic ant grows as a root of n. Some of those are slow too, but they colour many more cells.
func (s size) grownSlowly(earlier size, step int64) bool {
	const slack = 4 // the box is kept in blocks of cells
	// Later trials are a smaller share of the work, so counters with wider digits get theirs then.
	mostGain := max(32, step>>17)
	return s.box <= earlier.box*3/2+slack && s.count-earlier.count <= mostGain
}

// measureGrowth measures the trail, and starts a trial if it has grown slowly.
func (w *Walker) measureGrowth(work *int64) {
	now := w.WorldAt(w.nextMeasurement, work)
	if now == nil {
		return
	}
	b := now.Visited
	earlier, present := w.sizes[0], size{b.MaxX - b.MinX + b.MaxY - b.MinY + 2, now.Count}
	w.sizes, w.nextMeasurement = [2]size{w.sizes[1], present}, 4*w.nextMeasurement
	if earlier.box > 0 && present.grownSlowly(earlier, now.Step) {
		w.base = now.Fork()
		w.memo, w.used = newMemo(now.Table(), now.Ant, w.base.Get), 0
		w.base.Memory.Used += w.memo.bytes
		*work -= now.ForkCost()
	}
}

// continueTrial ends the trial as soon as the memo has had more than its allowance of moves for each binary
// digit that it has gained. The allowance grows with the steps taken, so a failed trial is a small share of the work.
func (w *Walker) continueTrial(work *int64) walk.News {
	movesPerDigit := max(1<<10, w.base.Step>>14)
	allowed := moveCost * movesPerDigit * int64(4+w.memo.passed().BitLen())
	// Whole pieces, so that the outcome does not depend on how the work is sliced.
	arrived := w.walkMemo(trialSteps, pieceMoves, work)
	w.used += moveCost * pieceMoves
	switch {
	case w.used > allowed || w.memo.halted || w.outOfMemory():
		w.base.Memory.Used -= w.memo.bytes
		w.base.Release()
		w.base, w.memo = nil, nil
	case arrived:
		w.furthest = trialSteps
		return walk.Restarted // no guess about the simulated steps can be right
	}
	return walk.NoNews
}

// pieceMoves is how many moves the memo makes between two looks at the budget.
const pieceMoves = 256

// countTo takes the memo towards a step beyond its furthest.
func (w *Walker) countTo(goal *big.Int, work *int64) {
	for *work > 0 && !w.Spent() {
		before := *work
		arrived := w.walkMemo(goal, pieceMoves, work)
		w.used += before - *work
		if arrived {
			w.furthest = goal
			return
		}
	}
	w.furthest = bigint.Max(w.furthest, w.memo.passed())
}

// walkMemo lets the memo make some moves towards a goal, and books their work and memory.
func (w *Walker) walkMemo(goal *big.Int, moves int64, work *int64) (arrived bool) {
	bytes := w.memo.bytes
	w.memo.setGoal(goal)
	moves, arrived = w.memo.walk(moves)
	*work -= moveCost*moves + 1
	w.base.Memory.Used += w.memo.bytes - bytes
	w.base.Memory.Reclaim()
	return arrived
}

// outOfMemory leaves a quarter of the memory for the grids that are made from the memo.
func (w *Walker) outOfMemory() bool {
	return w.base.Memory.OverLimit() || w.memo.bytes > w.base.Memory.Limit/4*3
}

// Spent implements walk.Walker. The memo's work counts as steps.
func (w *Walker) Spent() bool {
	if !w.counts() {
		return w.OneAnt.Spent()
	}
	return w.outOfMemory() || w.used >= w.Budget().Steps-w.base.Step
}

// Knows implements walk.Walker.
func (w *Walker) Knows(step *big.Int) bool {
	if !w.counts() {
		return w.OneAnt.Knows(step)
	}
	return step.Cmp(w.Frontier().Step) <= 0
}

// Frontier implements walk.Walker.
func (w *Walker) Frontier() walk.Frontier {
	if !w.counts() {
		return w.OneAnt.Frontier()
	}
	return walk.Frontier{Basis: basis.Counter, Step: bigint.Plus(w.furthest, w.base.Step+nearbySteps), OutOfMemory: w.outOfMemory()}
}

// At implements walk.Walker.
func (w *Walker) At(step *big.Int, work *int64) *walk.Snapshot {
	if w.OneAnt.Knows(step) {
		return w.OneAnt.At(step, work)
	}
	world := w.worldAt(bigint.Plus(step, -w.base.Step), work)
	if world == nil {
		return nil
	}
	s := world.Snapshot()
	if s.Basis = basis.Counter; world.Halted {
		s.Basis = basis.Halt
	}
	return s
}
