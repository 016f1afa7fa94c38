package story

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"sync"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/view/ant/facts"
	"github.com/farstep-explorer/farstep/web/internal/view/why"
)

// This file has the stories of the two kinds of repeat: the highway, which moves on, and the trap, which does not.

func (t *Story) tellHighway() {
	r := t.Run.Repeat()
	// The pages look at a repeat that is well clear of the chaos.
	first := t.patchAt(t.Run.Onset())
	repeats := max((3*first.size()+10)/first.stride(), 3)
	p := t.patchAt(bigint.Plus(first.step, repeats*r.Period))

	t.addRule()
	if !t.addStretches() {
		t.addChaos(p.step.Int64())
	}
	t.addRepeat(p)
	t.addRoad(p)
	if t.end.Basis != ant.Highway {
		t.addCounted("the highway only begins", first.step)
		return
	}
	page := t.sumOfRepeats()
	page.Steps, page.Speed = 3*r.Period, playedIn(r.Period, 1)
	ill := p.illustration(p.cells, p.moved(4))
	if p.cells == nil {
		ill = p.arrowIllustration(0, 1, display.Int(r.Gain)+" per repeat", scene.Blue)
	}
	ill.from = bigint.Plus(p.step, r.Period)
	if wake := p.wake(t.at(ill.from)); len(wake) > 0 {
		ill.marks = func(*ant.Grid) scene.Marks {
			return scene.Marks{
				Regions: []scene.Region{{Origin: p.origin(), Cells: wake, Tone: scene.Blue, Filled: true}},
				Labels:  []scene.Label{p.labelBeside(wake, display.Int(r.Gain)+" per repeat", scene.Blue)},
			}
		}
	}
	t.add(page, ill)
}

// addChaos plays from the start until the highway can be seen, at step last.
func (t *Story) addChaos(last int64) {
	onset := t.Run.Repeat().Onset
	page := why.Page{
		Teaser: "a surprise", Title: "First chaos, then a highway",
		First:  fmt.Sprintf("For %s the trail has no lasting pattern, so Farstep simply takes each of those steps.", facts.Steps(onset)),
		Second: "Then the ant sets off along a straight road, called the highway. That is what makes a shortcut possible.",
		Steps:  last, Speed: playedIn(last, 6),
	}
	if len(t.Start.Cells) > 0 {
		page.Title = "In the end, a highway that lasts"
	}
	if onset == 0 {
		page.Title, page.First = "A highway from the start", "Many ants wander for thousands of steps before they settle down, but not this one."
		page.Second = "It sets off at once along a straight road, called the highway. That is what makes a shortcut possible."
	}
	begins := t.at(big.NewInt(onset))
	label := scene.Label{At: scene.Middle(begins.X, begins.Y), DY: -24, Text: "the highway begins: step " + display.Int(onset), Tone: scene.Blue}
	here := scene.Region{Origin: label.At, Cells: []ant.Cell{{}}, Tone: scene.Blue, Filled: true}
	t.add(page, illustration{from: new(big.Int), marks: func(grid *ant.Grid) scene.Marks {
		if grid.Basis == ant.Simulated {
			return scene.Marks{}
		}
		return scene.Marks{Regions: []scene.Region{here}, Labels: []scene.Label{label}}
	}})
}

