package laps

import (
	"slices"
	"testing"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
)

// fitted is what Fit makes of laps 1 to 3 of some legs, late in a run.
func fitted(legs ...leg) (Formula, bool) {
	ends := Ends{1e9}
	var trace []Step
	for lap := 1; lap <= 3; lap++ {
		for _, l := range legs {
			trace = slices.Concat(trace, l.corner, slices.Repeat(l.stride, lap))
		}
		ends[lap] = ends[0] + int64(len(trace))
	}
	return Fit(ends, trace)
}

// eastwards is a word that moves the ant by so many cells. Its first step has a name of its own.
func eastwards(name int, cells int64) word {
	return append(word{{State: uint8(name), Heading: uint8(name >> 8), Read: 1}}, slices.Repeat(word{{DX: int8(geom.Sign(cells))}}, int(geom.Abs(cells)))...)
}

func strides(shifts ...int64) (legs []leg) {
	for i, d := range shifts {
		legs = append(legs, leg{stride: eastwards(i, d)})
	}
	return legs
}

func TestFitRefusesWhatTheProofDoesNotCover(t *testing.T) {
	drifting := func(drift int64, legs []leg) []leg {
		legs[0].corner = eastwards(len(legs), drift)
		return legs
	}
	for _, c := range []struct {
		name string
		legs []leg
		ok   bool
	}{
		{"no corners, and so no steps in the earliest lap", strides(1, -1), true},
		{"no strides", []leg{{corner: eastwards(0, 1)}}, false},
		{"a stride that stands still", strides(1, 0, -1), false},
		{"strides that do not add up to zero", strides(2, -1), false},
		{"the longest strides", strides(mostShift, -mostShift), true},
		{"strides that are too long", drifting(-9, strides(mostShift+1, -mostShift, -1)), false},
		{"a corner that drifts too far", drifting(1, strides(mostShift, -mostShift)), false},
		{"the most strides", strides(slices.Repeat([]int64{1, -1}, mostStrides/2)...), true},
		{"too many strides", strides(slices.Repeat([]int64{1, -1}, mostStrides/2+1)...), false},
	} {
		if f, ok := fitted(c.legs...); ok != c.ok || ok && f.First() == 0 {
			t.Errorf("%s: got %v, and a first lap of %d steps", c.name, ok, f.First())
		}
	}
}
