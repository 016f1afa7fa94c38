package explorer

import (
	"time"

	"github.com/farstep-explorer/farstep/game/film"
	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
)

// A tour is film.Flight, played live. Like play it never runs ahead of the screen: the camera moves to each shot when
// that frame arrives. The zero tour is none.
type tour struct {
	state  link.State // any other ends the tour
	film   film.Film  // nil until the state's frame has come
	stills []int
	played time.Duration

	asked, shown film.Shot
}

const (
	tourTime = 15 * time.Second
	tourRate = 200 // frames a second, so that there is one for any moment
)

func (e *Explorer) touring() bool { return e.tour.state.Puzzle != "" }

// beginTour is at the ant's step n, or at the elves' present turn. The state takes the camera at which it will end.
func (e *Explorer) beginTour() {
	if e.state.Hidden || e.canvas() == nil {
		return
	}
	e.closeWhy()
	if e.state.Endless() {
		e.GoTo(e.state.N)
	}
	e.Pause()
	cameras := e.canvas().Cameras()
	e.viewer.halt()
	e.setCamera(link.ViewOf(cameras[len(cameras)-1]))
	e.tour = tour{state: e.state}
}

// followTour plans a tour once it can, and ends one that the user has left.
func (e *Explorer) followTour() {
	t, f := &e.tour, e.exchange.shown.Frame
	switch {
	case !e.touring():
	case !t.state.Same(e.state) || e.blocked() || e.player.playing:
		e.tour = tour{}
	case t.film != nil || e.pending():
	case f == nil || f.Ring != nil && f.Ring.Winner == nil:
		e.tour = tour{}
	default:
		length := film.Length{Frames: int(tourTime.Seconds() * tourRate), Rate: tourRate}
		t.film, t.stills = film.Flight(e.state.T, f, e.Viewport(), length)
	}
}

// advanceTour chooses the next shot, once the last has been shown.
func (e *Explorer) advanceTour(dt time.Duration) {
	t := &e.tour
	if t.film == nil {
		return
	}
	t.played += dt
	if t.played >= tourTime {
		e.tour = tour{}
		e.Fly(e.state.Camera)
	} else if !e.pending() {
		frame := int(t.played.Seconds() * tourRate)
		if e.viewer.rig.ReducedMotion {
			frame = t.stills[len(t.stills)*int(t.played.Milliseconds())/int(tourTime.Milliseconds())]
		}
		t.asked = t.film(frame)
		t.asked.Camera = t.asked.Camera.Tidy()
		e.followShot()
	}
}

// followShot shows the shot that was asked for, if the frame is of its camera.
func (e *Explorer) followShot() {
	if t, f := &e.tour, e.exchange.shown.Frame; f != nil && f.Camera.Same(t.asked.Camera) {
		t.shown = t.asked
		e.viewer.rig.Jump(f.Camera)
	}
}

// EndTour leaves the camera where it is, and reports whether a tour was under way.
func (e *Explorer) EndTour() bool {
	was := e.tour
	e.tour = tour{}
	if was.shown.Camera.X != nil {
		e.exchange.abandon()
		e.moveRig((*scene.Rig).Halt)
	}
	return was.state.Puzzle != ""
}

// scale is the tour's marks and caption.
func (e *Explorer) scale() (marks scene.Marks, caption string) {
	if f := e.exchange.shown.Frame; f != nil && e.tour.shown.Camera.X != nil {
		return e.tour.shown.Scale(f, e.Viewport())
	}
	return marks, ""
}

// showTour offers the flight with a sentence on its length, or tells of the one under way.
func (e *Explorer) showTour(d display.Display) {
	s, f := e.state, e.Shown().Frame
	atRest := !e.player.playing && !s.Explains() && !s.Hidden && !e.blocked() && e.Brush() == nil && e.exchange.progress == nil
	d.Flag(display.Body, "data-flying", e.touring())
	d.Flag(display.Body, "data-opening", e.player.opening)
	d.Flag(display.Body, "data-welcome", e.Welcome())
	d.Flag("fly", display.Shown, atRest && !e.touring() && !e.Welcome())
	switch _, caption := e.scale(); {
	case e.touring():
		d.Text("caption", display.Powers(caption))
	case atRest && f != nil && e.shows() && !e.Shown().Short && s.Same(s.AtN().WithView(s.Camera.View)) && d.Get("caption", display.Text) == "":
		if f.Ring == nil || s.N.BitLen() > 6 {
			d.Text("caption", display.Powers(film.HowFar(f)))
		}
	}
}
