// Package rules is the page's atlas: each rule of a family, or each start of a rule,
// with its picture and its verdict, found while the user watches.
package rules

import (
	"math/big"
	"slices"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/codec"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
)

func init() { codec.Register[Facts]() }

// View is the atlas's view.View.
type View struct{}

// Puzzle implements view.View.
func (View) Puzzle() link.Puzzle { return link.Rules }

// NewSolver makes the view's side in a worker.
func NewSolver(w view.Work) view.Solver { return solver{w, &scene.Blenders{}} }

// NewControls implements view.View.
func (View) NewControls(p view.Page) view.Controls { return &controls{page: p} }

// Label implements view.View.
func (View) Label(d display.Display, s link.State, _ string) {
	if s.Starts == "" {
		d.Title("The ant's rules, family " + s.Rule)
		d.Text("answer-label", "Rules in this family")
		return
	}
	d.Title("The ant's starts, rule " + subjectOf(s))
	d.Text("answer-label", "Starts")
	d.Flag(display.Body, "data-starts", true)
}

// Facts say what there is to try.
type Facts struct {
	Rules []string // a family's
	Size  int64    // the number of rules or of starts
}

// Words implements view.Facts.
func (f *Facts) Words(d display.Display, _ link.State) { d.Answer(display.Int(f.Size)) }

// Caption implements view.Facts.
func (*Facts) Caption(link.State) string { return "" }

// A Row is a survey.Result that can be sent.
type Row struct {
	Rule  string
	Tried bool
	Basis ant.Basis

	Step    *big.Int // the onset, or how far an unsettled rule has come
	Figures []ant.Figure
}

// figure returns the figure of that name, if the verdict has one.
func (r *Row) figure(name string) (f ant.Figure, ok bool) {
	i := slices.IndexFunc(r.Figures, func(f ant.Figure) bool { return f.Name == name })
	if i < 0 {
		return f, false
	}
	return r.Figures[i], true
}

// value is the figure of that name, or 0. It is not for steps.
func (r *Row) value(name string) int64 {
	f, _ := r.figure(name)
	return f.Value
}

// unsettled reports whether the rule has been tried in vain.
func (r *Row) unsettled() bool { return r.Tried && r.Basis == ant.Simulated }

// verdict is as links and the page's ids have it. It is empty until the rule has been tried.
func (r *Row) verdict() string {
	if !r.Tried {
		return ""
	}
	return r.Basis.Verdict()
}
