package explorer

import (
	"math"
	"slices"
	"time"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/web/internal/gesture"
	"github.com/farstep-explorer/farstep/web/internal/view"
)

// An Explorer is a gesture.Target.

// moveRig runs a gesture of the rig other than a pan, and gives the state the camera that it leads to.
func (e *Explorer) moveRig(gesture func(rig *scene.Rig)) {
	if e.movable() {
		e.viewer.rig.Free = e.Brush() != nil
		gesture(&e.viewer.rig)
		e.takeCamera()
	}
}

// Interrupt ends a flight where it is.
func (e *Explorer) Interrupt() {
	if !e.EndTour() && e.Flying() {
		e.moveRig((*scene.Rig).Halt)
	}
}

// Pan moves the picture.
func (e *Explorer) Pan(dx, dy float64) {
	if e.movable() {
		e.viewer.rig.Pan(dx, dy)
		e.FixCamera()
	}
}

// Slide moves the picture with a pinch.
func (e *Explorer) Slide(dx, dy float64) { e.moveRig(func(rig *scene.Rig) { rig.Pan(dx, dy) }) }

// Scroll zooms by notches of a wheel, inwards if positive.
func (e *Explorer) Scroll(notches, x, y float64, now time.Time) {
	e.moveRig(func(rig *scene.Rig) { rig.Scroll(notches, x, y, now) })
}

// Pinch zooms by doublings.
func (e *Explorer) Pinch(doublings, x, y float64) {
	e.moveRig(func(rig *scene.Rig) { rig.Pinch(doublings, x, y) })
}

// Dive flies to the cells or elves at a spot.
func (e *Explorer) Dive(x, y float64) { e.moveRig(func(rig *scene.Rig) { rig.Dive(x, y) }) }

// Tap gives a spot to the view.
func (e *Explorer) Tap(x, y float64) {
	if e.Shown().Frame != nil && !e.blocked() && !e.state.Explains() {
		e.canvas().Tap(x, y)
	}
}

// Brush is the view's, unless some input is at fault.
func (e *Explorer) Brush() gesture.Brush {
	painter, ok := e.current().(view.Painter)
	if !ok || e.blocked() || e.state.Explains() || e.Latest().Frame == nil {
		return nil
	}
	return painter.Brush()
}

// Map is the frame of the overview map. It is nil while there is none, or the canvas shows as much.
func (e *Explorer) Map() *scene.Frame {
	shown := e.Latest()
	if shown.Frame == nil || e.Camera().Zoom < shown.Frame.Views[scene.Whole].Zoom+0.7 {
		return nil
	}
	return shown.Map
}

// PickFromMap flies to a spot of the overview map, given from its centre.
func (e *Explorer) PickFromMap(x, y float64) {
	if m := e.Map(); m != nil {
		e.moveRig(func(rig *scene.Rig) { rig.Fly(scene.Camera{Point: m.Pick(x, y), Zoom: e.Camera().Zoom}) })
	}
}

func (e *Explorer) followSignpost() {
	if f := e.Shown().Frame; f != nil {
		if post := f.Signpost(e.Camera(), e.Viewport()); post != nil {
			e.moveRig(func(rig *scene.Rig) { rig.Fly(post.To) })
		}
	}
}

var arrows = map[string][2]float64{"ArrowLeft": {1, 0}, "ArrowRight": {-1, 0}, "ArrowUp": {0, 1}, "ArrowDown": {0, -1}}

// Key does what a key, named as in a KeyboardEvent, does on the picture. It reports whether the key has a meaning there.
// The keyboard points at the canvas's centre.
func (e *Explorer) Key(key string, now time.Time) bool {
	if e.canvas() == nil {
		return false
	}
	brush, cameras := e.Brush(), e.canvas().Cameras()
	switch key {
	case "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown":
		stride := 64.0
		if brush != nil {
			stride = math.Exp2(max(e.Camera().Zoom, 0))
		}
		e.Pan(arrows[key][0]*stride, arrows[key][1]*stride)
		e.Point(0, 0, true)
	case "v", "V":
		next := slices.Index(cameras, e.state.Camera.View) + 1
		e.Do("look", string(cameras[next%len(cameras)]))
	case "f", "F":
		e.Do("fly", "")
	case "+", "=":
		e.Scroll(1, 0, 0, now)
	case "-", "_":
		e.Scroll(-1, 0, 0, now)
	case " ":
		e.Do("play", "")
	case ",":
		e.Do("step", "-1")
	case ".":
		e.Do("step", "1")
	case "Enter":
		if brush == nil {
			e.Dive(0, 0)
			break
		}
		brush.Paint(0, 0, true)
		brush.Lift()
	case "Escape":
		e.Interrupt()
		e.Do("let-go", "")
	default:
		return false
	}
	return true
}
