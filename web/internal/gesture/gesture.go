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
	// Slide is the pan that goes with a pinch.
	Slide(dx, dy float64)
	Scroll(notches, x, y float64, now time.Time)
	Pinch(doublings, x, y float64)
	Tap(x, y float64)
	Dive(x, y float64)
	// Brush is nil unless a drag paints.
	Brush() Brush
}

// A Brush paints strokes.
type Brush interface {
	// Paint begins a stroke at a spot, or carries it on to there.
	Paint(x, y float64, begins bool)
	// Lift ends the stroke.
	Lift()
}

// A Pointer is a mouse, a pen or one finger, at one moment.
type Pointer struct {
	ID    int
	X, Y  float64
	Touch bool
	// OnOverlay says that it was pressed on something that lies over the picture. It can then only pan or pinch.
	OnOverlay bool
	At        time.Time
}

// A Reader follows the pointers that are down.
type Reader struct {
	Target Target

	down    []Pointer // one or two
	dragged bool      // the press is no tap
	resting bool      // the one pointer that is down has yet to move far enough to drag
	brush   Brush     // what it paints with, if it does
	tapped  Pointer   // the last tap
}

const (
	doubleTime  = 400 * time.Millisecond
	doubleReach = 24
)

// Pressed reports whether a pointer is down.
func (r *Reader) Pressed() bool { return len(r.down) > 0 }

// Dragged reports whether the present press is a drag or a pinch.
func (r *Reader) Dragged() bool { return r.dragged }

// Down takes a press. A third finger is ignored.
func (r *Reader) Down(p Pointer) {
	if len(r.down) == 2 {
		return
	}
	if !p.OnOverlay {
		r.Target.Interrupt()
	}
	r.down = append(r.down, p)
	r.lift()
	r.dragged = len(r.down) == 2
	r.resting = !r.dragged
	if !r.dragged && !p.OnOverlay {
		r.brush = r.Target.Brush()
	}
}

func (r *Reader) lift() {
	if r.brush != nil {
		r.brush.Lift()
	}
	r.brush = nil
}

// Move takes a movement, and reports whether that pointer is down.
func (r *Reader) Move(p Pointer) (down bool) {
	i := r.index(p)
	if i < 0 {
		return false
	}
	was, slop := r.down[i], 3.0
	if p.Touch || was.OnOverlay {
		slop = 12
	}
	if r.dragged { // a finger that is left over from a pinch slips as it lifts
		slop *= 2
	}
	if r.resting && distance(p, was) < slop {
		return true
	}
	switch {
	case len(r.down) == 2:
		other := r.down[1-i]
		r.Target.Slide((p.X-was.X)/2, (p.Y-was.Y)/2)
		r.Target.Pinch(math.Log2(max(distance(p, other), 1)/max(distance(was, other), 1)), (p.X+other.X)/2, (p.Y+other.Y)/2)
	case r.brush != nil:
		// A stroke begins only now, so that the first finger of a pinch paints nothing.
		if !r.dragged {
			r.brush.Paint(was.X, was.Y, true)
		}
		r.brush.Paint(p.X, p.Y, false)
	default:
		r.Target.Pan(p.X-was.X, p.Y-was.Y)
	}
	r.down[i], r.dragged, r.resting = p, true, false
	return true
}

// Up takes a release.
func (r *Reader) Up(p Pointer) {
	defer r.Cancel(p)
	switch {
	case r.index(p) < 0 || r.dragged || r.down[0].OnOverlay:
	case r.brush != nil:
		r.brush.Paint(p.X, p.Y, true)
	case p.At.Sub(r.tapped.At) < doubleTime && distance(p, r.tapped) < doubleReach:
		r.tapped = Pointer{}
		r.Target.Dive(p.X, p.Y)
	default:
		r.tapped = p
		r.Target.Tap(p.X, p.Y)
	}
}

// Cancel forgets a pointer.
func (r *Reader) Cancel(p Pointer) {
	if i := r.index(p); i >= 0 {
		r.down, r.resting = slices.Delete(r.down, i, i+1), true
		r.lift()
	}
}

// Wheel takes a wheel event's deltas and deltaMode. Browsers report a trackpad's pinch as a wheel with Ctrl held.
func (r *Reader) Wheel(p Pointer, dx, dy float64, mode int, ctrl bool) {
	const notch = 100 // pixels: three lines, or a page
	// On macOS a mouse's notch is a multiple of this, and the least when the wheel turns slowly. A trackpad's deltas are not.
	const macNotch = 4.000244140625
	unit := []float64{1, notch / 3.0, notch}[mode]
	switch dx, dy = dx*unit, dy*unit; {
	case ctrl:
		r.Target.Pinch(min(max(-dy/60, -0.5), 0.5), p.X, p.Y)
	case math.Abs(dx) > 2*math.Abs(dy):
		r.Target.Pan(-dx, 0)
	case dy != 0 && math.Mod(dy, macNotch) == 0:
		r.Target.Scroll(-math.Copysign(max(math.Abs(dy)/notch, 1), dy), p.X, p.Y, p.At)
	case dy != 0:
		r.Target.Scroll(-dy/notch, p.X, p.Y, p.At)
	}
}

func (r *Reader) index(p Pointer) int {
	return slices.IndexFunc(r.down, func(q Pointer) bool { return q.ID == p.ID })
}

func distance(p, q Pointer) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }
