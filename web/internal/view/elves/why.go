package elves

import (
	"fmt"
	"math/big"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/elves"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/view/why"
)

// largestWatched is the most elves whose own game is acted out. For more, a small circle shows the idea.
const largestWatched = 41

// A story is the walk-through of one answer.
type story struct {
	of        *view.Found // the answer
	rule      elves.Rule
	n, winner *big.Int

	pages         []why.Page
	illustrations []illustration // one for each page
}

// An illustration says what the picture shows while a page is open.
type illustration struct {
	circle *big.Int // its number of elves, or nil for no picture
	from   *big.Int // the turns played when the scene begins
	closed bool     // the gaps are closed
	view   scene.View
	marks  []scene.MarkedElf
	// The marks appear once so many turns of the scene are played.
	marksFrom int64
	// scene, if not nil, completes the page for a moment of its scene, and gives the illustration for that moment,
	// with no turn left to play.
	scene func(page *why.Page, played int64) illustration
}

// Explain implements view.Explainer.
func (s *solver) Explain(r *view.Request, answer *view.Found) (why.Page, *scene.Frame, error) {
	if err := s.selectJob(r); err != nil {
		return why.Page{}, nil, err
	}
	if s.story == nil || s.story.of != answer {
		s.story = s.tell(answer)
	}
	i, page := why.Choose(s.story.pages, r.State.Why.Page)
	ill, played := s.story.illustrations[i], bigint.Min(r.State.T, big.NewInt(page.Steps))

	if ill.scene != nil {
		ill, played = ill.scene(&page, played.Int64()), new(big.Int)
	}
	if ill.circle == nil {
		return page, nil, nil
	}

	// The scene is a moment of a game like any other. A second solver plays the small circles, so that this one keeps its job.
	moment, player := *r, s
	moment.Task, moment.State = &view.PictureTask{}, r.State.Answered().WithN(ill.circle).At(bigint.Add(ill.from, played))
	moment.State.Closed, moment.State.Camera = ill.closed, r.State.Camera
	if r.State.Camera.View == scene.Auto && ill.view != "" {
		moment.State = moment.State.WithView(ill.view)
	}
	if ill.circle.Cmp(r.State.N) != 0 {
		if s.small == nil {
			s.small = &solver{Work: s.Work}
		}
		player = s.small
	}
	reply, err := player.Answer(&moment, nil)
	if err != nil {
		return page, nil, err
	}
	if reply.Frame != nil && page.Number > 1 { // past the rule, counts of presents would be taken for seat numbers
		reply.Frame.Ring.Middle = [2]string{}
		for i := range reply.Frame.Ring.Discs {
			reply.Frame.Ring.Discs[i].Presents = ""
		}
	}
	page.Step = display.Name(moment.State.T)
	if player != s {
		page.Badge = "A small example: " + display.Elves(ill.circle.String())
	}
	// Long numbers would fill the picture.
	if facts := reply.Found.Facts.(*Facts); facts.Turn != nil && ill.circle.BitLen() < 30 && page.Caption == "" {
		page.Caption = facts.sentence()
	}
	if played.Int64() >= ill.marksFrom {
		page.Marks.Elves = ill.marks
	}
	return page, reply.Frame, nil
}

// tell writes the story of an answer.
func (j *job) tell(answer *view.Found) *story {
	t := &story{of: answer, rule: j.rule, n: j.state.N, winner: j.winner}
	switch {
	case j.winner == nil:
		page := why.Page{Title: "No winner yet", First: "The counting was stopped before it was done. Go on, to see who wins and why."}
		t.add(page, illustration{})
	case j.base() == 2:
		t.tellLeft()
	case j.base() == 3:
		t.tellAcross()
	default:
		t.tellCounting()
	}
	return t
}

func (t *story) add(page why.Page, ill illustration) {
	t.pages, t.illustrations = append(t.pages, page), append(t.illustrations, ill)
}

// small is an illustration for a small circle, from a turn on.
func small(circle, from int64, marks ...scene.MarkedElf) illustration {
	return illustration{circle: big.NewInt(circle), from: big.NewInt(from), marks: marks}
}

func mark(elf int64, tone scene.Tone, label string) scene.MarkedElf {
	return scene.MarkedElf{Elf: big.NewInt(elf), Tone: tone, Label: label}
}

// watched is the circle that shows the idea: the user's own if it has from least to most elves, and else the example.
func (t *story) watched(least, most, example int64) int64 {
	if t.n.IsInt64() && least <= t.n.Int64() && t.n.Int64() <= most {
		return t.n.Int64()
	}
	return example
}

// addRule adds the first page: the first turns in a small circle.
func (t *story) addRule(circle int64, rule string) {
	page := why.Page{Title: "One simple rule", First: rule, Steps: min(circle/2, 4), Speed: 0.8}
	if t.n.Cmp(big.NewInt(circle)) == 0 {
		page.Second = fmt.Sprintf("Which of these %d is left at the end?", circle)
	} else {
		page.Second = fmt.Sprintf("Who is left at the end? We find the reason in small circles, like these %d, "+
			"and then apply it to your %s.", circle, display.Name(t.n))
	}
	ill := small(circle, 0)
	ill.closed = t.rule == elves.Across // with gaps, across would not look across
	t.add(page, ill)
}

// addOwnGame adds a page on the user's own circle after some turns, with the winner marked. A large circle is shown
// close up.
func (t *story) addOwnGame(page why.Page, played *big.Int, label string) {
	winner := scene.MarkedElf{Elf: t.winner, Tone: scene.Blue, Label: label}
	ill := illustration{circle: t.n, from: played, view: scene.Winner, marks: []scene.MarkedElf{winner}}
	if t.n.Cmp(big.NewInt(largestWatched)) <= 0 {
		ill.view = ""
	}
	t.add(page, ill)
}

func turns(count string) string { return display.Plural(count, "turn") }
