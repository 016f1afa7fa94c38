package ant

import (
	"math"
	"slices"
)

// A timeline moves one world to any step, with the help of copies left at
// other steps. All but the first can be given up when memory is short.
type timeline struct {
	now         *world
	checkpoints []*world // in order of step
	recent      []*world // where seeks have been, oldest first
}

const (
	mostRecent = 10
	// A long replay leaves copies this far before its goal, and 8, 64, ...
	// times as far, so that playing backwards seldom replays much.
	approach = 1 << 15
)

// checkpoint keeps the present, which is later than every checkpoint so far.
func (l *timeline) checkpoint() *world {
	w := l.now.fork()
	l.checkpoints = append(l.checkpoints, w)
	return w
}

// before returns the last checkpoint before a positive step.
func (l *timeline) before(step int64) *world {
	i := len(l.checkpoints) - 1
	for l.checkpoints[i].step >= step {
		i--
	}
	return l.checkpoints[i]
}

// stepsTo is how many steps w must replay to stand at a step.
func (w *world) stepsTo(step int64) int64 {
	if step < w.earliest() {
		return math.MaxInt64
	}
	return max(0, step-w.step)
}

// jump takes up the copy nearest to a step, unless the present is as good.
func (l *timeline) jump(step int64) (work int64) {
	work = plainCost*int64(len(l.now.tiles)) + tileCost
	best, least := l.now, l.now.stepsTo(step)-work
	if least <= 0 {
		return 0
	}
	for _, copies := range [][]*world{l.checkpoints, l.recent} {
		for _, w := range copies {
			if steps := w.stepsTo(step); steps < least {
				best, least = w, steps
			}
		}
	}
	if best == l.now {
		return 0
	}
	left := l.now
	if i := slices.Index(l.recent, best); i >= 0 {
		l.now, l.recent = best, slices.Delete(l.recent, i, i+1)
	} else {
		l.now = best.fork()
	}
	l.keep(left)
	return work
}

// replay does a little of the work of moving to a step.
func (l *timeline) replay(step, limit int64) (work int64) {
	w := l.now
	for w.step > step {
		w.stepBack()
	}
	stop := step
	for gap := int64(approach); gap < step-w.step; gap *= 8 {
		stop = step - gap
	}
	work = w.advance(w.step+min(stop-w.step, limit), step-undoTail)
	if w.step == stop && stop != step {
		l.keep(w.fork())
		work += plainCost * int64(len(w.tiles))
	}
	return work
}

func (l *timeline) keep(w *world) {
	if l.recent = append(l.recent, w); len(l.recent) > mostRecent {
		l.dropRecent()
	}
}

// dropRecent gives up the oldest recent copy, but the furthest one last: the
// search goes on from there.
func (l *timeline) dropRecent() {
	i := 0
	if len(l.recent) > 1 && !slices.ContainsFunc(l.recent[1:], func(w *world) bool { return w.step >= l.recent[0].step }) {
		i = 1
	}
	l.recent[i].release()
	l.recent = slices.Delete(l.recent, i, i+1)
}

// shed gives up the copy that is least missed, and reports whether there was one.
func (l *timeline) shed() bool {
	last := len(l.checkpoints) - 1
	if len(l.recent) > 1 || len(l.recent) == 1 && last == 0 {
		l.dropRecent()
		return true
	}
	if last <= 0 { // a head that is still being lifted has none
		return false
	}
	drop, least := last, int64(math.MaxInt64)
	for i := 1; i < last; i++ {
		gap := l.checkpoints[i+1].step - l.checkpoints[i-1].step
		if gapPerTile := gap / int64(len(l.checkpoints[i].tiles)+1); gapPerTile < least {
			drop, least = i, gapPerTile
		}
	}
	l.checkpoints[drop].release()
	l.checkpoints = slices.Delete(l.checkpoints, drop, drop+1)
	return true
}

// endAt makes w the present and forgets all that comes after it.
func (l *timeline) endAt(w *world) {
	later := func(c *world) bool {
		if c.step == 0 || c.step < w.step {
			return false
		}
		c.release()
		return true
	}
	l.checkpoints, l.recent = slices.DeleteFunc(l.checkpoints, later), slices.DeleteFunc(l.recent, later)
	l.now.release()
	if l.now = w; w.step > 0 {
		l.checkpoint()
	}
}

func (l *timeline) release() {
	for _, w := range slices.Concat(l.checkpoints, l.recent, []*world{l.now}) {
		w.release()
	}
}
