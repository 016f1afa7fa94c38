package golly

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/ant/golly/internal/textgrid"
	"github.com/farstep-explorer/farstep/solver/number"
)

// Saved is an RLE file that Read opens. If Golly 3.3 does not come with the rule, the file ends in a @RULE table for it
// where Golly has states enough.
type Saved struct {
	Data    []byte
	Support Support
	shipped bool
}

// Save gives the grid as an RLE file. An ant that has halted is left out, as Golly has it.
//
// The grid may have up to 1,000,000 coloured cells, none further than ant.MaxReach from the first ant. No two ants may be on one cell.
func Save(rule ant.Rule, grid *ant.Grid) (Saved, error) {
	start, err := startOf(grid)
	if err != nil {
		return Saved{}, err
	}
	if !slices.Contains(rule.Lattice().StartHeadings(), grid.Heading) {
		move(start, func(x, y int32) (int32, int32) { return x, y + 1 }) // the first ant is on a triangle that points south
	}
	return newScheme(rule).save(start)
}

// Write is Save, with whether Golly 3.3 comes with the rule in place of the Support.
func Write(rule ant.Rule, grid *ant.Grid) (data []byte, shipped bool, err error) {
	saved, err := Save(rule, grid)
	return saved.Data, saved.shipped, err
}

// WriteStart is Write for the world at step 0.
func WriteStart(rule ant.Rule, start ant.Start) (data []byte, shipped bool, err error) {
	saved, err := SaveStart(rule, start)
	return saved.Data, saved.shipped, err
}

// AntLost is what to tell whoever saves a grid as text, or as RLE when no ant is left.
const AntLost = "the file has the cells and no ant, so when it is opened a new ant starts on their middle"

// startOf lists a grid's ants and coloured cells. They are counted from the first ant, unless the grid wraps.
// If no ant is left, its Ants are empty, and do not stand for the usual ant.
func startOf(grid *ant.Grid) (ant.Start, error) {
	if err := checkCount(grid.Count); err != nil {
		return ant.Start{}, err
	}
	cells := cellsInReach(grid)
	if int64(len(cells)) != grid.Count.Int64() {
		return ant.Start{}, tooFar()
	}
	start := ant.Start{Cells: cells, Meet: grid.Meeting(), Wrap: grid.Wrap()}
	for _, a := range grid.Ants() {
		x, y := bigint.Limited(bigint.Sub(a.X, grid.X), maxSpan), bigint.Limited(bigint.Sub(a.Y, grid.Y), maxSpan)
		if !inReach(int32(x), int32(y)) {
			return ant.Start{}, tooFar()
		}
		start.Ants = append(start.Ants, ant.Ant{X: int32(x), Y: int32(y), Heading: a.Heading, State: a.State})
	}
	if start.Wrap.Wraps() {
		move(start, func(x, y int32) (int32, int32) { return x + int32(grid.X.Int64()), y + int32(grid.Y.Int64()) })
	}
	return start, nil
}

// move changes the places of a start's cells and ants.
func move(start ant.Start, to func(x, y int32) (int32, int32)) {
	for i, c := range start.Cells {
		start.Cells[i].X, start.Cells[i].Y = to(c.X, c.Y)
	}
	for i, a := range start.Ants {
		start.Ants[i].X, start.Ants[i].Y = to(a.X, a.Y)
	}
}

// SaveStart is Save for the world at step 0.
func SaveStart(rule ant.Rule, start ant.Start) (Saved, error) {
	world := ant.Start{Cells: start.Painted(), Ants: start.AllAnts(), Wrap: start.Wrap}
	if err := cmp.Or(start.Check(rule), checkCount(big.NewInt(int64(len(world.Cells))))); err != nil {
		return Saved{}, err
	}
	if start.Colony(rule) {
		world.Meet = start.Meeting(rule)
	}
	return newScheme(rule).save(world)
}

