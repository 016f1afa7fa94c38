package explorer

import (
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/view"
)

// An exchange has the requests and replies for what is on screen. A new request waits for a reply to the last one, unless
// that has become obsolete. Meanwhile the canvas moves and scales the last frame, as a map does.
type exchange struct {
	budgetID int
	stop     bool
	tasks    int // that the controls wait for

	sent     view.Request
	cancel   func()      // nil once its last reply has come
	progress *view.Reply // the latest report of progress, for that request or the one before it

	replied bool // some reply to it has come
	shown   view.Shown
	shownBy view.Request    // the request that shown answers in full, if any
	words   display.Display // of shown's facts
}

// request is what the page needs now.
func (e *Explorer) request() view.Request {
	x := &e.exchange
	r := view.Request{State: e.state, Viewport: e.Viewport(), Folds: e.folds, BudgetID: x.budgetID, Stop: x.stop}
	if t := e.player.ahead; t != nil {
		r.State, r.Quiet = r.State.At(t), true
	}
	if x.shown.Frame != nil && x.shown.State.SameSpace(e.state) { // in another space there is no camera to come from
		r.From, r.Flying = e.Camera(), e.Flying() || e.viewer.flightDue
	}
	if shot := e.tour.asked; shot.Camera.X != nil {
		r.From, r.Flying = shot.Camera, true
	}
	if pager, ok := e.current().(view.Pager); ok {
		r.FirstRow = pager.FirstRow()
	}
	return r
}

// due gives the request that is needed, and reports whether it is not the last one sent.
func (e *Explorer) due() (view.Request, bool) {
	r, sent := e.request(), &e.exchange.sent
	same := r.SameFacts(sent) && r.State.Camera.Same(sent.State.Camera) && r.Viewport == sent.Viewport &&
		r.Flying == sent.Flying && (r.From.X == nil || r.From.Same(sent.From))
	return r, !same && !e.blocked()
}

// Ask sends a request, if one is due.
func (e *Explorer) Ask() {
	x := &e.exchange
	if e.blocked() {
		x.abandon()
	}
	r, due := e.due()
	obsolete := r.BudgetID != x.sent.BudgetID || r.Stop != x.sent.Stop
	if !due || !obsolete && (x.cancel != nil && !x.replied || e.acting()) {
		return
	}
	progress := x.progress
	x.abandon()
	if !obsolete {
		x.progress = progress // the same work goes on
	}
	r.Known = r.SameFacts(&x.shownBy)
	x.sent, x.replied, x.cancel = r, false, e.Worker.Ask(r, e.receive)
}

// abandon gives up the request under way, so that whatever is needed is asked for afresh.
func (x *exchange) abandon() {
	if x.cancel != nil {
		x.cancel()
		x.sent, x.cancel, x.progress = view.Request{}, nil, nil
	}
}

func (e *Explorer) receive(r view.Reply) {
	x := &e.exchange
	asked := x.sent
	x.replied, x.progress = true, &r
	if !r.Working {
		x.cancel, x.progress = nil, nil
	} else if r.Found == nil {
		return
	}
	shown := view.Shown{State: asked.State, Frame: r.Frame, Failure: r.Failure}
	switch {
	case r.Found != nil:
		shown.Found, x.words = *r.Found, display.Display{}
		shown.Words(x.words, asked.State)
	case r.Failure == "":
		shown.Found = x.shown.Found
	default:
		x.words = nil
	}
	x.shownBy = view.Request{}
	switch {
	case r.Working && r.Frame == nil && asked.State.SameMoment(x.shown.State):
		shown.Frame = x.shown.Frame
	case !r.Working && r.Failure == "":
		shown.Instead, x.shownBy = r.Status, asked
	}
	x.shown = shown
	if !r.Working {
		e.arrive(asked.State)
	}
	if r.Frame != nil {
		x.sent.From = r.Frame.Camera // a request from there would get this frame again
		e.follow(asked, !r.Working)
	}
}

// Shown implements view.Page.
func (e *Explorer) Shown() view.Shown {
	if !e.exchange.shown.State.SameJob(e.state) {
		return view.Shown{}
	}
	return e.exchange.shown
}

// Latest implements view.Page.
func (e *Explorer) Latest() view.Shown {
	shown := e.exchange.shown
	if shown.State.Puzzle != e.state.Puzzle {
		return view.Shown{}
	}
	return shown
}

// shows reports whether what is on screen is the state's, or as near to it as the work has come.
func (e *Explorer) shows() bool { return e.exchange.shown.State.SameMoment(e.state) }

// CaughtUp reports whether the screen is as near to the state as it will soon get.
func (e *Explorer) CaughtUp() bool { return e.blocked() || e.shows() || e.exchange.progress != nil }

// pending reports whether a reply is still to come.
func (e *Explorer) pending() bool {
	_, due := e.due()
	return due || e.exchange.cancel != nil || e.exchange.tasks > 0
}

// Answer is the answer's plain digits, or empty while what is in the fields has none.
func (e *Explorer) Answer() string {
	if shown := e.exchange.shown; shown.State.SameAnswer(e.state) && !e.blocked() && !e.edited() {
		return shown.Answer
	}
	return ""
}

// Run implements view.Page.
func (e *Explorer) Run(task view.Request, done func(view.Reply)) {
	over := e.Busy()
	e.Worker.Ask(task, func(r view.Reply) {
		if !r.Working {
			over()
			done(r)
		}
	})
}

// Busy keeps the page working until over is called.
func (e *Explorer) Busy() (over func()) {
	e.exchange.tasks++
	return func() { e.exchange.tasks-- }
}

// Restart asks a new worker for everything again. If the last one died soon after the one before it, long work,
// which may be what killed it, waits for the user.
func (e *Explorer) Restart(again bool) {
	e.Pause()
	e.exchange.abandon()
	e.renewBudget()
	e.Worker.Abandon()
	e.exchange.stop, e.note = again, "The solver stopped unexpectedly, and has been restarted."
}
