package explorer

import (
	"math"
	"time"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
)

// Screen positions are CSS pixels from the canvas's centre.

// A viewer has the camera that is on screen. The state says where the camera belongs, and the rig animates the way there.
// While the user pans or zooms it is the other way round: the rig moves, and the state takes its camera.
type viewer struct {
	rig       scene.Rig
	ticked    time.Time // zero while the page is at rest
	flightDue bool      // a flight to the state's camera begins as soon as a frame tells where that is

	x, y float64 // the pointer
	over bool
}

// Resize tells the size of the canvas, whether there is room for the overview map, and whether motion is unwanted.
func (e *Explorer) Resize(v scene.Viewport, overview, reducedMotion bool) {
	e.viewer.rig.Viewport, e.viewer.rig.ReducedMotion, e.folds = v, reducedMotion, e.folds.With(view.MapFold, overview)
}

// Viewport implements view.Page.
func (e *Explorer) Viewport() scene.Viewport { return e.viewer.rig.Viewport }

// Camera implements view.Page.
func (e *Explorer) Camera() scene.Camera { return e.viewer.rig.Camera() }

// Flying implements view.Page.
func (e *Explorer) Flying() bool { return e.viewer.rig.Flying() || e.tour.film != nil }

// Zooming reports whether a zoom by the wheel or the keys is under way.
func (e *Explorer) Zooming() bool { return e.viewer.rig.Zooming() }

// Point says where the pointer is, or that it has left the canvas.
func (e *Explorer) Point(x, y float64, over bool) { e.viewer.x, e.viewer.y, e.viewer.over = x, y, over }

// Pointer implements view.Page.
func (e *Explorer) Pointer() (x, y float64, over bool) {
	return e.viewer.x, e.viewer.y, e.viewer.over && !e.Flying()
}

// Picture is what the canvas should show.
func (e *Explorer) Picture() scene.Picture {
	p := scene.Picture{Frame: e.exchange.shown.Frame, Camera: e.Camera(), Viewport: e.Viewport(), Palette: e.state.Colours()}
	p.Still = e.viewer.rig.ReducedMotion
	if e.Latest().Frame != nil {
		p.Phase = e.phase()
		if page := e.exchange.shown.Why; page != nil {
			p.Marks = page.Marks
		} else if e.touring() {
			p.Marks, _ = e.scale()
		} else {
			e.canvas().Decorate(&p)
		}
	}
	return p
}

// Subjects are where the things lie that nothing may cover: the ant, the elf who leaves or wins, and all that is pointed out.
func (e *Explorer) Subjects() (places [][2]float64) {
	p := e.Picture()
	if p.Frame == nil || p.Camera.X == nil || e.Flying() {
		return nil
	}
	for _, point := range p.Subjects() {
		x, y := p.Frame.Space().Project(p.Camera, point)
		places = append(places, [2]float64{x, y})
	}
	return places
}

// follow moves the rig as the frame that has just arrived asks.
func (e *Explorer) follow(asked view.Request, final bool) {
	f, rig, camera := e.exchange.shown.Frame, &e.viewer.rig, e.state.Camera
	rig.Space = f.Space()
	outdated := !asked.State.SameSpace(e.state) || !asked.State.Camera.Same(camera)
	switch {
	case e.tour.film != nil:
		e.followShot()
	case asked.From.X == nil && !e.rigAtState(): // the rig's camera is of another rule, circle or layout
		rig.Jump(f.Camera)
	case asked.Flying || e.Flying() || e.viewer.flightDue:
	case outdated || rig.Zooming():
		if camera.Mode == link.Tied && f.Trail != nil {
			rig.MoveKeepingZoom(f.Locate(camera.Aim()))
		}
	case !f.Camera.Same(asked.From):
		rig.Jump(f.Camera)
	case !final: // the frames of a glide would take processor time from the search
		rig.Jump(f.Goal)
	case e.player.playing:
		rig.Glide(f.Goal, 250*time.Millisecond)
	default:
		rig.Glide(f.Goal, 90*time.Millisecond)
	}
	// A link may give a place on the grid by its distance from the ant. Once the work is done, that place is known.
	if final && !outdated && camera.FromAnt && camera.Mode != link.Tied {
		e.setCamera(link.Camera{Mode: camera.Mode, At: f.Locate(camera.Aim())})
		e.exchange.sent.State.Camera = e.state.Camera
	}
}

// rigAtState reports whether the state gives a place of its own for the camera, and the rig is there.
func (e *Explorer) rigAtState() bool {
	return !e.state.Camera.FromAnt && e.state.Camera.At.Same(e.Camera())
}

// setCamera changes the state's camera, and lets the rig go on with what it is doing.
func (e *Explorer) setCamera(c link.Camera) {
	s := e.state
	s.Camera = c
	e.setState(s)
}

// halt ends any movement of the rig, and any flight that is due.
func (v *viewer) halt() {
	v.rig.Halt()
	v.flightDue = false
}

// Fly implements view.Page.
func (e *Explorer) Fly(c link.Camera) {
	e.viewer.halt()
	e.setCamera(c)
	e.viewer.flightDue = true
}

// beginFlight sends the rig on a flight that is due.
func (e *Explorer) beginFlight() {
	if f := e.exchange.shown.Frame; e.viewer.flightDue && f != nil && e.shows() {
		e.viewer.flightDue = false
		e.viewer.rig.Fly(f.Locate(e.state.Camera.Aim()))
	}
}

// movable reports whether the user can move the camera. That needs a frame in which the rig's camera means what it says.
func (e *Explorer) movable() bool {
	shown := e.Latest()
	return shown.Frame != nil && !e.blocked() && (shown.State.SameSpace(e.state) || e.rigAtState())
}

// FixCamera implements view.Page.
func (e *Explorer) FixCamera() bool {
	if !e.movable() {
		return false
	}
	e.viewer.halt()
	e.setCamera(link.FixedAt(e.Camera()))
	return true
}

// advance runs a step of the rig's animation. The state takes the camera of a zoom.
func (e *Explorer) advance(step func()) {
	zooming := e.viewer.rig.Zooming()
	step()
	if zooming && e.movable() {
		e.takeCamera()
	}
}

// antReach is how near the ant, in pixels, a zoom must be aimed to tie the camera to it.
const antReach = 48

// takeCamera gives the state the camera that a zoom or a dive has led to, in the mode that the user is likely to mean.
func (e *Explorer) takeCamera() {
	f, was, v := e.exchange.shown.Frame, e.state.Camera, e.Viewport()
	c, x, y := e.viewer.rig.Destination()
	e.viewer.flightDue = false
	if f.Trail == nil || e.Brush() != nil {
		e.setCamera(link.FixedAt(c))
		return
	}
	antX, antY := f.Space().Project(c, f.Trail.Ant)
	inSight := math.Abs(antX) < v.W/2 && math.Abs(antY) < v.H/2
	followed := was.Mode == link.Tied || was.Mode == link.Named && f.View(was.View).Same(f.View(scene.Ant))
	inwards := c.Zoom > f.Locate(was.Aim()).Zoom
	switch {
	case inSight && (followed || inwards && math.Hypot(antX-x, antY-y) < antReach):
		e.setCamera(link.TiedAt(scene.Camera{Point: c.Less(f.Trail.Ant), Zoom: c.Zoom}.Tidy()))
	case was.Mode != link.Fixed, inwards && was.At.Zoom < scene.CellZoom: // from afar, a zoom inwards draws to the trail
		e.setCamera(link.Camera{Mode: link.OnTrail, At: c})
	default: // a panned camera stays on its cells
		e.setCamera(link.FixedAt(c))
	}
}
