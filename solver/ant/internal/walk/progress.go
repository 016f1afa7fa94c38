package walk

import (
	"iter"
	"math"
	"math/big"

	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
)

// Progress is how far a walk has come. The walkers of one ant and of a colony both embed it.
type Progress[W Replayable[W]] struct {
	Budget *Budget
	Line   *Timeline[W]

	history        History
	stoppedAtLimit int64 // a limit on memory that has stopped the walk, or math.MinInt64
}

// NewProgress paints some cells on a world at step 0, and takes it over. Of two cells in one place the later counts.
func NewProgress[W Replayable[W]](w W, cells iter.Seq[plane.Cell], budget *Budget) Progress[W] {
	grid := w.Summary().Plane
	for c := range cells {
		if x, y := int64(c.X), int64(c.Y); c.Colour != 0 || grid.Get(x, y) != 0 {
			w.Paint(x, y, c.Colour)
		}
	}
	return Progress[W]{budget, NewTimeline(w), NewHistory(w.Summary().Count), math.MinInt64}
}

// Reached is the furthest step so far.
func (p *Progress[W]) Reached() int64 { return p.history.Reached() }

// History implements Walker.
func (p *Progress[W]) History() *History { return &p.history }

// Start implements Walker.
func (p *Progress[W]) Start() Cells {
	first := p.Line.First().Summary()
	return PlaneCells{first.Plane, first.Visited}
}

// WorldAt moves the walk to a step that it knows and returns its world, or nil if the work runs out first.
func (p *Progress[W]) WorldAt(step int64, work *int64) (w W) {
	if p.Line.MoveTo(step, work) {
		w = p.Line.Now
	}
	return w
}

// KeepToMemory follows new steps. It stops the walk if that does not fit the present limit.
func (p *Progress[W]) KeepToMemory(grid *plane.Plane) {
	grid.Memory.Reclaim()
	if grid.Memory.OverLimit() || grid.Full() {
		p.stoppedAtLimit = grid.Memory.Limit
	}
}

// OutOfMemory reports whether the walk is stopped so, until the limit is raised.
func (p *Progress[W]) OutOfMemory() bool { return p.Budget.Memory.Limit <= p.stoppedAtLimit }

// Spent implements Walker.
func (p *Progress[W]) Spent() bool { return p.OutOfMemory() || p.Reached() >= p.Budget.LastStep() }

// Frontier implements Walker.
func (p *Progress[W]) Frontier() Frontier {
	return Frontier{Step: big.NewInt(p.Reached()), OutOfMemory: p.OutOfMemory()}
}
