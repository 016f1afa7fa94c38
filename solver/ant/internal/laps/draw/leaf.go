package draw

import (
	"sort"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/laps/core"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
)

// The smallest square that is kept.
const (
	leafLevel = 4
	leafSide  = 1 << leafLevel
)

type leafCells [leafSide * leafSide]uint8

// A leaf is the cells of a square of leafLevel, row by row.
type leaf struct {
	cells     leafCells
	coarse    [len(leafCells{}) / 3]uint8 // copies with a half, a quarter and an eighth of its side
	reduction plane.Reduction             // that has made them
}

// leaf sums the terms of a square of leafLevel, in a frame of cells.
func (f *frame) leaf(sq *square, at geom.Point) *leaf {
	if sq.leaf != nil {
		return sq.leaf
	}
	l := new(leaf)
	for _, s := range sq.visible {
		f.addTerm(&l.cells, s, at)
	}
	for i := range &l.cells {
		l.cells[i] &= f.mask
	}
	sq.leaf = l
	return l
}

// entries are those of the canvas's pixels in a leaf, row by row. Without a Blender each has its highest colour.
func (c *canvas) entries(sq *square, at geom.Point) []uint8 {
	l, side := c.leaf(sq, at), leafSide>>c.Level
	if c.Level == 0 {
		return l.cells[:]
	}
	if c.Blender == nil {
		entries := make([]uint8, side*side)
		for i, colour := range &l.cells {
			at := i>>(leafLevel+c.Level)*side + i%leafSide>>c.Level
			entries[at] = max(entries[at], colour)
		}
		return entries
	}
	if !l.reduction.Serves(c.Blender) {
		var sums [len(l.cells) / 4]plane.Sum
		var coloured float32
		for i, colour := range &l.cells {
			if at := i>>(leafLevel+1)*(leafSide/2) + i%leafSide/2; colour != 0 {
				sums[at], coloured = sums[at].Plus(c.Blender.SumOf(colour)), coloured+1
			}
		}
		l.reduction = plane.Reduction{Thinness: c.thinness(sq, coloured/float32(len(l.cells))), Strongest: 1}
		l.reduction.Reduce(c.Blender, l.coarse[:], sums[:], leafSide/2, 4)
	}
	return l.coarse[(len(l.cells)-4*side*side)/3:]
}

// addTerm adds one term to a leaf. It goes through the anchors whose stamps reach the leaf, row by row.
func (f *frame) addTerm(cells *leafCells, s visibleTerm, at geom.Point) {
	t := &f.terms[s.term]
	if t.core != nil {
		from := t.core.From(f.place(at))
		for i := range cells {
			cells[i] += from[i/leafSide*core.TileSide+i%leafSide]
		}
		return
	}
	first, last := geom.Pt(-t.box.MaxX, -t.box.MaxY), geom.Pt(leafSide-1-t.box.MinX, leafSide-1-t.box.MinY)
	row := f.fromAnchor(t, at).Times(-1)
	for row = row.Plus(t.down, -geom.FloorDiv(row.Y-first.Y, t.down.Y)); row.Y <= last.Y; row = row.Plus(t.down, 1) {
		for p := geom.Pt(first.X+geom.Mod(row.X-first.X, t.width), row.Y); p.X <= last.X; p.X += t.width {
			switch anchor := at.Plus(p, 1); {
			case !f.inside(s, anchor):
			case t.ramp.step > 0:
				f.addStamp(cells, t, p, t.scale*t.ramp.ways(f.residue(t, 0, anchor)/t.ramp.step))
			default:
				f.addStamp(cells, t, p, t.scale)
			}
		}
	}
}

// addStamp adds a term's stamp so many times, with its anchor on a cell that is counted from the leaf's corner.
func (p *picture) addStamp(cells *leafCells, t *term, at geom.Point, times uint8) {
	rowFrom := func(y int64) int {
		return sort.Search(len(t.marks), func(i int) bool { return t.marks[i].At.Y+at.Y >= y })
	}
	for _, m := range t.marks[rowFrom(0):rowFrom(leafSide)] {
		if x := at.X + m.At.X; uint64(x) < leafSide {
			if cell := &cells[uint8((at.Y+m.At.Y)*leafSide+x)]; p.onlyMarks {
				*cell = 1
			} else {
				*cell += times * m.Delta
			}
		}
	}
}
