package colony

import (
	"iter"
	"math"
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// MostAnts is how many ants a walk follows. It stops at the first step that has more.
const MostAnts = 10_000

// Walker is the [walk.Walker] for a colony.
type Walker struct {
	budget         *walk.Budget
	line           *walk.Timeline[*world]
	history        walk.History
	nextCheckpoint int64
	mostAnts       int64 // at any step so far
	moves          int64 // of all ants so far
	stoppedAtLimit int64 // a limit on memory that has stopped the walk, or math.MinInt64

	// Each new step is compared with the start, to which a reversible rule comes back if it comes back
	// at all. It is also compared with a reference, which is renewed each time the steps have doubled, as in Brent's method.
	reference *world
	end       *ending // once the walk has found one
}

// NewWalker paints the starting cells, of which the later counts if two are in one place. It fails if
// they do not fit the memory. There is at least one ant, and under Vanish no two are on one cell.
func NewWalker(rule Rule, ants []Ant, cells iter.Seq[plane.Cell], budget *walk.Budget) (*Walker, error) {
	r := compile(rule, &budget.Memory)
	if err := r.packing.FitTiles(cells, &budget.Memory); err != nil {
		return nil, err
	}
	w := newWorld(r, &budget.Memory, ants)
	for c := range cells {
		if x, y := int64(c.X), int64(c.Y); c.Colour != 0 || w.Get(x, y) != 0 {
			w.Paint(x, y, c.Colour)
		}
	}
	return &Walker{
		budget: budget, line: walk.NewTimeline(w), history: walk.NewHistory(w.count),
		nextCheckpoint: walk.NextCheckpoint(0), mostAnts: w.stepWork(), stoppedAtLimit: math.MinInt64,
	}, nil
}

// Advance implements walk.Walker. It has new evidence at each checkpoint, and when it finds an ending.
func (k *Walker) Advance(until *big.Int, work *int64) walk.News {
	w := k.worldAt(k.history.Reached(), work)
	if w == nil {
		return walk.NoNews
	}
	s, ants := stepper{world: w}, w.stepWork()
	if k.end == nil {
		s.watched = [2]*world{k.line.First(), k.reference}
	}
	*work -= s.run(min(bigint.Limited(until, k.budget.Steps), k.nextCheckpoint, k.history.Next()), *work)
	k.moves += (w.step - k.history.Reached()) * ants
	k.history.Add(w.step, w.count)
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
	k.keepToMemory(w)
	return news
}

func (k *Walker) checkpoint(w *world) (work int64) {
	k.nextCheckpoint = walk.NextCheckpoint(w.step)
	if k.end == nil && (k.reference == nil || w.step >= 2*k.reference.step) {
		k.reference.Release()
		k.reference, work = w.Fork(), w.ForkCost()
	}
	return work + k.line.Checkpoint().ForkCost()
}

// worldAt moves the walk to a step that it knows, and is nil if the work runs out first.
func (k *Walker) worldAt(step int64, work *int64) *world {
	if !k.line.MoveTo(step, work) {
		return nil
	}
	return k.line.Now
}

// keepToMemory gives up the reference before it gives up the walk.
func (k *Walker) keepToMemory(w *world) {
	w.Memory.Reclaim()
	if w.Memory.OverLimit() {
		k.reference.Release()
		k.reference = nil
	}
	if w.Memory.OverLimit() || w.Full() {
		k.stoppedAtLimit = w.Memory.Limit
	}
}

// Crowded reports whether the walk has stopped because its ants have split into more than MostAnts.
func (k *Walker) Crowded() bool { return k.mostAnts > MostAnts }

// Spent implements walk.Walker.
func (k *Walker) Spent() bool {
	return k.Crowded() || k.outOfMemory() || k.history.Reached() >= k.budget.Steps
}

// Frontier implements walk.Walker.
func (k *Walker) Frontier() walk.Frontier {
	step := big.NewInt(k.history.Reached())
	return walk.Frontier{Step: step, OutOfMemory: k.outOfMemory(), Ants: k.mostAnts, Moves: k.moves}
}

func (k *Walker) outOfMemory() bool { return k.budget.Memory.Limit <= k.stoppedAtLimit }

// Knows implements walk.Walker.
func (k *Walker) Knows(step *big.Int) bool {
	return step.IsInt64() && step.Int64() <= k.history.Reached()
}

// At implements walk.Walker.
func (k *Walker) At(step *big.Int, work *int64) *walk.Snapshot {
	w := k.worldAt(step.Int64(), work)
	if w == nil {
		return nil
	}
	return w.snapshot()
}

// Start implements walk.Walker.
func (k *Walker) Start() walk.Cells { return k.line.First().snapshot().Cells }

// History implements walk.Walker.
func (k *Walker) History() *walk.History { return &k.history }
