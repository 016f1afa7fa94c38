package ant

import (
	"fmt"
	"math/big"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/view/why"
)

// A story is the walk-through of one answer. Each kind of pattern has a function that adds its pages.
type story struct {
	*solver
	of    *view.Found // the answer
	end   *ant.Grid   // the grid of that answer
	blank string      // what the palette calls a cell of colour 0
	inked string      // and a cell that is counted

	pages  []why.Page
	stages []stage // one for each page
	err    error   // the first, after which the pages are not used
}

// A stage says what the picture shows while a page is open.
type stage struct {
	from *big.Int // the scene's first step
	// The camera shows the cells of focus, which are counted from origin. Without any it shows the whole trail.
	origin    scene.Point
	focus     []ant.Cell
	marks     func(*ant.Grid) scene.Marks // may be nil
	highlight bool                        // the cells of the present lap
}

// stories has the story of each kind of pattern, and under Simulated that of a rule with none.
var stories = map[ant.Basis]func(*story){
	ant.Simulated: (*story).tellSimulated,
	ant.Highway:   (*story).tellHighway,
	ant.Trap:      (*story).tellTrap,
	ant.Laps:      (*story).tellLaps,
	ant.Halt:      (*story).tellHalt,
	ant.Counter:   (*story).tellCounter,
}

// Explain implements view.Explainer.
func (s *solver) Explain(r *view.Request, answer *view.Found) (why.Page, *scene.Frame, error) {
	if err := s.selectJob(r); err != nil {
		return why.Page{}, nil, err
	}
	if s.story == nil || s.story.of != answer {
		told, err := s.tell(answer)
		if err != nil {
			return why.Page{}, nil, err
		}
		s.story = told
	}
	i, page := why.Choose(s.story.pages, r.State.Why.Page)
	st := s.story.stages[i]
	grid, err := s.seek(bigint.Add(st.from, bigint.Min(r.State.T, big.NewInt(page.Steps))))
	if err != nil {
		return page, nil, err
	}
	page.Step = display.Name(grid.Step)
	if st.marks != nil {
		page.Marks = st.marks(grid)
	}
	return page, s.stageFrame(st, grid), nil
}

// stageFrame is a frame in which the usual view is the stage's.
func (s *solver) stageFrame(st stage, grid *ant.Grid) *scene.Frame {
	aim, moment := s.request.Aim(), s.moment(grid)
	moment.Period = st.highlight
	switch {
	case aim.View != scene.Auto:
	case st.focus == nil:
		aim.View = scene.Whole
	default:
		aim.View, aim.Camera = "", scene.Fit(s.rule.Lattice(), st.origin, st.focus, aim.Viewport)
	}
	frame := moment.Frame(aim, nil)
	if s.request.Aim().View == scene.Auto {
		frame.Views[scene.Auto] = frame.Goal
	}
	return frame
}

// tell writes the story of an answer.
func (s *solver) tell(answer *view.Found) (*story, error) {
	for !s.run.LookAhead(slice) {
		if s.Newer() != nil {
			return nil, view.ErrOvertaken
		}
	}
	colours := s.request.State.Colours()
	t := &story{solver: s, of: answer, blank: colours.Blank, inked: "coloured"}
	if s.rule.Colours() == 2 {
		t.inked = colours.Coloured
	}
	tell := stories[s.run.Describe().Basis]
	if s.hasColony() {
		tell = (*story).tellColony
	}
	if t.end, t.err = s.seek(answer.Step); t.err == nil {
		tell(t)
		t.addCrash()
	}
	return t, t.err
}

func (t *story) add(page why.Page, st stage) {
	t.pages, t.stages = append(t.pages, page), append(t.stages, st)
}

// at is the grid at a step. After an error it is the answer's grid, so that a story needs no test of its own.
func (t *story) at(step *big.Int) *ant.Grid {
	if t.err != nil {
		return t.end
	}
	grid, err := t.seek(step)
	if t.err = err; err != nil {
		return t.end
	}
	return grid
}

// cells writes a count of the cells that the answer counts: 12 black cells.
func (t *story) cells(count *big.Int) string {
	return display.Plural(display.Name(count), t.inked+" cell")
}

// plainCount is the sum of a page where the cells were simply counted.
func (t *story) plainCount() why.Sum { return why.NewSum(t.end.Count, "%s", t.end.Count) }

