// Package pattern has what each kind of pattern is made of: repeats, laps and halts.
//
// A [Prover] watches a walk and makes guesses. Each guess is a [Proof] that is yet to be
// carried out, a little at a time. A proof that succeeds gives a [Pattern], which answers
// every step from its onset on, and has a [Description].
package pattern

import (
	"math/big"

	"github.com/farstep-explorer/farstep/solver/ant/internal/basis"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// A Prover looks for one kind of pattern in the walk that it was made for.
type Prover interface {
	// Guess is called when the walker has new evidence, and this prover has no proof under way.
	// It returns a proof to carry out or nil, and the work that it took. The goal is the step that is wanted.
	Guess(goal int64) (proof *Proof, work int64)
}

// A Pattern is what has been proven of every step from an onset on.
type Pattern interface {
	Describe() Description
	// At looks up a step from the onset on. It cannot fail, but is nil if the work runs out first.
	At(step *big.Int, work *int64) *walk.Snapshot
}

// A Description is a pattern's figures. Package ant explains each. Those that a kind of pattern lacks are 0.
type Description struct {
	Basis basis.Basis
	Onset int64
	// Gain is the change of the count in a period, or in the first lap.
	Gain int64

	Period, DX, DY          int64 // of a repeat
	First, Growth, Increase int64 // of laps
	Parts                   []LapPart
	Count                   int64  // of a halt
	Fates                   []Fate // for each ant that repeats

	Regular *Regular // unless the count never repeats
}

// Regular says that from a step on, the count gains the same in any Period steps.
type Regular struct {
	From         int64
	Period, Gain *big.Int
}

// A LapPart is one leg of a lap.
type LapPart struct{ Corner, Stride, Copies int64 }

// A Fate is the period and the shift of one ant.
type Fate struct{ Period, DX, DY int64 }

// DescribeRepeat is for a world that has one period and shift.
func DescribeRepeat(onset, period, dx, dy, gain int64) Description {
	d := Description{Basis: basis.Highway, Onset: onset, Period: period, DX: dx, DY: dy, Gain: gain}
	d.Regular = &Regular{onset, big.NewInt(period), big.NewInt(gain)}
	if dx == 0 && dy == 0 {
		d.Basis = basis.Trap
	}
	return d
}
