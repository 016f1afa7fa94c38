package plane

import "math/bits"

// A wordTable has the entry of each block of a packing, and its sum in one word. That has 16 bits for each of red, green and blue,
// then 8 for the coloured cells, and 8 that count the block itself unless it is blank.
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
			t.sums = append(t.sums, uint64(s.R)|uint64(s.G)<<16|uint64(s.B)<<32|uint64(s.N)<<48|uint64(min(word, 1))<<56)
			t.entries[word] = b.entry(s, float32(p.Corners()), 0)
		}
		b.words[p.Shift] = t
	}
	return b.words[p.Shift]
}

// blend works out a tile's coarser copies.
func (b *Blender) blend(p *Packing, t *Tile) {
	var sums [TileWords / 4]Sum
	var parts uint64 // a bit for each of the tile's 8 by 8 parts that is not blank
	var blocks int32 // that are not blank
	r, words := Reduction{Strongest: 1}, b.table(p).sums
	for i := range sums {
		at := i>>4<<(TileShift+1) | i&15<<1
		s := words[t.Words[at]] + words[t.Words[at+1]] + words[t.Words[at+TileSide]] + words[t.Words[at+TileSide+1]]
		if s != 0 {
			field := func(shift int, mask uint64) float32 { return float32(int32(s >> shift & mask)) }
			sums[i] = Sum{field(0, 0xffff), field(16, 0xffff), field(32, 0xffff), field(48, 0xff)}
			parts, blocks, r.total = parts|1<<(i>>5<<3|i>>1&7), blocks+int32(s>>56), r.total.Plus(sums[i])
		}
	}
	// A tile that is nearly blank holds a line, or the edge of an area. Unless its trail is as narrow as a block,
	// it is drawn no stronger than those blocks are, so that an area gets no dark rim.
	occupied := int32(bits.OnesCount64(parts))
	if occupied < 6 || blocks > 6*occupied {
		r.Strongest = r.total.N / float32(max(blocks, 1)*int32(p.Corners()))
	}
	r.Thinness = Thinness(float32(occupied) / 64)
	r.Reduce(b, t.summary.coarse[:], sums[:], TileSide/2, float32(4*p.Corners()))
	t.summary.Reduction = r
}

// A Reduction makes the coarser copies of a square, and knows for how long they serve.
type Reduction struct {
	// A thin line is drawn with the Blender's share of its colour, but no more than Strongest, times the Thinness.
	Thinness, Strongest float32

	total    Sum // of the square, if its seams are to be brought out
	quarters [4]Sum
	blender  *Blender
	used     float32 // the least share that the copies have
}

func (r *Reduction) least() float32 { return r.Thinness * min(r.blender.line, r.Strongest) }

// Serves reports whether the Blender would give the square the same entries now.
func (r *Reduction) Serves(b *Blender) bool {
	return r.blender == b && (b == nil || r.used == r.least())
}

// Reduce takes a square of sums, each of so many cells, and overwrites them. It writes their entries,
// and after those the entries of each coarser copy down to 2 by 2.
func (r *Reduction) Reduce(b *Blender, entries []uint8, sums []Sum, side int, cells float32) {
	r.blender = b
	for r.used = r.least(); side >= 2; side, cells = side/2, 4*cells {
		mean := r.total.Times(1 / float32(side*side))
		gain := seamGain(sums[:side*side], mean, cells)
		for i, s := range sums[:side*side] {
			if gain > 1 && s.N > 0 {
				s = s.Times(gain).Plus(mean.Times(1 - gain))
			}
			entries[i] = b.entry(s, cells, r.used)
		}
		r.quarters, entries = [4]Sum(sums), entries[side*side:]
		for i := range side * side / 4 {
			at := 4*i - 2*(i&(side/2-1))
			sums[i] = sums[at].Plus(sums[at+1]).Plus(sums[at+side]).Plus(sums[at+side+1])
		}
	}
}

// seamGain is for thin lines within an even area, which fade as the pixels grow. It is the factor by which the sums are
// moved away from their mean. That leaves the mean as it is, and moves no pixel by more than a sixth of the range.
func seamGain(sums []Sum, mean Sum, cells float32) float32 {
	most, peak := 40*cells, float32(1)
	if mean.N < cells/4 { // too sparse to be an area
		return 1
	}
	for i := 0; i < len(sums) && peak < most; i++ {
		s := &sums[i]
		for _, d := range [...]float32{s.R - mean.R, s.G - mean.G, s.B - mean.B, 255 * (s.N - mean.N)} {
			if d*d > peak*peak {
				peak = max(d, -d)
			}
		}
	}
	return min(cells/4, most/peak)
}
