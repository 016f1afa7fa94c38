package counter

import (
	"math"
	"math/big"
	"sort"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant/internal/basis"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// A Walker is the [walk.Walker] of one ant. It takes segments with the kernel, and stretches between them.
type Walker struct {
	Policy    Policy
	segments  []*segment
	nextTrial int64    // the step of the last segment at which a stretch is next tried
	trial     *stretch // has begun there, and has not yet gained enough to be kept
	cached    *stretch // the only stretch that has ended and still has its memo
}

// A segment is steps that the kernel takes. It counts them from its own start.
type segment struct {
	*walk.OneAnt
	from    *big.Int // the steps before it
	stretch *stretch // follows its last step, or is nil
}

// stretchFrom is the steps before the segment's stretch.
func (seg *segment) stretchFrom() *big.Int { return bigint.Plus(seg.from, seg.Reached()) }

// A Policy says where stretches begin and end. It decides how quick an answer is, and never what it is.
type Policy struct {
	NextTrial func(step int64) int64 // after a segment's step 0, or a failed trial at that step
	FirstLook func(step int64) int64 // the moves after which a trial's speed is first looked at
	LeastGain int64                  // of steps for each move, or the stretch ends
	Worth     int64                  // the steps that a trial must gain to be kept
}

// usualPolicy spaces the trials out, so that all the failed ones cost about a hundredth of the kernel's time.
var usualPolicy = Policy{
	NextTrial: func(step int64) int64 { return max(1<<16, min(16*step, step+max(1<<20, step/3))) },
	FirstLook: func(step int64) int64 { return max(1536, step>>16) },
	LeastGain: 8,
	Worth:     1 << 22,
}

// longestTrap is the longest period that is left to the kernel, for its proof.
const longestTrap = 1 << 28

// counted is how far a stretch must carry an ant for it to be called a counter.
var counted = bigint.Pow(10, 100)

// NewWalker takes over a walker that is at step 0.
func NewWalker(o *walk.OneAnt) *Walker {
	return &Walker{Policy: usualPolicy, segments: []*segment{{OneAnt: o, from: new(big.Int)}}}
}

func (w *Walker) last() *segment { return w.segments[len(w.segments)-1] }

// Segment returns the last segment, for provers to watch.
func (w *Walker) Segment() *walk.OneAnt { return w.last().OneAnt }

// Advance implements walk.Walker.
func (w *Walker) Advance(until *big.Int, work *int64) walk.News {
	seg := w.last()
	if w.nextTrial == 0 {
		w.nextTrial = w.Policy.NextTrial(0)
	}
	switch {
	case seg.stretch != nil:
		return w.continueStretch(bigint.Sub(until, seg.stretchFrom()), work)
	case w.trial != nil:
		return w.judgeTrial(w.trial.explore(w.Policy.LeastGain, work))
	case seg.Reached() == w.nextTrial:
		return w.beginTrial(work)
	}
	return seg.Advance(bigint.Min(bigint.Sub(until, seg.from), big.NewInt(w.nextTrial)), work)
}

// beginTrial goes as far as the first look on the segment's own world. Most trials end there, and so need no copy of it.
func (w *Walker) beginTrial(work *int64) walk.News {
	now := w.last().WorldAt(w.nextTrial, work)
	if now == nil {
		return walk.NoNews
	}
	s, goesOn := &stretch{base: now, nextLook: w.Policy.FirstLook(now.Step), steps: new(big.Int), lastSteps: new(big.Int)}, true
	for s.ahead = s.newWay(); goesOn && s.lastMoves == 0; {
		goesOn = s.explore(w.Policy.LeastGain, work)
	}
	if !goesOn && s.steps.Cmp(big.NewInt(w.Policy.Worth)) < 0 {
		w.dropTrial(s)
		return walk.NoNews
	}
	s.base, w.trial = now.Fork(), s
	*work -= now.ForkCost()
	return w.judgeTrial(goesOn)
}

func (w *Walker) dropTrial(s *stretch) {
	w.nextTrial, w.trial = w.trialAfter(w.nextTrial, s), nil
	s.forget()
}

// judgeTrial makes a stretch of the trial once it has gained enough.
func (w *Walker) judgeTrial(goesOn bool) walk.News {
	seg, s := w.last(), w.trial
	if s.steps.Cmp(big.NewInt(w.Policy.Worth)) >= 0 {
		seg.stretch, w.trial, s.lookup = s, nil, newWay(s.ahead.memo)
		seg.Budget.Used += s.used()
		seg.Close()
		if !goesOn {
			return w.endStretch()
		}
		return walk.Restarted
	}
	if !goesOn || s.outOfMemory() {
		w.dropTrial(s)
		s.base.Release()
	}
	return walk.NoNews
}

// trialAfter is the next trial after a stretch. If that has found a trap, the kernel gets the time to prove it.
func (w *Walker) trialAfter(step int64, s *stretch) int64 {
	if period := s.ahead.period; period != nil {
		return max(w.Policy.NextTrial(step), 2*step+8*period.Int64())
	}
	return w.Policy.NextTrial(step)
}

func (w *Walker) continueStretch(until *big.Int, work *int64) walk.News {
	s, budget := w.last().stretch, w.last().Budget
	if s.period != nil {
		s.steps = bigint.Max(s.steps, bigint.Max(until, counted))
		return walk.NoNews
	}
	for {
		budget.Used -= s.used()
		goesOn := s.explore(w.Policy.LeastGain, work)
		budget.Used += s.used()
		if !goesOn {
			return w.endStretch()
		}
		if *work <= 0 || w.Spent() || s.steps.Cmp(until) >= 0 {
			return walk.NoNews
		}
	}
}

// endStretch begins a new segment.
func (w *Walker) endStretch() walk.News {
	seg := w.last()
	s := seg.stretch
	if period := s.ahead.period; period != nil && period.Cmp(big.NewInt(longestTrap)) > 0 {
		s.period = period
		return walk.Restarted
	}
	next := &segment{OneAnt: seg.Resume(s.lastWorld()), from: bigint.Add(seg.stretchFrom(), s.steps)}
	// A repeat that is proven in the new segment may have begun before it.
	line := next.Line
	line.Earliest, line.Before = -bigint.Limited(next.from, math.MaxInt64/4), func(step int64, work *int64) (*walk.World, bool) {
		world, _ := w.worldAt(bigint.Plus(next.from, step), work)
		if world != nil {
			world = world.Fork()
			world.Step = step
		}
		return world, world != nil
	}
	w.segments, w.nextTrial = append(w.segments, next), w.trialAfter(0, s)
	w.cache(s)
	s.ahead = nil
	return walk.Resumed
}

// cache lets a stretch that has ended keep its memo, in place of any other.
func (w *Walker) cache(s *stretch) {
	if w.cached != nil && w.cached != s {
		w.cached.forget()
	}
	w.cached = s
}

// outOfMemory leaves a quarter of the memory for the grids that are made from the memo.
func (s *stretch) outOfMemory() bool {
	return s.base.Memory.OverLimit() || s.ahead.bytes > s.base.Memory.Limit/4*3
}

// Spent implements walk.Walker.
func (w *Walker) Spent() bool {
	seg := w.last()
	if seg.stretch == nil {
		return seg.Spent()
	}
	return seg.stretch.period == nil && (seg.stretch.outOfMemory() || seg.Reached() >= seg.Budget.LastStep())
}

// Frontier implements walk.Walker.
func (w *Walker) Frontier() walk.Frontier {
	seg := w.last()
	f := seg.Frontier()
	f.From, f.Step = seg.from, seg.stretchFrom()
	if s := seg.stretch; s != nil {
		f.Step, f.OutOfMemory = f.Step.Add(f.Step, s.steps), s.outOfMemory()
		if f.Step.Cmp(counted) >= 0 {
			f.Basis = basis.Counter
		}
	}
	return f
}

// EachStretch visits the first and the last step of each, and says whether it is a long trap.
func (w *Walker) EachStretch(visit func(from, to *big.Int, cycle bool)) {
	for _, seg := range w.segments {
		if s := seg.stretch; s != nil {
			visit(seg.stretchFrom(), bigint.Add(seg.stretchFrom(), s.steps), s.period != nil)
		}
	}
}

// segmentOf returns the segment that holds a step, or whose stretch does.
func (w *Walker) segmentOf(step *big.Int) *segment {
	return w.segments[sort.Search(len(w.segments), func(i int) bool { return w.segments[i].from.Cmp(step) > 0 })-1]
}

// worldAt is nil if the work runs out first.
func (w *Walker) worldAt(step *big.Int, work *int64) (_ *walk.World, inStretch bool) {
	seg := w.segmentOf(step)
	if step.Cmp(seg.stretchFrom()) <= 0 {
		return seg.WorldAt(bigint.Sub(step, seg.from).Int64(), work), false
	}
	if seg.stretch.ahead == nil {
		w.cache(seg.stretch)
	}
	return seg.stretch.worldAt(bigint.Sub(step, seg.stretchFrom()), work), true
}

// At implements walk.Walker.
func (w *Walker) At(step *big.Int, work *int64) *walk.Snapshot {
	world, inStretch := w.worldAt(step, work)
	if world == nil {
		return nil
	}
	if seg := w.segmentOf(step); !inStretch {
		return seg.At(bigint.Sub(step, seg.from), work)
	}
	s := world.Snapshot()
	s.Basis = basis.Counter
	return s
}

// Start implements walk.Walker.
func (w *Walker) Start() walk.Cells { return w.segments[0].Start() }

// History implements walk.Walker.
func (w *Walker) History() *walk.History { return w.last().History() }
