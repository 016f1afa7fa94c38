package laps

// A Check plays a claim on a grid of its own, to see that each step reads what the formula says.
type Check struct {
	// Step is the next to check.
	Step int64

	core   *core
	steps  *Reader
	at     point
	sheets map[point]*sheet
	nearby [16]*sheet // a stride may cross the same edge again and again
}

const (
	sheetLevel = 6
	sheetSide  = 1 << sheetLevel
)

// A sheet is the square of cells at at<<sheetLevel.
type sheet struct {
	at    point
	cells *[sheetSide * sheetSide]uint8
}

// Check starts at lap 0, once the core is painted.
func (c *Claim) Check() *Check {
	return &Check{Step: c.Start, core: &c.core, steps: c.Read(), at: c.stretches[0].at, sheets: map[point]*sheet{}}
}

// Bytes is the memory that the check holds.
func (c *Check) Bytes() int64 { return int64(len(c.sheets)) * (sheetSide*sheetSide + 80) }

// To goes on to a step, and reports whether every read before it is right. If not, Step is the wrong one.
func (c *Check) To(end int64) bool {
	for c.Step < end {
		steps := c.steps.take(end - c.Step)
		for len(steps) > 0 {
			n, ok := c.inSheet(steps)
			if c.Step, steps = c.Step+int64(n), steps[n:]; !ok {
				return false
			}
		}
	}
	return true
}

// inSheet takes steps until one leaves the ant's sheet or is wrong, and returns how many were right.
func (c *Check) inSheet(steps word) (n int, ok bool) {
	s := c.sheet(point{c.at.x >> sheetLevel, c.at.y >> sheetLevel})
	cells, x, y := s.cells, c.at.x&(sheetSide-1), c.at.y&(sheetSide-1)
	for ; n < len(steps) && uint64(x|y) < sheetSide; n++ {
		step, cell := &steps[n], &cells[(y<<sheetLevel+x)&(sheetSide*sheetSide-1)]
		if *cell != step.Read {
			return n, false
		}
		*cell, x, y = step.Wrote, x+int64(step.DX), y+int64(step.DY)
	}
	c.at = point{x, y}.plus(s.at, sheetSide)
	return n, true
}

func (c *Check) sheet(at point) *sheet {
	near := &c.nearby[at.x&3<<2|at.y&3]
	if *near != nil && (*near).at == at {
		return *near
	}
	if *near = c.sheets[at]; *near != nil {
		return *near
	}
	s := &sheet{at, new([sheetSide * sheetSide]uint8)}
	const across = sheetSide / leafSide
	for i := range int64(across * across) {
		if l := c.core.leaves[point{i % across, i / across}.plus(at, across)]; l != nil {
			for y := range int64(leafSide) {
				copy(s.cells[(i/across*leafSide+y)*sheetSide+i%across*leafSide:], l[y*leafSide:][:leafSide])
			}
		}
	}
	c.sheets[at], *near = s, s
	return s
}
