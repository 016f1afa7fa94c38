package camera

import (
	"math"
	"time"
)

// A Rig moves a camera by gestures, flights and glides. Screen positions are CSS pixels from the canvas's centre.
type Rig struct {
	Space         Space
	Viewport      Viewport
	ReducedMotion bool // reduced motion: jump instead of moving
	Free          bool // a zoom on emptiness stays there, and does not draw towards the trail

	camera, rounded Camera

	panStart   Camera // where a run of pans began: measuring from it keeps rounding from adding up
	panX, panY float64

	flight *flight
	flown  time.Duration

	goal *Camera // of a glide
	lag  time.Duration

	zooming  bool
	zoomGoal float64
	x, y     float64 // the pointer of the zoom
	reach    Reach
	diving   bool          // the pointer goes to the centre, where nothing covers it
	waited   time.Duration // for a frame that gives a more accurate target

	streak    float64 // notches scrolled one way without a break, signed
	lastNotch time.Time
}

const (
	notch        = 0.5 // doublings in a lone notch
	longStreak   = 16  // notches
	streakBreak  = 900 * time.Millisecond
	frameTimeout = 2 * time.Second // after which a zoom stops waiting for a frame
)

// Camera is the camera to draw with and to write down. Its X is nil until the first Jump.
func (r *Rig) Camera() Camera { return r.rounded }

// Moving reports whether Advance has anything to do.
func (r *Rig) Moving() bool { return r.flight != nil || r.goal != nil || r.zooming }

// Flying reports whether a flight is under way.
func (r *Rig) Flying() bool { return r.flight != nil }

// Zooming reports whether a zoom is under way.
func (r *Rig) Zooming() bool { return r.zooming }

// Destination is the camera at the end of a flight, or else the present one. It also gives the spot of the screen at
// which the last zoom or flight was aimed.
func (r *Rig) Destination() (c Camera, x, y float64) {
	if r.flight != nil {
		return r.flight.to.Tidy(), 0, 0
	}
	return r.rounded, r.x, r.y
}

// MoveKeepingZoom puts the camera at c, and lets a zoom go on from there.
func (r *Rig) MoveKeepingZoom(c Camera) {
	if !c.Same(r.rounded) {
		r.set(c)
	}
}

// Halt interrupts any movement.
func (r *Rig) Halt() { r.flight, r.goal, r.zooming = nil, nil, false }

// FinishMoving ends any movement where it was going to end. A zoom goes as far as its target is accurate.
func (r *Rig) FinishMoving() {
	switch {
	case r.flight != nil:
		r.Jump(r.flight.to)
	case r.goal != nil:
		r.Jump(*r.goal)
	case r.zooming:
		r.zoomStep(r.zoomGoal)
		r.Halt()
	}
}

// Jump puts the camera at c.
func (r *Rig) Jump(c Camera) {
	r.Halt()
	r.set(c)
}

func (r *Rig) set(c Camera) {
	r.camera, r.rounded = c, c.Tidy()
	r.panStart, r.panX, r.panY = c, 0, 0
}

// Pan moves the picture by (dx, dy).
func (r *Rig) Pan(dx, dy float64) {
	r.Halt()
	panStart, x, y := r.panStart, r.panX+dx, r.panY+dy
	free := Place(r.Space, panStart.Point, x, y, panStart.Zoom)
	r.set(r.Space.Confine(free, r.Viewport))
	if r.camera.Same(free) {
		r.panStart, r.panX, r.panY = panStart, x, y
	}
}

