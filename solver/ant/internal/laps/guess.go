package laps

import (
	"slices"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
)

// Ends are the steps at which three laps in a row begin, and the last of them ends.
type Ends [4]int64

// Steps is the length of the three laps.
func (e Ends) Steps() int64 { return e[3] - e[0] }

// Times is the ends of laps that are each k of these, up to the same step, if there is room for them.
func (e Ends) Times(k int64) (longer Ends, ok bool) {
	last := e[3] - e[2]
	growth := last - (e[2] - e[1])
	for i := range longer {
		back := k * int64(3-i)
		longer[i] = e[3] - back*last + back*(back-1)/2*growth
	}
	return longer, longer[0] >= 0 && last > (3*k-1)*growth
}

// FindEnds guesses the last three laps from the n steps at
// which one side of the trail's box has grown. Each lap pushes that side s times,
// so every s-th of those steps has the same second difference.
func FindEnds(n int, step func(int) int64) (ends Ends, ok bool) {
	for s, last := 1, n-1; 3*s+2 <= n; s++ {
		growth := func(i int) int64 { return step(i) - 2*step(i-s) + step(i-2*s) }
		g, alike := growth(last), 1
		for g > 0 && alike < s+2 && growth(last-alike) == g {
			alike++
		}
		if alike == s+2 {
			return Ends{step(last - 3*s), step(last - 2*s), step(last - s), step(last)}, true
		}
	}
	return ends, false
}

// Limits on a formula, which keep the picture's sums within machine integers.
const (
	mostStrides        = 1 << 10
	mostGuessedStrides = 8 * mostStrides // before laps that were taken for one are parted
	mostShift          = 1 << 12         // of a stride, and of a corner from one lap to the next
)

// Fit guesses a formula from three laps in a row, of which the first begins at
// ends[0]. It is in canonical form, and so moved back to the earliest leg that it can
// describe, though the ant may have done otherwise there.
func Fit(ends Ends, trace []Step) (f Formula, ok bool) {
	second, third := ends[1]-ends[0], ends[2]-ends[0]
	legs, tail, ok := align(trace[:second], trace[second:third], trace[third:])
	if !ok || len(legs) == 0 || len(legs) > mostGuessedStrides {
		return f, false
	}
	// Laps are cut at the end of a stride, so that no corner is in two parts.
	legs[0].corner = slices.Concat(tail, legs[0].corner)
	f = Formula{ends[0] - int64(len(tail)), legs}.canonical()
	if len(f.legs) > mostStrides {
		return f, false
	}
	return f, f.closes()
}

// closes reports whether the strides all move, not too far, and add up to zero. The proof needs that.
func (f Formula) closes() bool {
	drift := f.shift()
	for _, l := range f.legs {
		d := l.stride.shift()
		drift = drift.Plus(d, 1)
		if d == geom.Zero || max(d.Size(), drift.Size()) > mostShift {
			return false
		}
	}
	return drift == f.shift()
}

// align reads three laps side by side. Where the first parts from the others, the
// second has one more copy of the stride just walked, and the third two more.
func align(a, b, c word) (legs []leg, tail word, ok bool) {
	for {
		n := min(common(a, b), common(a, c))
		corner := a[:n]
		a, b, c = a[n:], b[n:], c[n:]
		if len(b) == 0 {
			return legs, corner, len(a) == 0 && len(c) == 0
		}
		n = common(b, c)
		if n == 0 || common(b[:n], c[n:]) < n {
			return nil, nil, false
		}
		legs, b, c = append(legs, leg{corner: corner, stride: b[:n]}), b[n:], c[2*n:]
	}
}

// common is the length of the longest beginning that two words share.
func common(a, b word) (n int) {
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}
