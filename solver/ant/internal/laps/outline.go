package laps

import (
	"math/big"
	"slices"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

// An Edge is a line along which there is ink: a ray that a corner leaves, or the
// front that a stride walks. After n whole laps it runs from (X, Y) + n·(DriftX, DriftY)
// on by n·(DX, DY).
type Edge struct{ X, Y, DriftX, DriftY, DX, DY int64 }

func newEdge(at, drift, d point) Edge { return Edge{at.x, at.y, drift.x, drift.y, d.x, d.y} }

// An outline is what all of a claim's moments share of their edges.
type outline struct {
	rays   []Edge
	fronts map[[2]point]bool // by drift and shift: whether it has ink
	width  int64
}

// Outline is the edges of the picture. Their ink lies within about width cells
// of them, and what is irregular within core cells of (0, 0). It guides a
// camera and decides no answer.
func (m *Moment) Outline() (edges []Edge, width, core int64) {
	c := m.claim
	o := c.outlined()
	edges = slices.Clone(o.rays)
	// Of the strides that move alike, the one walked last is the front.
	now, seen := m.stretch, map[[2]point]bool{}
	for back := range c.stretches {
		i := (now - back + len(c.stretches)) % len(c.stretches)
		s := &c.stretches[i]
		kind, at := [2]point{s.drift, s.shift}, s.at
		if s.more == 0 || seen[kind] || !o.fronts[kind] {
			continue
		}
		if seen[kind] = true; i > now {
			at = at.plus(s.drift, -1)
		}
		edges = append(edges, newEdge(at, s.drift, s.shift))
	}
	core = o.width + c.stretches[0].at.size()
	for _, p := range c.core.box.corners() {
		core = max(core, p.size())
	}
	return edges, o.width, core
}

// outlined looks for ink in the middle of each edge, in a lap so late that they have all parted.
func (c *Claim) outlined() *outline {
	if c.outline != nil {
		return c.outline
	}
	o := &outline{fronts: map[[2]point]bool{}}
	for _, l := range c.layers().joined {
		if len(l.marks) > 0 {
			o.width = max(o.width, l.box.min.size(), l.box.max.size(), l.drift.size()+l.first*l.shift.size())
		}
	}
	late, half := big.NewInt(1<<40), big.NewInt(1<<39+1<<20)
	m := c.lookUp(bigint.Plus(upTo(late, pairsOf(late), c.First(), c.Growth()), c.Start))
	p, rays := new(picture), map[point]bool{zero: true}
	p.show(m.step, m.grid)
	for _, s := range c.stretches {
		if !rays[s.drift] {
			rays[s.drift] = true
			if offset, ok := p.inkNear(s.at.big().plus(s.drift, half), o.width); ok {
				o.rays = append(o.rays, newEdge(s.at.plus(offset, 1), zero, s.drift))
			}
		}
		kind := [2]point{s.drift, s.shift}
		if _, known := o.fronts[kind]; s.more > 0 && !known {
			_, o.fronts[kind] = p.inkNear(s.at.big().plus(s.drift, late).plus(s.shift, half), o.width)
		}
	}
	c.outline = o
	return o
}

// inkNear is the way to the nearest coloured cell, if there is one within about twice the width.
func (p *picture) inkNear(at Point, width int64) (offset point, ok bool) {
	for reach := int64(4); !ok && reach <= 1024 && reach <= 8*max(width, 4); reach *= 4 {
		side := 2*reach + 1
		cells := make([]uint8, side*side)
		p.window(cells, int(side), int(side), int(side), at.moved(point{-reach, -reach}), 0)
		for i, colour := range cells {
			if q := (point{int64(i)%side - reach, int64(i)/side - reach}); colour != 0 && (!ok || q.dot(q) < offset.dot(offset)) {
				offset, ok = q, true
			}
		}
	}
	return offset, ok
}
