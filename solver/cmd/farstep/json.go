package main

import (
	"encoding/json"
	"fmt"
	"math/big"
	"strconv"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
)

// An object is the members of a JSON object, in the order in which they were added.
// A struct would not do, since a pattern names its own figures.
type object struct{ members []byte }

func (o *object) add(name string, value json.RawMessage) {
	if len(o.members) > 0 {
		o.members = append(o.members, ',')
	}
	o.members = append(append(append(o.members, jsonText(name)...), ':'), value...)
}

func (o *object) json() json.RawMessage { return fmt.Appendf(nil, "{%s}", o.members) }

func jsonText[T string | []string](text T) json.RawMessage {
	data, _ := json.Marshal(text) // strings never fail
	return data
}

// Numbers are strings, since most readers of JSON round past 2^53.
func jsonNumber(n int64) json.RawMessage { return jsonText(strconv.FormatInt(n, 10)) }

func jsonNumbers(numbers []*big.Int) json.RawMessage {
	var all []string
	for _, n := range numbers {
		all = append(all, n.String())
	}
	return jsonText(all)
}

// printJSON prints an object for each step.
func (w progressRun) printJSON(c console, rule ant.Rule, withAnts bool, ns span) error {
	proven := w.Describe()
	for i := range ns.rows {
		grid, err := w.seek(bigint.Plus(ns.lo, i))
		if err != nil {
			return err
		}
		var answer object
		if ns.isRange {
			answer.add("n", jsonText(grid.Step.String()))
		}
		answer.addStep(grid, proven, withAnts)
		answer.add("rule", jsonText(rule.String()))
		if _, err := fmt.Fprintf(c.out, "%s\n", answer.json()); err != nil {
			return err
		}
		ns.written(c, i+1)
	}
	return nil
}

func (o *object) addStep(grid *ant.Grid, proven ant.Description, withAnts bool) {
	o.add("count", jsonText(grid.Count.String()))
	if !withAnts || grid.Basis != ant.Halt {
		o.addPlace(ant.Place{X: grid.X, Y: grid.Y, Heading: grid.Heading})
	}
	if withAnts {
		o.addAnts(grid.Ants())
	}
	if proven.Basis != ant.Simulated && proven.Basis != ant.Counter {
		o.add("onset", jsonNumber(proven.Onset))
	}
	if proven.Name != "" {
		var figures object
		for _, f := range proven.Figures {
			figures.add(f.Name, jsonNumber(f.Value))
		}
		o.add(proven.Name, figures.json())
	}
	o.add("basis", jsonText(grid.Basis.String()))
	// A counter may halt too, at a step that is not kept.
	if grid.Basis == ant.Halt && proven.Basis == ant.Halt {
		o.add("halted", jsonNumber(proven.Onset))
	}
	o.add("colours", jsonNumbers(grid.Counts()))
	if writes := grid.Writes(); writes != nil {
		o.add("writes", jsonNumbers(writes))
	}
}
