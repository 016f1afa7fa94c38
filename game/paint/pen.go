// Package paint turns pictures into drawings: the ant's cells, the ring, and the marks that lie over them.
// Lengths are CSS pixels from the centre of the picture.
package paint

import (
	"image/color"
	"math"
	"slices"
	"unicode/utf8"

	"github.com/farstep-explorer/farstep/game/drawing"
	"github.com/farstep-explorer/farstep/game/palette"
	"github.com/farstep-explorer/farstep/game/scene"
)

// A Pen adds to a drawing, in the colours of a palette.
type Pen struct {
	*palette.Palette
	Drawing *drawing.Drawing
	Scale   float64 // the drawing's pixels to a CSS pixel
	x, y    float64 // the centre, in those pixels
}

// NewPen begins a drawing of a viewport, with nothing but its ground.
func NewPen(v scene.Viewport, scale float64, colours *palette.Palette) Pen {
	w, h := max(math.Round(v.W*scale), 1), max(math.Round(v.H*scale), 1)
	d := &drawing.Drawing{Grid: drawing.Grid{Width: int(w), Height: int(h), Ground: colours.Ground}}
	return Pen{colours, d, scale, w / 2, h / 2}
}

// Moved is a pen for the same drawing whose centre lies at (x, y).
func (pen Pen) Moved(x, y float64) Pen {
	pen.x, pen.y = pen.pixel(x, y)
	return pen
}

func (pen Pen) pixel(x, y float64) (px, py float64) { return pen.x + x*pen.Scale, pen.y + y*pen.Scale }

// Shape adds a shape whose lengths are the pen's, unless it is out of sight.
func (pen Pen) Shape(s drawing.Shape) {
	s.X, s.Y = pen.pixel(s.X, s.Y)
	s.W, s.H, s.Stroke = s.W*pen.Scale, s.H*pen.Scale, s.Stroke*pen.Scale
	if s.Radius > 0 {
		s.Radius *= pen.Scale
	}
	d, reach := pen.Drawing, s.W+s.H
	if s.X+reach > 0 && s.Y+reach > 0 && s.X-reach < float64(d.Width) && s.Y-reach < float64(d.Height) && s.Colour.A > 0 {
		d.Shapes = append(d.Shapes, s)
	}
}

// Text centres one line on (x, y), at the given size or as much smaller as it takes to fit the width.
func (pen Pen) Text(line string, x, y, size, width float64, c color.RGBA) {
	x, y = pen.pixel(x, y)
	t := drawing.Text{Line: line, X: x, Y: y, Size: size * pen.Scale, Width: width * pen.Scale, Colour: c}
	pen.Drawing.Texts = append(pen.Drawing.Texts, t)
}

// textWidth is roughly that of a line, in units of its size.
func textWidth(line string) float64 { return 0.56 * float64(utf8.RuneCountInString(line)) }

// EraseText removes the texts that reach into a box of half-sizes w and h. Text lies over every shape,
// so a shape cannot cover it.
func (pen Pen) EraseText(x, y, w, h float64) {
	x, y = pen.pixel(x, y)
	pen.Drawing.Texts = slices.DeleteFunc(pen.Drawing.Texts, func(t drawing.Text) bool {
		return math.Abs(t.X-x) < w*pen.Scale+min(t.Size*textWidth(t.Line), t.Width)/2 && math.Abs(t.Y-y) < h*pen.Scale+0.36*t.Size
	})
}

// Disc is a filled circle.
func (pen Pen) Disc(x, y, r float64, c color.RGBA) { pen.Circle(x, y, r, 0, c) }

// Circle is the outline of one, drawn inside its radius.
func (pen Pen) Circle(x, y, r, stroke float64, c color.RGBA) {
	pen.Shape(drawing.Shape{X: x, Y: y, W: r, H: r, Cos: 1, Radius: r, Stroke: stroke, Colour: c})
}

// Box is a rectangle of half-sizes w and h, filled if stroke is 0.
func (pen Pen) Box(x, y, w, h, stroke float64, c color.RGBA) {
	pen.Shape(drawing.Shape{X: x, Y: y, W: w, H: h, Cos: 1, Stroke: stroke, Colour: c})
}

// Polygon is a regular one of 3, 4 or 6 sides that lie r from its middle, narrowed to a share of its width.
// It stands on a side, or is upside down.
func (pen Pen) Polygon(x, y, r, share float64, sides int, upsideDown bool, c color.RGBA) {
	if sides == 4 {
		pen.Box(x, y, r*share, r, 0, c)
		return
	}
	r, cos := r/math.Cos(math.Pi/float64(sides)), 1.0
	if upsideDown {
		cos = -1
	}
	pen.Shape(drawing.Shape{X: x, Y: y, W: r * share, H: r, Cos: cos, Radius: -float64(sides), Colour: c})
}

// Line is a stroke with round ends.
func (pen Pen) Line(x0, y0, x1, y1, width float64, c color.RGBA) {
	d := math.Hypot(x1-x0, y1-y0)
	if d < 1e-6 {
		pen.Disc(x0, y0, width/2, c)
		return
	}
	pen.Shape(drawing.Shape{
		X: (x0 + x1) / 2, Y: (y0 + y1) / 2, W: (d + width) / 2, H: width / 2,
		Cos: (x1 - x0) / d, Sin: (y1 - y0) / d, Radius: width / 2, Colour: c,
	})
}

// Arrow is an arrowhead of radius r, pointing at angle clockwise from up.
func (pen Pen) Arrow(x, y, r, angle float64, c color.RGBA) {
	sin, cos := math.Sincos(angle)
	pen.Shape(drawing.Shape{X: x, Y: y, W: r, H: r, Cos: cos, Sin: sin, Radius: drawing.Arrowhead, Colour: c})
}
