package main

import (
	"errors"
	"fmt"
	"math"
	"math/big"

	"github.com/farstep-explorer/farstep/internal/steptable"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/number"
)

const (
	defaultSteps = 1_000_000_000
	maxMemory    = 2 << 30
	// slice is the work between two looks at the clock, in steps.
	slice = 1 << 21
)

// A progressRun is a run that shows its progress.
type progressRun struct {
	*ant.Run
	maxSteps int64
	progress *progress
}

func answerAnt(line commandLine, c console) error {
	subject, err := readSubject(line, c.in)
	if err != nil {
		return err
	}
	ns, err := parseSpan(subject)
	if err != nil {
		return err
	}
	w := progressRun{progress: c.progress}
	if w.maxSteps, err = line.count("max-steps", defaultSteps); err != nil {
		return err
	}
	rule, start, err := readWorld(line, c)
	if err != nil {
		return err
	}
	save, err := readSave(line, ns, c)
	if err != nil {
		return err
	}
	saveProof, err := readProof(line, ns, rule, start)
	if err != nil {
		return err
	}
	if w.Run, err = ant.NewRun(rule, start, ant.Budget{Steps: w.maxSteps, Bytes: maxMemory}); err != nil {
		return err
	}
	// The last step comes first, so that no row is printed unless all can be.
	grid, err := w.seek(ns.hi)
	if err != nil {
		return err
	}
	c.progress.clear()
	if err := saveProof(w.Run, grid); err != nil {
		return fmt.Errorf("--proof: %w", err)
	}
	if err := save(grid); err != nil || line.savesToOutput() {
		return err
	}
	if !ns.isRange && !line.has("json") {
		_, err = fmt.Fprintln(c.out, grid.Count)
		return err
	}
	// A proof comes some way after the onset, so an early step needs a look ahead.
	w.LookAhead(math.MaxInt64)
	w.progress = nil
	if line.has("json") {
		return w.printJSON(c, listsAnts(rule, start), ns)
	}
	return w.printRows(c, ns)
}

func (w progressRun) seek(step *big.Int) (*ant.Grid, error) {
	for {
		grid, err := w.Seek(step, slice)
		if errors.Is(err, ant.ErrBudget) {
			return nil, w.outOfBudget(err, step)
		}
		if grid != nil || err != nil {
			return grid, err
		}
		if share, underWay := w.Proving(); underWay {
			// The time so far has gone to the search, and says nothing of the time left.
			if w.progress.due() {
				w.progress.draw(fmt.Sprintf("Checking a pattern seen at step %s: about %d%%", number.Brief(w.Furthest()), int(100*share)))
			}
			continue
		}
		if w.Stretches() != nil {
			// A counter's work follows the digits of the step.
			w.progress.show("Following a counter", float64(w.Furthest().BitLen())/float64(step.BitLen()))
			continue
		}
		doing, share := "Looking for a repeat", w.Searched()
		if step.IsInt64() && step.Int64() <= w.maxSteps {
			doing, share = "Simulating", float64(w.Reached())/float64(max(step.Int64(), 1))
		}
		w.progress.show(doing+", at step "+number.GroupInt(w.Reached()), share)
	}
}

// outOfBudget says what is known instead of a step, and what can be done.
func (w progressRun) outOfBudget(cause error, step *big.Int) error {
	last, _ := w.seek(w.Furthest()) // a step that has been reached is known
	advice := "--max-steps allows a longer search"
	if w.OutOfMemory() || errors.Is(cause, ant.ErrCrowded) {
		advice = "ask for a step up to that one"
	}
	return noAnswer{fmt.Errorf("%w, so step %s is not known. At step %s the count is %s; %s",
		cause, number.Brief(step), number.Brief(last.Step), number.Group(last.Count), advice)}
}

// printRows prints step, count, change and place in the period, with "-" for
// the change at step 0 and for a place outside any proven pattern.
func (w progressRun) printRows(c console, ns span) error {
	orDash := func(n *big.Int) string {
		if n == nil {
			return "-"
		}
		return n.String()
	}
	var done int64
	for row, err := range steptable.Rows(ns.lo, ns.hi, w.seek) {
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(c.out, "%s\t%s\t%s\t%s\n", row.Step, row.Count, orDash(row.Change), orDash(row.Place)); err != nil {
			return err
		}
		done++
		ns.written(c, done)
	}
	return nil
}
