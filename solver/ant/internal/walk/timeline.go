package walk

import (
	"math"
	"slices"
)

// A Timeline moves one world to any step, with the help of copies left at other steps.
// It is a [plane.Cache]: all the copies but the first are given up when memory is short.
type Timeline struct {
	Now         *World
	checkpoints []*World // in order of step
	recent      []*World // left by recent moves, oldest first
}

const (
	mostRecent = 10
	// A long replay leaves copies this far before its goal, and 8, 64, ...
	// times as far, so that playing backwards seldom replays much.
	nearestCopy = 1 << 15
)

// NewTimeline takes over a world at step 0. It needs a first Checkpoint before that world moves.
func NewTimeline(w *World) *Timeline {
	l := &Timeline{Now: w}
	w.Memory.AddCache(l)
	return l
}

// Checkpoint keeps a copy of the present, which must be later than every checkpoint so far.
func (l *Timeline) Checkpoint() *World {
	w := l.Now.Fork()
	l.checkpoints = append(l.checkpoints, w)
	return w
}

// First returns the world at step 0. It must not be changed.
func (l *Timeline) First() *World { return l.checkpoints[0] }

// atOrBefore returns the last checkpoint that is no later than a step.
func (l *Timeline) atOrBefore(step int64) *World {
	i := len(l.checkpoints) - 1
	for l.checkpoints[i].Step > step {
		i--
	}
	return l.checkpoints[i]
}

// MoveTo goes to a step that has been simulated before and returns Now, or nil if the
// work runs out first. That step has fitted the memory once, so it does again.
func (l *Timeline) MoveTo(step int64, work *int64) *World {
	if l.Now.Step == step {
		return l.Now
	}
	if *work <= 0 {
		return nil
	}
	// The first replay has the work from before the jump, so that every call gets somewhere.
	limit := *work
	*work -= l.jump(step)
	for ; l.Now.Step != step; limit = *work {
		if limit <= 0 {
			return nil
		}
		*work -= l.replay(step, limit)
		l.Now.Memory.Reclaim()
	}
	l.Now.Memory.Reclaim()
	return l.Now
}

// stepsTo is how many steps w must replay to stand at a step.
func (w *World) stepsTo(step int64) int64 {
	if step < w.earliest() {
		return math.MaxInt64
	}
	return max(0, step-w.Step)
}

// jump goes on from the copy nearest to a step, unless the present is as good.
func (l *Timeline) jump(step int64) (work int64) {
	work = l.Now.ForkCost() + TileCost
	best, least := l.Now, l.Now.stepsTo(step)-work
	if least <= 0 {
		return 0
	}
	for _, copies := range [][]*World{l.checkpoints, l.recent} {
		for _, w := range copies {
			if steps := w.stepsTo(step); steps < least {
				best, least = w, steps
			}
		}
	}
	if best == l.Now {
		return 0
	}
	left := l.Now
	if i := slices.Index(l.recent, best); i >= 0 {
		l.Now, l.recent = best, slices.Delete(l.recent, i, i+1)
	} else {
		l.Now = best.Fork()
	}
	l.keepRecent(left)
	return work
}

// replay moves towards a step, by limit steps at most.
func (l *Timeline) replay(step, limit int64) (work int64) {
	w := l.Now
	for w.Step > step {
		w.stepBack()
	}
	stop := step
	for gap := int64(nearestCopy); gap < step-w.Step; gap *= 8 {
		stop = step - gap
	}
	work = w.advance(w.Step+min(stop-w.Step, limit), step-undoSteps)
	if w.Step == stop && stop != step {
		l.keepRecent(w.Fork())
		work += w.ForkCost()
	}
	return work
}

// leaveCopy keeps the present as a recent copy, with the steps that it can undo, and returns the new Now.
func (l *Timeline) leaveCopy() *World {
	left := l.Now
	l.Now = left.Fork()
	l.keepRecent(left)
	return l.Now
}

func (l *Timeline) keepRecent(w *World) {
	l.recent = append(l.recent, w)
	if len(l.recent) > mostRecent {
		l.dropRecent()
	}
}

// dropRecent gives up the oldest recent copy, but the furthest one last: new steps go on from there.
func (l *Timeline) dropRecent() {
	i := 0
	if len(l.recent) > 1 && !slices.ContainsFunc(l.recent[1:], func(w *World) bool { return w.Step >= l.recent[0].Step }) {
		i = 1
	}
	l.recent[i].Release()
	l.recent = slices.Delete(l.recent, i, i+1)
}

// Spare implements plane.Cache.
func (l *Timeline) Spare() int { return len(l.recent) + max(len(l.checkpoints)-1, 0) }

// DropOne implements plane.Cache. Recent copies go first, and then the checkpoint that saves the fewest steps for its size.
func (l *Timeline) DropOne() {
	last := len(l.checkpoints) - 1
	if len(l.recent) > 1 || last == 0 {
		l.dropRecent()
		return
	}
	drop, least := last, int64(math.MaxInt64)
	for i := 1; i < last; i++ {
		gap := l.checkpoints[i+1].Step - l.checkpoints[i-1].Step
		if gapPerTile := gap / (l.checkpoints[i].Tiles() + 1); gapPerTile < least {
			drop, least = i, gapPerTile
		}
	}
	l.checkpoints[drop].Release()
	l.checkpoints = slices.Delete(l.checkpoints, drop, drop+1)
}

// endAt makes w the present, and frees all that comes after it.
func (l *Timeline) endAt(w *World) {
	releaseIfLater := func(c *World) bool {
		if c.Step == 0 || c.Step < w.Step {
			return false
		}
		c.Release()
		return true
	}
	l.checkpoints, l.recent = slices.DeleteFunc(l.checkpoints, releaseIfLater), slices.DeleteFunc(l.recent, releaseIfLater)
	l.Now.Release()
	l.Now = w
	if w.Step > 0 {
		l.Checkpoint()
	}
}

// Release frees all of the timeline's worlds.
func (l *Timeline) Release() {
	l.Now.Memory.RemoveCache(l)
	for _, w := range slices.Concat(l.checkpoints, l.recent, []*World{l.Now}) {
		w.Release()
	}
}
