// Package drawing is a picture as plain data: a grid of cells, shapes over it, and text over those.
// Package paint makes drawings. Package game draws them with Ebitengine, and package raster in software.
//
// Lengths are the image's pixels, from its top left corner. Colours are premultiplied.
package drawing

import (
	"image/color"
	"math"
)

// A Drawing is all that one image shows.
type Drawing struct {
	Grid
	Entries []uint8 // for each of the grid's blocks, row by row, an index into its Inks
	Shapes  []Shape // from the lowest
	Texts   []Text
}

// A Grid is the lowest layer, and fills the image. A block is one cell or, from afar, a square of cells.
type Grid struct {
	Width, Height int
	Ground        color.RGBA

	Columns, Rows int // there may be none. Columns is a multiple of four.
	Inks          [256]color.RGBA
	X, Y          float64 // the middle of the first block
	Size          float64 // from there to a neighbour's
	// Sloped blocks are hexagons or triangles. Each column lies half a block lower than the one before.
	Sloped bool
	Hole   int // the value of column-row, modulo 3, at which triangles meet; -1 for other cells

	// A Honeycomb is drawn in the shapes of its cells. Any other grid is drawn as upright rectangles, and a pixel
	// is the mean of those in a square round it, Blur blocks wide. In a saved image, Gain multiplies the opacity of that mean.
	Honeycomb  bool
	Blur, Gain float64

	Line      color.RGBA // between the cells; transparent for none
	LineWidth float64
}

// Pitch is the way from one column to the next, in blocks.
func (g *Grid) Pitch() (across, down float64) {
	if g.Sloped {
		return math.Sqrt(3) / 2, 0.5
	}
	return 1, 0
}

// A Shape fills a box of half-sizes W and H round (X, Y), which is turned by the angle of Cos and Sin.
type Shape struct {
	X, Y, W, H, Cos, Sin float64
	// Radius rounds the box's corners, or is Arrowhead, Triangle or Hexagon.
	Radius float64
	// Stroke is the width of an outline drawn inside the shape, or 0 to fill it.
	Stroke float64
	Colour color.RGBA
}

// The shapes that are not boxes. A polygon's corners lie on the ellipse that touches its box.
const (
	Arrowhead = -1
	Triangle  = -3
	Hexagon   = -6
)

// A Text is one line, centred on (X, Y). It has the given Size, or as much less as it takes to fit the Width.
type Text struct {
	Line              string
	X, Y, Size, Width float64
	Colour            color.RGBA
}
