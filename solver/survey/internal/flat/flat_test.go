package flat

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/internal/period"
	"github.com/farstep-explorer/farstep/solver/ant"
)

// randomRule is a small table on any lattice. Some of its entries may halt.
func randomRule(t *testing.T, random *rand.Rand) ant.Rule {
	lattice := ant.Lattice(random.IntN(3))
	moves := lattice.Turns()
	if lattice == ant.Squares {
		moves = [][]string{{"1", "2", "4", "8"}, {"N", "E", "S", "W"}, {"2", "8", "2", "8", "1", "0"}}[random.IntN(3)]
	}
	states, colours := 1+random.IntN(3), 2+random.IntN(2)
	rows := make([]string, states)
	for state := range rows {
		entries := make([]string, colours)
		for colour := range entries {
			entries[colour] = fmt.Sprintf("{%d,%s,%d}", random.IntN(colours), moves[random.IntN(len(moves))], random.IntN(states))
		}
		rows[state] = "{" + strings.Join(entries, ",") + "}"
	}
	rule, err := ant.ParseRule(lattice.Prefix() + "{" + strings.Join(rows, ",") + "}")
	if err != nil {
		t.Fatal(err)
	}
	return rule
}

// randomStart is dense near the ant, and has some cells further off for a highway to run into.
func randomStart(random *rand.Rand, rule ant.Rule) (start ant.Start) {
	for range random.IntN(60) {
		reach := int32(2) << random.IntN(4)
		c := ant.Cell{X: random.Int32N(2*reach) - reach, Y: random.Int32N(2*reach) - reach, Colour: uint8(random.IntN(rule.Colours()))}
		if rule.Lattice().Has(int64(c.X), int64(c.Y)) {
			start.Cells = append(start.Cells, c)
		}
	}
	return start
}

// repeatOf is what an ant.Run proves, or the zero Repeat.
func repeatOf(t *testing.T, rule ant.Rule, start ant.Start) ant.Repeat {
	run, err := ant.NewRun(rule, start, ant.Budget{Steps: 100_000, Bytes: 1 << 22})
	if err != nil {
		t.Fatal(err)
	}
	for !run.Search(1 << 20) {
	}
	if r := run.Repeat(); r != nil {
		return ant.Repeat{Onset: r.Onset, Period: r.Period, DX: r.DX, DY: r.DY}
	}
	return ant.Repeat{}
}

func TestHighwaysAreThoseOfARun(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	proven := 0
	for range 300 {
		rule := randomRule(t, random)
		field := New(rule)
		for range 5 {
			start := randomStart(random, rule)
			if got, ok := field.Highway(start, 10_000); ok {
				proven++
				if want := repeatOf(t, rule, start); got != want {
					t.Fatalf("%s from %v: got %+v, want %+v", rule, start, got, want)
				}
			}
		}
	}
	if proven < 300 {
		t.Errorf("only %d highways were proven", proven)
	}
}

// TestWrongGuesses hands the proof every short period at each of the first steps.
func TestWrongGuesses(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	proven := 0
	for range 400 {
		rule := randomRule(t, random)
		field, start := New(rule), randomStart(random, rule)
		var want *ant.Repeat
		field.begin(start)
		for step := 1; step < 150; step++ {
			if field.walk(step); len(field.trace) < step || field.cells[field.at] == field.outside && !field.grow() {
				break
			}
			for guess := 1; guess <= min(step, 24); guess++ {
				got, ok := field.prove(len(period.Root(field.trace[step-guess:])))
				if !ok {
					continue
				}
				if want == nil {
					want = new(repeatOf(t, rule, start))
					proven++
				}
				if got != *want {
					t.Fatalf("%s from %v, period %d at step %d: got %+v, want %+v", rule, start, guess, step, got, want)
				}
			}
		}
	}
	if proven < 80 {
		t.Errorf("only %d highways were proven", proven)
	}
}
