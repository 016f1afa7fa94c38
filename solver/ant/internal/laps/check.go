package laps

import "github.com/farstep-explorer/farstep/solver/ant/internal/geom"

// A Check plays a claim on a grid of its own, to see that each step reads what the formula says.
type Check struct {
	// Step is the next to check.
	Step int64

	core   *geom.Core
	steps  *Reader
	at     geom.Point
	tiles  map[geom.Point]*tile
	nearby [16]*tile // a stride may cross the same edge again and again
}

const (
	tileLevel = 6
	tileSide  = 1 << tileLevel
)

// A tile is the square of cells at at<<tileLevel.
type tile struct {
	at    geom.Point
	cells *[tileSide * tileSide]uint8
}

// Check starts at lap 0, once the core is painted.
func (c *Claim) Check() *Check {
	return &Check{Step: c.Start, core: c.core, steps: c.Read(), at: c.segments[0].At, tiles: map[geom.Point]*tile{}}
}

// Bytes is the memory that the check holds.
func (c *Check) Bytes() int64 { return int64(len(c.tiles)) * (tileSide*tileSide + 80) }

// To goes on to a step, and reports whether every read before it is right. If not, Step is the wrong one.
func (c *Check) To(end int64) bool {
	for c.Step < end {
		steps := c.steps.take(end - c.Step)
		for len(steps) > 0 {
			n, ok := c.inTile(steps)
			c.Step, steps = c.Step+int64(n), steps[n:]
			if !ok {
				return false
			}
		}
	}
	return true
}

// inTile takes steps until one leaves the ant's tile or is wrong, and returns how many were right.
func (c *Check) inTile(steps word) (n int, ok bool) {
	s := c.tile(geom.Pt(c.at.X>>tileLevel, c.at.Y>>tileLevel))
	cells, x, y := s.cells, c.at.X&(tileSide-1), c.at.Y&(tileSide-1)
	for ; n < len(steps) && uint64(x|y) < tileSide; n++ {
		step, cell := &steps[n], &cells[(y<<tileLevel+x)&(tileSide*tileSide-1)]
		if *cell != step.Read {
			return n, false
		}
		*cell, x, y = step.Wrote, x+int64(step.DX), y+int64(step.DY)
	}
	c.at = geom.Pt(x, y).Plus(s.at, tileSide)
	return n, true
}

// tile returns a tile, which it fills from the core when it is first needed.
func (c *Check) tile(at geom.Point) *tile {
	near := &c.nearby[at.X&3<<2|at.Y&3]
	if *near != nil && (*near).at == at {
		return *near
	}
	*near = c.tiles[at]
	if *near != nil {
		return *near
	}
	s := &tile{at, new([tileSide * tileSide]uint8)}
	const across = tileSide / geom.LeafSide
	for i := range int64(across * across) {
		if l := c.core.Leaf(geom.Pt(i%across, i/across).Plus(at, across)); l != nil {
			for y := range int64(geom.LeafSide) {
				copy(s.cells[(i/across*geom.LeafSide+y)*tileSide+i%across*geom.LeafSide:], l[y*geom.LeafSide:][:geom.LeafSide])
			}
		}
	}
	c.tiles[at], *near = s, s
	return s
}
