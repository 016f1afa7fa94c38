package geom

import (
	"math"
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

// FarAway is more than any distance, in cells or pixels, within a plane or a canvas.
const FarAway = 1 << 56

// A Box is a rectangle of cells, edges included.
type Box struct{ MinX, MinY, MaxX, MaxY int64 }

// NoBox holds no cell.
var NoBox = Box{math.MaxInt64, math.MaxInt64, math.MinInt64, math.MinInt64}

// CellBox is the box of one cell.
func CellBox(x, y int64) Box { return Box{x, y, x, y} }

// BoxOf is the least box round some cells.
func BoxOf(cells []Point) Box {
	b := NoBox
	for _, c := range cells {
		b = b.With(c.X, c.Y)
	}
	return b
}

// Holds reports whether a cell is in the box.
func (b Box) Holds(x, y int64) bool {
	return b.MinX <= x && x <= b.MaxX && b.MinY <= y && y <= b.MaxY
}

// Union is the least box round both.
func (b Box) Union(c Box) Box {
	return Box{min(b.MinX, c.MinX), min(b.MinY, c.MinY), max(b.MaxX, c.MaxX), max(b.MaxY, c.MaxY)}
}

// With is the least box round b and a cell.
func (b Box) With(x, y int64) Box { return b.Union(CellBox(x, y)) }

// Moved is the box moved by (dx, dy).
func (b Box) Moved(dx, dy int64) Box { return Box{b.MinX + dx, b.MinY + dy, b.MaxX + dx, b.MaxY + dy} }

// Extent is the longer of the box's sides.
func (b Box) Extent() int64 { return max(b.MaxX-b.MinX, b.MaxY-b.MinY) + 1 }

// Corners is the box's four corners, or none for NoBox.
func (b Box) Corners() []Point {
	if b == NoBox {
		return nil
	}
	return []Point{{b.MinX, b.MinY}, {b.MinX, b.MaxY}, {b.MaxX, b.MaxY}, {b.MaxX, b.MinY}}
}

// A BigBox is a box that may lie however far away.
type BigBox struct{ MinX, MinY, MaxX, MaxY *big.Int }

// Big is the same box in big integers.
func (b Box) Big() BigBox { return b.MovedFar(Zero.Big()) }

// MovedFar is Moved for a move of any size.
func (b Box) MovedFar(by BigPoint) BigBox {
	return BigBox{bigint.Plus(by.X, b.MinX), bigint.Plus(by.Y, b.MinY), bigint.Plus(by.X, b.MaxX), bigint.Plus(by.Y, b.MaxY)}
}

// Union is the least box round both.
func (b BigBox) Union(c BigBox) BigBox {
	return BigBox{bigint.Min(b.MinX, c.MinX), bigint.Min(b.MinY, c.MinY), bigint.Max(b.MaxX, c.MaxX), bigint.Max(b.MaxY, c.MaxY)}
}