// squaresOf gives the squares of a start as startOf has it, and each ant's place among the ants in the order in which Read finds them.
func (s scheme) squaresOf(start ant.Start) (squares []square, order []int, err error) {
	if len(start.Ants) > s.rule.MostAnts() {
		return nil, nil, fmt.Errorf("the grid is too large to save: it has %s ants, and the limit is %s",
			number.GroupInt(int64(len(start.Ants))), number.GroupInt(int64(s.rule.MostAnts())))
	}
	ants, antOn := make([]content, len(start.Ants)), map[ant.Cell]*content{}
	for i, a := range start.Ants {
		ants[i] = content{ant.Cell{X: a.X, Y: a.Y}, true, a.State, a.Heading}
		if antOn[ants[i].Cell] != nil {
			return nil, nil, errors.New("two ants are on one cell at this step, and a cell of Golly's holds only one: save another step")
		}
		antOn[ants[i].Cell] = &ants[i]
	}
	inFile := func(a, b content) int {
		p, q := s.encode(a), s.encode(b)
		return cmp.Or(cmp.Compare(p.y, q.y), cmp.Compare(p.x, q.x), cmp.Compare(upper(a.X, a.Y), upper(b.X, b.Y)))
	}
	sorted := append(slices.SortedFunc(slices.Values(ants), inFile), content{})
	first := sorted[0] // from which Read counts
	for _, c := range start.Cells {
		if !inReach(c.X-first.X, c.Y-first.Y) {
			return nil, nil, tooFar()
		}
		if a := antOn[ant.Cell{X: c.X, Y: c.Y}]; a != nil {
			a.Colour = c.Colour
		} else {
			squares = append(squares, s.encode(content{Cell: c}))
		}
	}
	for _, a := range ants {
		if !inReach(a.X-first.X, a.Y-first.Y) {
			return nil, nil, tooFar()
		}
		place, _ := slices.BinarySearchFunc(sorted[:len(ants)], a, inFile)
		squares, order = append(squares, s.encode(a)), append(order, place)
	}
	return squares, order, nil
}

// save takes a start as startOf has it, with distinct cells.
func (s scheme) save(start ant.Start) (Saved, error) {
	squares, order, err := s.squaresOf(start)
	if err != nil {
		return Saved{}, err
	}
	p := pattern{name: s.name(), runs: runsOf(squares)}
	if _, _, width, height := p.box(); max(width, height) > maxSpan {
		return Saved{}, fmt.Errorf("the grid is too large to save: on Golly's squares the limit is %s cells each way",
			number.GroupInt(maxSpan))
	}
	if back, err := p.scheme(); err != nil || back.rule.Colours() != s.rule.Colours() || !slices.Equal(back.entries(), s.entries()) {
		p.name = s.wholeName()
	}
	data, shipped := append(p.encode(start.Wrap), meetingNote(start.Meet, order)...), slices.Contains(shippedNames, p.name)
	if !shipped && s.states() <= maxGollyStates {
		data = append(data, s.ruleFile(p.name)...)
	}
	return Saved{data, s.support(p.name, start), shipped}, nil
}

// runsOf adds up what lies on one square, and joins equal neighbours.
func runsOf(squares []square) (runs []run) {
	slices.SortFunc(squares, func(a, b square) int { return cmp.Or(cmp.Compare(a.y, b.y), cmp.Compare(a.x, b.x)) })
	for i, q := range squares {
		switch last := len(runs) - 1; {
		case i+1 < len(squares) && squares[i+1].x == q.x && squares[i+1].y == q.y:
			squares[i+1].state += q.state
		case q.state == 0:
		case last >= 0 && runs[last].state == q.state && runs[last].y == q.y && runs[last].x+runs[last].length == q.x:
			runs[last].length++
		default:
			runs = append(runs, run{x: q.x, y: q.y, length: 1, state: q.state})
		}
	}
	return runs
}

func checkCount(count *big.Int) error {
	if count.Cmp(big.NewInt(textgrid.MaxCells)) > 0 {
		return fmt.Errorf("the grid is too large to save: it has %s coloured cells, and the limit is %s", number.Brief(count),
			number.GroupInt(textgrid.MaxCells))
	}
	return nil
}

func tooFar() error {
	return errors.New("the grid is too large to save: a coloured cell or an ant is too far from the first ant, and the limit is " +
		number.GroupInt(ant.MaxReach) + " cells")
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
		at = bigint.Plus(antAt, -ant.MaxReach)
		at.Rsh(at, top).Lsh(at, top)
		return at, int32(bigint.Sub(at, antAt).Int64())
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
