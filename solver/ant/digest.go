package ant

import "slices"

// A digest sums up a tile. Its parts are worked out when a picture or a count
// asks for them, so stepping pays nothing.
type digest struct {
	counts []uint16
	coarse [(tileWords - 1) / 3]uint8 // copies of 16x16, 8x8, 4x4, 2x2 and 1x1 entries
}

// The bits of tile.known.
const (
	knownCounts = 1 << iota
	knownCoarse
)

// refresh reports whether a part of the digest is stale; the caller then renews it.
func (t *tile) refresh(part uint8) bool {
	if t.digest == nil {
		t.digest = new(digest)
	}
	stale := t.known&part == 0
	t.known |= part
	return stale
}

// coarser returns a copy of a tile whose entries stand for 2^k x 2^k blocks,
// for k from 1 to tileShift. Each is the first colour of its four quarters that
// is not blank.
func (p *packing) coarser(t *tile, k uint) []uint8 {
	if t.refresh(knownCoarse) {
		var fine [tileWords]uint8
		p.inkBlocks(fine[:], tileSide, t)
		from, to := fine[:], t.digest.coarse[:]
		for side := tileSide / 2; side > 0; side /= 2 {
			halve(to, from, side)
			from, to = to, to[side*side:]
		}
	}
	size := tileWords >> (2 * k)
	return t.digest.coarse[(tileWords-4*size)/3:][:size]
}

// halve reduces a square of twice the side to one of that side.
func halve(to, from []uint8, side int) {
	for y := range side {
		for x := range side {
			i := 4*y*side + 2*x
			colour := from[i]
			if colour == 0 {
				colour = from[i+1]
			}
			if colour == 0 {
				colour = from[i+2*side]
			}
			if colour == 0 {
				colour = from[i+2*side+1]
			}
			to[y*side+x] = colour
		}
	}
}

// inkBlocks gives each block of a tile one colour, in rows that lie stride apart.
// It takes eight a round, since in WebAssembly a round costs more than a block.
func (p *packing) inkBlocks(square []uint8, stride int64, t *tile) {
	// A table with room for every word needs no test of its bounds, which in WebAssembly costs as much as the lookup.
	p.ink = slices.Grow(p.ink, 1<<16-len(p.ink))
	ink := (*[1 << 16]uint8)(p.ink[:1<<16])
	for i := int64(0); i < tileWords; i += 8 {
		from, to := (*[8]uint16)(t.words[i:]), (*[8]uint8)(square[i>>tileShift*stride+i&tileMask:])
		to[0], to[1], to[2], to[3] = ink[from[0]], ink[from[1]], ink[from[2]], ink[from[3]]
		to[4], to[5], to[6], to[7] = ink[from[4]], ink[from[5]], ink[from[6]], ink[from[7]]
	}
}

// counts returns the number of cells of each colour, with 0 for the blank one.
func (p *plane) counts() []int64 {
	sums := make([]int64, p.colours)
	for _, t := range p.tiles {
		if t == nil {
			continue
		}
		if t.refresh(knownCounts) {
			t.digest.counts = p.tally(slices.Grow(t.digest.counts[:0], p.colours), t)
		}
		for colour, n := range t.digest.counts {
			sums[colour] += int64(n)
		}
	}
	sums[0] = 0
	return sums
}

// tally appends a tile's count of each colour. Each corner of a block has its own
// counters, so that an increment seldom waits for the one before.
func (p *packing) tally(counts []uint16, t *tile) []uint16 {
	var corners [4][256]uint16
	for _, word := range &t.words {
		cells := p.cells[word]
		corners[0][uint8(cells)]++
		corners[1][uint8(cells>>8)]++
		corners[2][uint8(cells>>16)]++
		corners[3][cells>>24]++
	}
	for colour := range p.colours {
		counts = append(counts, corners[0][colour]+corners[1][colour]+corners[2][colour]+corners[3][colour])
	}
	return counts
}
