package ant

import (
	"slices"
	"sync"
)

// A tile is 32x32 blocks.
const (
	tileShift = 5
	tileSide  = 1 << tileShift
	tileMask  = tileSide - 1
	tileWords = tileSide * tileSide
)

// memory is a Run's account of the bytes it holds. Nothing fails to allocate:
// work that grows stops at the next tile once the account is overdrawn.
type memory struct{ used, limit int64 }

func (m *memory) overdrawn() bool { return m.used > m.limit }

// What things take from the heap, rounded up as the allocator does.
const (
	pointerBytes = 8
	placeBytes   = 64 // an atlas's entry
	atlasBytes   = 512
	planeBytes   = 256
)

func (p *packing) tileBytes() int64 { return 2304 + 400 + 2*int64(p.colours) }

// mostTiles is the grid's share of a memory budget. The rest is for checkpoints and proofs.
func (p *packing) mostTiles(limit int64) int64 { return limit / 4 * 3 / p.tileBytes() }

// A tile is shared by the planes that hold it, and copied when one of several writes.
type tile struct {
	digest  *digest
	holders int32
	known   uint8 // the parts of the digest that are up to date
	words   [tileWords]uint16
}

// spareTiles spares the collector, which would let the heap grow to twice the budget.
var spareTiles = sync.Pool{New: func() any { return new(tile) }}

// A plane is an endless grid of colours, blank outside its tiles.
type plane struct {
	*packing
	mem   *memory
	atlas *atlas
	tiles []*tile // by the atlas's numbers; nil is blank
}

func newPlane(p *packing, mem *memory) plane {
	mem.used += atlasBytes + planeBytes
	return plane{packing: p, mem: mem, atlas: &atlas{slots: make([]slot, 16), holders: 1}}
}

// blank returns an empty plane that numbers its tiles as p does.
func (p *plane) blank() plane {
	p.atlas.holders++
	p.mem.used += planeBytes
	return plane{packing: p.packing, mem: p.mem, atlas: p.atlas}
}

// copy costs a pointer for each tile.
func (p *plane) copy() plane {
	q := p.blank()
	q.tiles = slices.Clone(p.tiles)
	p.mem.used += pointerBytes * int64(len(q.tiles))
	for _, t := range q.tiles {
		if t != nil {
			t.holders++
		}
	}
	return q
}

// release returns the plane's memory. A released or zero plane is left as it is.
func (p *plane) release() {
	if p.atlas == nil {
		return
	}
	for _, t := range p.tiles {
		if t == nil {
			continue
		}
		if t.holders--; t.holders == 0 {
			p.mem.used -= p.tileBytes()
			spareTiles.Put(t)
		}
	}
	p.mem.used -= planeBytes + pointerBytes*int64(len(p.tiles))
	if p.atlas.holders--; p.atlas.holders == 0 {
		p.mem.used -= atlasBytes + placeBytes*int64(len(p.atlas.places))
	}
	p.atlas, p.tiles = nil, nil
}

func (p *packing) placeOf(x, y int64) place {
	level := p.tileLevel() & 7
	return place{int32((x + p.inset) >> level), int32((y + p.inset) >> level)}
}

// tileBox is the cells of the tile at a place.
func (p *packing) tileBox(at place) box {
	level := p.tileLevel()
	x, y := int64(at.x)<<level-p.inset, int64(at.y)<<level-p.inset
	return box{x, y, x + 1<<level - 1, y + 1<<level - 1}
}

// tile returns the tile with that number, or nil.
func (p *plane) tile(id int) *tile {
	if uint(id) >= uint(len(p.tiles)) {
		return nil
	}
	return p.tiles[id]
}

func (p *plane) tileAt(x, y int64) *tile { return p.tile(p.atlas.find(p.placeOf(x, y))) }

// open returns the tile that holds a cell, ready to be written.
func (p *plane) open(x, y int64) *tile {
	at := p.placeOf(x, y)
	if t := p.atHand(at); t != nil {
		return t
	}
	return p.own(at)
}

// atHand is open for a tile that needs no memory. It is nil for any other.
func (p *plane) atHand(at place) *tile {
	t := p.tile(p.atlas.find(at))
	if t == nil || t.holders > 1 {
		return nil
	}
	t.known = 0
	return t
}

// own makes p the only holder of a tile that is blank or shared.
func (p *plane) own(at place) *tile {
	id := p.atlas.find(at)
	if id < 0 {
		id = p.atlas.add(at)
		p.mem.used += placeBytes
	}
	if missing := id + 1 - len(p.tiles); missing > 0 {
		p.tiles = append(p.tiles, make([]*tile, missing)...)
		p.mem.used += pointerBytes * int64(missing)
	}
	t := spareTiles.Get().(*tile)
	if old := p.tiles[id]; old == nil {
		clear(t.words[:])
	} else {
		t.words = old.words
		old.holders--
	}
	t.holders, t.known, p.tiles[id] = 1, 0, t
	p.mem.used += p.tileBytes()
	return t
}

func (p *plane) get(x, y int64) uint8 { return p.read(p.tileAt(x, y), x, y) }

// read returns the colour of a cell in its tile, which may be nil.
func (p *packing) read(t *tile, x, y int64) uint8 {
	if t == nil {
		return 0
	}
	return p.colour(t.words[p.index(x, y)], p.corner(x, y))
}

// set colours a cell and returns the colour it had.
func (p *plane) set(x, y int64, colour uint8) uint8 {
	word, corner := &p.open(x, y).words[p.index(x, y)], p.corner(x, y)
	old := p.colour(*word, corner)
	*word = p.recolour(*word, corner, old, colour)
	return old
}

// sameTile reports whether two planes of one atlas have the same cells in a tile.
func (p *plane) sameTile(q *plane, id int) bool {
	s, t := p.tile(id), q.tile(id)
	if s == nil {
		s, t = t, s
	}
	if t == nil {
		return s == nil || s.words == [tileWords]uint16{}
	}
	return s == t || s.words == t.words
}
