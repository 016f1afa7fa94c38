package plane

import "github.com/farstep-explorer/farstep/solver/ant/internal/geom"

// A Packing says how cells are grouped into blocks and tiles. A block is 2x2 cells,
// whose colours are the digits of one word in base Colours, or else a single cell.
// Either way a blank block is 0. A cell's place within its block is called its corner.
//
// The masks on shifts and indexes, such as Shift&1, change no value. They tell the
// compiler the range, which saves it a test in the stepping code.
type Packing struct {
	Shift   int64 // log2 of a block's side: 1 or 0. It is also the mask of a coordinate within a block.
	Colours int

	inset  int64     // how far the cell (0,0) lies from the corner of its tile: 0, or half a side
	weight [4]uint16 // of each corner's digit
	cells  []uint32  // by word: the colours of its corners, a byte each
	ink    []uint8   // by word: its first colour that is not blank
}

// NewPacking makes blocks of side 2^shift. Their colours must fit a word.
func NewPacking(colours int, shift int64) *Packing {
	p := &Packing{Shift: shift, Colours: colours}
	words := 1
	for corner := range p.Corners() {
		p.weight[corner] = uint16(words)
		words *= colours
	}
	p.cells, p.ink = make([]uint32, words), make([]uint8, words)
	for word := 1; word < words; word++ {
		first, others := word%colours, word/colours
		p.cells[word], p.ink[word] = uint32(first)|p.cells[others]<<8, uint8(first)
		if first == 0 {
			p.ink[word] = p.ink[others]
		}
	}
	return p
}

// Corners is the number of cells in a block.
func (p *Packing) Corners() int { return 1 << (2 * p.Shift) }

// Bytes is the memory that the packing's tables take.
func (p *Packing) Bytes() int64 { return 5 * int64(len(p.cells)) }

// TileLevel is log2 of a tile's side in cells.
func (p *Packing) TileLevel() uint { return TileShift + uint(p.Shift&1) }

// Corner is the place of a cell in its block, in reading order.
func (p *Packing) Corner(x, y int64) uint { return uint(x&p.Shift|y&p.Shift<<1) & 3 }

// Index is the place of a cell's block in its tile, in reading order.
func (p *Packing) Index(x, y int64) int64 {
	s := uint(p.Shift & 1)
	return (y+p.inset)>>s&TileMask<<TileShift | (x+p.inset)>>s&TileMask
}

// Colour returns the colour of one corner of a block.
func (p *Packing) Colour(word uint16, corner uint) uint8 {
	return uint8(p.cells[word] >> (corner & 3 * 8))
}

// Recolour returns a block in which one corner has changed from one colour to another.
func (p *Packing) Recolour(word uint16, corner uint, from, to uint8) uint16 {
	return word + (uint16(to)-uint16(from))*p.weight[corner&3]
}

// ColourIn returns the colour of a cell, given its tile, which may be nil.
func (p *Packing) ColourIn(t *Tile, x, y int64) uint8 {
	if t == nil {
		return 0
	}
	return p.Colour(t.Words[p.Index(x, y)], p.Corner(x, y))
}

// BlockBox is the cells of the block that holds a cell.
func (p *Packing) BlockBox(x, y int64) geom.Box {
	return geom.Box{MinX: x &^ p.Shift, MinY: y &^ p.Shift, MaxX: x | p.Shift, MaxY: y | p.Shift}
}

// TileOf is the position of the tile that holds a cell.
func (p *Packing) TileOf(x, y int64) TilePos {
	level := p.TileLevel() & 7
	return TilePos{int32((x + p.inset) >> level), int32((y + p.inset) >> level)}
}

// TileBox is the cells of the tile at a position.
func (p *Packing) TileBox(at TilePos) geom.Box {
	level := p.TileLevel()
	x, y := int64(at.X)<<level-p.inset, int64(at.Y)<<level-p.inset
	return geom.Box{MinX: x, MinY: y, MaxX: x + 1<<level - 1, MaxY: y + 1<<level - 1}
}
