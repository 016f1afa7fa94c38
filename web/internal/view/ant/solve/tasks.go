package solve

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"

	"github.com/farstep-explorer/farstep/internal/steptable"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/ant/golly"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/view/ant/facts"
)

// Do implements view.Solver.
func (s *solver) Do(r *view.Request) (view.Reply, error) {
	switch task := r.Task.(type) {
	case *facts.PaintTask:
		start, err := r.State.Start.Unpack()
		start.Cells = append(start.Cells, task.Cells...)
		return view.Reply{Result: &facts.StartResult{Start: link.Pack(start)}}, err
	case *facts.OpenTask:
		if task.Pasted && !golly.Looks(string(r.Data)) {
			return view.Reply{}, errors.New("it is not a pattern, a number or a rule: a pattern is in Golly's RLE format, or is two or more rows of . and #")
		}
		return s.open(r)
	}
	if err := s.selectJob(r); err != nil {
		return view.Reply{}, err
	}
	if _, ok := r.Task.(*facts.ObstacleTask); ok {
		o, err := s.obstacle(r.State.T)
		return view.Reply{Result: o}, err
	}
	if task, ok := r.Task.(*view.TableTask); ok {
		return view.CSV(s, r.State.Question(), task.To, task, view.Decimal("step", "count"), s.counts(task.From, task.To))
	}
	return s.save(r.Task.(*facts.SaveTask))
}

func (s *solver) save(task *facts.SaveTask) (reply view.Reply, err error) {
	if task.Start {
		return savedRLE(golly.SaveStart(s.rule, s.start))
	}
	grid, err := s.seek(s.request.State.T)
	if err != nil {
		return reply, err
	}
	if task.Text {
		reply.Data, err = golly.WriteText(s.rule, grid)
	} else {
		reply, err = savedRLE(golly.Save(s.rule, grid))
	}
	if err != nil {
		return reply, fmt.Errorf("%w. Save the start instead: from that, Farstep finds this step again", err)
	}
	if len(grid.Ants()) == 0 {
		reply.Status = display.Sentence(errors.New(golly.AntLost))
	}
	return reply, nil
}

func savedRLE(saved golly.Saved, err error) (view.Reply, error) {
	reply := view.Reply{Data: saved.Data}
	if saved.Support != golly.Shipped {
		reply.Status = display.Sentence(errors.New(saved.Support.String()))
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

// open makes the file the solver's job, so that one which cannot run is refused before it replaces the start.
func (s *solver) open(r *view.Request) (view.Reply, error) {
	file, err := golly.Read(r.Data)
	if err != nil {
		return view.Reply{}, err
	}
	opened := &facts.StartResult{Read: file.Summary()}
	reply := view.Reply{Result: opened}
	if file.Note != "" {
		reply.Status = display.Sentence(errors.New(file.Note))
	}
	next := *r
	if file.Rule != nil {
		opened.Rule, next.State.Rule = file.Rule.String(), file.Rule.String()
	} else {
		cells, world := file.Start.Cells, r.State.Start
		world.Cells = ""
		file.Start, _ = world.Unpack() // only cells can be damaged
		file.Start.Cells = cells
	}
	rule, _ := ant.ParseRule(next.State.Rule) // a state's rule has been checked
	if err := file.Start.Check(rule); err != nil {
		return view.Reply{}, fmt.Errorf("it does not suit the present rule and grid, so change those first: %w", err)
	}
	opened.Start = link.Pack(file.Start)
	if file.Marks && opened.Start.Cells != "" {
		opened.Start.Marks = 1
	}
	next.State.Start, next.Data = opened.Start, nil
	if err := s.selectJob(&next); err != nil {
		return view.Reply{}, cmp.Or(errors.Unwrap(err), err) // without the advice to clear the start
	}
	return reply, nil
}

// onlyColour is the colour that all cells have, or 0 if they have several.
func onlyColour(cells []ant.Cell) uint8 {
	if len(cells) == 0 || slices.ContainsFunc(cells, func(c ant.Cell) bool { return c.Colour != cells[0].Colour }) {
		return 0
	}
	return cells[0].Colour
}
