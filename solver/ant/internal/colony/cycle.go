package colony

import (
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant/internal/basis"
	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/pattern"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// An ending is a step after which nothing new can happen: no ant is left, or the whole world, compared
// cell by cell, is the same as an earlier one. A step depends on the world alone, so this needs no further proof.
type ending struct {
	from    int64 // the earlier world's step, or the first with no ant
	period  int64 // the least, since the world has been compared at every step since. It is 0 if no ant is left.
	count   int64
	ants    int
	visited geom.Box // by the whole cycle
}

// findEnding is nil unless the world has no ant, or equals one of the earlier ones.
func findEnding(w *world, earlier [2]*world) *ending {
	end := &ending{from: w.step, count: w.count, ants: len(w.ants), visited: w.visited}
	if len(w.ants) == 0 {
		return end
	}
	for _, old := range earlier {
		if old != nil && w.equals(old) {
			end.from, end.period = old.step, w.step-old.step
			return end
		}
	}
	return nil
}

// NewCycleProver returns the prover that makes a pattern of the walk's ending.
func NewCycleProver(w *Walker) pattern.Prover { return cycleProver{w} }

type cycleProver struct{ walker *Walker }

func (v cycleProver) Guess(int64) (*pattern.Proof, int64) {
	k := v.walker
	if k.end == nil {
		return nil, 0
	}
	return pattern.NewProof(&k.Budget.Memory, 2*k.end.from*k.mostAnts+1, func(p *pattern.Proof) pattern.Pattern {
		c := &cycle{*k.end, k}
		if c.period > 0 && c.from > 0 {
			c.findOnset(p)
		}
		return c
	}), 0
}

// A cycle is the pattern of an ending.
type cycle struct {
	ending // its from moves back to the onset
	walker *Walker
}

// findOnset finds the first step whose world is the same one period later. All later ones are too, so it halves the range.
func (c *cycle) findOnset(p *pattern.Proof) {
	// These two are one period apart, and differ. The start is not in the cycle, or the walk would have come back to it first.
	early, late := pattern.ForkBefore(p, c.walker.Line, 0), pattern.ForkBefore(p, c.walker.Line, c.period)
	var nextEarly, nextLate *world
	defer func() { releaseAll(early, late, nextEarly, nextLate) }()
	pattern.Advance(p, late, c.period)
	for early.step+1 < c.from {
		middle := (early.step + c.from) / 2
		nextEarly, nextLate = early.Fork(), late.Fork()
		p.Spend(early.ForkCost() + late.ForkCost())
		pattern.Advance(p, nextEarly, middle)
		pattern.Advance(p, nextLate, middle+c.period)
		if nextEarly.equals(nextLate) {
			c.from = middle
		} else {
			early, late, nextEarly, nextLate = nextEarly, nextLate, early, late
		}
		releaseAll(nextEarly, nextLate)
	}
}

func releaseAll(worlds ...*world) {
	for _, w := range worlds {
		w.Release()
	}
}

// Describe implements pattern.Pattern.
func (c *cycle) Describe() pattern.Description {
	if c.period == 0 {
		return pattern.Description{Basis: basis.Halt, Onset: c.from, Count: c.count}
	}
	d := pattern.DescribeRepeat(c.from, c.period, 0, 0, 0)
	for range c.ants {
		d.Fates = append(d.Fates, pattern.Fate{Period: c.period})
	}
	return d
}

// At implements pattern.Pattern. The walk has taken all the steps of the first period.
func (c *cycle) At(step *big.Int, work *int64) *walk.Snapshot {
	periods, place := bigint.DivMod(bigint.Plus(step, -c.from), max(c.period, 1))
	w := c.walker.WorldAt(c.from+place, work)
	if w == nil {
		return nil
	}
	s := w.snapshot()
	if periods.Sign() > 0 {
		s.Cells = walk.PlaneCells{Plane: &w.Plane, Visited: c.visited}
	}
	return s
}
