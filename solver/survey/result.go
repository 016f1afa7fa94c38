package survey

import (
	"cmp"
	"context"
	"math/big"
	"slices"

	"github.com/farstep-explorer/farstep/solver/ant"
)

// A Result is what is proven of one rule, played from a blank grid or from one start.
type Result struct {
	Rule ant.Rule
	// Start is the start's number, among some [Starts].
	Start int64
	// Basis is Simulated while the rule is unsettled. A Counter is not proven, and has no figures.
	Basis ant.Basis
	// Onset is the step from which the pattern holds, or that of the halt. It and Steps may be [ant.TooLarge]: see [Result.Step].
	Onset int64
	// Period, DX and DY are those of a highway or a trap.
	Period, DX, DY int64
	// First is the steps of the first lap, and Growth what each further one adds.
	First, Growth int64
	// For a rule that is unsettled or has halted, Steps is how far it has been played,
	// Count is its coloured cells then, and Width and Height are those of the least
	// box round them, along x and y.
	Steps, Count, Width, Height int64

	large string // the digits of a step that is too large
}

// Step returns the whole Onset, or for an unsettled rule the whole Steps.
func (r Result) Step() *big.Int { return r.step().Int() }

func (r Result) step() ant.Figure { return ant.Figure{Value: cmp.Or(r.Onset, r.Steps), Large: r.large} }

// Figures returns the figures of the verdict, with their names, in the order in which they are printed.
// They are those of the pattern's [ant.Description], or else "steps", "count", "width" and "height".
func (r Result) Figures() []ant.Figure {
	return r.Basis.Figures(r.step(), map[string]int64{
		"period": r.Period, "dx": r.DX, "dy": r.DY, "first": r.First, "growth": r.Growth,
		"count": r.Count, "width": r.Width, "height": r.Height,
	})
}

// Verdict is "highway", "trap", "laps", "halt", "counter" or "unsettled".
func (r Result) Verdict() string { return r.Basis.Verdict() }

// resultOf gives what a run of a rule has proven.
func resultOf(rule ant.Rule, run *ant.Run) Result {
	proven := run.Describe()
	r := Result{Rule: rule, Basis: proven.Basis, Onset: proven.Onset}
	if p := run.Repeat(); p != nil {
		r.Period, r.DX, r.DY = p.Period, p.DX, p.DY
	}
	if l := run.Laps(); l != nil {
		r.First, r.Growth = l.First, l.Growth
	}
	step := cmp.Or(run.Onset(), run.Furthest())
	if r.Basis != ant.Counter {
		r.large = ant.StepFigure("", step).Large
	}
	if r.Basis == ant.Simulated || r.Basis == ant.Halt {
		r.Steps = ant.StepFigure("", step).Value
		grid, _ := run.At(step) // a step that has been reached is known
		r.Count = grid.Count.Int64()
		if r.Count > 0 {
			r.Width, r.Height = size(grid)
		}
	}
	return r
}

// size is that of the least box round the coloured cells, of which there is one at
// least. Each side closes in from the grid's bounds, first in large steps.
func size(grid *ant.Grid) (width, height int64) {
	minX, minY, maxX, maxY := grid.Bounds()
	low, high := [2]int64{minX.Int64(), minY.Int64()}, [2]int64{maxX.Int64(), maxY.Int64()}
	blank := func(axis int, at int64, level uint) bool {
		var corner, sides [2]int64
		corner[axis], corner[1-axis] = at, low[1-axis]>>level
		sides[axis], sides[1-axis] = 1, high[1-axis]>>level-low[1-axis]>>level+1
		strip := make([]uint8, sides[1-axis])
		grid.Window(strip, int(sides[0]), int(sides[1]), big.NewInt(corner[0]), big.NewInt(corner[1]), level)
		return slices.Max(strip) == 0
	}
	for _, level := range []uint{18, 12, 6, 0} {
		for axis := range 2 {
			for blank(axis, low[axis]>>level, level) {
				low[axis] = (low[axis]>>level + 1) << level
			}
			for blank(axis, high[axis]>>level, level) {
				high[axis] = high[axis]>>level<<level - 1
			}
		}
	}
	return high[0] - low[0] + 1, high[1] - low[1] + 1
}

// Classify plays a rule until it is proven to settle or found to count, or the budget is spent.
// The run that it gives has the rule's grids, and a thin history: see [ant.Run.ThinHistory].
func Classify(rule ant.Rule, budget ant.Budget) (Result, *ant.Run, error) {
	return ClassifyStart(rule, ant.Start{}, budget)
}

// ClassifyStart is [Classify] from any start.
func ClassifyStart(rule ant.Rule, start ant.Start, budget ant.Budget) (Result, *ant.Run, error) {
	return classify(context.Background(), rule, start, budget)
}

// slice is the work between two looks at whether the result is still wanted, in steps.
const slice = 1 << 22

func classify(ctx context.Context, rule ant.Rule, start ant.Start, budget ant.Budget) (Result, *ant.Run, error) {
	budget = budget.WithDefaults()
	// A run's table of hops is sized to its first memory, and is worth filling only if each byte serves many steps.
	first := max(budget.Steps/4, 1<<16)
	if len(start.Cells) > 0 {
		first = max(first, 1<<20+64*int64(len(start.Cells))) // room for the start's tiles
	}
	run, err := ant.NewRun(rule, start, ant.Budget{Steps: budget.Steps, Bytes: min(first, budget.Bytes)})
	if err != nil {
		return Result{Rule: rule}, nil, err
	}
	run.SetBudget(budget)
	run.ThinHistory()
	for !run.Search(slice) && ctx.Err() == nil {
	}
	return resultOf(rule, run), run, nil
}
