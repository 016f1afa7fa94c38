package colony

import (
	"slices"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/pattern"
)

// These follow a proof. They find figures that depend neither on the step at which it was made, nor on how it grouped the ants.

// findFates finds each ant's least period, which divides its group's. Ants that split have only the group's.
func findFates(p *pattern.Proof, base *world, groups []*group) []pattern.Fate {
	fates := make([]pattern.Fate, len(base.ants))
	for _, g := range groups {
		for member, ant := range g.members {
			period := g.period
			if g.inputs != nil {
				if least := leastPeriod(p, g.inputs[member:], len(g.members)); g.period%least == 0 {
					period = least
				}
			}
			times := g.period / period
			fates[ant] = pattern.Fate{Period: period, DX: g.reads.DX / times, DY: g.reads.DY / times}
		}
	}
	return fates
}

func findOnset(p *pattern.Proof, k *Walker, base *world, groups []*group) int64 {
	return pattern.FindOnset(p, k.Line, base.step, func(w *world, end int64) int64 {
		if base.rule.splits() {
			return compareShapes(p, w, end, groups[0])
		}
		return compareInputs(p, w, end, base, groups)
	})
}

// compareInputs is for [pattern.FindOnset]. A step repeats if it has the base's ants, and each has its group's input.
func compareInputs(p *pattern.Proof, w *world, end int64, base *world, groups []*group) (onset int64) {
	var trace []input
	for onset = w.step; w.step < end; trace = trace[:0] {
		from, ants := w.step, len(w.ants)
		p.Spend(3 * w.record(end, &trace))
		if ants != len(base.ants) {
			onset = w.step
			continue
		}
		for _, g := range groups {
			phase := int(geom.Mod(from-base.step, g.period))
			for step := range int(w.step - from) {
				for member, ant := range g.members {
					if trace[step*ants+ant] != g.inputs[phase*len(g.members)+member] {
						onset = max(onset, from+int64(step)+1)
					}
				}
				phase++
				if phase == int(g.period) {
					phase = 0
				}
			}
		}
	}
	return onset
}

// compareShapes is compareInputs for ants that split. It compares each step with that a period later.
func compareShapes(p *pattern.Proof, w *world, end int64, g *group) (onset int64) {
	later := w.Fork()
	defer later.Release()
	pattern.Advance(p, later, w.step+g.period)
	sameInput := func(a, b Ant) bool { return w.inputOf(a) == later.inputOf(b) }
	for onset = w.step; w.step < end; p.Spend(w.stepOnce() + later.stepOnce()) {
		if !sameAnts(w.ants, later.ants, g.reads.DX, g.reads.DY) || !slices.EqualFunc(w.ants, later.ants, sameInput) {
			onset = w.step + 1
		}
	}
	return onset
}
