// Package explorer is the page's controller: it handles the fields, the requests to the worker, the history,
// play and the camera. It needs no browser, and leaves what is particular to a puzzle to that puzzle's view.
//
// User input changes one link.State, which says what is asked. The worker's last reply is one view.Shown, which says
// what is on screen. The next request, the address, the answer and the page's status are found by comparing the two.
package explorer

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/export"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/worker"
)

// A Host is what an Explorer needs of a browser.
type Host interface {
	Now() time.Time
	// Write shows an entry in the address bar, as a new one of the history or in place of the present one.
	// If the browser refuses, the host calls Update again after RetryAfter.
	Write(entry Entry, push bool) (allowed bool)
	// ScrollTo brings the element with an id into sight.
	ScrollTo(id string)
}

// An Explorer is one open page, and the view.Page of its views' controls.
// After any call Update should be called, and then Tick until it reports no more to do.
type Explorer struct {
	Host
	Worker   worker.Client
	views    map[link.Puzzle]view.View
	controls map[link.Puzzle]view.Controls

	state      link.State
	lastStates map[link.Puzzle]link.State // of the views that are not on show
	folds      view.Folds

	chosenPalette string // since the last new link. Back and Forward keep it.

	form     form
	exchange exchange
	history  history
	player   player
	viewer   viewer
	tour     tour
	welcomed link.Puzzle // the view that the user has come to without asking it a question

	failure, note string   // messages that belong to no field
	pendingAction func()   // waits for the screen to catch up; see whenReady
	checked       *checked // nil until the user has given an answer of their own
	names         display.Names
	announced     string // the last answer that was read aloud
}

// New is an Explorer that has yet to Open a link.
func New(host Host, views []view.View) *Explorer {
	e := &Explorer{
		Host: host, form: form{}, history: newHistory(host.Now()),
		views: map[link.Puzzle]view.View{}, controls: map[link.Puzzle]view.Controls{}, lastStates: map[link.Puzzle]link.State{},
	}
	for _, v := range views {
		e.views[v.Puzzle()], e.controls[v.Puzzle()] = v, v.NewControls(e)
	}
	return e
}

// Open shows what an entry of the history says. With no link in it, the first plays the opening animation.
func (e *Explorer) Open(r link.Reading, entry int64) {
	first := e.state.Puzzle == ""
	if !first {
		e.leave()
	}
	r.State.Dark = e.state.Dark
	r = e.history.arrive(r, entry, e.Now())
	if entry != 0 {
		r = e.stayHidden(r)
		r.State.Palette = cmp.Or(e.chosenPalette, r.State.Palette)
	} else {
		e.chosenPalette = ""
	}
	e.show(r.State)
	e.player.asked = cmp.Or(e.history.asked[entry], r.State.N)
	e.form, e.note = formOf(r), r.Note
	if r.Faults["cells"] != nil {
		e.ScrollTo("clear")
	}
	if _, asks := r.Texts["n"]; !asks && first {
		e.welcomed = e.state.Puzzle
	}
	switch {
	case e.state.Explains():
		e.playScene()
	case r.Fly && entry == 0 && !e.viewer.rig.ReducedMotion && !e.blocked():
		e.beginTour()
	case !first || e.viewer.rig.ReducedMotion || e.blocked():
	case len(r.Texts) == 0:
		e.playOpening()
	case r.Play && !r.Fly && e.canvas() != nil:
		if e.state.T.Cmp(e.end()) == 0 {
			e.setState(e.state.At(new(big.Int)))
		}
		e.Play("")
	}
}

// playOpening plays the view's usual question from its beginning.
func (e *Explorer) playOpening() {
	e.setState(e.state.At(new(big.Int)))
	e.player.playing, e.player.opening = true, true
}

// Opening implements view.Page.
func (e *Explorer) Opening() bool { return e.player.opening }

// Welcome implements view.Page.
func (e *Explorer) Welcome() bool {
	usual := link.Default(e.state.Puzzle)
	return usual.Puzzle == e.welcomed && !e.player.playing && !e.touring() && !e.blocked() && e.Brush() == nil &&
		e.state.SameStep(usual.At(usual.N))
}

// unopened is the state that the address of an opening stands for.
func (e *Explorer) unopened() link.State { return e.state.At(e.state.AtN().T) }

// skipOpening goes to what the address stands for, if an opening is playing. The user has turned to something else,
// and Back should not land on the step that happened to be on screen.
func (e *Explorer) skipOpening() {
	if e.player.opening {
		e.Pause()
		e.setState(e.unopened())
	}
}

// PauseForTyping follows a field's getting the focus or a new text.
func (e *Explorer) PauseForTyping() {
	e.skipOpening()
	e.Pause()
}

// State implements view.Page.
func (e *Explorer) State() link.State { return e.state }

// PushState implements view.Page. The palette stays as it is.
func (e *Explorer) PushState(s link.State) {
	s.Palette = e.state.Palette
	e.skipOpening()
	e.begin("")
	e.show(s)
}

// show moves to a state that does not follow from this one, with its own camera and a fresh budget.
func (e *Explorer) show(s link.State) {
	if s.Puzzle != e.state.Puzzle && e.state.Puzzle != "" {
		e.lastStates[e.state.Puzzle] = e.Link()
	}
	e.Pause()
	e.renewBudget()
	e.viewer.halt()
	e.setState(s)
	e.player.asked = s.N
}

// ReplaceState implements view.Page.
func (e *Explorer) ReplaceState(s link.State) {
	if !s.Camera.Same(e.state.Camera) || s.Closed != e.state.Closed {
		e.viewer.halt()
	}
	e.setState(s)
}

// setState is the one place where the state is written, but for Dark.
func (e *Explorer) setState(s link.State) {
	if !s.SameJob(e.state) {
		e.Pause()
		e.renewBudget()
	}
	e.form.keep(e.state, s)
	s.Dark = e.state.Dark
	e.state = s
}

// SetDark tells whether the system is set to dark colours. It may be called before the first Open.
func (e *Explorer) SetDark(dark bool) { e.state.Dark = dark }

// renewBudget starts a fresh budget.
func (e *Explorer) renewBudget() {
	e.exchange.budgetID++
	e.exchange.stop, e.note, e.failure = false, "", ""
}

// Choose implements view.Page. It goes to another view, in the state in which the user left that.
func (e *Explorer) Choose(p link.Puzzle) {
	if p == e.state.Puzzle && e.form["view"].fault == nil {
		return
	}
	e.apply()
	next, ok := e.lastStates[p]
	if !ok {
		next = link.Default(p)
	}
	e.PushState(next)
	clear(e.form)
	if !ok && e.canvas() != nil {
		e.welcomed = p
		if !e.viewer.rig.ReducedMotion {
			e.writeAddress(true)
			e.playOpening()
		}
	}
}

// Controls are those of every view.
func (e *Explorer) Controls() map[link.Puzzle]view.Controls { return e.controls }

func (e *Explorer) current() view.Controls { return e.controls[e.state.Puzzle] }

// canvas is nil where the view on show has no picture.
func (e *Explorer) canvas() view.Canvas {
	c, _ := e.current().(view.Canvas)
	return c
}

// Update asks the worker for what is missing, and brings the address up to date.
func (e *Explorer) Update() {
	e.current().Follow()
	e.followWhy()
	e.followTour()
	e.beginFlight()
	if e.pendingAction != nil {
		e.pendingAction()
	}
	e.Ask()
	e.writeAddress(false)
}

// Tick moves time on, and reports whether there is more to do.
func (e *Explorer) Tick() (busy bool) {
	now, dt := e.Now(), time.Duration(0)
	if !e.viewer.ticked.IsZero() {
		dt = now.Sub(e.viewer.ticked)
	}
	e.advance(func() { e.viewer.rig.Advance(min(dt, 100*time.Millisecond)) }) // after a stall a flight goes on where it was
	e.play(min(dt, 250*time.Millisecond))
	e.advanceTour(min(dt, 250*time.Millisecond))
	e.Update()
	busy, e.viewer.ticked = e.moving() || e.player.playing, time.Time{}
	if busy {
		e.viewer.ticked = now
	}
	return busy
}

