// Package elves is the page's view of the elves' circle: its solver in the worker, its text and its controls.
package elves

import (
	"cmp"
	"strings"

	"github.com/farstep-explorer/farstep/solver/elves"
	"github.com/farstep-explorer/farstep/web/internal/codec"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
)

func init() { codec.Register[Facts]() }

// View is the elves' view.View.
type View struct{}

// Puzzle implements view.View.
func (View) Puzzle() link.Puzzle { return link.Elves }

// NewSolver makes the view's side in a worker.
func NewSolver(w view.Work) view.Solver { return &solver{Work: w} }

// NewControls implements view.View.
func (View) NewControls(p view.Page) view.Controls { return &controls{Page: p, k: "3"} }

var sentences = map[string]string{
	elves.Left.String():   "sit in a circle. In turn, each takes the presents of the next elf, who then leaves.",
	elves.Across.String(): "sit in a circle. In turn, each takes the presents of the elf opposite, who then leaves.",
}

// Label implements view.View.
func (View) Label(d display.Display, s link.State, n string) {
	d.Title("The elves' circle, " + display.Elves(n))
	d.Text("n-label", "Of")
	d.Text("n-unit", strings.TrimPrefix(display.Elves(n), n+" ")+" the winner is")
	d.Flag(display.Body, "data-few", s.N.BitLen() <= 6)
	d.Text("t-label", "After turn")
	d.Text("answer-label", "Winner")
	d.Flag(display.Body, "data-hidden", s.Hidden)
	if s.Hidden {
		d.Text("hide", "Reveal")
	} else {
		d.Text("hide", "Hide")
		d.Text("answer-unit", "with every present")
	}
	counting, rule := s.Counts(), "Each takes from "+map[string]string{elves.Left.String(): "the "}[s.Rule]+s.Rule
	if counting {
		rule = "Every k-th leaves, k = " + s.Rule
	}
	d.Text("question-rule", rule)
	d.Text("elves-rule", cmp.Or(sentences[s.Rule], "sit in a circle and count round it. Each one whom the count reaches leaves, until one is left."))
	d.Flag("k-form", display.Shown, counting)
	d.Press("rule-k", counting)
	for _, named := range []elves.Rule{elves.Left, elves.Across} {
		d.Press("rule-"+named.String(), named.String() == s.Rule)
	}
}
