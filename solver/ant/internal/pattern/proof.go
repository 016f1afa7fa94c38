package pattern

import (
	"math"
	"runtime"

	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// A Proof decides one guess. Its argument is a plain function, which pauses inside [Proof.Spend] whenever it has used
// up the work that it was given. It works on copies, so the walk may go on meanwhile.
//
// The argument runs on a goroutine of its own, but never at the same time as its caller. iter.Pull would do the same,
// but it ends the process if the two are not locked to the same thread, and a dropped proof is ended by the garbage collector.
type Proof struct {
	Memory    *plane.Memory
	Work      int64 // done so far
	UsualWork int64 // of such a proof, for a progress bar
	// A proof that looks ahead of the walk must check up to step CheckUntil, which counts against
	// the budget of steps. It has found the guess right up to step Checked. Both are 0 otherwise.
	CheckUntil, Checked int64
	// Certain is set once the guess is proven, and only its onset and its lookup are still to be found.
	Certain bool
	// Refuted may be nil. It is called when the walker has new evidence, and reports whether that contradicts the guess.
	Refuted func() bool

	argument func(*Proof) Pattern
	resume   chan bool // false ends the argument; nil unless it is paused
	paused   chan bool // false once it has ended
	pauseAt  int64     // the work after which it pauses
	used     int64     // the memory at the last look
	held     int64
	kept     []func()
	proven   Pattern
	fault    any // what the argument has panicked with
}

// NewProof takes an argument that returns the pattern, or nil if the guess is wrong. It frees its copies by defer.
// The first call of Continue must come before the walk moves.
func NewProof(mem *plane.Memory, usualWork int64, argument func(*Proof) Pattern) *Proof {
	return &Proof{Memory: mem, UsualWork: usualWork, argument: argument}
}

// SliceSteps is how many steps of the kernel an argument takes between two calls of Spend.
const SliceSteps = 512 * walk.CellCost

// Continue does about so much more work, and reports whether there is still more to do.
func (p *Proof) Continue(work int64) (more bool) {
	p.pauseAt = p.Work + min(max(work, SliceSteps), math.MaxInt64-p.Work)
	if p.paused == nil {
		p.resume, p.paused = make(chan bool), make(chan bool)
		go p.run()
	} else {
		p.resume <- true
	}
	return p.wait()
}

// End is the last call, and may come at any time. It returns the pattern if that is proven.
// The walker then takes no more new steps.
func (p *Proof) End() Pattern {
	if p.resume != nil {
		p.resume <- false
		p.wait()
	}
	return p.proven
}

func (p *Proof) wait() (more bool) {
	if more = <-p.paused; !more {
		p.resume = nil
	}
	if p.fault != nil {
		panic(p.fault)
	}
	return more
}

func (p *Proof) run() {
	defer func() {
		p.fault = recover()
		p.Memory.Used -= p.held
		for i := 0; i < len(p.kept) && p.proven == nil; i++ {
			p.kept[i]()
		}
		p.argument, p.kept = nil, nil
		p.paused <- false
	}()
	p.proven = p.argument(p)
}

// The rest is for the argument.

// Spend adds to the work done. It may pause, and does not return if the proof is ended or does not fit the memory.
func (p *Proof) Spend(work int64) {
	p.Work += work
	if p.Work >= p.pauseAt || p.Memory.Used != p.used {
		p.keepToLimits()
	}
}

func (p *Proof) keepToLimits() {
	if p.Work >= p.pauseAt {
		p.Pause()
	} else {
		p.Work += walk.TileCost
	}
	if p.Memory.Reclaim(); p.Memory.OverLimit() {
		p.GiveUp()
	}
	p.used = p.Memory.Used
}

// Pause lets the driver decide when the proof goes on.
func (p *Proof) Pause() {
	if p.paused <- true; !<-p.resume {
		p.GiveUp()
	}
}

// GiveUp ends the argument with no pattern. Its deferred calls run.
func (*Proof) GiveUp() { runtime.Goexit() }

// Hold says how many bytes the argument is about to hold beside its planes, which count themselves.
func (p *Proof) Hold(bytes int64) {
	p.Memory.Used += bytes - p.held
	p.held = bytes
	p.Spend(0)
}

// Keep is defer for what the pattern will keep: release is called only if the proof fails.
func (p *Proof) Keep(release func()) { p.kept = append(p.kept, release) }

// KeepBytes is Hold for what the pattern will keep.
func (p *Proof) KeepBytes(bytes int64) {
	p.Memory.Used += bytes
	p.Keep(func() { p.Memory.Used -= bytes })
	p.Spend(0)
}