// Scroll zooms by wheel notches, inwards if positive. Sustained scrolling accelerates,
// but no notch covers more than a fifth of the way that is left, so it slows as cells appear,
// and moves very little once they are large.
func (r *Rig) Scroll(notches, x, y float64, now time.Time) {
	if now.Sub(r.lastNotch) > streakBreak || r.streak*notches < 0 {
		r.streak = 0
	}
	r.lastNotch = now
	zoom := r.camera.Zoom
	if r.zooming {
		zoom = r.zoomGoal
	}
	far, close, _ := r.Space.Zooms(r.Viewport)
	for left := min(math.Abs(notches), 200); left > 0; left-- {
		part, way := math.Copysign(min(left, 1), notches), close-2-zoom
		if notches < 0 {
			way = zoom - far
		}
		stride := max(notch, min(notch*math.Pow(1.16, min(math.Abs(r.streak), 100)-3), way/5))
		if zoom >= close && r.streak > longStreak {
			stride = notch / 10
		}
		zoom += part * stride
		r.streak += part
	}
	r.zoomTo(zoom, x, y, Pointer)
}

// Pinch zooms at once by the given doublings. Between the cells and the whole, where all zooms look alike, a doubling
// counts for more the further it is from both. So a few dozen pinches cross any depth, however slowly they come.
func (r *Rig) Pinch(doublings, x, y float64) {
	const part = 1.0 / 16
	far, close, _ := r.Space.Zooms(r.Viewport)
	zoom := r.camera.Zoom
	for left := min(math.Abs(doublings), 8); left > 0; left -= part {
		zoom += math.Copysign(min(left, part), doublings) * max(1, 0.8*min(close-4-zoom, zoom-far-4))
	}
	r.set(r.rounded) // so large a zoom would magnify the digits that rounding hides
	r.zoomTo(zoom, x, y, Fingers)
	r.FinishMoving()
}

// Dive goes to the cells or seats at (x, y). A miss that would see none goes to the nearest ones.
func (r *Rig) Dive(x, y float64) {
	_, close, near := r.Space.Zooms(r.Viewport)
	zoom := roundZoom(min(max(close, r.camera.Zoom+1), near))
	p, accuracy := r.Space.ZoomTarget(r.camera, x, y, Pointer)
	if accuracy == NoTarget && !r.Free {
		nearest, g := r.Space.ZoomTarget(r.camera, x, y, Anywhere)
		if !Near(r.Space, Camera{p, zoom}, Camera{nearest, zoom}, r.Viewport) {
			p, accuracy = nearest, g
		}
	}
	if accuracy != NoTarget && accuracy != Exact {
		r.zoomTo(zoom, x, y, Pointer) // each frame on the way tells better where the cells are
		r.diving = true
		return
	}
	r.Fly(r.Space.Confine(Camera{p, zoom}, r.Viewport))
}

// Fly goes to c in one move.
func (r *Rig) Fly(c Camera) {
	r.x, r.y = 0, 0
	if r.ReducedMotion || r.camera.X == nil || r.rounded.Same(c.Tidy()) {
		r.Jump(c)
		return
	}
	r.Halt()
	f := newFlight(r.Space, r.camera, c, r.Viewport)
	r.flight, r.flown = &f, 0
}

// Glide follows a goal that is Near, closing most of the gap within lag.
func (r *Rig) Glide(goal Camera, lag time.Duration) {
	if r.ReducedMotion || r.rounded.Same(goal.Tidy()) {
		r.Jump(goal)
		return
	}
	r.goal, r.lag = &goal, lag
}

// Advance moves on by dt.
func (r *Rig) Advance(dt time.Duration) {
	switch {
	case r.flight != nil:
		r.flown += dt
		r.set(r.flight.at(r.Space, float64(r.flown)/float64(r.flight.duration)))
		if r.flown >= r.flight.duration {
			r.flight = nil
		}
	case r.goal != nil && dt > 0:
		r.glideStep(math.Exp(-float64(dt) / float64(r.lag)))
	case r.zooming:
		left := (r.zoomGoal - r.camera.Zoom) * math.Exp(-dt.Seconds()/0.05)
		if math.Abs(left) < 0.01 || r.ReducedMotion {
			left = 0
		}
		before := r.camera.Zoom
		arrived := r.zoomStep(r.zoomGoal-left) && left == 0
		if r.waited += dt; r.camera.Zoom != before {
			r.waited = 0
		}
		r.zooming = !arrived && r.waited < frameTimeout
	}
}

