package explorer

import (
	"time"

	"github.com/farstep-explorer/farstep/game"
	"github.com/farstep-explorer/farstep/game/scene"
)

// Screen positions are CSS pixels from the canvas's centre.

// Resize tells the size of the canvas, whether there is room for the overview map, and whether motion is unwanted.
func (e *Explorer) Resize(v scene.Viewport, overview, calm bool) {
	e.rig.Viewport, e.overview, e.rig.Calm = v, overview, calm
}

// Viewport is what Resize was told.
func (e *Explorer) Viewport() scene.Viewport { return e.rig.Viewport }

// Picture is what the canvas should show.
func (e *Explorer) Picture() game.Picture {
	p := game.Picture{Frame: e.frame, Camera: e.rig.Camera(), Viewport: e.rig.Viewport, Still: e.rig.Calm}
	if e.frame == nil {
		return p
	}
	if p.Phase = e.phase(); e.folds.Start && e.frame.Trail != nil {
		p.Painted = e.painted().Cells
	}
	if cell := e.pointedCell(); cell != nil {
		p.Pointed = &cell.Middle
	}
	return p
}

// follow moves the rig as a new frame asks.
func (e *Explorer) follow() {
	f, asked := e.frame, e.sent.State
	e.rig.Space = f.Space()
	switch {
	case e.placing:
		e.rig.Jump(f.Camera)
		// A camera that is counted from the ant moves with it until the work is done.
		e.placing = e.reply.Working && e.state.FromAnt || asked.Closed != e.state.Closed
	case e.rig.Flying():
	case e.state.View == "":
		if !e.rig.Moving() && asked.View == "" && e.rig.Camera().Same(asked.Camera) && !f.Camera.Same(asked.Camera) {
			e.rig.Jump(f.Camera) // the ring has shrunk from under it
		}
	case asked.View != e.state.View:
	case !f.Camera.Same(asked.Camera):
		e.rig.Jump(f.Camera)
	case e.player.playing:
		e.rig.Glide(e.goal(), 250*time.Millisecond)
	default:
		e.rig.Glide(e.goal(), 90*time.Millisecond)
	}
	if view := e.pointer.flyTo; view != "" && asked.SameMoment(e.state) {
		e.pointer.flyTo = ""
		e.look(view)
	}
}

// goal is where the state's view is in the frame.
func (e *Explorer) goal() scene.Camera {
	if c, ok := e.frame.Views[e.state.View]; ok {
		return c
	}
	return e.frame.Views[scene.Auto]
}

// look flies to a named view, and then follows it.
func (e *Explorer) look(view scene.View) {
	if !e.shows() {
		return
	}
	if c, ok := e.frame.Views[view]; ok {
		e.state.View, e.placing, e.unsaved, e.pointer.pinned = view, false, true, nil
		e.state.Camera, e.state.FromAnt = scene.Camera{}, false
		e.rig.Fly(c)
	}
}

// take gives the camera to the user. It reports whether there is one to take.
func (e *Explorer) take() bool {
	if e.frame == nil || e.blocked() || e.frameOf.Puzzle != e.state.Puzzle || e.placing && !e.shows() {
		return false
	}
	if e.state.View != "" {
		e.rig.Halt()
	}
	e.state.View, e.placing, e.unsaved = "", false, true
	return true
}

// Interrupt ends a flight where it is.
func (e *Explorer) Interrupt() {
	if e.rig.Flying() && e.take() {
		e.rig.Halt()
	}
}

// Pan moves the picture.
func (e *Explorer) Pan(dx, dy float64) {
	if e.take() {
		e.rig.Pan(dx, dy)
	}
}

// Scroll zooms by notches of a wheel, inwards if positive.
func (e *Explorer) Scroll(notches, x, y float64, now time.Time) {
	if e.take() {
		e.rig.Scroll(notches, x, y, now)
	}
}

// Pinch zooms by doublings.
func (e *Explorer) Pinch(doublings, x, y float64, now time.Time) {
	if e.take() {
		e.rig.Pinch(doublings, x, y, now)
	}
}

// Dive flies to the cells or elves at a spot.
func (e *Explorer) Dive(x, y float64) {
	if e.take() {
		e.pointer.pinned = nil
		e.rig.Dive(x, y)
	}
}

// switchLayout keeps a camera that was moved by hand on the same elves.
func (e *Explorer) switchLayout() {
	e.rig.Halt()
	if e.state.View == "" && e.shows() && !e.placing {
		e.state.Camera = e.frame.Ring.Twin
	}
	e.state.Closed, e.placing, e.urgent, e.unsaved = !e.state.Closed, true, true, true
}
