package explorer

import (
	"time"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/web/internal/link"
)

// An Entry is one of the browser's history.
type Entry struct {
	ID    int64 // not 0. It comes back with the entry, on Back and Forward.
	State link.State
}

// RetryAfter is how long the address waits once the browser has refused it.
const RetryAfter = 2 * time.Second

// WebKit allows 100 writes in 30 seconds, so they are paid for from a purse that refills. What keeps changing may not
// spend the reserve, which is there so that the address is right at once when the page comes to rest.
const (
	purse    = 20.0
	reserve  = 10.0
	refill   = 2.6 // a second
	restTime = 100 * time.Millisecond
)

// A history keeps the address equal to the screen, by comparing the two.
type history struct {
	entry    int64
	written  sight
	fragment string
	// A chapter is one question or one move in time. A state of a later chapter than the entry's makes a new entry.
	chapter, entered int
	run              string // the kind of move that goes on within the chapter
	// left has the screen as each entry was left, since its address may have been behind, or too small for its start.
	left map[int64]link.State

	seen             sight
	changed, counted time.Time
	coins            float64
	refused          time.Time
}

func newHistory(now time.Time) history {
	return history{left: map[int64]link.State{}, coins: purse, counted: now}
}

// A sight is a state with the camera that is on screen, and the place from which a link may count that.
type sight struct {
	link.State
	anchor scene.Point
}

func (s sight) same(o sight) bool {
	return s.Same(o.State) && bigint.Equal(s.anchor.X, o.anchor.X) && bigint.Equal(s.anchor.Y, o.anchor.Y)
}

func (s sight) link() link.State {
	if s.anchor.X == nil {
		return s.State
	}
	return s.Nearer(s.anchor)
}

func (e *Explorer) sight() sight {
	s := sight{State: e.state}
	if s.View == "" && s.Camera.X == nil {
		s.Camera = e.Camera()
		if shown := e.Shown(); shown.Frame != nil && bigint.Equal(shown.Step, s.T) {
			s.anchor = shown.Frame.Anchor()
		}
	}
	return s
}

// Link is the state of what is on screen, with its camera.
func (e *Explorer) Link() link.State { return e.sight().link() }

// begin starts a chapter, unless a run of this kind is under way. The empty kind has no runs.
func (e *Explorer) begin(run string) {
	h := &e.history
	if run == "" || run != h.run {
		e.writeAddress(true)
		e.leave()
		h.chapter++
	}
	h.run = run
}

// leave remembers the screen of the present entry.
func (e *Explorer) leave() {
	h, s := &e.history, e.sight()
	if !e.blocked() && !h.pushes(s) && !e.opening() {
		h.left[h.entry] = s.link()
	} else if e.blocked() {
		delete(h.left, h.entry)
	}
}

// arrive takes up an entry, and gives what to show for it. An entry that the page has not written has no id.
func (h *history) arrive(r link.Reading, entry int64, now time.Time) link.Reading {
	h.chapter++
	h.entry, h.entered, h.run = entry, h.chapter, ""
	h.written, h.fragment = sight{State: r.State}, r.State.Fragment()
	if entry == 0 {
		h.entry = h.newID(now)
	}
	if s, ok := h.left[entry]; ok && !s.Same(r.State) {
		r = link.Reading{State: s, Texts: map[string]string{"view": string(s.Puzzle)}}
		h.fragment = ""
	} else if len(r.Faults) > 0 {
		h.written, h.fragment = sight{}, ""
	}
	return r
}

// newID is unlike those of earlier entries, also of those made before the page was reloaded.
func (h *history) newID(now time.Time) int64 { return now.UnixMilli()*1000 + int64(h.chapter%1000) }

func (h *history) pushes(s sight) bool { return h.chapter != h.entered && !s.SameStep(h.written.State) }

// opening reports whether the opening animation is on its way to what the empty address stands for.
func (e *Explorer) opening() bool {
	return e.player.opening && e.state.At(e.state.N).Same(e.history.written.State)
}

func (e *Explorer) addressOwed() bool {
	h := &e.history
	return !e.blocked() && !e.opening() && !e.sight().same(h.written) && e.Now().Sub(h.refused) >= RetryAfter
}

// writeAddress brings the address up to the screen, if that can be paid for. The last chance of an entry counts as rest.
func (e *Explorer) writeAddress(last bool) {
	if !e.addressOwed() {
		return
	}
	h, s, now := &e.history, e.sight(), e.Now()
	if !s.same(h.seen) {
		h.seen, h.changed = s, now
	}
	h.coins, h.counted = min(h.coins+refill*now.Sub(h.counted).Seconds(), purse), now
	push := h.pushes(s)
	if h.coins < 1 || h.coins < reserve && !push && !last && now.Sub(h.changed) < restTime {
		return
	}
	entry := Entry{h.entry, s.link()}
	if push {
		entry.ID = h.newID(now)
	}
	// Starts that are too large for a link all have one address.
	fragment := entry.State.Fragment()
	if fragment != h.fragment || s.Start != h.written.Start {
		h.coins--
		if !e.Write(entry, push) {
			h.refused = now
			return
		}
	}
	h.entry, h.written, h.fragment = entry.ID, s, fragment
	if push {
		h.entered = h.chapter
	}
}