// addRepeat counts the steps of one repeat, and then slides a copy of the cells after it onto a copy of those before it.
func (t *Story) addRepeat(p patch) {
	slide := max(p.Period/2, 4)
	page := why.Page{Teaser: "look closer", Title: "The same " + facts.Steps(p.Period) + ", again", Steps: p.Period + slide}
	page.Speed = playedIn(page.Steps, 8)
	where := shiftWords(p.lattice, p.DX, p.DY)
	page.First = fmt.Sprintf("In %s the ant visits only the %s in the solid outline, and ends up facing the way it began, %s.",
		facts.Steps(p.Period), display.Plural(display.Int(int64(len(p.cells))), "cell"), where)
	page.Second = "The cells round it are then just as they were before, as the two copies show. So it must walk the same steps again."
	isPart := p.cells == nil
	if isPart {
		page.First = fmt.Sprintf("In %s the ant ends up facing the way it began, %s.", facts.Steps(p.Period), where)
		page.Aside, p.cells = "It visits too many cells to copy, so these are the nearest. Farstep compares them all.", p.near
	}
	next := p.moved(1)
	left, right := p.placesForCopies()
	forLabels := ant.Cell{X: left.X, Y: left.Y + int32(p.ahead())*int32(p.size()/4+1)}
	ill := p.illustration(next, shifted(p.cells, left), shifted(p.cells, right), shifted(p.cells, forLabels))
	if !isPart {
		ill.focus = append(ill.focus, p.cells...)
	}
	antBefore := antIn(t.at(p.step), left)
	ill.scene = func(page *why.Page, played int64) *ant.Grid {
		steps, slid := min(played, p.Period), max(played-p.Period, 0)
		grid, place := t.at(bigint.Plus(p.step, steps)), right
		if slid == slide {
			place = left
		} else if p.lattice == ant.Squares {
			place.X += int32(int64(left.X-right.X) * slid / slide)
		}
		before, now := shifted(p.cells, left), shifted(p.cells, place)
		for i, c := range next {
			now[i].Colour = p.colour(grid, c)
		}
		page.Slider, page.Marks.Faded = "Step "+display.Int(steps)+" of "+display.Int(p.Period), isPart
		page.Marks.Labels = []scene.Label{p.labelAhead(before, "before", scene.Blue), p.labelAhead(now, "after "+facts.Steps(steps), scene.Orange)}
		if slid > 0 {
			page.Marks.Labels = []scene.Label{p.labelAhead(before, "before and after: the same", scene.Blue)}
		}
		page.Marks.Regions = []scene.Region{
			{Origin: p.origin(), Cells: p.cells, Tone: scene.Blue},
			{Origin: p.origin(), Cells: next, Tone: scene.Orange, Filled: !isPart, Dashed: true},
			{Origin: p.origin(), Cells: before, Tone: scene.Blue, Copy: true},
			{Origin: p.origin(), Cells: now, Tone: scene.Orange, Copy: true, Dashed: true},
		}
		page.Marks.Arrows = []scene.Arrow{antBefore, antIn(grid, ant.Cell{X: place.X - int32(p.DX), Y: place.Y - int32(p.DY)})}
		return grid
	}
	t.add(page, ill)
}