// glideStep keeps a share of the gap to the goal. It also closes a little more than rounding can undo.
func (r *Rig) glideStep(keep float64) {
	shrink := func(gap, least float64) float64 { return max(min(keep, 1-least/math.Abs(gap)), 0) }
	x, y := r.Space.Project(r.camera, r.goal.Point)
	gap := r.camera.Zoom - r.goal.Zoom
	across, along := shrink(math.Hypot(x, y), max(0.05, 2*math.Exp2(r.camera.Zoom)/Unit)), shrink(gap, 0.001)
	if across == 0 && along == 0 {
		r.Jump(*r.goal)
	} else {
		r.set(Place(r.Space, r.goal.Point, x*across, y*across, r.goal.Zoom+gap*along))
	}
}

func (r *Rig) zoomTo(zoom, x, y float64, reach Reach) {
	r.Halt()
	far, _, near := r.Space.Zooms(r.Viewport)
	r.zoomGoal = min(max(zoom, min(far, r.camera.Zoom)), max(near, r.camera.Zoom))
	r.zooming, r.x, r.y, r.reach, r.waited, r.diving = true, x, y, reach, 0, false
	if r.ReducedMotion {
		r.Advance(0)
	}
}

// zoomStep zooms about the pointer. It reports false if it stops short, because its target is not known
// well enough yet.
func (r *Rig) zoomStep(goal float64) bool {
	next := Place(r.Space, r.Space.At(r.camera, r.x, r.y), r.x, r.y, goal)
	if goal > r.camera.Zoom {
		target, accuracy := r.Space.ZoomTarget(r.camera, r.x, r.y, r.reach)
		missed := accuracy == NoTarget
		if missed && !r.Free {
			target, accuracy = r.Space.ZoomTarget(r.camera, r.x, r.y, Anywhere)
		}
		switch {
		case accuracy == NoTarget:
		case missed && r.camera.Zoom >= CellZoom:
			next = r.keepOnScreen(target, next)
		default:
			next = r.zoomTowards(target, max(min(goal, float64(accuracy)), r.camera.Zoom))
		}
	}
	if left := r.zoomGoal - r.camera.Zoom; r.diving && left > 0 {
		done := min((next.Zoom-r.camera.Zoom)/left, 1)
		next = Place(r.Space, next.Point, -r.x*done, -r.y*done, next.Zoom)
		r.x, r.y = r.x*(1-done), r.y*(1-done)
	}
	r.set(r.Space.Confine(next, r.Viewport))
	return next.Zoom == roundZoom(goal)
}

// zoomTowards is the camera at a greater zoom that has the target nearer to the pointer. One that is off screen enters at the edge.
func (r *Rig) zoomTowards(target Point, zoom float64) Camera {
	x, y := r.Space.Project(r.camera, target)
	if v := r.Viewport; math.Abs(x) > v.W/2 || math.Abs(y) > v.H/2 {
		x, y = Bearing(r.Space, r.camera, target)
		edge := min(v.W/2/math.Abs(x), v.H/2/math.Abs(y))
		x, y = x*edge, y*edge
	}
	keep := math.Exp2((r.camera.Zoom - zoom) / 2)
	return Place(r.Space, target, r.x+(x-r.x)*keep, r.y+(y-r.y)*keep, zoom)
}

// keepOnScreen is next, moved as little as it takes to keep the target clear of the screen's edges and controls.
// A point that is off screen already stays so.
func (r *Rig) keepOnScreen(target Point, next Camera) Camera {
	const inset = 40
	v := r.Viewport
	wasX, wasY := r.Space.Project(r.camera, target)
	x, y := r.Space.Project(next, target)
	keptX := min(max(x, min(inset-v.W/2, wasX)), max(v.W/2-inset, wasX))
	keptY := min(max(y, min(inset+v.Top-v.H/2, wasY)), max(v.H/2-v.Bottom-inset, wasY))
	if math.Abs(wasX) > v.W/2 || math.Abs(wasY) > v.H/2 || keptX == x && keptY == y {
		return next
	}
	return Place(r.Space, target, keptX, keptY, next.Zoom)
}
