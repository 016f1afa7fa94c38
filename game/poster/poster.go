// Package poster draws the pictures that people save: the trail or the ring in software, with text.
// It holds a font, so programs that need only cells use package raster.
package poster

import (
	"fmt"
	"image"
	"math"

	"github.com/farstep-explorer/farstep/game/drawing"
	"github.com/farstep-explorer/farstep/game/film"
	"github.com/farstep-explorer/farstep/game/paint"
	"github.com/farstep-explorer/farstep/game/palette"
	"github.com/farstep-explorer/farstep/game/raster"
	"github.com/farstep-explorer/farstep/game/scene"
)

// A Poster is a picture, and what is drawn with it.
type Poster struct {
	scene.Picture
	paint.Style
	// Title and Line are the caption. Without a Title there is none.
	Title, Line string
	// Shot is the moment of a film. It is nil for a single picture.
	Shot *film.Shot
	// Winners are listed beside a ring, whose viewport is then their RingViewport.
	Winners *Winners
}

// CaptionHeight is the room, in CSS pixels, that a caption takes at the bottom.
const CaptionHeight = 72

// Draw draws the poster.
func (p Poster) Draw() *image.RGBA {
	whole := p.Viewport
	if p.Winners != nil {
		whole = p.Winners.Viewport
	}
	pen := paint.NewPen(whole, whole.Scale, p.Colours())
	if p.Frame.Trail != nil {
		p.drawTrail(pen)
	} else {
		p.drawRing(pen.Moved((p.Viewport.W-whole.W)/2, (p.Viewport.H-whole.H)/2))
	}
	if p.Winners != nil {
		p.Winners.draw(pen)
	}
	if p.Title != "" {
		p.drawCaption(pen, whole.W, whole.H)
	}
	img := raster.Draw(pen.Drawing, nil)
	for _, t := range pen.Drawing.Texts {
		drawText(img, t)
	}
	return img
}

func (p Poster) drawTrail(pen paint.Pen) {
	p.Ant = p.Ant && (p.Shot == nil || !p.Shot.HideAnt)
	pen.Trail(p.Picture, p.Style)
	if p.zooms() && p.Title != "" && p.Frame.Trail.Proven {
		p.drawScaleRings(pen)
	}
	pen.Pointers(p.Picture)
}

func (p Poster) drawRing(pen paint.Pen) {
	cheer := 1.0
	if p.Winners == nil && p.Shot != nil {
		cheer = p.Shot.Rest
	}
	pen.Ring(p.Picture, paint.AtRest(cheer))
	pen.Pointers(p.Picture)
}

func (p Poster) zooms() bool { return p.Shot != nil && p.Shot.Centre.X != nil }

// drawCaption writes in the bottom left corner, and during a zoom gives the picture's width in the right one.
// The text lies on plates of the ground's colour, which show only where they cover something.
func (p Poster) drawCaption(pen paint.Pen, w, h float64) {
	const margin, pad, titleSize, lineSize = 14, 11, 22, 17
	colours := p.Colours()
	drawBackdrop := func(left, top, right, bottom float64) {
		pen.EraseText((left+right)/2, (top+bottom)/2, (right-left)/2, (bottom-top)/2)
		pen.Shape(drawing.Shape{
			X: (left + right) / 2, Y: (top + bottom) / 2, W: (right - left) / 2, H: (bottom - top) / 2, Cos: 1,
			Radius: 9, Colour: palette.Fade(colours.Ground, 0.92),
		})
	}
	left, right, bottom := margin-w/2, w/2-margin, h/2-margin
	if p.zooms() && w > 800 {
		power, fraction := math.Modf(math.Log10(w/0.95) - p.Camera.Zoom*math.Log10(2)) // from 9.5 on it is the next power
		across := "about " + cells(int(math.Round(0.95*math.Pow(10, fraction))), int(power)) + " across"
		from := right - 2*pad - measure(across, lineSize)
		drawBackdrop(from, bottom-36, right, bottom)
		write(pen, across, from+pad, bottom-18, lineSize, w, colours.Muted)
		right = from - pad
	}
	room := right - left - 2*pad
	drawBackdrop(left, bottom-64, left+2*pad+min(max(measure(p.Title, titleSize), measure(p.Line, lineSize)), room), bottom)
	write(pen, p.Title, left+pad, bottom-43, titleSize, room, colours.Ink)
	write(pen, p.Line, left+pad, bottom-18, lineSize, room, colours.Muted)
}

// drawScaleRings draws a circle at each power of ten round the centre of a zoom. Proven trails look the same through
// many doublings, and the circles then show that the camera moves. They fade when it is too fast to follow them.
func (p Poster) drawScaleRings(pen paint.Pen) {
	const decade = math.Ln10 / math.Ln2 // doublings
	colours := p.Colours()
	x, y := p.Frame.Trail.Project(p.Camera, p.Shot.Centre)
	// Labels stand at the top of their circles, unless the centre is high in the whole trail.
	side := -1.0
	if _, height := p.Frame.Trail.Project(p.Frame.Views[scene.Whole], p.Shot.Centre); height < -p.Viewport.H/5 {
		side = 1
	}
	reach := math.Hypot(p.Viewport.W, p.Viewport.H)
	for power := max(math.Ceil((4-p.Camera.Zoom)/decade), 3); ; power++ {
		radius := math.Exp2(power*decade + p.Camera.Zoom)
		if radius > reach {
			return
		}
		strength := min(math.Log2(radius/16)/3, 1, max(4-2.5*p.Shot.Speed, 0))
		// A rim in the ground's colour shows where the line itself does not: on a fill.
		pen.Circle(x, y, radius+1.5, 4.5, palette.Fade(colours.Ground, 0.2*strength))
		pen.Circle(x, y, radius, 1.5, palette.Fade(colours.Ink, 0.5*strength))
		label, at := cells(1, int(power)), y+side*radius
		half, shown := measure(label, 15)/2, min(max(radius/40-1.5, 0), strength)
		pen.Line(x-half, at, x+half, at, 26, palette.Fade(colours.Ground, 0.92*shown))
		pen.Text(label, x, at, 15, 2*half, palette.Fade(colours.Muted, shown))
	}
}

// cells words lead × 10^power cells.
func cells(lead, power int) string {
	switch {
	case power < 3:
		return fmt.Sprint(lead*int(math.Pow10(power)), " cells")
	case power < 6:
		return fmt.Sprint(lead*int(math.Pow10(power-3)), ",000 cells")
	case lead == 1:
		return fmt.Sprint("10^", power, " cells")
	}
	return fmt.Sprint(lead, "×10^", power, " cells")
}
