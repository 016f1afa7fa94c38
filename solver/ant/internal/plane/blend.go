package plane

import (
	"image/color"
	"math"
	"slices"
)

// A Blender draws squares of cells as the mean of their colours. It numbers up to 255 such means, so that a
// picture still has a byte for each pixel. The numbers depend only on the colours that it was made for.
type Blender struct {
	Colours []color.RGBA // of the cells, from the blank one
	inks    []color.RGBA // by entry. Entry 0 is for squares that are wholly blank.

	nearest []uint8 // the entry for each colour of 6 bits a channel, or 0 until it is needed
	words   [2]*wordTable

	// These collect the cells of one canvas, for the drawers that plot many to a pixel.
	patches map[int64]*patch
	spare   []*patch
	last    *patch
	least   float32
	line    float32 // the share of its colour that a pixel of the present canvas has where a thin line crosses it
}

// A Sum is the red, green and blue of some coloured cells, and their number.
type Sum struct{ R, G, B, N float32 }

// Plus is the sum of both.
func (s Sum) Plus(t Sum) Sum { return Sum{s.R + t.R, s.G + t.G, s.B + t.B, s.N + t.N} }

// Times is the sum of so many copies.
func (s Sum) Times(n float32) Sum { return Sum{s.R * n, s.G * n, s.B * n, s.N * n} }

// SumOf is that of one cell.
func (b *Blender) SumOf(colour uint8) Sum {
	if colour == 0 {
		return Sum{}
	}
	c := b.Colours[colour]
	return Sum{float32(c.R), float32(c.G), float32(c.B), 1}
}

// Blend has a canvas drawn as means, in pixels that will be of some size on the screen.
//
// A thin line is given the ink of half a pixel of the screen, as one cell has when a pixel is two. From 32 to 64 cells
// in a pixel that grows to a whole one. It changes in steps too small to see, so that what has been blended can be kept.
func (c *Canvas) Blend(b *Blender, size float64) {
	ink := min(max(math.Ldexp(1/size, int(min(c.Level, 60))-6), 0.5), 1)
	c.Blender, c.Inks, c.Size = b, slices.Clone(b.inks), size
	b.line = float32(math.Round(32*min(ink/size, 1)) / 32)
}

// Exactly is for the mean of a large area, where the rounding to the nearest ink would show. It moves that ink.
func (c *Canvas) Exactly(mean Sum) {
	if mean.N >= faintest {
		c.Inks[c.Blender.Entry(mean, 0)] = c.Blender.mean(mean, mean.N)
	}
}

// faintest is the least share of its colour that a pixel has, unless it is blank.
const faintest = 1.0 / 16

// Thinness says how far to treat a square as a thin line, from 0 to 1, by the share of it that a trail occupies.
func Thinness(occupied float32) float32 { return min(max((0.5-occupied)/0.2, 0), 1) }

// Entry is that of a square, by the sum of its cells divided by their number.
func (b *Blender) Entry(mean Sum, thinness float32) uint8 { return b.entry(mean, 1, thinness*b.line) }

// NewBlender chooses inks that lie far apart among the means of a few cells.
func NewBlender(colours []color.RGBA) *Blender {
	b := &Blender{Colours: colours, inks: []color.RGBA{colours[0]}, nearest: make([]uint8, 1<<18), patches: map[int64]*patch{}}
	means, seed := slices.Clone(colours[1:]), uint32(1)
	random := func(n int) int {
		seed = seed*1664525 + 1013904223
		return int(seed>>16) % n
	}
	for range 1500 {
		sum, cells := Sum{}, 0
		for range 1 + random(5) {
			n := 1 + random(16)
			sum, cells = sum.Plus(b.SumOf(uint8(random(len(colours)))).Times(float32(n))), cells+n
		}
		if sum.N > 0 {
			means = append(means, b.mean(sum, sum.N/float32(cells)))
		}
	}
	gaps := slices.Repeat([]int{math.MaxInt}, len(means)) // from the nearest ink
	pure := min(len(colours)-1, 64)                       // so many inks are the colours themselves
	for next := 0; len(b.inks) < 256 && len(means) > 0 && gaps[next] > 12; {
		b.inks = append(b.inks, means[next])
		for i, mean := range means {
			gaps[i] = min(gaps[i], distance(mean, b.inks[len(b.inks)-1]))
		}
		if next = len(b.inks) - 1; next >= pure || gaps[next] <= 12 {
			next = slices.Index(gaps, slices.Max(gaps))
		}
	}
	return b
}

func distance(a, b color.RGBA) int {
	r, g, l := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return r*r + 2*g*g + l*l
}

// mean is the colour of a square in which a share of the cells are coloured, with that sum.
func (b *Blender) mean(s Sum, share float32) color.RGBA {
	ground, each := b.Colours[0], share/s.N
	mix := func(sum float32, blank uint8) uint8 {
		return uint8(min(max(int32(sum*each+(1-share)*float32(blank)+0.5), 0), 255))
	}
	return color.RGBA{mix(s.R, ground.R), mix(s.G, ground.G), mix(s.B, ground.B), 255}
}

// entry is that of a square of so many cells. It is drawn as if at least a share of them were coloured.
func (b *Blender) entry(s Sum, cells, least float32) uint8 {
	if s.N == 0 {
		return 0
	}
	share := s.N / cells
	if least < faintest { // min and max are slow calls in WebAssembly
		least = faintest
	}
	if share < least {
		share = least
	} else if share > 1 {
		share = 1
	}
	c := b.mean(s, share)
	found := &b.nearest[int(c.R>>2)<<12|int(c.G>>2)<<6|int(c.B>>2)]
	if *found == 0 {
		middle, best := color.RGBA{c.R&^3 | 2, c.G&^3 | 2, c.B&^3 | 2, 255}, math.MaxInt
		for i, ink := range b.inks[1:] {
			if d := distance(middle, ink); d < best {
				*found, best = uint8(i+1), d
			}
		}
	}
	return *found
}
