package explorer

import (
	"math/big"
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

// WebKit allows 100 writes to the address in 30 seconds, so they are rate-limited by a token bucket. A state that keeps
// changing may not use the last few tokens. Those are kept so that the address is right as soon as the page comes to rest.
const (
	bucketSize = 20.0
	reserve    = 10.0
	refill     = 2.6 // a second
	restTime   = 100 * time.Millisecond
)

// motionGap is the time between writes during fast play, and while the camera is moved by hand. A write takes the browser a millisecond or so.
const motionGap = time.Second

// A history keeps the address equal to the screen, by comparing the two.
type history struct {
	entry    int64
	written  screen
	fragment string
	// navigation counts new questions and moves in time, and entered is its value when the present entry was made.
	// While they differ, a write of another step makes a new entry.
	navigation, entered int
	run                 string // a kind of move, such as "scrub", whose repeats count as one navigation
	// left has the screen as each entry was left, since its address may have been behind, or too small for its start.
	left  map[int64]link.State
	asked map[int64]*big.Int // the player's, likewise

	seen             screen
	changed, counted time.Time
	tokens           float64
	wrote, refused   time.Time
}

func newHistory(now time.Time) history {
	return history{left: map[int64]link.State{}, asked: map[int64]*big.Int{}, tokens: bucketSize, counted: now}
}

// A screen is a state, with the ant's place if its link may count the camera from there.
type screen struct {
	link.State
	anchor scene.Point
}

func (s screen) same(o screen) bool {
	return s.Same(o.State) && bigint.Equal(s.anchor.X, o.anchor.X) && bigint.Equal(s.anchor.Y, o.anchor.Y)
}

func (s screen) link() link.State {
	if s.anchor.X == nil {
		return s.State
	}
	return s.FromAntIfShorter(s.anchor)
}

func (e *Explorer) screen() screen {
	s := screen{State: e.state}
	placed := s.Camera.Mode != link.Named && !s.Camera.FromAnt
	if shown := e.Shown(); placed && shown.Frame != nil && bigint.Equal(shown.Step, s.T) {
		s.anchor = shown.Frame.Anchor()
	}
	return s
}

// EntryID is that of the present entry. After Open of an entry that had none, the host stores it there.
func (e *Explorer) EntryID() int64 { return e.history.entry }

// Link is the state of what is on screen, with its camera.
func (e *Explorer) Link() link.State { return e.screen().link() }

// begin starts a navigation, unless the last one was a move of the same kind. With no kind it always does.
func (e *Explorer) begin(run string) {
	h := &e.history
	if run == "" || run != h.run {
		e.writeAddress(true)
		e.leave()
		h.navigation++
	}
	h.run = run
}

// leave remembers the screen of the present entry.
func (e *Explorer) leave() {
	h, s := &e.history, e.screen()
	if !e.blocked() && !h.pushes(s) && !e.opening() {
		h.left[h.entry], h.asked[h.entry] = s.link(), e.player.asked
	} else if e.blocked() {
		delete(h.left, h.entry)
	}
}

// arrive makes an entry the present one, and gives what to show for it. A link that is new to the tab has no id.
func (h *history) arrive(r link.Reading, entry int64, now time.Time) link.Reading {
	h.navigation++
	h.entry, h.entered, h.run = entry, h.navigation, ""
	h.written, h.fragment = screen{State: r.State}, r.State.Fragment()
	if entry == 0 {
		h.entry = h.newID(now)
	}
	if s, ok := h.left[entry]; ok && !s.Same(r.State) {
		r = link.Reading{State: s, Texts: map[string]string{"view": string(s.Puzzle)}}
		h.fragment = ""
	} else if len(r.Faults) > 0 {
		h.written, h.fragment = screen{}, ""
	}
	return r
}

// newID is unlike those of earlier entries, also of those made before the page was reloaded.
func (h *history) newID(now time.Time) int64 { return now.UnixMilli()*1000 + int64(h.navigation%1000) }

func (h *history) pushes(s screen) bool {
	return h.navigation != h.entered && !s.SameStep(h.written.State)
}

// opening reports whether the opening animation is on its way to what the empty address stands for.
func (e *Explorer) opening() bool {
	return e.player.opening && e.unopened().Same(e.history.written.State)
}

func (e *Explorer) addressBehind() bool {
	h := &e.history
	return !e.blocked() && !e.opening() && !e.screen().same(h.written) && e.Now().Sub(h.refused) >= RetryAfter
}

// writeAddress brings the address up to the screen, if the rate limit allows.
// Last says that the entry is about to be left, so the write may use the reserve.
func (e *Explorer) writeAddress(last bool) {
	if !e.addressBehind() {
		return
	}
	h, s, now := &e.history, e.screen(), e.Now()
	if !s.same(h.seen) {
		h.seen, h.changed = s, now
	}
	h.tokens, h.counted = min(h.tokens+refill*now.Sub(h.counted).Seconds(), bucketSize), now
	push := h.pushes(s)
	inMotion := e.player.playing && !e.Slow() || s.Camera.Mode != link.Named && !s.Camera.Same(h.written.Camera)
	sparing := h.tokens < reserve || inMotion && now.Sub(h.wrote) < motionGap
	if h.tokens < 1 || sparing && !push && !last && now.Sub(h.changed) < restTime {
		return
	}
	entry := Entry{h.entry, s.link()}
	if push {
		entry.ID = h.newID(now)
	}
	// Starts that are too large for a link all have one address.
	fragment := entry.State.Fragment()
	if fragment != h.fragment || s.Start != h.written.Start {
		h.tokens, h.wrote = h.tokens-1, now
		if !e.Write(entry, push) {
			h.refused = now
			return
		}
	}
	h.entry, h.written, h.fragment = entry.ID, s, fragment
	if push {
		h.entered = h.navigation
	}
}
