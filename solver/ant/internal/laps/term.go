package laps

import (
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

// A term is a part of the grid. Each visit adds to its cell what it wrote less
// what it read, so the grid is the core plus all the visits, in any order, and
// nobody need ask which was the last. A term is a stamp
// printed at each anchor: each point that is inside all of its sides and
// meets their moduli.
//
// Sums are taken modulo a power of two that exceeds every colour.
type term struct {
	stamp
	sides  []side
	period int64 // a move by this many of the shortest moves within the term keeps every side's residue
	scale  uint8
	ramp   ramp  // zero if the stamp is printed once at each anchor
	core   *core // in place of the stamp
	fill   *fill // what it is away from its edges, if known

	shown, slot int // when a picture last had it, and in which place
}

// A side holds the anchors p at which g·p + k is not negative, and a multiple of the modulus.
type side struct {
	g          point
	k          *big.Int
	modulus    int64
	lo, hi     int64    // of g·c over the stamp
	down, up   int64    // of g·p over a unit square
	kLow, kTop *big.Int // the least and the greatest value over the stamp, less those of a unit square
	since      int      // when a picture first had it where it is
}

// bound adds the side whose edge passes through a point.
func (t *term) bound(g point, through Point, modulus int64) {
	s := side{g: g, k: through.dot(g.times(-1)), modulus: modulus, down: min(g.x, 0) + min(g.y, 0), up: max(g.x, 0) + max(g.y, 0)}
	s.lo, s.hi = span(g, t.hull)
	s.kLow, s.kTop = bigint.Plus(s.k, -s.down-s.hi), bigint.Plus(s.k, -s.up-s.lo)
	t.sides = append(t.sides, s)
}

// A ramp prints the stamp at the t-th anchor once for each way to write t as a sum of a's and b's.
type ramp struct{ spacing, a, b int64 }

// ways is for coprime a and b. There is one more for each ab in t.
func (r *ramp) ways(t int64) uint8 {
	n := uint8(t / (r.a * r.b))
	for t %= r.a * r.b; t >= 0; t -= max(r.a, r.b) {
		if t%min(r.a, r.b) == 0 {
			return n + 1
		}
	}
	return n
}

// A sum collects terms.
type sum struct {
	terms []term
	mask  uint8
}

// line adds t on the line from one point to another, at every spacing-th of the shortest moves.
func (s *sum) line(t term, unit point, spacing int64, from, to Point) {
	if len(t.hull) == 0 || t.scale&s.mask == 0 {
		return
	}
	t.period = spacing
	t.bound(unit, from, spacing*unit.dot(unit))
	t.bound(unit.times(-1), to, 1)
	t.bound(unit.normal(), from, 1)
	t.bound(unit.normal().times(-1), from, 1)
	s.terms = append(s.terms, t)
}

// row adds n prints of t, each moved by d from the one before.
func (s *sum) row(t term, from Point, d point, n *big.Int) {
	t.scale = 1
	switch {
	case n.Sign() == 0:
	case d == zero || n.Cmp(one) == 0:
		t.scale = lowByte(n)
		s.line(t, point{1, 0}, 1, from, from)
	default:
		unit, spacing := d.split()
		s.line(t, unit, spacing, from, from.plus(d, bigint.Plus(n, -1)))
	}
}

func lowByte(n *big.Int) uint8 { return uint8(n.Bits()[0]) }

// laps adds a layer's first n laps, of which there is one at least.
func (s *sum) laps(l *layer, n *big.Int) {
	t, v, d, at := term{stamp: l.stamp, scale: 1}, l.drift, l.shift, l.at.big()
	switch det := v.cross(d); {
	case len(t.hull) == 0:
	case l.more == 0:
		s.row(t, at, v, n)
	case det == 0:
		s.shuttle(l, n)
	default:
		// The anchors are at + jv + rd, and these are det times j and r.
		j, r := d.normal().times(-sign(det)), v.normal().times(sign(det))
		t.period = abs(det) / gcd(gcd(v.x, v.y), gcd(d.x, d.y))
		if l.fill == nil {
			l.fill = newFill(l.marks, v, d, s.mask)
		}
		t.fill = l.fill
		t.bound(j, at, abs(det))
		t.bound(r, at, abs(det))
		t.bound(j.times(-1), at.plus(v, bigint.Plus(n, -1)), 1)
		t.bound(j.plus(r, -1), at.moved(d.times(l.first-1)), 1)
		s.terms = append(s.terms, t)
	}
}

// shuttle adds a stride that stays on one line. Each lap's copies are an endless
// row from where they begin, less one from where they end. Over the laps, the rows
// from either place make an endless ramp less another. All are cut off together,
// where their sum has become 0.
func (s *sum) shuttle(l *layer, n *big.Int) {
	unit, b := l.shift.split()
	begin, end := l.at.big(), l.at.plus(l.shift, l.first).big()
	outward := l.drift.plus(l.shift, 1)
	cut := end
	if outward.dot(unit) > 0 {
		cut = end.plus(outward, n)
	}
	rows := func(from Point, v point, scale uint8) {
		t := term{stamp: l.stamp}
		if v == zero {
			t.scale = scale * lowByte(n)
			s.line(t, unit, b, from, cut)
			return
		}
		if v.dot(unit) < 0 {
			from, v = from.plus(v, bigint.Plus(n, -1)), v.times(-1)
		}
		_, a := v.split()
		both := gcd(a, b)
		t.ramp = ramp{both * unit.dot(unit), a / both, b / both}
		period := a / both * b * (int64(s.mask) + 1)
		t.scale = scale
		s.line(t, unit, period, from, cut)
		t.scale = -scale
		s.line(t, unit, period, from.plus(v, n), cut)
	}
	rows(begin, l.drift, 1)
	rows(end, outward, 255)
}

// grid is the terms of the grid.
func (m *Moment) grid() sum {
	c, p := m.claim, m.claim.layers()
	s := sum{mask: p.mask}
	if c.core.box != noBox {
		s.row(term{core: &c.core, stamp: stamp{hull: c.core.box.corners()}}, zero.big(), zero, one)
	}
	for i := 0; i < len(p.joined) && m.Laps.Sign() > 0; i++ {
		s.laps(&p.joined[i], m.Laps)
	}
	for _, l := range p.first(m.stretch) {
		at, times := l.in(m.Laps)
		s.row(term{stamp: l.stamp}, at, l.shift, times)
	}
	now := &p.layers[m.stretch]
	s.row(term{stamp: now.stamp}, m.began, now.shift, m.copies)
	s.row(term{stamp: m.part.changes(p.mask)}, m.partBegan(), zero, one)
	return s
}

// currentLap is the terms of the cells that the current lap reads.
func (m *Moment) currentLap() sum {
	s := sum{mask: 1}
	for _, st := range m.claim.stretches {
		at, times := st.in(m.Laps)
		s.row(term{stamp: st.word.footprint()}, at, st.shift, times)
	}
	return s
}
