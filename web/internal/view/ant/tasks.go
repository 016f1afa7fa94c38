package ant

import (
	"errors"
	"fmt"
	"iter"
	"math/big"

	"github.com/farstep-explorer/farstep/internal/steptable"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/ant/golly"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
)

// The ant's own tasks.
const (
	paintTask = "paint" // the State's start with Cells painted on it. Packing a large one takes seconds.
	openTask  = "open"  // the rule and start of the file in Data, its marks in Colour
	gridTask  = "rle"   // the grid at the State's step, as RLE
	startTask = "start" // its start, as RLE
)

// pasted is the Kind of text to open that may be anything that was on the clipboard.
const pasted = "pasted"

// Do implements view.Solver.
func (s *solver) Do(r *view.Request) (reply view.Reply, err error) {
	switch r.Task {
	case paintTask:
		start, err := r.State.Start.Unpack()
		start.Cells = append(start.Cells, r.Cells...)
		return view.Reply{Start: link.Pack(start)}, err
	case openTask:
		if r.Kind == pasted && !golly.Looks(string(r.Data)) {
			return reply, errors.New("it is no pattern: paste an RLE, or two or more rows of . and #")
		}
		return open(r.Data, r.Colour)
	}
	if err := s.take(r); err != nil {
		return reply, err
	}
	if r.Task == view.TableTask {
		return view.CSV(s, r, "step,count", s.counts(r.From, r.To))
	}
	var shipped bool
	if r.Task == startTask {
		reply.Data, shipped, err = golly.WriteStart(s.rule, s.start)
	} else {
		var grid *ant.Grid
		if grid, err = s.seek(r.State.T); err == nil {
			reply.Data, shipped, err = golly.Write(s.rule, grid)
		}
	}
	if !shipped {
		reply.Status = "Golly does not ship this rule, so the file carries its table. Golly 5 loads that; older versions need a rule file."
	}
	return reply, err
}

func (s *solver) counts(from, to *big.Int) iter.Seq2[[]*big.Int, error] {
	return func(yield func([]*big.Int, error) bool) {
		for row, err := range steptable.Rows(from, to, s.seek) {
			if !yield([]*big.Int{row.Step, row.Count}, err) {
				return
			}
		}
	}
}

func open(data []byte, colour uint8) (view.Reply, error) {
	file, err := golly.Read(data)
	if err != nil {
		return view.Reply{}, err
	}
	var reply view.Reply
	if file.Rule != nil {
		reply.Rule = file.Rule.String()
	}
	if file.Note != "" {
		reply.Status = display.Sentence(errors.New(file.Note))
	}
	if file.Marks && colour > 1 {
		reply.Status += fmt.Sprintf(" Its marks have colour %d, as chosen under Starting cells.", colour)
		for i := range file.Start.Cells {
			file.Start.Cells[i].Colour = colour
		}
	}
	reply.Start = link.Pack(file.Start)
	return reply, nil
}
