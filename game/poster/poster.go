// Package poster draws the pictures that people save: the trail or the ring in software, with text.
// It holds a font, so programs that need only cells use package raster.
package poster

import (
	"cmp"
	"image"
	"image/color"
	"strings"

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
	var scale string
	if p.Shot != nil && p.Shot.Centre.X != nil && p.Title != "" {
		p.Marks, scale = p.Shot.Scale(p.Frame, whole)
	}
	pen := paint.NewPen(whole, whole.Scale, p.Colours())
	p.drawPicture(pen.Moved((p.Viewport.W-whole.W)/2, (p.Viewport.H-whole.H)/2))
	if p.Winners != nil {
		p.Winners.draw(pen)
	}
	if p.Title != "" {
		p.drawCaption(pen, whole.W, whole.H, scale)
	}
	img := raster.Draw(pen.Drawing, nil)
	for _, t := range pen.Drawing.Texts {
		drawText(img, t)
	}
	return img
}

func (p Poster) drawPicture(pen paint.Pen) {
	shot := cmp.Or(p.Shot, &film.Shot{Rest: 1})
	if p.Frame.Trail != nil {
		p.Ant = p.Ant && !shot.HideAnt
		pen.Trail(p.Picture, p.Style)
	} else {
		pen.Ring(p.Picture, paint.AtRest(shot.Rest))
	}
	pen.Pointers(p.Picture)
}

// drawCaption writes in the bottom left corner, and the scale, if there is one, in the top left.
func (p Poster) drawCaption(pen paint.Pen, w, h float64, scale string) {
	const margin = 14
	drawPlate(pen, margin-w/2, h/2-margin-64, w-2*margin, line{p.Title, 22, pen.Ink}, line{p.Line, 17, pen.Muted})
	if first, second, _ := strings.Cut(scale, "\n"); scale != "" {
		drawPlate(pen, margin-w/2, margin-h/2, w-2*margin, line{first, 17, pen.Ink}, line{second, 17, pen.Ink})
	}
}

type line struct {
	text   string
	size   float64
	colour color.RGBA
}

// drawPlate writes two lines on a plate of the ground's colour, which shows only where it covers something.
func drawPlate(pen paint.Pen, left, top, room float64, first, second line) {
	const pad, halfH = 11, 32
	room -= 2 * pad
	halfW := min(max(measure(first.text, first.size), measure(second.text, second.size)), room)/2 + pad
	pen.EraseText(left+halfW, top+halfH, halfW, halfH)
	pen.Shape(drawing.Shape{X: left + halfW, Y: top + halfH, W: halfW, H: halfH, Cos: 1, Radius: 9, Colour: palette.Fade(pen.Ground, 0.92)})
	write(pen, first.text, left+pad, top+21, first.size, room, first.colour)
	write(pen, second.text, left+pad, top+46, second.size, room, second.colour)
}
