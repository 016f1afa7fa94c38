package ant

import (
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

func (o *orbit) settled() (Basis, int64) {
	if o.DX == 0 && o.DY == 0 {
		return Trap, o.Onset
	}
	return Highway, o.Onset
}

func (o *orbit) lookUp(r *Run, t *big.Int, work *int64) *Grid {
	periods, place := bigDivMod(bigint.Plus(t, -o.Onset), o.Period)
	if !r.travel(r.line, o.Onset, work) || !r.travel(o.head, place, work) {
		return nil
	}
	s := &repetition{o, r.line.now, periods, bigint.Times(periods, o.DX), bigint.Times(periods, o.DY)}
	head := o.head.now
	basis, _ := o.settled()
	return &Grid{
		Count: bigint.Plus(bigint.Times(periods, o.Gain), o.restCount+head.count),
		X:     bigint.Plus(s.shiftX, head.x), Y: bigint.Plus(s.shiftY, head.y), Heading: head.heading, State: head.state,
		Basis: basis, Periods: periods, Place: big.NewInt(place), source: s,
	}
}

// A repetition is the source for a step of an orbit.
type repetition struct {
	orbit          *orbit
	base           *world   // at the onset
	periods        *big.Int // whole ones since then
	shiftX, shiftY *big.Int // of the head
}

func (s *repetition) counts() []*big.Int {
	o := s.orbit
	var counts []*big.Int
	head := o.head.now.counts()
	for colour, rest := range o.counts(s.base) {
		counts = append(counts, bigint.Plus(bigint.Times(s.periods, o.wake.counts[colour]), rest+head[colour]))
	}
	return counts
}

func (s *repetition) bounds() bigBox {
	o := s.orbit
	near, far := s.base.visited, o.head.now.visited
	// The whole periods lie between the first and the last of them.
	if v := o.visited; s.periods.Sign() > 0 {
		near, far = near.union(v), far.union(box{v.minX - o.DX, v.minY - o.DY, v.maxX - o.DX, v.maxY - o.DY})
	}
	return near.big().union(far.moved(s.shiftX, s.shiftY))
}

func (s *repetition) draw(c canvas) {
	c.copyPlane(&s.base.plane, &s.orbit.restTiles)
	c.at(s.shiftX, s.shiftY).overlay(&s.orbit.head.now.plane)
	s.orbit.wake.draw(c, s.periods)
}

func (s *repetition) drawPeriod(c canvas) {
	v := c.at(s.shiftX, s.shiftY)
	v.ceiling = 1
	v.overlay(&s.orbit.read)
}
