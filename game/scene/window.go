package scene

import (
	"cmp"
	"math"
	"math/big"

	"github.com/farstep-explorer/farstep/game/internal/camera"
	"github.com/farstep-explorer/farstep/internal/bigint"
)

// level is that of the blocks at a zoom. A block is one to two pixels wide, so even a lone cell shows.
func (t *Trail) level(zoom float64) uint {
	return uint(max(0, math.Ceil(-zoom-math.Log2(t.Lattice.Across()))))
}

// finer is how many levels finer than the screen's the blocks of a saved image are. Unless the image is very large
// they are smaller than its pixels, so that edges are smooth.
func finer(v Viewport) float64 {
	switch pixels := v.W * v.H * v.Scale * v.Scale; {
	case pixels == 0:
		return 0
	case pixels > 10e6:
		return math.Log2(v.Scale)
	}
	return math.Log2(v.Scale) + 1
}

// fill looks up the cells that c shows.
func (t *Trail) fill(m Moment, c Camera, v Viewport, buffer []uint8) {
	t.Cells, t.Period = camera.Cells{}, nil
	reachX, reachY := v.W/2+margin, v.H/2+margin
	if v.Scale > 0 { // nobody drags a saved image
		reachX, reachY = v.W/2+4, v.H/2+4
	}
	if t.Lattice.RowsSlope() { // a triangle's corners lie outside its row and column
		reachX, reachY = reachX+math.Exp2(c.Zoom)/2, reachY+math.Exp2(c.Zoom)/2
	}
	lo := Point{X: t.At(c, -reachX, 0).X, Y: t.At(c, reachX, -reachY).Y}
	hi := Point{X: t.At(c, reachX, 0).X, Y: t.At(c, -reachX, reachY).Y}
	if !m.Period { // a period reaches ahead of the trail
		lo, hi = Point{X: bigint.Max(lo.X, t.Min.X), Y: bigint.Max(lo.Y, t.Min.Y)}, Point{X: bigint.Min(hi.X, t.Max.X), Y: bigint.Min(hi.Y, t.Max.Y)}
	}
	if t.Blank = lo.X.Cmp(hi.X) > 0 || lo.Y.Cmp(hi.Y) > 0; t.Blank {
		return
	}
	var x, y *big.Int
	t.Cells, x, y = window(m, lo, hi, t.level(c.Zoom+finer(v)), c.Zoom+math.Log2(cmp.Or(v.Scale, 1)), buffer)
	t.Blank = !t.anyColoured(c, reachX+2*math.Exp2(c.Zoom)+4, reachY+math.Exp2(c.Zoom))
	if w := t.Cells; m.Period && w.Level == 0 {
		t.Period = make([]uint8, w.W*w.H)
		m.Grid.PeriodWindow(t.Period, w.W, w.H, x, y)
	}
}

// window gives the blocks that cover the box from lo to hi, and the first one's column and row.
func window(m Moment, lo, hi Point, level uint, zoom float64, buffer []uint8) (cells camera.Cells, x, y *big.Int) {
	x, w, left := blocks(lo.X, hi.X, level)
	y, h, top := blocks(lo.Y, hi.Y, level)
	w = (w + 7) &^ 7 // rows of whole words, for the texture and for inked
	if cap(buffer) < w*h {
		buffer = make([]uint8, w*h)
	}
	cells = camera.Cells{Corner: Point{X: left, Y: top}, Level: int(level), W: w, H: h, Colours: buffer[:w*h]}
	if level == 0 {
		m.Grid.Window(cells.Colours, w, h, x, y, 0)
		return cells, x, y
	}
	for _, ink := range m.Grid.Blend(cells.Colours, w, h, x, y, level, math.Exp2(zoom+float64(level)), m.blender()) {
		cells.Inks = append(cells.Inks, ink.R, ink.G, ink.B)
	}
	return cells, x, y
}

// blocks gives the first block and the number of blocks that cover positions lo to hi, and the first one's edge.
func blocks(lo, hi *big.Int, level uint) (first *big.Int, count int, edge *big.Int) {
	first, last := camera.Whole(lo), camera.Whole(hi)
	first.Rsh(first, level)
	last.Rsh(last, level)
	edge = bigint.Sub(camera.Scale(new(big.Int).Lsh(first, level)), big.NewInt(camera.Unit/2))
	return first, int(bigint.Sub(last, first).Int64()) + 1, edge
}

// Shows reports whether the ant, or the middle of a coloured cell of the frame, is on the canvas of c.
func (t *Trail) Shows(c Camera, v Viewport) bool {
	x, y := t.Project(c, t.Ant)
	return math.Abs(x) < v.W/2 && math.Abs(y) < v.H/2 || t.anyColoured(c, v.W/2, v.H/2)
}

// anyColoured reports whether the middle of a coloured block lies within so many pixels of the centre, across and down.
// It looks from the middle row onwards, as the camera is usually on the trail.
func (t *Trail) anyColoured(c Camera, across, down float64) bool {
	w := t.Cells
	if w.W == 0 {
		return false
	}
	left, top, _ := t.FirstBlock(c)
	block := math.Exp2(c.Zoom + float64(w.Level))
	stepX, stepY := t.Lattice.ToScreen(block, 0) // from one column to the next
	for k := range w.H {
		j := (k + w.H/2) % w.H
		y := top + float64(j)*block
		first, last := (-across-left)/stepX, (across-left)/stepX
		if stepY > 0 { // the row slopes, so its ends may lie far above and below the canvas
			first, last = max(first, (-down-y)/stepY), min(last, (down-y)/stepY)
		} else if math.Abs(y) > down {
			continue
		}
		if first, last = math.Ceil(max(first, 0)), math.Floor(min(last, float64(w.W-1))); first > last {
			continue
		}
		if row := w.Colours[j*w.W:][int(first) : int(last)+1]; camera.FirstColoured(row) < len(row) {
			return true
		}
	}
	return false
}

// depths finds the top and bottom of the start, the ant and the coloured cells in a small picture of them.
// Where rows slope, the corners of the trail's box are no guide: a regular hexagon's would make it half as high again.
func depths(m Moment, p camera.Plane) (top, bottom *big.Int) {
	const detail = 7 // the picture is up to 2^detail blocks wide and high
	size := p.Max.Less(p.Min)
	level := uint(max(camera.Whole(bigint.Max(size.X, size.Y)).BitLen()-detail, 0))
	w, _, _ := window(m, p.Min, p.Max, level, -float64(level), nil)
	least, most := math.MaxInt, math.MinInt // in half blocks below the corner
	for j := range w.H {
		row := w.Colours[j*w.W:][:w.W]
		for i := camera.FirstColoured(row); i < w.W; i += 1 + camera.FirstColoured(row[i+1:]) {
			least, most = min(least, 2*j+i), max(most, 2*j+i)
		}
	}
	here, start := p.Lattice.Depth(p.Ant), new(big.Int)
	top, bottom = bigint.Min(here, start), bigint.Max(here, start)
	if least > most {
		return top, bottom
	}
	depth := func(halves, quarterCells int) *big.Int {
		below := new(big.Int).Lsh(big.NewInt(int64(halves)*camera.Unit/2), level)
		return bigint.Plus(bigint.Add(p.Lattice.Depth(w.Corner), below), int64(quarterCells)*camera.Unit/4)
	}
	// The middles of a block's first and last cells lie 3/4 of a cell from its corners, which are 3/2 of a block apart.
	return bigint.Min(top, depth(least, 3)), bigint.Max(bottom, depth(most+3, -3))
}
