// Package repeat guesses, proves and looks up ants that repeat the same steps for ever.
// A repeat that moves on is a highway, and one that stays in place is a trap.
//
//   - guess.go guesses a period from what the walker has recorded. No answer relies on a guess.
//   - proof.go and reads.go decide whether that period repeats for ever, and find its onset.
//   - trail.go splits the grid into the parts from which lookup.go computes any later step.
//   - wake.go, edges.go and blend.go draw what a highway leaves behind, however long it is.
package repeat
