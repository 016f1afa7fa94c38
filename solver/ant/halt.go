package ant

import "math/big"

// A halting is the step in which the ant has halted. Every later step has that one's grid.
type halting int64

func (h halting) settled() (Basis, int64) { return Halt, int64(h) }

func (h halting) lookUp(r *Run, _ *big.Int, work *int64) *Grid {
	if !r.travel(r.line, int64(h), work) {
		return nil
	}
	g := r.simulatedGrid()
	g.Basis = Halt
	return g
}
