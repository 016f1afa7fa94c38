package story

import (
	"fmt"
	"math"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/display"
)

// addCrash tells of the last highway that ran into one of the starting cells, on the page that follows the rule.
func (t *Story) addCrash() {
	const mostTried, leastGap = 4, 200
	if t.isColony() || len(t.Start.Cells) == 0 || t.Run.Stretches() != nil {
		return
	}
	cells, visited := t.firstVisits()
	for i, tried := len(cells)-1, 0; i >= 0 && tried < mostTried; i-- {
		if i > 0 && visited[i]-visited[i-1] < leastGap {
			continue
		}
		tried++
		// Until the ant stands on a cell, it walks as it would without that cell.
		without := t.Start
		without.Cells = cells[:i]
		run, err := ant.NewRun(t.Rule, without, ant.Budget{Steps: 2*visited[i] + 500_000, Bytes: t.Bytes})
		if err != nil {
			return
		}
		run.Search(math.MaxInt64 / 4)
		if r := run.Repeat(); r != nil && (r.DX != 0 || r.DY != 0) && r.Onset+2*r.Period <= visited[i] {
			t.pages[min(1, len(t.pages)-1)].Aside = fmt.Sprintf(
				"From step %s the ant is on a highway, but at step %s it hits one of your starting cells. That breaks the repeat.",
				display.Int(r.Onset), display.Int(visited[i]))
			return
		}
	}
}

// firstVisits gives the starting cells that the ant comes to before it settles, in that order, and the step for each.
// It takes plain steps, so it looks no further than a second's work.
func (t *Story) firstVisits() (cells []ant.Cell, steps []int64) {
	const furthest, unvisited = 4_000_000, 1 << 8
	place := func(x, y int32) int64 { return int64(x)<<32 + int64(y) }
	grid := map[int64]uint16{}
	for _, c := range t.Start.Cells {
		grid[place(c.X, c.Y)] = unvisited | uint16(c.Colour)
	}
	settled, end := t.Run.Settled()
	if settled == ant.Simulated || end == ant.TooLarge {
		end = t.Run.Reached()
	}
	a := t.Start.AllAnts()[0]
	for step := int64(0); step < min(end, furthest) && len(cells) < len(t.Start.Cells); step++ {
		cell := grid[place(a.X, a.Y)]
		if cell&unvisited != 0 {
			cells, steps = append(cells, ant.Cell{X: a.X, Y: a.Y, Colour: uint8(cell)}), append(steps, step)
		}
		var colour uint8
		a.State, colour, a.Heading = t.Rule.Step(a.State, uint8(cell), a.Heading)
		grid[place(a.X, a.Y)] = uint16(colour)
		dx, dy := a.Heading.Move()
		a.X, a.Y = a.X+int32(dx), a.Y+int32(dy)
	}
	return cells, steps
}
