package ant

import (
	"image/color"
	"math"
	"math/big"
	"slices"

	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
)

// A Blender knows how a rule's colours look, for [Grid.Blend]. It takes a few milliseconds to make, and serves any
// number of grids with that many colours, one at a time.
type Blender struct{ blender *plane.Blender }

// NewBlender takes an opaque colour for each of the rule's, from colour 0.
func NewBlender(colours []color.RGBA) *Blender { return &Blender{plane.NewBlender(colours)} }

// Blend is Window for the eye. It returns the colour of each entry, which is about the mean of the cells in its square.
// A trail that is thinner than a square is drawn more strongly, so that it is never lost. For that, size says how many
// pixels wide a square will be drawn.
func (g *Grid) Blend(dst []uint8, w, h int, x, y *big.Int, level uint, size float64, b *Blender) (inks []color.RGBA) {
	if level == 0 {
		g.Window(dst, w, h, x, y, 0)
		return b.blender.Colours
	}
	canvas := plane.NewCanvas(dst, w, h, x, y, level)
	canvas.Blend(b.blender, size)
	g.current().Cells.Draw(canvas)
	canvas.Settle()
	return canvas.Inks
}

// A Mix is what an Entry of [Grid.Shade] stands for: cells of each colour, from
// colour 0, in about the proportions of Counts.
type Mix struct {
	Entry  uint8
	Counts []int
}

// Shade is Window with more to say about proven laps. Where they fill a square with several colours,
// its entry may be that of a Mix, and is then no colour of this grid. An entry is still
// 0 exactly when its square is blank, and at level 0 it is the cell's colour. For a picture of any trail, use [Grid.Blend].
func (g *Grid) Shade(dst []uint8, w, h int, x, y *big.Int, level uint) (mixes []Mix) {
	canvas := plane.NewCanvas(dst, w, h, x, y, level)
	canvas.Mix = func(shares []float32) uint8 {
		counts := make([]int, g.run.rule.colours)
		for colour, share := range shares[:min(len(shares), len(counts))] {
			counts[colour] = int(math.Ceil(4096 * float64(share)))
		}
		if i := slices.IndexFunc(mixes, func(m Mix) bool { return slices.Equal(m.Counts, counts) }); i >= 0 {
			return mixes[i].Entry
		}
		entry := g.run.rule.colours + len(mixes)
		if level == 0 || entry > math.MaxUint8 {
			return 0
		}
		mixes = append(mixes, Mix{uint8(entry), counts})
		return uint8(entry)
	}
	g.current().Cells.Draw(canvas)
	return mixes
}
