// Package views lists the page's views.
package views

import (
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/view/ant"
	"github.com/farstep-explorer/farstep/web/internal/view/ant/solve"
	"github.com/farstep-explorer/farstep/web/internal/view/elves"
	"github.com/farstep-explorer/farstep/web/internal/view/rules"
)

// All gives every view.
func All() []view.View { return []view.View{&ant.View{}, elves.View{}, rules.View{}} }

// Solvers gives their sides in a worker.
func Solvers() view.Solvers {
	return view.Solvers{link.Ant: solve.New, link.Elves: elves.NewSolver, link.Rules: rules.NewSolver}
}
