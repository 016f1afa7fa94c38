package explorer

import (
	"cmp"
	"math"
	"math/big"
	"strconv"
	"time"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/timeline"
)

const (
	sweepTime  = 20 * time.Second
	actingTime = 450 * time.Millisecond
	slowest    = 5 // steps a second up to which each is acted out
)

// A player moves time. In play the state never runs ahead of the screen: it moves to each step when that frame arrives.
type player struct {
	asked *big.Int // n, before steps or play raised it

	playing bool
	opening bool          // the animation of a page without a link
	ahead   *big.Int      // the step that play has asked for
	acted   *scene.Frame  // on which a single step is acted out, before the new frame is asked for
	phase   float64       // of the step under way
	waited  time.Duration // time that has passed while a frame was awaited
	share   float64       // of the timeline, in a sweep
}

func (e *Explorer) speed() string {
	if e.state.Explains() {
		return e.time().Speed
	}
	return cmp.Or(e.state.Speed, e.time().Speed)
}

// Playing implements view.Page.
func (e *Explorer) Playing() bool { return e.player.playing }

// Slow implements view.Page. Taking single steps counts as slow.
func (e *Explorer) Slow() bool {
	return e.slowSpeed() && !e.player.opening || e.history.run == "step"
}

func (e *Explorer) slowSpeed() bool {
	if e.player.opening {
		return e.time().Opening(e.state.T.Int64()) <= slowest
	}
	rate, err := strconv.ParseFloat(e.speed(), 64)
	return err == nil && rate <= slowest
}

func (e *Explorer) setSpeed(speed string) {
	s := e.state
	s.Speed, e.player.opening = speed, false
	e.ReplaceState(s)
}

// Pause implements view.Page. It stops at the frame on screen.
func (e *Explorer) Pause() {
	if e.player.ahead != nil {
		e.exchange.abandon()
	}
	e.player = player{asked: e.player.asked}
}

// Play implements view.Page. An empty speed is the present one.
func (e *Explorer) Play(speed string) {
	e.setSpeed(cmp.Or(speed, e.state.Speed))
	e.player.playing = !e.viewer.rig.ReducedMotion
}

func (e *Explorer) togglePlay() {
	if e.player.playing {
		e.Pause()
		return
	}
	from := e.shownStep()
	if from.Cmp(e.end()) == 0 {
		from = new(big.Int)
	}
	e.move("", from)
	if !e.state.Explains() {
		e.renewBudget()
	}
	e.player.playing = true
}

// watch plays from the beginning, under the view's usual camera. The user has asked, so it plays even with reduced motion.
func (e *Explorer) watch() {
	e.closeWhy()
	s := e.state.At(new(big.Int)).WithView(scene.Auto)
	s.Speed = e.time().WatchSpeed
	e.PushState(s)
	e.player.playing = true
}

// end is where play stops.
func (e *Explorer) end() *big.Int {
	if e.state.Explains() {
		return e.time().Scale.Last
	}
	if e.state.Endless() && !e.player.opening && e.speed() != link.Sweeping {
		return link.MostSteps
	}
	return e.state.Last()
}

// shownStep is the state's step, unless the work has ended short of it.
func (e *Explorer) shownStep() *big.Int {
	if shown := e.exchange.shown; shown.Short && e.shows() {
		return shown.Step
	}
	if e.state.Explains() {
		return bigint.Min(e.state.T, e.end())
	}
	return e.state.T
}

// GoTo implements view.Page.
func (e *Explorer) GoTo(t *big.Int) { e.move("", t) }

