// Package core has the grid on which laps begin, and on which they are checked. It has a byte for each cell, which
// makes a check twice as quick as it would be in the blocks of package plane.
package core

import "github.com/farstep-explorer/farstep/solver/ant/internal/geom"

// The plane is cut into aligned squares. One of level k has a side of 2^k cells, and the one at p begins on the cell 2^k·p.
const (
	TileLevel = 6
	TileSide  = 1 << TileLevel
	Levels    = 32 // the highest level for which a grid knows its inked squares
)

// A Tile is the cells of a square of TileLevel, row by row.
type Tile struct {
	At    geom.Point
	Cells *[TileSide * TileSide]uint8
}

// A Grid is blank outside its tiles.
type Grid struct {
	Box    geom.Box   // round the cells that have been painted
	Counts [256]int64 // of those, by colour

	under  *Grid // has the tiles that this one lacks, unless it is nil
	tiles  map[geom.Point]*Tile
	nearby [16]*Tile // a stride may cross the same edge again and again
	inked  map[square]bool
}

type square struct {
	at    geom.Point
	level uint
}

// New returns a grid that begins as a copy of another, or blank if that is nil.
func New(under *Grid) *Grid {
	return &Grid{Box: geom.NoBox, under: under, tiles: map[geom.Point]*Tile{}, inked: map[square]bool{}}
}

// Tile returns the tile that holds a cell, and makes it if it must.
func (g *Grid) Tile(z geom.Point) *Tile {
	at := geom.Pt(z.X>>TileLevel, z.Y>>TileLevel)
	near := &g.nearby[at.X&3<<2|at.Y&3]
	if *near == nil || (*near).At != at {
		*near = g.tiles[at]
	}
	if *near == nil {
		*near = &Tile{at, new([TileSide * TileSide]uint8)}
		g.tiles[at] = *near
		if g.under != nil && g.under.tiles[at] != nil {
			*(*near).Cells = *g.under.tiles[at].Cells
		}
		for s := (square{at, TileLevel}); g.under == nil && s.level <= Levels && !g.inked[s]; s.level++ {
			g.inked[s], s.at = true, geom.Pt(s.at.X>>1, s.at.Y>>1)
		}
	}
	return *near
}

// From is a tile's cells from one on, in rows that lie TileSide apart.
func (g *Grid) From(z geom.Point) []uint8 {
	return g.Tile(z).Cells[z.Y&(TileSide-1)*TileSide+z.X&(TileSide-1):]
}

// Paint colours a blank cell.
func (g *Grid) Paint(z geom.Point, colour uint8) {
	g.From(z)[0], g.Box = colour, g.Box.With(z.X, z.Y)
	g.Counts[colour]++
}

// Inked reports whether the square of a level that begins on a cell overlaps a painted tile.
func (g *Grid) Inked(z geom.Point, level uint) bool {
	level = max(level, TileLevel)
	return g.inked[square{geom.Pt(z.X>>level, z.Y>>level), level}]
}

// Bytes is the memory that the grid holds.
func (g *Grid) Bytes() int64 { return int64(len(g.tiles)*(TileSide*TileSide+80) + len(g.inked)*64) }
