package scene

import (
	"image"
	"math"

	"github.com/farstep-explorer/farstep/game/internal/palette"
)

// Thumbnail is a trail's frame as a square image: its cells alone, for the overview map and the gallery.
// The frame's viewport is size pixels wide and high.
func (f *Frame) Thumbnail(size int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	cells := f.Trail.Cells
	if cells.W == 0 {
		return img
	}
	left, top := f.Trail.Project(f.Camera, cells.Corner)
	block := math.Exp2(f.Camera.Zoom + float64(cells.Level))
	entries := func(edge float64) []int {
		at := make([]int, size)
		for p := range at {
			at[p] = int(math.Floor((float64(p) + 0.5 - float64(size)/2 - edge) / block))
		}
		return at
	}
	columns := entries(left)
	for y, j := range entries(top) {
		for x, i := range columns {
			if i >= 0 && j >= 0 && i < cells.W && j < cells.H && cells.Colours[j*cells.W+i] != 0 {
				img.SetRGBA(x, y, palette.Cell(cells.Colours[j*cells.W+i]))
			}
		}
	}
	return img
}
