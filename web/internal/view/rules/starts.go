package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/survey"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view/ant/facts"
)

// This file has what differs when the atlas lists the starts of one rule, in place of a family's rules.

const (
	// batchStarts go to a worker together for their first try. Most are settled in well under a millisecond.
	batchStarts = 250
	// mostOutcomes are listed in the panel.
	mostOutcomes = 12
)

// subjectOf names what a state lists.
func subjectOf(s link.State) string {
	if s.Starts == "" {
		return s.Rule
	}
	return s.Rule + " from " + s.Starts
}

// nounOf is what each card of a state stands for.
func nounOf(s link.State) string {
	if s.Starts == "" {
		return "rule"
	}
	return "start"
}

// parseStarts refuses starts that are too many for the page, or too large for a card's link.
func parseStarts(spec, ruleText string) (survey.Starts, error) {
	rule, err := ant.ParseRule(ruleText)
	if err != nil {
		return survey.Starts{}, err
	}
	starts, err := survey.ParseStarts(spec, rule)
	if width, height := starts.Box(); err == nil && (starts.Size() > link.MostListed || max(width, height) > link.MostStartSide) {
		err = fmt.Errorf("under this rule %s has %s starts of %d by %d cells, and the page takes up to %s, with sides up to %d: "+
			"try %s, or the command farstep survey",
			spec, display.Int(starts.Size()), width, height, display.Int(link.MostListed), link.MostStartSide, link.UsualStarts)
	}
	return starts, err
}

// beginStarts is begin for a state whose starts the worker has accepted.
func (c *worklist) beginStarts(s link.State) {
	starts, _ := parseStarts(s.Starts, s.Rule)
	c.begin(subjectOf(s), slices.Repeat([]string{s.Rule}, int(starts.Size())))
	c.ofStarts = true
	for i, e := range c.entries {
		e.starts, e.number = &starts, int64(i)
	}
}

// start is the one that an entry is played from.
func (e *entry) start() link.Start {
	if e.starts == nil {
		return e.own
	}
	start, _ := e.starts.Start(e.number) // it is one of them
	return link.Pack(start)
}

// An outcome is a verdict with its period, or for laps with their growth.
type outcome struct {
	tried  bool
	basis  ant.Basis
	period int64
}

func (r *Row) outcome() outcome {
	return outcome{r.Tried, r.Basis, r.value(facts.Kinds[r.Basis].Figure)}
}

// groupsOf groups entries by outcome. It puts the rarest outcome first, and the untried last. Entries keep their order within a group.
func groupsOf(entries []*entry) (groups [][]*entry) {
	index := map[outcome]int{}
	for _, e := range entries {
		i, seen := index[e.outcome()]
		if !seen {
			i, index[e.outcome()] = len(groups), len(groups)
			groups = append(groups, nil)
		}
		groups[i] = append(groups[i], e)
	}
	size := func(group []*entry) int {
		if !group[0].Tried {
			return len(entries) + 1
		}
		return len(group)
	}
	slices.SortStableFunc(groups, func(a, b []*entry) int { return cmp.Compare(size(a), size(b)) })
	return groups
}

// outcomeRows count each outcome. A row passes the place of its first card, when all are listed by outcome.
func outcomeRows(entries []*entry) (rows []display.Row) {
	place, groups := 0, slices.DeleteFunc(groupsOf(entries), func(g []*entry) bool { return !g[0].Tried })
	for i, g := range groups {
		verdict, _ := g[0].words()
		switch {
		case i < mostOutcomes-1 || i == len(groups)-1:
			rows = append(rows, display.Row{Arg: strconv.Itoa(place), Cells: []string{verdict, display.Int(int64(len(g)))}})
		case i == mostOutcomes-1:
			rows = append(rows, display.Row{Arg: strconv.Itoa(place),
				Cells: []string{display.Plural(display.Int(int64(len(groups)-mostOutcomes)), "more outcome"), ""}})
		}
		place += len(g)
	}
	return rows
}
