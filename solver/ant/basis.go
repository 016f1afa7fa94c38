package ant

import "github.com/farstep-explorer/farstep/solver/ant/internal/basis"

// Basis is what an answer rests on. Its String is "simulated", "highway", "trap", "laps", "halt" or "counter".
// Its Verdict is the same, but "unsettled" for Simulated. Proven reports whether it is a pattern that lasts for ever.
type Basis = basis.Basis

// The bases. Each is exact.
const (
	Simulated = basis.Simulated // every step was taken
	Highway   = basis.Highway   // a proven repeat that moves on
	Trap      = basis.Trap      // a proven repeat that stays in place
	Laps      = basis.Laps      // proven laps that lengthen steadily
	Halt      = basis.Halt      // the ant has halted
	Counter   = basis.Counter   // the ant counts: every step is accounted for, most of them in remembered passes
)

// Bases returns them all, in the order in which surveys list them.
func Bases() (all []Basis) {
	for i := range basis.Count {
		all = append(all, Basis((i+1)%basis.Count))
	}
	return all
}