// moving reports whether something other than play will change with time alone.
func (e *Explorer) moving() bool {
	return e.viewer.rig.Moving() || e.tour.film != nil || e.acting() || e.addressBehind()
}

// whenReady applies the fields, brings the screen to rest, and calls do as soon as ready holds or some input is at fault.
// Another question that is asked meanwhile ends the wait.
func (e *Explorer) whenReady(ready func() bool, do func()) {
	e.apply()
	e.skipOpening()
	e.EndTour()
	e.Pause()
	navigation := e.history.navigation
	e.pendingAction = func() {
		e.advance(e.viewer.rig.FinishMoving)
		switch {
		case e.history.navigation != navigation:
			e.pendingAction = nil
		case e.blocked() || e.exchange.tasks == 0 && ready():
			e.pendingAction = nil // first, since do may cause an event that calls Update again
			do()
		}
	}
}

// Copy gives the digits of the answer to what is in the fields, once there is one. It gives nothing if there will be none.
func (e *Explorer) Copy(give func(digits string)) {
	e.whenReady(func() bool { return e.Answer() != "" || !e.pending() }, func() {
		if digits := e.Answer(); digits != "" {
			give(digits)
		}
	})
}

// Share gives the state of what is in the fields and on screen, but a hidden game that has ended from turn 0.
// There is none while some input is at fault.
func (e *Explorer) Share(give func(s link.State, ok bool)) {
	// A camera that is moved by hand is written from the ant, whose place the next frame tells.
	e.whenReady(func() bool { return e.state.Camera.Mode == link.Named || e.CaughtUp() }, func() {
		s := e.Link()
		if s.Hidden && s.EndInSight() {
			s = s.Hide()
		}
		give(s, !e.blocked())
	})
}

// Export calls open once the screen shows what is in the fields, unless some input is at fault.
func (e *Explorer) Export(open func()) {
	e.apply()
	e.rewindHidden()
	e.whenReady(e.CaughtUp, func() {
		if e.blocked() || e.Shown().Facts == nil {
			e.note = "There is nothing to export yet."
		} else {
			open()
		}
	})
}

// ExportFiles is Export after closing the walk-through. Films and data are of the user's own step, and not of its scenes.
func (e *Explorer) ExportFiles(open func()) {
	e.closeWhy()
	e.Export(open)
}

// Order is for a file of what is on screen.
func (e *Explorer) Order(format, kind string) export.Order {
	shown := e.Shown()
	if shown.Facts == nil || e.canvas() == nil || e.state.Explains() && (format != "png" || shown.Why == nil) {
		return export.Order{Offer: view.Offer{Refusal: errors.New("there is nothing to export yet")}}
	}
	screen := view.Request{State: e.state.At(shown.Step), Viewport: e.Viewport(), BudgetID: e.exchange.budgetID, Stop: e.exchange.stop}
	pointer := e.viewer.over
	e.viewer.over = false // what the pointer marks is no part of the picture
	picture := e.Picture()
	e.viewer.over = pointer
	order := export.Order{Offer: e.canvas().Offer(format, kind), Format: format, Screen: screen, Picture: picture}
	if e.state.Explains() {
		order.Name = fmt.Sprint(e.state.FileName(), "-why-", e.state.Why.Page)
	}
	return order
}

// OpenFile gives a file, or pasted text, to the view that opens such. A pasted number or rule goes to its field.
func (e *Explorer) OpenFile(name string, data []byte) {
	e.closeWhy()
	e.apply()
	e.failure = ""
	if name == "" && e.pasteAsField(string(data)) {
		return
	}
	for _, c := range e.controls {
		if opener, ok := c.(view.Opener); ok {
			opener.OpenFile(name, data)
		}
	}
}

// Fail implements view.Page: it shows an error that is not about the state, and leaves the answer standing.
func (e *Explorer) Fail(text string) { e.failure = text }

// Note implements view.Page.
func (e *Explorer) Note(text string) { e.note = text }

// Name implements view.Page.
func (e *Explorer) Name(n *big.Int) string {
	name, _ := e.names.Of(n)
	return name
}
