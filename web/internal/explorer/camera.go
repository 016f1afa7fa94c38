package explorer

import (
	"fmt"
	"math/big"
	"strings"
	"time"

	"github.com/farstep-explorer/farstep/game"
	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/web/internal/link"
)

// Screen positions are CSS pixels from the canvas's centre.

// A pointer is what the user is pointing at.
type pointer struct {
	over   bool
	x, y   float64
	pinned *scene.Point // a cell that was tapped
	flyTo  scene.View   // a view that the next frame will know

	told         [2]*big.Int // the numbers that were last spelled out
	digits, long string
}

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

// PickFromMap flies to a spot of the overview map, given from its centre.
func (e *Explorer) PickFromMap(x, y float64) {
	if m := e.Map(); m != nil && e.take() {
		e.rig.Fly(scene.Camera{Point: m.Pick(x, y), Zoom: e.rig.Camera().Zoom})
	}
}

// Map is the frame of the overview map. It is nil while there is none, or the canvas shows as much.
func (e *Explorer) Map() *scene.Frame {
	if e.facts == nil || e.frame == nil || e.frame.Trail == nil || e.rig.Camera().Zoom < e.frame.Views[scene.Whole].Zoom+0.7 {
		return nil
	}
	return e.facts.Map
}

func (e *Explorer) followSignpost() {
	if !e.shows() {
		return
	}
	if post := e.frame.Signpost(e.rig.Camera(), e.rig.Viewport); post != nil && e.take() {
		e.rig.Fly(post.To)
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

// Point says where the pointer is, or that it has left the canvas.
func (e *Explorer) Point(x, y float64, over bool) {
	e.pointer.x, e.pointer.y, e.pointer.over = x, y, over
}

// Tap pins the cell at a spot, or chooses the elf there. It reports whether it chose one.
func (e *Explorer) Tap(x, y float64) (chose bool) {
	if !e.shows() || e.blocked() {
		return false
	}
	if e.frame.Ring != nil {
		elf := e.frame.ElfAt(e.rig.Camera(), x, y)
		if elf != nil {
			e.choose(elf)
		}
		return elf != nil
	}
	old, cell := e.pointer.pinned, e.frame.CellAt(e.rig.Camera(), x, y)
	if e.pointer.pinned = nil; cell != nil && (old == nil || old.X.Cmp(cell.Middle.X) != 0 || old.Y.Cmp(cell.Middle.Y) != 0) {
		e.pointer.pinned = &cell.Middle
	}
	return false
}

// pointedCell is the pinned cell while it is in sight, or else the one under the pointer.
func (e *Explorer) pointedCell() *scene.Cell {
	p, c, v := e.pointer, e.rig.Camera(), e.rig.Viewport
	if e.frame.Trail == nil || e.rig.Flying() {
		return nil
	}
	if p.pinned != nil {
		if x, y := e.frame.Trail.Project(c, *p.pinned); max(x, -x) < v.W/2 && max(y, -y) < v.H/2 {
			return e.frame.CellAt(c, x, y)
		}
	}
	if !p.over {
		return nil
	}
	return e.frame.CellAt(c, p.x, p.y)
}

// pointing says what is pointed at, and spells it with every digit. A very long number is given in short too.
func (e *Explorer) pointing() (what, digits, long string) {
	var names []string
	var numbers [2]*big.Int
	if cell := e.pointedCell(); cell != nil {
		what = fmt.Sprint("Cell of colour ", cell.Colour)
		if cell.Colour < 2 {
			what = []string{"White cell", "Black cell"}[cell.Colour]
		}
		names, numbers = []string{"x\u00a0", "y\u00a0"}, [2]*big.Int{cell.X, cell.Y}
	} else if e.frame.Ring != nil && e.pointer.over && !e.rig.Flying() {
		what, names, numbers[0] = "Elf", []string{""}, e.frame.ElfAt(e.rig.Camera(), e.pointer.x, e.pointer.y)
	}
	if numbers[0] == nil {
		return "", "", ""
	}
	p := &e.pointer
	if !link.Equal(p.told[0], numbers[0]) || !link.Equal(p.told[1], numbers[1]) {
		spell := func(write func(*big.Int) string) string {
			var lines []string
			for i, name := range names {
				lines = append(lines, name+strings.Replace(write(numbers[i]), "-", "−", 1))
			}
			return strings.Join(lines, "\n")
		}
		if p.told, p.digits, p.long = numbers, spell(number.Group), ""; len(p.digits) > 300 {
			p.digits, p.long = spell(number.Brief), p.digits
		}
	}
	return what, p.digits, p.long
}
