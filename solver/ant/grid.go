package ant

import "math/big"

// Grid is the world at one step. Its fields stay valid; its methods may be
// used until the next Seek or Search of its Run.
type Grid struct {
	// Count is the number of cells that are not colour 0.
	Count *big.Int
	// X, Y, Heading and State are the ant's.
	X, Y    *big.Int
	Heading Heading
	State   uint8

	base    *world // at this step, or at the onset if there is an orbit
	painted box

	orbit          *orbit
	periods        *big.Int // whole ones since the onset
	shiftX, shiftY *big.Int // of the head
}

func (r *Run) simulatedGrid() *Grid {
	w := r.line.now
	return &Grid{
		Count: big.NewInt(w.count), X: big.NewInt(w.x), Y: big.NewInt(w.y), Heading: w.heading, State: w.state,
		base: w, painted: r.painted,
	}
}

func (r *Run) orbitGrid(periods *big.Int) *Grid {
	o, head := r.orbit, r.orbit.head.now
	shiftX, shiftY := times(periods, o.DX), times(periods, o.DY)
	return &Grid{
		Count: plus(times(periods, o.Gain), o.restCount+head.count),
		X:     plus(shiftX, head.x), Y: plus(shiftY, head.y), Heading: head.heading, State: head.state,
		base: r.line.now, painted: r.painted, orbit: o, periods: periods, shiftX: shiftX, shiftY: shiftY,
	}
}

// Counts returns the number of cells of each colour. Entry 0 is 0.
func (g *Grid) Counts() []*big.Int {
	counts := make([]*big.Int, g.base.colours)
	if g.orbit == nil {
		for colour, n := range g.base.counts() {
			counts[colour] = big.NewInt(n)
		}
		return counts
	}
	head := g.orbit.head.now.counts()
	for colour, rest := range g.orbit.counts(g.base) {
		counts[colour] = plus(times(g.periods, g.orbit.wake.counts[colour]), rest+head[colour])
	}
	return counts
}

// Bounds returns a box, edges included, round the start, the ant, and every
// cell painted or visited up to this step. A side may be one cell too far out.
func (g *Grid) Bounds() (minX, minY, maxX, maxY *big.Int) {
	near := g.base.visited.union(g.painted)
	o := g.orbit
	if o == nil {
		return big.NewInt(near.minX), big.NewInt(near.minY), big.NewInt(near.maxX), big.NewInt(near.maxY)
	}
	// The whole periods lie between the first and the last of them.
	far := o.head.now.visited
	if g.periods.Sign() > 0 {
		v := o.visited
		near, far = near.union(v), far.union(box{v.minX - o.DX, v.minY - o.DY, v.maxX - o.DX, v.maxY - o.DY})
	}
	return lesser(big.NewInt(near.minX), plus(g.shiftX, far.minX)), lesser(big.NewInt(near.minY), plus(g.shiftY, far.minY)),
		greater(big.NewInt(near.maxX), plus(g.shiftX, far.maxX)), greater(big.NewInt(near.maxY), plus(g.shiftY, far.maxY))
}

// Colour returns the colour of one cell.
func (g *Grid) Colour(x, y *big.Int) uint8 {
	var cell [1]uint8
	g.Window(cell[:], 1, 1, x, y, 0)
	return cell[0]
}

// Window fills dst with w by h entries, row by row. Entry (i, j) stands for the
// square of 2^level by 2^level cells whose first is ((x+i)<<level, (y+j)<<level).
// It is 0 exactly when the whole square is blank, and otherwise a colour found in
// the square, the same one wherever the window lies.
//
// Big integers are used a few times in a call, and never for an entry.
func (g *Grid) Window(dst []uint8, w, h int, x, y *big.Int, level uint) {
	c := newCanvas(dst, w, h, x, y, level)
	o := g.orbit
	if o == nil {
		c.copyPlane(&g.base.plane, &g.base.plane)
		return
	}
	c.copyPlane(&g.base.plane, &o.mended)
	c.at(g.shiftX, g.shiftY).overlay(&o.head.now.plane)
	o.wake.draw(c, g.periods)
}

// PeriodWindow fills dst as Window does at level 0, with 1 for each cell that
// is read during the period that holds this step, periods being counted from the
// onset. All is 0 before the onset, and while no repeat is proven.
func (g *Grid) PeriodWindow(dst []uint8, w, h int, x, y *big.Int) {
	c := newCanvas(dst, w, h, x, y, 0)
	if g.orbit == nil {
		return
	}
	v := c.at(g.shiftX, g.shiftY)
	v.ceiling = 1
	v.overlay(&g.orbit.read)
}
