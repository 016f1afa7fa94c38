package colony

import (
	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
)

// A cursor is an ant while it is stepped. It holds on to its tile, so that most steps look nothing up.
type cursor struct {
	packed    packed
	cells     *[plane.TileWords]uint16 // nil once the ant is gone
	left, top int64                    // the tile's corner
	number    int32
}

// A packed value is all that a usual step changes of an ant, in one word, so that one addition updates it.
//
//	bits  0 to 11   its cell's index in the tile
//	bits 12 to 31   its mode: its input, but for the colour
//	bits 32 to 63   its room, a byte for each side: how far it can go and stay within both its tile and the visited box
type packed uint64

const (
	// outOfRoom is the top bit of each room. One is set after a step that needs more than the addition.
	outOfRoom packed = 0x80808080 << 32
	// unusualStep is the change for a halt or a split. It takes more from a room than any has.
	unusualStep packed = 1<<64 - 64<<32
)

// pack takes the ant's place in its tile, its mode and its four rooms. It packs changes of these too.
func pack(x, y, mode, west, north, east, south int64) packed {
	return packed(x + y<<plane.TileShift + mode<<12 + west<<32 + north<<40 + east<<48 + south<<56)
}

func (c *cursor) cell() *uint16 { return &c.cells[c.packed%plane.TileWords] }

// input leaves out the marks that a cell has under Vanish.
func (c *cursor) input() input { return input(uint32(c.packed)>>12) + input(uint8(*c.cell())) }

func (c *cursor) position() (x, y int64) {
	return c.left + int64(c.packed&plane.TileMask), c.top + int64(c.packed>>plane.TileShift&plane.TileMask)
}

// place moves a cursor to a cell of the visited box. It leaves the caller to find that cell's tile.
func (c *cursor) place(x, y int64, mode input, visited *geom.Box) {
	const last = plane.TileMask
	column, row := (x-c.left)&last, (y-c.top)&last
	c.left, c.top = x-column, y-row
	c.packed = pack(column, row, int64(mode),
		min(column, x-visited.MinX), min(row, y-visited.MinY), min(last-column, visited.MaxX-x), min(last-row, visited.MaxY-y))
}

// cursorFor makes the ant's tile writable.
func (w *world) cursorFor(a Ant) cursor {
	tile := w.TileBox(w.TileOf(a.X, a.Y))
	c := cursor{cells: &w.Writable(a.X, a.Y).Words, left: tile.MinX, top: tile.MinY, number: a.Number}
	c.place(a.X, a.Y, w.rule.input(a.State, a.Heading, 0), &w.visited)
	return c
}

// antOf is the inverse of cursorFor.
func (w *world) antOf(c *cursor) Ant {
	a := Ant{Number: c.number}
	a.X, a.Y = c.position()
	a.State, a.Heading, _ = w.rule.parts(c.input())
	return a
}
