package ant

import "github.com/farstep-explorer/farstep/solver/ant/internal/basis"

// Basis is what an answer rests on.
type Basis uint8

// The bases. Each is exact.
const (
	Simulated = Basis(basis.Simulated) // the step was taken by itself
	Highway   = Basis(basis.Highway)   // a proven repeat that moves on
	Trap      = Basis(basis.Trap)      // a proven repeat that stays in place
	Laps      = Basis(basis.Laps)      // proven laps that lengthen steadily
	Halt      = Basis(basis.Halt)      // the ant has halted
	Counter   = Basis(basis.Counter)   // the ant counts: every step is accounted for, most of them in remembered passes
)

var basisNames = [basis.Count]string{
	Simulated: "simulated", Highway: "highway", Trap: "trap", Laps: "laps", Halt: "halt", Counter: "counter",
}

// String returns "simulated", "highway", "trap", "laps", "halt" or "counter".
func (b Basis) String() string { return basisNames[b] }

// Verdict is String, but "unsettled" for Simulated.
func (b Basis) Verdict() string {
	if b == Simulated {
		return "unsettled"
	}
	return b.String()
}

// Proven reports whether the basis is a pattern that has been proven to last for ever.
func (b Basis) Proven() bool { return b != Simulated && b != Counter }

// Bases returns them all, in the order in which surveys list them.
func Bases() (all []Basis) {
	for i := range basis.Count {
		all = append(all, Basis((i+1)%basis.Count))
	}
	return all
}
