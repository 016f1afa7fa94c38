package camera

import (
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
)

// An Outline is the rays and fronts of a trail that grows in laps. Laps is nil for any other trail.
type Outline struct {
	Laps  *big.Int
	Edges []ant.Edge
	Width float64 // the coloured cells of an edge lie within so many cells of it
}

// spines are the edges, each as a line that runs back from its far end.
func (o Outline) spines() (all []Spine) {
	end := func(first, step int64) *big.Int { return bigint.Plus(bigint.Times(o.Laps, step), first) }
	for _, e := range o.Edges {
		all = append(all, Spine{Middle(end(e.X, e.DriftX+e.DX), end(e.Y, e.DriftY+e.DY)), e.DX, e.DY, o.Laps})
	}
	return all
}

// ends are those of the edges.
func (o Outline) ends() (ends []Point) {
	for _, s := range o.spines() {
		ends = append(ends, s.Tail(), s.Ant)
	}
	return ends
}

// widestEdge is the width, in pixels, up to which an edge counts as a line.
const widestEdge = 4
