package draw

import (
	"slices"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
)

// A fill is a stamp printed at every anchor of a sector, with no edge. Its tile repeats as the anchors do.
type fill struct {
	spacing
	tile []uint8

	ink   uint8 // the commonest colour,
	level uint  // which every square of this level holds, wherever it lies

	mixer *mixer
	mix   uint8 // the entry for such squares

	rows [mostLevel][][]uint8 // by level, once needed: the row of entries that begins on each cell of the tile
}

// A tile of more than mostFilled cells is printed stamp by stamp. A square of mostLevel holds any other whole.
const (
	mostLevel  = 12
	mostFilled = 1 << mostLevel
)

// newFill is nil if the tile is too large.
func newFill(marks []Mark, anchors spacing, mixer *mixer) *fill {
	size := anchors.width * anchors.down.Y
	if size > mostFilled {
		return nil
	}
	f := &fill{spacing: anchors, mixer: mixer, tile: make([]uint8, size)}
	for _, m := range marks {
		cell := &f.tile[f.index(m.At)]
		*cell = (*cell + m.Delta) & uint8(mixer.colours-1)
	}
	counts := make([]int, mixer.colours)
	for _, colour := range f.tile {
		counts[colour]++
		if colour != 0 && (f.ink == 0 || counts[colour] > counts[f.ink]) {
			f.ink = colour
		}
	}
	f.mix = mixer.fill(counts, f.ink)
	holds := make([]uint8, size)
	for i, colour := range f.tile {
		if colour == f.ink {
			holds[i] = 1
		}
	}
	for ; slices.Contains(holds, 0); f.level++ {
		holds = coarser(f, holds, f.level, firstInk)
	}
	return f
}

// index is where in the tile a cell lies, which is counted from an anchor.
func (f *fill) index(p geom.Point) int64 {
	p = p.Plus(f.down, -geom.FloorDiv(p.Y, f.down.Y))
	return p.Y*f.width + geom.Mod(p.X, f.width)
}

// coarser takes a value for the square of a level that begins on each cell of the tile, and joins them into those of the next level.
func coarser[T any](f *fill, values []T, level uint, join func(a, b T) T) []T {
	for _, move := range []geom.Point{{X: 1 << level}, {Y: 1 << level}} {
		half := values
		values = make([]T, len(half))
		for y := range f.down.Y {
			moved := f.index(move.Plus(geom.Pt(0, y), 1))
			row := moved - moved%f.width
			for x := range f.width {
				values[y*f.width+x] = join(half[y*f.width+x], half[row+(moved+x)%f.width])
			}
		}
	}
	return values
}

// firstInk gives a, or b if a is blank. cmp.Or does the same with a loop, which is slow in WebAssembly.
func firstInk(a, b uint8) uint8 {
	if a == 0 {
		return b
	}
	return a
}

// entries are those of the squares of a level that begin on each cell of the tile.
func (f *fill) entries(level uint) []uint8 {
	const blended = 3 // the level from which what differs between squares would only be noise
	if level == 0 {
		return f.tile
	}
	if level >= max(f.level, blended) {
		return slices.Repeat([]uint8{f.mix}, len(f.tile))
	}
	inks, coloured := f.tile, make([]int, len(f.tile))
	for i, colour := range f.tile {
		coloured[i] = int(min(colour, 1))
	}
	for l := range level {
		inks, coloured = coarser(f, inks, l, firstInk), coarser(f, coloured, l, func(a, b int) int { return a + b })
	}
	for i, colour := range inks {
		inks[i] = f.mixer.partly(colour, coloured[i], level)
	}
	return inks
}

// row is a block's width of entries of a level, from a cell on.
func (f *fill) row(from geom.Point, level uint) []uint8 {
	if f.rows[level] == nil {
		f.rows[level] = f.unroll(level)
	}
	return f.rows[level][f.index(from)]
}

// unroll makes the rows of a level. Those that begin a whole number of entries apart share their memory.
func (f *fill) unroll(level uint) [][]uint8 {
	inks, rows := f.entries(level), make([][]uint8, len(f.tile))
	period := f.width / geom.GCD(f.width, 1<<level)
	for first := range int64(len(rows)) {
		if rows[first] != nil {
			continue
		}
		row, x := make([]uint8, period+blockSide), first%f.width
		for k := range period {
			i := first - x + (x+k<<level)%f.width
			row[k], rows[i] = inks[i], row[k:]
		}
		for done := int(period); done < len(row); done *= 2 {
			copy(row[done:], row[:done])
		}
	}
	return rows
}

// filled is the term whose fill is all that a square shows, or nil.
func (p *picture) filled(visible []visibleTerm) *term {
	if len(visible) != 1 || visible[0].open != 0 || p.terms[visible[0].term].fill == nil {
		return nil
	}
	return &p.terms[visible[0].term]
}
