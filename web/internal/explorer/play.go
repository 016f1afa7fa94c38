package explorer

import (
	"math"
	"math/big"
	"strconv"
	"time"

	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/timeline"
)

// A speed is a number of steps or turns a second, or one of these.
const (
	multiplying = "multiply" // the step is four times as large each second
	sweeping    = "sweep"    // the whole timeline in sweepTime
)

const (
	sweepTime    = 20 * time.Second
	handoverTime = 450 * time.Millisecond
	slowest      = 5 // steps a second up to which each is acted out
)

type player struct {
	playing bool
	opening bool // the animation of a page without a link
	handing bool // one turn is being acted out on the old frame, before the new one is asked for
	speed   string
	phase   float64       // of the step under way
	owed    time.Duration // time that has passed while a frame was awaited
	share   float64       // of the timeline, in a sweep
}

var mostSteps, _ = number.Parse("10^10000")

func (e *Explorer) speed() string {
	switch {
	case e.player.speed != "":
		return e.player.speed
	case e.state.Puzzle == link.Ant:
		return "60"
	case e.state.N.Cmp(big.NewInt(64)) <= 0:
		return "2"
	}
	return sweeping
}

func (e *Explorer) scale() timeline.Scale {
	if e.state.Puzzle == link.Elves {
		return timeline.Turns(e.state.Last())
	}
	onset := int64(0)
	if f := e.facts; f != nil && f.Repeat != nil {
		onset = f.Repeat.Onset
	}
	return timeline.Steps(e.state.N, onset)
}

// Pause stops at the frame on screen.
func (e *Explorer) Pause() {
	p := &e.player
	if p.playing && e.shows() {
		e.state.N, e.state.T = e.frameOf.N, e.frameOf.T
		e.unsaved = e.unsaved || !p.opening
		e.urgent = true
	}
	*p = player{speed: p.speed}
}

func (e *Explorer) togglePlay() {
	if e.player.playing {
		e.Pause()
		return
	}
	if e.state.T.Cmp(e.state.Last()) == 0 && (e.state.Puzzle == link.Elves || e.speed() == sweeping) {
		e.goTo(new(big.Int))
	} else {
		e.goTo(e.shownStep())
	}
	e.renew()
	e.player.playing = true
}

// shownStep is the state's step, unless the budget has ended short of it.
func (e *Explorer) shownStep() *big.Int {
	if f := e.facts; f != nil && f.Short && e.factsOf.SameMoment(e.state) {
		return f.Step
	}
	return e.state.T
}

// goTo pauses at a step or turn.
func (e *Explorer) goTo(t *big.Int) {
	e.Pause()
	e.moveTo(t)
	if e.state.Puzzle == link.Elves {
		e.stop = false
	}
}

func (e *Explorer) moveTo(t *big.Int) {
	s := &e.state
	if s.Puzzle == link.Ant && t.Cmp(s.N) > 0 {
		s.N = timeline.Clamp(t, s.N, mostSteps)
		e.forget("n")
	}
	s.T = timeline.Clamp(t, new(big.Int), s.Last())
	e.forget("t")
	e.orderPage, e.unsaved = nil, e.unsaved || !e.player.opening
}

func (e *Explorer) step(by int64) {
	e.Pause()
	settled := e.shows() && link.Equal(e.frameOf.T, e.state.T)
	e.goTo(plus(e.shownStep(), by))
	if by > 0 && e.state.Puzzle == link.Ant {
		e.renew() // the budget may have ended at this very step
	}
	e.player.handing = by == 1 && settled && e.state.Puzzle == link.Elves && !e.rig.Calm && !link.Equal(e.frameOf.T, e.state.T)
}

// nudge moves along the timeline by a share of it, and by one step at least.
func (e *Explorer) nudge(share float64) {
	scale, t := e.scale(), e.state.T
	next, least := scale.At(scale.Share(t)+share), plus(t, int64(math.Copysign(1, share)))
	if float64(next.Cmp(least))*share < 0 {
		next = least
	}
	e.goTo(timeline.Clamp(next, new(big.Int), scale.Last))
}

// play advances time, but never past a step that has not been shown.
func (e *Explorer) play(dt time.Duration) {
	p := &e.player
	if p.handing {
		if p.phase += dt.Seconds() / handoverTime.Seconds(); p.phase >= 1 {
			p.handing, p.phase = false, 1
		}
	}
	if !p.playing {
		return
	}
	if p.owed = min(p.owed+dt, 250*time.Millisecond); e.facts == nil || !link.Equal(e.facts.Step, e.state.T) || e.urgent {
		return
	}
	seconds, t := p.owed.Seconds(), e.state.T
	p.owed = 0
	rate, _ := strconv.ParseFloat(e.speed(), 64)
	switch speed := e.speed(); {
	case p.opening:
		rate = 4 + 0.6*float64(t.Int64())
	case speed == multiplying && t.BitLen() < 40:
		rate = math.Log(4) * float64(t.Int64()+2)
	case speed == multiplying:
		t = timeline.Part(t, math.Pow(4, seconds))
	case speed == sweeping:
		scale := e.scale()
		if p.share == 0 {
			p.share = scale.Share(t)
		}
		p.share += seconds / sweepTime.Seconds()
		t = timeline.Clamp(scale.At(p.share), t, scale.Last)
	}
	if e.speed() != sweeping {
		p.share = 0
	}
	steps, phase := math.Modf(p.phase + seconds*rate)
	t, p.phase = plus(t, int64(steps)), phase
	end := mostSteps
	if p.opening || e.state.Puzzle == link.Elves || e.speed() == sweeping {
		end = e.state.Last()
	}
	if t.Cmp(end) >= 0 {
		e.moveTo(end)
		*p = player{speed: p.speed}
	} else if t.Cmp(e.state.T) != 0 {
		e.moveTo(t)
	}
}

// phase is how far the picture has acted out the step after its frame.
func (e *Explorer) phase() float64 {
	p := e.player
	rate, err := strconv.ParseFloat(e.speed(), 64)
	acting := p.playing && !p.opening && err == nil && rate <= slowest && !e.rig.Calm
	switch caughtUp := link.Equal(e.frameOf.T, e.state.T); {
	case p.handing, acting && caughtUp:
		return p.phase
	case !caughtUp && (acting || !p.playing && p.phase == 1):
		return 1
	}
	return 0
}
