// Package camera holds cameras that are exact at any scale, and the gestures and flights that move them.
//
// A position is a big integer. Only differences between positions become floats, and only once they are
// measured in pixels, so the picture is as steady at 10^10000 as at the origin.
package camera

import (
	"math"
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

// Unit is the number of position steps in one cell or seat. It is a power of ten so that links hold positions exactly.
const Unit = 10000

// A Point is a place, in Units. A whole number of cells or seats is the middle of one.
type Point struct{ X, Y *big.Int }

// Less is p counted from q.
func (p Point) Less(q Point) Point { return Point{bigint.Sub(p.X, q.X), bigint.Sub(p.Y, q.Y)} }

// A Camera shows its Point at the centre of the canvas. Zoom is log2 of CSS pixels per cell or seat.
type Camera struct {
	Point
	Zoom float64
}

// A Viewport is the canvas's size in CSS pixels, and how much of its top and bottom lies under controls.
type Viewport struct {
	W, H, Top, Bottom float64
	// Scale is the pixels of a saved image to one CSS pixel. It is 0 for the screen.
	Scale float64
}

// A Space says how points lie on the screen. Screen positions are CSS pixels from the canvas's centre.
type Space interface {
	// At is the point that c shows at (x, y).
	At(c Camera, x, y float64) Point
	// Project is where c shows p.
	Project(c Camera, p Point) (x, y float64)
	// Distance is log2 of the cells or seats between two points.
	Distance(a, b Point) float64
	// ZoomTarget is the point of the trail or the rim that a zoom at (x, y) is meant for.
	ZoomTarget(c Camera, x, y float64, reach Reach) (Point, Accuracy)
	// Confine is the nearest camera that the space allows.
	Confine(c Camera, v Viewport) Camera
	// Zooms are the farthest, the close-up and the nearest zoom.
	Zooms(v Viewport) (far, close, near float64)
}

// An Accuracy is the greatest zoom at which a target is still known well enough. A target that was found in the last
// frame is known only to a pixel, which serves for a few doublings beyond that frame.
type Accuracy float64

// The accuracies at either extreme.
const (
	NoTarget Accuracy = -math.MaxFloat64 // nothing is within reach
	Exact    Accuracy = math.MaxFloat64  // the target is right at any zoom
)

var unit = big.NewInt(Unit)

// Middle is the middle of cell (x, y).
func Middle(x, y *big.Int) Point { return Point{Scale(x), Scale(y)} }

// Scale is n cells or seats, in Units.
func Scale(n *big.Int) *big.Int { return new(big.Int).Mul(n, unit) }

// Whole is the cell or seat that holds position v.
func Whole(v *big.Int) *big.Int {
	w := new(big.Int).Add(v, big.NewInt(Unit/2))
	return w.Div(w, unit)
}

// Span is the length, in Units, of px pixels at a zoom.
func Span(px, zoom float64) *big.Int {
	whole := math.Floor(-zoom)
	frac, exp := math.Frexp(px * Unit * math.Exp2(-zoom-whole))
	exp += int(whole)
	if exp <= 53 {
		return big.NewInt(int64(math.Round(math.Ldexp(frac, exp))))
	}
	v := big.NewInt(int64(math.Ldexp(frac, 53)))
	return v.Lsh(v, uint(exp-53))
}

// Pixels is the length on screen of v Units. Lengths far beyond any screen are cut down to stay finite.
func Pixels(v *big.Int, zoom float64) float64 {
	m, e := split(v)
	return m / Unit * math.Exp2(min(float64(e)+zoom, 200))
}

// Log2 is log2 |v|, and minus infinity for 0.
func Log2(v *big.Int) float64 {
	m, e := split(v)
	return math.Log2(math.Abs(m)) + float64(e)
}

// split gives v as m × 2^e, to a float's precision.
func split(v *big.Int) (m float64, e int) {
	if e = v.BitLen() - 62; e <= 0 {
		return float64(v.Int64()), 0
	}
	return float64(new(big.Int).Rsh(v, uint(e)).Int64()), e
}

// length is log2 of the cells in a step of 2^a Units across and 2^b down, and very small for no step.
func length(a, b float64) float64 {
	a, b = max(a, -60), max(b, -60)
	return max(a, b) + math.Log2(1+math.Exp2(-2*math.Abs(a-b)))/2 - math.Log2(Unit)
}

// Same reports whether two cameras show the same picture. A camera that is not set equals none.
func (c Camera) Same(d Camera) bool {
	return c.X != nil && d.X != nil && c.Zoom == d.Zoom && c.X.Cmp(d.X) == 0 && c.Y.Cmp(d.Y) == 0
}

// Tidy rounds away the digits of the position that are worth less than a fiftieth of a pixel.
// Pictures and links both use the tidy camera, so a link is short and still gives the same pixels.
func (c Camera) Tidy() Camera {
	digits := int64(math.Floor((math.Log2(Unit/50.0) - c.Zoom) / math.Log2(10)))
	if c.X == nil || digits < 1 {
		return c
	}
	step := bigint.Pow(10, int(digits))
	round := func(v *big.Int) *big.Int {
		r := bigint.Add(v, new(big.Int).Rsh(step, 1))
		return r.Mul(r.Div(r, step), step)
	}
	return Camera{Point{round(c.X), round(c.Y)}, c.Zoom}
}

// roundZoom keeps three decimals, so that a link's zoom is short.
func roundZoom(zoom float64) float64 { return math.Round(zoom*1000) / 1000 }

// Place is the camera that shows p at (x, y).
func Place(s Space, p Point, x, y, zoom float64) Camera {
	zoom = roundZoom(zoom)
	return Camera{s.At(Camera{p, zoom}, -x, -y), zoom}
}

// Near reports whether c can glide to goal, rather than jump, and keep the goal in sight.
func Near(s Space, c, goal Camera, v Viewport) bool {
	return c.X != nil && math.Abs(c.Zoom-goal.Zoom) <= 1.2 && s.Distance(c.Point, goal.Point)+c.Zoom < math.Log2(0.35*min(v.W, v.H))
}

// Bearing is the direction on screen from c's centre to p, as a unit vector, however far p is.
func Bearing(s Space, c Camera, p Point) (x, y float64) {
	x, y = s.Project(Camera{c.Point, min(c.Zoom, 10-s.Distance(c.Point, p))}, p)
	d := max(math.Hypot(x, y), 1e-9)
	return x / d, y / d
}
