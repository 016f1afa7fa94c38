package scene

import (
	"math"
	"math/big"

	"github.com/farstep-explorer/farstep/game/internal/camera"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
)

// Marks point things out on a picture. They are placed by exact Points, so they work at any step.
type Marks struct {
	Regions []Region  // on the ant's grid
	Ants    []ant.Ant // of step 0, in orange
	Elves   []MarkedElf
	Arrows  []Arrow
	Labels  []Label
	Circles []Circle
	Faded   bool // the grid is pale, so that its regions stand out
}

// A Circle shows a distance. Its Radius is log2 of cells or seats, and its Strength runs from 0 to 1.
type Circle struct {
	Centre           Point
	Radius, Strength float64
	Label            string
}

// A Tone is a mark's colour. It keeps its hue in every palette, so that words can name it.
type Tone uint8

// The tones. Red is the ant's own.
const (
	Blue Tone = iota
	Orange
	Red
	Dark // the palette's ink
)

// A Region is a set of cells, with an outline round the whole set.
type Region struct {
	Origin Point      // the middle of the cell from which Cells are counted
	Cells  []ant.Cell // their colours matter only in a Copy
	Tone   Tone
	Filled bool // the cells are tinted, or on a faded grid painted over
	Dashed bool
	Copy   bool // the cells are drawn in their own colours, over whatever the grid has there
}

// A MarkedElf has a ring round it, and its Label, if it has one, on the inside of the circle.
type MarkedElf struct {
	Elf   *big.Int
	Tone  Tone
	Label string
}

// An Arrow is straight. One of its ends may lie any distance off screen.
type Arrow struct {
	From, To Point
	Gap      float64 // pixels left free at each end
	Tone     Tone
	Dashed   bool
}

// A Label is a line of text in a pill. It is shown while At is on screen, and is moved as far as it takes to fit there.
type Label struct {
	At Point
	// The pill's near side lies (DX, DY) pixels from At. Along an axis where that is 0, the pill is centred on At.
	DX, DY float64
	Text   string
	Tone   Tone
}

// An Edge is a side of a cell, in cells on the screen from a region's origin.
type Edge struct{ X0, Y0, X1, Y1 float64 }

// Outline gives the sides that the region's cells do not share with each other.
func (r Region) Outline(l camera.Lattice) (edges []Edge) {
	inside := make(map[[2]int64]bool, len(r.Cells))
	for _, c := range r.Cells {
		inside[[2]int64{int64(c.X), int64(c.Y)}] = true
	}
	phase := camera.Phase(camera.Whole(r.Origin.X), camera.Whole(r.Origin.Y))
	halfSide := math.Tan(math.Pi/float64(l.Sides())) / 2
	headings := l.Headings()
	for _, c := range r.Cells {
		x, y := l.ToScreen(float64(c.X), float64(c.Y))
		for _, h := range headings {
			dx, dy := h.Move()
			next := [2]int64{int64(c.X) + dx, int64(c.Y) + dy}
			if inside[next] || !l.Has(phase+next[0], next[1]) {
				continue
			}
			// The side lies across the way to the neighbour, half way there.
			outX, outY := l.ToScreen(float64(dx), float64(dy))
			midX, midY := x+outX/2, y+outY/2
			edges = append(edges, Edge{midX + outY*halfSide, midY - outX*halfSide, midX - outY*halfSide, midY + outX*halfSide})
		}
	}
	return edges
}

// PlaceOf is where an elf stands on the frame's ring. In closed ranks that is known only for the living elves in sight.
func (f *Frame) PlaceOf(elf *big.Int) (p Point, ok bool) {
	r := f.Ring
	if !r.Closed {
		return Middle(elf, new(big.Int)), true
	}
	if r.Winner != nil && r.Winner.Elf.Cmp(elf) == 0 {
		return r.Winner.At, true
	}
	for _, disc := range r.Discs {
		if r.Elf(disc).Cmp(elf) == 0 {
			along := bigint.Add(f.Camera.X, camera.Span(disc.Arc, f.Camera.Zoom))
			return r.Nearest(Point{X: along}), true
		}
	}
	return Point{}, false
}
