package draw

import (
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/laps/core"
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
	spacing
	sides  []side
	axes   [2]geom.Point // along which only the first side's value changes, and only the second's
	isLine bool          // else it is a sector
	period int64         // a move by this many of the shortest moves within the term keeps every side's residue
	scale  uint8
	ramp   ramp       // zero if the stamp is printed once at each anchor
	core   *core.Grid // in place of the stamp
	fill   *fill      // what it is away from its edges, if known

	covered *square // stands for all the squares that its fill covers, once needed

	shown, slot int // when a picture last had it, and in which place
}

// A side holds the anchors p at which g·p + k is not negative, and a multiple of the modulus.
type side struct {
	g          geom.Point
	k          *big.Int
	modulus    int64
	lo, hi     int64    // of g·c over the stamp
	down, up   int64    // of g·p over a unit square
	kLow, kTop *big.Int // the least and the greatest value over the stamp, less those of a unit square
	since      int      // when a picture first had it where it is
}

// addSide adds the side whose edge passes through a point.
func (t *term) addSide(g geom.Point, through geom.BigPoint, modulus int64) {
	s := side{g: g, k: through.Dot(g.Times(-1)), modulus: modulus, down: min(g.X, 0) + min(g.Y, 0), up: max(g.X, 0) + max(g.Y, 0)}
	s.lo, s.hi = geom.Span(g, t.hull)
	s.kLow, s.kTop = bigint.Plus(s.k, -s.down-s.hi), bigint.Plus(s.k, -s.up-s.lo)
	t.sides = append(t.sides, s)
}

// A ramp prints the stamp at the t-th anchor once for each way to write t as a sum of a's and b's.
// From one anchor to the next, the first side's value grows by step.
type ramp struct{ step, a, b int64 }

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

// line adds t with its anchors on the line from one point to another. Unit is the shortest move along that line,
// and the anchors lie so many units apart. That is also t's period, unless a ramp has given it a longer one.
func (s *sum) line(t term, unit geom.Point, apart int64, from, to geom.BigPoint) {
	if len(t.hull) == 0 || t.scale&s.mask == 0 {
		return
	}
	t.period = max(t.period, apart)
	t.axes, t.isLine, t.spacing = [2]geom.Point{unit, unit.Normal()}, true, spacingOf(unit.Times(apart), geom.Zero)
	t.addSide(unit, from, t.period*unit.Dot(unit))
	t.addSide(unit.Normal(), from, 1)
	t.addSide(unit.Times(-1), to, 1)
	t.addSide(unit.Normal().Times(-1), from, 1)
	s.terms = append(s.terms, t)
}

// row adds n prints of t, each moved by d from the one before.
func (s *sum) row(t term, from geom.BigPoint, d geom.Point, n *big.Int) {
	t.scale = 1
	switch {
	case n.Sign() == 0:
	case d == geom.Zero || n.Cmp(one) == 0:
		t.scale = lowByte(n)
		s.line(t, geom.Pt(1, 0), 1, from, from)
	default:
		unit, apart := d.Split()
		s.line(t, unit, apart, from, from.Plus(d, bigint.Plus(n, -1)))
	}
}

func lowByte(n *big.Int) uint8 { return uint8(n.Bits()[0]) }

// laps adds a layer's first n laps, of which there is one at least.
func (s *sum) laps(l *layer, n *big.Int) {
	t, v, d, at := term{stamp: l.stamp, scale: 1}, l.Drift, l.Shift, l.At.Big()
	switch det := v.Cross(d); {
	case len(t.hull) == 0:
	case l.More == 0:
		s.row(t, at, v, n)
	case det == 0:
		s.shuttle(l, n)
	default:
		// The anchors are at + jv + rd, and these are det times j and r.
		j, r := d.Normal().Times(-geom.Sign(det)), v.Normal().Times(geom.Sign(det))
		t.period = geom.Abs(det) / geom.GCD(geom.GCD(v.X, v.Y), geom.GCD(d.X, d.Y))
		t.axes, t.spacing = [2]geom.Point{v, d}, spacingOf(v, d)
		if l.fill == nil {
			l.fill = newFill(l.marks, t.spacing, s.mask)
		}
		t.fill = l.fill
		t.addSide(j, at, geom.Abs(det))
		t.addSide(r, at, geom.Abs(det))
		t.addSide(j.Times(-1), at.Plus(v, bigint.Plus(n, -1)), 1)
		t.addSide(j.Plus(r, -1), at.Moved(d.Times(l.First-1)), 1)
		s.terms = append(s.terms, t)
	}
}

// shuttle adds a stride that stays on one line. Each lap's copies are an endless
// row from where they begin, less one from where they end. Over the laps, the rows
// from either place make an endless ramp less another. All are cut off together,
// where their sum has become 0.
func (s *sum) shuttle(l *layer, n *big.Int) {
	unit, b := l.Shift.Split()
	begin, end := l.At.Big(), l.At.Plus(l.Shift, l.First).Big()
	outward := l.Drift.Plus(l.Shift, 1)
	cut := end
	if outward.Dot(unit) > 0 {
		cut = end.Plus(outward, n)
	}
	rows := func(from geom.BigPoint, v geom.Point, scale uint8) {
		t := term{stamp: l.stamp}
		if v == geom.Zero {
			t.scale = scale * lowByte(n)
			s.line(t, unit, b, from, cut)
			return
		}
		if v.Dot(unit) < 0 {
			from, v = from.Plus(v, bigint.Plus(n, -1)), v.Times(-1)
		}
		_, a := v.Split()
		both := geom.GCD(a, b)
		t.ramp = ramp{both * unit.Dot(unit), a / both, b / both}
		t.period, t.scale = a/both*b*(int64(s.mask)+1), scale
		s.line(t, unit, both, from, cut)
		t.scale = -scale
		s.line(t, unit, both, from.Plus(v, n), cut)
	}
	rows(begin, l.Drift, 1)
	rows(end, outward, 255)
}
