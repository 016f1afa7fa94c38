package ant

import (
	"math/big"
	"slices"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// Grid is the world at one step. It stays right whatever its Run does later,
// but its methods are quickest before the next Seek or Search: after one, they
// first take the Run back to this step, however much work that is.
type Grid struct {
	// Step is the number of steps taken.
	Step *big.Int
	// Count is the number of cells that are not colour 0.
	Count *big.Int
	// X, Y, Heading and State are the ant's. Of a colony they are those of the first of
	// its [Grid.Ants], or if none is left, of the last to go.
	X, Y    *big.Int
	Heading Heading
	State   uint8
	// Basis is what this step rests on: Simulated before the onset or the halt.
	Basis Basis
	// Periods is the number of whole periods or laps since the onset, and Place
	// the steps into the current one. Both are nil for Simulated, Halt and Counter, and for ants that part.
	Periods, Place *big.Int

	moment *walk.Snapshot
	run    *Run
	moves  uint64 // the run's, when the moment was looked up
}

func (r *Run) newGrid(step *big.Int, m *walk.Snapshot) *Grid {
	return &Grid{
		Step: bigint.Copy(step), Count: m.Count, X: m.X, Y: m.Y, Heading: Heading(m.Heading), State: m.State,
		Basis: Basis(m.Basis), Periods: m.Periods, Place: m.Place, moment: m, run: r, moves: r.moves,
	}
}

// current returns the grid's moment, which it looks up again if the run has moved.
func (g *Grid) current() *walk.Snapshot {
	if g.moves != g.run.moves {
		// A step that has been answered once is within every budget.
		fresh, _ := g.run.At(g.Step)
		g.moment, g.moves = fresh.moment, fresh.moves
	}
	return g.moment
}

// SinceOnset returns the steps since the proven pattern began. It is 0 for a step that lies in none.
func (g *Grid) SinceOnset() *big.Int {
	if !g.Basis.Proven() {
		return new(big.Int)
	}
	return bigint.Sub(g.Step, g.run.Onset())
}

// Rule returns the rule of the grid's Run.
func (g *Grid) Rule() Rule { return g.run.rule }

// Counts returns the number of cells of each colour. Entry 0 is 0.
func (g *Grid) Counts() []*big.Int { return g.current().Cells.Counts() }

// Writes returns how often each colour has been written, from colour 0, for a
// rule of letters. For any other rule it returns nil, and so it does for a colony whose ants do not take Turns.
//
// A cell leaves colour c only by being given the next, so colour c+1 has been
// written as often as c, less what c has gained since the start. That gives the
// writes up to a constant, and they add up to the step, for each ant.
func (g *Grid) Writes() []*big.Int {
	if !g.run.rule.Letters() || g.run.meet > Turns {
		return nil
	}
	now, atStart := g.Counts(), g.run.walker.Start().Counts()
	colours := len(now)
	writes, sum := make([]*big.Int, colours), new(big.Int)
	writes[1%colours] = new(big.Int)
	for c := 1; c < colours; c++ {
		next := bigint.Sub(writes[c], bigint.Sub(now[c], atStart[c]))
		writes[(c+1)%colours] = next
		sum.Add(sum, next)
	}
	constant, _ := bigint.DivMod(bigint.Sub(bigint.Times(g.Step, g.run.ants), sum), int64(colours))
	for _, n := range writes {
		n.Add(n, constant)
	}
	return writes
}

// Bounds returns a box, edges included, round the start, the ant, and every
// cell painted or visited up to this step. A side may be one cell too far out.
func (g *Grid) Bounds() (minX, minY, maxX, maxY *big.Int) {
	b := g.current().Cells.Bounds().Union(g.run.painted.Big())
	return bigint.Copy(b.MinX), bigint.Copy(b.MinY), bigint.Copy(b.MaxX), bigint.Copy(b.MaxY) // a pattern may keep its box
}

// Colour returns the colour of one cell.
func (g *Grid) Colour(x, y *big.Int) uint8 {
	var cell [1]uint8
	g.Window(cell[:], 1, 1, x, y, 0)
	return cell[0]
}

// Cells returns the colours of w by h cells, row by row, of which the first is (x, y).
// [Grid.Window] reaches cells however far away, and zooms out.
func (g *Grid) Cells(x, y int64, w, h int) [][]uint8 {
	return g.cellsFrom(big.NewInt(x), big.NewInt(y), w, h)
}

// Around returns the colours of the cells up to radius from the ant, row by row, with the ant's in the middle.
func (g *Grid) Around(radius int) [][]uint8 {
	return g.cellsFrom(bigint.Plus(g.X, -int64(radius)), bigint.Plus(g.Y, -int64(radius)), 2*radius+1, 2*radius+1)
}

func (g *Grid) cellsFrom(x, y *big.Int, w, h int) [][]uint8 {
	if w <= 0 || h <= 0 {
		return nil
	}
	cells := make([]uint8, w*h)
	g.Window(cells, w, h, x, y, 0)
	return slices.Collect(slices.Chunk(cells, w))
}

// Window fills dst with w by h entries, row by row. Entry (i, j) stands for the
// square of 2^level by 2^level cells whose first is ((x+i)<<level, (y+j)<<level).
// It is 0 exactly when the whole square is blank, and otherwise a colour found in
// the square, the same one wherever the window lies.
//
// Big integers are used a few times in a call, however many entries it has. Laps use
// them for each corner and stride, and at the widest zooms for each new kind of square.
func (g *Grid) Window(dst []uint8, w, h int, x, y *big.Int, level uint) {
	g.current().Cells.Draw(plane.NewCanvas(dst, w, h, x, y, level))
}

// PeriodWindow fills dst as Window does at level 0, with 1 for each cell that
// is read during the period or lap that holds this step, counted from the
// onset. All is 0 before the onset, while neither is proven, and for a colony or a wrapped grid.
func (g *Grid) PeriodWindow(dst []uint8, w, h int, x, y *big.Int) {
	blank := plane.NewCanvas(dst, w, h, x, y, 0)
	if draw := g.current().DrawPeriod; draw != nil {
		draw(blank)
	}
}

// Outline says where the ink of proven laps lies, for a camera to hold on to. It
// decides no answer.
type Outline struct {
	Edges []Edge
	// The ink of an edge lies within about Width cells of it, and what is irregular within Core cells of the start.
	Width, Core int64
}

// An Edge is a ray that the laps leave, or a front that they walk. With n for a
// Grid's Periods, it runs from (X, Y) + n·(DriftX, DriftY) on by n·(DX, DY).
type Edge struct{ X, Y, DriftX, DriftY, DX, DY int64 }

// Outline is nil unless the Basis is Laps.
func (g *Grid) Outline() *Outline {
	if g.moment.Outline == nil {
		return nil
	}
	found := g.moment.Outline()
	o := &Outline{Width: found.Width, Core: found.Core}
	for _, e := range found.Edges {
		o.Edges = append(o.Edges, Edge(e))
	}
	return o
}
