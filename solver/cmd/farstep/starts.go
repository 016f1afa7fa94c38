package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/solver/survey"
)

// pickStart gives the start that --starts and --pick name.
func pickStart(line commandLine, rule ant.Rule) (ant.Start, error) {
	switch {
	case line.has("start"):
		return ant.Start{}, errors.New("--start cannot be combined with --starts and --pick: give one of them")
	case !line.has("starts") || !line.has("pick"):
		return ant.Start{}, errors.New(`--starts and --pick go together, as in "--starts all:3x3 --pick 5"; farstep survey --starts runs them all`)
	}
	starts, startsErr := survey.ParseStarts(line.flags["starts"], rule)
	n, pickErr := line.count("pick", 0)
	if err := cmp.Or(startsErr, pickErr); err != nil {
		return ant.Start{}, err
	}
	return starts.Start(n)
}

// surveyStarts is the survey of one rule's starts.
func surveyStarts(line commandLine, c console, steps, skip int64) error {
	starts, err := readStarts(line, c)
	if err != nil {
		return err
	}
	starts = starts.Skip(skip)
	summary := startSummary{verdicts: map[string]int64{}, outcomes: map[outcome]*startCount{}}
	for results, err := range survey.RunStarts(starts, ant.Budget{Steps: steps, Bytes: maxMemory}) {
		if c.outIsTerminal {
			c.progress.clear()
		}
		for _, r := range results {
			if err := printVerdict(c.out, field{"start", strconv.FormatInt(r.Start, 10)}, r, line.has("json")); err != nil {
				return err
			}
			summary.add(r)
		}
		if err := cmp.Or(c.flush(), err); err != nil {
			return err
		}
		c.progress.count("Classified", summary.starts, starts.Size())
	}
	c.progress.clear()
	summary.print(c, steps)
	return nil
}

func readStarts(line commandLine, c console) (survey.Starts, error) {
	rule, err := readRule(line, c)
	if err != nil {
		return survey.Starts{}, err
	}
	all, err := survey.ParseStarts(line.flags["starts"], rule)
	if err != nil {
		return all, err
	}
	part, err := readPart(line, all)
	if err == nil && part.Size() > mostInOneRun {
		err = fmt.Errorf("%s has %s starts, and the limit for one run is %s: run it in parts, such as --part 1/%d",
			all, number.GroupInt(all.Size()), number.GroupInt(mostInOneRun), (all.Size()/mostInOneRun+1)|1)
	}
	return part, err
}

// An outcome is a kind of pattern with its period, or for laps with their growth.
type outcome struct {
	basis  ant.Basis
	period int64
}

// A startCount is the starts that have one outcome.
type startCount struct{ starts, first int64 }

// A startSummary takes memory for each outcome, and none for each start.
type startSummary struct {
	starts   int64
	verdicts map[string]int64
	outcomes map[outcome]*startCount
	latest   *survey.Result // the first with the latest onset
}

func (s *startSummary) add(r survey.Result) {
	s.starts++
	s.verdicts[r.Verdict()]++
	if !r.Basis.Proven() {
		return
	}
	if s.latest == nil || (r.Onset > s.latest.Onset || r.Onset == ant.TooLarge) && r.Step().Cmp(s.latest.Step()) > 0 {
		s.latest = new(r)
	}
	if o := (outcome{r.Basis, cmp.Or(r.Period, r.Growth)}); o.period > 0 {
		if s.outcomes[o] == nil {
			s.outcomes[o] = &startCount{first: r.Start}
		}
		s.outcomes[o].starts++
	}
}

func (s *startSummary) print(c console, steps int64) {
	c.note(tallyLine("starts", s.starts, s.verdicts, steps))
	byKindAndPeriod := func(a, b outcome) int { return cmp.Or(cmp.Compare(a.basis, b.basis), cmp.Compare(a.period, b.period)) }
	for _, o := range slices.SortedFunc(maps.Keys(s.outcomes), byKindAndPeriod) {
		figure := "period"
		if o.basis == ant.Laps {
			figure = "growth"
		}
		c.note(fmt.Sprintf("%s, %s %s: %s, first at start %s", o.basis, figure, number.GroupInt(o.period),
			number.GroupInt(s.outcomes[o].starts), number.GroupInt(s.outcomes[o].first)))
	}
	if s.latest != nil {
		c.note(fmt.Sprintf("the latest onset is %s, at start %s", number.Group(s.latest.Step()), number.GroupInt(s.latest.Start)))
	}
}
