package plane

import (
	"slices"
	"sync"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
)

// A tile is 32x32 blocks.
const (
	TileShift = 5
	TileSide  = 1 << TileShift
	TileMask  = TileSide - 1
	TileWords = TileSide * TileSide
)

// A Tile is shared by the planes that hold it, and copied when one of several writes to it.
type Tile struct {
	summary  *summary
	holders  int32
	upToDate uint8 // which parts of the summary are
	Words    [TileWords]uint16
}

// freeTiles reuses released tiles. Left to the garbage collector, they would let the heap grow to twice the budget.
var freeTiles = sync.Pool{New: func() any { return new(Tile) }}

// A Plane is an endless grid of colours, blank outside its tiles.
type Plane struct {
	*Packing
	Memory *Memory
	index  *tileIndex
	tiles  []*Tile // by the index's numbers; nil is blank
}

// New returns a blank plane.
func New(p *Packing, mem *Memory) Plane {
	mem.Used += indexBytes + planeBytes
	return Plane{Packing: p, Memory: mem, index: &tileIndex{slots: make([]slot, 16), holders: 1}}
}

// Copy returns a plane with the same cells. It costs a pointer for each tile.
func (p *Plane) Copy() Plane {
	q := Plane{Packing: p.Packing, Memory: p.Memory, index: p.index, tiles: slices.Clone(p.tiles)}
	p.index.holders++
	p.Memory.Used += planeBytes + pointerBytes*int64(len(q.tiles))
	for _, t := range q.tiles {
		if t != nil {
			t.holders++
		}
	}
	return q
}

// Release frees the plane's memory. A released or zero plane is left as it is.
func (p *Plane) Release() {
	if p.Released() {
		return
	}
	for _, t := range p.tiles {
		if t == nil {
			continue
		}
		t.holders--
		if t.holders == 0 {
			p.Memory.Used -= p.tileBytes()
			freeTiles.Put(t)
		}
	}
	p.Memory.Used -= planeBytes + pointerBytes*int64(len(p.tiles))
	p.index.holders--
	if p.index.holders == 0 {
		p.Memory.Used -= indexBytes + indexEntryBytes*int64(len(p.index.positions))
	}
	p.index, p.tiles = nil, nil
}

// Released reports whether the plane can no longer be used.
func (p *Plane) Released() bool { return p.index == nil }

// Tiles is about the number of the plane's tiles, which is what a copy costs.
func (p *Plane) Tiles() int64 { return int64(len(p.tiles)) }

// Full reports whether the plane and its copies reach over more tiles than the memory allows a grid.
func (p *Plane) Full() bool { return int64(len(p.index.positions)) > p.MostTiles(p.Memory.Limit) }

// tile returns the tile with that number, or nil.
func (p *Plane) tile(id int) *Tile {
	if uint(id) >= uint(len(p.tiles)) {
		return nil
	}
	return p.tiles[id]
}

// boxOf is the cells of the tile with that number.
func (p *Plane) boxOf(id int) geom.Box { return p.TileBox(p.index.positions[id]) }

// Writable returns the tile that holds a cell, for writing. It makes or copies the tile if it must.
func (p *Plane) Writable(x, y int64) *Tile {
	at := p.TileOf(x, y)
	if t := p.WritableIfOwned(at); t != nil {
		return t
	}
	return p.own(at)
}

// WritableIfOwned is Writable for a tile that exists and is not shared, and so needs no memory. It is nil for any other.
func (p *Plane) WritableIfOwned(at TilePos) *Tile {
	t := p.tile(p.index.find(at))
	if t == nil || t.holders > 1 {
		return nil
	}
	t.upToDate = 0
	return t
}

// own makes p the only holder of a tile that is blank or shared.
func (p *Plane) own(at TilePos) *Tile {
	id := p.index.find(at)
	if id < 0 {
		id = p.index.add(at)
		p.Memory.Used += indexEntryBytes
	}
	if missing := id + 1 - len(p.tiles); missing > 0 {
		p.tiles = append(p.tiles, make([]*Tile, missing)...)
		p.Memory.Used += pointerBytes * int64(missing)
	}
	t := freeTiles.Get().(*Tile)
	if old := p.tiles[id]; old == nil {
		clear(t.Words[:])
	} else {
		t.Words = old.Words
		old.holders--
	}
	t.holders, t.upToDate, p.tiles[id] = 1, 0, t
	p.Memory.Used += p.tileBytes()
	return t
}

// Block returns the block that holds a cell, for writing.
func (p *Plane) Block(x, y int64) *uint16 { return &p.Writable(x, y).Words[p.Index(x, y)] }

// Get returns the colour of a cell.
func (p *Plane) Get(x, y int64) uint8 { return p.ColourIn(p.tile(p.index.find(p.TileOf(x, y))), x, y) }

// Set colours a cell and returns the colour it had.
func (p *Plane) Set(x, y int64, colour uint8) uint8 {
	word, corner := p.Block(x, y), p.Corner(x, y)
	old := p.Colour(*word, corner)
	*word = p.Recolour(*word, corner, old, colour)
	return old
}

// Equals reports whether p has the same cells as q, an earlier copy of it.
// It looks first round the cell (x, y), where a difference is most likely.
func (p *Plane) Equals(q *Plane, x, y int64) bool {
	if !p.sameTile(q, p.index.find(p.TileOf(x, y))) {
		return false
	}
	for id := range p.tiles {
		if !p.sameTile(q, id) {
			return false
		}
	}
	return true
}

func (p *Plane) sameTile(q *Plane, id int) bool {
	s, t := p.tile(id), q.tile(id)
	if s == nil {
		s, t = t, s
	}
	if t == nil {
		return s == nil || s.Words == [TileWords]uint16{}
	}
	return s == t || s.Words == t.Words
}
