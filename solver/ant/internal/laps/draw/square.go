package draw

import (
	"math/bits"
	"slices"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/laps/core"
)

// A visibleTerm is a term that shows in a square, with a bit for each open side.
type visibleTerm struct {
	term int32
	open uint8
}

// A square stands for all the squares with one key. Its parts are worked out on demand.
type square struct {
	visible  []visibleTerm
	quarters [4]*square
	// flat is the level from which a square is sure to hold the ink of the fills that cover it.
	flat    uint
	sample  sample
	sampled bool
	leaf    *leaf // if it is one
	call    int   // the window in which it was last drawn whole,
	drawn   int   // and where

	next           *square // in the table's chain
	keyFrom, keyTo int     // in the table's keys
}

// Up to nearLevel, the cells of a window are counted in machine integers.
const nearLevel = core.Levels

// A frame counts in units of 2^unit cells from an origin, so that all else is in
// machine integers.
type frame struct {
	*picture
	origin   geom.BigPoint // in units
	unit     uint
	readings []*[4]reading // by slot, once needed
}

// A reading places a side in a frame. A square of s units at p is wholly inside
// if low + g·p + s·down >= 0, and wholly outside if top + g·p + s·up < 0. Both are
// clamped, where the edge is far away. The residue is that of low before clamping.
type reading struct{ low, top, residue, modulus int64 }

func (p *picture) frame(origin geom.BigPoint, unit uint) *frame {
	return &frame{p, origin, unit, make([]*[4]reading, len(p.all))}
}

func (f *frame) read(t *term) *[4]reading {
	if f.readings[t.slot] == nil {
		f.readings[t.slot] = f.measure(t)
	}
	return f.readings[t.slot]
}

func (f *frame) measure(t *term) (r *[4]reading) {
	r = new([4]reading)
	at, n, small := &f.numbers[0], &f.numbers[1], &f.numbers[2]
	for i := range t.sides {
		s := &t.sides[i]
		at.Add(at.Mul(f.origin.X, small.SetInt64(s.g.X)), n.Mul(f.origin.Y, small.SetInt64(s.g.Y)))
		r[i].modulus = s.modulus >> min(f.unit, uint(bits.TrailingZeros64(uint64(s.modulus))))
		r[i].top = bigint.Limited(n.Add(at, n.Rsh(s.kTop, f.unit)), far)
		r[i].low = bigint.Limited(n.Add(at, n.Rsh(s.kLow, f.unit)), far)
		if r[i].modulus > 1 {
			at.QuoRem(n, small.SetInt64(r[i].modulus), &f.numbers[3])
			r[i].residue = geom.Mod(f.numbers[3].Int64(), r[i].modulus)
		}
	}
	return r
}

// far is more than g·p for any side and any p in a frame.
const far = 1 << 61

// find is the square of 2^level cells at a place in the frame, given the visible terms of one that holds it.
func (f *frame) find(outer []visibleTerm, at geom.Point, level uint) *square {
	seen := f.visible(outer, at, level)
	if len(seen) == 0 {
		return &f.blank
	}
	// A square that one fill covers is inked and drawn without its quarters, so its place in the fill does not matter.
	if t := f.filled(seen); t != nil && t.fill.level <= level {
		if t.covered == nil {
			flat := min(f.flatLevel(seen), max(t.fill.level, leafLevel))
			t.covered = &square{visible: slices.Clone(seen), flat: flat, sample: t.fill.sample, sampled: true}
		}
		return t.covered
	}
	sq, isNew := f.squares.get(f.keyOf(seen, at, level))
	if isNew {
		sq.visible, sq.flat = slices.Clone(seen), f.flatLevel(seen)
	}
	return sq
}

// visible are those of the outer terms that show in a square, with the sides that are still open. The next call overwrites them.
func (f *frame) visible(outer []visibleTerm, at geom.Point, level uint) []visibleTerm {
	size, seen := int64(1)<<(level-f.unit), f.seen[:0]
next:
	for _, s := range outer {
		t := &f.terms[s.term]
		readings := f.read(t)
		for open := s.open; open != 0; open &= open - 1 {
			i := bits.TrailingZeros8(open) & 3
			side, r := &t.sides[i], &readings[i]
			n := side.g.Dot(at)
			if r.top+n+size*side.up < 0 {
				continue next
			}
			if r.low+n+size*side.down >= 0 {
				s.open &^= 1 << i
			}
		}
		if t.core == nil || level > nearLevel || t.core.Inked(f.place(at), level) {
			seen = append(seen, s)
		}
	}
	f.seen = seen
	return seen
}

// keyOf says where a square's open edges lie, and gives the residues of its other sides. The next call overwrites it.
func (f *frame) keyOf(visible []visibleTerm, at geom.Point, level uint) []int64 {
	key := append(f.key[:0], int64(level)<<32|int64(f.unit))
	for _, s := range visible {
		t := &f.terms[s.term]
		key = append(key, int64(s.term)<<4|int64(s.open))
		for i, r := range f.read(t) {
			side := &t.sides[i]
			switch {
			case s.open>>i&1 != 0:
				key = append(key, r.low+side.g.Dot(at))
			case side.modulus > 1:
				key = append(key, geom.Mod(r.residue+side.g.Dot(at), r.modulus))
			default:
				continue
			}
			if f.unit > 0 { // larger units do not say where in one an edge lies, so the side must not have moved
				key = append(key, int64(side.since))
			}
		}
	}
	f.key = key
	return key
}

// place is where a cell near the core lies on the grid. The frame must be one of cells.
func (f *frame) place(at geom.Point) geom.Point {
	return geom.Pt(f.origin.X.Int64()+at.X, f.origin.Y.Int64()+at.Y)
}

const never = ^uint(0)

func (p *picture) flatLevel(visible []visibleTerm) uint {
	period := int64(1)
	for _, s := range visible {
		n := p.terms[s.term].period
		if s.open != 0 || period > 1<<nearLevel/(n/geom.GCD(period, n)) {
			return never
		}
		period *= n / geom.GCD(period, n)
	}
	return uint(bits.Len64(uint64(period - 1)))
}

// quarter is the i-th, row by row, of the square at a place.
func (f *frame) quarter(sq *square, at geom.Point, level uint, i int) (*square, geom.Point) {
	at = at.Plus(geom.Pt(int64(i&1), int64(i>>1)), 1<<(level-1-f.unit))
	if sq.quarters[i] == nil {
		sq.quarters[i] = f.find(sq.visible, at, level-1)
	}
	return sq.quarters[i], at
}
