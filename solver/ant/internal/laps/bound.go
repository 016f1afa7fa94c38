package laps

import (
	"math"
	"slices"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
)

// Bound is the proof, once the core is painted. If the ant has been seen to follow the formula
// into lap 3, and a [Check] passes up to step end, it follows it for ever. That step is
// math.MaxInt64 where the numbers outgrow a machine integer. Spend is told of the work, in looks at a form.
//
// # The argument
//
// Take the formula as a list of visits, each made by one step of a corner or of a
// stride. A visit's writer is the step that made the visit before it to the same
// cell. If there is none, it is the core's coloured cell there, or else "blank".
// Writers depend on the formula's moves alone, and each leaves one colour.
//
// Laps 0 to 2 and the first step of lap 3 have every two steps in a row that any lap
// has. The ant has walked those, so its state and heading are right, and it does
// not halt, for as long as the colours read are right. The formula is therefore
// right exactly when each visit reads the colour that its writer leaves. We show that
// every visit after some lap has the same writer as an earlier visit by the same
// step, so by induction only the laps up to that one need checking.
//
// No stride's shift is zero, and they add up to zero, so each piece of the lap moves
// by a v of its own from lap to lap. One step of a stride of shift d visits
// z = c + jv + rd in copy r < j of lap j; the copies that lap 0 already has count as
// corner. For a corner d = 0 and r = 0. Fix the step that reads, and let (j, r) vary.
//
//  1. Each step offers a few visits to z, among them its last before the read:
//     see [sources]. Such a visit, in lap j', exists when some linear forms in
//     (j, r) are integers and others are not negative. Which of two visits is later,
//     the read included, is the sign of the difference of their j'. In one lap the
//     two steps alone decide, since two steps of a stride that share a cell do so a
//     fixed number of copies apart. So the writer is fixed by the residues and the
//     signs (−, 0, +) of finitely many forms pj + qr + e, where only e depends on
//     the steps within their pieces.
//  2. A form with q = 0 keeps its sign after some lap. Any other has its zeros,
//     for all e, in a band of slope −p/q in the (j, r) plane. The edges r = 0 and
//     r = j − 1 are bands too. Merge bands of equal slope. Let J be a lap after
//     which those signs have settled and the bands have parted. One whose slope is
//     not from 0 to 1 need only have left the space between the edges.
//  3. For each slope s from 0 to 1, take T such that moving by (T, sT) keeps r
//     whole, and keeps the residues of the sources that can exist in the band of s
//     or in a gap beside it. The signs rule out the others there. The move leaves
//     the forms of slope s as they are.
//  4. Let s < s' be neighbouring slopes, and j > J + T + T'. A visit in a band
//     moves back along it. The gap between the two is open in lap J + 1, so it is now
//     wider than (s' − s)(T + T'). A visit in it is further than (s' − s)T from the band
//     of s', or than (s' − s)T' from that of s. So it can move back along the other
//     band and stay in the gap. Either way it lands after lap J with the same signs,
//     and so between the edges, and with the residues that matter. It has the same
//     writer there. A corner has the one slope 0, and needs only j > J + T.
//
// A source whose conditions contradict each other after some lap adds that lap to
// J and nothing else. Two sources that never exist at the same slope need no order.
// The code knows only a range for e, from the hulls of the two pieces. That can
// widen a band, and so delay the bound, but cannot make it wrong. The core's hull
// is a box round the coloured cells that a step may visit: no other is ever a writer.
func (c *Claim) Bound(spend func(work int64)) (end int64) {
	defer stopAtOverflow()
	end = math.MaxInt64
	readers := pieces(c.segments)
	writers, laps := sources(readers, c.visitable.Corners()), int64(1)
	for _, reader := range readers {
		s := newReaderBound(reader, writers)
		laps = max(laps, s.last+1)
		spend(int64(4*len(writers) + len(s.lasting)))
	}
	return c.Start + mul(laps, c.First()) + mul(mul(laps, laps-1)/2, c.Growth())
}

// A slope is rise/run in lowest terms, with run > 0.
type slope struct{ rise, run int64 }

// compare has the sign of s − t.
func (s slope) compare(t slope) int64 { return mul(s.rise, t.run) - mul(t.rise, s.run) }

// A band holds the zeros of a form: lo <= run·r − rise·j <= hi.
type band struct {
	slope
	lo, hi int64
	rising bool // the form is positive at greater r
}

// parted is a lap after which b, which is steeper, lies wholly above a.
func parted(a, b band) int64 {
	return geom.FloorDiv(mul(a.hi, b.run)-mul(b.lo, a.run), b.compare(a.slope))
}

// A lastingSource is a source that the reader meets for ever, at slopes from one to another.
type lastingSource struct {
	*source
	from, to slope
}

// A readerBound is the bound for the reads of one piece. It gathers their bands.
type readerBound struct {
	reader  piece
	edges   [2]band
	bands   []band // in order, one of each slope
	lasting []lastingSource
	settled int64 // J
	last    int64 // the last lap to check
}

