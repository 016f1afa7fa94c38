package ant

import (
	"slices"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
)

// A beginning is all that step 0 depends on.
type beginning struct {
	rule  string
	start link.Start
}

// edits are the changes of the beginning: those that can be undone, and those that the worker has yet to pack.
// Nothing announces a change. Whatever its cause, record finds it by comparing.
type edits struct {
	now        beginning
	undo, redo []beginning

	queue    []*edit
	packing  *edit // the first of the queue, while the worker has it
	stroke   int   // counts the strokes
	open     bool  // the last one goes on
	recorded int   // the stroke that made now, if one did: its further cells are part of the same change
	refused  beginning
}

// An edit is some cells of one stroke.
type edit struct {
	cells  []ant.Cell
	stroke int
	then   func() // may be nil
}

const (
	mostUndos = 200
	// A start of more cells is packed once a stroke, and not as the stroke goes.
	mostLive = 20_000
)

func (e *edits) begin() { e.stroke, e.open = e.stroke+1, true }

func (e *edits) add(cells []ant.Cell) *edit {
	if n := len(e.queue); n == 0 || e.queue[n-1].stroke != e.stroke || e.queue[n-1] == e.packing {
		e.queue = append(e.queue, &edit{stroke: e.stroke})
	}
	last := e.queue[len(e.queue)-1]
	last.cells = append(last.cells, cells...)
	return last
}

// over puts the cells that wait to be packed before those of the start.
func (e *edits) over(start []ant.Cell) []ant.Cell {
	for _, waiting := range e.queue {
		start = slices.Concat(waiting.cells, start)
	}
	return start
}

func (c *controls) beginning() beginning { return beginning{c.State().Rule, c.State().Start} }

// record makes a change of the beginning one that can be undone, and says so where it has taken a painting away.
func (c *controls) record() {
	e, now := &c.edits, c.beginning()
	if now.start != (link.Start{}) && c.Shown().Failure != "" && e.refused != now {
		e.refused = now
		c.Reveal("clear")
	}
	if now == e.now {
		return
	}
	if e.now.rule != "" {
		e.undo = append(e.undo[max(len(e.undo)-mostUndos, 0):], e.now)
	}
	if e.now.start.Cells != "" && now.start.Cells == "" && e.now.rule != now.rule {
		c.Note("Your starting cells are set aside. Undo, under Starting cells, brings them back with their rule.")
	}
	e.now, e.redo, e.recorded, e.queue = now, nil, 0, nil
}

// pack gives the worker the next edit. The step and the camera stay, so that the effect of a cell can be seen.
func (c *controls) pack() {
	e := &c.edits
	if e.packing != nil || len(e.queue) == 0 || e.open && e.queue[0].stroke == e.stroke && factsOf(c.Latest()).Painted > mostLive {
		return
	}
	first, base := e.queue[0], c.State()
	e.packing = first
	c.Run(view.Request{Task: paintTask, State: base, Cells: first.cells}, func(r view.Reply) {
		e.packing = nil
		s := c.State()
		if len(e.queue) == 0 || e.queue[0] != first { // it has been undone, or its start replaced
			return
		}
		rest := e.queue[1:]
		switch {
		case r.Failure != "":
			c.Fail(r.Failure)
		case s.SameJob(base) && r.Start != s.Start:
			s.Start = r.Start
			c.Adjust(s)
			if e.recorded == first.stroke {
				e.now = c.beginning()
			}
			c.record()
			e.recorded = first.stroke
			if first.then != nil {
				first.then()
			}
		}
		e.queue = rest
	})
}

func (c *controls) undo() {
	e := &c.edits
	if n := len(e.queue); n > 0 {
		last := e.queue[n-1].stroke
		e.queue = slices.DeleteFunc(e.queue, func(waiting *edit) bool { return waiting.stroke == last })
		if e.recorded != last {
			return
		}
	}
	c.exchange(&e.undo, &e.redo)
}

func (c *controls) redo() { c.exchange(&c.edits.redo, &c.edits.undo) }

// exchange takes up the last beginning of one list, and leaves the present one on the other.
func (c *controls) exchange(from, to *[]beginning) {
	e, s, last := &c.edits, c.State(), len(*from)-1
	if last < 0 {
		return
	}
	*to = append(*to, e.now)
	e.now, *from = (*from)[last], (*from)[:last]
	e.recorded, e.queue = 0, nil
	s.Rule, s.Start = e.now.rule, e.now.start
	c.Adjust(s)
}

func (c *controls) clear() {
	s := c.State()
	s.Start, c.edits.queue = link.Start{}, nil
	c.Adjust(s)
	c.Restore("cells")
}
