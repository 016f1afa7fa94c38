package golly

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/number"
)

// Write gives the grid as an RLE file that Read opens. Unless shipped is true,
// Golly needs a rule file to run it. The grid may have up to 1,000,000 coloured
// cells, none further than ant.MaxReach from the ant.
func Write(rule ant.Rule, grid *ant.Grid) (data []byte, shipped bool, err error) {
	if err := checkCount(grid.Count); err != nil {
		return nil, false, err
	}
	cells := cellsInReach(grid)
	if int64(len(cells)) != grid.Count.Int64() {
		return nil, false, tooFar()
	}
	return WriteStart(rule, ant.Start{Cells: cells, Heading: grid.Heading, State: grid.State})
}

// WriteStart is Write for the world at step 0.
func WriteStart(rule ant.Rule, start ant.Start) (data []byte, shipped bool, err error) {
	if int(start.State) >= rule.States() || start.Heading > ant.West {
		return nil, false, fmt.Errorf("the rule %s has no ant with state %d and heading %d", quote(rule.String()), start.State, start.Heading)
	}
	// The ant's cell is written even when it is blank. A stable sort leaves the
	// cell that counts last among those in one place.
	cells := append([]ant.Cell{{}}, start.Cells...)
	byPlace := func(a, b ant.Cell) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) }
	slices.SortStableFunc(cells, byPlace)

	s := scheme{rule}
	var runs []run
	var count int64
	for i, c := range cells {
		if i+1 < len(cells) && byPlace(c, cells[i+1]) == 0 {
			continue
		}
		state := int(c.Colour)
		if state >= rule.Colours() {
			return nil, false, fmt.Errorf("the cell (%d, %d) has colour %d, but the rule %s has colours 0 to %d", c.X, c.Y, state, quote(rule.String()), rule.Colours()-1)
		}
		if state > 0 {
			count++
		}
		if c.X == 0 && c.Y == 0 {
			state = s.encodeAnt(state, start.State, start.Heading)
		}
		switch last := len(runs) - 1; {
		case state == 0:
		case !inReach(c.X, c.Y):
			return nil, false, tooFar()
		case last >= 0 && runs[last].state == state && runs[last].y == c.Y && runs[last].x+runs[last].length == c.X:
			runs[last].length++
		default:
			runs = append(runs, run{x: c.X, y: c.Y, length: 1, state: state})
		}
	}
	if err := checkCount(big.NewInt(count)); err != nil {
		return nil, false, err
	}
	name, shipped := s.name()
	return encode(name, runs), shipped, nil
}

func checkCount(count *big.Int) error {
	if count.Cmp(big.NewInt(maxCells)) > 0 {
		return fmt.Errorf("the grid is too large to save: it has %s coloured cells, and the limit is %s", number.Brief(count), group(maxCells))
	}
	return nil
}

func tooFar() error {
	return errors.New("the grid is too large to save: a coloured cell is too far from the ant, and the limit is " + group(ant.MaxReach) + " cells")
}

// cellsInReach lists, counted from the ant, the coloured cells of a square that
// holds all those within ant.MaxReach. It zooms in only where there is ink, so
// a highway costs its length and not the area of its box.
func cellsInReach(grid *ant.Grid) []ant.Cell {
	const (
		zoom    = 5        // levels from one window to the next
		top     = 3 * zoom // the first level
		topSide = 2*ant.MaxReach>>top + 2
	)
	corner := func(antAt *big.Int) (at *big.Int, fromAnt int32) {
		at = new(big.Int).Sub(antAt, big.NewInt(ant.MaxReach))
		at.Rsh(at, top).Lsh(at, top)
		return at, int32(new(big.Int).Sub(at, antAt).Int64())
	}
	cornerX, left := corner(grid.X)
	cornerY, upper := corner(grid.Y)

	var cells []ant.Cell
	var visit func(x, y, side int32, level uint) // x and y count cells from the corner
	visit = func(x, y, side int32, level uint) {
		atX, atY := big.NewInt(int64(x)), big.NewInt(int64(y))
		window := make([]uint8, side*side)
		grid.Window(window, int(side), int(side), atX.Add(atX, cornerX).Rsh(atX, level), atY.Add(atY, cornerY).Rsh(atY, level), level)
		for i, colour := range window {
			if colour == 0 {
				continue
			}
			x, y := x+int32(i)%side<<level, y+int32(i)/side<<level
			if level == 0 {
				cells = append(cells, ant.Cell{X: left + x, Y: upper + y, Colour: colour})
			} else {
				visit(x, y, 1<<zoom, level-zoom)
			}
		}
	}
	visit(0, 0, topSide, top)
	return cells
}
