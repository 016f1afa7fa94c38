// Package steptable lists the ant's count step by step, for the page and the command.
package steptable

import (
	"iter"
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
)

// A Row is one step. Change, from the step before, is nil at step 0. Place, in
// the period or lap, is nil outside a proven pattern.
type Row struct{ Step, Count, Change, Place *big.Int }

// Rows gives the steps from one to another, both included, leaving out those
// below 0. It ends with the first error from seek.
func Rows(from, to *big.Int, seek func(*big.Int) (*ant.Grid, error)) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		var before *big.Int
		for step := bigint.Max(bigint.Plus(from, -1), new(big.Int)); step.Cmp(to) <= 0; step = bigint.Plus(step, 1) {
			grid, err := seek(step)
			if err != nil {
				yield(Row{}, err)
				return
			}
			row := Row{Step: step, Count: grid.Count, Place: grid.Place}
			if before != nil {
				row.Change = bigint.Sub(grid.Count, before)
			}
			before = grid.Count
			if step.Cmp(from) >= 0 && !yield(row, nil) {
				return
			}
		}
	}
}
