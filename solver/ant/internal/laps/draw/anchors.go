package draw

import "github.com/farstep-explorer/farstep/solver/ant/internal/geom"

// A spacing says how a term's anchors repeat, ignoring its edges. In a row they lie width apart,
// and each row is the one before it moved by down.
type spacing struct {
	width int64
	down  geom.Point
}

// noRepeat is the distance between anchors in a direction in which they do not repeat.
const noRepeat = 1 << 40

// spacingOf gives the spacing of the anchors jv + rd, for all integers j and r. For a line, d is zero.
func spacingOf(v, d geom.Point) spacing {
	for d.Y != 0 { // Euclid's algorithm leaves a move along a row
		v, d = d, v.Plus(d, -v.Y/d.Y)
	}
	switch {
	case v.Y == 0:
		return spacing{geom.Abs(v.X), geom.Pt(0, noRepeat)}
	case d.X == 0:
		return spacing{noRepeat, v.Times(geom.Sign(v.Y))}
	}
	return spacing{geom.Abs(d.X), v.Times(geom.Sign(v.Y))}
}

// fromAnchor gives a cell's offset from one of a term's anchors, ignoring the term's edges. The frame must count in cells.
func (f *frame) fromAnchor(t *term, at geom.Point) geom.Point {
	// A cell's values on the first two sides are its coordinates on the axes, times their cross product.
	first, second := f.residue(t, 0, at), f.residue(t, 1, at)
	if t.isLine {
		second = f.value(t, 1, at)
	}
	p, det := t.axes[0].Times(first).Plus(t.axes[1], second), geom.Abs(t.axes[0].Cross(t.axes[1]))
	return geom.Pt(p.X/det, p.Y/det)
}

// value is g·p + k for a term's i-th side, in a frame of cells. Far from the edge only its sign is right.
func (f *frame) value(t *term, i int, at geom.Point) int64 {
	side := &t.sides[i]
	return f.read(t)[i].low + side.down + side.hi + side.g.Dot(at)
}

// residue is the value modulo the side's modulus. Unlike the value, it is exact at any distance from the edge.
func (f *frame) residue(t *term, i int, at geom.Point) int64 {
	side := &t.sides[i]
	return geom.Mod(f.read(t)[i].residue+side.down+side.hi+side.g.Dot(at), side.modulus)
}

// inside reports whether a point lies inside all the open sides of a term, in a frame of cells.
func (f *frame) inside(s visibleTerm, at geom.Point) bool {
	t := &f.terms[s.term]
	for i := range t.sides {
		if s.open>>i&1 != 0 && f.value(t, i, at) < 0 {
			return false
		}
	}
	return true
}
