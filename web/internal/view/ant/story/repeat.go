package story

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"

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
	first := t.patchAt(r.Onset)
	repeats := max((3*first.size()+10)/first.stride(), 3)
	p := t.patchAt(r.Onset + repeats*r.Period)

	t.addRule()
	t.addChaos(p.step)
	t.addRepeat(p)
	t.addRoad(p)
	if t.end.Basis == ant.Simulated {
		t.addCounted("the highway only begins", r.Onset)
		return
	}
	page := t.sumOfRepeats()
	page.Title, page.Steps, page.Speed = "Count the repeats", 3*r.Period, playedIn(r.Period, 1)
	page.First = fmt.Sprintf("Every repeat leaves %s behind. So split your steps into a beginning that is short enough to simulate, and whole repeats that add %s each.",
		t.cells(big.NewInt(r.Gain)), display.Int(r.Gain))
	st := p.stage(p.cells, p.moved(4))
	if p.cells == nil {
		st = p.arrowStage(0, 1, display.Int(r.Gain)+" per repeat", scene.Blue)
	}
	st.from = big.NewInt(p.step + r.Period)
	if wake := p.wake(t.at(st.from)); len(wake) > 0 {
		st.marks = func(*ant.Grid) scene.Marks {
			return scene.Marks{
				Regions: []scene.Region{{Origin: p.origin(), Cells: wake, Tone: scene.Blue, Filled: true}},
				Labels:  []scene.Label{p.labelBeside(wake, display.Int(r.Gain)+" per repeat", scene.Blue)},
			}
		}
	}
	t.add(page, st)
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
	t.add(page, stage{from: new(big.Int), marks: func(grid *ant.Grid) scene.Marks {
		if grid.Basis == ant.Simulated {
			return scene.Marks{}
		}
		return scene.Marks{Regions: []scene.Region{here}, Labels: []scene.Label{label}}
	}})
}

// addRepeat plays one repeat, and shows that it ends with the same patch of cells that it began with.
func (t *Story) addRepeat(p patch) {
	page := why.Page{Teaser: "look closer", Title: "The same " + facts.Steps(p.Period) + ", again", Steps: p.Period, Speed: playedIn(p.Period, 5)}
	ends := "It ends up facing the way it began, " + shiftWords(p.lattice, p.DX, p.DY) + "."
	if p.cells == nil {
		page.First = fmt.Sprintf("In %s the ant visits more cells than can be outlined here. %s", facts.Steps(p.Period), ends)
		page.Second = "The cells around it then look exactly as they did one repeat earlier. The same colours give the same turns, so it must walk the same steps again."
		t.add(page, p.arrowStage(0, 1, "one repeat", scene.Blue))
		return
	}
	page.First = fmt.Sprintf("In %s the ant visits only the %s outlined in blue. %s", facts.Steps(p.Period), display.Plural(display.Int(int64(len(p.cells))), "cell"), ends)
	page.Second = "The copies show the blue cells before those steps, and the orange cells after them. They are the same, ant and all, so the ant must walk the same steps again."

	next := p.moved(1)
	left, right := p.placesForCopies()
	forLabels := ant.Cell{X: left.X, Y: left.Y + int32(p.ahead())*int32(p.size()/4+1)}
	st := p.stage(p.cells, next, shifted(p.cells, left), shifted(p.cells, right), shifted(p.cells, forLabels))
	antBefore := antIn(t.at(st.from), left)
	st.marks = func(grid *ant.Grid) scene.Marks {
		before, now := shifted(p.cells, left), shifted(p.cells, right)
		for i, c := range next {
			now[i].Colour = p.colour(grid, c)
		}
		return scene.Marks{
			Regions: []scene.Region{
				{Origin: p.origin(), Cells: p.cells, Tone: scene.Blue},
				{Origin: p.origin(), Cells: next, Tone: scene.Orange, Filled: true, Dashed: true},
				{Origin: p.origin(), Cells: before, Tone: scene.Blue, Copy: true},
				{Origin: p.origin(), Cells: now, Tone: scene.Orange, Copy: true, Dashed: true},
			},
			Arrows: []scene.Arrow{antBefore, antIn(grid, ant.Cell{X: right.X - int32(p.DX), Y: right.Y - int32(p.DY)})},
			Labels: []scene.Label{
				p.labelAhead(before, "before", scene.Blue),
				p.labelAhead(now, "after", scene.Orange),
			},
		}
	}
	t.add(page, st)
}

