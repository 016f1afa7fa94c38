package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/farstep-explorer/farstep/solver/ant"
)

// readColony lets --ant, --meet and --wrap take the place of what a start has.
func readColony(line commandLine, start *ant.Start) (err error) {
	if line.has("ant") {
		start.Ants = nil
		for text := range strings.SplitSeq(line.flags["ant"], ";") {
			a, err := ant.ParseAnt(text)
			if err != nil {
				return fmt.Errorf("--ant: %w", err)
			}
			start.Ants = append(start.Ants, a)
		}
	}
	if line.has("heading") && start.Ants != nil {
		return errors.New("--heading cannot be combined with --ant or a file of several ants, which give each ant its heading: leave it out")
	}
	if line.has("meet") {
		if start.Meet, err = ant.ParseMeeting(line.flags["meet"]); err != nil {
			return fmt.Errorf("--meet: %w", err)
		}
	}
	if line.has("wrap") {
		if start.Wrap, err = ant.ParseWrap(line.flags["wrap"]); err != nil {
			return fmt.Errorf("--wrap: %w", err)
		}
	}
	return nil
}

// listsAnts reports whether the JSON has "ants".
func listsAnts(rule ant.Rule, start ant.Start) bool {
	return start.Ants != nil || start.Wrap.Wraps() || start.Colony(rule)
}
