// Package sprite draws shapes, text and cells with Ebitengine, each kind in one batch.
// Lengths are CSS pixels from the centre of the target.
package sprite

import (
	_ "embed" // for the shaders
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

//go:embed shapes.kage
var shapesSource []byte

// A Pen collects shapes and text, and draws them on Flush: text over shapes.
type Pen struct {
	target  *ebiten.Image
	scale   float64 // device pixels per CSS pixel
	x, y    float64 // the centre, in device pixels
	shader  *ebiten.Shader
	shapes  batch
	letters batch
	font    typeface
	cells   cellTexture
}

type batch struct {
	vertices []ebiten.Vertex
	indices  []uint32
}

func (b *batch) quad(corners [4]ebiten.Vertex) {
	n := uint32(len(b.vertices))
	b.vertices = append(b.vertices, corners[:]...)
	b.indices = append(b.indices, n, n+1, n+2, n+1, n+2, n+3)
}

func (b *batch) reset() { b.vertices, b.indices = b.vertices[:0], b.indices[:0] }

// signs are the corners of a quad, in the order that batch.quad takes.
var signs = [4][2]float64{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}

func tinted(c color.RGBA) ebiten.Vertex {
	return ebiten.Vertex{ColorR: float32(c.R) / 255, ColorG: float32(c.G) / 255, ColorB: float32(c.B) / 255, ColorA: float32(c.A) / 255}
}

// must is for sources that are part of the program: an error is a bug.
func must[T *ebiten.Shader | *parsedFont](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// Begin points the pen at a target whose centre is (x, y) in its own pixels.
func (p *Pen) Begin(target *ebiten.Image, scale, x, y float64) {
	p.target, p.scale, p.x, p.y = target, scale, x, y
}

// Flush draws what has been collected.
func (p *Pen) Flush() {
	if p.shader == nil {
		p.shader = must(ebiten.NewShader(shapesSource))
	}
	p.target.DrawTrianglesShader32(p.shapes.vertices, p.shapes.indices, p.shader, nil)
	p.shapes.reset()
	p.flushText()
}

// shape adds a box of half-sizes w and h, turned to (cos, sin), with rounded corners, filled or stroked.
// A negative radius names another shape, as the shader lists them.
func (p *Pen) shape(x, y, w, h, cos, sin, radius, stroke float64, c color.RGBA) {
	x, y, w, h = p.x+x*p.scale, p.y+y*p.scale, w*p.scale, h*p.scale
	if size := p.target.Bounds().Size(); !(x+w+h > 0 && y+w+h > 0 && x-w-h < float64(size.X) && y-w-h < float64(size.Y)) {
		return
	}
	if radius > 0 {
		radius *= p.scale
	}
	v := tinted(c)
	v.Custom0, v.Custom1, v.Custom2, v.Custom3 = float32(w), float32(h), float32(radius), float32(stroke*p.scale)
	var corners [4]ebiten.Vertex
	for i, s := range signs {
		a, b := s[0]*(w+1), s[1]*(h+1)
		v.SrcX, v.SrcY, v.DstX, v.DstY = float32(a), float32(b), float32(x+a*cos-b*sin), float32(y+a*sin+b*cos)
		corners[i] = v
	}
	p.shapes.quad(corners)
}

// Disc is a filled circle.
func (p *Pen) Disc(x, y, r float64, c color.RGBA) { p.shape(x, y, r, r, 1, 0, r, 0, c) }

// Circle is the outline of one, drawn inside its radius.
func (p *Pen) Circle(x, y, r, stroke float64, c color.RGBA) { p.shape(x, y, r, r, 1, 0, r, stroke, c) }

// Box is a rectangle of half-sizes w and h, filled if stroke is 0.
func (p *Pen) Box(x, y, w, h, stroke float64, c color.RGBA) { p.shape(x, y, w, h, 1, 0, 0, stroke, c) }

// Polygon is a regular one of 3, 4 or 6 sides that lie r from its middle, narrowed to a share of its width.
// It stands on a side, or is upside down.
func (p *Pen) Polygon(x, y, r, share float64, sides int, upsideDown bool, stroke float64, c color.RGBA) {
	if sides == 4 {
		p.Box(x, y, r*share, r, stroke, c)
		return
	}
	r, cos := r/math.Cos(math.Pi/float64(sides)), 1.0
	if upsideDown {
		cos = -1
	}
	p.shape(x, y, r*share, r, cos, 0, -float64(sides), stroke, c)
}

// Line is a stroke with round ends.
func (p *Pen) Line(x0, y0, x1, y1, width float64, c color.RGBA) {
	d := math.Hypot(x1-x0, y1-y0)
	if d < 1e-6 {
		p.Disc(x0, y0, width/2, c)
		return
	}
	p.shape((x0+x1)/2, (y0+y1)/2, (d+width)/2, width/2, (x1-x0)/d, (y1-y0)/d, width/2, 0, c)
}

// Arrow is an arrowhead of radius r, pointing at angle clockwise from up.
func (p *Pen) Arrow(x, y, r, angle float64, c color.RGBA) {
	sin, cos := math.Sincos(angle)
	p.shape(x, y, r, r, cos, sin, -1, 0, c)
}
