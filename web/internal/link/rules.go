package link

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/ant/golly"
	"github.com/farstep-explorer/farstep/solver/survey"
)

// Rules is the atlas. Its State's Rule is a family of the ant's rules, or else one rule whose Starts are listed.
// It has neither n nor time.
const Rules Puzzle = "rules"

// A Listing says which of a family's rules the atlas lists, in which order, and which is at the top of the screen.
type Listing struct {
	Filter, Order string // one of Filters and of Orders
	Place         int    // in the list, from 0
}

// The values of a Listing. The first of each is the default.
var (
	Filters = []string{""}
	Orders  = []string{"", "period", "onset", "cells", "steps"}
)

func init() {
	for _, basis := range ant.Bases() {
		Filters = append(Filters, basis.Verdict())
	}
}

const (
	// MostListed keeps the atlas's list within a phone's memory, and its grid within the height that browsers allow.
	MostListed = 150_000
	// MostStartSide keeps each start of the atlas small enough for a link.
	MostStartSide = 64
	// UsualStarts are those that the page tries first.
	UsualStarts = "random:11x11:1000:0"
)

// readLinkedStarts makes the atlas one of starts even if their text is at fault, so that it can be mended in its field.
func readLinkedStarts(r *Reading) error {
	text, given := r.Texts["starts"]
	if !given {
		return nil
	}
	r.State.Rule, r.State.Starts = defaults[Ant].rule, UsualStarts
	return readStarts(&r.State, text)
}

// readStarts checks the spelling. How many starts there are depends on the rule too, so the worker checks that.
func readStarts(s *State, text string) error {
	if s.Starts == "" {
		s.Rule = defaults[Ant].rule
	}
	oneColour, _ := ant.ParseRule("R")
	starts, err := survey.ParseStarts(text, oneColour)
	if err == nil {
		s.Starts, s.Place = starts.String(), 0
	}
	return err
}

func readListedRule(s *State, text string) error {
	if s.Starts == "" {
		return readFamily(s, text)
	}
	rule, err := golly.ParseRule(text)
	s.Rule, s.Place = rule.String(), 0
	return err
}

func readFamily(s *State, text string) error {
	family, err := survey.ParseFamily(text)
	if err != nil {
		return err
	}
	if family.Candidates() > MostListed {
		return fmt.Errorf("the family %s is too large for the page, which looks at up to 150,000 candidate rules: "+
			"use a smaller one, or the command farstep survey", family.String())
	}
	s.Rule, s.Place = family.String(), 0
	return nil
}

func readFilter(s *State, text string) (err error) {
	s.Filter, err = choose("filter", text, Filters)
	return err
}

func readOrder(s *State, text string) (err error) {
	s.Order, err = choose("order", text, Orders)
	return err
}

func choose(name, text string, among []string) (string, error) {
	if text = strings.ToLower(text); slices.Contains(among, text) {
		return text, nil
	}
	return "", fmt.Errorf("the link's %s %.20q is none of %s, so it is left out", name, text, strings.Join(among[1:], ", "))
}

// readPlace takes anything but a number as the top of the list.
func readPlace(s *State, text string) error {
	if place, err := strconv.ParseUint(text, 10, 20); err == nil {
		s.Place = int(place)
	}
	return nil
}
