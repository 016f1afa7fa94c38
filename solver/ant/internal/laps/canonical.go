package laps

import (
	"slices"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
)

// canonical returns the one way to write f's steps. Many formulas give the same
// steps: a guess may cut its laps anywhere, even within a stride, and may take
// several laps for one. Their figures would differ, so all are rewritten until
//
//   - each leg ends exactly where the steps stop repeating its stride,
//   - no corner ends with a whole copy of its stride,
//   - the lap has as few legs as it can, and
//   - lap 0 begins at the earliest leg that the formula can describe.
//
// On the way a leg may have a negative number of copies. Its late laps are right all the same.
func (f Formula) canonical() Formula {
	f.legs = slices.Clone(f.legs)
	for done := 0; done < len(f.legs) && len(f.legs) > 1; {
		first, second := f.legs[0], f.legs[1]
		steps, limit := first.overlap(second)
		if steps == limit { // all of the second repeats the first one's stride
			f.legs = f.legs[1:]
			f.legs[0] = first.joined(second)
			continue
		}
		f.legs[0].extendInto(&f.legs[1], steps)
		f = f.fromNextLeg()
		done++
	}
	f.legs = fewestLegs(f.legs)
	for i, l := range f.legs {
		f.legs[i] = leg{slices.Clone(l.corner), slices.Clone(l.stride), l.copies} // so that the trace can be freed
	}
	return f.earliest()
}

// cycle is n steps of w repeated without end, from step first on.
func (w word) cycle(first, n int) word { return slices.Repeat(w, n/len(w)+2)[first%len(w):][:n:n] }

// overlap is for how many steps the next leg goes on repeating l's stride in a late lap, up to a limit.
// Two repetitions that agree for as long as both their periods agree for ever (Fine and Wilf).
func (l leg) overlap(next leg) (steps, limit int) {
	limit = len(next.corner) + len(l.stride) + len(next.stride)
	late := slices.Concat(next.corner, next.stride.cycle(0, limit-len(next.corner)))
	return common(l.stride.cycle(0, limit), late), limit
}

// joined is one leg in place of l and a next one that it runs through.
func (l leg) joined(next leg) leg {
	repeated := l.length() - int64(len(l.corner)) + next.length()
	period := int64(len(l.stride) + len(next.stride))
	rest := int(geom.Mod(repeated, period))
	return leg{slices.Concat(l.corner, l.stride.cycle(0, rest)), l.stride.cycle(rest, int(period)), geom.FloorDiv(repeated, period)}
}

// extendInto takes over so many first steps of the next leg, which repeat l's stride.
func (l *leg) extendInto(next *leg, steps int) {
	for len(next.corner) < steps {
		next.corner = slices.Concat(next.corner, next.stride)
		next.copies--
	}
	l.corner, next.corner = slices.Concat(l.corner, next.corner[:steps]), next.corner[steps:]
	l.stride = l.stride.cycle(steps, len(l.stride))
}

// withShortestCorner counts the copies of the stride with which the corner ends as copies.
func (l leg) withShortestCorner() leg {
	for n := len(l.stride); len(l.corner) >= n && slices.Equal(l.corner[len(l.corner)-n:], l.stride); l.copies++ {
		l.corner = l.corner[:len(l.corner)-n]
	}
	return l
}

// fewestLegs finds the true lap where the legs are those of several in a row, as
// when the box is kept in blocks of cells.
func fewestLegs(legs []leg) []leg {
	for k := len(legs); ; k-- {
		if lap, ok := firstOf(k, legs); ok {
			return lap
		}
	}
}

// firstOf returns the first lap, if the legs are those of k laps in a row. They always are for k = 1.
func firstOf(k int, legs []leg) (lap []leg, ok bool) {
	if len(legs)%k != 0 {
		return nil, false
	}
	perLap := len(legs) / k
	for i, long := range legs {
		stride := long.stride[:len(long.stride)/k]
		if !slices.Equal(long.stride, slices.Repeat(stride, k)) {
			return nil, false
		}
		l := leg{long.corner, stride, long.copies * int64(k)}.withShortestCorner()
		if i < perLap {
			lap = append(lap, l)
		}
		first := lap[i%perLap]
		if l.copies != first.copies+int64(i/perLap) || !slices.Equal(l.corner, first.corner) || !slices.Equal(l.stride, first.stride) {
			return nil, false
		}
	}
	return lap, true
}

// earliest moves lap 0 to the first leg, from step 0 on, after which no number of copies is negative.
func (f Formula) earliest() Formula {
	fewest := f.legs[0].copies
	for _, l := range f.legs {
		fewest = min(fewest, l.copies)
	}
	for f = f.From(-fewest - 1); slices.ContainsFunc(f.legs, func(l leg) bool { return l.copies < 0 }); {
		f = f.fromNextLeg()
	}
	return f.NoEarlierThan(0)
}
