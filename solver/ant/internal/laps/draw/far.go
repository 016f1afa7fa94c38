package draw

import (
	"math/big"
	"slices"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
)

// farSample is the sample of a square too large to search, at at<<level. It looks only near
// the points where two lines cross, among the square's edges and its open sides.
//
// That finds a coloured cell if there is one. Let P be a common multiple of the
// terms' periods. Call a cell's standing, for one side, its exact distance while the
// edge cuts through the stamp, and otherwise just in or out. A move by P times the
// shortest move in a direction keeps a cell's colour unless it changes a standing.
// So move a coloured cell east until the next move would change one or leave the
// square: it is now near a line. Move it along that line in the same way: it is
// now near a second line too, and so near their crossing.
func (p *picture) farSample(visible []visibleTerm, at geom.BigPoint, level uint) sample {
	first := at.Shifted(level)
	last := at.Moved(geom.Pt(1, 1)).Shifted(level).Moved(geom.Pt(-1, -1))
	lines, near := p.lines(visible, first, last)
	if near >= level {
		for i := range int64(4) {
			if found := p.sampleAt(visible, at.Shifted(1).Moved(geom.Pt(i&1, i>>1)), level-1); found.colour != 0 {
				return found
			}
		}
		return sample{}
	}
	reach := new(big.Int).Lsh(one, near-1)
	// around is the squares, along one axis, that are within reach of n/d.
	around := func(n *big.Int, d int64, first, last *big.Int) (squares []*big.Int) {
		n.Div(n, big.NewInt(d))
		lo, hi := bigint.Max(bigint.Sub(n, reach), first), bigint.Min(bigint.Add(n, reach), last)
		if lo.Cmp(hi) > 0 {
			return nil
		}
		return slices.CompactFunc([]*big.Int{new(big.Int).Rsh(lo, near), new(big.Int).Rsh(hi, near)}, bigint.Equal)
	}
	var tried []geom.BigPoint
	// The square's own corners come last, as a thin ray seldom meets them.
	for i, a := range slices.Backward(lines) {
		for _, b := range lines[:i] {
			det := a.g.Cross(b.g)
			if det == 0 {
				continue
			}
			xs := around(geom.BigPt(b.k, a.k).Dot(geom.Pt(a.g.Y, -b.g.Y)), det, first.X, last.X)
			if xs == nil {
				continue
			}
			for _, y := range around(geom.BigPt(a.k, b.k).Dot(geom.Pt(b.g.X, -a.g.X)), det, first.Y, last.Y) {
				for _, x := range xs {
					if slices.ContainsFunc(tried, func(q geom.BigPoint) bool { return q.X.Cmp(x) == 0 && q.Y.Cmp(y) == 0 }) {
						continue
					}
					tried = append(tried, geom.BigPt(x, y))
					if found := p.sampleAt(visible, geom.BigPt(x, y), near); found.colour != 0 {
						return found
					}
				}
			}
		}
	}
	return sample{}
}

// A line is the points z with g·z + k = 0.
type line struct {
	g geom.Point
	k *big.Int
}

// lines are a square's edges and open sides. What farSample calls near is within half a square of the level returned.
func (p *picture) lines(visible []visibleTerm, first, last geom.BigPoint) (lines []line, near uint) {
	lines = []line{{geom.Pt(-1, 0), first.X}, {geom.Pt(0, -1), first.Y}, {geom.Pt(-1, 0), last.X}, {geom.Pt(0, -1), last.Y}}
	period, width, steep := one, int64(0), int64(1)
	for _, s := range visible {
		t := &p.terms[s.term]
		n := big.NewInt(t.period)
		period = bigint.Mul(period, n.Quo(n, new(big.Int).GCD(nil, nil, n, period)))
		for i, side := range t.sides {
			if s.open>>i&1 == 0 {
				continue
			}
			width, steep = max(width, -side.lo, side.hi), max(steep, side.g.Size())
			if !slices.ContainsFunc(lines, func(l line) bool {
				return l.k.CmpAbs(side.k) == 0 && (l.g == side.g && l.k.Sign() == side.k.Sign() || l.g == side.g.Times(-1) && l.k.Sign() == -side.k.Sign())
			}) {
				lines = append(lines, line{side.g, side.k})
			}
		}
	}
	// One move changes a line's g·z by 2P·steep² at most. The crossing is rounded down.
	value := bigint.Plus(bigint.Times(period, 2*steep*steep), width+1)
	return lines, max(uint(bigint.Times(value, 2*steep).BitLen())+1, leafLevel)
}

// sampleAt is the sample of the square at at<<level, given the visible terms of one that holds it.
func (p *picture) sampleAt(outer []visibleTerm, at geom.BigPoint, level uint) sample {
	f := p.frameAt(at, level)
	return f.sample(f.find(outer, geom.Zero, level), geom.Zero, level)
}

// A far frame's unit is so many levels finer than its squares. Most of those on
// an edge then have a flat part, and need no farSample.
const finer = 4

// frameAt is the frame for squares of a level, with its origin at at<<level.
func (p *picture) frameAt(at geom.BigPoint, level uint) *frame {
	if level > nearLevel {
		unit := max(level-finer, nearLevel+1)
		return p.frame(at.Shifted(level-unit), unit)
	}
	return p.frame(at.Shifted(level), 0)
}
