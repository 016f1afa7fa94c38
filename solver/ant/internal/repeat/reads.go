package repeat

import (
	"math"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/pattern"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// Reads is what one period has read, after which its ant is back but for a shift. That decides whether
// it repeats for ever. The argument does not count the ants, so it also serves a group of them.
//
// Let V be the cells read, r(c) the colour first read at c, and d the shift. The recorded period is number 0.
// The next period copies this one exactly when it first reads r(c) at each c+d; and by induction all
// of them do if period k first reads r(c) at c+kd. Follow the ray c+d, c+2d, ...
// and let c+md be its first cell in V. If it has none, m is infinite.
//
//   - For k <= m, no period j between 0 and k touches c+kd, since c+(k-j)d is not in V. So
//     what period k reads there is what the grid holds now.
//   - For k > m, c+kd was last written by period k-m, which copies this one. So
//     it holds what this one left at c+md, which the case k = m has checked.
//
// So the run repeats for ever exactly when the grid now holds r(c) along each
// ray, up to and including its first cell in V. A ray that meets none leaves the
// box round V, and as only finitely many cells are coloured, it must be blank all
// along. Outside that box it is quicker to ask of each coloured cell whether it lies
// on a ray. With d = 0, a trap, each ray is the one cell c.
type Reads struct {
	Cells  plane.Plane // r(c)+1 on V, and blank elsewhere
	DX, DY int64       // d
	around geom.Box    // round V
}

// ReadsPacking is for the Reads of a rule with so many colours, which are at most 255. Each of its blocks is one cell.
func ReadsPacking(colours int) *plane.Packing { return plane.NewPacking(colours+1, 0) }

// NewReads is for a period that begins on the cell (x, y). They are released if the proof fails.
func NewReads(p *pattern.Proof, packing *plane.Packing, x, y int64) *Reads {
	r := &Reads{Cells: plane.New(packing, p.Memory), around: geom.CellBox(x, y)}
	p.Keep(r.Release)
	return r
}

// Note takes each read of the period, in order.
func (r *Reads) Note(x, y int64, colour uint8) {
	if cell := r.Cells.Block(x, y); *cell == 0 {
		*cell, r.around = uint16(colour)+1, r.around.With(x, y)
	}
}

// Release frees the memory. It may be called twice.
func (r *Reads) Release() { r.Cells.Release() }

// firstRead is r(c), for one of the Cells.
func firstRead(c plane.Coloured) uint8 { return c.Colour - 1 }

// RaysHold is the test above, on the grid just after the period. It reports whether the period repeats for ever.
func (r *Reads) RaysHold(p *pattern.Proof, grid *plane.Plane) bool {
	// Every ray's first cell is tried first, since a wrong guess mostly fails there, and whole rays may be long.
	return r.holdInBox(p, grid, 1) && r.holdInBox(p, grid, math.MaxInt64) && r.holdBeyondBox(p, grid)
}

// holdInBox tests each ray within the box round V, for so many cells at most.
func (r *Reads) holdInBox(p *pattern.Proof, grid *plane.Plane, most int64) bool {
	for c := range r.Cells.Coloured() {
		for k := int64(1); k <= most; k++ {
			p.Spend(3 * walk.CellCost)
			x, y := c.X+k*r.DX, c.Y+k*r.DY
			if !r.around.Holds(x, y) { // the ray never meets V, so r(c) must be blank; holdBeyondBox tests the rest
				if firstRead(c) != 0 {
					return false
				}
				break
			}
			if grid.Get(x, y) != firstRead(c) {
				return false
			}
			if r.Cells.Get(x, y) != 0 { // its first cell in V
				break
			}
		}
	}
	return true
}

// holdBeyondBox tests that no coloured cell outside the box lies on a ray.
// A ray that gets there never meets V, so it must be blank. Only the tiles in the highway's path are searched.
func (r *Reads) holdBeyondBox(p *pattern.Proof, grid *plane.Plane) bool {
	// shiftsBack gives the k for which a box, moved back by kd, overlaps the box round V.
	shiftsBack := func(b geom.Box) (first, last int64) { return overlaps(b, r.around, -r.DX, -r.DY) }
	inPath := func(tile geom.Box) bool {
		first, last := shiftsBack(tile)
		return first <= last
	}
	p.Spend(walk.CellCost * grid.Tiles())
	for c := range grid.ColouredIn(inPath) {
		p.Spend(3 * walk.CellCost)
		if r.around.Holds(c.X, c.Y) {
			continue
		}
		for k, last := shiftsBack(geom.CellBox(c.X, c.Y)); k <= last; k++ {
			p.Spend(3 * walk.CellCost)
			if r.Cells.Get(c.X-k*r.DX, c.Y-k*r.DY) != 0 {
				return false
			}
		}
	}
	return true
}

// overlaps returns the range of k, from 0 up, for which b overlaps c when it is moved by k
// times (dx, dy). There is none if first > last.
func overlaps(b, c geom.Box, dx, dy int64) (first, last int64) {
	firstX, lastX := multiplesIn(dx, c.MinX-b.MaxX, c.MaxX-b.MinX)
	firstY, lastY := multiplesIn(dy, c.MinY-b.MaxY, c.MaxY-b.MinY)
	return max(0, firstX, firstY), min(lastX, lastY)
}

// multiplesIn returns the range of k for which lo <= kd <= hi.
func multiplesIn(d, lo, hi int64) (first, last int64) {
	switch {
	case d < 0:
		return multiplesIn(-d, -hi, -lo)
	case d > 0:
		return geom.FloorDiv(lo+d-1, d), geom.FloorDiv(hi, d)
	case lo <= 0 && 0 <= hi:
		return -geom.FarAway, geom.FarAway
	}
	return 0, -1
}
