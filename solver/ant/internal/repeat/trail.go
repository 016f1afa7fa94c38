package repeat

import (
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/pattern"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// A Trail is all that an ant, or a group of ants, adds to the grid once its repeat is proven. With V and d as in [Reads],
// sort V into lines along d. The grid q periods and r steps later is then three sets of coloured cells that never overlap:
//
//   - The head: in each line, the cells from its rearmost one of V to its foremost, moved on by qd. Each period starts
//     with the same colours there and reads no other cell, so the head is a small world of its own that has run for r steps.
//   - The wake: the rearmost cell of each line, which no later period touches, as each of the q whole periods has left it.
//   - The rest: the grid at the start of the first period, without the head. The proof has shown that
//     the lines ahead of the head are blank, so the ant never changes it.
type Trail[W walk.Replayable[W]] struct {
	*Reads
	Period, Gain int64 // the gain is the count's, in each period

	head    *walk.Timeline[W] // one period, counted from 0, where the first period lies
	wake    *Wake
	visited geom.Box // by the whole first period
}

// headCheckpoints bounds the replay within a long period.
const headCheckpoints = 128

// NewTrail moves the head's cells from rest to head, which has the ants on a blank grid, and walks one period there.
func NewTrail[W walk.Replayable[W]](p *pattern.Proof, r *Reads, period int64, rest, head W) *Trail[W] {
	p.Keep(head.Release)
	// A cell of a line holds r(c) for the nearest c of V at or behind it, as that is the next to read it.
	for c := range r.Cells.Coloured() {
		p.Spend(walk.CellCost)
		for x, y := c.X, c.Y; firstRead(c) != 0; p.Spend(3 * walk.CellCost) {
			head.Paint(x, y, firstRead(c))
			rest.Paint(x, y, 0)
			x, y = x+r.DX, y+r.DY
			if r.Cells.Get(x, y) != 0 {
				break
			}
		}
	}

	t := &Trail[W]{Reads: r, Period: period, head: walk.NewTimeline(head)}
	p.Keep(t.head.Release)
	every := max(1<<13, period/headCheckpoints)
	for step := every; step < period; step += every {
		pattern.Advance(p, head, step)
		p.Spend(t.head.Checkpoint().ForkCost())
	}
	pattern.Advance(p, head, period)
	before, after := t.head.First().Summary(), head.Summary()
	t.Gain, t.visited = after.Count-before.Count, after.Visited

	// The head's world now holds the head moved on by d, and the wake is all its other cells.
	p.KeepBytes(18*t.Gain + 32*max(geom.Abs(r.DX), geom.Abs(r.DY)))
	t.wake = newWake(r.DX, r.DY, t.Gain, before.Colours)
	for c := range after.Coloured() {
		p.Spend(3 * walk.CellCost)
		if before.Get(c.X-r.DX, c.Y-r.DY) == 0 {
			t.wake.add(c.X, c.Y, c.Colour)
		}
	}
	t.wake.finish()
	return t
}

// A Moved is a trail after so many whole periods, with its head at the steps that are left over.
type Moved[W walk.Replayable[W]] struct {
	*Trail[W]
	Head                    W
	Periods, ShiftX, ShiftY *big.Int
}

// Cells is the walk.Cells of the rest and some trails.
type Cells[W walk.Replayable[W]] struct {
	Trails []Moved[W]
	rest   walk.Summary
}

// CellsAt looks up a step that is not before the rest's. It is nil if the work runs out first.
func CellsAt[W walk.Replayable[W]](rest W, trails []*Trail[W], step *big.Int, work *int64) *Cells[W] {
	c := &Cells[W]{rest: rest.Summary()}
	for _, t := range trails {
		periods, place := bigint.DivMod(bigint.Plus(step, -c.rest.Step), t.Period)
		if !t.head.MoveTo(place, work) {
			return nil
		}
		c.Trails = append(c.Trails, Moved[W]{t, t.head.Now, periods, bigint.Times(periods, t.DX), bigint.Times(periods, t.DY)})
	}
	return c
}

// Count is the number of coloured cells.
func (c *Cells[W]) Count() *big.Int {
	count := big.NewInt(c.rest.Count)
	for _, t := range c.Trails {
		count.Add(count, bigint.Plus(bigint.Times(t.Periods, t.Gain), t.Head.Summary().Count))
	}
	return count
}

// Counts implements walk.Cells.
func (c *Cells[W]) Counts() []*big.Int {
	counts := walk.PlaneCells{Plane: c.rest.Plane}.Counts()
	for _, t := range c.Trails {
		for colour, inHead := range t.Head.Summary().Counts() {
			counts[colour].Add(counts[colour], bigint.Plus(bigint.Times(t.Periods, t.wake.Counts[colour]), inHead))
		}
	}
	return counts
}

// Bounds implements walk.Cells.
func (c *Cells[W]) Bounds() geom.BigBox {
	all := c.rest.Visited.Big()
	for _, t := range c.Trails {
		// The whole periods lie between the first and the last of them.
		last := t.Head.Summary().Visited
		if t.Periods.Sign() > 0 {
			all, last = all.Union(t.visited.Big()), last.Union(t.visited.Moved(-t.DX, -t.DY))
		}
		all = all.Union(last.MovedFar(geom.BigPt(t.ShiftX, t.ShiftY)))
	}
	return all
}

// Draw implements walk.Cells.
func (c *Cells[W]) Draw(canvas plane.Canvas) {
	canvas.CopyPlane(c.rest.Plane)
	for _, t := range c.Trails {
		canvas.Shifted(t.ShiftX, t.ShiftY).Overlay(t.Head.Summary().Plane)
		t.wake.Draw(canvas, t.Periods)
	}
}
