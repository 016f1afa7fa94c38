// Package laps guesses, proves and looks up ants that walk laps of steadily
// growing length: spirals, filled wedges, shuttles, double and quadruple highways.
// As a word of steps, lap j is
//
//	corner_0 stride_0^(n_0+j) corner_1 stride_1^(n_1+j) ... corner_m stride_m^(n_m+j)
//
// It knows no rule and no lattice, only each [Step]'s move and colours.
//
//   - [FindEnds] and [Fit] guess a [Formula]. A guess decides nothing.
//   - [Claim.Bound] has the proof: a step such that, if the ant follows the
//     formula that far, it does so for ever. [Claim.Check] sees whether it does.
//   - [Claim.At] looks up a step, and [Moment.Window] draws it.
package laps
