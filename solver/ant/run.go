package ant

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"runtime"
	"slices"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant/internal/counter"
	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
	"github.com/farstep-explorer/farstep/solver/number"
)

// Run is one rule played from one start.
type Run struct {
	// Proofs point at the driver, and not at the Run. So a Run that is dropped in mid-proof is collected, and its cleanup ends them.
	*driver

	cleanup *runtime.Cleanup // set while a proof is paused

	rule    Rule
	wrap    Wrap
	meet    Meeting       // of a colony
	ants    int64         // at the start
	painted geom.Box      // round the start and its cells
	history *walk.History // of the first segment
	asked   int64         // how much of the budget the furthest step that Seek has given has needed
	moves   uint64        // calls of Seek and Search, each of which may move the worlds that a Grid reads
}

// NewRun checks that the start suits the rule and fits the memory. It takes no step.
// The tables that speed up stepping are sized to this first budget's Bytes.
func NewRun(rule Rule, start Start, budget Budget) (*Run, error) {
	if err := start.Check(rule); err != nil {
		return nil, err
	}
	if budget.Steps < 0 {
		return nil, fmt.Errorf("the budget is %s steps: it must be 0 or more", number.GroupInt(budget.Steps))
	}
	r := &Run{driver: new(driver), rule: rule, wrap: start.Wrap, ants: int64(len(start.AllAnts())), painted: start.box()}
	if start.Colony(rule) {
		r.meet = start.Meeting(rule)
	}
	r.SetBudget(budget)
	walker, provers, err := newWalker(rule, start, &r.budget)
	if err != nil {
		return nil, err
	}
	r.walker, r.newProvers, r.history = walker, provers, walker.History()
	r.beginSegment()
	return r, nil
}

// Reached returns the furthest step up to which every step has been simulated.
func (r *Run) Reached() int64 { return r.history.Reached() }

// Furthest returns the furthest step that is known without a pattern. It is Reached, unless the run has Stretches.
func (r *Run) Furthest() *big.Int { return r.walker.Frontier().Step }

// A Stretch is steps during which the ant counts. Those after From and before To have the basis [Counter].
// In a Cycle the whole world comes back, with a period that is too long for the proof of a trap.
type Stretch struct {
	From, To *big.Int
	Cycle    bool
}

// Stretches returns those that the run has taken so far. The last may be still under way, and end at Furthest.
func (r *Run) Stretches() (all []Stretch) {
	if w, ok := r.walker.(*counter.Walker); ok {
		w.EachStretch(func(from, to *big.Int, cycle bool) { all = append(all, Stretch{from, to, cycle}) })
	}
	return all
}

// Sample is the exact count at one step.
type Sample struct{ Step, Count int64 }

// History returns the count at up to about 2,000 steps from 0 to Reached, in
// order: close together at the start, and evenly spaced later.
func (r *Run) History() (samples []Sample) {
	for _, s := range r.history.Samples() {
		samples = append(samples, Sample(s))
	}
	return samples
}

// ThinHistory leaves out the evenly spaced samples from now on, so that History gains only 32 in each
// doubling of the steps. The walk stops for each sample, and a run of a million steps is a tenth quicker without them.
func (r *Run) ThinHistory() { r.history.Thin() }

// Proving reports whether a proof is under way, during which Reached grows slowly or
// not at all, and roughly what share of it is done, from 0 up to 1.
func (r *Run) Proving() (share float64, underWay bool) {
	p := r.proving()
	if p == nil {
		return 0, false
	}
	// A proof's length is not known beforehand, so the share only nears 1.
	return float64(p.proof.Work) / float64(p.proof.Work+p.proof.UsualWork), true
}

// Seek returns the world at step t. It does about as much work as that many
// steps at most, and returns nil, nil if it must be called again. If t is past
// the budget and no pattern is proven within it, the error wraps [ErrBudget].
//
// Steps may be asked for in any order. Those near the last one are cheap, and so
// are all those past the onset of a proven pattern.
func (r *Run) Seek(t *big.Int, work int64) (*Grid, error) {
	if t.Sign() < 0 {
		return nil, errors.New("the step is negative: steps count from 0")
	}
	r.moves++
	r.wanted = t
	defer r.updateCleanup()
	for work = max(work, 1); r.pattern == nil && t.Cmp(r.walker.Frontier().Step) > 0; {
		if r.spent() {
			return nil, r.budgetError()
		}
		if work <= 0 {
			return nil, nil
		}
		r.explore(t, &work)
	}
	moment := r.lookUp(t, &work)
	if moment == nil {
		return nil, nil
	}
	r.asked = max(r.asked, min(bigint.Limited(t, math.MaxInt64), r.used()))
	return r.newGrid(t, moment), nil
}

// At is Seek with no limit on the work, so it returns a grid or an error.
func (r *Run) At(t *big.Int) (*Grid, error) { return r.Seek(t, math.MaxInt64) }

// AtContext is At, but it ends with the context's error once that is done. The Run keeps what it has found.
func (r *Run) AtContext(ctx context.Context, t *big.Int) (*Grid, error) {
	const slice = 1 << 21 // a few milliseconds
	for ctx.Err() == nil {
		if grid, err := r.Seek(t, slice); grid != nil || err != nil {
			return grid, err
		}
	}
	return nil, ctx.Err()
}

// updateCleanup follows any work. A cleanup keeps a run's memory for one more collection, so only a run that needs one has it.
func (r *Run) updateCleanup() {
	paused := slices.ContainsFunc(r.provers, func(p proverState) bool { return p.proof != nil })
	if paused && r.cleanup == nil {
		r.cleanup = new(runtime.AddCleanup(r, (*driver).dropProofs, r.driver))
	} else if !paused && r.cleanup != nil {
		r.cleanup.Stop()
		r.cleanup = nil
	}
}

// Search goes on looking for a pattern, for about as much work as that many
// steps. It is done when one is proven, the ant halts, a stretch has carried it to step 10^100, or the budget is spent.
func (r *Run) Search(work int64) (done bool) {
	return r.searchUntil(func() int64 { return math.MaxInt64 }, work)
}

// LookAhead is a Search that also ends about 10 million steps past the furthest step that has been asked for,
// though not before step 20 million. For n ants it goes an nth as far. A pattern is proven only some way after
// its onset, so an early step is answered without it. This finds it if it is near, in a second or two at most.
func (r *Run) LookAhead(work int64) (done bool) {
	return r.searchUntil(func() int64 {
		round := 1_000_000 / r.stepWork() // so that the end stays where it is while nearby steps are asked for
		return max(r.asked/round+11, 20) * round
	}, work)
}

// searchUntil asks for its last step again and again, since that comes nearer when ants split.
func (r *Run) searchUntil(last func() int64, work int64) (done bool) {
	defer r.updateCleanup()
	r.moves++
	r.wanted = nil
	for work = max(work, 1); r.pattern == nil && !r.spent() && r.used() < last() && r.Describe().Basis != Counter; {
		if work <= 0 {
			return false
		}
		r.explore(bigint.Plus(r.from, last()-r.budget.Used), &work)
	}
	return true
}
