package ant

import (
	"math/bits"
	"slices"
)

// Sample is the exact count at one step.
type Sample struct{ Step, Count int64 }

// A history samples the count about a thousand times at even intervals, and at
// least 32 times in each doubling of the step.
type history struct {
	samples []Sample
	every   int64 // the even interval, a power of two
	latest  Sample
}

const evenSamples = 1024

// interval is the power of two whose multiples are sampled near a step.
func (h *history) interval(step int64) int64 {
	return min(h.every, 1<<bits.Len64(uint64(step/64)))
}

// next is the first step to sample after the latest.
func (h *history) next() int64 { return h.latest.Step | (h.interval(h.latest.Step) - 1) + 1 }

// note takes a new latest step, which is no later than next.
func (h *history) note(step, count int64) {
	h.latest = Sample{step, count}
	if step&(h.interval(step)-1) != 0 {
		return
	}
	h.samples = append(h.samples, h.latest)
	if step >= evenSamples*h.every {
		h.every *= 2
		h.samples = slices.DeleteFunc(h.samples, func(s Sample) bool { return s.Step&(h.interval(s.Step)-1) != 0 })
	}
}

// History returns the count at up to about 2,000 steps from 0 to Reached, in
// order: close together at the start, and evenly spaced later.
func (r *Run) History() []Sample {
	return slices.Compact(append(slices.Clone(r.history.samples), r.history.latest))
}
