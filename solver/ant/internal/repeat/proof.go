package repeat

import (
	"github.com/farstep-explorer/farstep/internal/period"
	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/pattern"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// NewProof tries to prove that the walk repeats from its present step on, with a period of 1 or more.
func NewProof(o *walk.OneAnt, period int64) *pattern.Proof {
	return pattern.NewProof(o.Now().Memory, 4*walk.CellCost*period, func(p *pattern.Proof) pattern.Pattern {
		w := o.Now().Fork()
		defer w.Release()
		return prove(p, o, w, period)
	})
}

// prove decides whether the ant of w repeats its next period steps for ever. The argument is that of [Reads].
// The calls of p only keep the accounts: they may pause the proof, or end it if it does not fit the memory.
func prove(p *pattern.Proof, o *walk.OneAnt, w *walk.World, period int64) pattern.Pattern {
	// After one period the ant must be back, but for a shift.
	first := w.Ant
	t := record(p, w, period)
	if w.Halted || w.State != first.State || w.Heading != first.Heading {
		return nil
	}
	t.shorten(p)

	// The grid must now hold, along every ray, the colour that the last period first read where the ray begins.
	periodAgo := w.Ant
	periodAgo.X, periodAgo.Y = w.X-t.dx, w.Y-t.dy
	reads := t.reads(p, w.Table(), periodAgo, t.from) // t.from is whole periods before that, so it has the same inputs
	defer reads.Release()
	if !reads.RaysHold(p, &w.Plane) {
		return nil
	}
	p.Certain = true

	// That is the proof. It remains to find where the repeat began, and to prepare its lookup.
	w.Release()
	onset := pattern.FindOnset(p, o.Line, t.from, func(w *walk.World, end int64) int64 { return t.compare(p, w, end) })
	atOnset := pattern.ForkBefore(p, o.Line, onset)
	defer atOnset.Release()
	pattern.Advance(p, atOnset, onset)
	l := newLookup(p, atOnset, t.reads(p, atOnset.Table(), atOnset.Ant, onset), int64(len(t.inputs)))
	o.EndAt(atOnset)
	return l
}

// A trace is the ant's inputs during one period.
type trace struct {
	from   int64 // the step of the first
	inputs []walk.Input
	dx, dy int64 // the shift
}

// record takes a world through so many steps.
func record(p *pattern.Proof, w *walk.World, steps int64) *trace {
	p.Hold(walk.InputBytes * steps)
	t, first := &trace{from: w.Step, inputs: make([]walk.Input, steps)}, w.Ant
	for i := range t.inputs {
		t.inputs[i] = w.StepOnce()
		p.Spend(walk.CellCost)
	}
	t.dx, t.dy = w.X-first.X, w.Y-first.Y
	return t
}

// shorten cuts the trace down to its least period. An input includes the state and the heading, so each copy has the same shift.
func (t *trace) shorten(p *pattern.Proof) {
	root := period.Root(t.inputs)
	copies := int64(len(t.inputs) / len(root))
	p.Spend(int64(len(t.inputs)))
	t.inputs, t.dx, t.dy = root, t.dx/copies, t.dy/copies
}

// startingAt gives the inputs of the period that begins at a step, in two parts.
func (t *trace) startingAt(step int64) [2][]walk.Input {
	i := geom.Mod(step-t.from, int64(len(t.inputs)))
	return [2][]walk.Input{t.inputs[i:], t.inputs[:i]}
}

// reads gives what an ant reads in the period that it begins at a step.
func (t *trace) reads(p *pattern.Proof, table *walk.Table, a walk.Ant, step int64) *Reads {
	r := NewReads(p, ReadsPacking(table.Colours), a.X, a.Y)
	r.DX, r.DY = t.dx, t.dy
	for _, part := range t.startingAt(step) {
		for _, input := range part {
			r.Note(a.X, a.Y, input.Colour())
			a.Act(table, input.Colour())
			p.Spend(walk.CellCost)
		}
	}
	return r
}

// compare takes w on to step end. It returns the step after the last that differs from the trace, or w's step if none does.
func (t *trace) compare(p *pattern.Proof, w *walk.World, end int64) (onset int64) {
	onset = w.Step
	// The two parts are the end of the trace and its beginning, so taking them in turn cycles through it.
	for parts := t.startingAt(w.Step); w.Step < end; parts[0], parts[1] = parts[1], parts[0] {
		for _, input := range parts[0][:min(int64(len(parts[0])), end-w.Step)] {
			if w.StepOnce() != input {
				onset = w.Step
			}
			p.Spend(walk.CellCost)
		}
	}
	return onset
}
