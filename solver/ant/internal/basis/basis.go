// Package basis numbers what an answer can rest on. It is a package of its own so that walkers and patterns can use it.
package basis

// Basis is what an answer rests on. Package ant names and explains each.
type Basis uint8

// The bases, and their Count.
const (
	Simulated Basis = iota
	Highway
	Trap
	Laps
	Halt
	Counter
	Count = iota
)
