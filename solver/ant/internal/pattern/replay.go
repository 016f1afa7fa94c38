package pattern

import (
	"math"

	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// Advance takes a proof's own world on to a step, or to an earlier halt.
func Advance[W walk.Replayable[W]](p *Proof, w W, step int64) {
	for now := w.Summary(); now.Step < step && !now.Halted; now = w.Summary() {
		p.Spend(w.Replay(step, math.MaxInt64, max(8*SliceSteps, 64*now.StepWork)))
	}
}

// ForkBefore returns a new world, from the walk's last checkpoint that is no later than a step.
func ForkBefore[W walk.Replayable[W]](p *Proof, line *walk.Timeline[W], step int64) W {
	for step < 0 { // a stretch has no checkpoints, so each replay goes twice as far back as the last
		work := int64(8 * SliceSteps)
		if w, found := line.Before(max(2*step-SliceSteps, line.Earliest), &work); found {
			return w
		}
		p.Spend(8*SliceSteps - work)
	}
	w := line.AtOrBefore(step).Fork()
	p.Work += w.ForkCost()
	return w
}

// FindOnset knows that every step from end on repeats. The onset follows the last step that does not.
// So it replays the walk from one checkpoint to the next, latest first, until it has found such a step.
//
// compare takes a world on to step end. It returns the step after the last that does not repeat, or else the world's first.
func FindOnset[W walk.Replayable[W]](p *Proof, line *walk.Timeline[W], end int64, compare func(w W, end int64) int64) int64 {
	replay := func() (begin, onset int64) {
		w := ForkBefore(p, line, end-1)
		defer w.Release()
		begin = w.Summary().Step
		return begin, compare(w, end)
	}
	for end > line.Earliest {
		begin, onset := replay()
		if onset > begin {
			return onset
		}
		end = begin
	}
	return end
}
