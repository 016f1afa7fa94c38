package elves

import (
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

// A tape is the method for Left and Across, both of which keep one place in
// every b and drop the rest.
//
// Places count from 0, and the first n hold the elves, clockwise from the one
// at origin. The places s, s+b, s+2b... are kept, and place s+bq comes back as
// place n+q. So the elf at a place p of at least n came from b(p-n)+s.
//
// Define the depth of a place as D(p) = bn - s - (b-1)p. Going back one lap
// multiplies it by b:
//
//	D(b(p-n)+s) = bn - s - (b-1)(bp - bn + s) = b(bn - s - (b-1)p)
//
// A place is on the first lap when p < n, that is when D > n-s. So a place of
// depth D is on lap j, counted from 0, for the least j with D×b^j > n-s, and
// its elf started at depth D×b^j. And as D(p) = p-s modulo b, a place is kept
// exactly when b divides its depth.
type tape struct {
	n, origin *big.Int
	b, s      *big.Int
	drops     *big.Int // b-1
	top, rim  *big.Int // bn-s, the depth of place 0, and n-s
	across    bool
	meter     *meter

	// The last power used, since the next query is likely to be near.
	laps  int
	power *big.Int // b^laps
}

// leftTape is keep, drop: the taker is passed over, and the next elf leaves.
func leftTape(n *big.Int, m *meter) *tape { return newTape(n, zero, 2, 0, m) }

// acrossTape starts at the first leaver, floor(n/2) places on from elf 1. After
// a turn among m living the taker moves on one, so the next leaver is the very
// next elf if m is even, and the one after that if m is odd. The pattern is
// drop, drop, keep for even n, and drop, keep, drop for odd n.
func acrossTape(n *big.Int, m *meter) *tape {
	t := newTape(n, new(big.Int).Rsh(n, 1), 3, 2-int(n.Bit(0)), m)
	t.across = true
	return t
}

func newTape(n, origin *big.Int, b, s int, m *meter) *tape {
	t := &tape{n: n, origin: origin, b: integer(b), s: integer(s), drops: integer(b - 1), meter: m, power: integer(1)}
	t.top, t.rim = bigint.Sub(bigint.Mul(t.b, n), t.s), bigint.Sub(n, t.s)
	return t
}

func (t *tape) depth(place *big.Int) *big.Int { return bigint.Sub(t.top, bigint.Mul(t.drops, place)) }
func (t *tape) place(depth *big.Int) *big.Int { return div(bigint.Sub(t.top, depth), t.drops) }

// kept counts the kept places below a place.
func (t *tape) kept(place *big.Int) *big.Int {
	return div(bigint.Add(place, bigint.Sub(t.drops, t.s)), t.b)
}

// head gives the place that is dropped next, once that many turns are played.
// The living are the n-played places from there on.
func (t *tape) head(played *big.Int) *big.Int {
	// The kept place s+bq has s+(b-1)q drops before it.
	passed := div(bigint.Add(played, bigint.Sub(t.drops, t.s)), t.drops)
	return passed.Add(passed, played)
}

// trace follows a place back to the first lap. It leaves the lap of that place
// in t.laps, and the distance between neighbouring seats there in t.power.
func (t *tape) trace(place *big.Int) *big.Int {
	depth := t.depth(place)
	// Lengths in bits give the lap to within two or so, and the loops below
	// settle it by exact comparison. 0.63093 is about 1/log2(3).
	guess := max(0, t.rim.BitLen()-depth.BitLen())
	if t.across {
		guess = int(int64(guess) * 63_093 / 100_000)
	}
	if guess < t.laps-4 || guess > t.laps+4 {
		t.laps, t.power = guess, new(big.Int).Exp(t.b, integer(guess), nil)
	}
	depth = bigint.Mul(depth, t.power)
	for depth.Cmp(t.rim) <= 0 {
		t.laps, t.power, depth = t.laps+1, bigint.Mul(t.power, t.b), bigint.Mul(depth, t.b)
	}
	for beyond := bigint.Mul(t.rim, t.b); t.laps > 0 && depth.Cmp(beyond) > 0; {
		t.laps, t.power, depth = t.laps-1, div(t.power, t.b), div(depth, t.b)
	}
	return t.place(depth)
}

func (t *tape) elfAt(place *big.Int) *big.Int {
	elf := bigint.Add(t.trace(place), t.origin)
	if elf.Cmp(t.n) >= 0 {
		elf.Sub(elf, t.n)
	}
	return elf.Add(elf, one)
}

func (t *tape) leaver(turn *big.Int) (*big.Int, error) {
	return t.elfAt(t.head(bigint.Sub(turn, one))), nil
}

func (t *tape) order(from *big.Int, count int) ([]Turn, error) {
	turns := make([]Turn, count)
	played := bigint.Sub(from, one)
	each := tapeDivisions * divisionWork(t.n.BitLen())
	t.meter.begin(each * float64(count))
	for i := range turns {
		if err := t.meter.spend(each); err != nil {
			return nil, err
		}
		head, living := t.head(played), bigint.Sub(t.n, played)
		turns[i].Leaver = t.elfAt(head)
		switch {
		case living.Cmp(one) == 0:
		case t.across:
			// The taker is floor(m/2) before the leaver, so ceil(m/2) after it.
			turns[i].Taker = t.elfAt(bigint.Add(head, living.Rsh(bigint.Add(living, one), 1)))
		default:
			turns[i].Taker = t.elfAt(bigint.Sub(head, one))
		}
		played.Add(played, one)
	}
	return turns, nil
}

// turnOf uses that each lap an elf survives divides its depth by b.
func (t *tape) turnOf(elf *big.Int) (*big.Int, error) {
	start := mod(bigint.Sub(bigint.Sub(elf, one), t.origin), t.n)
	last := t.place(withoutFactors(t.depth(start), t.b))
	return bigint.Add(bigint.Sub(last, t.kept(last)), one), nil
}

// after splits the living, who span two laps at most, where the lap changes and
// where the seat numbers wrap. Within a lap they are evenly spaced.
func (t *tape) after(played *big.Int) (roster, error) {
	var runs []Progression
	place, living := t.head(played), bigint.Sub(t.n, played)
	for living.Sign() > 0 {
		first := t.trace(place)
		lap := Progression{bigint.Add(bigint.Add(first, t.origin), one), t.power, living}
		count, unwrapped := lap.upTo(bigint.Add(t.n, t.origin)), lap.upTo(t.n)
		wrapped := bigint.Sub(bigint.Add(lap.First, bigint.Mul(unwrapped, lap.Stride)), t.n)
		runs = append(runs,
			Progression{lap.First, lap.Stride, unwrapped},
			Progression{wrapped, lap.Stride, bigint.Sub(count, unwrapped)})
		place, living = bigint.Add(place, count), bigint.Sub(living, count)
	}
	return newProgressions(runs...), nil
}

func (t *tape) lap(played *big.Int) *big.Int {
	if bigint.Add(played, one).Cmp(t.n) == 0 {
		t.trace(t.head(bigint.Sub(played, one)))
		return integer(t.laps + 1)
	}
	t.trace(t.head(played))
	return integer(t.laps)
}

func (t *tape) lapStarts(limit int) []*big.Int {
	var starts []*big.Int
	end := bigint.Sub(t.n, one)
	each := 2 * divisionWork(t.n.BitLen())
	t.meter.begin(each * float64(min(limit, t.n.BitLen())))
	for place := zero; len(starts) < limit; {
		if t.meter.spend(each) != nil {
			return nil
		}
		kept := t.kept(place)
		played := bigint.Sub(place, kept)
		if played.Cmp(end) >= 0 {
			break
		}
		starts, place = append(starts, played), bigint.Add(t.n, kept)
	}
	return starts
}
