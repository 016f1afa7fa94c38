package draw

import (
	"encoding/binary"
	"slices"
	"sort"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
)

// A leaf is the cells of a square of LeafLevel. From afar, a leaf at a fill or in the core says how much of each part
// is coloured, and so blends with the fill's inside. Elsewhere lie thin rays, which keep their full strength, and their commonest colour.
type leaf struct {
	cells     geom.Leaf
	coloured  int
	commonest uint8
	atFill    bool
	coarse    [geom.LeafLevel - 1][]uint8 // copies with a half, a quarter, ... of its side, once needed
}

// leaf sums the terms of a square of LeafLevel, in a frame of cells.
func (f *frame) leaf(sq *square, at geom.Point) *leaf {
	if sq.leaf != nil {
		return sq.leaf
	}
	l := new(leaf)
	for _, s := range sq.visible {
		f.addTerm(&l.cells, s, at)
	}
	var counts [256]uint16 // by colour
	for i, sum := range &l.cells {
		l.cells[i] = sum & f.mask
		counts[sum&f.mask]++
	}
	l.coloured, counts[0] = len(l.cells)-int(counts[0]), 0
	colours := counts[:int(f.mask)+1]
	l.commonest = uint8(slices.Index(colours, slices.Max(colours)))
	isArea := func(s visibleTerm) bool { return f.fills(s) || f.terms[s.term].core != nil }
	l.atFill = slices.ContainsFunc(sq.visible, isArea) && 4*l.coloured >= len(l.cells) // fills may also cancel, and leave only a ray
	sq.leaf = l
	return l
}

// fills reports whether a term is a fill that is not blank.
func (p *picture) fills(s visibleTerm) bool {
	f := p.terms[s.term].fill
	return f != nil && f.ink != 0
}

// entry is the mixer's entry for the whole leaf, seen as one pixel.
func (l *leaf) entry(m *mixer) uint8 {
	if l.atFill {
		return m.partly(l.commonest, l.coloured, geom.LeafLevel)
	}
	return l.commonest
}

// entries are the mixer's entries for the leaf's squares of a lower level, row by row.
func (l *leaf) entries(level uint, m *mixer) []uint8 {
	if level == 0 {
		return l.cells[:]
	}
	if l.coarse[0] == nil {
		l.reduce(m)
	}
	return l.coarse[level-1]
}

// reduce makes the coarser copies.
func (l *leaf) reduce(m *mixer) {
	inks, coloured := l.cells, l.cells
	for i := 0; i < len(coloured); i += 8 {
		// Adding 127 to the low bits of each byte carries into its top bit, unless they are 0.
		const low, ones = 0x7f7f7f7f7f7f7f7f, 0x0101010101010101
		eight := binary.LittleEndian.Uint64(inks[i:])
		binary.LittleEndian.PutUint64(coloured[i:], (eight&low+low|eight)>>7&ones)
	}
	room := make([]uint8, len(l.cells)/3)
	for level := uint(1); level < geom.LeafLevel; level++ {
		side := geom.LeafSide >> level
		entries := room[:side*side]
		l.coarse[level-1], room = entries, room[side*side:]
		for i := range entries { // in place, since each square's quarters come no earlier than it does
			upper := uint8(2 * (2*i - i&(side-1)))
			lower := upper + uint8(2*side)
			a, b, c, d := inks[upper], inks[upper+1], inks[lower], inks[lower+1]
			inks[i] = firstInk(firstInk(a, b), firstInk(c, d))
			switch {
			case l.atFill:
				coloured[i] = coloured[upper] + coloured[upper+1] + coloured[lower] + coloured[lower+1]
				entries[i] = m.partly(inks[i], int(coloured[i]), level)
			case a == l.commonest || b == l.commonest || c == l.commonest || d == l.commonest:
				inks[i], entries[i] = l.commonest, l.commonest
			default:
				entries[i] = inks[i]
			}
		}
	}
}

// addTerm adds one term to a leaf. It goes through the anchors whose stamps reach the leaf, row by row.
func (f *frame) addTerm(cells *geom.Leaf, s visibleTerm, at geom.Point) {
	t := &f.terms[s.term]
	if t.core != nil {
		for i, colour := range t.core.Leaf(f.place(at, geom.LeafLevel)) {
			cells[i] += colour
		}
		return
	}
	first, last := t.box.Max.Times(-1), geom.Pt(geom.LeafSide-1, geom.LeafSide-1).Plus(t.box.Min, -1)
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
func (p *picture) addStamp(cells *geom.Leaf, t *term, at geom.Point, times uint8) {
	rowFrom := func(y int64) int {
		return sort.Search(len(t.marks), func(i int) bool { return t.marks[i].At.Y+at.Y >= y })
	}
	for _, m := range t.marks[rowFrom(0):rowFrom(geom.LeafSide)] {
		if x := at.X + m.At.X; uint64(x) < geom.LeafSide {
			if cell := &cells[uint8((at.Y+m.At.Y)*geom.LeafSide+x)]; p.onlyMarks {
				*cell = 1
			} else {
				*cell += times * m.Delta
			}
		}
	}
}
