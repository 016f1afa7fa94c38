package plane

import (
	"cmp"
	"iter"
	"slices"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
)

// Coloured is a cell that is not blank.
type Coloured struct {
	X, Y   int64
	Colour uint8
}

// Coloured gives all such cells of the plane, in Z-order: cells that come close together are close on the grid.
func (p *Plane) Coloured() iter.Seq[Coloured] {
	return p.ColouredIn(func(geom.Box) bool { return true })
}

// ColouredIn leaves out the tiles that are not wanted.
func (p *Plane) ColouredIn(wanted func(tile geom.Box) bool) iter.Seq[Coloured] {
	var ids []int
	for id, t := range p.tiles {
		if t != nil && wanted(p.boxOf(id)) {
			ids = append(ids, id)
		}
	}
	slices.SortFunc(ids, func(i, j int) int { return cmp.Compare(p.index.positions[i].zOrder(), p.index.positions[j].zOrder()) })
	return func(yield func(Coloured) bool) {
		for _, id := range ids {
			t, b := p.tiles[id], p.boxOf(id)
			for i := range 1 << (2 * p.TileLevel()) {
				x, y := b.MinX+evenBits(i), b.MinY+evenBits(i>>1)
				if colour := p.ColourIn(t, x, y); colour != 0 && !yield(Coloured{x, y, colour}) {
					return
				}
			}
		}
	}
}

// evenBits gathers bits 0, 2, ... 14 of n.
func evenBits(n int) int64 {
	n &= 0x5555
	n = (n | n>>1) & 0x3333
	n = (n | n>>2) & 0x0f0f
	return int64(n|n>>4) & 0xff
}

// zOrder interleaves the bits of a position's coordinates.
func (at TilePos) zOrder() uint64 {
	spread := func(coordinate int32) uint64 {
		n := uint64(uint32(coordinate) ^ 1<<31)
		n = (n | n<<16) & 0x0000ffff0000ffff
		n = (n | n<<8) & 0x00ff00ff00ff00ff
		n = (n | n<<4) & 0x0f0f0f0f0f0f0f0f
		n = (n | n<<2) & 0x3333333333333333
		return (n | n<<1) & 0x5555555555555555
	}
	return spread(at.X) | spread(at.Y)<<1
}
