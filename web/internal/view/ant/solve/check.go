package solve

import (
	"errors"
	"fmt"
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/view/ant/facts"
	"github.com/farstep-explorer/farstep/web/internal/view/check"
)

// Check implements view.Explainer.
func (s *solver) Check(r *view.Request, theirs *big.Int) (check.Verdict, error) {
	if err := s.selectJob(r); err != nil {
		return check.Verdict{}, err
	}
	var failure error
	// countAt is nil for a step that does not exist, or lies past the budget.
	countAt := func(step *big.Int) *big.Int {
		if failure != nil || step.Sign() < 0 || step.Cmp(link.MostSteps) > 0 {
			return nil
		}
		grid, err := s.seek(step)
		if err == nil {
			return grid.Count
		}
		if !errors.Is(err, ant.ErrBudget) {
			failure = err
		}
		return nil
	}
	grid, err := s.seek(r.State.T)
	if err != nil {
		return check.Verdict{}, err
	}
	var cases []check.Case
	for _, n := range []int64{1, 5, 10, 100, 1000, 11000} {
		if count := countAt(big.NewInt(n)); count != nil {
			cases = append(cases, check.Case{N: n, Answer: count})
		}
	}
	var repeat *ant.Repeat
	if grid.Basis.Proven() {
		repeat = s.run.Repeat()
	}
	var mistakes []check.Mistake
	for _, by := range nearbySteps(grid, repeat, theirs, s.start.Colony(s.rule)) {
		if bigint.Equal(countAt(bigint.Plus(grid.Step, by)), theirs) {
			mistakes = append(mistakes, wrongStep(theirs, by, repeat))
			break
		}
	}
	if repeat != nil && repeat.Onset != 0 {
		from0 := "taking the repeats to begin at step 0, and not at step " + display.Name(s.run.Onset())
		period := big.NewInt(repeat.Period)
		mistakes = append(mistakes,
			check.Mistake{Gives: bigint.Times(new(big.Int).Quo(grid.Step, period), repeat.Gain), Is: "what whole repeats alone would add", From: from0},
			check.Mistake{Gives: bigint.Times(grid.Periods, repeat.Gain), Is: "what the whole repeats add",
				From: "leaving out the cells that were there before them"})
	}
	return check.Compare(theirs, grid.Count, "too many", "too few", mistakes, cases), failure
}

// nearbySteps lists how far from the grid's step a program may have ended by mistake, the likeliest first.
func nearbySteps(grid *ant.Grid, repeat *ant.Repeat, theirs *big.Int, isColony bool) []int64 {
	const usualReach, longestReach = 10, 300
	distances, reach := []int64{1, -1}, int64(usualReach)
	if repeat != nil {
		distances = append(distances, -grid.Place.Int64(), repeat.Period, -repeat.Period)
		reach = min(max(repeat.Period-1, reach), longestReach)
	}
	// One ant changes the count by one a step at most, so nearer steps need not be tried.
	least := bigint.Abs(bigint.Sub(theirs, grid.Count))
	if isColony {
		least.Div(least, big.NewInt(ant.MaxSplit))
	}
	if least.IsInt64() {
		for by := max(least.Int64(), 2); by <= reach; by++ {
			distances = append(distances, by, -by)
		}
	}
	return distances
}

// wrongStep is the mistake of ending so many steps after the step that was asked about.
func wrongStep(count *big.Int, by int64, repeat *ant.Repeat) check.Mistake {
	distance, when := by, "later"
	if by < 0 {
		distance, when = -by, "earlier"
	}
	m := check.Mistake{Gives: count, Is: "the count " + display.Plural(spelled(distance), "step") + " " + when}
	switch {
	case by == 1:
		m.From = "a loop that runs once too often"
	case by == -1:
		m.From = "a loop that stops one step short, or calling the blank grid step 1"
	case repeat == nil:
		m.From = "miscounting the steps"
	case distance == repeat.Period:
		m.From = "miscounting the whole repeats by one"
	case by < 0:
		m.From = fmt.Sprintf("dropping the remainder: whole repeats of %s stop short of n, "+
			"and the steps left over still change the count", facts.Steps(repeat.Period))
	default:
		m.From = fmt.Sprintf("adding whole repeats to the count at the wrong step. "+
			"That step must leave the same remainder as n when divided by %s", display.Int(repeat.Period))
	}
	return m
}

// spelled writes a small number as a word.
func spelled(n int64) string {
	words := []string{2: "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}
	if n < 2 || n >= int64(len(words)) {
		return display.Int(n)
	}
	return words[n]
}
