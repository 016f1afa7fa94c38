package paint

import (
	"image/color"
	"math"

	"github.com/farstep-explorer/farstep/game/drawing"
	"github.com/farstep-explorer/farstep/game/palette"
)

// smallestElf is the radius, in pixels, from which a disc is an elf's body, with a head and presents.
const smallestElf = 7.5

var skin, eyes = palette.Hex(0xf6cfa4), palette.Hex(0x3a2a20)

// drawHead gives a body its head and hat. They point out of the ring, along (upX, upY).
func (pen Pen) drawHead(body spot, upX, upY float64, hat color.RGBA) {
	r := body.r
	at := func(right, up float64) (x, y float64) {
		return body.x + r*(up*upX-right*upY), body.y + r*(up*upY+right*upX)
	}
	disc := func(right, up, radius float64, c color.RGBA) {
		x, y := at(right, up)
		pen.Disc(x, y, radius*r, c)
	}
	triangle := func(right, up, w, h, turn float64, c color.RGBA) {
		x, y := at(right, up)
		sin, cos := math.Sincos(math.Atan2(upX, -upY) + turn)
		pen.Shape(drawing.Shape{X: x, Y: y, W: w * r, H: h * r, Cos: cos, Sin: sin, Radius: drawing.Triangle, Colour: c})
	}
	for _, side := range []float64{-1, 1} {
		triangle(0.58*side, 1.42, 0.22, 0.42, 1.1*side, skin)
	}
	disc(0, 1.35, 0.55, skin)
	triangle(0, 1.98, 0.72, 0.72, 0, hat)
	disc(0, 2.66, 0.15, pen.Gold)
	if r >= 10 {
		disc(-0.2, 1.36, 0.075, eyes)
		disc(0.2, 1.36, 0.075, eyes)
	}
}

// drawPresents puts a parcel at an elf's feet, along (downX, downY), and its count beyond that if there are several.
func (pen Pen) drawPresents(body spot, downX, downY float64, count string) {
	half, size := min(0.32*body.r, 7), min(12, 5+0.45*body.r)
	away := body.r + 1.5*half + 1
	pen.drawParcel(body.x+downX*away, body.y+downY*away, half)
	if count != "1" {
		away += half + 0.7*size + math.Abs(downX)*size*textWidth(count)/2
		pen.Text(count, body.x+downX*away, body.y+downY*away, size, max(2.2*body.r, 80*math.Abs(downX)), pen.Caution)
	}
}

func (pen Pen) drawParcel(x, y, half float64) {
	pen.Box(x, y, half, half, 0, pen.Gold)
	pen.Box(x, y, half, half/5, 0, pen.Red)
	pen.Box(x, y, half/5, half, 0, pen.Red)
	pen.Line(x-0.55*half, y-1.35*half, x, y-half, 0.4*half, pen.Red)
	pen.Line(x+0.55*half, y-1.35*half, x, y-half, 0.4*half, pen.Red)
}
