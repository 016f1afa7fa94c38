package rules

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view/ant/facts"
)

// name is an entry's heading. A table is written without its punctuation, which would hide all that tells it from the next.
func (e *entry) name() string {
	if e.starts != nil {
		return "Start " + display.Int(e.number)
	}
	return cmp.Or(e.title, withoutBraces.Replace(e.Rule))
}

var withoutBraces = strings.NewReplacer("}},{{", " · ", "},{", " ", "{", "", "}", "", ",", "")

// words gives an entry's verdict, and the step that goes with it.
func (e *entry) words() (verdict, when string) {
	step, kind := display.About(cmp.Or(e.Step, new(big.Int))), facts.Kinds[e.Basis]
	switch {
	case !e.Tried && e.failed:
		return "The solver failed", ""
	case !e.Tried:
		return "", ""
	case e.Basis == ant.Halt:
		return kind.Card, "at step " + step
	case e.Basis == ant.Counter:
		return kind.Card, "exact past step 10" + display.Raised("100")
	case e.Basis.Proven() && e.Figures == nil: // ants that part have no one period
		return "Highways", "from step " + step
	case e.Basis.Proven():
		return kind.Card + " " + display.Int(e.value(kind.Figure)), "from step " + step
	case e.title != "" && e.nextBudget() > 0:
		return "Looking for a pattern…", ""
	case e.Step.BitLen() > 60:
		return kind.Card, "by step " + step
	}
	return kind.Card, "in " + steps(e.Step.Int64())
}

func steps(n int64) string {
	digits := strconv.FormatInt(n, 10)
	if strings.TrimRight(digits, "0") == "1" && n > 1000 {
		return "10" + display.Raised(strconv.Itoa(len(digits)-1)) + " steps"
	}
	return display.Plural(display.Int(n), "step")
}

// show fills the tallies, and says how far the work has come.
func (t tally) show(d display.Display, noun string, total int, paused bool) {
	count := func(n int) string { return display.Int(int64(n)) }
	for _, basis := range ant.Bases() {
		d.Text("tally-"+basis.Verdict(), count(t.verdicts[basis]))
		d.Number("tallies", "--"+basis.Verdict(), float64(t.verdicts[basis])/float64(max(total, 1)))
	}
	d.Text("tally-all", count(total))
	depth := "Every " + noun + " has a proven pattern."
	switch {
	case t.untried > 0:
		depth = count(total-t.untried) + " of " + count(total) + " tried."
	case t.verdicts[ant.Simulated] > 0:
		depth = "Each " + noun + " with no pattern has had " + steps(t.least) + " or more."
	case t.verdicts[ant.Counter] > 0:
		depth = "Every " + noun + " counts, or has a proven pattern."
	case total == 0:
		depth = ""
	}
	if t.budget > 0 && t.untried == 0 && !paused {
		depth += " Trying " + steps(t.budget) + ": " + count(t.waiting) + " to go."
	}
	d.Text("depth", depth)
	d.List("outcome-rows", display.Rows, t.outcomes)
	d.Flag("deepen", display.Shown, t.budget > 0)
	if paused {
		d.Text("deepen", "Go on")
	} else {
		d.Text("deepen", "Pause")
	}
}

// heading names what is listed.
func heading(s link.State, listed int) string {
	what := display.Plural(display.Int(int64(listed)), nounOf(s))
	for basis, kind := range facts.Kinds {
		if s.Filter == basis.Verdict() && kind.With == "" {
			what = display.Plural(display.Int(int64(listed)), s.Filter)
		} else if s.Filter == basis.Verdict() {
			what += " with " + kind.With
		}
	}
	switch {
	case s.Order == "" && s.Starts != "":
		what += ", the rarest outcome first"
	case s.Order == "period" && s.Filter == ant.Laps.Verdict():
		what += ", greatest growth first"
	case s.Order == "period":
		what += ", longest repeat first"
	case s.Order == "onset":
		what += ", the latest to settle first"
	case s.Order == "cells":
		what += ", the fewest cells with no pattern first"
	case s.Order == "steps":
		what += ", the furthest with no pattern first"
	}
	return what
}

// figureColumns are the figures that a CSV file has a column for, after the onset.
var (
	figureColumns    = append([]string{"period", "dx", "dy", "first", "growth"}, unsettledColumns...)
	unsettledColumns = []string{"steps", "count", "width", "height"}
)

// table is the CSV file of some entries, with the figures of the command's survey. A rule that is yet untried has had 0 steps.
// The last column has the question, in the first row.
func table(s link.State, entries []*entry) []byte {
	rows := [][]string{slices.Concat([]string{nounOf(s), "verdict", "onset"}, figureColumns, []string{"question"})}
	question := s.Question()
	for _, e := range entries {
		row := []string{e.Rule, e.Basis.Verdict(), ""}
		if e.starts != nil {
			row[0] = strconv.FormatInt(e.number, 10)
		}
		if e.Basis.Proven() {
			row[2] = e.Step.String()
		}
		for _, column := range figureColumns {
			row = append(row, "")
			if f, ok := e.figure(column); ok || !e.Tried && slices.Contains(unsettledColumns, column) {
				row[len(row)-1] = f.Int().String()
			}
		}
		rows, question = append(rows, append(row, question)), ""
	}
	var data bytes.Buffer
	_ = csv.NewWriter(&data).WriteAll(rows) // a Buffer takes everything
	return data.Bytes()
}
