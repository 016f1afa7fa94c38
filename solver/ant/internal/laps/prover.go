package laps

import (
	"math/big"

	"github.com/farstep-explorer/farstep/solver/ant/internal/pattern"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// NewProver returns the prover that looks for laps in the ant's records.
func NewProver(w *walk.OneAnt) pattern.Prover { return prover{w} }

type prover struct{ walk *walk.OneAnt }

func (p prover) Guess(goal int64) (_ *pattern.Proof, work int64) {
	now := p.walk.Now()
	var best Ends
	for side := range walk.Sides {
		records := p.walk.Records(side)
		work += int64(len(records))
		ends, ok := FindEnds(len(records), func(i int) int64 { return records[i].Step })
		if current := now.Step-ends[3] <= 2*(ends[3]-ends[2]); ok && current && ends.Steps() > best.Steps() {
			best = ends
		}
	}
	// A goal that is near is reached sooner without a proof.
	if cost := 4 * walk.CellCost * (best.Steps() + 2*now.Count); best.Steps() == 0 || cost >= goal-now.Step {
		return nil, work
	}
	return newProof(p.walk, func(p proof) pattern.Pattern {
		// The growth of the box can repeat sooner than the cells do, so one true lap may be several of those guessed.
		const mostJoined = 6
		for k := int64(1); k <= mostJoined; k++ {
			ends, ok := best.Times(k)
			if !ok {
				break
			}
			if f, fits := p.fit(ends); fits {
				return p.prove(f, ends)
			}
		}
		return nil
	}), work
}

// NewProof puts a formula to the proof. It has been fitted to the laps with those ends.
func NewProof(o *walk.OneAnt, f Formula, ends Ends) *pattern.Proof {
	return newProof(o, func(p proof) pattern.Pattern { return p.prove(f, ends) })
}

type proof struct {
	*pattern.Proof
	walk *walk.OneAnt
}

func newProof(o *walk.OneAnt, argument func(proof) pattern.Pattern) *pattern.Proof {
	return pattern.NewProof(o.Now().Memory, o.Now().Step/2, func(p *pattern.Proof) pattern.Pattern { return argument(proof{p, o}) })
}

// prove decides whether the ant follows a formula for ever. By the argument of [Claim.Bound], it is enough to check some first steps.
func (p proof) prove(f Formula, ends Ends) pattern.Pattern {
	f, follows := p.findOnset(f, ends)
	if !follows {
		return nil
	}

	// The claim is the formula, and the grid on which its lap 0 begins.
	w := pattern.ForkBefore(p.Proof, p.walk.Line, f.Start)
	defer w.Release()
	pattern.Advance(p.Proof, w, f.Start)
	claim := NewClaim(f, w.X, w.Y)
	p.Refuted = func() bool {
		now := p.walk.Now()
		at := claim.At(big.NewInt(now.Step)).Ant
		return at.X.Int64() != now.X || at.Y.Int64() != now.Y
	}
	for c := range w.Coloured() {
		p.Spend(walk.CellCost * (1 + claim.Paint(c.X, c.Y, c.Colour)))
		p.hold(claim.Bytes())
	}

	end := claim.Bound(func(work int64) { p.Spend(10 * walk.CellCost * work) })
	p.CheckUntil, p.UsualWork = end, max(p.UsualWork, end/2)
	p.Pause() // until the budget allows so many steps

	for check := claim.Check(); check.Step < end; p.hold(claim.Bytes() + check.Bytes()) {
		right := check.To(min(end, check.Step+pattern.SliceSteps))
		p.Checked = check.Step
		if !right {
			return nil
		}
		p.Spend(pattern.SliceSteps)
	}
	p.Hold(0)
	p.KeepBytes(claim.Bytes())
	p.walk.EndAt(w)
	claim.visited, claim.colours = w.Visited, w.Colours
	return Pattern{claim}
}

// hold is Hold. A proof of laps may have only a quarter of the memory.
func (p proof) hold(bytes int64) {
	if bytes > p.Memory.Limit/4 {
		p.GiveUp()
	}
	p.Hold(bytes)
}

// step takes a world one step on.
func (p proof) step(w *walk.World) Step {
	p.Spend(walk.CellCost)
	before := w.Ant
	read := w.StepOnce().Colour()
	wrote := w.Table().Action(before.State, read, before.Heading).Colour
	return Step{State: before.State, Heading: before.Heading, Read: read, Wrote: wrote, DX: int8(w.X - before.X), DY: int8(w.Y - before.Y)}
}

// fit records three laps, and fits a formula to them.
func (p proof) fit(ends Ends) (Formula, bool) {
	p.hold(StepBytes * ends.Steps())
	w := pattern.ForkBefore(p.Proof, p.walk.Line, ends[0])
	defer w.Release()
	pattern.Advance(p.Proof, w, ends[0])
	trace := make([]Step, ends.Steps())
	for i := range trace {
		trace[i] = p.step(w)
	}
	f, fits := Fit(ends, trace)
	p.Spend(ends.Steps())
	p.Hold(0)
	return f, fits
}

// findOnset walks from the formula's start to the end of the three laps, and into
// lap 3 at least. Wherever the ant strays, lap 0 moves to the next leg. So the
// onset is the same whichever three laps the guess has seen, and wherever it has cut them.
func (p proof) findOnset(f Formula, ends Ends) (_ Formula, follows bool) {
	w := pattern.ForkBefore(p.Proof, p.walk.Line, f.Start)
	defer w.Release()
	for {
		pattern.Advance(p.Proof, w, f.Start)
		for steps := f.Read(); p.step(w) == steps.Next(); {
			if w.Step >= ends[3] && steps.Lap >= 3 {
				return f, true
			}
		}
		f = f.NoEarlierThan(w.Step)
		if f.Start > ends[2] {
			return f, false
		}
	}
}
