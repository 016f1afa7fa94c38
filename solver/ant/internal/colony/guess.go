package colony

import (
	"github.com/farstep-explorer/farstep/internal/period"
	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/pattern"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// A guess looks ahead of the walk by a window of steps, in which each period must show one and a half times.
// The window grows with the walk, so long periods are found in the end, and cost a small share of the time.
const (
	leastWindow = 512
	windowShare = 32
	mostWindow  = 1 << 22
)

// NewGroupProver returns the prover that looks for groups of ants that repeat for ever and never meet. It is not for wrapped grids.
func NewGroupProver(w *Walker) pattern.Prover { return groupProver{w} }

type groupProver struct{ walker *Walker }

func (v groupProver) Guess(int64) (*pattern.Proof, int64) {
	k := v.walker
	now := k.Line.Now
	left, fitting := k.Budget.Steps-now.step, now.Memory.Limit/16/(inputBytes*now.stepWork())
	window := min(max(leastWindow, now.step/windowShare), mostWindow, left, fitting)
	if k.end != nil || k.Crowded() || window < 2 {
		return nil, 0
	}
	return pattern.NewProof(now.Memory, 4*walk.CellCost*window*now.stepWork(), func(p *pattern.Proof) pattern.Pattern {
		base := now.Fork()
		defer base.Release()
		p.Hold(inputBytes * window * (base.stepWork() + 1))
		g := &guess{Proof: p, base: base, window: window, longest: min(max(window, base.step/4), mostWindow, left)}
		findGroups := g.byInputs
		if base.rule.splits() {
			findGroups = g.byShapes
		}
		if groups := findGroups(); groups != nil {
			return prove(p, k, base, groups)
		}
		return nil
	}), 2 * now.ForkCost()
}

// A guess chooses the groups and their periods. No answer relies on it.
type guess struct {
	*pattern.Proof
	base    *world
	window  int64
	longest int64 // the longest period that a group may have

	// By ant:
	periods []int64
	futures []future
	leaders []int // an ant of the same group, which leads to the one that is its own leader
}

// byInputs finds each ant's period in its inputs, and joins the ants that may meet. It gives nil if it is too soon to tell.
func (g *guess) byInputs() []*group {
	w, ants := g.base.Fork(), len(g.base.ants)
	defer w.Release()
	trace := make([]input, 0, int(g.window)*ants) // by step, then ant
	for end := w.step + g.window; w.step < end; {
		g.Spend(2 * w.record(end, &trace))
		if len(w.ants) != ants {
			return nil
		}
	}

	taken := newOwners(g.base)
	defer taken.Release()
	for ant := range ants {
		period := leastPeriod(g.Proof, trace[ant:], ants)
		if 3*period > 2*g.window {
			return nil
		}
		g.periods, g.leaders = append(g.periods, period), append(g.leaders, ant)
		// The ant is followed through its period twice: for its shift, and then for its future.
		start, end := g.base.ants[ant], g.follow(trace, ant, func(Ant) {})
		f := newFuture(end.X-start.X, end.Y-start.Y)
		g.follow(trace, ant, func(at Ant) {
			f.add(at.X, at.Y)
			if !f.moves() { // it joins any other that has stood on one of its cells
				g.join(ant, taken.claim(at.X, at.Y, ant))
			}
		})
		g.futures = append(g.futures, f)
	}
	for i, j := range closePairs(g.Proof, g.futures) {
		if g.futures[i].shift.Times(g.periods[j]) != g.futures[j].shift.Times(g.periods[i]) {
			return nil // ants of two velocities may still meet, so the guess has come too soon
		}
		g.join(i, j)
	}
	return g.formGroups()
}

// follow visits each place of an ant during its period, and returns the place after that.
func (g *guess) follow(trace []input, ant int, visit func(Ant)) Ant {
	at, rule := g.base.ants[ant], g.base.rule
	for step := range int(g.periods[ant]) {
		visit(at)
		_, heading, _ := rule.parts(trace[(step+1)*len(g.base.ants)+ant])
		at = at.moved(rule.Moves[heading].DX, rule.Moves[heading].DY)
		g.Spend(walk.CellCost)
	}
	return at
}

func (g *guess) join(i, j int) { g.leaders[g.leader(i)] = g.leader(j) }

func (g *guess) leader(ant int) int {
	for g.leaders[ant] != ant {
		g.leaders[ant] = g.leaders[g.leaders[ant]]
		ant = g.leaders[ant]
	}
	return ant
}

// formGroups gives each group the least period that all its ants have. It gives nil if one is too long.
func (g *guess) formGroups() (groups []*group) {
	byLeader := make([]*group, len(g.leaders))
	for ant, period := range g.periods {
		leader := g.leader(ant)
		if byLeader[leader] == nil {
			byLeader[leader] = &group{period: 1}
			groups = append(groups, byLeader[leader])
		}
		joined := byLeader[leader]
		joined.members, joined.period = append(joined.members, ant), joined.period/geom.GCD(joined.period, period)*period
		if joined.period > g.longest {
			return nil
		}
	}
	return groups
}

// byShapes is byInputs for ants that split, which are all one group. It looks
// for a period in a hash of the ants' inputs and their places beside the first.
func (g *guess) byShapes() []*group {
	w := g.base.Fork()
	defer w.Release()
	var shapes []input
	for range g.window {
		var hash uint64
		for _, a := range w.ants {
			for _, n := range [...]int64{a.X - w.ants[0].X, a.Y - w.ants[0].Y, int64(w.inputOf(a))} {
				hash = (hash ^ hash>>29 + uint64(n)) * 0x9e3779b97f4a7c15
			}
		}
		shapes = append(shapes, input(hash>>32))
		g.Spend(w.stepOnce())
		if len(w.ants) == 0 || len(w.ants) > MostAnts {
			return nil
		}
	}
	all := &group{period: leastPeriod(g.Proof, shapes, 1)}
	if 3*all.period > 2*g.window {
		return nil
	}
	for ant := range g.base.ants {
		all.members = append(all.members, ant)
	}
	return []*group{all}
}

// leastPeriod finds the least n for which each of inputs[0], inputs[stride], ... equals the one n further on,
// if there is one that far on.
func leastPeriod(p *pattern.Proof, inputs []input, stride int) (least int64) {
	for _, n := range period.OfBeginnings(inputs, stride) {
		least = int64(n)
		p.Spend(walk.CellCost / 2)
	}
	return least
}
