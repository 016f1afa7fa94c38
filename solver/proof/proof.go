// Package proof writes a Go program that proves one count, with no Farstep at all. The program is
// check/check.go, and a claim in place of check/claim.go.
package proof

import (
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/farstep-explorer/farstep/solver/ant"
)

//go:embed check/check.go
var program string

// Refusal says why a start, or a step of it with that basis, can have no such program. It is nil if it can.
func Refusal(rule ant.Rule, start ant.Start, basis ant.Basis) error {
	if basis == ant.Laps || start.Colony(rule) || start.Wrap.Wraps() {
		return errors.New("there is no such program for laps, for several ants or for a wrapped grid")
	}
	return nil
}

// Write gives the program for a grid of a run, which has that rule and start.
func Write(rule ant.Rule, start ant.Start, run *ant.Run, grid *ant.Grid) ([]byte, error) {
	if err := Refusal(rule, start, grid.Basis); err != nil {
		return nil, err
	}
	headings, a := rule.Lattice().Headings(), start.AllAnts()[0]
	var moves, states, cells, stretches []string
	for _, h := range headings {
		dx, dy := h.Move()
		moves = append(moves, fmt.Sprintf("{%d, %d}", dx, dy))
	}
	for state := range uint8(rule.States()) {
		var actions []string
		for colour := range uint8(rule.Colours()) {
			next, write, heading := rule.Step(state, colour, ant.North)
			move := fmt.Sprint("Turn: ", slices.Index(headings, heading))
			if rule.Halts(state, colour) {
				move = "Halt: true"
			} else if rule.Absolute() {
				move += ", Absolute: true"
			}
			actions = append(actions, fmt.Sprintf("{Write: %d, State: %d, %s}", write, next, move))
		}
		states = append(states, list(actions))
	}
	for _, c := range start.Cells {
		cells = append(cells, fmt.Sprintf("{%d, %d, %d}", c.X, c.Y, c.Colour))
	}
	for _, s := range run.Stretches() {
		if s.Cycle && grid.Step.Cmp(s.From) > 0 { // the program would walk every period
			return nil, errors.New("there is no such program for a trap whose period is over 2^28 steps")
		}
		stretches = append(stretches, fmt.Sprintf(`{"%v", "%v"}`, s.From, s.To))
	}
	onset, period := "", int64(0)
	if grid.Basis.Proven() {
		onset = run.Onset().String()
	}
	if r := run.Repeat(); r != nil {
		period = r.Period
	}
	return fmt.Appendf([]byte(program), claim, rule, list(moves), list(states), list(cells),
		a.X, a.Y, slices.Index(headings, a.Heading), a.State, grid.Step, grid.Count, list(stretches), onset, period), nil
}

func list(items []string) string { return "{" + strings.Join(items, ", ") + "}" }

const claim = `
var claim = Claim{ // The rule is %s.
	Moves: []Point%s,
	Rule:  [][]Action%s,
	Cells: [][3]int32%s,
	X:     %d, Y: %d, Heading: %d, State: %d,
	N:         "%v",
	Count:     "%v",
	Stretches: [][2]string%s,
	Onset:     %q, Period: %d,
}
`
