package ant

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/farstep-explorer/farstep/solver/ant/internal/colony"
	"github.com/farstep-explorer/farstep/solver/number"
)

// Budget limits a Run. Steps is how far it may simulate in search of a pattern. A stretch
// goes much further: its work is what counts, measured in simulated steps. A step of a colony moves every ant,
// so the search for a step beyond Steps also ends after Steps moves, or after 10^9 if that is more.
// Bytes is the memory that it may hold, of which a quarter is kept for
// checkpoints and proofs. 0 bytes stands for 2 GiB, and the zero Budget for 10^9 steps and 2 GiB.
type Budget struct{ Steps, Bytes int64 }

const usualSteps = 1e9

// WithDefaults returns the limits that a Budget stands for.
func (b Budget) WithDefaults() Budget {
	if b == (Budget{}) {
		b.Steps = usualSteps
	}
	b.Bytes = cmp.Or(b.Bytes, 2<<30)
	return b
}

// ErrBudget is wrapped by the error for a step that lies past the budget when
// no pattern has been proven.
var ErrBudget = errors.New("no repeat found")

// SetBudget changes the budget. Raising it lets the search go on, and lowering
// Steps to Reached stops it. What has been reached or proven stays known.
func (r *Run) SetBudget(b Budget) {
	b = b.WithDefaults()
	r.budget.Steps, r.budget.Memory.Limit = b.Steps, b.Bytes
	r.budget.Memory.Reclaim()
}

// OutOfMemory reports whether it is the budget's memory, and not its steps, that has stopped the search.
func (r *Run) OutOfMemory() bool {
	return r.walker.Frontier().OutOfMemory && r.used() < r.budget.Steps
}

// Searched returns the share of the budget's steps or moves that the search has used, from 0 to 1.
func (r *Run) Searched() float64 {
	steps := float64(r.used()) / float64(max(r.budget.Steps, 1))
	return min(max(steps, float64(r.walker.Frontier().Moves)/float64(r.mostMoves())), 1)
}

func (r *Run) budgetError() error {
	err := fmt.Errorf("%w in %s steps", ErrBudget, number.Brief(r.Furthest()))
	if r.OutOfMemory() {
		return fmt.Errorf("%w: the memory budget of %s is used up", err, r.budget.Memory.LimitInWords())
	}
	if r.stepWork() > colony.MostAnts {
		return fmt.Errorf("%w: %w", err, ErrCrowded)
	}
	return err
}
