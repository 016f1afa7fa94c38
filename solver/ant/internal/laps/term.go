package laps

import (
	"cmp"
	"math/big"
	"math/bits"
	"slices"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

// A term is a part of the grid. Each visit adds to its cell what it wrote less
// what it read, so the grid is the core plus all the visits, in any order, and
// nobody need ask which was the last. A term is a stamp, the sum of one word's
// visits, printed at each anchor: each point that is inside all of its sides and
// meets their moduli.
//
// Sums are taken modulo a power of two that exceeds every colour.
type term struct {
	stamp  []mark // by row
	box    box    // round the stamp
	hull   []point
	sides  []side
	period int64 // a move by this many of the shortest moves within the term keeps every side's residue
	scale  uint8
	ramp   *ramp // nil if the stamp is printed once at each anchor
	core   *core // in place of the stamp
}

type mark struct {
	at    point
	delta uint8
}

// A side holds the anchors p at which g·p + k is not negative, and a multiple of the modulus.
type side struct {
	g          point
	k          *big.Int
	modulus    int64
	lo, hi     int64 // of g·c over the stamp
	down, up   int64 // of g·p over a unit square
	kLow, kTop *big.Int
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

// newTerm has no sides yet.
func newTerm(w word, delta func(Step) uint8) term {
	t := term{box: noBox, period: 1, scale: 1}
	for i, c := range w.cells() {
		t.stamp = append(t.stamp, mark{c, delta(w[i])})
	}
	slices.SortFunc(t.stamp, func(a, b mark) int { return cmp.Or(cmp.Compare(a.at.y, b.at.y), cmp.Compare(a.at.x, b.at.x)) })
	for i := 1; i < len(t.stamp); i++ {
		if m, before := &t.stamp[i], &t.stamp[i-1]; m.at == before.at {
			// Touches of one cell must not wrap round to 0.
			m.delta, before.delta = max(m.delta+before.delta, delta(Step{})), 0
		}
	}
	t.stamp = slices.Clone(slices.DeleteFunc(t.stamp, func(m mark) bool { return m.delta == 0 }))
	for _, m := range t.stamp {
		t.box, t.hull = t.box.with(m.at), append(t.hull, m.at)
	}
	t.hull = hull(t.hull)
	return t
}

func change(s Step) uint8 { return s.Wrote - s.Read }
func touch(Step) uint8    { return 1 }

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

// laps adds a stretch's first n laps, of which there is one at least.
func (s *sum) laps(st *stretch, t term, n *big.Int) {
	v, d, at := st.drift, st.shift, st.at.big()
	switch det := v.cross(d); {
	case len(t.hull) == 0:
	case st.more == 0:
		s.row(t, at, v, n)
	case det == 0:
		s.shuttle(st, t, n)
	default:
		// The anchors are at + jv + rd, and these are det times j and r.
		j, r := d.normal().times(-sign(det)), v.normal().times(sign(det))
		t.period = abs(det) / gcd(gcd(v.x, v.y), gcd(d.x, d.y))
		t.bound(j, at, abs(det))
		t.bound(r, at, abs(det))
		t.bound(j.times(-1), at.plus(v, bigint.Plus(n, -1)), 1)
		t.bound(j.plus(r, -1), at.moved(d.times(st.first-1)), 1)
		s.terms = append(s.terms, t)
	}
}

// shuttle adds a stride that stays on one line. Each lap's copies are an endless
// row from where they begin, less one from where they end. Over the laps, the rows
// from either place make an endless ramp less another. All are cut off together,
// where their sum has become 0.
func (s *sum) shuttle(st *stretch, t term, n *big.Int) {
	unit, b := st.shift.split()
	begin, end := st.at.big(), st.at.plus(st.shift, st.first).big()
	outward := st.drift.plus(st.shift, 1)
	cut := end
	if outward.dot(unit) > 0 {
		cut = end.plus(outward, n)
	}
	rows := func(from Point, v point, scale uint8) {
		t := t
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
		t.ramp = &ramp{both * unit.dot(unit), a / both, b / both}
		period := a / both * b * (int64(s.mask) + 1)
		t.scale = scale
		s.line(t, unit, period, from, cut)
		t.scale = -scale
		s.line(t, unit, period, from.plus(v, n), cut)
	}
	rows(begin, st.drift, 1)
	rows(end, outward, 255)
}

// grid is the terms of the grid.
func (m *Moment) grid() sum {
	c := m.claim
	if c.stamps == nil {
		for _, st := range c.stretches {
			c.stamps = append(c.stamps, newTerm(st.word, change))
		}
	}
	s := sum{mask: c.mask()}
	if c.core.box != noBox {
		s.row(term{core: &c.core, hull: c.core.box.corners()}, zero.big(), zero, one)
	}
	for i := range c.stretches {
		if m.Laps.Sign() > 0 {
			s.laps(&c.stretches[i], c.stamps[i], m.Laps)
		}
	}
	last := len(m.walks) - 1
	for i, w := range m.walks[:last] {
		s.row(c.stamps[i], w.at, w.shift, w.times)
	}
	s.row(newTerm(m.walks[last].word, change), m.walks[last].at, zero, one)
	return s
}

// mask is one less than the least power of two that exceeds every colour.
func (c *Claim) mask() uint8 {
	var all uint8
	for colour, n := range c.core.counts {
		if n > 0 {
			all |= uint8(colour)
		}
	}
	for _, st := range c.stretches {
		for _, s := range st.word {
			all |= s.Wrote
		}
	}
	return 1<<bits.Len8(all) - 1
}

// currentLap is the terms of the cells that the current lap reads.
func (m *Moment) currentLap() sum {
	s := sum{mask: 1}
	for i := range m.claim.stretches {
		w := m.claim.stretches[i].in(m.Laps)
		s.row(newTerm(w.word, touch), w.at, w.shift, w.times)
	}
	return s
}
