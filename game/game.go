// Package game draws drawings with Ebitengine: the grid by one shader, and all shapes by another.
package game

import (
	_ "embed"
	"errors"
	"fmt"
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/farstep-explorer/farstep/game/drawing"
)

var (
	//go:embed cells.kage
	cellsSource string
	//go:embed shapes.kage
	shapesSource []byte
)

// inkRows of 64 colours lie above the entries in their texture.
const inkRows = 4

// A Game has what the graphics processor keeps from one drawing to the next.
type Game struct {
	sharp, blurred, honeycomb, shapes *ebiten.Shader
	texture                           *ebiten.Image
	inks                              [256]color.RGBA // that it has

	vertices []ebiten.Vertex
	indices  []uint32
}

// New compiles the shaders. One with branches would be several times slower where WebGL itself runs in software.
func New() (*Game, error) {
	var failures []error
	compile := func(source []byte) *ebiten.Shader {
		shader, err := ebiten.NewShader(source)
		failures = append(failures, err)
		return shader
	}
	cells := func(function string) *ebiten.Shader {
		const fragment = "\nfunc Fragment(_ vec4, at vec2, _, form vec4) vec4 { return %s(at - imageSrc0Origin() + form.xy) }"
		return compile(fmt.Appendf([]byte(cellsSource), fragment, function))
	}
	g := &Game{sharp: cells("sharp"), blurred: cells("blurred"), honeycomb: cells("honeycomb"), shapes: compile(shapesSource)}
	g.texture = ebiten.NewImage(1, 1)
	return g, errors.Join(failures...)
}

// Load uploads a drawing's entries and inks. They serve every Draw until the next Load.
func (g *Game) Load(d *drawing.Drawing) {
	if need := image.Rect(0, 0, max(d.Columns/4, 64), d.Rows+inkRows); !need.In(g.texture.Bounds()) {
		need = need.Union(g.texture.Bounds())
		g.texture.Deallocate()
		clear(g.inks[:])
		roomy := image.Rect(0, 0, (need.Dx()+127)&^127, (need.Dy()+255)&^255)
		g.texture = ebiten.NewImageWithOptions(roomy, &ebiten.NewImageOptions{Unmanaged: true})
	}
	write := func(top, w, h int, pixels []uint8) {
		g.texture.SubImage(image.Rect(0, top, w, top+h)).(*ebiten.Image).WritePixels(pixels)
	}
	if d.Inks != g.inks {
		var inks []uint8
		for _, c := range d.Inks {
			inks = append(inks, c.R, c.G, c.B, c.A)
		}
		write(0, 64, inkRows, inks)
		g.inks = d.Inks
	}
	if len(d.Entries) > 0 {
		write(inkRows, d.Columns/4, d.Rows, d.Entries)
	}
}

// Draw draws all of a drawing but its text.
func (g *Game) Draw(screen ebiten.FinalScreen, d *drawing.Drawing) {
	if d.Columns == 0 && d.Line.A == 0 {
		screen.Fill(d.Ground)
	} else {
		shader := g.blurred
		if d.Honeycomb {
			shader = g.honeycomb
		} else if d.Blur == 0 {
			shader = g.sharp
		}
		w, h := float64(d.Width)/2, float64(d.Height)/2
		g.add(drawing.Shape{X: w, Y: h, W: w, H: h, Cos: 1})
		g.flush(screen, shader, &ebiten.DrawTrianglesShaderOptions{
			Uniforms: uniforms(&d.Grid), Images: [4]*ebiten.Image{g.texture}, Blend: ebiten.BlendCopy,
		})
	}
	for _, s := range d.Shapes {
		g.add(s)
	}
	g.flush(screen, g.shapes, nil)
}

func uniforms(g *drawing.Grid) map[string]any {
	across, down := g.Pitch()
	return map[string]any{
		"Ground": channels(g.Ground), "Line": channels(g.Line), "LineWidth": g.LineWidth,
		"Count": [2]float64{float64(g.Columns), float64(g.Rows)}, "Middle": [2]float64{g.X, g.Y}, "Pitch": [2]float64{across, down},
		"Size": g.Size, "Blur": g.Blur, "Hole": float64(g.Hole),
	}
}

func channels(c color.RGBA) [4]float32 {
	return [4]float32{float32(c.R) / 255, float32(c.G) / 255, float32(c.B) / 255, float32(c.A) / 255}
}

// add collects two triangles that cover a shape, with a pixel to spare for its smooth edge.
func (g *Game) add(s drawing.Shape) {
	n, c := uint32(len(g.vertices)), channels(s.Colour)
	g.indices = append(g.indices, n, n+1, n+2, n+1, n+2, n+3)
	for _, corner := range [4][2]float64{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
		a, b := corner[0]*(s.W+1), corner[1]*(s.H+1)
		g.vertices = append(g.vertices, ebiten.Vertex{
			SrcX: float32(a), SrcY: float32(b), DstX: float32(s.X + a*s.Cos - b*s.Sin), DstY: float32(s.Y + a*s.Sin + b*s.Cos),
			ColorR: c[0], ColorG: c[1], ColorB: c[2], ColorA: c[3],
			Custom0: float32(s.W), Custom1: float32(s.H), Custom2: float32(s.Radius), Custom3: float32(s.Stroke),
		})
	}
}

func (g *Game) flush(screen ebiten.FinalScreen, shader *ebiten.Shader, options *ebiten.DrawTrianglesShaderOptions) {
	screen.DrawTrianglesShader32(g.vertices, g.indices, shader, options)
	g.vertices, g.indices = g.vertices[:0], g.indices[:0]
}
