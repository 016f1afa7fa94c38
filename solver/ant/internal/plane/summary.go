package plane

import "slices"

// A summary has a tile's counts, and its pictures from further away. Its parts are worked out when a picture or a count
// asks for them, so stepping pays nothing.
type summary struct {
	counts []uint16
	coarse [(TileWords - 1) / 3]uint8 // copies of 16x16, 8x8, 4x4, 2x2 and 1x1 entries

	Reduction // if a Blender has made the copies. It leaves out the last.
}

// countsPart is bit 0 of Tile.upToDate. Bit k stands for the copy that is k levels coarser.
const countsPart = 1

// refresh reports whether a part of the summary is out of date. If so, the caller must work it out again.
func (t *Tile) refresh(part uint8) bool {
	if t.summary == nil {
		t.summary = new(summary)
	}
	stale := t.upToDate&part == 0
	t.upToDate |= part
	return stale
}

// coarser returns a copy of a tile whose entries stand for 2^k x 2^k blocks, for k from 1 to TileShift.
// Without a Blender each is the first colour of its square, in Z-order, that is not blank.
func (p *Packing) coarser(t *Tile, k uint, b *Blender) []uint8 {
	side := TileSide >> k
	if t.summary != nil && !t.summary.Serves(b) {
		t.upToDate &= countsPart
	}
	stale := t.refresh(1 << k)
	t.summary.blender = b
	if stale && b != nil {
		b.blend(p, t)
		t.upToDate |= 0xff &^ countsPart
	}
	entries := t.summary.coarse[(TileWords-4*side*side)/3:][:side*side]
	if !stale || b != nil {
		return entries
	}
	square := zOrderBlocks[:1<<(2*k)]
	for i := range entries {
		first := (i>>(TileShift-k)<<TileShift | i&(side-1)) << k
		var word uint16
		for _, offset := range square {
			if word = t.Words[first+int(offset)]; word != 0 {
				break
			}
		}
		entries[i] = p.ink[word]
	}
	return entries
}

// zOrderBlocks are the indexes of a tile's blocks, in Z-order.
var zOrderBlocks = func() (indexes [TileWords]uint16) {
	for i := range indexes {
		indexes[i] = uint16(evenBits(i>>1)<<TileShift | evenBits(i))
	}
	return indexes
}()

// inkBlocks gives each block of a tile one colour, in rows that lie stride apart.
// The loop is unrolled eight times, since in WebAssembly a turn of a loop costs more than a block.
func (p *Packing) inkBlocks(square []uint8, stride int64, t *Tile, b *Blender) {
	// A table with room for every word needs no test of its bounds, which in WebAssembly costs as much as the lookup.
	p.ink = slices.Grow(p.ink, 1<<16-len(p.ink))
	ink := (*[1 << 16]uint8)(p.ink[:1<<16])
	if b != nil {
		ink = (*[1 << 16]uint8)(b.table(p).entries)
	}
	for i := int64(0); i < TileWords; i += 8 {
		from, to := (*[8]uint16)(t.Words[i:]), (*[8]uint8)(square[i>>TileShift*stride+i&TileMask:])
		to[0], to[1], to[2], to[3] = ink[from[0]], ink[from[1]], ink[from[2]], ink[from[3]]
		to[4], to[5], to[6], to[7] = ink[from[4]], ink[from[5]], ink[from[6]], ink[from[7]]
	}
}

// Counts returns the number of cells of each colour, with 0 for the blank one.
func (p *Plane) Counts() []int64 {
	sums := make([]int64, p.Colours)
	for _, t := range p.tiles {
		if t == nil {
			continue
		}
		if t.refresh(countsPart) {
			t.summary.counts = p.tally(slices.Grow(t.summary.counts[:0], p.Colours), t)
		}
		for colour, n := range t.summary.counts {
			sums[colour] += int64(n)
		}
	}
	sums[0] = 0
	return sums
}

// tally appends a tile's count of each colour. Each corner of a block has its own
// counters, so that an increment seldom waits for the one before.
func (p *Packing) tally(counts []uint16, t *Tile) []uint16 {
	var corners [4][256]uint16
	for _, word := range &t.Words {
		cells := p.cells[word]
		corners[0][uint8(cells)]++
		corners[1][uint8(cells>>8)]++
		corners[2][uint8(cells>>16)]++
		corners[3][cells>>24]++
	}
	for colour := range p.Colours {
		counts = append(counts, corners[0][colour]+corners[1][colour]+corners[2][colour]+corners[3][colour])
	}
	return counts
}