// asked writes the user's number of steps.
func (t *story) asked() string { return display.Plural(display.Name(t.request.State.N), "step") }

// playedIn is the speed at which a scene of so many steps takes about so many seconds.
func playedIn(steps int64, seconds float64) float64 { return max(float64(steps)/seconds, 2) }

// addRule adds the first page of most stories: the rule, acted out.
func (t *story) addRule() {
	page := why.Page{Title: "One simple rule", Steps: 8, Speed: 1, ShowKey: true}
	switch {
	case t.rule.Classic():
		page.First = fmt.Sprintf("On a %s cell the ant turns right, and on a %s cell it turns left. Then it flips that cell’s colour and steps forward.", t.blank, t.inked)
	case t.rule.Letters():
		page.First = "The colour of its cell tells the ant which way to turn, as the key on the picture shows. Then it gives that cell the next colour and steps forward."
	default:
		page.First = "This ant also remembers one number, its state. For each state and colour, the key on the picture gives its turn, the cell’s new colour and its next state."
	}
	grid := "an endless " + t.blank + " grid"
	if len(t.start.Cells) > 0 {
		grid = "your starting cells"
	}
	page.Second = fmt.Sprintf("It begins on %s. How many cells are %s after %s?", grid, t.inked, t.asked())
	if settled, onset := t.run.Settled(); settled == ant.Halt {
		page.Steps = min(page.Steps, onset)
	}
	first := t.start.AllAnts()[0]
	focus := []ant.Cell{{X: first.X - 2, Y: first.Y - 2}, {X: first.X + 2, Y: first.Y + 2}}
	for step := range page.Steps + 1 {
		grid := t.at(big.NewInt(step))
		focus = append(focus, ant.Cell{X: int32(grid.X.Int64()), Y: int32(grid.Y.Int64())})
	}
	t.add(page, stage{from: new(big.Int), origin: scene.Middle(new(big.Int), new(big.Int)), focus: focus})
}

// addCounted adds the last page where n comes before the pattern. That is worded as in "the highway only begins".
func (t *story) addCounted(pattern string, onset int64) {
	t.add(why.Page{
		Teaser: "your answer", Title: "Your steps need no shortcut",
		First: fmt.Sprintf("You asked about %s, and %s at step %s. So Farstep took every one of your steps, and counted the %s cells in the picture.",
			t.asked(), pattern, display.Int(onset), t.inked),
		Sum:   t.plainCount(),
		Aside: "Type a huge number of steps, such as 1e18, to see the shortcut at work.",
	}, stage{from: t.end.Step})
}

func (t *story) tellSimulated() {
	page := why.Page{
		Title: "No shortcut is known",
		First: fmt.Sprintf("Farstep has followed this ant for %s, looking for a pattern that it can prove: a highway, a trap, laps that lengthen steadily, or a halt. It found none.",
			steps(t.run.Reached())),
	}
	if t.hasColony() {
		page.First = fmt.Sprintf("Farstep has taken %s, looking for a grid that comes back, or for groups of ants that repeat and never meet. It found neither.", steps(t.run.Reached()))
	}
	if t.of.Short {
		page.Second = fmt.Sprintf("Without a proof, the only way to the answer is to take all %s. Farstep has not got that far, and it never guesses.", t.asked())
	} else {
		page.Second = fmt.Sprintf("So it took your %s one by one, and counted the %s cells in the picture.", t.asked(), t.inked)
		page.Sum = t.plainCount()
	}
	t.add(page, stage{from: t.end.Step})
}

func (t *story) tellHalt() {
	t.addRule()
	_, halt := t.run.Settled()
	if t.end.Basis != ant.Halt {
		t.addCounted("the ant only halts", halt)
		return
	}
	t.add(why.Page{
		Teaser: "it stops", Title: "The ant halts",
		First:  fmt.Sprintf("At step %s the ant meets an entry of its rule that tells it to stop. The grid then has %s.", display.Int(halt), t.cells(t.end.Count)),
		Second: "From then on nothing changes, so every later step has the same count.",
		Sum:    t.plainCount(),
		Steps:  halt, Speed: playedIn(halt, 5),
	}, stage{from: new(big.Int)})
}
