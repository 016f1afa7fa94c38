// Package explorer is the page's logic, with no browser in it. What the user does changes one link.State;
// the state is sent to the worker, and what comes back is the picture and the panel.
package explorer

import (
	"math/big"
	"time"

	"github.com/farstep-explorer/farstep/game"
	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/message"
)

// A Host is what an Explorer needs of a browser.
type Host interface {
	// Send passes a request to the worker.
	Send(message.Request)
	// Address shows a state in the address bar, as a new entry of the history or in place of the current one.
	Address(s link.State, push bool)
}

// An Explorer is one open page. After any call, Tick should be called until it reports no more to do.
type Explorer struct {
	host  Host
	state link.State
	other *link.State // of the puzzle that is not on show
	k     string      // the last one used, for a return to every k-th

	// Text that was typed or linked stays in its field, by key. While it has a fault there may be no answer.
	texts   map[string]string
	drafts  map[string]string // typed, and not yet applied
	faults  map[string]error
	failure string // an error that is about no field
	note    string
	commits int
	reading bool

	folds     message.Folds
	orderOpen bool
	orderPage *big.Int // nil follows the turn
	overview  bool
	lease     int
	stop      bool

	sent     message.Request
	awaiting bool // no reply to it has come
	urgent   bool // the next request does not wait for one
	lent     bool // an export has the worker
	reply    message.Reply
	facts    *message.Facts
	factsOf  link.State
	frame    *scene.Frame
	frameOf  link.State

	rig     game.Rig
	placing bool // the state's camera is yet to be taken up by the rig
	pointer pointer
	player  player
	painter painter

	unsaved bool // the address is behind
	saved   time.Time
	ticked  time.Time

	names     map[*big.Int]string
	spellings map[string]spelling
	announced string // the last answer that was read aloud
}

// New is an Explorer that has yet to Open a link.
func New(host Host) *Explorer {
	return &Explorer{
		host: host, state: link.Default(link.Ant), k: "3", painter: painter{colour: 1},
		texts: map[string]string{}, drafts: map[string]string{}, faults: map[string]error{},
	}
}

// Open shows what an address says. With no link in it, the first call plays the opening animation.
func (e *Explorer) Open(r link.Reading) {
	first := e.commits == 0
	e.texts, e.faults = r.Texts, r.Faults
	e.replace(r.State)
	e.note, e.unsaved = r.Note, false
	if first && len(r.Texts) == 0 && !e.rig.Calm {
		e.state.T, e.player.playing, e.player.opening = new(big.Int), true, true
	}
}

// replace moves to a state that does not follow from this one, with its own camera.
func (e *Explorer) replace(s link.State) {
	if s.Puzzle != e.state.Puzzle {
		old := e.Link()
		e.other = &old
	}
	if !s.SameJob(e.state) {
		e.player.speed, e.orderPage = "", nil
	}
	if counts(s) {
		e.k = s.Rule
	}
	e.player = player{speed: e.player.speed}
	e.rig.Halt()
	e.state, e.placing, e.pointer = s, true, pointer{}
	e.renew()
	e.commit()
}

// renew starts a fresh budget at once.
func (e *Explorer) renew() {
	e.lease++
	e.stop, e.urgent, e.note, e.failure = false, true, "", ""
	e.reply.Failure = ""
}

// push replaces the state, and makes that an entry in the history.
func (e *Explorer) push(s link.State) {
	e.Save()
	e.replace(s)
	if e.unsaved = false; !e.blocked() {
		e.host.Address(s, true)
	}
}

// blocked reports whether some input that the answer depends on is at fault.
func (e *Explorer) blocked() bool {
	for key := range e.faults {
		if key != "elf" && (key != "t" || e.state.Puzzle == link.Ant) {
			return true
		}
	}
	return false
}

// Tick moves time on, asks the worker for what is missing and keeps the address up. It reports whether there is more to do.
func (e *Explorer) Tick(now time.Time) (busy bool) {
	dt := now.Sub(e.ticked)
	if e.ticked.IsZero() {
		dt = 0
	}
	e.ticked = now
	e.rig.Advance(dt)
	e.play(min(dt, 250*time.Millisecond))
	e.Ask()
	if e.unsaved && now.Sub(e.saved) >= time.Second && (e.state.View != "" || !e.rig.Moving()) {
		e.Save()
		e.saved = now
	}
	if busy = e.rig.Moving() || e.player.playing || e.player.handing || e.unsaved; !busy {
		e.ticked = time.Time{}
	}
	return busy
}

// Save brings the address up to date.
func (e *Explorer) Save() {
	if e.unsaved && !e.blocked() {
		e.host.Address(e.Link(), false)
	}
	e.unsaved = false
}

