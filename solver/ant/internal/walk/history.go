package walk

import (
	"math"
	"math/bits"
	"slices"
)

// A Sample is the count of coloured cells at one step.
type Sample struct{ Step, Count int64 }

// A History samples the count about a thousand times at even intervals, and at
// least 32 times in each doubling of the step.
type History struct {
	samples []Sample
	every   int64 // the even interval, a power of two
	latest  Sample
}

const evenSamples = 1024

// NewHistory begins with the count at step 0.
func NewHistory(count int64) History {
	h := History{every: 1}
	h.Add(0, count)
	return h
}

// Thin stops the evenly spaced samples, which leaves 32 in each doubling of the step. It does so by making
// their interval the largest power of two for which evenSamples*every does not overflow.
func (h *History) Thin() { h.every = math.MaxInt64/evenSamples/2 + 1 }

// interval is the power of two whose multiples are sampled near a step.
func (h *History) interval(step int64) int64 {
	return min(h.every, 1<<bits.Len64(uint64(step/64)))
}

// Reached is the latest step added.
func (h *History) Reached() int64 { return h.latest.Step }

// Next is the first step to sample after the latest. A walker must stop there, and Add it.
func (h *History) Next() int64 { return h.latest.Step | (h.interval(h.latest.Step) - 1) + 1 }

// Add takes a new latest step, which is no later than Next.
func (h *History) Add(step, count int64) {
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

// Samples returns the samples in order, up to and including the latest step.
func (h *History) Samples() []Sample {
	return slices.Compact(append(slices.Clone(h.samples), h.latest))
}