// move pauses at a step. Moves of one kind in a row, such as "scrub", make one entry of the history.
func (e *Explorer) move(run string, t *big.Int) {
	e.Pause()
	if e.state.Explains() { // a moment of a scene has no address, and so no entry in the history
		e.setState(e.state.At(t))
		return
	}
	e.begin(run)
	s := e.state
	if run == "step" && bigint.Equal(s.T, s.N) {
		s.N = e.player.asked // a step back takes back what a step forward has added to n
	} else {
		e.player.asked = s.N
	}
	e.ReplaceState(s.At(t))
	e.Restore("t")
	// Where a search has no end, Stop holds until the user asks for more. Other work is for one step only.
	e.exchange.stop = e.exchange.stop && s.Endless()
}

func (e *Explorer) step(by int64) {
	from, settled := e.shownStep(), e.shows()
	e.move("step", bigint.Plus(from, by))
	if by > 0 && e.state.Endless() && !e.state.Explains() {
		e.renewBudget() // the budget may have ended at this very step
	}
	if by == 1 && settled && !e.shows() && e.time().Acted && !e.viewer.rig.ReducedMotion {
		e.player.acted = e.exchange.shown.Frame
	}
}

// nudge moves along the timeline by a share of it, and by one step at least.
func (e *Explorer) nudge(share float64) {
	scale, t := e.time().Scale, e.shownStep()
	next, least := scale.At(scale.Share(t)+share), bigint.Plus(t, int64(math.Copysign(1, share)))
	if float64(next.Cmp(least))*share < 0 {
		next = least
	}
	e.move("nudge", bigint.Min(next, scale.Last))
}

// acting reports whether a single step is being acted out.
func (e *Explorer) acting() bool { return e.player.acted != nil && e.player.phase < 1 }

// play asks for the next step, once the last has been shown.
func (e *Explorer) play(dt time.Duration) {
	p := &e.player
	if e.acting() {
		p.phase = min(p.phase+dt.Seconds()/actingTime.Seconds(), 1)
	}
	if !p.playing {
		return
	}
	if e.state.Explains() && (e.viewer.flightDue || e.Flying()) { // a scene waits for its camera
		return
	}
	p.waited = min(p.waited+dt, 250*time.Millisecond)
	if p.ahead != nil || !e.exchange.shown.State.SameStep(e.state) || e.exchange.shown.Short {
		return
	}
	seconds, t, share := p.waited.Seconds(), e.state.T, 0.0
	rate, _ := strconv.ParseFloat(e.speed(), 64)
	switch speed := e.speed(); {
	case p.opening:
		rate = e.time().Opening(t.Int64())
	case speed == link.Multiplying && t.BitLen() < 40:
		rate = math.Log(4) * float64(t.Int64()+2)
	case speed == link.Multiplying:
		t = timeline.Part(t, math.Pow(4, seconds))
	case speed == link.Sweeping:
		scale := e.time().Scale
		share = cmp.Or(p.share, scale.Share(t)) + seconds/sweepTime.Seconds()
		t = bigint.Max(scale.At(share), t)
	}
	steps, phase := math.Modf(p.phase + seconds*rate)
	t = bigint.Min(bigint.Plus(t, int64(steps)), e.end())
	p.waited, p.share, p.phase = 0, share, phase
	if t.Cmp(e.state.T) != 0 {
		p.ahead = t
	} else if t.Cmp(e.end()) == 0 {
		e.Pause()
	}
}

// arrive is called with the last reply to a request. In play, the state then moves to that step.
func (e *Explorer) arrive(asked link.State) {
	if p := &e.player; bigint.Equal(p.ahead, asked.T) {
		p.ahead = nil
		e.ReplaceState(e.state.At(asked.T))
	}
	if shown := e.exchange.shown; e.shows() && (shown.Short || shown.Failure != "") {
		e.Pause()
	}
}

// phase is how far the picture has acted out the step after its frame.
func (e *Explorer) phase() float64 {
	p := e.player
	switch slow := p.playing && e.slowSpeed() && !e.viewer.rig.ReducedMotion; {
	case slow && p.ahead != nil:
		return 1
	case slow, p.acted == e.exchange.shown.Frame:
		return p.phase
	}
	return 0
}
