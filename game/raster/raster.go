// Package raster draws drawings in software, at any size, with no graphics library and no font.
// It serves the page until Ebitengine has arrived, and thumbnails, posters, films and the command's pictures.
package raster

import (
	"cmp"
	"image"
	"slices"

	"github.com/farstep-explorer/farstep/game/drawing"
	"github.com/farstep-explorer/farstep/game/paint"
	"github.com/farstep-explorer/farstep/game/palette"
	"github.com/farstep-explorer/farstep/game/scene"
)

// Draw draws all of a drawing but its text. The pixels go into buffer where that is large enough.
func Draw(d *drawing.Drawing, buffer []uint8) *image.RGBA {
	size := 4 * d.Width * d.Height
	img := &image.RGBA{Pix: slices.Grow(buffer[:0], size)[:size], Stride: 4 * d.Width, Rect: image.Rect(0, 0, d.Width, d.Height)}
	drawGrid(img, d)
	for i := range d.Shapes {
		drawShape(img, &d.Shapes[i])
	}
	return img
}

// Trail draws the ant's grid. The image has the picture's viewport, times its Scale if it has one.
func Trail(p scene.Picture, s paint.Style) *image.RGBA {
	pen := paint.NewPen(p.Viewport, cmp.Or(p.Viewport.Scale, 1), p.Colours())
	pen.Trail(p, s)
	return Draw(pen.Drawing, nil)
}

// Thumbnail is the cells alone of a frame for a square viewport, on no ground.
func Thumbnail(f *scene.Frame, side int, colours *palette.Palette) *image.RGBA {
	v := scene.Viewport{W: float64(side), H: float64(side)}
	return Trail(scene.Picture{Frame: f, Camera: f.Camera, Viewport: v, Palette: colours}, paint.Style{Clear: true})
}
