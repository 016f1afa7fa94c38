// Package ink has the colours of the cells and the ant, for the page's pictures and the command's.
package ink

import (
	"image/color"
	"math"
)

// Ant is the ant's colour.
var Ant = Hex(0xc8402a)

// first are Okabe and Ito's colours for colour-blind readers, then Paul Tol's, ordered so that neighbours
// differ in lightness too. The ant's own vermilion is left out.
var first = []uint32{
	0xfaf8f2, 0x1c1b22, 0xe69f00, 0x0072b2, 0xf0e442, 0x009e73, 0x882255, 0x56b4e9,
	0x332288, 0xcc79a7, 0x117733, 0xddcc77, 0x555555, 0x88ccbb, 0x8c510a, 0xbbbbbb,
}

// Cell is the colour in which cells of colour c are drawn. Past the named ones, hues step by the golden angle
// through three lightnesses, all well darker than the ground. These creep upwards, as hues recur after 144 steps.
func Cell(c uint8) color.RGBA {
	if int(c) < len(first) {
		return Hex(first[c])
	}
	sin, cos := math.Sincos(float64(c) * math.Pi * (3 - math.Sqrt(5)))
	r, g, b := color.YCbCrToRGB(56+c%3*58+c/32, uint8(128+56*cos), uint8(128+56*sin))
	return color.RGBA{r, g, b, 255}
}

// Hex is the opaque colour 0xRRGGBB.
func Hex(v uint32) color.RGBA { return color.RGBA{uint8(v >> 16), uint8(v >> 8), uint8(v), 255} }
