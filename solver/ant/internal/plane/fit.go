package plane

import (
	"fmt"
	"iter"

	"github.com/farstep-explorer/farstep/solver/number"
)

// A Cell is a cell with its colour.
type Cell struct {
	X, Y   int32
	Colour uint8
}

// CentreOrigin puts the cell (0,0) in the middle of its tile, so that a small trail stays within one tile.
func (p *Packing) CentreOrigin() { p.inset = 1 << p.TileLevel() / 2 }

// FitTiles chooses where the tiles lie for some starting cells, or refuses cells that need
// too many tiles before any is made. It centres the origin unless memory is short: cells
// that come in aligned squares take a quarter as many tiles with the origin at a corner.
func (p *Packing) FitTiles(cells iter.Seq[Cell], mem *Memory) error {
	free := mem.Limit - mem.Used - indexBytes - planeBytes
	if free < 0 {
		return fmt.Errorf("the rule does not fit in the memory budget of %s", mem.LimitInWords())
	}
	most := min(p.MostTiles(mem.Limit), free/(p.tileBytes()+indexEntryBytes+pointerBytes))
	p.CentreOrigin()
	if p.fits(cells, most/8) {
		return nil
	}
	p.inset = 0
	if p.fits(cells, most) {
		return nil
	}
	var count int64
	for range cells {
		count++
	}
	side := 1 << p.TileLevel()
	return fmt.Errorf("the %s painted cells do not fit in the memory budget of %s, "+
		"where they may lie in at most %s squares of %d by %d cells: paint fewer cells, or closer together",
		number.GroupInt(count), mem.LimitInWords(), number.GroupInt(most), side, side)
}

// fits reports whether the coloured cells lie in at most so many tiles.
func (p *Packing) fits(cells iter.Seq[Cell], tiles int64) bool {
	needed := map[TilePos]bool{}
	for c := range cells {
		if c.Colour != 0 {
			needed[p.TileOf(int64(c.X), int64(c.Y))] = true
		}
		if int64(len(needed)) > tiles {
			return false
		}
	}
	return true
}

// LimitInWords is the limit as a message gives it, such as "256 MiB".
func (m *Memory) LimitInWords() string {
	switch {
	case m.Limit > 0 && m.Limit%(1<<30) == 0:
		return number.GroupInt(m.Limit>>30) + " GiB"
	case m.Limit > 0 && m.Limit%(1<<20) == 0:
		return number.GroupInt(m.Limit>>20) + " MiB"
	}
	return number.GroupInt(m.Limit) + " bytes"
}
