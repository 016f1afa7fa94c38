package main

import (
	"encoding/json"
	"fmt"
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
)

// antJSON is what --json prints of one step. Numbers are strings, since most readers of JSON round past 2^53.
type antJSON struct {
	N     string `json:"n,omitempty"`
	Count string `json:"count"`
	*placeJSON
	Ants    []placeJSON `json:"ants,omitzero"`
	Onset   string      `json:"onset,omitempty"`
	Repeat  *repeatJSON `json:"repeat,omitempty"`
	Laps    *lapsJSON   `json:"laps,omitempty"`
	Basis   string      `json:"basis"`
	Halted  string      `json:"halted,omitempty"`
	Colours []string    `json:"colours"`
	Writes  []string    `json:"writes,omitempty"`
	Rule    string      `json:"rule"`
}

type placeJSON struct {
	X       string `json:"x"`
	Y       string `json:"y"`
	Heading string `json:"heading"`
	State   string `json:"state,omitempty"`
}

type repeatJSON struct {
	Onset  string `json:"onset"`
	Period int64  `json:"period,string"`
	DX     int64  `json:"dx,string"`
	DY     int64  `json:"dy,string"`
	Gain   int64  `json:"gain,string"`
}

type lapsJSON struct {
	Onset    string `json:"onset"`
	First    int64  `json:"first,string"`
	Growth   int64  `json:"growth,string"`
	Gain     int64  `json:"gain,string"`
	Increase int64  `json:"increase,string"`
}

// printJSON prints an object for each step.
func (w progressRun) printJSON(c console, withAnts bool, ns span) error {
	for i := range ns.rows {
		grid, err := w.seek(bigint.Plus(ns.lo, i))
		if err != nil {
			return err
		}
		answer := w.describe(grid, withAnts)
		answer.Rule = grid.Rule().String()
		if ns.isRange {
			answer.N = grid.Step.String()
		}
		if err := json.NewEncoder(c.out).Encode(answer); err != nil {
			return err
		}
		ns.written(c, i+1)
	}
	return nil
}

func (w progressRun) describe(grid *ant.Grid, withAnts bool) antJSON {
	j := antJSON{Count: grid.Count.String(), Basis: grid.Basis.String(), Colours: decimals(grid.Counts()), Writes: decimals(grid.Writes())}
	if !withAnts || grid.Basis != ant.Halt {
		j.placeJSON = &placeJSON{X: grid.X.String(), Y: grid.Y.String(), Heading: grid.Heading.String()}
	}
	if withAnts {
		j.Ants = []placeJSON{}
		for _, a := range grid.Ants() {
			j.Ants = append(j.Ants, placeJSON{a.X.String(), a.Y.String(), a.Heading.String(), fmt.Sprint(a.State)})
		}
	}
	if onset := w.Onset(); onset != nil {
		j.Onset = onset.String()
	}
	if r := w.Repeat(); r != nil {
		j.Repeat = &repeatJSON{j.Onset, r.Period, r.DX, r.DY, r.Gain}
	}
	if l := w.Laps(); l != nil {
		j.Laps = &lapsJSON{j.Onset, l.First, l.Growth, l.Gain, l.Increase}
	}
	if grid.Basis == ant.Halt {
		j.Halted = j.Onset
	}
	return j
}

func decimals(numbers []*big.Int) (all []string) {
	for _, n := range numbers {
		all = append(all, n.String())
	}
	return all
}
