package ant

import (
	"errors"
	"fmt"
	"slices"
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

// Check refuses a start that the rule cannot run on.
func (s Start) Check(rule Rule) error {
	starts := lattices[rule.lattice].starts
	headings := starts[0].String()
	for _, h := range starts[1:] {
		headings += ", " + h.String()
	}
	switch {
	case rule.colours == 0:
		return errors.New("there is no rule: make one with ParseRule")
	case s.Heading > NorthWest:
		return fmt.Errorf("the ant starts with heading %d, which does not exist: use one of %s", s.Heading, headings)
	case !slices.Contains(starts, s.Heading):
		return fmt.Errorf("the ant starts with heading %s, but on %s it starts with one of %s", s.Heading, rule.lattice, headings)
	case int(s.State) >= rule.states:
		return fmt.Errorf("the ant starts in state %d, but the rule %s has states 0 to %d", s.State, quote(rule.text), rule.states-1)
	}
	for _, c := range s.Cells {
		if min(c.X, c.Y) < -MaxReach || max(c.X, c.Y) > MaxReach {
			return fmt.Errorf("the painted cell (%d, %d) is too far away: the limit is %s cells from the start", c.X, c.Y, group(MaxReach))
		}
		if !rule.lattice.Has(int64(c.X), int64(c.Y)) {
			return fmt.Errorf("the painted cell (%d, %d) does not exist on %s, which have no cell where x-y is 1 modulo 3: clear the start, or use the lattice that it was made for", c.X, c.Y, rule.lattice)
		}
		if int(c.Colour) >= rule.colours {
			return fmt.Errorf("the painted cell (%d, %d) has colour %d, but the rule %s has colours 0 to %d", c.X, c.Y, c.Colour, quote(rule.text), rule.colours-1)
		}
	}
	return nil
}

// layTiles sets the inset of the tiles, or refuses cells that need too many before
// any is made. A small trail stays within one tile if the start is in its middle;
// but cells that come in aligned squares take a quarter as many with the start at a corner.
func (p *packing) layTiles(cells []Cell, mem *memory) error {
	free := mem.limit - mem.used - atlasBytes - planeBytes
	if free < 0 {
		return fmt.Errorf("the rule does not fit in the memory budget of %s", size(mem.limit))
	}
	side := int64(1) << p.tileLevel()
	most := min(p.mostTiles(mem.limit), free/(p.tileBytes()+placeBytes+pointerBytes))
	p.inset = side / 2
	if p.fits(cells, most/8) {
		return nil
	}
	p.inset = 0
	if p.fits(cells, most) {
		return nil
	}
	return fmt.Errorf("the %s painted cells do not fit in the memory budget of %s, where they may lie in at most %s squares of %d by %d cells: paint fewer cells, or closer together",
		group(int64(len(cells))), size(mem.limit), group(most), side, side)
}

func (p *packing) fits(cells []Cell, tiles int64) bool {
	if int64(len(cells)) <= tiles {
		return true
	}
	places := map[place]bool{}
	for _, c := range cells {
		if c.Colour != 0 {
			places[p.placeOf(int64(c.X), int64(c.Y))] = true
		}
		if int64(len(places)) > tiles {
			return false
		}
	}
	return true
}
