package ant

import (
	"image/color"
	"math/big"

	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
)

// A Mix is what an Entry of [Grid.Shade] stands for: cells of each colour, from
// colour 0, in about the proportions of Counts.
type Mix struct {
	Entry  uint8
	Counts []int
}

// Shade is Window for pictures. Where proven laps fill a square with several colours,
// its entry may be that of a Mix, and is then no colour of this grid. An entry is still
// 0 exactly when its square is blank, and at level 0 it is the cell's colour.
func (g *Grid) Shade(dst []uint8, w, h int, x, y *big.Int, level uint) (mixes []Mix) {
	cells, hasFills := g.current().Cells.(plane.Mixing)
	if !hasFills || level == 0 {
		g.Window(dst, w, h, x, y, level)
		return nil
	}
	for _, m := range cells.DrawMixed(plane.NewCanvas(dst, w, h, x, y, level)) {
		mixes = append(mixes, Mix(m))
	}
	return mixes
}

// A Blender knows how a rule's colours look, for [Grid.Blend]. It takes a few milliseconds to make, and serves any
// number of grids, one at a time.
type Blender struct{ blender *plane.Blender }

// NewBlender takes an opaque colour for each of the rule's, from colour 0.
func NewBlender(colours []color.RGBA) *Blender { return &Blender{plane.NewBlender(colours)} }

// Blend is Window for the eye. It returns the colour of each entry, which is about the mean of the cells in its square.
// A trail that is thinner than a square is drawn more strongly, so that it is never lost. For that, size says how many
// pixels wide a square will be drawn.
func (g *Grid) Blend(dst []uint8, w, h int, x, y *big.Int, level uint, size float64, b *Blender) (inks []color.RGBA) {
	cells := g.current().Cells
	if _, hasFills := cells.(plane.Mixing); !hasFills && level > 0 {
		canvas := plane.NewCanvas(dst, w, h, x, y, level)
		canvas.Blender, canvas.Size = b.blender, size
		cells.Draw(canvas)
		canvas.Settle()
		return b.blender.Inks
	}
	inks = make([]color.RGBA, 256)
	copy(inks, b.blender.Colours)
	for _, mix := range g.Shade(dst, w, h, x, y, level) {
		const faintest = 0.125 // a fill that is nearly all blank still shows
		var sum plane.Sum
		for colour, n := range mix.Counts[:min(len(mix.Counts), len(b.blender.Colours))] {
			sum = sum.Plus(b.blender.SumOf(uint8(colour)).Times(float32(n)))
		}
		if sum.N > 0 {
			inks[mix.Entry] = b.blender.Mean(sum, max(sum.N/(sum.N+float32(mix.Counts[0])), faintest))
		}
	}
	return inks
}
