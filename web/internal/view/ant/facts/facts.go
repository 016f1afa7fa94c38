// Package facts has what the ant's view finds in the worker and shows in the page: the facts of one step with their
// words, and the tasks that the page can ask for.
package facts

import (
	"math/big"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/codec"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/view"
)

func init() { codec.Register[Facts]() }

// Facts are about one step. Strings are numbers, written out.
type Facts struct {
	Colours, States int
	Lattice         ant.Lattice
	Asked, Step     string // the state's step, and the one that the facts are of
	Short           bool
	Count, X, Y     string
	Heading         ant.Heading
	State           uint8

	Basis          ant.Basis     // of this step
	Settled        ant.Basis     // from step Onset on; a counter has no onset
	Onset          *big.Int      // nil while nothing is proven
	Stretches      []ant.Stretch // the first few
	Figures        []ant.Figure  // of the pattern
	AfterStretch   bool          // one has begun before this step
	Reached        int64
	Repeat         *ant.Repeat
	Regular        *ant.Regular
	Sum            *Sum
	Laps           *ant.Lapping
	Lap, LapLength string  // of the lap under way, counted from 1
	Budget         *Budget // once it has run out

	World World
	Ants  Population

	Painted       int   // cells in the start
	PaintedColour uint8 // that all of them have, or 0

	// Each of these is found only while its fold is open.
	Counts, Writes []string   // by colour
	Start          []ant.Cell // as many as are outlined
	Chart          *Chart
	Steps          []display.Row
}

// A Sum makes the count of a repeat: it is Base at step At, and whole Periods add the rest.
type Sum struct {
	At, Base, Periods string
}

// A Budget says why a search has ended.
type Budget struct {
	Full    bool // the memory is
	MiB     int64
	Crowded bool // the ants have split into too many
	More    bool // the search can go on
}

// A Chart is the count against the step.
type Chart struct {
	Line, Mark, Onset string   // SVG paths
	From              *big.Int // the first step
	Steps             int64
	Top, End, Key     string // labels
}

// RepeatFold is among the folds where the chart shows one repeat, and not the beginning.
const RepeatFold = "chart-repeat"

// Repeats reports whether the step lies in a proven repeat.
func (f *Facts) Repeats() bool { return f.Repeat != nil && f.Basis.Proven() }

func (f *Facts) ChartsRepeat(folds view.Folds) bool { return folds.Has(RepeatFold) && f.Repeats() }

// MostOutlined is the most cells that get an outline on the picture.
const MostOutlined = 5000
