package scene

import (
	"image"
	"image/color"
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
	block := math.Exp2(f.Camera.Zoom + float64(cells.Level))
	var inks [256]color.RGBA
	for c := 1; c < len(inks); c++ {
		inks[c] = palette.Cell(uint8(c))
	}
	ink := func(i, j int) color.RGBA {
		if i < 0 || j < 0 || i >= cells.W || j >= cells.H {
			return inks[0]
		}
		return inks[cells.Colours[j*cells.W+i]]
	}
	if f.Trail.Lattice.Leans() {
		f.drawHoneycomb(img, block, ink)
		return img
	}
	left, top := f.Trail.Project(f.Camera, cells.Corner)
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
			if c := ink(i, j); c.A != 0 {
				img.SetRGBA(x, y, c)
			}
		}
	}
	return img
}

// drawHoneycomb draws hexagons or triangles as the canvas's shader does: a pixel lies between three middles,
// and mixes the two that have the greatest barycentric weights.
func (f *Frame) drawHoneycomb(img *image.RGBA, block float64, ink func(i, j int) color.RGBA) {
	type middle struct {
		i, j   int
		weight float64
	}
	size := img.Rect.Dx()
	left, top, hole := f.Trail.FirstBlock(f.Camera)
	left, top = left+float64(size)/2-0.5, top+float64(size)/2-0.5
	for x := range size {
		u, v0 := f.Trail.Lattice.FromScreen((float64(x)-left)/block, -top/block)
		for y := range size {
			v := v0 + float64(y)/block
			i, j := int(math.Floor(u)), int(math.Floor(v))
			a, b := u-float64(i), v-float64(j)
			around := [3]middle{{i, j, 1 - a - b}, {i + 1, j, a}, {i, j + 1, b}}
			if a+b > 1 {
				around = [3]middle{{i + 1, j + 1, a + b - 1}, {i + 1, j, 1 - b}, {i, j + 1, 1 - a}}
			}
			first, second := middle{weight: -1}, middle{weight: -1}
			for _, m := range &around {
				switch {
				case ((m.i-m.j)%3+3)%3 == hole:
				case m.weight > first.weight:
					first, second = m, first
				case m.weight > second.weight:
					second = m
				}
			}
			c := ink(first.i, first.j)
			if other := ink(second.i, second.j); other != c {
				c = palette.Mix(other, c, 0.5+(first.weight-second.weight)/2*block)
			}
			if c.A != 0 {
				img.SetRGBA(x, y, c)
			}
		}
	}
}
