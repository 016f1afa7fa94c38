// Package ant is the page's view of Langton's ant. It has the controls, which run in the main thread.
// Packages solve and story run in the worker, and package facts passes between the two.
package ant

import (
	"strings"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/view/ant/facts"
)

// View is the ant's view.View.
type View struct{ parsed ant.Rule }

// Puzzle implements view.View.
func (*View) Puzzle() link.Puzzle { return link.Ant }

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
	d.Text("n-label", "After")
	d.Text("n-unit", strings.TrimPrefix(display.Plural(n, "step"), n+" ")+" there are")
	d.Text("answer-unit", strings.ToLower(facts.Counted(s, rule.Colours())))
	if s.Answered().T.Cmp(s.N) != 0 {
		d.Text("n-label", "Up to")
		d.Text("n-unit", "steps")
	}
	d.Text("t-label", "Step")
	d.Text("answer-label", facts.Counted(s, rule.Colours())+" after "+display.Plural(display.Powers(n), "step"))
	d.Text("chart-title", facts.Counted(s, rule.Colours())+" over time")
	d.Flag("classic-rule", display.Shown, rule.Classic())
	d.Flag("other-rule", display.Shown, !rule.Classic())
}
