package laps

import (
	"math"
	"math/bits"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
)

// A form is (g·z + kj + c)/den for a visit to cell z in lap j. It stands for one
// form for each step of a source, with c somewhere from lo to hi.
type form struct {
	g              geom.Point
	k, lo, hi, den int64
}

// thisLap is j.
var thisLap = form{k: 1, den: 1}

// along is g·(z − c)/den for c among some cells.
func along(g geom.Point, den int64, cells []geom.Point) form {
	g, den = g.Times(geom.Sign(den)), geom.Abs(den)
	lo, hi := exactSpan(g, cells)
	return form{g, 0, -hi, -lo, den}
}

// plus adds any number from lo to hi.
func (f form) plus(lo, hi int64) form {
	f.lo, f.hi = f.lo+mul(lo, f.den), f.hi+mul(hi, f.den)
	return f
}

func (f form) negated() form { return form{f.g.Times(-1), -f.k, -f.hi, -f.lo, f.den} }

func (f form) minus(h form) form {
	n := geom.GCD(f.den, h.den)
	a, b := h.den/n, f.den/n
	sub := func(x, y int64) int64 { return mul(x, a) - mul(y, b) }
	return form{geom.Pt(sub(f.g.X, h.g.X), sub(f.g.Y, h.g.Y)), sub(f.k, h.k), sub(f.lo, h.hi), sub(f.hi, h.lo), mul(f.den, a)}
}

// A linear is a form's numerator as a reader sees it: pj + qr + c, with c from lo to hi.
type linear struct{ p, q, lo, hi int64 }

func (f form) on(reader piece) linear {
	lo, hi := exactSpan(f.g, reader.cells)
	return linear{exactDot(f.g, reader.v) + f.k, exactDot(f.g, reader.d), lo + f.lo, hi + f.hi}
}

// settled is a lap after which the sign stays, given q = 0.
func (l linear) settled() int64 {
	if l.p == 0 {
		return 0
	}
	return geom.FloorDiv(max(-l.lo*geom.Sign(l.p), -l.hi*geom.Sign(l.p)), geom.Abs(l.p))
}

// band is for q ≠ 0. Outside it the form has the same sign for every c, and is not 0.
func (l linear) band() band {
	rising := l.q > 0
	if !rising {
		l = linear{-l.p, -l.q, -l.hi, -l.lo}
	}
	n := geom.GCD(l.p, l.q)
	return band{slope{-l.p / n, l.q / n}, geom.FloorDiv(-l.hi, n), -geom.FloorDiv(l.lo, n), rising}
}

type overflow struct{}

// mul is a × b. It gives up on a product of 2^56 or more, so sums of a hundred products are safe.
func mul(a, b int64) int64 {
	if a == int64(int16(a)) && b == int64(int32(b)) { // the usual case, which cannot be too large
		return a * b
	}
	if hi, lo := bits.Mul64(uint64(geom.Abs(a)), uint64(geom.Abs(b))); hi != 0 || lo >= 1<<56 {
		panic(overflow{})
	}
	return a * b
}

// stopAtOverflow is deferred by a function that should return if mul gives up.
func stopAtOverflow() {
	if p := recover(); p != nil && p != (overflow{}) {
		panic(p)
	}
}

func exactDot(a, b geom.Point) int64 { return mul(a.X, b.X) + mul(a.Y, b.Y) }

func exactSpan(g geom.Point, cells []geom.Point) (lo, hi int64) {
	lo, hi = math.MaxInt64, math.MinInt64
	for _, c := range cells {
		n := exactDot(g, c)
		lo, hi = min(lo, n), max(hi, n)
	}
	return lo, hi
}
