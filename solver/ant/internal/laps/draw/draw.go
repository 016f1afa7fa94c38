// Package draw draws laps at any step and any zoom, in time that depends on the number of pixels.
//
// Each visit adds to its cell the colour written minus the colour read. So the grid is the
// core (the grid before lap 0) plus all the visits, in any order, and regular visits can be added in bulk.
//
//   - stamp.go has what one corner or stride adds, and joins those that move alike into layers.
//   - term.go turns many laps of a layer into a term: its stamp at every anchor of a line or a sector.
//     anchors.go finds those anchors near a cell.
//   - picture.go and square.go cut the plane into squares, and with table.go work out equal squares only once.
//   - leaf.go adds up the cells of the smallest squares. fill.go does so for the inside of a sector.
//   - sample.go finds the colour or the mean of a square that is one pixel, and far.go that of one too large to search.
//   - window.go fills a canvas from the squares.
package draw

import (
	"math/big"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/laps/core"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
)

// A Segment is a corner or a stride.
type Segment struct {
	geom.Course
	Steps int
	// Marks has a mark for each of the first steps, counted from where the segment begins. The caller may change them,
	// and the next call of any segment's Marks may overwrite them.
	Marks func(steps int) []Mark
}

// A Position says how far the ant has come.
type Position struct {
	Step, Laps *big.Int // the laps are whole ones
	// The ant is in one Segment. Since that Began it has walked some whole Copies, and Part steps of one more.
	Segment int
	Began   geom.BigPoint
	Copies  *big.Int
	Part    int
}

// A Drawer draws one ant's laps. It keeps what it has worked out from one picture to the next.
type Drawer struct {
	core     *core.Grid
	segments []Segment
	mask     uint8
	layers   []layer // of the segments, with only the marks of their stamps
	joined   []layer

	walked       []layer // the first few layers, joined
	walkedLayers int

	grid, lap picture
}

// New takes the segments of a lap in order. The mask is one less than a power of two that exceeds every colour.
func New(before *core.Grid, segments []Segment, mask uint8) *Drawer {
	d := &Drawer{core: before, segments: segments, mask: mask, lap: picture{onlyMarks: true}}
	for _, s := range segments {
		d.layers = append(d.layers, layer{Course: s.Course, stamp: stamp{marks: netMarks(s.Marks(s.Steps), mask)}})
	}
	d.joined = join(d.layers, mask)
	for i := range d.joined {
		d.joined[i].number = i + 1
	}
	return d
}

// Grid fills a blank canvas with the grid.
func (d *Drawer) Grid(c plane.Canvas, at *Position) {
	d.grid.show(at.Step, func() sum { return d.gridTerms(at) })
	d.grid.fill(&c)
}

// Lap fills a blank canvas of level 0 with 1 for each cell that the current lap reads.
func (d *Drawer) Lap(c plane.Canvas, at *Position) {
	d.lap.show(at.Step, func() sum { return d.lapTerms(at) })
	d.lap.fill(&c)
}

// gridTerms are the core, the whole laps, and the current lap as far as the ant has come.
func (d *Drawer) gridTerms(at *Position) sum {
	s := sum{mask: d.mask}
	if d.core.Box != geom.NoBox {
		s.row(term{core: d.core, stamp: stamp{hull: d.core.Box.Corners()}}, geom.Zero.Big(), geom.Zero, one)
	}
	for i := 0; i < len(d.joined) && at.Laps.Sign() > 0; i++ {
		s.laps(&d.joined[i], at.Laps)
	}
	if at.Segment != d.walkedLayers {
		d.walked, d.walkedLayers = join(d.layers[:at.Segment], d.mask), at.Segment
	}
	for _, l := range d.walked {
		from, times := l.In(at.Laps)
		s.row(term{stamp: l.stamp}, from, l.Shift, times)
	}
	now := &d.layers[at.Segment]
	s.row(term{stamp: stampOf(now.marks)}, at.Began, now.Shift, at.Copies)
	part := newStamp(d.segments[at.Segment].Marks(at.Part), d.mask)
	s.row(term{stamp: part}, at.Began.Plus(now.Shift, at.Copies), geom.Zero, one)
	return s
}

func (d *Drawer) lapTerms(at *Position) sum {
	s := sum{mask: 1}
	for _, st := range d.segments {
		from, times := st.In(at.Laps)
		s.row(term{stamp: footprint(st.Marks(st.Steps))}, from, st.Shift, times)
	}
	return s
}

// Width is about how far ink lies from the line along which its segment moves.
func (d *Drawer) Width() (width int64) {
	for _, l := range d.joined {
		if len(l.marks) > 0 {
			width = max(width, -l.box.MinX, -l.box.MinY, l.box.MaxX, l.box.MaxY, l.Drift.Size()+l.First*l.Shift.Size())
		}
	}
	return width
}

// InkNear is the way from a cell to the nearest coloured one, if there is one within about twice the Width.
func (d *Drawer) InkNear(at *Position, cell geom.BigPoint) (offset geom.Point, ok bool) {
	furthest := min(1024, 8*max(d.Width(), 4))
	for reach := int64(4); !ok && reach <= furthest; reach *= 4 {
		side, corner := 2*reach+1, cell.Moved(geom.Pt(-reach, -reach))
		cells := make([]uint8, side*side)
		d.Grid(plane.NewCanvas(cells, int(side), int(side), corner.X, corner.Y, 0), at)
		for i, colour := range cells {
			if q := geom.Pt(int64(i)%side-reach, int64(i)/side-reach); colour != 0 && (!ok || q.Dot(q) < offset.Dot(offset)) {
				offset, ok = q, true
			}
		}
	}
	return offset, ok
}

var one = big.NewInt(1)
