package draw

import (
	"cmp"
	"slices"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
)

// A sample says what a square holds.
type sample struct {
	shares []float32 // of its cells, by colour. They are only estimates where a square is too large to count.
	colour uint8     // one that it is sure to have, or 0 if it is blank
}

// newSample counts some cells, and takes their commonest colour. The mask is the picture's.
func newSample(cells []uint8, mask uint8) sample {
	s := sample{shares: make([]float32, int(mask)+1)}
	for _, colour := range cells {
		s.shares[colour] += 1 / float32(len(cells))
	}
	if others := s.shares[1:]; mask > 0 && slices.Max(others) > 0 {
		s.colour = uint8(1 + slices.Index(others, slices.Max(others)))
	}
	return s
}

// mean is the sum of the cells, divided by their number.
func (s sample) mean(b *plane.Blender) (mean plane.Sum) {
	for colour, share := range s.shares {
		if share > 0 {
			mean = mean.Plus(b.SumOf(uint8(colour)).Times(share))
		}
	}
	return mean
}

// sample is that of the square at a place.
func (f *frame) sample(sq *square, at geom.Point, level uint) sample {
	switch {
	case sq.sampled:
	case sq.flat <= level:
		sq.sample = f.overlapping(sq.visible, sq.flat)
	case f.unit == level:
		sq.sample = f.farSample(sq.visible, f.origin.Moved(at), level)
	default:
		sq.sample = f.count(sq, at, level)
	}
	sq.sampled = true
	return sq.sample
}

// mostCounted is how many squares one window counts in full. Fills that repeat only after thousands of cells have more.
const mostCounted = 3000

// count adds up a square's quarters. Past mostCounted, those up to the first that is not blank stand for all.
func (f *frame) count(sq *square, at geom.Point, level uint) (all sample) {
	if level == leafLevel {
		return newSample(f.leaf(sq, at).cells[:], f.mask)
	}
	f.counted++
	all.shares = make([]float32, int(f.mask)+1)
	for i := 0; i < 4 && (all.colour == 0 || f.counted < mostCounted); i++ {
		q, at := f.quarter(sq, at, level, i)
		part := f.sample(q, at, level-1)
		all.colour = cmp.Or(all.colour, part.colour)
		for colour := range all.shares {
			all.shares[colour] *= float32(i) / float32(i+1)
		}
		for colour, share := range part.shares {
			all.shares[colour] += share / float32(i+1)
		}
	}
	return all
}

// overlapping is the sample of a flat square in which several fills overlap. It is taken at the origin, as if they reached there.
func (p *picture) overlapping(visible []visibleTerm, flat uint) sample {
	level := max(flat, leafLevel)
	same := p.origin.find(visible, geom.Zero, level)
	if !same.sampled {
		same.sample, same.sampled = p.origin.count(same, geom.Zero, level), true
	}
	return same.sample
}

// entry is what the canvas gets for a square that is one pixel, or flat.
func (c *canvas) entry(sq *square, at geom.Point, level uint) uint8 {
	s := c.sample(sq, at, level)
	switch {
	case s.colour == 0:
		return 0
	case c.Mix != nil && sq.flat <= level:
		return cmp.Or(c.Mix(s.shares), s.colour)
	case c.Blender == nil:
		return s.colour
	}
	mean := s.mean(c.Blender)
	if sq.flat <= level {
		c.Exactly(mean)
	}
	return c.Blender.Entry(mean, c.thinness(sq, mean.N))
}

// thinness says how far a square with a share of coloured cells is treated as a thin line, from 0 to 1.
func (p *picture) thinness(sq *square, share float32) float32 {
	across := geom.Pt(10007, 1) // parallel to no edge
	switch {
	case p.filledTowards(sq, across) || p.filledTowards(sq, across.Times(-1)):
		return 0
	case p.terms[sq.visible[0].term].core != nil:
		return plane.Thinness(3 * share)
	}
	return 1
}

// filledTowards reports whether there is a fill to one side of a square's edges. The sectors there may also cancel each other.
func (p *picture) filledTowards(sq *square, way geom.Point) bool {
	var sectors []visibleTerm
	for _, s := range sq.visible {
		t := &p.terms[s.term]
		inside := !t.isLine
		for i := range t.sides {
			inside = inside && (s.open>>i&1 == 0 || t.sides[i].g.Dot(way) > 0)
		}
		if inside {
			sectors = append(sectors, visibleTerm{term: s.term})
		}
	}
	flat := p.flatLevel(sectors)
	return flat != never && p.overlapping(sectors, flat).colour != 0
}
