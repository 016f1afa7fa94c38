// Package halt handles an ant that has halted: every later step has the same grid.
// It is the simplest kind of pattern.
package halt

import (
	"math/big"

	"github.com/farstep-explorer/farstep/solver/ant/internal/basis"
	"github.com/farstep-explorer/farstep/solver/ant/internal/pattern"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// NewProver returns the prover that notices a halt.
func NewProver(w *walk.OneAnt) pattern.Prover { return prover{w} }

type prover struct{ walk *walk.OneAnt }

func (v prover) Guess(int64) (*pattern.Proof, int64) {
	now := v.walk.Now()
	if !now.Halted {
		return nil, 0
	}
	return pattern.NewProof(now.Memory, 1, func(*pattern.Proof) pattern.Pattern {
		h := halted{v.walk, now.Step, now.Count}
		v.walk.EndAt(now)
		return h
	}), 0
}

type halted struct {
	walk        *walk.OneAnt
	step, count int64
}

func (h halted) Describe() pattern.Description {
	return pattern.Description{Basis: basis.Halt, Onset: h.step, Count: h.count}
}

func (h halted) At(_ *big.Int, work *int64) *walk.Snapshot {
	return h.walk.At(big.NewInt(h.step), work)
}
