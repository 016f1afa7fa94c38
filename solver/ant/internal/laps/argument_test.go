package laps

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
)

// These test the steps of Bound's argument one at a time. In a whole formula many sources
// overlap, and one of them nearly always covers for a mistake about another.

func (f form) at(z geom.Point, lap int64) int64 { return f.g.Dot(z) + f.k*lap + f.lo }

// offers reports whether a source, with the least of its constants, has visited a cell that is read in some lap.
func (s source) offers(z geom.Point, lap int64) bool {
	return !slices.ContainsFunc(s.conditions, func(f form) bool { return f.at(z, lap) < 0 }) &&
		!slices.ContainsFunc(s.whole, func(f form) bool { return f.at(z, lap)%f.den != 0 })
}

func randomPoint(rng *rand.Rand, size int64) geom.Point {
	return geom.Pt(rng.Int64N(2*size+1)-size, rng.Int64N(2*size+1)-size)
}

// Step 1, for a corner or a stride of one step: its source offers a visit exactly if it has made one.
func TestASourceOffersOnlyTheVisitsMade(t *testing.T) {
	for seed := range 200 {
		rng := seeded(seed)
		p := piece{randomPoint(rng, 3), randomPoint(rng, 3*rng.Int64N(2)), []geom.Point{randomPoint(rng, 3)}}
		if p.d != geom.Zero && p.v.Cross(p.d) == 0 {
			continue // the sources of a shuttle each stand for several visits
		}
		src, visited := sources([]piece{p}, nil)[0], map[geom.Point]bool{}
		for lap := range int64(6) {
			if p.d == geom.Zero {
				visited[p.cells[0].Plus(p.v, lap)] = true
			}
			for r := range lap {
				visited[p.cells[0].Plus(p.v, lap).Plus(p.d, r)] = true
			}
			for i := range int64(41 * 41) {
				if z := geom.Pt(i%41-20, i/41-20); src.offers(z, lap) != visited[z] {
					t.Fatalf("%+v has visited %v by lap %d: %v, but its source says otherwise", p, z, lap, visited[z])
				}
			}
		}
	}
}

// Step 1, for a shuttle of one step. Each of its sources stands for visits in a few laps.
// If its conditions hold for all their constants, each of those visits has been made.
func TestAShuttleHasMadeAllTheVisitsThatItSurelyOffers(t *testing.T) {
	const lap = 12
	for v := int64(-4); v <= 4; v++ {
		for d := int64(1); d <= 4; d++ {
			for _, src := range (piece{geom.Pt(v, 0), geom.Pt(d, 0), []geom.Point{geom.Zero}}).shuttle() {
				for z := geom.Pt(-100, 0); z.X <= 100; z.X++ {
					if (source{conditions: src.conditions}).offers(z, lap) {
						first := src.lap.at(z, lap)
						for j := -geom.FloorDiv(-first, src.lap.den); j*src.lap.den <= first+src.lap.hi-src.lap.lo; j++ {
							if r := (z.X - j*v) / d; (z.X-j*v)%d == 0 && (r < 0 || r >= j || j > lap) {
								t.Fatalf("v = %d, d = %d: copy %d of lap %d is offered in lap %d", v, d, r, j, lap)
							}
						}
					}
				}
			}
		}
	}
}

// randomSources are a few sources that no piece need have. Their laps often differ in one term only.
func randomSources(rng *rand.Rand) (all []source) {
	randomForm := func() form {
		c := rng.Int64N(41) - 20
		return form{randomPoint(rng, 2), rng.Int64N(5) - 2, c, c, 1 + rng.Int64N(3)}
	}
	shared := randomForm()
	for range 1 + rng.IntN(4) {
		lap, other := shared, randomForm()
		lap.lo, lap.hi = other.lo, other.hi
		switch rng.IntN(6) {
		case 0:
			lap.g = other.g
		case 1:
			lap.k = other.k
		case 2:
			lap.den = other.den
		}
		s := source{lap: &lap}
		for range rng.IntN(3) {
			s.conditions = append(s.conditions, randomForm())
		}
		for range rng.IntN(2) {
			s.whole = append(s.whole, randomForm())
		}
		all = append(all, s)
	}
	return all
}

// latest has a bit for each source that offers the latest visit to a cell.
func latest(all []source, z geom.Point, lap int64) (set uint) {
	var best *form
	for i, s := range all {
		if !s.offers(z, lap) {
			continue
		}
		lead := int64(1)
		if best != nil {
			lead = s.lap.at(z, lap)*best.den - best.at(z, lap)*s.lap.den
		}
		if lead > 0 {
			best, set = s.lap, 0
		}
		if lead >= 0 {
			set |= 1 << i
		}
	}
	return set
}

