package poster

import (
	"image"
	"image/color"
	"math"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/farstep-explorer/farstep/game/drawing"
	"github.com/farstep-explorer/farstep/game/paint"
)

// write adds a line that begins at x, and is no wider than room.
func write(pen paint.Pen, line string, x, y, size, room float64, c color.RGBA) {
	width := min(measure(line, size), room)
	pen.Text(line, x+width/2, y, size, width, c)
}

func measure(line string, size float64) (width float64) {
	const large = 100 // a size at which rounding does not show
	for _, r := range runs(line, large) {
		width += float64(font.MeasureString(face(r.size), r.text)) / 64
	}
	return width * size / large
}

// drawText has the middle of its capitals at the text's Y.
func drawText(img *image.RGBA, t drawing.Text) {
	width := measure(t.Line, t.Size)
	size := t.Size * min(t.Width/width, 1)
	pen := font.Drawer{Dst: img, Src: image.NewUniform(t.Colour)}
	pen.Dot.X = fixed.Int26_6((t.X - min(width, t.Width)/2) * 64)
	for _, r := range runs(t.Line, size) {
		pen.Face, pen.Dot.Y = face(r.size), fixed.I(int(math.Round(t.Y+0.36*size-r.raised)))
		pen.DrawString(r.text)
	}
}

var typeface = sync.OnceValue(func() *opentype.Font {
	f, _ := opentype.Parse(gomedium.TTF) // it is part of the program
	return f
})

func face(size float64) font.Face {
	f, _ := opentype.NewFace(typeface(), &opentype.FaceOptions{Size: size, DPI: 72}) // it has no way to fail
	return f
}

// A run is a piece of text in one size.
type run struct {
	text         string
	size, raised float64
}

// runs raises the digits after each ^, as an exponent.
func runs(text string, size float64) (all []run) {
	for i, piece := range strings.Split(text, "^") {
		if i > 0 {
			rest := strings.TrimLeft(piece, "0123456789")
			all = append(all, run{piece[:len(piece)-len(rest)], 0.72 * size, 0.36 * size})
			piece = rest
		}
		all = append(all, run{piece, size, 0})
	}
	return all
}
