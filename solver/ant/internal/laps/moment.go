package laps

import (
	"cmp"
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/laps/draw"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// A Moment is a claim at one step.
type Moment struct {
	draw.Position
	// Place is the number of steps into the current lap.
	Place *big.Int
	// Ant is where the ant stands, and Next the step that it is about to take.
	Ant  geom.BigPoint
	Next Step

	claim  *Claim
	times  *big.Int     // that this lap walks the ant's segment
	count  *big.Int     // once asked for
	bounds *geom.BigBox // likewise
}

// part is the steps that the ant has taken of the present copy of its segment.
func (m *Moment) part() word { return m.claim.segments[m.Segment].word[:m.Part] }

var one = big.NewInt(1)

// upTo is how many times the first j laps take something that lap 0 takes first
// times, and each later lap so many more. It needs pairs = j(j−1)/2.
func upTo(j, pairs *big.Int, first, more int64) *big.Int {
	return bigint.Add(bigint.Times(j, first), bigint.Times(pairs, more))
}

func pairsOf(j *big.Int) *big.Int { return new(big.Int).Rsh(bigint.Mul(j, bigint.Plus(j, -1)), 1) }

// At looks up a step from Start on.
func (c *Claim) At(step *big.Int) *Moment {
	// A table asks for one step after another, and taking a step is far quicker than a lookup.
	if m := c.latest; m != nil && bigint.Sub(step, m.Step).Cmp(one) == 0 {
		c.latest = cmp.Or(m.stepInSegment(), m)
	}
	if c.latest == nil || c.latest.Step.Cmp(step) != 0 {
		c.latest = c.lookUp(step)
	}
	return c.latest
}

// stepInSegment returns the moment one step later, or nil if that lies in the next segment.
func (m *Moment) stepInSegment() *Moment {
	next, word := *m, m.claim.segments[m.Segment].word
	next.Part++
	if next.Part == len(word) {
		next.Copies, next.Part = bigint.Add(m.Copies, one), 0
		if next.Copies.Cmp(m.times) == 0 {
			return nil
		}
	}
	next.Step, next.Place = bigint.Add(m.Step, one), bigint.Add(m.Place, one)
	next.Ant, next.Next, next.bounds = m.Ant.Moved(m.Next.move()), word[next.Part], nil
	next.count = bigint.Plus(m.Count(), walk.Gain(m.Next.Read, m.Next.Wrote))
	return &next
}

// lapOf is the number of whole laps before a step, and the steps into the next.
func (c *Claim) lapOf(step *big.Int) (laps, place *big.Int) {
	t, a, g := bigint.Plus(step, -c.Start), c.First(), c.Growth()
	if m := c.latest; m != nil { // a huge step that plays stays in one lap, and a root is slow
		j := m.Laps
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
	m := &Moment{Position: draw.Position{Step: bigint.Copy(step), Laps: j}, Place: place, claim: c}

	// The segments so far take first + j·more steps.
	var first, more int64
	before := new(big.Int)
	for ; ; m.Segment++ {
		s := &c.segments[m.Segment]
		first, more = first+s.First*int64(len(s.word)), more+s.More*int64(len(s.word))
		if after := bigint.Plus(bigint.Times(j, more), first); after.Cmp(m.Place) <= 0 {
			before = after
			continue
		}
		copies, rest := new(big.Int).QuoRem(bigint.Sub(m.Place, before), big.NewInt(int64(len(s.word))), new(big.Int))
		m.Began, m.times = s.In(j)
		m.Copies, m.Part, m.Next = copies, int(rest.Int64()), s.word[rest.Int64()]
		m.Ant = m.Began.Plus(s.Shift, copies).Moved(m.part().shift())
		return m
	}
}

// CountOf is the number of cells of a colour, where 0 stands for all the others together.
func (m *Moment) CountOf(of uint8) *big.Int {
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
	for _, s := range m.claim.segments[len(*gains):] {
		*gains = append(*gains, gain(s.word))
	}
	sum := new(big.Int)
	var first, more int64
	for i, s := range m.claim.segments {
		n := (*gains)[i]
		if i == m.Segment {
			sum = bigint.Plus(bigint.Add(bigint.Times(m.Laps, more), bigint.Times(m.Copies, n)), first+gain(m.part()))
		}
		first, more = first+n*s.First, more+n*s.More
	}
	var core int64
	for colour, n := range m.claim.core.Counts {
		core += n * weight(uint8(colour))
	}
	return bigint.Plus(sum.Add(sum, upTo(m.Laps, pairsOf(m.Laps), first, more)), core)
}

// Count is the number of cells that are not colour 0.
func (m *Moment) Count() *big.Int {
	if m.count == nil {
		m.count = m.CountOf(0)
	}
	return m.count
}

// Bounds is the box round the ant and all that it has visited.
func (m *Moment) Bounds() geom.BigBox {
	if m.bounds != nil {
		return *m.bounds
	}
	bounds := geom.Box{}.MovedFar(m.Ant).Union(m.claim.visited.Big())
	cover := func(at geom.BigPoint, b geom.Box) {
		if b != geom.NoBox {
			bounds = bounds.Union(b.MovedFar(at))
		}
	}
	// A segment lies between its first and its last copy.
	coverLap := func(segments []segment, j *big.Int) {
		byDrift := map[geom.Point]geom.Box{}
		note := func(drift, at geom.Point, b geom.Box) {
			b = b.Moved(at.X, at.Y)
			if others, ok := byDrift[drift]; ok {
				b = b.Union(others)
			}
			byDrift[drift] = b
		}
		for _, s := range segments {
			if s.First > 0 || j.Sign() > 0 {
				note(s.Drift, s.At, s.box)
				note(s.Drift.Plus(s.Shift, s.More), s.At.Plus(s.Shift, s.First-1), s.box)
			}
		}
		for drift, b := range byDrift {
			cover(geom.Zero.Big().Plus(drift, j), b)
		}
	}
	// The whole laps lie between these. Lap 0 may lack a stride.
	all := m.claim.segments
	for _, j := range []*big.Int{new(big.Int), one, bigint.Plus(m.Laps, -1)} {
		if j.Sign() >= 0 && j.Cmp(m.Laps) < 0 {
			coverLap(all, j)
		}
	}
	coverLap(all[:m.Segment], m.Laps)
	if s := &all[m.Segment]; m.Copies.Sign() > 0 {
		cover(m.Began, s.box)
		cover(m.Began.Plus(s.Shift, bigint.Plus(m.Copies, -1)), s.box)
	}
	cover(m.Began.Plus(all[m.Segment].Shift, m.Copies), geom.BoxOf(m.part().cells()))
	m.bounds = &bounds
	return bounds
}

// Turns are the cells on which the strides of the current lap begin.
func (m *Moment) Turns() (turns []geom.BigPoint) {
	for _, s := range m.claim.segments {
		if s.More > 0 {
			turns = append(turns, s.At.Big().Plus(s.Drift, m.Laps))
		}
	}
	return turns
}
