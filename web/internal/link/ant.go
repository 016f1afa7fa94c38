package link

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/ant/golly"
)

// Ant is Langton's ant.
const Ant Puzzle = "ant"

// readAntRule drops the start if the lattice changes, since its cells would be other cells there.
// A state that the new rule lacks becomes 0, marks of a colour that it lacks get its last, and ants that split vanish when they meet.
func readAntRule(s *State, text string) error {
	rule, err := golly.ParseRule(text)
	if err != nil {
		return err
	}
	if _, err := ant.ParseRule(rule.String()); err != nil { // the state keeps this spelling, which may be over the limit of length
		return fmt.Errorf("in its usual spelling %w", err)
	}
	if old, _ := ant.ParseRule(s.Rule); old.Lattice() != rule.Lattice() { // a state's rule has been checked
		s.Start = Start{}
	}
	ants := s.Start.AllAnts()
	for i, a := range ants {
		if int(a.State) >= rule.States() {
			ants[i].State = 0
		}
	}
	s.Start = s.Start.WithAnts(ants)
	s.Start.Marks = min(s.Start.Marks, uint8(max(rule.Colours()-1, 1)))
	if rule.Splits() && s.Start.Meet != ant.Vanish {
		s.Start.Meet = 0
	}
	s.Rule = rule.String()
	*s = s.WithN(s.N)
	return nil
}

// cellsLeftOut stands in an address for cells that do not fit, so that it never opens as a blank start.
const cellsLeftOut = "file"

// readStart reads cells, marks, heading, state, ants and meet.
func readStart(r *Reading) error {
	cells, given := r.Texts["cells"]
	start := Start{Cells: cells}
	switch {
	case given && cells == "":
		return errCells
	case cells == cellsLeftOut && r.keptCells == "":
		return errors.New("this start was too large for a link: open its file, or clear the cells")
	case cells == cellsLeftOut:
		start.Cells = r.keptCells
	case !start.FitsLink():
		return errors.New("the link's starting cells are longer than the limit of 20,000 characters: open them as a file")
	}
	if text, ok := r.Texts["marks"]; ok && start.Cells != "" {
		colour, err := strconv.ParseUint(text, 10, 8)
		if err != nil || colour == 0 {
			return fmt.Errorf("the link's marks=%.20q is not a colour from 1 to 254", text)
		}
		start.Marks = uint8(colour)
	}
	if text, ok := r.Texts["heading"]; ok {
		var err error
		if start.Heading, err = ant.ParseHeading(text); err != nil {
			return fmt.Errorf("the link's heading %.20q is not N, E, S or W, nor one of hexagons, such as NE", text)
		}
	}
	if text, ok := r.Texts["state"]; ok {
		state, err := strconv.ParseUint(text, 10, 6)
		if err != nil {
			return fmt.Errorf("the link's state %.20q is not a whole number from 0 to 63", text)
		}
		start.State = uint8(state)
	}
	start, err := start.withColony(r.Texts)
	if err != nil {
		return err
	}
	if _, err := start.Unpack(); err != nil {
		return err
	}
	r.State.Start = start
	return nil
}

func writeCells(s State) string {
	if !s.Start.FitsLink() {
		return cellsLeftOut
	}
	return s.Start.Cells
}

func writeMarks(s State) string { return when(s.Start.Marks != 0, strconv.Itoa(int(s.Start.Marks))) }

func writeHeading(s State) string {
	return when(s.Start.Heading != ant.North, s.Start.Heading.String())
}

func writeAntState(s State) string { return when(s.Start.State != 0, strconv.Itoa(int(s.Start.State))) }
