package walk

import (
	"iter"
	"math"
	"math/big"
	"slices"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
)

// A walker leaves a checkpoint, and lets its provers guess, each time its steps have grown
// by an eighth. So a pattern is noticed soon after its onset, and a seek replays at most an eighth of its steps.
const (
	leastCheckpointGap = 256
	checkpointShare    = 8
)

// NextCheckpoint is the step at which a checkpoint is due, after one at that step.
func NextCheckpoint(step int64) int64 { return step + max(leastCheckpointGap, step/checkpointShare) }

// OneAnt is the [Walker] for a single ant.
type OneAnt struct {
	Progress[*World]
	watch          watch
	nextCheckpoint int64
	runaway        int64 // the extent of the visited box at which a checkpoint is due at once
	lookedAt       bool  // At has been called since the last new steps

	singleCells bool // the blocks have been made single cells, for speed
}

// NewOneAnt fails if the starting cells do not fit the memory. The table of hops is sized to the memory's present limit.
func NewOneAnt(t *Table, a Ant, cells iter.Seq[plane.Cell], budget *Budget) (*OneAnt, error) {
	mem := &budget.Memory
	k := newKernel(t, mem, mostHopBytes)
	if err := k.FitTiles(cells, mem); err != nil {
		return nil, err
	}
	return newSegment(newWorld(k, mem, a), cells, budget), nil
}

func newSegment(w *World, cells iter.Seq[plane.Cell], budget *Budget) *OneAnt {
	o := &OneAnt{Progress: NewProgress(w, cells, budget), watch: watch{memory: w.Memory}}
	o.nextCheckpoint, o.runaway = NextCheckpoint(0), math.MaxInt64
	o.watch.offerReference(o.Line.First())
	return o
}

// Close frees what only new steps need, and most checkpoints of a short segment, since a run may have thousands.
func (o *OneAnt) Close() {
	o.watch.reset()
	for int64(o.Line.Spare()) > o.Reached()>>20 {
		o.Line.DropOne()
	}
}

// Resume returns the next segment, which takes over a world at its step 0.
func (o *OneAnt) Resume(w *World) *OneAnt {
	o.Budget.Used += o.Reached()
	next := newSegment(w, slices.Values([]plane.Cell{}), o.Budget)
	next.history.Thin()
	return next
}

// Advance implements Walker. It has new evidence at each checkpoint, at a cycle and at a halt.
func (o *OneAnt) Advance(until *big.Int, work *int64) News {
	w := o.WorldAt(o.Reached(), work)
	if w == nil {
		return NoNews
	}
	goal := bigint.Limited(until, o.Budget.LastStep())
	// A step that has been looked at is often wanted again, as after a search a little beyond it.
	if o.lookedAt && goal-w.Step > nearestCopy {
		w = o.Line.leaveCopy()
		*work -= w.ForkCost()
	}
	o.lookedAt = false
	o.takeNewSteps(w, min(goal, max(o.nextCheckpoint, w.Step+1)), work)
	switch {
	case w.Halted:
		return NewEvidence
	case o.watch.cycle == 0 && o.Line.Before == nil && o.repack():
		return Restarted
	case w.Visited.Extent() > o.runaway: // a highway would fill the memory before the usual checkpoint
		o.nextCheckpoint, o.runaway = w.Step, math.MaxInt64
	}
	// The kernel sees the world only between hops, so that is where a reference for cycles must be.
	if late := w.Step - o.nextCheckpoint; late >= longestHop || late >= 0 && w.betweenHops() {
		o.nextCheckpoint, o.runaway = NextCheckpoint(w.Step), 2*w.Visited.Extent()+4096
		o.watch.offerReference(o.Line.Checkpoint())
		*work -= w.ForkCost()
		w.Memory.Reclaim()
		return NewEvidence
	}
	if o.watch.cycle > 0 {
		return NewEvidence
	}
	return NoNews
}

// takeNewSteps goes on from the furthest step, with the watch on.
func (o *OneAnt) takeNewSteps(w *World, until int64, work *int64) {
	end := w.Step + min(until-w.Step, max(*work, 1))
	w.watch, o.watch.cycle = &o.watch, 0
	for w.Step < end && o.watch.cycle == 0 && !o.OutOfMemory() && !w.Halted && w.Visited.Extent() <= o.runaway {
		*work -= w.advance(min(end, o.history.Next()), end-undoSteps)
		o.history.Add(w.Step, w.Count)
		o.KeepToMemory(&w.Plane)
		// New tiles may have used up the work before the steps have.
		end = w.Step + min(end-w.Step, max(*work, undoSteps))
	}
	w.watch = nil
}

// At implements Walker.
func (o *OneAnt) At(step *big.Int, work *int64) *Snapshot {
	w := o.WorldAt(step.Int64(), work)
	if w == nil {
		return nil
	}
	o.lookedAt = true
	return w.Snapshot()
}

// The rest is for provers.

// Now returns the world that the walk stands on: just after Advance, that of the furthest step. It must not be changed.
func (o *OneAnt) Now() *World { return o.Line.Now }

// Records returns the latest records of one side, oldest first.
func (o *OneAnt) Records(side int) []Record { return o.watch.sides[side].records }

// Cycle is 0, unless the last Advance has brought the whole world back to what it was so many steps before.
func (o *OneAnt) Cycle() int64 { return o.watch.cycle }

// EndAt ends the walk at w, the world at the onset of a proven pattern, and frees all that comes after it.
func (o *OneAnt) EndAt(w *World) {
	o.Line.EndAt(w)
	o.watch.reset()
}
