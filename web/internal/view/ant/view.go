// Package ant is the page's view of Langton's ant: its solver in the worker, its text and its controls.
package ant

import (
	"fmt"
	"strings"

	"github.com/farstep-explorer/farstep/game/palette"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/codec"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
)

func init() { codec.Register[Facts]() }

// View is the ant's view.View.
type View struct{ parsed ant.Rule }

// Puzzle implements view.View.
func (*View) Puzzle() link.Puzzle { return link.Ant }

// NewSolver makes the view's side in a worker.
func NewSolver(w view.Work) view.Solver { return &solver{Work: w} }

// NewControls implements view.View.
func (v *View) NewControls(p view.Page) view.Controls {
	return &controls{Page: p, view: v}
}

// rule is a state's, parsed once.
func (v *View) rule(s link.State) ant.Rule {
	if v.parsed.String() != s.Rule {
		v.parsed, _ = ant.ParseRule(s.Rule) // a state's rule has been checked
	}
	return v.parsed
}

// Label implements view.View.
func (v *View) Label(d display.Display, s link.State, n string) {
	rule := v.rule(s)
	d.Title("Langton's ant, " + display.Plural(n, "step"))
	d.Text("rule-summary", s.Rule)
	if rule.Classic() {
		d.Text("rule-summary", s.Rule+", the classic")
	}
	d.Text("question-rule", display.Capitalised(strings.Join(s.Conditions(), ", ")))
	d.Text("n-label", "Steps")
	d.Text("t-label", "Step")
	d.Text("answer-label", counted(s, rule.Colours())+" after "+display.Plural(display.Powers(n), "step"))
	d.Text("chart-title", counted(s, rule.Colours())+" over time")
	d.Flag("classic-rule", display.Shown, rule.Classic())
	d.Flag("other-rule", display.Shown, !rule.Classic())
}

// noun is what the answer counts, under a rule of so many colours.
func noun(s link.State, colours int) string {
	if colours == 2 {
		return s.Colours().Coloured + " cell"
	}
	return "coloured cell"
}

func counted(s link.State, colours int) string { return display.Capitalised(noun(s, colours)) + "s" }

// cellName says what colour a cell has.
func cellName(s link.State, colour uint8, colours int) string {
	switch p := s.Colours(); {
	case colour == 0:
		return display.Capitalised(p.Blank) + " cell"
	case colour == 1 && (colours == 2 || p == palette.Paper):
		return display.Capitalised(p.Coloured) + " cell"
	}
	return fmt.Sprint("Cell of colour ", colour)
}

func swatch(s link.State, colour uint8, colours int) string {
	return palette.CSS(s.Colours().Cell(colour, colours))
}
