package colony

import (
	"slices"

	"github.com/farstep-explorer/farstep/solver/ant/internal/pattern"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
	"github.com/farstep-explorer/farstep/solver/ant/internal/repeat"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// A group is some ants with one period and shift.
type group struct {
	members []int // indexes of the world's ants, in order
	period  int64

	// The proof finds these.
	reads  *repeat.Reads // V, and the shift
	inputs []input       // by step, then member. It is empty if the rule splits its ants.
}

// prove tries to show that the ants of base, sorted into groups with a period each, go on so for ever. Nil means not proven.
// The caller must put each ant in exactly one group. The periods are checked here.
//
//  1. Each group walks one period alone, on the present grid. Its ants must be back, in their order and with their
//     states and headings, all moved by one shift d. A period depends only on the ants and on the colours
//     that it begins with on V, the cells that they stand on. So the argument of [repeat.Reads]
//     holds as it does for one ant: alone, the group repeats for ever exactly if the rays from V pass its test.
//  2. Alone, a group only ever stands on its future: V moved by 0, 1, 2, ... times d. No two futures may share a cell.
//
// Then all groups together do what each does alone, by induction on the step. Each ant stands in its own group's future,
// so ants of two groups are never on one cell, and no cell of a future is written by another group. Ants affect each other
// in no other way: an ant reads and writes only its own cell, and meets only the ants that are there.
func prove(p *pattern.Proof, k *Walker, base *world, groups []*group) pattern.Pattern {
	var inputs int64
	for _, g := range groups {
		inputs += g.period * int64(len(g.members)+1) // one more for the table that finds an ant's least period
	}
	p.Hold(inputBytes * inputs)
	packing := repeat.ReadsPacking(base.Colours)
	for _, g := range groups {
		if g.period < 1 || !g.repeatsAlone(p, base, packing) {
			return nil
		}
	}
	if !keepApart(p, base, groups) {
		return nil
	}
	p.Certain = true

	// That is the proof. It remains to describe the pattern, and to prepare its lookup.
	return newLookup(p, k, base, groups, findOnset(p, k, base, groups), findFates(p, base, groups))
}

// antsIn returns the group's ants.
func (g *group) antsIn(w *world) (ants []Ant) {
	for _, i := range g.members {
		ants = append(ants, w.ants[i])
	}
	return ants
}

// repeatsAlone is part 1 of the proof.
func (g *group) repeatsAlone(p *pattern.Proof, base *world, packing *plane.Packing) bool {
	w, first := base.Fork(), g.antsIn(base)
	defer w.Release()
	w.setAnts(slices.Clone(first))
	g.reads = repeat.NewReads(p, packing, first[0].X, first[0].Y)
	p.Spend(w.ForkCost())
	for range g.period {
		for _, a := range w.ants {
			g.reads.Note(a.X, a.Y, w.Get(a.X, a.Y))
			if !w.rule.splits() {
				g.inputs = append(g.inputs, w.inputOf(a))
			}
		}
		p.Spend(2 * w.stepOnce())
		if len(w.ants) == 0 || len(w.ants) > MostAnts {
			return false
		}
	}
	g.reads.DX, g.reads.DY = w.ants[0].X-first[0].X, w.ants[0].Y-first[0].Y
	return sameAnts(first, w.ants, g.reads.DX, g.reads.DY) && g.reads.RaysHold(p, &w.Plane)
}

// keepApart is part 2. Two futures that stay in place are compared cell by cell.
// Any other two must have a straight line between them.
func keepApart(p *pattern.Proof, base *world, groups []*group) bool {
	taken := newOwners(base)
	defer taken.Release()
	futures := make([]future, len(groups))
	for i, g := range groups {
		futures[i] = newFuture(g.reads.DX, g.reads.DY)
		for c := range g.reads.Cells.Coloured() {
			p.Spend(walk.CellCost)
			futures[i].add(c.X, c.Y)
			if !futures[i].moves() && taken.claim(c.X, c.Y, i) != i {
				return false
			}
		}
	}
	for range closePairs(p, futures) { // any one is too many
		return false
	}
	return true
}
