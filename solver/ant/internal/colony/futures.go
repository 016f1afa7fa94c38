package colony

import (
	"iter"
	"math"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/pattern"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// A future is all the cells that some ants will ever stand on: those of one period, moved by 0, 1, 2, ... shifts.
// It keeps only their outline: the box round the first period, and the strip along the shift in which all periods lie.
type future struct {
	shift     geom.Point
	box       geom.Box
	across    geom.Point // at right angles to the shift, or zero if there is none
	low, high int64      // the strip: the least and the greatest across·c of its cells c
}

// newFuture has no cell yet.
func newFuture(dx, dy int64) future {
	f := future{shift: geom.Pt(dx, dy), box: geom.NoBox, low: math.MaxInt64, high: math.MinInt64}
	if f.moves() {
		// In lowest terms and with one sign, so that parallel shifts have the same across.
		f.across, _ = f.shift.Normal().Split()
		if geom.ReadingOrder(f.across, geom.Zero) < 0 {
			f.across = f.across.Times(-1)
		}
	}
	return f
}

func (f *future) moves() bool { return f.shift != geom.Zero }

// add takes one of the period's cells.
func (f *future) add(x, y int64) {
	at := f.across.Dot(geom.Pt(x, y))
	f.box, f.low, f.high = f.box.With(x, y), min(f.low, at), max(f.high, at)
}

// along returns bounds on axis·c for every cell c of the future.
func (f *future) along(axis geom.Point) (low, high int64) {
	if axis == f.across {
		return f.low, f.high
	}
	low, high = geom.Span(axis, f.box.Corners())
	switch drift := axis.Dot(f.shift); {
	case drift > 0:
		high = math.MaxInt64
	case drift < 0:
		low = math.MinInt64
	}
	return low, high
}

// apart reports whether a straight line parts two futures, which then share no cell. Any axis would give a
// sound test, and a zero one parts nothing. Once the ants have walked far enough, these four part all
// that move in different directions, or in strips that do not overlap.
func (f *future) apart(g *future) bool {
	for _, axis := range [...]geom.Point{{X: 1}, {Y: 1}, f.across, g.across} {
		fLow, fHigh := f.along(axis)
		if gLow, gHigh := g.along(axis); fHigh < gLow || gHigh < fLow {
			return true
		}
	}
	return false
}

// closePairs gives each two futures of which at least one moves, and that are not apart.
func closePairs(p *pattern.Proof, futures []future) iter.Seq2[int, int] {
	return func(yield func(i, j int) bool) {
		for i := range futures {
			for j := range i {
				p.Spend(walk.CellCost)
				if f, g := &futures[i], &futures[j]; (f.moves() || g.moves()) && !f.apart(g) && !yield(i, j) {
					return
				}
			}
		}
	}
}

// owners compares futures that stay in place, cell by cell. It uses a block's word for each cell: the index of a future plus 1.
type owners struct{ plane.Plane }

func newOwners(w *world) *owners { return &owners{plane.New(w.Packing, w.Memory)} }

// claim gives a cell to future i, unless it is taken. It returns the owner.
func (o *owners) claim(x, y int64, i int) int {
	word := o.Block(x, y)
	if *word == 0 {
		*word = uint16(i + 1)
	}
	return int(*word) - 1
}
