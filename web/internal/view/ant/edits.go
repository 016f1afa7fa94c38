package ant

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/view/ant/facts"
)

// A setup is all that step 0 depends on.
type setup struct {
	rule  string
	start link.Start
}

// edits are the changes of the setup: those that can be undone, and those that the worker has yet to pack.
// Nothing announces a change. Whatever its cause, record finds it by comparing.
type edits struct {
	now        setup
	undo, redo []setup

	queue    []*edit
	packing  *edit // the first of the queue, while the worker has it
	stroke   int   // counts the strokes
	open     bool  // the last one goes on
	recorded int   // the stroke that made now, if one did: its further cells are part of the same change
	refused  setup

	// A saved grid opens as step 0, so undoing that goes back to the step that was on show.
	beforeFile     setup
	stepBeforeFile *big.Int
}

// An edit is some cells of one stroke, or else something to do once those before it are packed.
type edit struct {
	cells  []ant.Cell
	stroke int
	do     func()
}

const (
	mostUndos = 200
	// A start of more cells is packed once a stroke, and not as the stroke goes.
	mostLive = 20_000
)

func (e *edits) begin() { e.stroke, e.open = e.stroke+1, true }

func (e *edits) add(cells []ant.Cell) {
	if n := len(e.queue); n == 0 || e.queue[n-1].stroke != e.stroke || e.queue[n-1] == e.packing {
		e.queue = append(e.queue, &edit{stroke: e.stroke})
	}
	last := e.queue[len(e.queue)-1]
	last.cells = append(last.cells, cells...)
}

// afterStrokes does something after the strokes that came before it.
func (e *edits) afterStrokes(do func()) { e.queue, e.open = append(e.queue, &edit{do: do}), false }

// over puts the cells that wait to be packed before those of the start.
func (e *edits) over(start []ant.Cell) []ant.Cell {
	for _, waiting := range e.queue {
		start = slices.Concat(waiting.cells, start)
	}
	return start
}

func (c *controls) setup() setup { return setup{c.State().Rule, c.State().Start} }

// record is recordEdit for a change that came from elsewhere, and may surprise the user.
func (c *controls) record() {
	if remark := c.remark(c.edits.now, c.setup()); remark != "" {
		c.Note(remark)
	}
	c.recordEdit()
}

// recordEdit makes a change of the setup one that can be undone.
func (c *controls) recordEdit() {
	e, now := &c.edits, c.setup()
	if now.start != (link.Start{}) && c.Shown().Failure != "" && e.refused != now {
		e.refused = now
		c.ScrollTo("clear")
	}
	if now == e.now {
		return
	}
	if e.now.rule != "" {
		e.undo = append(e.undo[max(len(e.undo)-mostUndos, 0):], e.now)
	}
	e.now, e.redo, e.recorded, e.queue = now, nil, 0, nil
}

// remark is what a user may not expect of a change of the setup.
func (c *controls) remark(was, is setup) string {
	var remarks []string
	switch typed, _ := c.Text("rule"); {
	case was.rule == is.rule:
	case c.rule().Letters() && strings.Contains(typed, ","):
		remarks = append(remarks, "The rule is read as "+is.rule+", a turn for each letter.")
	case c.rule().Letters() && c.rule().Lattice() == ant.Hexagons && !strings.Contains(typed, ":"):
		remarks = append(remarks, "The rule is read as "+is.rule+", on hexagons. Run lengths are written as in L^2R^2.")
	}
	if lost := setAside(was.start, is.start); lost != "" {
		remarks = append(remarks, lost)
	}
	if was.rule != is.rule && was.start.Cells == is.start.Cells && is.start.Marks < was.start.Marks {
		remarks = append(remarks, fmt.Sprintf("The starting cells now have colour %d.", is.start.Marks))
	}
	if was.rule != is.rule && was.start.Cells == is.start.Cells && was.start.State != is.start.State && is.start.State == 0 {
		remarks = append(remarks, "The ant now starts in state 0.")
	}
	return strings.Join(remarks, "\n")
}

// setAside names what one start has and the next has not. It is empty if nothing is lost.
func setAside(was, is link.Start) string {
	var lost []string
	if was.Cells != "" && is.Cells == "" {
		lost = append(lost, "starting cells")
	}
	if was.Ants != "" && is.Ants == "" {
		lost = append(lost, "placed ants")
	}
	if was.Wrap.Wraps() && !is.Wrap.Wraps() {
		lost = append(lost, "wrapped edges")
	}
	if lost == nil {
		return ""
	}
	return "Your " + strings.Join(lost, " and ") + " are set aside. Undo, under Starting cells, brings them back with their rule."
}

// pack gives the worker the next edit. The step and the camera stay, so that the effect of a cell can be seen.
func (c *controls) pack() {
	e := &c.edits
	for len(e.queue) > 0 && e.queue[0].do != nil {
		c.finish(e.queue[0].do)
	}
	if e.packing != nil || len(e.queue) == 0 || e.open && e.queue[0].stroke == e.stroke && factsOf(c.Latest()).Painted > mostLive {
		return
	}
	first, base := e.queue[0], c.State()
	e.packing = first
	c.Run(view.Request{Task: &facts.PaintTask{Cells: first.cells}, State: base}, func(r view.Reply) {
		e.packing = nil
		// Under another view the edit waits for the return. Under another start it has been dropped.
		s := c.State()
		if !s.SameJob(base) || len(e.queue) == 0 || e.queue[0] != first {
			return
		}
		c.finish(func() {
			if r.Failure != "" {
				c.Fail(r.Failure)
			} else if start := r.Result.(*facts.StartResult).Start; start != s.Start {
				c.paint(start, first)
			}
		})
	})
}

// finish takes the first edit off the queue, with the change that it makes. That one keeps the rest of the queue.
func (c *controls) finish(change func()) {
	rest := c.edits.queue[1:]
	change()
	c.recordEdit()
	c.edits.queue = rest
}

func (c *controls) paint(start link.Start, done *edit) {
	e, s := &c.edits, c.State()
	s.Start = start
	c.ReplaceState(s)
	if e.recorded == done.stroke {
		e.now = c.setup()
	}
	c.recordEdit()
	e.recorded = done.stroke
}

func (c *controls) undo() { c.restoreFrom(&c.edits.undo, &c.edits.redo) }
func (c *controls) redo() { c.restoreFrom(&c.edits.redo, &c.edits.undo) }

// restoreFrom takes up the last setup of one list, and leaves the present one on the other.
func (c *controls) restoreFrom(from, to *[]setup) {
	e, s, last := &c.edits, c.State(), len(*from)-1
	if last < 0 {
		return
	}
	*to = append(*to, e.now)
	e.now, *from = (*from)[last], (*from)[:last]
	e.recorded = 0
	s.Rule, s.Start = e.now.rule, e.now.start
	if e.now == e.beforeFile && s.T.Sign() == 0 {
		s, e.beforeFile = s.At(e.stepBeforeFile), setup{}
	}
	c.ReplaceState(s)
}

func (c *controls) clear() {
	s := c.State()
	s.Start, s.Watch = link.Start{Wrap: s.Start.Wrap}, 0
	c.ReplaceState(s)
	c.Restore("cells")
	c.Restore("wrap")
}
