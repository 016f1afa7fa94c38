package paint

import (
	"image/color"
	"math"
	"slices"

	"github.com/farstep-explorer/farstep/game/internal/camera"
	"github.com/farstep-explorer/farstep/game/scene"
)

// A step is acted out as a turn, a flip and a move, one after another. These are the phases at which they end.
const (
	turned  = 0.3
	flipped = 0.6
)

// flip draws each ant's cell in its next colour, as far as the step has gone.
func (pen Pen) flip(p scene.Picture) {
	t := p.Frame.Trail
	flip := camera.Ease((p.Phase - turned) / (flipped - turned))
	if flip == 0 {
		return
	}
	moves := t.Moves
	for i, s := range t.Spines {
		x, y := t.Project(p.Camera, s.Ant)
		pointsSouth := t.Lattice.PointsSouth(camera.Phase(camera.Whole(s.Ant.X), camera.Whole(s.Ant.Y)), 0)
		pen.Polygon(x, y, math.Exp2(p.Camera.Zoom)/2, flip, t.Lattice.Sides(), pointsSouth, pen.Cell(moves[i].NextColour, t.Colours))
	}
}

// From afar the arrows of more ants than this would hide the cells, so they are dots.
const mostArrows = 50

// ants draws the ants, turned and moved as far as the step has gone. Only the one that cameras follow has a ring.
func (pen Pen) ants(p scene.Picture) {
	t, cell := p.Frame.Trail, math.Exp2(p.Camera.Zoom)
	if t.Extinct {
		return
	}
	moves := t.Moves
	for i, s := range slices.Backward(t.Spines) {
		m := moves[i]
		x, y := t.Project(p.Camera, s.Ant)
		if reach := 3*cell + 20; math.Abs(x) > p.Viewport.W/2+reach || math.Abs(y) > p.Viewport.H/2+reach {
			continue
		}
		from, to := t.Lattice.Degrees(m.Heading), t.Lattice.Degrees(m.NextHeading)
		turn := (to-from+539)%360 - 179 // the short way round, and back by the right
		angle := (float64(from) + float64(turn)*camera.Ease(p.Phase/turned)) * math.Pi / 180
		if !m.Halts {
			sin, cos := math.Sincos(float64(to) * math.Pi / 180)
			move := cell * camera.Ease((p.Phase-flipped)/(1-flipped))
			x, y = x+sin*move, y-cos*move
		}
		if i == 0 {
			pen.ringAnt(x, y, cell)
		}
		if i > 0 && len(moves) > mostArrows && cell < 12 {
			pen.Disc(x, y, max(0.35*cell, 1.5), pen.Red)
		} else {
			pen.arrowAnt(x, y, angle, cell, pen.Red)
		}
	}
}

// ringAnt draws a ring round an ant at (x, y), among cells of the given width.
// Rims in the ground's colour keep the marks of an ant clear of cells that are like them.
func (pen Pen) ringAnt(x, y, cell float64) {
	// The ring passes between the middles of cells, so it hides the colour of none.
	ring, rim := max(1.21*cell+1, 13), 1.0
	if cell < 6 {
		rim = 2 // or it is lost in a busy pattern
	}
	pen.Circle(x, y, ring+rim, 2+2*rim, pen.Ground)
	pen.Circle(x, y, ring, 2, pen.Red)
}

// arrowAnt draws the ant itself, facing angle clockwise from up.
func (pen Pen) arrowAnt(x, y, angle, cell float64, c color.RGBA) {
	r := max(0.42*cell, 6)
	pen.Arrow(x, y, r+1.5, angle, pen.Ground)
	pen.Arrow(x, y, r, angle, c)
}

// startingAnts draws the ants of step 0.
func (pen Pen) startingAnts(p scene.Picture) {
	for _, a := range p.Marks.Ants {
		t := p.Frame.Trail
		x, y := t.Project(p.Camera, scene.CellMiddle(a.X, a.Y))
		pen.arrowAnt(x, y, float64(t.Lattice.Degrees(a.Heading))*math.Pi/180, math.Exp2(p.Camera.Zoom), pen.toneColour(scene.Orange))
	}
}