// addRoad shows the old trail, and the cells that the highway has yet to reach.
func (t *Story) addRoad(p patch) {
	const played, widestTrail = 4, 150 // repeats, and cells
	page := why.Page{
		Teaser: "for ever?", Title: "Nothing can stop it",
		First: "A repeat needs only the cells that the repeats before it have coloured, and blank ones on the road ahead.",
		Second: "Old trail on that road would break the pattern, so Farstep checks the road as far as the old trail reaches. " +
			"Beyond there every cell is blank, so each repeat sets up the next, for ever.",
		Steps: played * p.Period, Speed: playedIn(p.Period, 1),
	}
	if p.cells == nil {
		t.add(page, p.arrowIllustration(played+1, played+4, "blank, for ever", scene.Orange))
		return
	}
	inSight := max(2*p.size()/p.stride(), played) // repeats, each way
	ill, fresh := p.illustration(p.moved(-inSight/2), p.moved(played+inSight)), p.fresh()
	labels := []scene.Label{p.labelBeside(p.moved(played+inSight/2+1), "checked: blank for ever", scene.Orange)}
	minX, minY, maxX, maxY := t.at(t.Run.Onset()).Bounds()
	trail := []ant.Cell{cellFrom(p.x, p.y, minX, minY), cellFrom(p.x, p.y, maxX, maxY)}
	if p.Onset > 0 && max(trail[1].X-trail[0].X, trail[1].Y-trail[0].Y) < widestTrail {
		middle := ant.Cell{X: (trail[0].X + trail[1].X) / 2, Y: (trail[0].Y + trail[1].Y) / 2}
		ill.focus = append(ill.focus, trail...)
		labels = append(labels, scene.Label{At: p.point(middle), Text: "old trail", Tone: scene.Blue})
	}
	ill.marks = func(grid *ant.Grid) scene.Marks {
		present := bigint.Sub(grid.Step, p.step).Int64() / p.Period
		var road []ant.Cell
		for k := present + 1; k <= played+15*inSight && len(road) < facts.MostOutlined; k++ {
			road = append(road, shifted(fresh, p.shift(k))...)
		}
		return scene.Marks{Labels: labels, Regions: []scene.Region{
			{Origin: p.origin(), Cells: p.moved(present), Tone: scene.Blue, Filled: true},
			{Origin: p.origin(), Cells: road, Tone: scene.Orange, Filled: true, Dashed: true},
		}}
	}
	const quickRun = 3e7 // steps
	if t.Run.Reached() < quickRun && t.Run.Stretches() == nil && len(fresh) > 0 {
		block := shifted(fresh, p.shift(played))[0]
		cell := ant.Cell{X: int32(p.x.Int64()) + block.X, Y: int32(p.y.Int64()) + block.Y, Colour: 1}
		if (ant.Start{Cells: []ant.Cell{cell}}).Check(t.Rule) == nil {
			page.Try = "Drop a cell on the road"
			ill.tried = sync.OnceValues(func() (why.Page, illustration) { return t.blockRoad(p, block, cell, ill) })
		}
	}
	t.add(page, ill)
}

// blockRoad is the experiment of a cell on the road. It has a run of its own, so the user's start stays as it is.
// The block is that cell, counted from the patch.
func (t *Story) blockRoad(p patch, block, cell ant.Cell, ill illustration) (why.Page, illustration) {
	start, length := t.Start, 14*p.Period
	start.Cells = append(slices.Clip(start.Cells), cell)
	page := why.Page{Title: "One cell, and the proof fails", Try: "Take the cell away", Steps: length, Speed: playedIn(length, 7)}
	run, err := ant.NewRun(t.Rule, start, ant.Budget{Steps: p.step.Int64() + length, Bytes: t.Bytes})
	ill.marks, ill.scene = nil, func(page *why.Page, played int64) *ant.Grid {
		if t.err = err; err != nil {
			return t.end
		}
		step := bigint.Plus(p.step, played)
		unblocked := t.at(step)
		grid, err := run.At(step)
		if t.err = cmp.Or(t.err, err); err != nil {
			return t.end
		}
		page.First = "The road is no longer blank, so Farstep’s check stops at this cell, and it claims no highway here."
		page.Second = "The ant is on its course so far. Your own start is kept as it was."
		if !bigint.Equal(grid.X, unblocked.X) || !bigint.Equal(grid.Y, unblocked.Y) {
			page.Second = "The ant has read the cell and left its course. Your own start is kept as it was."
		}
		page.Marks.Regions = []scene.Region{{Origin: p.origin(), Cells: []ant.Cell{block}, Tone: scene.Red, Filled: true}}
		page.Marks.Labels = []scene.Label{{At: p.point(block), DY: 30, Text: "not blank", Tone: scene.Red}}
		return grid
	}
	return page, ill
}

