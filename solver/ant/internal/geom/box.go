package geom

import "math"

// A Box is a rectangle of cells, edges included.
type Box struct{ Min, Max Point }

// NoBox holds no cell.
var NoBox = Box{Point{math.MaxInt64, math.MaxInt64}, Point{math.MinInt64, math.MinInt64}}

// Holds reports whether a cell is in the box.
func (b Box) Holds(p Point) bool {
	return b.Min.X <= p.X && p.X <= b.Max.X && b.Min.Y <= p.Y && p.Y <= b.Max.Y
}

// With is the least box round b and a cell.
func (b Box) With(p Point) Box {
	return Box{Point{min(b.Min.X, p.X), min(b.Min.Y, p.Y)}, Point{max(b.Max.X, p.X), max(b.Max.Y, p.Y)}}
}

// BoxOf is the least box round some cells.
func BoxOf(cells []Point) Box {
	b := NoBox
	for _, c := range cells {
		b = b.With(c)
	}
	return b
}

// Corners is the box's four corners, or none for NoBox.
func (b Box) Corners() []Point {
	if b == NoBox {
		return nil
	}
	return []Point{b.Min, {b.Min.X, b.Max.Y}, b.Max, {b.Max.X, b.Min.Y}}
}
