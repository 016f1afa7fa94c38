// Package palette holds the colours of the pictures.
package palette

import (
	"image/color"
	"math"
)

// The colours that the stylesheet shares.
var (
	Ground = hex(0xfaf8f2)
	Line   = hex(0xe6e2d6)
	Ink    = hex(0x1c1b22)
	Muted  = hex(0x625f6b)
	Red    = hex(0xc8402a)
	Green  = hex(0x176b4b)
	Pale   = hex(0x8fbfa6)
	Gold   = hex(0xd99a16)
	Blue   = hex(0x0072b2)
	White  = hex(0xffffff)
)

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
		return hex(first[c])
	}
	sin, cos := math.Sincos(float64(c) * math.Pi * (3 - math.Sqrt(5)))
	r, g, b := color.YCbCrToRGB(56+c%3*58+c/32, uint8(128+56*cos), uint8(128+56*sin))
	return color.RGBA{r, g, b, 255}
}

// Mix is share u of the way from a to b.
func Mix(a, b color.RGBA, u float64) color.RGBA {
	u = min(max(u, 0), 1)
	mix := func(a, b uint8) uint8 { return uint8(float64(a)*(1-u) + float64(b)*u + 0.5) }
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), mix(a.A, b.A)}
}

// Fade is c at the given opacity.
func Fade(c color.RGBA, opacity float64) color.RGBA { return Mix(color.RGBA{}, c, opacity) }

func hex(v uint32) color.RGBA { return color.RGBA{uint8(v >> 16), uint8(v >> 8), uint8(v), 255} }