// sumOfRepeats is the last page for any number of ants. In one repeat each of them does a whole number of its own.
func (t *Story) sumOfRepeats() why.Page {
	r := t.Run.Regular()
	periods, early := r.Split(t.end.Step)
	known, period := t.at(early).Count, display.Name(r.Period)
	page := why.Page{
		Teaser: "the sum", Title: "Count the repeats",
		First: fmt.Sprintf("Every repeat leaves %s behind. So split your steps into a beginning that Farstep has walked, "+
			"and whole repeats that add %s each.", t.cells(r.Gain), display.Name(r.Gain)),
		Rows: []display.Row{
			why.Row("Steps before the repeats", display.Name(r.From)),
			why.Row("Whole repeats of "+period, display.Name(periods)),
			why.Row("Steps left over", display.Name(bigint.Sub(early, r.From))),
			why.Row("So walk to step", display.Name(early)),
			why.Row("Count at that step", display.Name(known)),
		},
		Sum: why.NewSum(t.end.Count, "%s + %s × %s", known, r.Gain, periods),
	}
	if r.Gain.Sign() == 0 {
		page.Title, page.Sum = "Only the remainder matters", why.NewSum(t.end.Count, "%s", known)
		page.First = "A whole repeat leaves the count as it was. " +
			"So skip them all, take only the steps that are left over, and count the whole trail."
	}
	if period != "1" {
		page.Aside = "The usual mistake is to add the repeats to the count at any handy step. " +
			"The count changes within a repeat, so that step must leave the same remainder as yours when divided by " + period + "."
	}
	return page
}

func (t *Story) tellTrap() {
	r := t.Run.Repeat()
	p := t.patchAt(t.Run.Onset())
	t.addRule()
	t.addStretches()
	page := why.Page{
		Teaser: "a trap", Title: "The ant is trapped",
		First: fmt.Sprintf("From step %s the ant keeps to one patch of cells.", display.Name(p.step)),
		Second: fmt.Sprintf("After %s each of them has its old colour again, and the ant has its old place, heading and state. "+
			"So the same steps follow for ever, and the rest of the trail never changes.", facts.Steps(r.Period)),
		Steps: r.Period, Speed: playedIn(r.Period, 5),
	}
	ill := p.illustration(p.cells)
	if p.cells != nil {
		page.First = fmt.Sprintf("From step %s the ant keeps to the %s in the outline.", display.Name(p.step),
			display.Plural(display.Int(int64(len(p.cells))), "cell"))
		ill.marks = func(*ant.Grid) scene.Marks {
			return scene.Marks{Regions: []scene.Region{{Origin: p.origin(), Cells: p.cells, Tone: scene.Blue, Filled: true}}}
		}
	}
	t.add(page, ill)
	if t.end.Basis != ant.Trap {
		t.addCounted("the trap only begins", p.step)
		return
	}
	page = t.sumOfRepeats()
	page.Steps, page.Speed = t.end.Place.Int64(), playedIn(t.end.Place.Int64(), 3)
	t.add(page, ill)
}

// shiftWords says where a repeat takes the ant, as the screen shows it.
func shiftWords(l ant.Lattice, dx, dy int64) string {
	if l != ant.Squares {
		return "a little further along the highway"
	}
	way := func(by int64, back, on string) string {
		switch {
		case by < 0:
			return display.Plural(display.Int(-by), "cell") + " further " + back
		case by > 0:
			return display.Plural(display.Int(by), "cell") + " further " + on
		}
		return ""
	}
	across, down := way(dx, "left", "right"), way(dy, "up", "down")
	if slices.Contains([]string{across, down}, "") {
		return cmp.Or(across, down)
	}
	return across + " and " + down
}

// antIn is an arrow that stands for a grid's ant in a copy of some cells, which lies a shift away from them.
func antIn(grid *ant.Grid, shift ant.Cell) scene.Arrow {
	x, y := bigint.Plus(grid.X, int64(shift.X)), bigint.Plus(grid.Y, int64(shift.Y))
	dx, dy := grid.Heading.Move()
	middle, ahead := scene.Middle(x, y), scene.Middle(bigint.Plus(x, dx), bigint.Plus(y, dy))
	half := func(a, b *big.Int) *big.Int { return new(big.Int).Rsh(bigint.Sub(a, b), 1) }
	reach := scene.Point{X: half(ahead.X, middle.X), Y: half(ahead.Y, middle.Y)}
	return scene.Arrow{From: middle.Less(reach), To: ahead.Less(reach), Tone: scene.Red}
}
