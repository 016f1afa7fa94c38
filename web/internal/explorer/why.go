package explorer

import (
	"math"
	"math/big"
	"strconv"

	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/timeline"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/view/why"
)

// The walk-through is part of the state, and the worker writes its pages. What is left for the explorer is to turn
// them, and to play each page's scene as it plays any other span of time.

// whyPage is the page of the walk-through that is on screen. It has no length until the state's page has arrived.
func (e *Explorer) whyPage() why.Page {
	if shown := e.Shown(); shown.Why != nil && shown.State.Why.Page == e.state.Why.Page {
		return *shown.Why
	}
	return why.Page{}
}

// openWhy goes to a page, as a new entry of the history. Page 0 closes the walk-through.
// The question stays the same, so the solver gets no new budget.
func (e *Explorer) openWhy(page int) {
	was, next := e.state, e.state.WithWhy(page)
	if next.Why.Page == was.Why.Page {
		return
	}
	e.Pause()
	e.begin("")
	e.viewer.halt()
	e.setState(next)
	if was.Explains() && next.Explains() && was.SameSpace(next) {
		e.Fly(next.Camera)
	}
	e.playScene()
	if next.Explains() {
		e.ScrollTo("why-card")
	}
}

// turnWhy goes so many pages on or back. Going on from the last page closes the walk-through.
func (e *Explorer) turnWhy(by int) {
	switch shown, page := e.Shown().Why, e.state.Why.Page+by; {
	case !e.state.Explains() || page < 1:
	case shown != nil && page > shown.Count:
		e.closeWhy()
	default:
		e.openWhy(page)
	}
}

// tryWhy turns the page's experiment on or off.
func (e *Explorer) tryWhy() {
	s := e.state
	if !s.Explains() {
		return
	}
	s.Why.Try = !s.Why.Try
	e.Pause()
	e.setState(s.At(big.NewInt(math.MaxInt64)))
	e.playScene()
}

// closeWhy is for controls that change what the walk-through has set aside.
func (e *Explorer) closeWhy() { e.openWhy(0) }

// playScene plays the open page's scene from its beginning. With reduced motion the scene stays at its end.
func (e *Explorer) playScene() {
	if e.state.Explains() && !e.viewer.rig.ReducedMotion && !e.blocked() {
		e.setState(e.state.At(new(big.Int)))
		e.player.playing = true
	}
}

// followWhy corrects a page number that lies past the end of the story.
func (e *Explorer) followWhy() {
	if page := e.whyPage(); page.Number != 0 && page.Number != e.state.Why.Page {
		s := e.state
		s.Why.Page = page.Number
		e.setState(s)
	}
}

// time is how the present span of time is laid out: the view's own, or a page's scene.
func (e *Explorer) time() view.Time {
	if !e.state.Explains() {
		return e.canvas().Time()
	}
	page := e.whyPage()
	return view.Time{Scale: timeline.Even(big.NewInt(page.Steps)), Speed: strconv.FormatFloat(page.Speed, 'f', -1, 64), Acted: true}
}

// WhyKey does what a key does in the walk-through, and reports whether it has a meaning there.
func (e *Explorer) WhyKey(key string) bool {
	page := e.whyPage()
	switch {
	case !e.state.Explains():
		return false
	case key == "ArrowLeft":
		e.turnWhy(-1)
	case key == "ArrowRight" && (page.Count == 0 || page.Number < page.Count):
		e.turnWhy(1)
	case key == "Escape":
		e.closeWhy()
	default:
		return key == "ArrowRight"
	}
	return true
}

func (e *Explorer) showWhy(d display.Display) {
	why.Label(d, e.state, e.blocked() || e.refusal() != "")
	if e.state.Explains() {
		step := e.whyPage().Step
		d.Set("t", display.Value, step)
		d.Flag("t", "readonly", true)
		d.Set("timeline", "aria-valuetext", step)
		d.Set("phases", display.Marks, "")
		d.Number("why-slider", display.Value, e.time().Scale.Share(e.state.T))
	}
}
