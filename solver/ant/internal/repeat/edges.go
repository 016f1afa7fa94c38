package repeat

import (
	"math/big"
	"slices"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
)

// edges are the top and the bottom of an endless trail of copies of a wake. They draw
// the trail from so far away that it is a line.
//
// The trail runs east and never north. So in a column at least dx wide its top
// cell depends only on where the column begins, and its bottom cell on where the
// column ends; and moving either by dx moves that cell by dy. If a pixel is three
// times as wide as a copy and its shift, any pixel between those two holds a
// whole copy.
type edges struct {
	top    []edge // top[x]: the top cell among those at x or east of it
	bottom []edge // bottom[x]: the bottom cell among those at x or west of it
}

type edge struct {
	y      int64
	colour uint8
}

func newEdges(dx int64) edges {
	return edges{slices.Repeat([]edge{{y: geom.FarAway}}, int(dx)), slices.Repeat([]edge{{y: -geom.FarAway}}, int(dx))}
}

// noteEdge enters the copy of a cell that has x in 0..dx-1.
func (k *Wake) noteEdge(x, y int64, colour uint8) {
	copies, x := geom.FloorDiv(x, k.dx), geom.Mod(x, k.dx)
	cell := edge{y - copies*k.dy, colour}
	if cell.y < k.top[x].y {
		k.top[x] = cell
	}
	if cell.y > k.bottom[x].y {
		k.bottom[x] = cell
	}
}

// spreadEdges carries each extreme along, twice round since the tables wrap.
func (k *Wake) spreadEdges() {
	if k.dx == 0 {
		return
	}
	for range 2 {
		top, bottom := k.top[0], k.bottom[k.dx-1]
		top.y, bottom.y = top.y+k.dy, bottom.y-k.dy
		for x := range k.dx {
			if cell := &k.top[k.dx-1-x]; top.y < cell.y {
				*cell = top
			}
			if cell := &k.bottom[x]; bottom.y > cell.y {
				*cell = bottom
			}
			top, bottom = k.top[k.dx-1-x], k.bottom[x]
		}
	}
}

// drawLine plots the endless trail from x = from up to, but without, x = to. It
// may leave out less than dx at each end.
func (k *Wake) drawLine(c plane.Canvas, from, to *big.Int) {
	if from.Cmp(to) >= 0 {
		return
	}
	first, last := new(big.Int).Rsh(from, c.Level), new(big.Int).Rsh(to, c.Level)
	if first.Cmp(last) == 0 {
		k.drawPart(c, first, from, to)
		return
	}
	second := bigint.Plus(first, 1)
	k.drawPart(c, first, from, new(big.Int).Lsh(second, c.Level))
	k.drawPart(c, last, new(big.Int).Lsh(last, c.Level), to)
	begin := max(0, bigint.Limited(bigint.Sub(second, c.X), geom.FarAway))
	end := min(c.W, bigint.Limited(bigint.Sub(last, c.X), geom.FarAway))
	if begin < end {
		k.drawColumns(c, begin, end)
	}
}

// drawPart plots a part of one column, in big integers.
func (k *Wake) drawPart(c plane.Canvas, column, from, to *big.Int) {
	i := bigint.Limited(bigint.Sub(column, c.X), geom.FarAway)
	if i < 0 || i >= c.W || bigint.Plus(from, k.dx).Cmp(to) > 0 {
		return
	}
	inRows := func(table []edge, x *big.Int) edge {
		copies, rest := bigint.DivMod(x, k.dx)
		y := bigint.Plus(bigint.Times(copies, k.dy), table[rest].y)
		return edge{bigint.Limited(y.Sub(y.Rsh(y, c.Level), c.Y), geom.FarAway), table[rest].colour}
	}
	k.drawColumn(&c, i, inRows(k.top, from), inRows(k.bottom, bigint.Plus(to, -1)))
}

// drawColumns plots whole columns, in machine integers. Let S be a pixel's side,
// X*S where a column begins, X*S = p modulo dx, and X*dy = A*dx + B. The top
// cell has y = top[p] + (X*S-p)*dy/dx, so its row is
//
//	A + floor((B + floor((top[p]*dx - p*dy) / S)) / dx)
//
// in which only A is big, and it grows by at most 1 a column.
func (k *Wake) drawColumns(c plane.Canvas, begin, end int64) {
	x, level := bigint.Plus(c.X, begin), min(c.Level, 63)
	bigA, b := bigint.DivMod(bigint.Times(x, k.dy), k.dx)
	a := bigint.Limited(bigA.Sub(bigA, c.Y), geom.FarAway)
	_, p := bigint.DivMod(x, k.dx)
	side := new(big.Int).Exp(big.NewInt(2), big.NewInt(int64(c.Level)), big.NewInt(k.dx)).Int64()
	p = p * side % k.dx
	inRows := func(cell edge, p int64) edge {
		rows := geom.FloorDiv(b+(cell.y*k.dx-p*k.dy)>>level, k.dx)
		return edge{a + rows, cell.colour}
	}
	for i := begin; i < end; i++ {
		top := inRows(k.top[p], p)
		if p += side; p >= k.dx {
			p -= k.dx
		}
		if b += k.dy; b >= k.dx {
			a, b = a+1, b-k.dx
		}
		bottom := edge{k.bottom[k.dx-1].y - k.dy, k.bottom[k.dx-1].colour}
		if p > 0 {
			bottom = k.bottom[p-1]
		}
		k.drawColumn(&c, i, top, inRows(bottom, p))
	}
}

// drawColumn takes the two edges with their rows in place of y.
func (k *Wake) drawColumn(c *plane.Canvas, i int64, top, bottom edge) {
	k.plot(c, i, top.y, top.colour)
	k.plot(c, i, bottom.y, bottom.colour)
	for j := max(top.y+1, 0); j < min(bottom.y, c.H); j++ {
		k.plot(c, i, j, k.root().colour)
	}
}
