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
	Inks    []color.RGBA // by entry. Entry 0 is for squares that are wholly blank.

	nearest []uint8 // the entry for each colour of 6 bits a channel, or 0 until it is needed
	words   [2]*wordTable

	// These collect the cells of one canvas, for the drawers that plot many to a pixel.
	patches map[int64]*patch
	spare   []*patch
	last    *patch
	least   float32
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

// ThinLine is the least share of its colour that a pixel has where a trail is thinner than the pixel.
const ThinLine = 0.5

// NewBlender chooses inks that lie far apart among the means of a few cells.
func NewBlender(colours []color.RGBA) *Blender {
	b := &Blender{Colours: colours, Inks: []color.RGBA{colours[0]}, nearest: make([]uint8, 1<<18), patches: map[int64]*patch{}}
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
			means = append(means, b.Mean(sum, sum.N/float32(cells)))
		}
	}
	gaps := slices.Repeat([]int{math.MaxInt}, len(means)) // from the nearest ink
	for next := 0; len(b.Inks) < 256 && gaps[next] > 12; {
		b.Inks = append(b.Inks, means[next])
		for i, mean := range means {
			gaps[i] = min(gaps[i], distance(mean, b.Inks[len(b.Inks)-1]))
		}
		next = slices.Index(gaps, slices.Max(gaps))
	}
	return b
}

func distance(a, b color.RGBA) int {
	r, g, l := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return r*r + 2*g*g + l*l
}

// Mean is the colour of a square in which a share of the cells are coloured, with that sum.
func (b *Blender) Mean(s Sum, share float32) color.RGBA {
	ground, each := b.Colours[0], share/s.N
	mix := func(sum float32, blank uint8) uint8 { return uint8(sum*each + (1-share)*float32(blank) + 0.5) }
	return color.RGBA{mix(s.R, ground.R), mix(s.G, ground.G), mix(s.B, ground.B), 255}
}

// entry is that of a square of so many cells. It is drawn as if at least a share of them were coloured.
func (b *Blender) entry(s Sum, cells, least float32) uint8 {
	if s.N == 0 {
		return 0
	}
	share := s.N / cells
	if share < least { // min and max are slow calls in WebAssembly
		share = least
	} else if share > 1 {
		share = 1
	}
	c := b.Mean(s, share)
	found := &b.nearest[int(c.R>>2)<<12|int(c.G>>2)<<6|int(c.B>>2)]
	if *found == 0 {
		middle, best := color.RGBA{c.R&^3 | 2, c.G&^3 | 2, c.B&^3 | 2, 255}, math.MaxInt
		for i, ink := range b.Inks[1:] {
			if d := distance(middle, ink); d < best {
				*found, best = uint8(i+1), d
			}
		}
	}
	return *found
}

// A wordTable has the sum of each block of a packing, in four numbers of 16 bits, and its entry.
type wordTable struct {
	sums    []uint64
	entries []uint8
}

func (b *Blender) table(p *Packing) *wordTable {
	if b.words[p.Shift] == nil {
		t := &wordTable{entries: make([]uint8, 1<<16)}
		for word, cells := range p.cells {
			var s Sum
			for ; cells != 0; cells >>= 8 {
				s = s.Plus(b.SumOf(uint8(cells)))
			}
			t.sums = append(t.sums, uint64(s.R)|uint64(s.G)<<16|uint64(s.B)<<32|uint64(s.N)<<48)
			t.entries[word] = b.entry(s, float32(p.Corners()), 0)
		}
		b.words[p.Shift] = t
	}
	return b.words[p.Shift]
}

// blend works out a tile's coarser copies, and the sums of its quarters.
func (b *Blender) blend(p *Packing, t *Tile) {
	var sums [TileWords / 4]Sum
	var coloured float32
	words := b.table(p).sums
	for i := range sums {
		at := i>>4<<(TileShift+1) | i&15<<1
		s := words[t.Words[at]] + words[t.Words[at+1]] + words[t.Words[at+TileSide]] + words[t.Words[at+TileSide+1]]
		sums[i] = Sum{float32(int32(s & 0xffff)), float32(int32(s >> 16 & 0xffff)), float32(int32(s >> 32 & 0xffff)), float32(int32(s >> 48))}
		coloured += sums[i].N
	}
	// A tile that is nearly blank holds a ray, or the tip of something, which must not fade away.
	cells := float32(4 * p.Corners())
	least := ThinLine * min(max((0.2-coloured/(cells*float32(len(sums))))/0.1, 0), 1)
	entries := t.summary.coarse[:]
	for side := TileSide / 2; side >= 2; side, cells = side/2, 4*cells {
		for i, s := range sums[:side*side] {
			entries[i] = b.entry(s, cells, least)
		}
		if side == 2 {
			for i, s := range sums[:4] {
				t.summary.quarters[i] = s.Times(min(max(s.N, least*cells)/max(s.N, 1), cells))
			}
		}
		for i := range side * side / 4 {
			at := 4*i - 2*(i&(side/2-1))
			sums[i] = sums[at].Plus(sums[at+1]).Plus(sums[at+side]).Plus(sums[at+side+1])
		}
		entries = entries[side*side:]
	}
}

// A patch collects the cells of 16 by 16 pixels, which follow each other in a canvas's rows.
type patch struct {
	key  int64
	sums [256]Sum
	// cells is the area that each sum is spread over, where that is not the whole pixel.
	cells [256]float32
}

// Add puts some cells into a pixel of a canvas that has a Blender.
func (c *Canvas) Add(i, j int64, s Sum) { c.addSpread(i, j, s, 0) }

func (c *Canvas) addSpread(i, j int64, s Sum, cells float32) {
	if uint64(i) >= uint64(c.W) || uint64(j) >= uint64(c.H) {
		return
	}
	b, at := c.Blender, c.first+i*c.across+j*c.down
	x, y := at%c.stride, at/c.stride
	if key := y&^15*c.stride + x&^15; b.last == nil || b.last.key != key {
		if b.patches[key] == nil {
			if len(b.spare) == 0 {
				b.spare = append(b.spare, new(patch))
			}
			b.patches[key], b.spare = b.spare[len(b.spare)-1], b.spare[:len(b.spare)-1]
			b.patches[key].key = key
		}
		b.last = b.patches[key]
	}
	k := y&15<<4 | x&15
	b.last.sums[k] = b.last.sums[k].Plus(s)
	b.last.cells[k] += cells
}

// AtLeast has each pixel that cells are added to drawn with at least a share of their colour.
func (c *Canvas) AtLeast(share float64) { c.Blender.least = max(c.Blender.least, float32(share)) }

// Settle draws all that has been added. Where a pixel has an entry already, the stronger of the two stays.
func (c *Canvas) Settle() {
	const mostSpare = 1024 // patches
	b, whole := c.Blender, float32(math.Ldexp(1, 2*int(min(c.Level, 60))))
	for _, p := range b.patches {
		for k, s := range &p.sums {
			if s.N == 0 {
				continue
			}
			entry, pixel := b.entry(s, whole, b.least), &c.Pixels[p.key+int64(k>>4)*c.stride+int64(k&15)]
			if p.cells[k] > 0 {
				entry = b.entry(s, p.cells[k], 0)
			}
			if *pixel == 0 || distance(b.Inks[entry], b.Inks[0]) > distance(b.Inks[*pixel], b.Inks[0]) {
				*pixel = entry
			}
		}
		if *p = (patch{}); len(b.spare) < mostSpare {
			b.spare = append(b.spare, p)
		}
	}
	clear(b.patches)
	b.last, b.least = nil, 0
}