// Link is the state of the frame on screen.
func (e *Explorer) Link() link.State {
	s := e.state
	if e.player.playing && e.shows() {
		s.N, s.T = e.frameOf.N, e.frameOf.T
	}
	if s.View != "" || e.placing {
		return s
	}
	s.Camera, s.FromAnt = e.rig.Camera(), false
	if e.shows() && e.frame.Trail != nil && link.Equal(e.frameOf.T, s.T) {
		return s.Nearer(e.frame.Trail.Ant)
	}
	return s
}

// Share pauses, and gives the Link with the address brought up to it. There is none while some input is at fault.
func (e *Explorer) Share() (s link.State, ok bool) {
	e.Pause()
	e.unsaved = true
	e.Save()
	return e.Link(), !e.blocked()
}

// shows reports whether the frame is of this state's job.
func (e *Explorer) shows() bool { return e.frame != nil && e.frameOf.SameJob(e.state) }

// request is what the page needs now.
func (e *Explorer) request() message.Request {
	r := message.Request{State: e.state, Viewport: e.rig.Viewport, Folds: e.folds, Lease: e.lease, Stop: e.stop}
	s := &r.State
	if r.Folds.Map = e.overview && s.Puzzle == link.Ant; e.orderOpen && s.Puzzle == link.Elves {
		r.Folds.OrderFrom = e.orderFrom()
	}
	if e.placing {
		return r
	}
	s.Camera, s.FromAnt = e.rig.Camera(), false
	switch {
	case e.rig.Flying():
		s.View = ""
	case s.Puzzle == link.Elves && (s.View == scene.Auto || s.View == scene.Whole):
		s.Camera = scene.Camera{} // as ranks close, the same view is another camera, with nothing to glide through
	}
	return r
}

// behind reports whether the last request is not the one needed now.
func (e *Explorer) behind() bool {
	if e.blocked() || e.lent {
		return false
	}
	r, last := e.request(), e.sent
	a, b := r.State, last.State
	if e.frame != nil && e.frame.Camera.Same(a.Camera) && !e.awaiting && !e.placing {
		b.Camera, b.FromAnt = a.Camera, false // the reply has told where that view is
	}
	return e.urgent || !a.SameMoment(b) || a.View != b.View || a.Camera.X != nil && !a.Camera.Same(b.Camera) ||
		r.Viewport != last.Viewport || !r.Folds.Same(last.Folds)
}

// Ask sends a request if one is due. Only one is under way at a time, unless it has become pointless.
func (e *Explorer) Ask() {
	if (e.awaiting || e.player.handing) && !e.urgent || !e.behind() {
		return
	}
	id := e.sent.ID + 1
	e.sent, e.awaiting, e.urgent = e.request(), true, false
	e.sent.ID = id
	e.host.Send(e.sent)
}

// Wants reports whether a reply with this id will be used. An older one is dropped.
func (e *Explorer) Wants(id int) bool { return id == e.sent.ID && !e.urgent && !e.blocked() }

// Receive takes a reply that the Explorer Wants.
func (e *Explorer) Receive(r message.Reply) {
	e.awaiting, e.reply = false, r
	if r.Facts != nil || r.Failure != "" {
		e.facts, e.factsOf = r.Facts, e.sent.State
	}
	switch {
	case r.Frame != nil:
		e.frame, e.frameOf = r.Frame, e.sent.State
		e.frameOf.T = r.Facts.Step
		e.follow()
	case !r.Working && r.Failure == "":
		e.frame = nil // the reply says why
	}
	if !r.Working && (r.Facts == nil || r.Facts.Short) {
		e.player.playing = false
	}
	e.Ask()
}

// Lend pauses, and leaves the worker to an export until done is called. It gives a request for what is on screen.
func (e *Explorer) Lend() (shown message.Request, done func()) {
	e.Pause()
	e.lent, shown = true, e.request()
	if shown.Folds = (message.Folds{}); e.shows() {
		shown.State.T = e.frameOf.T
	}
	return shown, func() { e.lent, e.urgent = false, true }
}

// Restart asks a new worker for everything again. Long work, which may be what killed the last one, waits for the user.
func (e *Explorer) Restart(again bool) {
	e.Pause()
	e.renew()
	e.stop, e.note = again, "The solver stopped unexpectedly, and has been restarted."
}

// Reading says whether a file is being read.
func (e *Explorer) Reading(on bool) { e.reading, e.failure = on, "" }

// Fail shows an error that is not about the state, and leaves the answer standing.
func (e *Explorer) Fail(text string) { e.failure = text }

// Note shows a remark.
func (e *Explorer) Note(text string) { e.note = text }
