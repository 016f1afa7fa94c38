package laps

import (
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

// A Moment is a claim at one step.
type Moment struct {
	// Laps is the number of whole laps, and Place the steps into the next.
	Laps, Place *big.Int
	// Ant is where the ant stands, and Next the step that it is about to take.
	Ant  Point
	Next Step

	claim *Claim
	step  *big.Int
	// The ant is in one stretch. Since that began it has walked some whole copies and part of one more.
	stretch int
	began   Point
	copies  *big.Int
	part    word

	bounds []Point // once asked for
}

func (m *Moment) partBegan() Point { return m.Ant.moved(m.part.shift().times(-1)) }

var one = big.NewInt(1)

// in is where the course begins in lap j, and how many times it is walked.
func (c *course) in(j *big.Int) (at Point, times *big.Int) {
	return c.at.big().plus(c.drift, j), bigint.Plus(bigint.Times(j, c.more), c.first)
}

// upTo is how many times the first j laps take something that lap 0 takes first
// times, and each later lap so many more. It needs pairs = j(j−1)/2.
func upTo(j, pairs *big.Int, first, more int64) *big.Int {
	return bigint.Add(bigint.Times(j, first), bigint.Times(pairs, more))
}

func pairsOf(j *big.Int) *big.Int { return new(big.Int).Rsh(bigint.Mul(j, bigint.Plus(j, -1)), 1) }

// At looks up a step from Start on.
func (c *Claim) At(step *big.Int) *Moment {
	if c.latest == nil || c.latest.step.Cmp(step) != 0 {
		c.latest = c.lookUp(step)
	}
	return c.latest
}

// lapOf is the number of whole laps before a step, and the steps into the next.
func (c *Claim) lapOf(step *big.Int) (laps, place *big.Int) {
	t, a, g := bigint.Plus(step, -c.Start), c.First(), c.Growth()
	if m := c.latest; m != nil { // a huge step that plays stays in one lap, and a root is slow
		j := bigint.Plus(m.Laps, 0) // a copy, as callers hold the other
		place = bigint.Sub(t, upTo(j, pairsOf(j), a, g))
		if place.Sign() >= 0 && place.Cmp(bigint.Plus(bigint.Times(j, g), a)) < 0 {
			return j, place
		}
	}
	// With a first lap of a and a growth of g, j laps take t steps if (2gj + 2a − g)² = 8gt + (2a − g)².
	b := big.NewInt(2*a - g)
	j := bigint.Add(bigint.Times(t, 8*g), bigint.Mul(b, b))
	j.Sqrt(j).Sub(j, b).Div(j, big.NewInt(2*g))
	return j, bigint.Sub(t, upTo(j, pairsOf(j), a, g))
}

func (c *Claim) lookUp(step *big.Int) *Moment {
	j, place := c.lapOf(step)
	m := &Moment{Laps: j, Place: place, claim: c, step: new(big.Int).Set(step)}

	// The stretches so far take first + j·more steps.
	var first, more int64
	before := new(big.Int)
	for ; ; m.stretch++ {
		s := &c.stretches[m.stretch]
		first, more = first+s.first*int64(len(s.word)), more+s.more*int64(len(s.word))
		if after := bigint.Plus(bigint.Times(j, more), first); after.Cmp(m.Place) <= 0 {
			before = after
			continue
		}
		copies, rest := new(big.Int).QuoRem(bigint.Sub(m.Place, before), big.NewInt(int64(len(s.word))), new(big.Int))
		m.began, _ = s.in(j)
		m.copies, m.part, m.Next = copies, s.word[:rest.Int64()], s.word[rest.Int64()]
		m.Ant = m.began.plus(s.shift, copies).moved(m.part.shift())
		return m
	}
}

// tally is the number of cells of a colour, where 0 stands for all the others together.
func (m *Moment) tally(of uint8) *big.Int {
	weight := func(colour uint8) int64 {
		if colour != 0 && (of == 0 || colour == of) {
			return 1
		}
		return 0
	}
	gain := func(w word) (n int64) {
		for _, s := range w {
			n += weight(s.Wrote) - weight(s.Read)
		}
		return n
	}
	gains := &m.claim.gains[of]
	for _, s := range m.claim.stretches[len(*gains):] {
		*gains = append(*gains, gain(s.word))
	}
	sum := new(big.Int)
	var first, more int64
	for i, s := range m.claim.stretches {
		n := (*gains)[i]
		if i == m.stretch {
			sum = bigint.Plus(bigint.Add(bigint.Times(m.Laps, more), bigint.Times(m.copies, n)), first+gain(m.part))
		}
		first, more = first+n*s.first, more+n*s.more
	}
	var core int64
	for colour, n := range m.claim.core.counts {
		core += n * weight(uint8(colour))
	}
	return bigint.Plus(sum.Add(sum, upTo(m.Laps, pairsOf(m.Laps), first, more)), core)
}

// Count is the number of cells that are not colour 0.
func (m *Moment) Count() *big.Int { return m.tally(0) }

// CountOf is the number of cells of a colour other than 0.
func (m *Moment) CountOf(colour uint8) *big.Int { return m.tally(colour) }

// Bounds is the box round the ant and all that it has visited since the start of lap 0.
func (m *Moment) Bounds() (lo, hi Point) {
	if m.bounds != nil {
		return m.bounds[0], m.bounds[1]
	}
	lo, hi = m.Ant, m.Ant
	cover := func(at Point, b box) {
		if b != noBox {
			from, to := at.moved(b.min), at.moved(b.max)
			lo, hi = Point{bigint.Min(lo.X, from.X), bigint.Min(lo.Y, from.Y)}, Point{bigint.Max(hi.X, to.X), bigint.Max(hi.Y, to.Y)}
		}
	}
	// A stretch lies between its first and its last copy.
	coverLap := func(stretches []stretch, j *big.Int) {
		byDrift := map[point]box{}
		note := func(drift, at point, b box) {
			all, ok := byDrift[drift]
			if !ok {
				all = noBox
			}
			byDrift[drift] = all.with(at.plus(b.min, 1)).with(at.plus(b.max, 1))
		}
		for _, s := range stretches {
			if s.first > 0 || j.Sign() > 0 {
				note(s.drift, s.at, s.box)
				note(s.drift.plus(s.shift, s.more), s.at.plus(s.shift, s.first-1), s.box)
			}
		}
		for drift, b := range byDrift {
			cover(zero.big().plus(drift, j), b)
		}
	}
	// The whole laps lie between these. Lap 0 may lack a stride.
	all := m.claim.stretches
	for _, j := range []*big.Int{new(big.Int), one, bigint.Plus(m.Laps, -1)} {
		if j.Sign() >= 0 && j.Cmp(m.Laps) < 0 {
			coverLap(all, j)
		}
	}
	coverLap(all[:m.stretch], m.Laps)
	if s := &all[m.stretch]; m.copies.Sign() > 0 {
		cover(m.began, s.box)
		cover(m.began.plus(s.shift, bigint.Plus(m.copies, -1)), s.box)
	}
	cover(m.partBegan(), boxOf(m.part.cells()))
	m.bounds = []Point{lo, hi}
	return lo, hi
}

// Turns are the cells on which the strides of the current lap begin.
func (m *Moment) Turns() (turns []Point) {
	for _, s := range m.claim.stretches {
		if s.more > 0 {
			turns = append(turns, s.at.big().plus(s.drift, m.Laps))
		}
	}
	return turns
}
