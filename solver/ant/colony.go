package ant

import (
	"errors"

	"github.com/farstep-explorer/farstep/solver/ant/internal/colony"
	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/pattern"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
	"github.com/farstep-explorer/farstep/solver/number"
)

// MaxSplit is how many ants a rule that splits them may make. A Run goes no further than the first step that has more.
const MaxSplit = colony.MostAnts

// ErrCrowded is wrapped, along with [ErrBudget], by the error for a step after that one. No budget helps.
var ErrCrowded = errors.New("the ants have split into more than " + number.GroupInt(MaxSplit) + ", which is the limit")

// Colony reports whether there is, or can come to be, more than one ant.
func (s Start) Colony(rule Rule) bool { return len(s.Ants) > 1 || rule.Splits() }

// newColony is newWalker for a colony or a wrapped grid.
func newColony(rule Rule, start Start, budget *walk.Budget) (walk.Walker, func() []pattern.Prover, error) {
	var ants []colony.Ant
	for i, a := range start.AllAnts() {
		ants = append(ants, colony.Ant{X: int64(a.X), Y: int64(a.Y), State: a.State, Heading: uint8(a.Heading), Number: int32(i)})
	}
	w, err := colony.NewWalker(colonyRule(rule, start), ants, start.cells, budget)
	if err != nil {
		return nil, nil, err
	}
	provers := []pattern.Prover{colony.NewCycleProver(w)}
	if !start.Wrap.Wraps() {
		provers = append(provers, colony.NewGroupProver(w))
	}
	return w, func() []pattern.Prover { return provers }, nil
}

func colonyRule(rule Rule, start Start) colony.Rule {
	meetings := [...]colony.Meeting{Turns: colony.Turns, Once: colony.Once, Vanish: colony.Vanish}
	r := colony.Rule{Table: rule.compile(), Meet: meetings[start.Meeting(rule)]}
	if rule.Splits() {
		r.Exits = func(state, colour, heading uint8) (headings []uint8) {
			for _, h := range rule.Exits(state, colour, Heading(heading)) {
				headings = append(headings, uint8(h))
			}
			return headings
		}
	}
	if wrap := start.Wrap; wrap.Wraps() {
		left, top := wrap.Corner()
		r.Wrap = new(geom.Box{MaxX: int64(wrap.W - 1), MaxY: int64(wrap.H - 1)}.Moved(int64(left), int64(top)))
	}
	return r
}

// A Fate is what one ant does for ever: its steps recur every Period steps, and
// move it by (DX, DY). The period is the ant's least, unless the ants split or all stay in place: then it is the colony's.
type Fate struct{ Period, DX, DY int64 }

// Fates returns one for each of a Grid's Ants from the onset on; ants that split all have the same. It is nil while
// nothing is proven, and for one ant on an endless grid, whose fate is its [Run.Repeat] or its [Run.Laps].
// Each [Place] has its fate, whatever the number of ants.
func (r *Run) Fates() (fates []Fate) {
	if r.meet == 0 && !r.wrap.Wraps() {
		return nil
	}
	for _, f := range r.description.Fates {
		fates = append(fates, Fate(f))
	}
	return fates
}

// Wrap returns the size of the grid.
func (g *Grid) Wrap() Wrap { return g.run.wrap }

// Meeting returns what the grid's ants do when they meet. It is 0 unless its Start is a Colony.
func (g *Grid) Meeting() Meeting { return g.run.meet }
