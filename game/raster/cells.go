package raster

import (
	"image"
	"math"

	"github.com/farstep-explorer/farstep/game/drawing"
)

// A grid is a drawing's, with its colours ready for arithmetic. The shader in package game draws the same pixels.
type grid struct {
	*drawing.Drawing
	inks         [256]rgba
	ground, line rgba
}

func drawGrid(img *image.RGBA, d *drawing.Drawing) {
	g := &grid{Drawing: d, ground: spread(d.Ground), line: spread(d.Line)}
	for entry, ink := range d.Inks {
		g.inks[entry] = spread(ink)
	}
	switch {
	case g.Columns == 0 && g.line == 0:
		g.ground.fill(img.Pix)
	case g.Honeycomb:
		g.drawHoneycomb(img)
	default:
		g.drawRectangles(img)
	}
}

// ink is the colour of a block. Outside the frame it is blank.
func (g *grid) ink(i, j int) rgba {
	if uint(i) >= uint(g.Columns) || uint(j) >= uint(g.Rows) {
		return 0
	}
	return g.inks[g.Entries[j*g.Columns+i]]
}

// drawHoneycomb draws hexagons or triangles. A pixel lies between three middles. It is in the cell of the one with the
// greatest barycentric weight, and its distance from the side towards the second is half the difference of their weights.
func (g *grid) drawHoneycomb(img *image.RGBA) {
	type middle struct {
		i, j   int
		weight float64
	}
	across, down := g.Pitch()
	for y := range g.Height {
		row := img.Pix[y*img.Stride:][:img.Stride]
		for x := 0; x < g.Width; x++ {
			u := (float64(x) + 0.5 - g.X) / (g.Size * across)
			v := (float64(y)+0.5-g.Y)/g.Size - u*down
			left, top := math.Floor(u), math.Floor(v)
			i, j, a, b := int(left), int(top), u-left, v-top
			around := [3]middle{{i, j, 1 - a - b}, {i + 1, j, a}, {i, j + 1, b}}
			if a+b > 1 {
				around = [3]middle{{i + 1, j + 1, a + b - 1}, {i + 1, j, 1 - b}, {i, j + 1, 1 - a}}
			}
			if g.Hole >= 0 { // the three lie at i-j, and 1 and 2 further, modulo 3
				around[((g.Hole-i+j)%3+3)%3].weight = -1
			}
			first, second := around[0], around[1]
			if second.weight > first.weight {
				first, second = second, first
			}
			if third := around[2]; third.weight > first.weight {
				first, second = third, first
			} else if third.weight > second.weight {
				second = third
			}
			inset := (first.weight - second.weight) / 2 * g.Size
			c := g.ink(first.i, first.j)
			if clear := inset - g.LineWidth/2 - 0.5; clear > 0 { // so many more pixels are well inside the cell
				last := min(x+int(clear), g.Width-1)
				c.over(g.ground).fill(row[4*x : 4*last+4])
				x = last
				continue
			}
			share := weight(min(0.5+inset, 1))
			c = (c*share + g.ink(second.i, second.j)*(whole-share)).mean().over(g.ground)
			(g.line * weight(min(g.LineWidth/2+0.5-inset, 1))).mean().over(c).store(row[4*x:])
		}
	}
}
