package ant

import (
	"cmp"
	"math"
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant/internal/pattern"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// A driver shares the work between a walker and the provers that watch it, until one has proven a pattern.
//
// A proof comes before new steps, since one that succeeds answers everything. But any guess may
// be wrong, so two rules keep the provers from holding up the walk: see allowance and restAfter.
type driver struct {
	budget     walk.Budget
	walker     walk.Walker
	provers    []proverState
	newProvers func() []pattern.Prover
	from       *big.Int // the steps before the walker's present segment. Provers, patterns and the steps below count from there.
	wanted     *big.Int // the step that is asked for, counted from the start; nil in a search

	pattern     pattern.Pattern // once proven
	description pattern.Description
}

// A proverState is a prover, and what the driver knows of it.
type proverState struct {
	pattern.Prover
	proof     *pattern.Proof // under way, or nil
	began     int64          // the step reached when that proof was guessed
	restUntil int64          // the step before which it may not guess again
}

// beginSegment is called at the start, and after each stretch.
func (d *driver) beginSegment() {
	d.dropProofs()
	d.from, d.provers = cmp.Or(d.walker.Frontier().From, new(big.Int)), nil
	for _, p := range d.newProvers() {
		d.provers = append(d.provers, proverState{Prover: p})
	}
}

// goal is the step that is wanted, or math.MaxInt64 for any beyond that.
func (d *driver) goal() int64 {
	if d.wanted == nil || d.wanted.BitLen() > max(d.from.BitLen(), 64)+1 {
		return math.MaxInt64
	}
	return bigint.Limited(bigint.Sub(d.wanted, d.from), math.MaxInt64)
}

// used is how much of the budget's steps the walk has taken.
func (d *driver) used() int64 { return d.budget.Used + d.reached() }

func (d *driver) reached() int64 { return d.walker.History().Reached() }

// stepWork is the work of one step, which moves every ant.
func (d *driver) stepWork() int64 { return max(d.walker.Frontier().Ants, 1) }

// allowance is how much work a proof may have done by now. One that has used it up waits for more steps.
// It is at most 64 times the walk's. And after the proof's first seconds the walk gets
// a ninth of the work, so that a long proof of a wrong guess never brings it to a stop.
func (d *driver) allowance(p *proverState) int64 {
	const headStart = 1 << 29
	if p.proof.Certain {
		return math.MaxInt64
	}
	return min(64*d.reached()*d.stepWork(), headStart+8*(d.reached()-p.began)*d.stepWork())
}

// restAfter is the step until which a prover rests after a proof has failed. The walk first takes 8 times
// the proof's work in steps, or doubles its steps if that is sooner. It also passes all that the proof has checked.
func (d *driver) restAfter(failed *pattern.Proof) int64 {
	return max(failed.Checked, d.reached()+min(8*failed.Work/d.stepWork(), d.reached()))
}

// canProve reports whether a prover has a proof that may go on. One that must check
// beyond the goal or the budget waits until a later step is wanted, or the budget is raised.
func (d *driver) canProve(p *proverState) bool {
	return p.proof != nil && p.proof.CheckUntil <= min(d.goal(), d.budget.LastStep(), math.MaxInt64-1)
}

// proving returns the first prover whose proof may go on, or nil.
func (d *driver) proving() *proverState {
	for i := range d.provers {
		if p := &d.provers[i]; d.canProve(p) {
			return p
		}
	}
	return nil
}

// spent reports whether nothing more can be done. A proof may outlast the walker's memory, but not its steps.
func (d *driver) spent() bool {
	if d.walker.Frontier().Moves >= d.mostMoves() && d.goal() > d.budget.Steps {
		return true
	}
	return d.walker.Spent() && (d.used() >= d.budget.Steps || d.proving() == nil)
}

// mostMoves is how many moves of ants a search may take.
func (d *driver) mostMoves() int64 { return max(d.budget.Steps, usualSteps) }

// explore does a little more: some of a proof, or else new steps, up to step until at most.
func (d *driver) explore(until *big.Int, work *int64) {
	// The budget's last step ends the search, so it waits for the proofs.
	lastButOne := d.budget.LastStep() - 1
	canWalk := !d.walker.Spent() && d.reached() < lastButOne
	for i := range d.provers {
		p := &d.provers[i]
		if !d.canProve(p) {
			continue
		}
		allowed := *work
		if canWalk {
			allowed = min(allowed, d.allowance(p)-p.proof.Work)
		}
		if allowed > 0 {
			d.prove(p, allowed, work)
			return
		}
		until = bigint.Min(until, bigint.Plus(d.from, lastButOne))
	}
	switch d.walker.Advance(until, work) {
	case walk.NewEvidence:
		d.guess(work)
	case walk.Restarted:
		d.dropProofs()
	case walk.Resumed:
		d.beginSegment()
		d.guess(work)
	case walk.NoNews:
	}
}

// guess lets each prover look at the walker's new evidence. A new proof begins at once, since it copies the walk's present.
func (d *driver) guess(work *int64) {
	for i := 0; i < len(d.provers) && d.pattern == nil; i++ {
		p := &d.provers[i]
		if p.proof != nil && p.proof.Refuted != nil && p.proof.Refuted() {
			p.dropProof()
		}
		if p.proof != nil || d.reached() < p.restUntil {
			continue
		}
		proof, cost := p.Guess(d.goal())
		*work -= cost
		if proof != nil {
			p.proof, p.began = proof, d.reached()
			d.prove(p, min(*work, d.allowance(p)), work)
		}
	}
}

// prove lets a proof do some of the work. One that does not fit the memory ends like one that fails.
func (d *driver) prove(p *proverState, allowed int64, work *int64) {
	before := p.proof.Work
	more := p.proof.Continue(allowed)
	*work -= p.proof.Work - before + 1
	if more {
		d.budget.Memory.Reclaim()
		return
	}
	p.restUntil = d.restAfter(p.proof)
	proven := p.proof.End()
	p.proof = nil
	if proven != nil {
		d.dropProofs()
		d.pattern, d.description = proven, proven.Describe()
	}
	d.budget.Memory.Reclaim()
}

func (d *driver) dropProofs() {
	for i := range d.provers {
		d.provers[i].dropProof()
	}
}

func (p *proverState) dropProof() {
	if p.proof != nil {
		p.proof.End()
		p.proof = nil
	}
}

// lookUp returns a step that the walker knows or the pattern covers, or nil if the work runs out first.
func (d *driver) lookUp(step *big.Int, work *int64) *walk.Snapshot {
	local := bigint.Sub(step, d.from)
	if d.pattern == nil || local.Cmp(big.NewInt(d.description.Onset)) < 0 {
		return d.walker.At(step, work)
	}
	s := d.pattern.At(local, work)
	if s == nil {
		return nil
	}
	s.Basis = d.description.Basis
	if period := d.description.Period; period > 0 {
		periods, place := bigint.DivMod(bigint.Plus(local, -d.description.Onset), period)
		s.Periods, s.Place = periods, big.NewInt(place)
	}
	return s
}
