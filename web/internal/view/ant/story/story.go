// Package story tells why the ant's answer is what it is, page by page. It runs in the worker.
package story

import (
	"fmt"
	"math/big"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/view/ant/facts"
	"github.com/farstep-explorer/farstep/web/internal/view/why"
)

// A Job is what a story is told of.
type Job struct {
	State link.State
	Rule  ant.Rule
	Start ant.Start
	Run   *ant.Run
	Seek  func(step *big.Int) (*ant.Grid, error) // within the job's budget
	Bytes int64                                  // that another run may take
}

// A Story is the walk-through of one answer. Each kind of pattern has a function that adds its pages.
type Story struct {
	Job
	Of    *view.Found // the answer
	end   *ant.Grid   // the grid of that answer
	blank string      // what the palette calls a cell of colour 0
	inked string      // and a cell that is counted

	pages         []why.Page
	illustrations []illustration // one for each page
	open          illustration   // of the last that was asked for
	err           error          // the first, after which the pages are not used
}

// An illustration says what the picture shows while a page is open.
type illustration struct {
	from *big.Int // the scene's first step
	// The camera shows the cells of focus, which are counted from origin. Without any it shows the whole trail.
	origin    scene.Point
	focus     []ant.Cell
	marks     func(*ant.Grid) scene.Marks // may be nil
	highlight bool                        // the cells of the present lap

	// scene, if not nil, takes the place of from and marks. It completes the page for a moment of its scene, and gives that moment's grid.
	scene func(page *why.Page, played int64) *ant.Grid
	tried func() (why.Page, illustration) // takes the page's place while its experiment is on
}

// stories has the story of each kind of pattern, and under Simulated that of a rule with none.
var stories = [...]func(*Story){
	ant.Simulated: (*Story).tellSimulated,
	ant.Highway:   (*Story).tellHighway,
	ant.Trap:      (*Story).tellTrap,
	ant.Laps:      (*Story).tellLaps,
	ant.Halt:      (*Story).tellHalt,
	ant.Counter:   (*Story).tellCounter,
}

// Page gives the page with a number, so many steps into its scene, and the grid that it then shows.
func (t *Story) Page(open link.Why, played *big.Int) (why.Page, *ant.Grid, error) {
	i, page := why.Choose(t.pages, open.Page)
	ill := t.illustrations[i]
	if open.Try && ill.tried != nil {
		number, count, next := page.Number, page.Count, page.Next
		page, ill = ill.tried()
		page.Number, page.Count, page.Next = number, count, next
	}
	t.open, t.err = ill, nil
	var grid *ant.Grid
	if ill.scene != nil {
		grid = ill.scene(&page, bigint.Limited(played, page.Steps))
	} else {
		grid = t.at(bigint.Plus(ill.from, bigint.Limited(played, page.Steps)))
	}
	page.Step = display.Name(grid.Step)
	if ill.marks != nil {
		page.Marks = ill.marks(grid)
	}
	return page, grid, t.err
}

// Frame is that of the scene of the last Page. Its usual view is the page's own.
func (t *Story) Frame(moment scene.Moment, aim scene.Aim) *scene.Frame {
	ill, usual := t.open, aim.View == scene.Auto
	moment.Period = ill.highlight
	if usual && ill.focus == nil {
		aim.View = scene.Whole
	} else if usual {
		aim.View, aim.Camera = "", scene.Fit(t.Rule.Lattice(), ill.origin, ill.focus, aim.Viewport)
	}
	frame := moment.Frame(aim, nil)
	if usual {
		frame.Views[scene.Auto] = frame.Goal
	}
	return frame
}

func (t *Story) isColony() bool { return facts.WorldOf(t.Rule, t.Start) != facts.OneAnt }

// Tell writes the story of an answer.
func Tell(j Job, answer *view.Found) (*Story, error) {
	colours := j.State.Colours()
	t := &Story{Job: j, Of: answer, blank: colours.Blank, inked: "coloured"}
	if t.Rule.Colours() == 2 {
		t.inked = colours.Coloured
	}
	tell := stories[t.Run.Describe().Basis]
	if t.isColony() {
		tell = (*Story).tellColony
	} else if t.Run.Stretches() != nil && t.Run.Onset() == nil {
		tell = (*Story).tellCounter
	}
	t.end, t.err = t.Seek(answer.Step)
	if t.err == nil {
		tell(t)
		t.addCrash()
	}
	return t, t.err
}

func (t *Story) add(page why.Page, ill illustration) {
	t.pages, t.illustrations = append(t.pages, page), append(t.illustrations, ill)
}

// at is the grid at a step. After an error it is the answer's grid, so that a story needs no test of its own.
func (t *Story) at(step *big.Int) *ant.Grid {
	if t.err != nil {
		return t.end
	}
	grid, err := t.Seek(step)
	if t.err = err; err != nil {
		return t.end
	}
	return grid
}

// cells writes a count of the cells that the answer counts: 12 black cells.
func (t *Story) cells(count *big.Int) string {
	return display.Plural(display.Name(count), t.inked+" cell")
}

