package sprite

import (
	_ "embed" // for the shaders
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
)

//go:embed honeycomb.kage
var honeycombSource []byte

// A Honeycomb is a lattice of hexagons or triangles, in axial coordinates.
type Honeycomb struct {
	X, Y float64 // the middle of cell (0, 0)
	Size float64 // from there to a neighbour's
	Hole int     // the value of x-y, modulo 3, at which triangles meet; -1 for hexagons
}

// Honeycomb draws the loaded cells as Cells does. Slanting sides are smoothed over one pixel.
func (p *Pen) Honeycomb(c Honeycomb, w, h int, stencil bool, tint color.RGBA) {
	box := [4]float64{c.X - c.Size, c.Y - c.Size, c.X + c.Size*float64(w), c.Y + c.Size*float64(h+w/2)}
	p.honeycomb(c, box, w, h, stencil, 0, tint)
}

// HoneycombLines draws the sides of all cells, over whatever has been drawn and collected.
func (p *Pen) HoneycombLines(c Honeycomb, width float64, tint color.RGBA) {
	p.Flush()
	x, y := p.x/p.scale, p.y/p.scale
	p.honeycomb(c, [4]float64{-x, -y, x, y}, 0, 0, false, width*p.scale, tint)
}

func (p *Pen) honeycomb(c Honeycomb, box [4]float64, w, h int, stencil bool, line float64, tint color.RGBA) {
	if p.cells.honeycomb == nil {
		p.cells.honeycomb = must(ebiten.NewShader(honeycombSource))
	}
	uniforms := map[string]any{"Size": []float32{float32(w), float32(h)}, "Hole": float32(c.Hole), "Line": float32(line)}
	p.cover(box, c.X, c.Y, c.Size, stencil, tint, p.cells.honeycomb, uniforms, p.loaded(w, h, stencil))
}
