package ant

import (
	"github.com/farstep-explorer/farstep/solver/ant/internal/counter"
	"github.com/farstep-explorer/farstep/solver/ant/internal/halt"
	"github.com/farstep-explorer/farstep/solver/ant/internal/laps"
	"github.com/farstep-explorer/farstep/solver/ant/internal/pattern"
	"github.com/farstep-explorer/farstep/solver/ant/internal/repeat"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// newWalker chooses the walker for a rule and a start. It also returns the function that makes the provers
// of its present segment. Of two proofs under way, that of the earlier prover goes first.
func newWalker(rule Rule, start Start, budget *walk.Budget) (walk.Walker, func() []pattern.Prover, error) {
	if start.Colony(rule) || start.Wrap.Wraps() {
		return newColony(rule, start, budget)
	}
	a := start.AllAnts()[0]
	first := walk.Ant{X: int64(a.X), Y: int64(a.Y), State: a.State, Heading: uint8(a.Heading)}
	o, err := walk.NewOneAnt(rule.compile(), first, start.cells, budget)
	if err != nil {
		return nil, nil, err
	}
	w := counter.NewWalker(o)
	return w, func() []pattern.Prover {
		s := w.Segment()
		return []pattern.Prover{halt.NewProver(s), repeat.NewTrapProver(s), repeat.NewHighwayProver(s), laps.NewProver(s)}
	}, nil
}

// compile gives the rule as the walkers take it, with no lattice left in it.
func (r Rule) compile() *walk.Table {
	t := &walk.Table{Colours: r.colours, States: r.states}
	for _, h := range lattices[r.lattice].headings {
		t.Headings = append(t.Headings, uint8(h))
		t.Moves[h].DX, t.Moves[h].DY = h.Move()
	}
	t.Fill(func(state, colour, heading uint8) walk.Action {
		newState, newColour, newHeading := r.Step(state, colour, Heading(heading))
		return walk.Action{Colour: newColour, State: newState, Heading: uint8(newHeading), Halts: r.Halts(state, colour)}
	})
	return t
}
