package camera

import (
	"math"
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

// A Ring is a circle of Seats places, one seat's width apart, with place 1 at the top.
// A point's X runs along the rim and its Y inwards from it, both in seats. The ring is never turned,
// and only its direction on screen needs trigonometry, which a float does well enough.
type Ring struct{ Seats *big.Int }

// A Rim is a ring as one camera sees it, in pixels. Arcs run clockwise from the camera's own seat.
type Rim struct {
	sin, cos float64
	Bend     float64 // 1 / radius; 0 when the rim looks straight
	depth    float64 // how far inside the rim the camera is
}

// Rim is the ring as c sees it.
func (r Ring) Rim(c Camera) Rim {
	a, e := split(bigint.Sub(c.X, unit))
	b, f := split(Scale(r.Seats))
	sin, cos := math.Sincos(2 * math.Pi * math.Ldexp(a/b, e-f))
	return Rim{sin, cos, 2 * math.Pi * math.Exp2(min(-Log2(r.Seats)-c.Zoom, 200)), Pixels(c.Y, c.Zoom)}
}

// Place is the screen position of the point arc along the rim and inward from it.
func (r Rim) Place(arc, inward float64) (x, y float64) {
	u, v := arc, inward-r.depth
	if turn := arc * r.Bend; math.Abs(turn) > 1e-12 {
		sin, cos := math.Sincos(turn)
		half := math.Sin(turn / 2)
		u = arc*sin/turn - inward*sin
		v = arc*2*half*half/turn + inward*cos - r.depth
	}
	return u*r.cos - v*r.sin, u*r.sin + v*r.cos
}

// Locate is the inverse of Place.
func (r Rim) Locate(x, y float64) (arc, inward float64) {
	u, w := x*r.cos+y*r.sin, y*r.cos-x*r.sin+r.depth
	if r.Bend < 1e-18 {
		return u, w
	}
	// Written so that nothing cancels as the rim straightens.
	inward = (2*w - r.Bend*(u*u+w*w)) / (1 + math.Hypot(u*r.Bend, 1-w*r.Bend))
	return math.Atan2(u*r.Bend, 1-w*r.Bend) / r.Bend, inward
}

// Visible is the arc each way that lies within radius of the centre, and whether that is the whole ring.
func (r Rim) Visible(radius float64) (arc float64, whole bool) {
	chord := math.Sqrt(max(radius*radius-r.depth*r.depth, 1) / max(1-r.depth*r.Bend, 1e-12))
	switch half := chord * r.Bend / 2; {
	case half >= 1:
		return math.Pi / r.Bend, true
	case half < 1e-9:
		return chord, false
	default:
		return 2 * math.Asin(half) / r.Bend, false
	}
}

// Along is the shorter way along the rim from position a to position b, in Units, clockwise positive.
func (r Ring) Along(a, b *big.Int) *big.Int {
	size := Scale(r.Seats)
	half := new(big.Int).Rsh(size, 1)
	d := bigint.Sub(b, a)
	return d.Sub(d.Mod(d.Add(d, half), size), half)
}

// wrap brings a position into the seats 1 to Seats.
func (r Ring) wrap(x *big.Int) *big.Int {
	half := big.NewInt(Unit / 2)
	w := bigint.Sub(x, half)
	return w.Add(w.Mod(w, Scale(r.Seats)), half)
}

// At implements Space.
func (r Ring) At(c Camera, x, y float64) Point {
	if x == 0 && y == 0 {
		return c.Point
	}
	arc, inward := r.Rim(c).Locate(x, y)
	return Point{r.wrap(bigint.Add(c.X, Span(arc, c.Zoom))), Span(inward, c.Zoom)}
}

// Project implements Space.
func (r Ring) Project(c Camera, p Point) (x, y float64) {
	return r.Rim(c).Place(Pixels(r.Along(c.X, p.X), c.Zoom), Pixels(p.Y, c.Zoom))
}

// Distance implements Space.
func (r Ring) Distance(a, b Point) float64 {
	zoom := -max(length(Log2(r.Along(a.X, b.X)), Log2(a.Y)), length(Log2(b.Y), Log2(unit)))
	return math.Log2(max(math.Hypot(r.Project(Camera{a, zoom}, b)), 1e-18)) - zoom
}

// ZoomTarget implements Space: it is a seat.
func (r Ring) ZoomTarget(c Camera, x, y float64, reach Reach) (Point, Accuracy) {
	p := r.At(c, x, y)
	if reach == Anywhere || c.Zoom < 4 && math.Abs(Pixels(p.Y, c.Zoom)) < 2*Pointer.Trail {
		return r.Nearest(p), Exact
	}
	return p, NoTarget
}

// Nearest is the middle of the nearest seat.
func (Ring) Nearest(p Point) Point { return Middle(Whole(p.X), new(big.Int)) }

// Confine implements Space: the rim never leaves the screen.
func (r Ring) Confine(c Camera, v Viewport) Camera {
	far, _, _ := r.Zooms(v)
	c.Zoom = max(c.Zoom, far)
	c.X = r.wrap(c.X)
	rim := r.Rim(c)
	sin, cos := math.Abs(rim.sin), math.Abs(rim.cos)
	limit := 0.48 * (v.W*sin + v.H*cos) // a straight rim leaves by a corner
	if rim.depth < 0 {                  // from outside it bends away, until only its nearest point is in sight
		limit = max(limit-(v.W*v.W+v.H*v.H)*rim.Bend/8, 0.46*min(v.W/sin, v.H/cos))
	} else if rim.depth*rim.Bend > 1.01 {
		c.Y = Span(1/rim.Bend, c.Zoom)
	}
	if depth := Pixels(c.Y, c.Zoom); math.Abs(depth) > limit+1 {
		c.Y = Span(math.Copysign(limit, depth), c.Zoom)
	}
	return c
}

// Zooms implements Space.
func (r Ring) Zooms(v Viewport) (far, close, near float64) {
	whole := r.wholeZoom(v)
	return roundZoom(whole - 0.5), max(6, whole), max(7.5, roundZoom(whole+1))
}

func (r Ring) wholeZoom(v Viewport) float64 {
	room := max(min(v.W, v.H-v.Top-v.Bottom)/2, 30)
	heads := min(58, room/4)
	if r.Seats.BitLen() > 8 { // too many to have any
		heads = min(58, room/8)
	}
	return roundZoom(math.Log2(2*math.Pi*(room-heads)) - Log2(r.Seats))
}

// Whole is the camera that fits the ring into v.
func (r Ring) Whole(v Viewport) Camera {
	top := Camera{Point{unit, new(big.Int)}, r.wholeZoom(v)}
	return Camera{r.At(top, 0, 1/r.Rim(top).Bend-(v.Top-v.Bottom)/2), top.Zoom}
}
