package exporter

import (
	"cmp"
	"math"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/proof"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
)

// prove is for a view.ProofTask. It is here so that the program's text is no part of the app's download.
func prove(s link.State) (view.Reply, error) {
	rule, ruleErr := ant.ParseRule(s.Rule)
	start, startErr := s.Start.Unpack()
	if err := cmp.Or(ruleErr, startErr, proof.Refusal(rule, start, ant.Simulated)); err != nil {
		return view.Reply{}, err
	}
	run, err := ant.NewRun(rule, start, ant.Budget{Steps: math.MaxInt64 / 4, Bytes: 1 << 30}) // the page has reached the step
	if err != nil {
		return view.Reply{}, err
	}
	grid, err := run.At(s.T)
	if err != nil {
		return view.Reply{}, err
	}
	program, err := proof.Write(rule, start, run, grid)
	return view.Reply{Data: program}, err
}
