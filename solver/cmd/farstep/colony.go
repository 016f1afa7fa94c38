package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/farstep-explorer/farstep/solver/ant"
)

// readAnts lets --ant, --meet, --wrap and --heading take the place of what a start has.
func readAnts(line commandLine, start *ant.Start) error {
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
	return cmp.Or(
		readFlag(line, "meet", ant.ParseMeeting, &start.Meet),
		readFlag(line, "wrap", ant.ParseWrap, &start.Wrap),
		readFlag(line, "heading", ant.ParseHeading, &start.Heading),
	)
}

// listsAnts reports whether the JSON has "ants".
func listsAnts(rule ant.Rule, start ant.Start) bool {
	return start.Ants != nil || start.Wrap.Wraps() || start.Colony(rule)
}
