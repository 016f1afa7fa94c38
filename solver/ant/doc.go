// Package ant gives the exact grid of Langton's ant, or of any turmite, at any step.
//
// For one count:
//
//	count, err := ant.Count("RL", big.NewInt(1e18))
//
// For cells, the ant's place, other starts or many steps, make a [Run]:
//
//	rule, err := ant.ParseRule("RL")
//	run, err := ant.NewRun(rule, ant.Start{}, ant.Budget{})
//	grid, err := run.At(big.NewInt(1e18))
//	rows := grid.Around(10)
//
// The usual ant starts on (0,0); on squares x grows east and y grows south, and [Lattice] has the rest.
// In one step it turns by the colour of its cell, recolours the cell, and moves. A [Start] may have
// painted cells, several ants, a [Meeting] for them, and a grid that wraps.
//
// # How it is exact
//
// A Run simulates, and watches for steps that repeat, either moving on (a highway) or in place (a trap).
// Seeing a repeat proves nothing, since a highway can run into an old trail or a painted cell. So the Run
// proves that it lasts for ever, and then computes step n in a few big-integer operations. Laps that lengthen
// steadily, as in a spiral, are proven too: see [Run.Laps]. An ant that counts needs no proof: see [Counter].
// Otherwise a Run is exact as far as its [Budget] lets it simulate, and past that it gives [ErrBudget] and no number.
//
// Long work can be cancelled by a context, or done in slices by [Run.Seek]. A Run needs no closing.
// It is not safe for concurrent use.
package ant
