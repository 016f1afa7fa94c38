package camera

import (
	"cmp"
	"math"
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

// A Plane is the ant's grid, with what a camera needs to know of the trail.
type Plane struct {
	Lattice  Lattice
	Ant      Point // that cameras follow
	Min, Max Point // corners of the box around the trail
	// Top and Bottom are the trail's least and greatest Depth. They are nil where the box tells them.
	Top, Bottom *big.Int
	Spines      []Spine // one for each ant, beginning with that one
	Outline     Outline
	// Core is the radius, in cells, of the irregular part around the start.
	Core float64
	// Cells is the latest picture. It is all that is known of the irregular parts.
	Cells Cells
}

// Cells is a window of the grid with one entry for each block of 2^Level × 2^Level cells.
type Cells struct {
	Corner  Point // the top left corner of the first block
	Level   int
	W, H    int
	Colours []uint8
	Inks    []uint8 // above level 0, the red, green and blue of each entry
}

// Origin is the middle of the starting cell.
func Origin() Point { return Point{new(big.Int), new(big.Int)} }

// Corner is the top left corner of the cell that holds p.
func Corner(p Point) Point {
	return Middle(Whole(p.X), Whole(p.Y)).Less(Point{big.NewInt(Unit / 2), big.NewInt(Unit / 2)})
}

// At implements Space.
func (p Plane) At(c Camera, x, y float64) Point {
	x, y = p.Lattice.FromScreen(x, y)
	return Point{bigint.Add(c.X, Span(x, c.Zoom)), bigint.Add(c.Y, Span(y, c.Zoom))}
}

// Project implements Space.
func (p Plane) Project(c Camera, q Point) (x, y float64) {
	step := q.Less(c.Point)
	return Pixels(step.X, c.Zoom) * p.Lattice.Across(), Pixels(p.Lattice.Depth(step), c.Zoom)
}

// Distance implements Space.
func (p Plane) Distance(a, b Point) float64 {
	step := a.Less(b)
	return length(Log2(step.X)+math.Log2(p.Lattice.Across()), Log2(p.Lattice.Depth(step)))
}

// Confine implements Space: the plane has no edge.
func (Plane) Confine(c Camera, _ Viewport) Camera { return c }

// Zooms implements Space.
func (p Plane) Zooms(v Viewport) (far, close, near float64) {
	return min(p.Whole(v).Zoom, 0) - 3, 4, 7
}

// Whole is the camera that fits the trail into v.
func (p Plane) Whole(v Viewport) Camera {
	fit := func(lo, hi *big.Int, room float64) float64 {
		return math.Log2(max(room, 16)*Unit) - Log2(bigint.Add(bigint.Sub(hi, lo), big.NewInt(2*Unit)))
	}
	margin := 0.08 * min(v.W, v.H)
	top, bottom := p.depths()
	zoom := min(fit(p.Min.X, p.Max.X, (v.W-margin)/p.Lattice.Across()), fit(top, bottom, v.H-v.Top-v.Bottom-margin), 5)
	// Cells of whole pixels are all the same size. A saved image smooths its cells, and would rather be filled.
	if cell := math.Exp2(zoom); v.Scale == 0 && cell >= 2 {
		zoom = math.Log2(math.Floor(cell))
	} else if cell*v.Scale >= 8 {
		zoom = math.Log2(math.Floor(cell*v.Scale) / v.Scale)
	}
	mid := func(lo, hi *big.Int) *big.Int { return new(big.Int).Rsh(bigint.Add(lo, hi), 1) }
	x := mid(p.Min.X, p.Max.X)
	y := bigint.Sub(mid(top, bottom), p.Lattice.Depth(Point{x, new(big.Int)}))
	return Place(p, Point{x, y}, 0, math.Round((v.Top-v.Bottom)/2), zoom)
}

func (p Plane) depths() (top, bottom *big.Int) {
	return cmp.Or(p.Top, p.Lattice.Depth(p.Min)), cmp.Or(p.Bottom, p.Lattice.Depth(p.Max))
}

// Box is where c shows the box round the trail, with a cell to spare.
func (p Plane) Box(c Camera) (left, top, right, bottom float64) {
	highest, lowest := p.depths()
	x := func(v *big.Int) float64 { return Pixels(bigint.Sub(v, c.X), c.Zoom) * p.Lattice.Across() }
	y := func(depth *big.Int) float64 { return Pixels(bigint.Sub(depth, p.Lattice.Depth(c.Point)), c.Zoom) }
	cell := math.Exp2(c.Zoom)
	return x(p.Min.X) - cell, y(highest) - cell, x(p.Max.X) + cell, y(lowest) + cell
}

// Landmarks are the places where the trail has an end or a corner, however far it is seen from.
func (p Plane) Landmarks() []Point {
	ends := p.Outline.ends()
	for _, s := range p.Spines {
		ends = append(ends, s.Ant)
	}
	return append(ends, Origin())
}

// Nearest is the nearest point where there is sure to be something to see, by a projection in integers.
// It is the start, on a spine, or on the outline of laps.
func (p Plane) Nearest(q Point) Point {
	best, least := Origin(), p.Distance(q, Origin())
	for _, s := range append(p.Outline.spines(), p.Spines...) {
		on := s.Nearest(p.Lattice, q)
		if d := p.Distance(q, on); d <= least {
			best, least = on, d
		}
	}
	return best
}

// Locate gives p in columns and rows of blocks from the window's corner.
func (w Cells) Locate(p Point) (i, j float64) {
	return Plane{}.Project(Camera{w.Corner, -float64(w.Level)}, p)
}

// Holds reports whether p is in the window.
func (w Cells) Holds(p Point) bool {
	if w.W == 0 {
		return false
	}
	i, j := w.Locate(p)
	return i >= 0 && j >= 0 && i < float64(w.W) && j < float64(w.H)
}

// Colour is the entry that holds p. Outside the window it is 0.
func (w Cells) Colour(p Point) uint8 {
	if !w.Holds(p) {
		return 0
	}
	i, j := w.Locate(p)
	return w.Colours[int(j)*w.W+int(i)]
}
