package laps

import (
	"math/big"
	"slices"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// newEdge is a line along which there is ink: a ray that a corner leaves, or the front that
// a stride walks. After n whole laps it runs from at + n·drift on by n·d.
func newEdge(at, drift, d geom.Point) walk.Edge {
	return walk.Edge{X: at.X, Y: at.Y, DriftX: drift.X, DriftY: drift.Y, DX: d.X, DY: d.Y}
}

// An outline is what all of a claim's moments share of their edges.
type outline struct {
	rays   []walk.Edge
	fronts map[[2]geom.Point]bool // by drift and shift: whether it has ink
	width  int64
}

// Outline is the edges of the picture. It guides a camera and decides no answer.
func (m *Moment) Outline() walk.Outline {
	c := m.claim
	o := c.outlined()
	edges := slices.Clone(o.rays)
	// Of the strides that move alike, the one walked last is the front.
	now, seen := m.Segment, map[[2]geom.Point]bool{}
	for back := range c.segments {
		i := (now - back + len(c.segments)) % len(c.segments)
		s := &c.segments[i]
		kind, at := [2]geom.Point{s.Drift, s.Shift}, s.At
		if s.More == 0 || seen[kind] || !o.fronts[kind] {
			continue
		}
		seen[kind] = true
		if i > now {
			at = at.Plus(s.Drift, -1)
		}
		edges = append(edges, newEdge(at, s.Drift, s.Shift))
	}
	irregular := o.width + c.segments[0].At.Size()
	for _, p := range c.core.Box.Corners() {
		irregular = max(irregular, p.Size())
	}
	return walk.Outline{Edges: edges, Width: o.width, Core: irregular}
}

// outlined looks for ink in the middle of each edge, in a lap so late that they have all parted.
func (c *Claim) outlined() *outline {
	if c.outline != nil {
		return c.outline
	}
	d := c.drawing()
	o := &outline{fronts: map[[2]geom.Point]bool{}, width: d.Width()}
	late, half := big.NewInt(1<<30), big.NewInt(1<<29+1<<15)
	m := c.lookUp(bigint.Plus(upTo(late, pairsOf(late), c.First(), c.Growth()), c.Start))
	rays := map[geom.Point]bool{geom.Zero: true}
	for _, s := range c.segments {
		if !rays[s.Drift] {
			rays[s.Drift] = true
			if offset, ok := d.InkNear(&m.Position, s.At.Big().Plus(s.Drift, half)); ok {
				o.rays = append(o.rays, newEdge(s.At.Plus(offset, 1), geom.Zero, s.Drift))
			}
		}
		kind := [2]geom.Point{s.Drift, s.Shift}
		if _, known := o.fronts[kind]; s.More > 0 && !known {
			_, o.fronts[kind] = d.InkNear(&m.Position, s.At.Big().Plus(s.Drift, late).Plus(s.Shift, half))
		}
	}
	c.outline = o
	return o
}
