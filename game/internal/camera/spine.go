package camera

import (
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

// A Spine is an ant with the middle line of its highway, which runs from Ant back
// Periods times the shift (DX, DY). Periods is nil without a highway.
type Spine struct {
	Ant     Point
	DX, DY  int64
	Periods *big.Int
}

// Stride is the longest shift of any highway, in cells. It is 0 if there is none.
func (p Plane) Stride() (longest float64) {
	for _, s := range p.Spines {
		longest = max(longest, p.Lattice.Length(float64(s.DX), float64(s.DY)))
	}
	return longest
}

// Tail is where the spine begins.
func (s Spine) Tail() Point { return s.back(s.Periods) }

// back is where the ant was so many periods ago.
func (s Spine) back(periods *big.Int) Point {
	return Point{bigint.Sub(s.Ant.X, bigint.Times(periods, s.DX*Unit)), bigint.Sub(s.Ant.Y, bigint.Times(periods, s.DY*Unit))}
}

// Nearest is the nearest place to q where the ant was a whole number of periods ago, by a projection
// in integers. Between those places a wide highway may wander far from its spine.
func (s Spine) Nearest(l Lattice, q Point) Point {
	if s.Periods == nil {
		return s.Ant
	}
	u, v := l.Dual(s.DX, s.DY)
	way := s.Ant.Less(q)
	periods := bigint.Add(bigint.Times(way.X, u), bigint.Times(way.Y, v))
	return s.back(bigint.Clamp(Whole(periods.Quo(periods, big.NewInt(u*s.DX+v*s.DY))), new(big.Int), s.Periods))
}

// NearestAnt gives the index among the Spines of the ant that is nearest to q, and its place.
func (p Plane) NearestAnt(q Point) (index int, at Point) {
	at, least := p.Ant, p.Distance(q, p.Ant)
	for i, other := range p.Spines {
		if d := p.Distance(q, other.Ant); d < least {
			index, at, least = i, other.Ant, d
		}
	}
	return index, at
}
