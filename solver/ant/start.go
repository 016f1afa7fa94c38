package ant

import (
	"errors"
	"fmt"
)

// MaxReach is how far a painted cell may lie from the start, along x and along y.
const MaxReach = 1_000_000

// Cell is a cell painted before the first step.
type Cell struct {
	X, Y   int32
	Colour uint8
}

// Start is the world at step 0. The ant stands on (0,0). Of two Cells in one
// place the later counts. The zero Start is a blank grid and an ant facing north.
type Start struct {
	Cells   []Cell
	Heading Heading
	State   uint8
}

// check refuses a start that the rule cannot run on.
func (s Start) check(rule Rule) error {
	switch {
	case rule.colours == 0:
		return errors.New("there is no rule: make one with ParseRule")
	case s.Heading > West:
		return fmt.Errorf("the ant starts with heading %d: the headings are 0 (north) to 3 (west)", s.Heading)
	case int(s.State) >= rule.states:
		return fmt.Errorf("the ant starts in state %d, but the rule %s has states 0 to %d", s.State, quote(rule.text), rule.states-1)
	}
	for _, c := range s.Cells {
		if min(c.X, c.Y) < -MaxReach || max(c.X, c.Y) > MaxReach {
			return fmt.Errorf("the painted cell (%d, %d) is too far away: the limit is %s cells from the start", c.X, c.Y, group(MaxReach))
		}
		if int(c.Colour) >= rule.colours {
			return fmt.Errorf("the painted cell (%d, %d) has colour %d, but the rule %s has colours 0 to %d", c.X, c.Y, c.Colour, quote(rule.text), rule.colours-1)
		}
	}
	return nil
}
