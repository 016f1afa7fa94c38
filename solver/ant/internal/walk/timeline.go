package walk

import (
	"math"
	"slices"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
)

// Replayable is a world, of one ant or of a colony, as a Timeline and a proof need it.
type Replayable[W any] interface {
	comparable
	Summary() Summary
	Paint(x, y int64, colour uint8)
	// Fork returns a copy, and ForkCost is the work that it takes.
	Fork() W
	ForkCost() int64
	// Release frees the world's memory. It may be called twice.
	Release()
	// Replay moves towards step stop for about so much work, and returns the work done. The stop is
	// not before the Summary's Earliest. The last few steps before step goal should be easy to undo.
	Replay(stop, goal, work int64) int64
}

// A Summary is what all worlds have.
type Summary struct {
	*plane.Plane
	Step, Count int64
	Visited     geom.Box
	Earliest    int64 // the first step that it can undo to
	StepWork    int64 // the work of one step
	Halted      bool  // it takes no more steps
}

// A Timeline moves one world to any step, with the help of copies left at other steps.
// It is a [plane.Cache]: all the copies but the first are given up when memory is short.
type Timeline[W Replayable[W]] struct {
	Now W
	// A timeline that goes on from a stretch reaches back to a negative step, Earliest. Before then
	// returns a new world at a negative step, and reports false if the work runs out first.
	Earliest    int64
	Before      func(step int64, work *int64) (W, bool)
	memory      *plane.Memory
	checkpoints []W // in order of step
	recent      []W // left by recent moves, oldest first
}

const (
	mostRecent = 10
	// A long replay leaves copies this much work before its goal, and 8, 64, ...
	// times as far, so that playing backwards seldom replays much.
	nearestCopy = 1 << 15
)

// NewTimeline takes over a world at step 0, and keeps a first checkpoint of it.
func NewTimeline[W Replayable[W]](w W) *Timeline[W] {
	l := &Timeline[W]{Now: w, memory: w.Summary().Memory}
	l.memory.AddCache(l)
	l.Checkpoint()
	return l
}

func stepOf[W Replayable[W]](w W) int64 { return w.Summary().Step }

// Checkpoint keeps a copy of the present, which must be later than every checkpoint so far.
func (l *Timeline[W]) Checkpoint() W {
	w := l.Now.Fork()
	l.checkpoints = append(l.checkpoints, w)
	return w
}

// First returns the earliest world. It must not be changed.
func (l *Timeline[W]) First() W { return l.checkpoints[0] }

// AtOrBefore returns the last checkpoint that is no later than a step. It must not be changed.
func (l *Timeline[W]) AtOrBefore(step int64) W {
	i := len(l.checkpoints) - 1
	for stepOf(l.checkpoints[i]) > step {
		i--
	}
	return l.checkpoints[i]
}

// MoveTo takes Now to a step that has been simulated before, and reports false if the
// work runs out first. That step has fitted the memory once, so it does again.
func (l *Timeline[W]) MoveTo(step int64, work *int64) (arrived bool) {
	if stepOf(l.Now) == step {
		return true
	}
	if *work <= 0 {
		return false
	}
	// The first replay has the work from before the jump, so that every call gets somewhere.
	limit := *work
	*work -= l.jump(step)
	for ; stepOf(l.Now) != step; limit = *work {
		if limit <= 0 {
			return false
		}
		*work -= l.replay(step, limit)
		l.memory.Reclaim()
	}
	l.memory.Reclaim()
	return true
}

// stepsTo is how many steps a world must replay to stand at a step.
func (s Summary) stepsTo(step int64) int64 {
	if step < s.Earliest {
		return math.MaxInt64
	}
	return max(0, step-s.Step)
}

// jump goes on from the copy nearest to a step, unless the present is as good.
func (l *Timeline[W]) jump(step int64) (work int64) {
	work = l.Now.ForkCost() + TileCost
	now := l.Now.Summary()
	best, least := l.Now, now.stepsTo(step)-work/now.StepWork
	if least <= 0 {
		return 0
	}
	for _, copies := range [][]W{l.checkpoints, l.recent} {
		for _, w := range copies {
			if steps := w.Summary().stepsTo(step); steps < least {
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

// replay moves towards a step, with so much work at most.
func (l *Timeline[W]) replay(step, limit int64) (work int64) {
	w, now, stop := l.Now, l.Now.Summary(), step
	for gap := max(nearestCopy/now.StepWork, 1); gap < step-now.Step; gap *= 8 {
		stop = step - gap
	}
	work = w.Replay(stop, step, limit)
	if stepOf(w) == stop && stop != step {
		l.keepRecent(w.Fork())
		work += w.ForkCost()
	}
	return work
}

// leaveCopy keeps the present as a recent copy, with the steps that it can undo, and returns the new Now.
func (l *Timeline[W]) leaveCopy() W {
	left := l.Now
	l.Now = left.Fork()
	l.keepRecent(left)
	return l.Now
}

func (l *Timeline[W]) keepRecent(w W) {
	l.recent = append(l.recent, w)
	if len(l.recent) > mostRecent {
		l.dropRecent()
	}
}

// dropRecent gives up the oldest recent copy, but the furthest one last: new steps go on from there.
func (l *Timeline[W]) dropRecent() {
	i := 0
	if len(l.recent) > 1 && !slices.ContainsFunc(l.recent[1:], func(w W) bool { return stepOf(w) >= stepOf(l.recent[0]) }) {
		i = 1
	}
	l.recent[i].Release()
	l.recent = slices.Delete(l.recent, i, i+1)
}

// Spare implements plane.Cache.
func (l *Timeline[W]) Spare() int { return len(l.recent) + len(l.checkpoints) - 1 }

// DropOne implements plane.Cache. Recent copies go first, and then the checkpoint that saves the fewest steps for its size.
func (l *Timeline[W]) DropOne() {
	last := len(l.checkpoints) - 1
	if len(l.recent) > 1 || last == 0 {
		l.dropRecent()
		return
	}
	drop, least := last, int64(math.MaxInt64)
	for i := 1; i < last; i++ {
		gap := stepOf(l.checkpoints[i+1]) - stepOf(l.checkpoints[i-1])
		if gapPerTile := gap / (l.checkpoints[i].Summary().Tiles() + 1); gapPerTile < least {
			drop, least = i, gapPerTile
		}
	}
	l.checkpoints[drop].Release()
	l.checkpoints = slices.Delete(l.checkpoints, drop, drop+1)
}

// EndAt makes a copy of w the present, and frees all that comes after it.
func (l *Timeline[W]) EndAt(w W) {
	w = w.Fork()
	releaseIfLater := func(c W) bool {
		if stepOf(c) < stepOf(w) {
			return false
		}
		c.Release()
		return true
	}
	l.checkpoints, l.recent = slices.DeleteFunc(l.checkpoints, releaseIfLater), slices.DeleteFunc(l.recent, releaseIfLater)
	l.Now.Release()
	l.Now = w
	l.Checkpoint()
}

// Release frees all of the timeline's worlds.
func (l *Timeline[W]) Release() {
	l.memory.RemoveCache(l)
	for _, w := range slices.Concat(l.checkpoints, l.recent, []W{l.Now}) {
		w.Release()
	}
}
