// Package gesture turns raw pointer and wheel events into pans, zooms, taps and strokes.
// Positions are CSS pixels from the canvas's centre.
package gesture

import (
	"math"
	"slices"
	"time"
)

// A Target is what gestures act on.
type Target interface {
	Interrupt()
	Pan(dx, dy float64)
	Scroll(notches, x, y float64, now time.Time)
	Pinch(doublings, x, y float64, now time.Time)
	Tap(x, y float64)
	Dive(x, y float64)
	Painting() bool
	Paint(x, y float64, begins bool)
}

// A Pointer is a mouse, a pen or one finger, at one moment.
type Pointer struct {
	ID    int
	X, Y  float64
	Touch bool
	At    time.Time
}

// A Reader follows the pointers that are down.
type Reader struct {
	Target Target

	down    []Pointer // one or two
	dragged bool      // the press is no tap
	stroke  bool      // it paints
	tapped  Pointer   // the last tap
}

const (
	doubleTime  = 400 * time.Millisecond
	doubleReach = 24
)

// Down takes a press. A third finger is ignored.
func (r *Reader) Down(p Pointer) {
	if len(r.down) == 2 {
		return
	}
	r.Target.Interrupt()
	r.down = append(r.down, p)
	r.dragged, r.stroke = len(r.down) == 2, len(r.down) == 1 && r.Target.Painting()
}

// Move takes a movement, and reports whether that pointer is down.
func (r *Reader) Move(p Pointer) (down bool) {
	i := r.index(p)
	if i < 0 {
		return false
	}
	was, slop := r.down[i], 3.0
	if p.Touch {
		slop = 8
	}
	if !r.dragged && distance(p, was) < slop {
		return true
	}
	switch {
	case len(r.down) == 2:
		other := r.down[1-i]
		r.Target.Pan((p.X-was.X)/2, (p.Y-was.Y)/2)
		r.Target.Pinch(math.Log2(max(distance(p, other), 1)/max(distance(was, other), 1)), (p.X+other.X)/2, (p.Y+other.Y)/2, p.At)
	case r.stroke:
		// A stroke begins only now, so that the first finger of a pinch paints nothing.
		if !r.dragged {
			r.Target.Paint(was.X, was.Y, true)
		}
		r.Target.Paint(p.X, p.Y, false)
	default:
		r.Target.Pan(p.X-was.X, p.Y-was.Y)
	}
	r.down[i], r.dragged = p, true
	return true
}

// Up takes a release.
func (r *Reader) Up(p Pointer) {
	if !r.Cancel(p) || r.dragged {
		return
	}
	switch {
	case r.stroke:
		r.Target.Paint(p.X, p.Y, true)
	case p.At.Sub(r.tapped.At) < doubleTime && distance(p, r.tapped) < doubleReach:
		r.tapped = Pointer{}
		r.Target.Dive(p.X, p.Y)
	default:
		r.tapped = p
		r.Target.Tap(p.X, p.Y)
	}
}

// Cancel forgets a pointer, and reports whether it was down.
func (r *Reader) Cancel(p Pointer) bool {
	i := r.index(p)
	if i >= 0 {
		r.down = slices.Delete(r.down, i, i+1)
	}
	return i >= 0
}

// Wheel takes a wheel event's deltas and deltaMode. Browsers report a trackpad's pinch as a wheel with Ctrl held.
func (r *Reader) Wheel(p Pointer, dx, dy float64, mode int, ctrl bool) {
	const notch = 100 // pixels: three lines, or a page
	unit := []float64{1, notch / 3.0, notch}[mode]
	switch dx, dy = dx*unit, dy*unit; {
	case ctrl:
		r.Target.Pinch(min(max(-dy/60, -0.5), 0.5), p.X, p.Y, p.At)
	case math.Abs(dx) > 2*math.Abs(dy):
		r.Target.Pan(-dx, 0)
	case dy != 0:
		r.Target.Scroll(-dy/notch, p.X, p.Y, p.At)
	}
}

func (r *Reader) index(p Pointer) int {
	return slices.IndexFunc(r.down, func(q Pointer) bool { return q.ID == p.ID })
}

func distance(p, q Pointer) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }
