package ant

import (
	"fmt"
	"math/rand"
	"slices"
	"strings"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/survey"
	"github.com/farstep-explorer/farstep/web/internal/link"
)

// randomStart takes one of a million starts, and says which, so that the command can run it too. A colony and its grid stay.
func (c *controls) randomStart() {
	const spec = "random:11x11:1e6:0"
	starts, _ := survey.ParseStarts(spec, c.rule()) // it suits every rule
	n := rand.Int63n(starts.Size())
	start, _ := starts.Start(n)
	s := c.State()
	start.Cells = slices.DeleteFunc(start.Cells, func(c ant.Cell) bool { return !s.Start.Wrap.Holds(c.X, c.Y) })
	start.Meet, start.Wrap = s.Start.Meet, s.Start.Wrap
	start.Ants = s.Start.AllAnts()
	s.Start = link.Pack(start)
	c.ReplaceState(s)
	c.Restore("cells")
	c.Note(fmt.Sprintf("This is start %d of %s.", n, spec))
}

// tryManyStarts opens the atlas on this rule.
func (c *controls) tryManyStarts() {
	s, world := link.Default(link.Rules), c.State().Start.World()
	s.Rule, s.Starts = c.State().Rule, link.UsualStarts
	c.PushState(s)
	if world != nil {
		c.Note("Each of these starts has the usual ant on an endless grid. Left out here: " + strings.Join(world, ", ") + ". The Ant tab keeps that.")
	}
}
