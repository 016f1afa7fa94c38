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
	dx, dy int64 // the shift
	box    geom.Box
	across axis // at right angles to the shift, or zero if there is none
	strip  span // of the cells along that axis
}

// An axis measures the cell (x, y) as x·X + y·Y.
type axis struct{ x, y int64 }

func (n axis) of(x, y int64) int64 { return n.x*x + n.y*y }

// A span is the numbers from low to high.
type span struct{ low, high int64 }

func (s span) with(n int64) span { return span{min(s.low, n), max(s.high, n)} }

// newFuture begins with one of the period's cells.
func newFuture(x, y, dx, dy int64) future {
	f := future{dx: dx, dy: dy, box: geom.CellBox(x, y)}
	if f.moves() {
		// In lowest terms and with one sign, so that parallel shifts have the same axis.
		common := geom.GCD(dx, dy)
		if dy < 0 || dy == 0 && dx < 0 {
			common = -common
		}
		f.across = axis{dy / common, -dx / common}
	}
	f.strip = span{f.across.of(x, y), f.across.of(x, y)}
	return f
}

func (f *future) moves() bool { return f.dx != 0 || f.dy != 0 }

// add takes another of the period's cells.
func (f *future) add(x, y int64) {
	f.box, f.strip = f.box.With(x, y), f.strip.with(f.across.of(x, y))
}

// along returns a span that holds the measure of every cell of the future.
func (f *future) along(n axis) span {
	if n == f.across {
		return f.strip
	}
	b := f.box
	corner := n.of(b.MinX, b.MinY)
	s := span{corner, corner}.with(n.of(b.MaxX, b.MinY)).with(n.of(b.MinX, b.MaxY)).with(n.of(b.MaxX, b.MaxY))
	switch drift := n.of(f.dx, f.dy); {
	case drift > 0:
		s.high = math.MaxInt64
	case drift < 0:
		s.low = math.MinInt64
	}
	return s
}

// apart reports whether a straight line parts two futures, which then share no cell. Any axis would give a
// sound test. These four are enough, in the end, for all that move in different directions or in different strips.
func (f *future) apart(g *future) bool {
	for _, n := range [...]axis{{1, 0}, {0, 1}, f.across, g.across} {
		if s, t := f.along(n), g.along(n); s.high < t.low || t.high < s.low {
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

// owners compares futures that stay in place, cell by cell. Each block of its plane is one cell, and holds the index of a future plus 1.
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
