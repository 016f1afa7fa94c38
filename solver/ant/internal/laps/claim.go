package laps

import (
	"cmp"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/laps/core"
	"github.com/farstep-explorer/farstep/solver/ant/internal/laps/draw"
)

// A Claim is a formula in its place: with the cell on which lap 0 starts, and the
// core, which is the grid at that step.
type Claim struct {
	Formula
	segments  []segment // each leg's corner and stride, in order
	wordBytes int64
	core      *core.Grid
	visited   geom.Box     // before lap 0
	colours   int          // of the rule
	drawer    *draw.Drawer // once a picture has needed it
	outline   *outline     // likewise
	latest    *Moment      // as each frame of a zoom asks for the same
	gains     [256][]int64 // of each segment, by the colour given to CountOf
	visitable geom.Box     // round the cells of the core that a step may visit
}

// A segment is a corner or a stride in its place.
type segment struct {
	geom.Course
	word       word
	hull       []geom.Point // of the word's cells
	box        geom.Box     // round them
	halfPlanes []halfPlane
}

// NewClaim starts lap 0 on cell (x, y) of a blank grid.
func NewClaim(f Formula, x, y int64) *Claim {
	c := &Claim{Formula: f, core: core.New(nil), visited: geom.CellBox(x, y), visitable: geom.NoBox}
	at, drift := geom.Pt(x, y), f.shift()
	add := func(w word, first, more int64) {
		s := segment{geom.Course{At: at, Drift: drift, Shift: w.shift(), First: first, More: more}, w, geom.Hull(w.cells()), geom.BoxOf(w.cells()), nil}
		if len(w) > 0 {
			s.findHalfPlanes()
			c.segments = append(c.segments, s)
		}
		c.wordBytes += StepBytes * int64(len(w))
		at, drift = at.Plus(s.Shift, first), drift.Plus(s.Shift, more)
	}
	for _, l := range f.legs {
		add(l.corner, 1, 0)
		add(l.stride, l.copies, 1)
	}
	return c
}

// Paint colours a blank cell of the core, and returns the work that took, in looks at a cell.
func (c *Claim) Paint(x, y int64, colour uint8) (work int64) {
	z := geom.Pt(x, y)
	c.core.Paint(z, colour)
	if c.visitable.Holds(x, y) {
		return 1
	}
	for i := range c.segments {
		visits, looks := c.segments[i].mayVisit(z)
		work += looks
		if visits {
			c.visitable = c.visitable.With(x, y)
			break
		}
	}
	return work
}

// A halfPlane holds every visit of a segment: g·z >= least.
type halfPlane struct {
	g     geom.Point
	least int64
}

// findHalfPlanes finds some. Every visit lies in the angle between v and v + d, seen from a cell of lap 0's copies.
func (s *segment) findHalfPlanes() {
	v, d := s.Drift, s.Shift.Times(s.More)
	for _, g := range [...]geom.Point{v.Normal(), v.Plus(d, 1).Normal(), v, d, {X: 1}, {Y: 1}} {
		for _, g := range [...]geom.Point{g, g.Times(-1)} {
			if lo, _ := geom.Span(g, s.hull); g.Dot(v) >= 0 && g.Dot(v.Plus(d, 1)) >= 0 {
				s.halfPlanes = append(s.halfPlanes, halfPlane{g, g.Dot(s.At) + lo + min(0, (s.First-1)*g.Dot(d))})
			}
		}
	}
}

// mayVisit is true if any lap walks the segment over cell z, and seldom otherwise.
func (s *segment) mayVisit(z geom.Point) (visits bool, looks int64) {
	for _, h := range s.halfPlanes {
		if h.g.Dot(z) < h.least {
			return false, 1
		}
	}
	v, d := s.Drift, s.Shift.Times(s.More)
	z = z.Plus(s.At, -1)
	for _, step := range s.word {
		looks++
		if isCombination(z, v, d) {
			return true, looks
		}
		z = z.Plus(step.move(), -1)
	}
	return false, looks
}

// isCombination reports whether z = jv + rd for some integers j and r.
func isCombination(z, v, d geom.Point) bool {
	if det := v.Cross(d); det != 0 {
		return z.Cross(d)%det == 0 && v.Cross(z)%det == 0
	}
	line := cmp.Or(d, v)
	if line == geom.Zero {
		return z == geom.Zero
	}
	// Along one line, the combinations are the multiples of the greatest common divisor.
	return z.Cross(line) == 0 && z.Dot(line)%geom.GCD(v.Dot(line), d.Dot(line)) == 0
}

// Bytes is the memory that the claim holds.
func (c *Claim) Bytes() int64 { return c.core.Bytes() + c.wordBytes }