// addRoad shows the cells that the highway has yet to reach.
func (t *Story) addRoad(p patch) {
	const played = 4 // repeats
	page := why.Page{
		Teaser: "for ever?", Title: "Nothing can stop it",
		First:  "A repeat needs only the cells that the repeats before it have coloured, and fresh blank ones on the road ahead.",
		Second: "Old trail across that road would break the pattern, so Farstep checks the road as far as the old trail reaches. Beyond there every cell is blank, so each repeat sets up the next, for ever.",
		Steps:  played * p.Period, Speed: playedIn(p.Period, 1),
	}
	if p.cells == nil {
		t.add(page, p.arrowStage(played+1, played+4, "blank, for ever", scene.Orange))
		return
	}
	page.First = strings.Replace(page.First, "the road ahead", "the orange road ahead", 1)
	inSight := max(2*p.size()/p.stride(), played) // repeats, each way
	st, fresh := p.stage(p.moved(-inSight/2), p.moved(played+inSight)), p.fresh()
	st.marks = func(grid *ant.Grid) scene.Marks {
		present := (grid.Step.Int64() - p.step) / p.Period
		var road []ant.Cell
		for k := present + 1; k <= played+5*inSight && len(road) < facts.MostOutlined; k++ {
			road = append(road, shifted(fresh, p.shift(k))...)
		}
		ahead := played + inSight/2
		return scene.Marks{
			Regions: []scene.Region{
				{Origin: p.origin(), Cells: p.moved(present), Tone: scene.Blue, Filled: true},
				{Origin: p.origin(), Cells: road, Tone: scene.Orange, Filled: true, Dashed: true},
			},
			Labels: []scene.Label{
				p.labelBeside(p.moved(present), "this repeat", scene.Blue),
				p.labelBeside(p.moved(ahead+1), "blank, for ever", scene.Orange),
			},
		}
	}
	t.add(page, st)
}

// sumOfRepeats is a last page, still without its title and first paragraph.
func (t *Story) sumOfRepeats() why.Page {
	r, end := t.Run.Repeat(), t.end
	known := t.at(bigint.Plus(end.Place, r.Onset))
	page := why.Page{
		Teaser: "the sum",
		Rows: []display.Row{
			why.Row("Steps before the repeats", display.Int(r.Onset)),
			why.Row("Whole repeats of "+display.Int(r.Period), display.Name(end.Periods)),
			why.Row("Steps left over", display.Name(end.Place)),
			why.Row("So simulate to step", fmt.Sprintf("%s + %s = %s", display.Int(r.Onset), display.Name(end.Place), display.Name(known.Step))),
			why.Row("Count at that step", display.Name(known.Count)),
		},
		Sum: why.NewSum(end.Count, "%s + %s × %s", known.Count, big.NewInt(r.Gain), end.Periods),
	}
	if r.Period > 1 {
		page.Aside = fmt.Sprintf("The usual mistake is to add the repeats to the count at any handy step. The count changes within a repeat, so that step must leave the same remainder as yours when divided by %s.",
			display.Int(r.Period))
	}
	return page
}

func (t *Story) tellTrap() {
	r := t.Run.Repeat()
	p := t.patchAt(r.Onset)
	t.addRule()
	page := why.Page{
		Teaser: "a trap", Title: "The ant is trapped",
		First:  fmt.Sprintf("From step %s the ant keeps to one patch of cells.", display.Int(r.Onset)),
		Second: fmt.Sprintf("After %s each of them has its old colour again, and the ant has its old place, heading and state. So the same steps follow for ever, and the rest of the trail never changes.", facts.Steps(r.Period)),
		Steps:  r.Period, Speed: playedIn(r.Period, 5),
	}
	st := p.stage(p.cells)
	if p.cells != nil {
		page.First = fmt.Sprintf("From step %s the ant keeps to the %s outlined in blue.", display.Int(r.Onset), display.Plural(display.Int(int64(len(p.cells))), "cell"))
		st.marks = func(*ant.Grid) scene.Marks {
			return scene.Marks{Regions: []scene.Region{{Origin: p.origin(), Cells: p.cells, Tone: scene.Blue, Filled: true}}}
		}
	}
	t.add(page, st)
	if t.end.Basis == ant.Simulated {
		t.addCounted("the trap only begins", r.Onset)
		return
	}
	page = t.sumOfRepeats()
	page.Title, page.Steps = "Only the remainder matters", t.end.Place.Int64()
	page.First = "A whole repeat changes nothing. So skip them all, take only the steps that are left over, and count the whole trail."
	page.Speed, page.Sum = playedIn(page.Steps, 3), why.NewSum(t.end.Count, "%s", page.Sum.Terms[0])
	t.add(page, st)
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
