package walk

import (
	"math/big"

	"github.com/farstep-explorer/farstep/solver/ant/internal/basis"
	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
)

// A Walker takes a world to a step by accounting for every step on the way, and may
// run out of budget. It claims nothing about steps that it has not reached.
//
// Long work is done in slices. A method that is given work subtracts what it has
// done, and stops soon after there is none left.
type Walker interface {
	// Advance takes steps that have not been taken before, up to step until at most.
	// It stops early where it has news. It is not called while the walker is Spent.
	Advance(until *big.Int, work *int64) News
	// Spent reports whether the budget, of steps or of memory, lets it go no further.
	Spent() bool
	// Frontier says how far Advance has come.
	Frontier() Frontier
	// At returns the world at a step that it knows, or nil if the work runs out first.
	At(step *big.Int, work *int64) *Snapshot
	// Start returns the cells at step 0. Unlike those of At, they are always right.
	Start() Cells
	// History has the counts of the steps of the present segment, the last of which is how far the budget has been used.
	History() *History
}

// A Frontier is the furthest step that a walker knows.
type Frontier struct {
	Step        *big.Int
	From        *big.Int    // the steps before the present segment, or nil for none. Its provers count from there.
	Basis       basis.Basis // Counter if the ant has been found to count
	OutOfMemory bool        // the walker can go no further for lack of memory
	Ants        int64       // the most that it has had, and so the work of one step. 0 stands for 1.
	Moves       int64       // of all the ants of a colony, up to Step
}

// News is what a walker tells those who watch it.
type News uint8

// The kinds of news.
const (
	NoNews      News = iota
	NewEvidence      // this is a good step at which to guess at a pattern
	Restarted        // the walk has begun again or changed its method, and any copies of its worlds must be released
	Resumed          // a new segment has begun, which needs new provers
)

// A Budget is what a walker and its provers share. It may change between slices.
type Budget struct {
	Steps  int64 // how far the walker may simulate
	Used   int64 // by stretches, and by the segments before the present one
	Memory plane.Memory
}

// LastStep is how far the present segment may go.
func (b *Budget) LastStep() int64 { return b.Steps - b.Used }

// Work is counted in steps of the kernel. Other things cost about this many.
const (
	CellCost = 5   // a plain step, or a look at one cell
	TileCost = 200 // a new tile
)

// A Snapshot is the world at one step, however it has been found.
type Snapshot struct {
	Basis          basis.Basis
	Count          *big.Int // of the coloured cells
	X, Y           *big.Int // of the ant
	Heading, State uint8
	Cells          Cells
	// Ants lists a colony's living ants, of which the first is above. It is nil for one ant, and right for as long as Cells is.
	Ants func() []Place

	// The rest is for a step of a pattern, and may be nil.

	// Periods is the number of whole periods or laps since the onset, and Place the steps into the current one.
	Periods, Place *big.Int
	// DrawPeriod fills a blank canvas of level 0 with 1 for each cell that the current period or lap reads.
	DrawPeriod func(plane.Canvas)
	// Outline is for a pattern that is not one straight trail.
	Outline func() Outline
}

// An Outline says where a pattern's ink lies, for a camera to hold on to. The public ant.Outline explains the fields.
type Outline struct {
	Edges       []Edge
	Width, Core int64
}

// An Edge is a line along which there is ink.
type Edge struct{ X, Y, DriftX, DriftY, DX, DY int64 }

// A Place is where one ant of a colony is.
type Place struct {
	X, Y           *big.Int
	Heading, State uint8
	Number         int
}

// Snapshot describes a world, which must not change while the snapshot is in use.
func (w *World) Snapshot() *Snapshot {
	return &Snapshot{
		Count: big.NewInt(w.Count), X: big.NewInt(w.X), Y: big.NewInt(w.Y),
		Heading: w.Heading, State: w.State, Cells: PlaneCells{&w.Plane, w.Visited},
	}
}

// Cells gives the grid of a Snapshot. It is right until the next call of the walker or of its pattern.
type Cells interface {
	// Counts returns the number of cells of each colour, with 0 for the blank one.
	Counts() []*big.Int
	// Bounds returns a box round all that has been visited. It may leave out the painted cells.
	Bounds() geom.BigBox
	// Draw fills a blank canvas.
	Draw(plane.Canvas)
}

// PlaneCells is the Cells of a step that has been simulated.
type PlaneCells struct {
	Plane   *plane.Plane
	Visited geom.Box
}

// Counts implements Cells.
func (c PlaneCells) Counts() []*big.Int {
	var counts []*big.Int
	for _, n := range c.Plane.Counts() {
		counts = append(counts, big.NewInt(n))
	}
	return counts
}

// Bounds implements Cells.
func (c PlaneCells) Bounds() geom.BigBox { return c.Visited.Big() }

// Draw implements Cells.
func (c PlaneCells) Draw(canvas plane.Canvas) { canvas.CopyPlane(c.Plane) }
