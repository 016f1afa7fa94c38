package facts

import (
	"strings"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
)

// A World says which words suit a start.
type World uint8

// The worlds.
const (
	OneAnt  World = iota // on an endless grid
	Torus                // with one ant
	Several              // or ants that split, on any grid
)

// WorldOf is that of a start.
func WorldOf(rule ant.Rule, start ant.Start) World {
	switch {
	case start.Colony(rule):
		return Several
	case start.Wrap.Wraps():
		return Torus
	}
	return OneAnt
}

// A Kind has the page's words for one basis. Facts.fill completes those in braces.
type Kind struct {
	Proof   string // why a step of that basis is exact
	Pattern string // what is known of the run
	Badge   string // on the picture
	Phase   string // on the timeline, before the onset's step
	Cycle   string // what can be highlighted
	Card    string // in the atlas, before the Figure
	Figure  string // the name of the one that tells two such patterns apart
	With    string // follows "3 rules" in the atlas's heading, unless the verdict is itself a noun
}

// Kinds are those of one ant.
var Kinds = map[ant.Basis]Kind{
	ant.Simulated: {
		Proof: "every step was simulated", Card: "No pattern found", With: "no pattern found",
		Pattern: "Farstep looks for highways, traps, laps that lengthen steadily, halts and counters.",
	},
	ant.Highway: {
		Proof: "the highway is proven to go on for ever", Phase: "highway from", Cycle: "repeat", Card: "Highway, period", Figure: "period",
		Pattern: "From step {onset} the ant repeats {period}, {change}.", Badge: "One repeat: {period}, {gain} to the count",
	},
	ant.Trap: {
		Proof: "the ant is proven to be trapped for ever", Phase: "trapped from", Cycle: "repeat", Card: "Trap, period", Figure: "period",
		Pattern: "From step {onset} the ant repeats {period}, {change}.", Badge: "One repeat: {period}, {gain} to the count",
	},
	ant.Laps: {
		Proof: "the laps are proven to go on for ever", Phase: "laps from", Cycle: "lap", Badge: "Lap {lap}: {length}",
		Pattern: "From step {onset} the ant walks laps. The first takes {first}, and each is {growth} longer than the last.",
		Card:    "Laps, growing by", Figure: "growth", With: "laps",
	},
	ant.Halt: {
		Proof: "the ant has halted", Phase: "halts at", Badge: "Halted at step {onset}", Card: "Halts", With: "a halt",
		Pattern: "At step {onset} the ant halts, and from then on the grid stays as it is.",
	},
	ant.Counter: {
		Proof: "every step is accounted for", Card: "Counter",
		Pattern: "This ant counts, so it makes the same passes over its cells again and again. " +
			"Farstep walks each pass once and remembers it. Nothing is claimed about later steps.",
	},
}

const comesBack = "From step {onset} the whole grid comes back every {period}."

var noneLeft = Kind{
	Proof: "no ant is left after step {onset}", Phase: "none left at", Badge: "No ant is left after step {onset}",
	Pattern: "After step {onset} no ant is left, so from then on the grid stays as it is.",
}

var kindsByWorld = [...]map[ant.Basis]Kind{
	OneAnt: Kinds,
	Torus: {
		ant.Simulated: {
			Proof:   Kinds[ant.Simulated].Proof,
			Pattern: "A wrapped grid comes back to an earlier one in the end, but that can take vastly longer.",
		},
		ant.Trap: {Proof: "the whole grid repeats every {period}", Phase: "repeats from", Pattern: comesBack},
		ant.Halt: noneLeft,
	},
	Several: {
		ant.Simulated: {
			Proof:   Kinds[ant.Simulated].Proof,
			Pattern: "Farstep looks for groups of ants that repeat and never meet, and for a grid that comes back.",
		},
		ant.Highway: {Proof: "{outcome}", Phase: "settled from", Pattern: "From step {onset} it is proven to stay so for ever: {outcome}."},
		ant.Trap:    {Proof: "{outcome}", Phase: "repeats from", Pattern: comesBack},
		ant.Halt:    noneLeft,
	},
}

// Kind has the words for what is known of the run.
func (f *Facts) Kind() Kind { return kindsByWorld[f.World][f.Settled] }

// fill completes some of a Kind's words.
func (f *Facts) fill(text string, s link.State) string {
	values := []string{"{outcome}", f.Ants.Outcome(), "{lap}", f.Lap, "{length}", display.Plural(f.LapLength, "step")}
	if f.Onset != nil {
		values = append(values, "{onset}", number.Brief(f.Onset))
	}
	if r := f.Regular; r != nil {
		change := "leaving the count as it was"
		if r.Gain.Sign() > 0 {
			change = "each time adding " + display.Plural(number.Brief(r.Gain), noun(s, f.Colours))
		}
		values = append(values, "{period}", display.Plural(number.Brief(r.Period), "step"))
		values = append(values, "{change}", change, "{gain}", "+"+r.Gain.String())
	}
	if l := f.Laps; l != nil {
		values = append(values, "{first}", Steps(l.First), "{growth}", Steps(l.Growth))
	}
	return strings.NewReplacer(values...).Replace(text)
}
