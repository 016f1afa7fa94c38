package main

import (
	"image"
	"image/color"
	"math"
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/internal/ink"
	"github.com/farstep-explorer/farstep/solver/ant"
)

const (
	mostDots   = 2048 // cells, or squares of them, along a side of the trail's box
	wantedSide = 2048 // pixels, for a trail that can have several to a cell
	largestDot = 32
	margin     = 2 // cells

	antIndex = 255 // in the palette, after the colours of the largest rule
)

// draw gives the whole trail, with the ant's cell in red. A dot of the picture
// is a cell, or else a square of 2^level by 2^level cells.
func draw(l ant.Lattice, grid *ant.Grid) (picture *image.Paletted, level uint) {
	minX, minY, maxX, maxY := grid.Bounds()
	longer := bigint.Max(bigint.Sub(maxX, minX), bigint.Sub(maxY, minY))
	level = uint(new(big.Int).Quo(longer, big.NewInt(mostDots)).BitLen())
	dot := func(v *big.Int) *big.Int { return new(big.Int).Rsh(v, level) }
	// The corner is a multiple of 3, so that triangles keep their kind.
	corner := func(v *big.Int) *big.Int {
		return bigint.Times(new(big.Int).Div(bigint.Plus(dot(v), -margin), big.NewInt(3)), 3)
	}
	left, top := corner(minX), corner(minY)
	place := func(x, y *big.Int) image.Point {
		return image.Pt(int(bigint.Sub(dot(x), left).Int64()), int(bigint.Sub(dot(y), top).Int64()))
	}
	size := place(maxX, maxY).Add(image.Pt(1+margin, 1+margin))

	var colours color.Palette
	for c := range uint8(antIndex) {
		colours = append(colours, ink.Cell(c))
	}
	dots := image.NewPaletted(image.Rectangle{Max: size}, append(colours, ink.Ant))
	grid.Window(dots.Pix, size.X, size.Y, left, top, level)
	at := place(grid.X, grid.Y)
	dots.SetColorIndex(at.X, at.Y, antIndex)
	if level > 0 && l == ant.Triangles {
		l = ant.Hexagons // a dot is many triangles, and no dot is missing
	}
	return enlarge(dots, l), level
}

// enlarge gives each pixel the colour of the nearest centre, which draws every lattice's true shapes.
func enlarge(dots *image.Paletted, l ant.Lattice) *image.Paletted {
	// A step south is one unit down, and a step in x goes this far across and down.
	across, down := 1.0, 0.0
	if l != ant.Squares {
		across, down = math.Sqrt(3)/2, 0.5
	}
	x0, y0, x1, y1 := math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)
	for i, colour := range dots.Pix {
		if x, y := float64(i%dots.Stride), float64(i/dots.Stride); colour != 0 {
			x0, x1, y0, y1 = min(x0, x*across), max(x1, x*across), min(y0, y+x*down), max(y1, y+x*down)
		}
	}
	x0, y0, x1, y1 = x0-margin-0.5, y0-margin-0.5, x1+margin+0.5, y1+margin+0.5
	// Under two pixels to a dot, a slanted lattice would lose some.
	scale := min(max(math.Floor(wantedSide/max(x1-x0, y1-y0)), 1+2*down), largestDot)
	picture := image.NewPaletted(image.Rect(0, 0, int((x1-x0)*scale), int((y1-y0)*scale)), dots.Palette)
	for i := range picture.Pix {
		u, v := x0+(float64(i%picture.Stride)+0.5)/scale, y0+(float64(i/picture.Stride)+0.5)/scale
		firstX, firstY, nearest := int(math.Floor(u/across)), int(math.Floor(v-u/across*down)), math.Inf(1)
		for corner := range 4 {
			x, y := firstX+corner%2, firstY+corner/2
			du, dv := float64(x)*across-u, float64(y)+float64(x)*down-v
			if distance := du*du + dv*dv; distance < nearest && l.Has(int64(x), int64(y)) {
				nearest, picture.Pix[i] = distance, dots.ColorIndexAt(x, y)
			}
		}
	}
	return picture
}
