package story

import (
	"fmt"
	"math/big"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/view/ant/facts"
	"github.com/farstep-explorer/farstep/web/internal/view/why"
)

// tellColony is the story of several ants, or of a wrapped grid.
func (t *Story) tellColony() {
	settled, onset := t.Run.Settled()
	t.addColonyRule()
	switch {
	case settled == ant.Simulated:
		t.tellSimulated()
		t.pages[len(t.pages)-1].Teaser = "what is known"
		return
	case settled == ant.Halt:
		t.addExtinction(onset)
	case settled == ant.Trap && t.Run.Repeat() != nil:
		t.addCycle(t.Run.Repeat())
	default:
		t.addGroups(onset)
	}
	switch r := t.Run.Regular(); {
	case t.end.Basis == ant.Simulated:
		t.addCounted("the pattern only begins", big.NewInt(onset))
	case settled == ant.Halt:
	case t.end.Step.Cmp(r.From) < 0:
		t.addCounted("the proof was made", r.From)
	default:
		t.add(t.sumOfRepeats(), illustration{from: t.end.Step})
	}
}

// addColonyRule is addRule, and says what else a step does.
func (t *Story) addColonyRule() {
	t.addRule()
	page, ill := &t.pages[0], &t.illustrations[0]
	var more string
	if n := len(t.Start.Ants); n > 1 {
		page.Title, more = facts.Ants(n)+", one rule", "A step moves every ant once. "
	}
	if t.Rule.Splits() {
		page.Title, more = "Ants that split", more+"Where the key gives several ways, a new ant goes each way. "
	}
	if t.Start.Colony(t.Rule) {
		more += facts.Meetings[t.Start.Meeting(t.Rule)] + " "
	}
	if w := t.Start.Wrap; w.Wraps() {
		more += fmt.Sprintf("The grid is %d by %d cells, and an ant that leaves by one edge comes back at the opposite one. ", w.W, w.H)
	}
	page.Second = more + fmt.Sprintf("How many cells are %s after %s?", t.inked, t.asked())
	ill.focus = nil
	for _, step := range []int64{0, page.Steps / 2, page.Steps} {
		for _, a := range t.at(big.NewInt(step)).Ants() {
			x, y := int32(a.X.Int64()), int32(a.Y.Int64())
			ill.focus = append(ill.focus, ant.Cell{X: x - 2, Y: y - 2}, ant.Cell{X: x + 2, Y: y + 2})
		}
	}
}

func (t *Story) addExtinction(last int64) {
	page := why.Page{
		Teaser: "the end", Title: "No ant is left",
		First: fmt.Sprintf("At step %s the last of the ants vanishes or halts. The grid then has %s.", display.Int(last),
			t.cells(t.at(big.NewInt(last)).Count)),
		Second: "From then on nothing changes, so every later step has the same count.",
		Steps:  last, Speed: playedIn(last, 5),
	}
	if t.end.Basis == ant.Halt {
		page.Sum = t.plainCount()
	}
	t.add(page, illustration{from: new(big.Int)})
}

func (t *Story) addCycle(r *ant.Repeat) {
	page := why.Page{
		Teaser: "it comes back", Title: "The whole grid comes back",
		First: fmt.Sprintf("At step %s every cell and every ant is just as it was at step %s. Farstep has compared them all.",
			display.Int(r.Onset+r.Period), display.Int(r.Onset)),
		Second: fmt.Sprintf("The next step depends on nothing else, so the same %s must follow again and again, for ever.", facts.Steps(r.Period)),
		Steps:  r.Period, Speed: playedIn(r.Period, 8),
	}
	if t.Start.Wrap.Wraps() {
		page.Aside = "A wrapped grid can be coloured in only so many ways, so sooner or later it has to come back."
	}
	t.add(page, illustration{from: big.NewInt(r.Onset)})
}

// addGroups plays up to the onset, and then on to where the ants have plainly parted.
func (t *Story) addGroups(onset int64) {
	colony := facts.Population{Started: len(t.Start.AllAnts()), Fates: facts.CountFates(t.Run.Fates())}
	length := max(onset/4, 2000)
	if onset > 0 {
		t.add(why.Page{
			Teaser: "no order at first", Title: "At first there is no shortcut",
			First: fmt.Sprintf("For %s at least one ant has no steady pattern, or runs into another’s trail. "+
				"Farstep simulates all of these.", facts.Steps(onset)),
			Second: fmt.Sprintf("Then each has settled: %s.", colony.Outcome()),
			Steps:  onset + length, Speed: playedIn(onset+length, 6),
		}, illustration{from: new(big.Int)})
	}
	t.add(why.Page{
		Teaser: "why it lasts", Title: "They keep out of each other’s way",
		First: "Farstep sorts the ants into groups, each with one period. " +
			"It proves that every group, left alone, would repeat for ever: each repeat leaves just the cells that the next one needs.",
		Second: "It also proves that the cells which one group will ever stand on are none of another’s. So each group is left alone.",
		Steps:  length, Speed: playedIn(length, 5),
	}, illustration{from: big.NewInt(onset), marks: fateMarks})
}

// fateMarks draws the road ahead of each ant on a highway, and labels the first ant of each of the first few fates.
func fateMarks(grid *ant.Grid) (marks scene.Marks) {
	const mostRoads, mostLabels, periodsAhead = 100, 5, 1e12
	labelled := map[string]bool{}
	for _, a := range grid.Ants() {
		fate, at := a.Fate, scene.Middle(a.X, a.Y)
		label := scene.Label{At: at, DY: 18, Text: "in place, every " + facts.Steps(fate.Period), Tone: scene.Orange}
		if fate.DX != 0 || fate.DY != 0 {
			label.Text, label.Tone, label.DY = "highway, every "+facts.Steps(fate.Period), scene.Blue, -18
			if len(marks.Arrows) < mostRoads {
				far := scene.Middle(bigint.Plus(a.X, periodsAhead*fate.DX), bigint.Plus(a.Y, periodsAhead*fate.DY))
				marks.Arrows = append(marks.Arrows, scene.Arrow{From: at, To: far, Gap: 16, Tone: scene.Blue, Dashed: true})
			}
		}
		if !labelled[label.Text] && len(labelled) < mostLabels {
			marks.Labels, labelled[label.Text] = append(marks.Labels, label), true
		}
	}
	return marks
}
