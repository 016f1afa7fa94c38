package ant

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/farstep-explorer/farstep/internal/quote"
	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
	"github.com/farstep-explorer/farstep/solver/number"
)

// MaxReach is how far a painted cell may lie from the start, along x and along y.
const MaxReach = 1_000_000

// Cell is a cell painted before the first step.
type Cell struct {
	X, Y   int32
	Colour uint8
}

// Start is the world at step 0. The usual ant stands on (0,0). Of two Cells in one
// place the later counts. The zero Start is a blank grid and an ant facing north.
type Start struct {
	Cells []Cell
	// Heading and State are the usual ant's.
	Heading Heading
	State   uint8
	// Ants, if there are any, take the place of the usual ant. A step moves each of them once.
	Ants []Ant
	Meet Meeting
	Wrap Wrap
}

// AllAnts returns the Ants, or else the usual ant.
func (s Start) AllAnts() []Ant {
	if len(s.Ants) == 0 {
		return []Ant{{Heading: s.Heading, State: s.State}}
	}
	return s.Ants
}

// Painted returns the Cells that count and are not blank, row by row.
func (s Start) Painted() []Cell {
	// A stable sort of the reversed cells puts first the one that counts in each place.
	order := func(a, b Cell) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) }
	cells := slices.Clone(s.Cells)
	slices.Reverse(cells)
	slices.SortStableFunc(cells, order)
	cells = slices.CompactFunc(cells, func(a, b Cell) bool { return order(a, b) == 0 })
	return slices.DeleteFunc(cells, func(c Cell) bool { return c.Colour == 0 })
}

// Check refuses a start that the rule cannot run on.
func (s Start) Check(rule Rule) error {
	if rule.colours == 0 {
		return errors.New("there is no rule: make one with ParseRule")
	}
	if err := cmp.Or(s.Wrap.check(rule.lattice), s.checkAnts(rule)); err != nil {
		return err
	}
	for _, c := range s.Cells {
		if min(c.X, c.Y) < -MaxReach || max(c.X, c.Y) > MaxReach {
			return fmt.Errorf("the painted cell (%d, %d) is too far away: the limit is %s cells from the start", c.X, c.Y, number.GroupInt(MaxReach))
		}
		if !rule.lattice.Has(int64(c.X), int64(c.Y)) {
			return fmt.Errorf("the painted cell (%d, %d) does not exist on %s, which have no cell where x-y is 1 modulo 3: "+
				"clear the start, or use the lattice that it was made for", c.X, c.Y, rule.lattice)
		}
		if !s.Wrap.Holds(c.X, c.Y) {
			return fmt.Errorf("the painted cell (%d, %d) %s", c.X, c.Y, s.Wrap.outside())
		}
		if int(c.Colour) >= rule.colours {
			return fmt.Errorf("the painted cell (%d, %d) has colour %d, but the rule %s has colours 0 to %d", c.X, c.Y, c.Colour,
				quote.Text(rule.text), rule.colours-1)
		}
	}
	return nil
}

// cells gives the painted cells as the walkers take them.
func (s Start) cells(yield func(plane.Cell) bool) {
	for _, c := range s.Cells {
		if !yield(plane.Cell(c)) {
			return
		}
	}
}

// box is the least box round the first ant and every cell that is given a colour.
func (s Start) box() geom.Box {
	first := s.AllAnts()[0]
	b := geom.CellBox(int64(first.X), int64(first.Y))
	for _, c := range s.Cells {
		if c.Colour != 0 {
			b = b.With(int64(c.X), int64(c.Y))
		}
	}
	return b
}
