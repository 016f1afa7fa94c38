package explorer

import (
	"fmt"
	"math"
	"strings"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/web/internal/display"
)

// Map is the frame of the overview map. It is nil while there is none, or the canvas shows as much.
func (e *Explorer) Map() *scene.Frame {
	if e.facts == nil || e.frame == nil || e.frame.Trail == nil || e.rig.Camera().Zoom < e.frame.Views[scene.Whole].Zoom+0.7 {
		return nil
	}
	return e.facts.Map
}

// PickFromMap flies to a spot of the overview map, given from its centre.
func (e *Explorer) PickFromMap(x, y float64) {
	if m := e.Map(); m != nil && e.take() {
		e.rig.Fly(scene.Camera{Point: m.Pick(x, y), Zoom: e.rig.Camera().Zoom})
	}
}

func (e *Explorer) followSignpost() {
	if !e.shows() {
		return
	}
	if post := e.frame.Signpost(e.rig.Camera(), e.rig.Viewport); post != nil && e.take() {
		e.rig.Fly(post.To)
	}
}

// showGuides is all that tells users where they are.
func (e *Explorer) showGuides(d display.Display) {
	f, c, v := e.frame, e.rig.Camera(), e.rig.Viewport
	view := e.state.View
	if view == scene.Auto {
		if view = scene.Whole; !f.Views[scene.Auto].Same(f.Views[scene.Whole]) {
			view = scene.Ant
		}
	}
	for _, name := range []scene.View{scene.Whole, scene.Start, scene.Ant, scene.Action, scene.Winner} {
		d.Press("look-"+string(name), view == name)
	}
	cell := e.pointedCell()
	what, digits, long := e.pointing(cell)
	d.Flag("pointed", display.Shown, what != "")
	d.Text("pointed-what", what)
	d.Text("pointed-digits", digits)
	d.Text("pointed-long", long)
	d.Flag("pointed", "data-pinned", e.pointer.pinned != nil)
	down := e.pointer.y
	if cell != nil {
		_, down = f.Trail.Project(c, cell.Middle)
	}
	d.Flag("pointed", "data-low", down > 0.1*v.H)

	unit := "cell"
	if f.Ring != nil {
		unit = map[bool]string{true: "place", false: "seat"}[f.Ring.Closed]
	}
	lead, power, pixels := scene.ScaleBar(c.Zoom, 130)
	length := strings.TrimPrefix(fmt.Sprintf("%d × 10%s", lead, display.Raised(fmt.Sprint(power))), "1 × ")
	if power < 7 {
		length = display.Int(int64(lead) * int64(math.Pow10(power)))
	}
	d.Flag("scale", display.Shown, pixels < 140 && (f.Trail != nil || c.Zoom < 3))
	d.Text("scale-length", display.Plural(length, unit))
	d.Number("scale", "--pixels", math.Round(pixels))

	if post := f.Signpost(c, v); post != nil && !e.rig.Flying() {
		label := "The trail"
		if f.Ring != nil {
			label = "Elf " + e.name(f.Ring.Taker.Elf) + " takes"
		}
		edge := max(math.Abs(post.X), math.Abs(post.Y))
		d.Flag("signpost", display.Shown, true)
		d.Text("signpost-label", label)
		d.Number("signpost", "--x", (post.X/edge+1)/2)
		d.Number("signpost", "--y", (post.Y/edge+1)/2)
		d.Number("signpost", "--angle", math.Atan2(post.Y, post.X))
	}
	if m := e.Map(); m != nil {
		x, y, w, h := m.Outline(c, v)
		antX, antY := m.Trail.Project(m.Camera, m.Trail.Ant)
		d.Flag("map", display.Shown, true)
		for part, value := range map[string]float64{"--x": x, "--y": y, "--w": w, "--h": h, "--ant-x": antX, "--ant-y": antY} {
			d.Number("map", part, math.Round(min(max(value, -999), 999)))
		}
	}
}
