// Package scene turns the solver's answers into frames: what a camera sees, ready to draw.
// It knows no graphics library, so it runs in a worker. The cost of a frame follows its pixels, not n.
package scene

import (
	"image/color"
	"math/big"

	"github.com/farstep-explorer/farstep/game/internal/camera"
	"github.com/farstep-explorer/farstep/game/internal/palette"
)

type (
	// A Point is a place on the grid or the ring, in ten-thousandths of a cell or seat.
	Point = camera.Point
	// A Camera shows its Point at the centre of the canvas. Zoom is log2 of CSS pixels per cell or seat.
	Camera = camera.Camera
	// A Viewport is the canvas's size in CSS pixels, and how much of its top and bottom lies under controls.
	Viewport = camera.Viewport
)

// A View is a camera known by name, fitted to each screen and each step.
type View string

// The views. Start and Ant belong to the grid; Action, Winner and Elf to the ring.
const (
	Auto   View = "auto" // what a link without a camera shows
	Whole  View = "whole"
	Start  View = "start"
	Ant    View = "ant"
	Action View = "action"
	Winner View = "winner"
	Elf    View = "elf"  // the chosen one
	Tied   View = "tied" // the Aim's Tie
)

// An Aim says which camera a frame is for. Without a View it is Camera.
// With one it is that view, unless Camera is near enough to glide there.
type Aim struct {
	View     View
	Camera   Camera
	FromAnt  bool   // Camera is counted from the ant, not from the start
	Tie      Camera // a camera that is counted from the ant, and so moves with it
	Viewport Viewport
}

// A Frame is one picture. It holds a Trail or a Ring.
type Frame struct {
	Camera Camera
	Views  map[View]Camera
	Trail  *Trail
	Ring   *Ring
}

// Space is the geometry in which the frame's cameras move.
func (f *Frame) Space() camera.Space {
	if f.Ring != nil {
		return f.Ring.Ring
	}
	return f.Trail.Plane
}

// Anchor is the place from which a camera may be counted: the ant's. On a ring its X is nil.
func (f *Frame) Anchor() Point {
	if f.Trail == nil {
		return Point{}
	}
	return f.Trail.Ant
}

// aim sets the frame's camera, once its views are known.
func (f *Frame) aim(a Aim) {
	f.Camera = a.Camera
	if a.View != "" || a.Camera.X == nil {
		goal, ok := f.Views[a.View]
		if !ok {
			goal = f.Views[Auto]
		}
		if !camera.Near(f.Space(), a.Camera, goal, a.Viewport) {
			f.Camera = goal.Tidy()
		}
	}
}

// Middle is the middle of cell (x, y).
func Middle(x, y *big.Int) Point { return camera.Middle(x, y) }

// Colour is the colour in which cells of colour c are drawn.
func Colour(c uint8) color.RGBA { return palette.Cell(c) }

// margin is how far, in pixels, a frame reaches beyond the canvas, so that a drag has something to show at once.
const margin = 40

var one = big.NewInt(1)
