package film

import (
	"math"
	"slices"
)

// A span is a range of doublings, of the step or of the zoom.
type span struct {
	from, to float64
	haste    float64 // log2 of the speed within a slow span
}

// A hurry gives a pace's speed so many doublings away from a slow span, on a way of a length.
// The gaps take a bounded time, however long they are. A top speed keeps the short ones slow enough to follow.
type hurry func(away, length float64) float64

func strolling(away, length float64) float64 {
	return min(math.Pow(1+away/4, 1.25), max(12, length/14))
}
func hurrying(away, length float64) float64 { return min((1+away)*(1+away), max(16, length)) }

// A pace spreads doublings over a film's time. Most doublings of a far step look alike, so it is steady
// through the spans where there is something to see, and the faster the further it is from one.
type pace struct{ doublings, times []float64 }

// newPace is slower still round the moments that are given to linger on.
func newPace(all span, slow []span, speedAt hurry, linger ...float64) pace {
	p := pace{[]float64{all.from}, []float64{0}}
	for at, time := all.from, 0.0; at < all.to; {
		speed := math.Inf(1)
		for _, s := range slow {
			speed = min(speed, math.Exp2(s.haste)-1+speedAt(max(s.from-at, at-s.to, 0), all.to-all.from))
		}
		for _, moment := range linger {
			speed *= 1 - 0.7*math.Exp(-(at-moment)*(at-moment))
		}
		next := min(at+math.Sqrt(speed)/32, all.to) // never so far as to pass over a slow span
		at, time = next, time+(next-at)/speed
		p.doublings, p.times = append(p.doublings, at), append(p.times, time)
	}
	return p
}

// at is where the film is after a share of its time.
func (p pace) at(share float64) float64 {
	last := len(p.times) - 1
	time := share * p.times[last]
	i, _ := slices.BinarySearch(p.times, time)
	if i == 0 || share >= 1 {
		return p.doublings[min(i, last)]
	}
	part := (time - p.times[i-1]) / (p.times[i] - p.times[i-1])
	return p.doublings[i-1] + part*(p.doublings[i]-p.doublings[i-1])
}

// glide takes a share of the time to a share of the way. It speeds up evenly during the first part of the time,
// and slows down evenly during the last.
func glide(share, first, last float64) float64 {
	top := 1 / (1 - first/2 - last/2)
	switch left := 1 - share; {
	case share < first:
		return top * share * share / (2 * first)
	case left < last:
		return 1 - top*left*left/(2*last)
	}
	return top * (share - first/2)
}