// newReaderBound is steps 2 to 4 of the argument, for the steps of one piece.
func newReaderBound(reader piece, sources []source) *readerBound {
	s := &readerBound{reader: reader}
	s.edges = [2]band{{slope{0, 1}, 0, 0, true}, {slope{1, 1}, -1, -1, false}}
	if reader.d == geom.Zero {
		s.edges[1] = band{slope{0, 1}, 0, 0, false}
	}
	s.addBands(s.edges[:]...)
	for i := range sources {
		s.addSource(&sources[i])
	}
	s.addOrder()
	before := int64(0)
	for _, b := range s.partBands() {
		t := s.period(b.slope)
		s.last, before = max(s.last, s.settled+before+t), t
	}
	return s
}

// addBands merges each band with the one of its slope.
func (s *readerBound) addBands(bands ...band) {
	for _, b := range bands {
		i, found := slices.BinarySearchFunc(s.bands, b.slope, func(a band, t slope) int { return int(geom.Sign(a.compare(t))) })
		if found {
			s.bands[i].lo, s.bands[i].hi = min(s.bands[i].lo, b.lo), max(s.bands[i].hi, b.hi)
		} else {
			s.bands = slices.Insert(s.bands, i, b)
		}
	}
}

// addSource adds a source's conditions, unless they come to contradict each other.
func (s *readerBound) addSource(src *source) {
	own, settled, gone := append(make([]band, 0, 6), s.edges[:]...), int64(0), int64(math.MaxInt64)
	for _, f := range src.conditions {
		l := f.on(s.reader)
		if l.q != 0 {
			own = append(own, l.band())
			continue
		}
		settled = max(settled, l.settled())
		if l.p < 0 {
			gone = min(gone, l.settled())
		}
	}
	r := lastingSource{src, s.edges[0].slope, s.edges[1].slope}
	for _, b := range own {
		if b.rising && b.compare(r.from) > 0 {
			r.from = b.slope
		} else if !b.rising && b.compare(r.to) < 0 {
			r.to = b.slope
		}
		for _, a := range own {
			if b.rising && !a.rising && b.compare(a.slope) > 0 {
				gone = min(gone, parted(a, b))
			}
		}
	}
	if gone != math.MaxInt64 {
		s.settled = max(s.settled, gone)
		return
	}
	s.addBands(own[2:]...)
	s.lasting, s.settled = append(s.lasting, r), max(s.settled, settled)
}

// addOrder adds the forms that say which of two lasting sources is the later. The core is never that.
// Those whose laps differ by constants alone count as one, with all their constants.
func (s *readerBound) addOrder() {
	var kinds []lastingSource
	for _, r := range s.lasting {
		if r.lap == nil {
			continue
		}
		lap := *r.lap
		i := slices.IndexFunc(kinds, func(k lastingSource) bool {
			return k.from == r.from && k.to == r.to && k.lap.g == lap.g && k.lap.k == lap.k && k.lap.den == lap.den
		})
		if i < 0 {
			kinds = append(kinds, lastingSource{&source{lap: &lap}, r.from, r.to})
		} else {
			kinds[i].lap.lo, kinds[i].lap.hi = min(kinds[i].lap.lo, lap.lo), max(kinds[i].lap.hi, lap.hi)
		}
	}
	for i, a := range kinds {
		for _, b := range kinds[:i] {
			if a.from.compare(b.to) > 0 || b.from.compare(a.to) > 0 {
				continue
			}
			if l := a.lap.minus(*b.lap).on(s.reader); l.q != 0 {
				s.addBands(l.band())
			} else {
				s.settled = max(s.settled, l.settled())
			}
		}
	}
}

// partBands waits for the bands to part, and returns those from edge to edge.
// The others need only clear the edges themselves, not the bands merged with those, since no visit lies beyond an edge.
func (s *readerBound) partBands() (inner []band) {
	first := slices.IndexFunc(s.bands, func(b band) bool { return b.slope == s.edges[0].slope })
	last := slices.IndexFunc(s.bands, func(b band) bool { return b.slope == s.edges[1].slope })
	for i, b := range s.bands {
		if i < first {
			s.settled = max(s.settled, parted(b, s.edges[0]))
		} else if i > last {
			s.settled = max(s.settled, parted(s.edges[1], b))
		} else if i > first {
			s.settled = max(s.settled, parted(s.bands[i-1], b))
		}
	}
	return s.bands[first : last+1]
}

// period is T for a slope.
func (s *readerBound) period(at slope) int64 {
	moves := int64(1) // of (run, rise)
	for _, r := range s.lasting {
		if r.from.compare(at) > 0 || at.compare(r.to) > 0 {
			continue
		}
		for _, f := range r.whole {
			l := f.on(s.reader)
			need := f.den / geom.GCD(f.den, mul(l.p, at.run)+mul(l.q, at.rise))
			moves = mul(moves/geom.GCD(moves, need), need)
		}
	}
	return mul(moves, at.run)
}