// plainCount is the sum of a page where the cells were simply counted.
func (t *Story) plainCount() why.Sum { return why.NewSum(t.end.Count, "%s", t.end.Count) }

// asked writes the user's number of steps.
func (t *Story) asked() string { return display.Plural(display.Name(t.State.N), "step") }

// playedIn is the speed at which a scene of so many steps takes about so many seconds.
func playedIn(steps int64, seconds float64) float64 { return max(float64(steps)/seconds, 2) }

// addRule adds the first page of most stories: the rule, acted out.
func (t *Story) addRule() {
	page := why.Page{Title: "One simple rule", Steps: 8, Speed: 1, ShowKey: true}
	switch {
	case t.Rule.Classic():
		page.First = fmt.Sprintf("On a %s cell the ant turns right, and on a %s cell it turns left. "+
			"Then it flips that cell’s colour and steps forward.", t.blank, t.inked)
	case t.Rule.Letters():
		page.First = "The colour of its cell tells the ant which way to turn, as the key below shows. " +
			"Then it gives that cell the next colour and steps forward."
	case t.Rule.States() == 1:
		page.First = "For each colour, the key below gives the ant’s move and the cell’s new colour."
	default:
		page.First = "This ant also remembers one number, its state. " +
			"For each state and colour, the key below gives its turn, the cell’s new colour and its next state."
	}
	grid := "an endless " + t.blank + " grid"
	if len(t.Start.Cells) > 0 {
		grid = "your starting cells"
	}
	page.Second = fmt.Sprintf("It begins on %s. How many cells are %s after %s?", grid, t.inked, t.asked())
	if settled, onset := t.Run.Settled(); settled == ant.Halt && onset != ant.TooLarge {
		page.Steps = min(page.Steps, onset)
	} else if settled == ant.Simulated { // ants that split may be too many at once
		page.Steps = min(page.Steps, t.Run.Reached())
	}
	first := t.Start.AllAnts()[0]
	focus := []ant.Cell{{X: first.X - 2, Y: first.Y - 2}, {X: first.X + 2, Y: first.Y + 2}}
	for step := range page.Steps + 1 {
		grid := t.at(big.NewInt(step))
		focus = append(focus, ant.Cell{X: int32(grid.X.Int64()), Y: int32(grid.Y.Int64())})
	}
	t.add(page, illustration{from: new(big.Int), origin: scene.Middle(new(big.Int), new(big.Int)), focus: focus})
}

// addCounted adds the last page where n comes before the pattern. That is worded as in "the highway only begins".
func (t *Story) addCounted(pattern string, onset *big.Int) {
	title, did := "Your steps need no shortcut", "took"
	if t.end.Step.Cmp(big.NewInt(t.Run.Reached())) > 0 {
		title, did = "Your steps come before that", "accounted for"
	}
	t.add(why.Page{
		Teaser: "your answer", Title: title,
		First: fmt.Sprintf("You asked about %s, and %s at step %s. So Farstep %s every one of your steps, and counted the %s cells in the picture.",
			t.asked(), pattern, display.Name(onset), did, t.inked),
		Sum:   t.plainCount(),
		Aside: "Type a huge number of steps, such as 1e100, to see the shortcut at work.",
	}, illustration{from: t.end.Step})
}

func (t *Story) tellSimulated() {
	page := why.Page{
		Title: "No shortcut is known",
		First: fmt.Sprintf("Farstep has followed this ant for %s, looking for a pattern that it can prove: "+
			"a highway, a trap, laps that lengthen steadily, or a halt. It found none.",
			facts.Steps(t.Run.Reached())),
	}
	if t.isColony() {
		page.First = fmt.Sprintf("Farstep has taken %s, looking for a grid that comes back, "+
			"or for groups of ants that repeat and never meet. It found neither.", facts.Steps(t.Run.Reached()))
	}
	if t.Of.Short {
		page.Second = fmt.Sprintf("Without a proof, the only way to the answer is to take all %s. "+
			"Farstep has not got that far, and it never guesses.", t.asked())
	} else {
		page.Second = fmt.Sprintf("So it took your %s one by one, and counted the %s cells in the picture.", t.asked(), t.inked)
		page.Sum = t.plainCount()
	}
	t.add(page, illustration{from: t.end.Step})
}

func (t *Story) tellHalt() {
	t.addRule()
	halt, played := t.Run.Onset(), bigint.Limited(t.Run.Onset(), t.Run.Reached())
	t.addStretches()
	if t.end.Basis != ant.Halt {
		t.addCounted("the ant only halts", halt)
		return
	}
	t.add(why.Page{
		Teaser: "it stops", Title: "The ant halts",
		First: fmt.Sprintf("At step %s the ant meets an entry of its rule that tells it to stop. The grid then has %s.",
			display.Name(halt), t.cells(t.end.Count)),
		Second: "From then on nothing changes, so every later step has the same count.",
		Sum:    t.plainCount(),
		Steps:  played, Speed: playedIn(played, 5),
	}, illustration{from: bigint.Plus(halt, -played)})
}
