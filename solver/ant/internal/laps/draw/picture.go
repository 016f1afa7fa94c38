package draw

import (
	"encoding/binary"
	"math/big"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
)

// A picture draws a sum of terms.
//
// It cuts the plane into aligned squares, and those into quarters. Within a
// square, a term is out of sight, or each of its sides is either open, with its edge
// passing through, or wholly met. The square's cells depend only on the shapes of
// the terms in sight, on where the open edges lie and on the residues of the other
// sides. That is its key, and squares with one key are worked out once, also from
// step to step. Inside a fill or along an edge there are few keys.
type picture struct {
	onlyMarks bool // a cell is 1 wherever a stamp falls
	mask      uint8

	step   *big.Int // whose terms are shown
	shown  int      // counts those steps
	all    []visibleTerm
	origin *frame

	terms   []term // one of each shape so far, as it was last shown
	shapes  map[string]int32
	squares *squareTable
	blank   square
	call    int // counts windows
	counted int // the squares whose quarters this window has added up

	key     []int64 // scratch
	seen    []visibleTerm
	numbers [4]big.Int
}

// These keep the memory of a picture to about 20 MB between windows.
const (
	mostSquares = 1 << 16
	spareTerms  = 1 << 8
)

// show makes the picture that of a step, whose terms it asks for if it must.
func (p *picture) show(step *big.Int, terms func() sum) {
	if p.step == nil || p.squares.size > mostSquares || len(p.terms) > 2*len(p.all)+spareTerms {
		*p = picture{onlyMarks: p.onlyMarks, shapes: map[string]int32{}, squares: new(squareTable), blank: square{sampled: true}}
	} else if p.step.Cmp(step) == 0 {
		return
	}
	s := terms()
	p.step, p.shown, p.mask, p.all = step, p.shown+1, s.mask, nil
	for _, t := range s.terms {
		t.shown, t.slot = p.shown, len(p.all)
		p.all = append(p.all, visibleTerm{p.keep(t), 1<<len(t.sides) - 1})
	}
	p.origin = p.frame(geom.Zero.Big(), 0)
}

// keep puts a term in the place of the last one of its shape, and returns its number.
func (p *picture) keep(t term) int32 {
	shape := t.shape()
	id, known := p.shapes[string(shape)]
	for known && p.terms[id].shown == p.shown { // the step has several of this shape
		shape = append(shape, 0)
		id, known = p.shapes[string(shape)]
	}
	if !known {
		id = int32(len(p.terms))
		p.shapes[string(shape)], p.terms = id, append(p.terms, t)
	}
	for i, old := range p.terms[id].sides {
		t.sides[i].since = p.shown
		if known && old.k.Cmp(t.sides[i].k) == 0 {
			t.sides[i].since = old.since
		}
	}
	p.terms[id] = t
	return id
}

// shape is all of a term but where its sides lie.
func (t *term) shape() (b []byte) {
	add := func(numbers ...int64) {
		for _, n := range numbers {
			b = binary.AppendVarint(b, n)
		}
	}
	add(int64(t.scale), t.period, t.ramp.step, t.ramp.a, t.ramp.b, int64(t.number), int64(len(t.marks)))
	for _, s := range t.sides {
		add(s.g.X, s.g.Y, s.modulus)
	}
	if t.number > 0 {
		return b
	}
	for _, m := range t.marks {
		add(m.At.X, m.At.Y, int64(m.Delta))
	}
	return b
}
