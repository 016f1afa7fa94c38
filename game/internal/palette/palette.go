// Package palette holds the colours of the pictures.
package palette

import (
	"image/color"

	"github.com/farstep-explorer/farstep/internal/ink"
)

// The colours that the stylesheet shares.
var (
	Ground = ink.Hex(0xfaf8f2)
	Line   = ink.Hex(0xe6e2d6)
	Ink    = ink.Hex(0x1c1b22)
	Muted  = ink.Hex(0x625f6b)
	Red    = ink.Ant
	Green  = ink.Hex(0x176b4b)
	Pale   = ink.Hex(0x8fbfa6)
	Gold   = ink.Hex(0xd99a16)
	Blue   = ink.Hex(0x0072b2)
	White  = ink.Hex(0xffffff)
)

// Cell is the colour in which cells of colour c are drawn.
func Cell(c uint8) color.RGBA { return ink.Cell(c) }

// Mix is share u of the way from a to b.
func Mix(a, b color.RGBA, u float64) color.RGBA {
	u = min(max(u, 0), 1)
	mix := func(a, b uint8) uint8 { return uint8(float64(a)*(1-u) + float64(b)*u + 0.5) }
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), mix(a.A, b.A)}
}

// Fade is c at the given opacity.
func Fade(c color.RGBA, opacity float64) color.RGBA { return Mix(color.RGBA{}, c, opacity) }
