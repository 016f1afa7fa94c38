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
	shader *ebiten.Shader
	images [2]*ebiten.Image // one for colours, one for a stencil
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
	x, y, size = p.x+x*p.scale, p.y+y*p.scale, size*p.scale
	// An edge through the middle of a pixel would fall either way by rounding.
	x, y = x+1.0/64, y+1.0/64
	bounds := p.target.Bounds()
	v := tinted(tint)
	v.Custom0, v.Custom1, v.Custom2, v.Custom3 = float32(x), float32(y), float32(size), float32(slot(stencil))
	var corners [4]ebiten.Vertex
	for i, s := range signs {
		v.DstX = float32(min(max(x+(s[0]+1)/2*size*float64(w), 0), float64(bounds.Dx())))
		v.DstY = float32(min(max(y+(s[1]+1)/2*size*float64(h), 0), float64(bounds.Dy())))
		corners[i] = v
	}
	var b batch
	b.quad(corners)
	loaded := p.cells.images[slot(stencil)].SubImage(image.Rect(0, 0, max(w/4, 64), paletteRows+h)).(*ebiten.Image)
	p.target.DrawTrianglesShader32(b.vertices, b.indices, p.cells.shader, &ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{loaded}})
}
