package ant

// A packing says how a block of cells is kept in a 16-bit word. A block is 2x2
// cells, whose colours are the word's digits in base colours, or else one cell.
// Either way a blank block is 0.
type packing struct {
	shift   int64 // log2 of a block's side, 1 or 0, and so also the mask of a cell's place in it
	colours int
	inset   int64     // of the cell (0,0) in its tile: 0, or half a side
	weight  [4]uint16 // of each corner's digit
	cells   []uint32  // for each word, a byte for each corner
	ink     []uint8   // for each word, its first colour that is not blank
}

func newPacking(colours int, shift int64) *packing {
	p := &packing{shift: shift, colours: colours}
	words := 1
	for corner := range p.corners() {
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

func (p *packing) corners() int { return 1 << (2 * p.shift) }

// tileLevel is log2 of a tile's side in cells.
func (p *packing) tileLevel() uint { return tileShift + uint(p.shift&1) }

// corner is the place of a cell in its block, in reading order.
func (p *packing) corner(x, y int64) uint { return uint(x&p.shift|y&p.shift<<1) & 3 }

// index is the place of a cell's block in its tile, in reading order.
func (p *packing) index(x, y int64) int64 {
	s := uint(p.shift & 1)
	return (y+p.inset)>>s&tileMask<<tileShift | (x+p.inset)>>s&tileMask
}

func (p *packing) colour(word uint16, corner uint) uint8 {
	return uint8(p.cells[word] >> (corner & 3 * 8))
}

func (p *packing) recolour(word uint16, corner uint, from, to uint8) uint16 {
	return word + (uint16(to)-uint16(from))*p.weight[corner&3]
}

// blockBox is the block that holds a cell.
func (p *packing) blockBox(x, y int64) box {
	return box{x &^ p.shift, y &^ p.shift, x | p.shift, y | p.shift}
}
