package scene

import (
	"math"
	"math/big"
	"slices"

	"github.com/farstep-explorer/farstep/game/internal/camera"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
)

// A Move is an ant as its mark shows it, with what its next step does.
type Move struct {
	Number        int // as ant.Place has it
	Heading       ant.Heading
	State, Colour uint8 // the ant's, and that of its cell
	// The next step turns the ant to NextHeading and gives its cell NextColour.
	NextHeading ant.Heading
	NextColour  uint8
	Halts       bool // the ant stays where it is
}

func newMove(rule ant.Rule, a ant.Place, colour uint8) Move {
	m := Move{Number: a.Number, Heading: a.Heading, State: a.State, Colour: colour, Halts: rule.Halts(a.State, colour)}
	_, m.NextColour, m.NextHeading = rule.Step(a.State, colour, a.Heading)
	return m
}

// Watched lists a grid's ants, or where the last one has ended if none is left. It also gives the index of the
// one with a number, or 0 if that one is gone.
func Watched(g *ant.Grid, number int) (ants []ant.Place, index int) {
	if ants = g.Ants(); ants == nil {
		ants = []ant.Place{{X: g.X, Y: g.Y, Heading: g.Heading, State: g.State}}
	}
	return ants, max(slices.IndexFunc(ants, func(a ant.Place) bool { return a.Number == number }), 0)
}

// ants lists the grid's ants with their spines, the watched one first.
func (m Moment) ants() (ants []ant.Place, spines []camera.Spine) {
	ants, i := Watched(m.Grid, m.Watch)
	ants[0], ants[i] = ants[i], ants[0]
	since := m.Grid.SinceOnset()
	for _, a := range ants {
		s := camera.Spine{Ant: camera.Middle(a.X, a.Y)}
		if f := a.Fate; since.Sign() > 0 && (f.DX != 0 || f.DY != 0) {
			s.DX, s.DY, s.Periods = f.DX, f.DY, new(big.Int).Quo(since, big.NewInt(f.Period))
		}
		spines = append(spines, s)
	}
	return ants, spines
}

// actOut finds the next step of a colony's ants, once the trail has its cells. It is right for all that are seen close up.
func (t *Trail) actOut(m Moment, ants []ant.Place) {
	moves, spines := make([]Move, len(ants)), t.Spines
	var seen []int // the ants in the window, in their order
	for i, a := range ants {
		moves[i] = newMove(m.Grid.Rule(), a, t.Moves[0].Colour)
		if t.Cells.Level == 0 && t.Cells.Holds(spines[i].Ant) {
			seen = append(seen, i)
		}
	}
	slices.SortFunc(seen, func(i, j int) int { return ants[i].Number - ants[j].Number })
	onCell := map[[2]int]([]int){} // by place in the window
	for _, i := range seen {
		x, y := t.Cells.Locate(spines[i].Ant)
		cell, colour := [2]int{int(x), int(y)}, t.Cells.Colour(spines[i].Ant)
		before := onCell[cell]
		if len(before) > 0 && m.Grid.Meeting() == ant.Turns {
			colour = moves[before[0]].NextColour
		}
		moves[i], onCell[cell] = newMove(m.Grid.Rule(), ants[i], colour), append(before, i)
		// All the ants on a cell show the colour that it ends with.
		last := moves[i].NextColour
		if m.Grid.Meeting() == ant.Once {
			last = moves[onCell[cell][0]].NextColour
		}
		for _, j := range onCell[cell] {
			moves[j].NextColour = last
		}
	}
	t.Moves = moves
}

// AntAt gives the Number of the ant whose mark c shows at (x, y), if there is one.
func (f *Frame) AntAt(c Camera, x, y float64) (number int, found bool) {
	t := f.Trail
	i, at := t.NearestAnt(t.At(c, x, y))
	antX, antY := t.Project(c, at)
	return t.Moves[i].Number, !t.Extinct && math.Hypot(antX-x, antY-y) < max(0.7*math.Exp2(c.Zoom), 16)
}

// wholeOfWrap widens the box round a trail to the whole of a wrapped grid, unless the trail would be lost in that.
func wholeOfWrap(p *camera.Plane, w ant.Wrap) {
	const alwaysWhole = 128 // cells
	size := p.Max.Less(p.Min)
	if trail := camera.Pixels(bigint.Max(size.X, size.Y), 0); float64(max(w.W, w.H)) > max(4*trail, alwaysWhole) {
		return
	}
	x, y := w.Corner()
	p.Min, p.Max = CellMiddle(x, y), CellMiddle(x+w.W-1, y+w.H-1)
}

// CellMiddle is Middle for a cell near the start.
func CellMiddle(x, y int32) Point { return Middle(big.NewInt(int64(x)), big.NewInt(int64(y))) }
