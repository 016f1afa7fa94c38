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

// kinds has each basis's name, what its figures together are called, and their names in the order in which they are printed.
var kinds = [basis.Count]struct {
	name, group string
	figures     []string
}{
	Simulated: {"simulated", "", []string{"steps", "count", "width", "height"}},
	Highway:   {"highway", "repeat", []string{"onset", "period", "dx", "dy"}},
	Trap:      {"trap", "repeat", []string{"onset", "period", "dx", "dy"}},
	Laps:      {"laps", "laps", []string{"onset", "first", "growth"}},
	Halt:      {"halt", "", []string{"halted", "count"}},
	Counter:   {"counter", "", nil},
}

// String returns "simulated", "highway", "trap", "laps", "halt" or "counter".
func (b Basis) String() string { return kinds[b].name }

// Figures picks those of a verdict from values by their names. The first is always a step. Ants
// that have no common period have no figures, and those of Simulated are a survey's.
func (b Basis) Figures(step Figure, values map[string]int64) []Figure {
	names := kinds[b].figures
	if names == nil || kinds[b].group == "repeat" && values["period"] == 0 {
		return nil
	}
	figures := append(make([]Figure, 0, len(names)), Figure{Name: names[0], Value: step.Value, Large: step.Large})
	for _, name := range names[1:] {
		figures = append(figures, Figure{Name: name, Value: values[name]})
	}
	return figures
}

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
