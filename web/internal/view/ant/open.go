package ant

import (
	"cmp"
	"fmt"
	"math/big"
	"strings"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/view/ant/facts"
)

// OpenFile implements view.Opener.
func (c *controls) OpenFile(name string, data []byte) {
	s, now := link.Default(link.Ant), c.edits.now // as the view was left
	if c.State().Puzzle == link.Ant {
		now = c.setup()
	}
	s.Rule, s.Start = cmp.Or(now.rule, s.Rule), now.start
	task := &facts.OpenTask{Pasted: name == ""}
	name = cmp.Or(name, "The pasted text")
	c.Run(view.Request{Task: task, State: s, Data: data}, func(r view.Reply) {
		if r.Failure != "" {
			c.Note("")
			c.Fail(name + " was not opened. " + r.Failure)
			return
		}
		c.Choose(link.Ant)
		c.recordEdit()
		c.showFile(name, r.Result.(*facts.StartResult), r.Status)
	})
}

// showFile keeps n. A pattern without an ant is like a painting, whose outcome shows at once. A saved grid is shown as it is.
func (c *controls) showFile(name string, r *facts.StartResult, remark string) {
	next := c.State().WithN(c.State().N)
	next.Start, next.Rule = r.Start, cmp.Or(r.Rule, next.Rule)
	note := fmt.Sprintf("%s has %s. That is the grid of step 0, and this is step %s.", name, r.Read, display.Powers(c.Name(next.N)))
	if r.Rule != "" || next.N.Sign() == 0 {
		next.T, note = new(big.Int), name+" has "+r.Read+". This is its grid, counted as step 0."
	}
	rule := c.view.rule(next)
	if r.Rule == "" && rule.Lattice() != ant.Squares {
		note += " Its rows and columns lie along the axes of the " + rule.Lattice().String() + "."
	}
	if r.Start.Marks != 0 && rule.Colours() > 2 {
		next.Start.Marks = c.colour()
		note += fmt.Sprintf(" Its marks have colour %d: another can be chosen under Starting cells.", c.colour())
	}
	if step := c.State().T; step.Sign() > 0 {
		c.edits.beforeFile, c.edits.stepBeforeFile = c.setup(), step
	}
	if lost := setAside(c.State().Start, next.Start); lost != "" {
		note += " " + lost
	}
	c.painter.tool = ""
	c.PushState(next)
	c.Restore("cells")
	c.Restore("t")
	if r.Rule != "" {
		c.Restore("rule")
	}
	c.recordEdit()
	c.Note(strings.TrimSpace(note + " " + remark))
}
