package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/big"
	"os"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/ant/golly"
	"github.com/farstep-explorer/farstep/solver/number"
)

const (
	defaultSteps = 1_000_000_000
	mostSteps    = 1_000_000_000_000_000_000
	maxMemory    = 2 << 30
	// slice is the work between two looks at the clock, in steps.
	slice = 1 << 21
)

// An antAnswer is one step as JSON. Numbers are strings, since most readers of
// JSON round past 2^53.
type antAnswer struct {
	N       string  `json:"n,omitempty"`
	Count   string  `json:"count"`
	X       string  `json:"x"`
	Y       string  `json:"y"`
	Heading string  `json:"heading"`
	Repeat  *repeat `json:"repeat,omitempty"`
}

type repeat struct {
	Onset  int64 `json:"onset,string"`
	Period int64 `json:"period,string"`
	DX     int64 `json:"dx,string"`
	DY     int64 `json:"dy,string"`
}

// A walk is a run that shows its progress.
type walk struct {
	*ant.Run
	maxSteps int64
	progress *progress
}

func answerAnt(ns span, line commandLine, c console) error {
	w, err := newWalk(line, c)
	if err != nil {
		return err
	}
	// The last step comes first, so that no row is printed unless all can be.
	grid, err := w.seek(ns.hi)
	if err != nil {
		return err
	}
	c.progress.clear()
	if !ns.isRange && !line.has("json") {
		_, err = fmt.Fprintln(c.out, grid.Count)
		return err
	}
	// A proof comes some way after the onset, so an early step needs a look ahead.
	w.Search(slice)
	w.progress = nil
	if line.has("json") {
		return w.printJSON(c, ns)
	}
	return w.printRows(c, ns)
}

func newWalk(line commandLine, c console) (walk, error) {
	w := walk{maxSteps: defaultSteps, progress: c.progress}
	switch steps, err := line.number("max-steps"); {
	case err != nil:
		return w, err
	case steps == nil:
	case steps.Cmp(big.NewInt(mostSteps)) > 0:
		return w, fmt.Errorf("--max-steps %s is too large: the limit is 10^18", number.Brief(steps))
	default:
		w.maxSteps = steps.Int64()
	}
	text := "RL"
	if line.has("rule") {
		text = line.flags["rule"]
	}
	rule, err := ant.ParseRule(text)
	if err != nil {
		return w, err
	}
	var file golly.File
	if line.has("start") {
		if file, err = readStart(line.flags["start"]); err != nil {
			return w, err
		}
	}
	switch {
	case file.Rule == nil || *file.Rule == rule:
	case line.has("rule"):
		c.note(fmt.Sprintf("--rule replaces the file's own rule, %s", file.Rule))
	default:
		rule = *file.Rule
	}
	w.Run, err = ant.NewRun(rule, file.Start, ant.Budget{Steps: w.maxSteps, Bytes: maxMemory})
	return w, err
}

func readStart(path string) (golly.File, error) {
	f, err := os.Open(path)
	if err != nil {
		return golly.File{}, fmt.Errorf("--start: %w", err)
	}
	data, err := io.ReadAll(io.LimitReader(f, golly.MaxBytes+1))
	if err := errors.Join(err, f.Close()); err != nil {
		return golly.File{}, fmt.Errorf("--start: %w", err)
	}
	file, err := golly.Read(data)
	if err != nil {
		return golly.File{}, fmt.Errorf("%s: %w", path, err)
	}
	return file, nil
}

func (w walk) seek(step *big.Int) (*ant.Grid, error) {
	for {
		grid, err := w.Seek(step, slice)
		switch {
		case errors.Is(err, ant.ErrBudget) && w.Reached() >= w.maxSteps:
			return nil, noAnswer{fmt.Errorf("%w, so step %s is not known: --max-steps allows a longer search", err, number.Brief(step))}
		case errors.Is(err, ant.ErrBudget):
			return nil, noAnswer{fmt.Errorf("%w, so step %s is not known", err, number.Brief(step))}
		case grid != nil || err != nil:
			return grid, err
		}
		doing, goal := "Looking for a repeat", w.maxSteps
		if step.IsInt64() && step.Int64() <= goal {
			doing, goal = "Simulating", step.Int64()
		}
		w.progress.show(doing+", at step "+group(w.Reached()), float64(w.Reached())/float64(max(goal, 1)))
	}
}

func (w walk) printJSON(c console, ns span) error {
	var answer antAnswer
	if r := w.Repeat(); r != nil {
		answer.Repeat = &repeat{r.Onset, r.Period, r.DX, r.DY}
	}
	for n := range ns.all(c) {
		grid, err := w.seek(n)
		if err != nil {
			return err
		}
		if ns.isRange {
			answer.N = n.String()
		}
		answer.Count, answer.X, answer.Y, answer.Heading = grid.Count.String(), grid.X.String(), grid.Y.String(), grid.Heading.String()
		if err := json.NewEncoder(c.out).Encode(answer); err != nil {
			return err
		}
	}
	return nil
}

// printRows prints step, count, change and place in the period, with "-" for
// the change at step 0 and for a place outside any proven repeat.
func (w walk) printRows(c console, ns span) error {
	var before *big.Int
	if ns.lo.Sign() > 0 {
		grid, err := w.seek(new(big.Int).Sub(ns.lo, big.NewInt(1)))
		if err != nil {
			return err
		}
		before = grid.Count
	}
	r := w.Repeat()
	for n := range ns.all(c) {
		grid, err := w.seek(n)
		if err != nil {
			return err
		}
		change, place := "-", "-"
		if before != nil {
			change = new(big.Int).Sub(grid.Count, before).String()
		}
		if r != nil {
			if since := new(big.Int).Sub(n, big.NewInt(r.Onset)); since.Sign() >= 0 {
				place = since.Mod(since, big.NewInt(r.Period)).String()
			}
		}
		if _, err := fmt.Fprintf(c.out, "%s\t%s\t%s\t%s\n", n, grid.Count, change, place); err != nil {
			return err
		}
		before = grid.Count
	}
	return nil
}
