package laps

import (
	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/laps/core"
)

// A Check plays a claim on a grid of its own, to see that each step reads what the formula says.
type Check struct {
	// Step is the next to check.
	Step int64

	grid  *core.Grid
	steps *Reader
	at    geom.Point
}

// Check starts at lap 0, once the core is painted.
func (c *Claim) Check() *Check {
	return &Check{Step: c.Start, grid: core.New(c.core), steps: c.Read(), at: c.segments[0].At}
}

// Bytes is the memory that the check holds.
func (c *Check) Bytes() int64 { return c.grid.Bytes() }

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
	const side = core.TileSide
	tile := c.grid.Tile(c.at)
	cells, x, y := tile.Cells, c.at.X&(side-1), c.at.Y&(side-1)
	for ; n < len(steps) && uint64(x|y) < side; n++ {
		step, cell := &steps[n], &cells[(y*side+x)&(side*side-1)]
		if *cell != step.Read {
			return n, false
		}
		*cell, x, y = step.Wrote, x+int64(step.DX), y+int64(step.DY)
	}
	c.at = geom.Pt(x, y).Plus(tile.At, side)
	return n, true
}
