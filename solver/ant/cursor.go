package ant

import (
	"cmp"
	"slices"
)

// A cursor goes through the coloured cells of a plane one at a time, so that
// the caller can pause. Cells that are close in its order are close on the grid.
type cursor struct {
	plane  *plane
	ids    []int // the tiles still to finish
	next   int   // in the first of them
	x, y   int64
	colour uint8
}

func newCursor(p *plane) *cursor { return newCursorIn(p, func(box) bool { return true }) }

// newCursorIn leaves out the tiles that are not wanted.
func newCursorIn(p *plane, wanted func(tile box) bool) *cursor {
	c := &cursor{plane: p}
	for id, t := range p.tiles {
		if t != nil && wanted(p.tileBox(p.atlas.places[id])) {
			c.ids = append(c.ids, id)
		}
	}
	slices.SortFunc(c.ids, func(i, j int) int {
		return cmp.Compare(p.atlas.places[i].zOrder(), p.atlas.places[j].zOrder())
	})
	return c
}

// advance moves to the next coloured cell, and reports whether there is one.
func (c *cursor) advance() bool {
	p := c.plane
	for level := p.tileLevel(); len(c.ids) > 0; c.ids, c.next = c.ids[1:], 0 {
		t, b := p.tiles[c.ids[0]], p.tileBox(p.atlas.places[c.ids[0]])
		for c.next < 1<<(2*level) {
			x, y := b.minX+evenBits(c.next), b.minY+evenBits(c.next>>1)
			c.next++
			if c.colour = p.read(t, x, y); c.colour != 0 {
				c.x, c.y = x, y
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

// zOrder interleaves the bits of a place's coordinates.
func (at place) zOrder() uint64 {
	spread := func(coordinate int32) uint64 {
		n := uint64(uint32(coordinate) ^ 1<<31)
		n = (n | n<<16) & 0x0000ffff0000ffff
		n = (n | n<<8) & 0x00ff00ff00ff00ff
		n = (n | n<<4) & 0x0f0f0f0f0f0f0f0f
		n = (n | n<<2) & 0x3333333333333333
		return (n | n<<1) & 0x5555555555555555
	}
	return spread(at.x) | spread(at.y)<<1
}
