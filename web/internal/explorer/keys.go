package explorer

import (
	"math"
	"time"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/web/internal/link"
)

var arrows = map[string][2]float64{"ArrowLeft": {1, 0}, "ArrowRight": {-1, 0}, "ArrowUp": {0, 1}, "ArrowDown": {0, -1}}

var viewKeys = map[link.Puzzle]map[string]scene.View{
	link.Ant:   {"1": scene.Start, "2": scene.Whole, "3": scene.Ant},
	link.Elves: {"1": scene.Whole, "2": scene.Action, "3": scene.Winner},
}

// Key does what a key, named as in a KeyboardEvent, does on the picture. It reports whether the key has a meaning there.
// The keyboard points at the canvas's centre.
func (e *Explorer) Key(key string, now time.Time) bool {
	if arrow, ok := arrows[key]; ok {
		stride := 64.0
		if e.Painting() {
			stride = math.Exp2(max(e.rig.Camera().Zoom, 0))
		}
		e.Pan(arrow[0]*stride, arrow[1]*stride)
		e.Point(0, 0, true)
		return true
	}
	if view, ok := viewKeys[e.state.Puzzle][key]; ok {
		e.Do("look", string(view))
		return true
	}
	switch key {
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
		if e.Painting() {
			e.Paint(0, 0, true)
		} else {
			e.Dive(0, 0)
		}
	case "Escape":
		e.Interrupt()
		e.painter.tool, e.pointer.pinned = "", nil
	default:
		return false
	}
	return true
}
