package plane

import (
	"cmp"
	"slices"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
)

// A Cursor goes through the coloured cells of a plane one at a time, so that
// the caller can pause. It goes in Z-order, so cells that come close together are close on the grid.
type Cursor struct {
	// X, Y and Colour are those of the cell that Next has found.
	X, Y   int64
	Colour uint8

	plane *Plane
	ids   []int // the tiles still to finish
	next  int   // the cell to look at next, in the first of them
}

// NewCursor returns a cursor that stands before the first cell.
func NewCursor(p *Plane) *Cursor { return NewCursorIn(p, func(geom.Box) bool { return true }) }

// NewCursorIn is NewCursor without the tiles that are not wanted.
func NewCursorIn(p *Plane, wanted func(tile geom.Box) bool) *Cursor {
	c := &Cursor{plane: p}
	for id, t := range p.tiles {
		if t != nil && wanted(p.boxOf(id)) {
			c.ids = append(c.ids, id)
		}
	}
	slices.SortFunc(c.ids, func(i, j int) int {
		return cmp.Compare(p.index.positions[i].zOrder(), p.index.positions[j].zOrder())
	})
	return c
}

// Next moves to the next coloured cell, and reports whether there is one.
func (c *Cursor) Next() bool {
	p := c.plane
	for level := p.TileLevel(); len(c.ids) > 0; c.ids, c.next = c.ids[1:], 0 {
		t, b := p.tiles[c.ids[0]], p.boxOf(c.ids[0])
		for c.next < 1<<(2*level) {
			x, y := b.MinX+evenBits(c.next), b.MinY+evenBits(c.next>>1)
			c.next++
			if colour := p.ColourIn(t, x, y); colour != 0 {
				c.X, c.Y, c.Colour = x, y, colour
				return true
			}
		}
	}
	return false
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
