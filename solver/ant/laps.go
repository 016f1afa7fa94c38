package ant

import (
	"math/big"

	"github.com/farstep-explorer/farstep/solver/ant/internal/laps"
)

// Lapping is proven laps. From step Onset on, the ant walks one lap after another,
// for ever. The first takes First steps, and each takes Growth more than the one before.
type Lapping struct {
	Onset, First, Growth int64
	// Strides is the number of stretches in a lap that lengthen.
	Strides int
}

// Laps returns the proven laps, or nil while there are none.
func (r *Run) Laps() *Lapping {
	l, ok := r.pattern.(provenLaps)
	if !ok {
		return nil
	}
	return &Lapping{l.Start, l.First(), l.Growth(), l.Strides()}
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
	m, ok := g.source.(lapMoment)
	if !ok {
		return nil
	}
	edges, width, core := m.Outline()
	o := &Outline{Width: width, Core: core}
	for _, e := range edges {
		o.Edges = append(o.Edges, Edge(e))
	}
	return o
}

type provenLaps struct {
	*laps.Claim
	visited box // before the onset
}

func (l provenLaps) settled() (Basis, int64) { return Laps, l.Start }

func (l provenLaps) lookUp(r *Run, t *big.Int, _ *int64) *Grid {
	m := l.At(t)
	return &Grid{
		Count: m.Count(), X: m.Ant.X, Y: m.Ant.Y, Heading: Heading(m.Next.Heading), State: m.Next.State,
		Basis: Laps, Periods: m.Laps, Place: m.Place, source: lapMoment{m, l.visited, r.rule.colours},
	}
}

// A lapMoment is the source for a step of proven laps.
type lapMoment struct {
	*laps.Moment
	visited box
	colours int
}

func (m lapMoment) counts() []*big.Int {
	counts := []*big.Int{new(big.Int)}
	for colour := 1; colour < m.colours; colour++ {
		counts = append(counts, m.CountOf(uint8(colour)))
	}
	return counts
}

func (m lapMoment) bounds() bigBox {
	lo, hi := m.Bounds()
	return m.visited.big().union(bigBox{lo.X, lo.Y, hi.X, hi.Y})
}

func (m lapMoment) draw(c canvas)       { m.Window(c.pixels, int(c.w), int(c.h), c.x, c.y, c.level) }
func (m lapMoment) drawPeriod(c canvas) { m.LapWindow(c.pixels, int(c.w), int(c.h), c.x, c.y) }
