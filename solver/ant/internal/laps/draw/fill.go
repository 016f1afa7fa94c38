package draw

import (
	"slices"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
)

// A fill is a stamp printed at every anchor of a sector, with no edge. Its tile repeats as the anchors do.
type fill struct {
	spacing
	tile []uint8

	sample
	level uint // every square of this level holds the sample's colour, wherever it lies

	unrolled map[rowKey]*unrolled // once needed
}

// An unrolled fill has, for each cell of the tile, a block's width of entries that begins there.
type unrolled struct {
	rows  [][]uint8
	means []plane.Sum // the first few of those that the entries stand for
}

type rowKey struct {
	level   uint
	blender *plane.Blender
}

// A tile of more than mostFilled cells is printed stamp by stamp.
const mostFilled = 1 << 12

// newFill is nil if the tile is too large.
func newFill(marks []Mark, anchors spacing, mask uint8) *fill {
	size := anchors.width * anchors.down.Y
	if size > mostFilled {
		return nil
	}
	f := &fill{spacing: anchors, tile: make([]uint8, size), unrolled: map[rowKey]*unrolled{}}
	for _, m := range marks {
		cell := &f.tile[f.index(m.At)]
		*cell = (*cell + m.Delta) & mask
	}
	f.sample = newSample(f.tile, mask)
	holds := make([]uint8, size)
	for i, colour := range f.tile {
		if colour == f.colour {
			holds[i] = 1
		}
	}
	for ; slices.Contains(holds, 0); f.level++ {
		holds = coarser(f, holds, f.level, higher)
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

func higher(a, b uint8) uint8 { return max(a, b) }

// entries are those of the squares of a level that begin on each cell of the tile.
func (f *fill) entries(level uint, b *plane.Blender) (entries []uint8, few []plane.Sum) {
	entries = slices.Clone(f.tile)
	if b == nil {
		for l := range level {
			entries = coarser(f, entries, l, higher)
		}
		return entries, nil
	}
	means := make([]plane.Sum, len(f.tile))
	for i, colour := range f.tile {
		means[i] = b.SumOf(colour)
	}
	for l := range level {
		means = coarser(f, means, l, func(s, t plane.Sum) plane.Sum { return s.Plus(t).Times(0.5) })
	}
	for i, mean := range means {
		entries[i] = b.Entry(mean, 0)
		if len(few) < 8 && !slices.Contains(few, mean) {
			few = append(few, mean)
		}
	}
	return entries, few
}

// unroll gives the rows of a level. Those that begin a whole number of entries apart share their memory.
func (f *fill) unroll(level uint, b *plane.Blender) *unrolled {
	if u := f.unrolled[rowKey{level, b}]; u != nil {
		return u
	}
	inks, means := f.entries(level, b)
	rows, period := make([][]uint8, len(f.tile)), f.width/geom.GCD(f.width, 1<<level)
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
	f.unrolled[rowKey{level, b}] = &unrolled{rows, means}
	return f.unrolled[rowKey{level, b}]
}

// filled is the term whose fill is all that a square shows, or nil.
func (p *picture) filled(visible []visibleTerm) *term {
	if len(visible) != 1 || visible[0].open != 0 || p.terms[visible[0].term].fill == nil {
		return nil
	}
	return &p.terms[visible[0].term]
}
