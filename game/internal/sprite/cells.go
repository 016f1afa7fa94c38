package sprite

import (
	_ "embed" // for the shaders
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/farstep-explorer/farstep/game/internal/palette"
)

//go:embed cells.kage
var cellsSource []byte

// paletteRows of 64 colours lie above the cells in their texture.
const paletteRows = 4

type cellTexture struct {
	shader, honeycomb *ebiten.Shader
	images            [2]*ebiten.Image // one for colours, one for a stencil
}

// Load puts w × h cells, w a multiple of four, into the texture of the colours or of the stencil.
func (p *Pen) Load(cells []uint8, w, h int, stencil bool) {
	img := &p.cells.images[slot(stencil)]
	if need := image.Rect(0, 0, w/4, h+paletteRows); *img == nil || !need.In((*img).Bounds()) {
		if *img != nil {
			need = need.Union((*img).Bounds())
			(*img).Deallocate()
		}
		*img = ebiten.NewImageWithOptions(image.Rect(0, 0, need.Dx()|127+1, need.Dy()|255+1), &ebiten.NewImageOptions{Unmanaged: true})
		colours := make([]uint8, 4, 4*256) // blank cells are clear
		for i := 1; i < 256; i++ {
			c := palette.Cell(uint8(i))
			colours = append(colours, c.R, c.G, c.B, c.A)
		}
		(*img).SubImage(image.Rect(0, 0, 64, paletteRows)).(*ebiten.Image).WritePixels(colours)
	}
	(*img).SubImage(image.Rect(0, paletteRows, w/4, paletteRows+h)).(*ebiten.Image).WritePixels(cells)
}

func slot(stencil bool) int {
	if stencil {
		return 1
	}
	return 0
}

// Cells draws the loaded cells at once, with their corner at (x, y) and each size wide, never blurred.
// As a stencil they are drawn in tint alone.
func (p *Pen) Cells(x, y, size float64, w, h int, stencil bool, tint color.RGBA) {
	if p.cells.shader == nil {
		p.cells.shader = must(ebiten.NewShader(cellsSource))
	}
	box := [4]float64{x, y, x + size*float64(w), y + size*float64(h)}
	p.cover(box, x, y, size, stencil, tint, p.cells.shader, nil, p.loaded(w, h, stencil))
}

// loaded is the part of a texture that holds the palette and w × h cells. Without cells it is nil.
func (p *Pen) loaded(w, h int, stencil bool) *ebiten.Image {
	if w == 0 {
		return nil
	}
	return p.cells.images[slot(stencil)].SubImage(image.Rect(0, 0, max(w/4, 64), paletteRows+h)).(*ebiten.Image)
}

// cover runs a shader of cells over a box, given by its left, top, right and bottom.
func (p *Pen) cover(box [4]float64, x, y, size float64, stencil bool, tint color.RGBA, shader *ebiten.Shader, uniforms map[string]any, source *ebiten.Image) {
	// An edge through the middle of a pixel would fall either way by rounding.
	device := func(x, y float64) (float64, float64) { return p.x + x*p.scale + 1.0/64, p.y + y*p.scale + 1.0/64 }
	x, y = device(x, y)
	bounds := p.target.Bounds()
	v := tinted(tint)
	v.Custom0, v.Custom1, v.Custom2, v.Custom3 = float32(x), float32(y), float32(size*p.scale), float32(slot(stencil))
	var corners [4]ebiten.Vertex
	for i := range corners {
		x, y := device(box[i%2*2], box[i/2*2+1])
		v.DstX, v.DstY = float32(min(max(x, 0), float64(bounds.Dx()))), float32(min(max(y, 0), float64(bounds.Dy())))
		corners[i] = v
	}
	var b batch
	b.quad(corners)
	p.target.DrawTrianglesShader32(b.vertices, b.indices, shader, &ebiten.DrawTrianglesShaderOptions{Uniforms: uniforms, Images: [4]*ebiten.Image{source}})
}