// checkReaderBound holds steps 2 to 4 to brute force: no writer comes after the
// last lap that is checked, unless it has come between lap J and that one.
func checkReaderBound(t *testing.T, s *readerBound, all []source) {
	t.Helper()
	checked := map[uint]bool{}
	for lap := s.settled + 1; lap <= s.last+40; lap++ {
		copies := lap
		if s.reader.d == geom.Zero {
			copies = 1
		}
		for r := range copies {
			writers := latest(all, s.reader.v.Times(lap).Plus(s.reader.d, r), lap)
			if lap <= s.last {
				checked[writers] = true
			} else if !checked[writers] {
				t.Fatalf("%+v: the writers %b are new in lap %d, after laps %d to %d", s.reader, writers, lap, s.settled+1, s.last)
			}
		}
	}
}

func TestTheBoundForRandomSources(t *testing.T) {
	tried := 0
	for seed := range 10_000 {
		rng := seeded(seed)
		reader, all := piece{randomPoint(rng, 2), randomPoint(rng, 2), []geom.Point{geom.Zero}}, randomSources(rng)
		if s := newReaderBound(reader, all); s.last <= 40 {
			tried++
			checkReaderBound(t, s, all)
		}
	}
	if tried < 2500 {
		t.Errorf("only %d cases", tried)
	}
}

// Two sources have constant laps, but only the second meets the third, which overtakes it in lap 30.
func TestSourcesAtOtherSlopesAreNotMerged(t *testing.T) {
	reader := piece{geom.Pt(1, 0), geom.Pt(0, 1), []geom.Point{geom.Zero}}
	low, high := form{g: geom.Pt(1, -3), den: 1}, form{g: geom.Pt(-2, 3), den: 1}
	for _, sides := range [][2]form{{low, high}, {high, low}} {
		all := []source{
			{lap: &form{den: 1}, conditions: sides[:1]},
			{lap: &form{lo: 30, hi: 30, den: 1}},
			{lap: &form{k: 1, den: 1}, conditions: sides[1:]},
		}
		checkReaderBound(t, newReaderBound(reader, all), all)
	}
}

// Some conditions of the proof only rule out sources. Without them it is still right, but checks more laps.
func TestTheBoundGrowsNoLooser(t *testing.T) {
	const recorded = 270_945
	var laps int64
	for seed := range 1000 {
		c, _ := randomClaim(seeded(seed))
		readers := pieces(c.segments)
		writers := sources(readers, c.visitable.Corners())
		for _, reader := range readers {
			laps += newReaderBound(reader, writers).last
		}
	}
	if laps > recorded {
		t.Errorf("the pieces of these claims are checked for %d laps in all, and %d are known to be enough", laps, recorded)
	}
}

// A coloured cell counts as a writer unless the proof sees that no lap visits it.
func TestNoVisitedCellIsRuledOut(t *testing.T) {
	const recorded = 22_013
	kept := 0
	for seed := range 200 {
		c, _ := randomClaim(seeded(seed))
		mayVisit := func(z geom.Point) bool {
			return slices.ContainsFunc(c.segments, func(s segment) bool {
				visits, _ := s.mayVisit(z)
				return visits
			})
		}
		c.visits(8, func(lap int64, _ stepName, _ Step, at geom.Point) {
			if !mayVisit(at) {
				t.Fatalf("seed %d: lap %d visits %v, which is ruled out", seed, lap, at)
			}
		})
		for i := range int64(41 * 41) {
			if mayVisit(geom.Pt(i%41-20, i/41-20)) {
				kept++
			}
		}
	}
	if kept > recorded {
		t.Errorf("%d cells may be visited, and all but %d are known to be ruled out", kept, recorded)
	}
}

func TestProductsThatSumsCouldOverflowAreRefused(t *testing.T) {
	for _, c := range []struct {
		a, b int64
		fits bool
	}{{1<<28 - 1, -1 << 28, true}, {1 << 28, -1 << 28, false}, {1 << 32, 1 << 32, false}} {
		multiply := func() bool {
			defer stopAtOverflow()
			return mul(c.a, c.b) != 0
		}
		if fits := multiply(); fits != c.fits {
			t.Errorf("%d × %d fits: got %v", c.a, c.b, fits)
		}
	}
}
