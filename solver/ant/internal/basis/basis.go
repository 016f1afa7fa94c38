// Package basis names what an answer can rest on. It is a package of its own so that walkers and patterns can use it.
package basis

// Basis is what an answer rests on. Package ant explains each.
type Basis uint8

// The bases.
const (
	Simulated Basis = iota
	Highway
	Trap
	Laps
	Halt
	Counter
	end
)

var names = [end]string{Simulated: "simulated", Highway: "highway", Trap: "trap", Laps: "laps", Halt: "halt", Counter: "counter"}

// Count is the number of bases. A table by basis is an array of this length, and a test finds any entry that it lacks.
const Count = int(end)

// String is the name of the basis.
func (b Basis) String() string { return names[b] }

// Verdict is String, but "unsettled" for Simulated.
func (b Basis) Verdict() string {
	if b == Simulated {
		return "unsettled"
	}
	return names[b]
}

// Proven reports whether the basis is a pattern that has been proven to last for ever.
func (b Basis) Proven() bool { return b != Simulated && b != Counter }
