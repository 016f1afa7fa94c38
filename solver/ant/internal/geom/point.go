// Package geom has the integer geometry that proofs and pictures share.
package geom

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

// A Point is a cell, or a move between cells.
type Point struct{ X, Y int64 }

// Zero is the cell (0, 0), or no move.
var Zero Point

// Pt is the point (x, y).
func Pt(x, y int64) Point { return Point{x, y} }

// Plus is a + nb.
func (a Point) Plus(b Point, n int64) Point { return Point{a.X + n*b.X, a.Y + n*b.Y} }

// Times is na.
func (a Point) Times(n int64) Point { return Point{n * a.X, n * a.Y} }

// Dot is the dot product.
func (a Point) Dot(b Point) int64 { return a.X*b.X + a.Y*b.Y }

// Cross is the cross product, which is 0 for parallel moves.
func (a Point) Cross(b Point) int64 { return a.X*b.Y - a.Y*b.X }

// Normal is a turned by a quarter, so that a.Normal().Dot(b) is a.Cross(b).
func (a Point) Normal() Point { return Point{-a.Y, a.X} }

// Size is the larger of the coordinates, without its sign.
func (a Point) Size() int64 { return max(Abs(a.X), Abs(a.Y)) }

// ReadingOrder compares cells by row, and then by column.
func ReadingOrder(a, b Point) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) }

// Split writes a, which is not zero, as a positive multiple of the shortest move in its direction.
func (a Point) Split() (unit Point, multiple int64) {
	n := GCD(a.X, a.Y)
	return Point{a.X / n, a.Y / n}, n
}

// A BigPoint is a cell however far away.
type BigPoint struct{ X, Y *big.Int }

// BigPt is the point (x, y).
func BigPt(x, y *big.Int) BigPoint { return BigPoint{x, y} }

// Big is the same point in big integers.
func (a Point) Big() BigPoint { return BigPoint{big.NewInt(a.X), big.NewInt(a.Y)} }

// Plus is a + nb.
func (a BigPoint) Plus(b Point, n *big.Int) BigPoint {
	return BigPoint{bigint.Add(a.X, bigint.Times(n, b.X)), bigint.Add(a.Y, bigint.Times(n, b.Y))}
}

// Moved is a + b.
func (a BigPoint) Moved(b Point) BigPoint {
	return BigPoint{bigint.Plus(a.X, b.X), bigint.Plus(a.Y, b.Y)}
}

// Dot is the dot product.
func (a BigPoint) Dot(b Point) *big.Int {
	return bigint.Add(bigint.Times(a.X, b.X), bigint.Times(a.Y, b.Y))
}

// Shifted is a times 2^level.
func (a BigPoint) Shifted(level uint) BigPoint {
	return BigPoint{new(big.Int).Lsh(a.X, level), new(big.Int).Lsh(a.Y, level)}
}

// A Course says that lap j walks something First + j·More times, from cell At + j·Drift.
// Each time moves the ant by Shift. A corner has First = 1 and More = 0, and a stride More = 1.
type Course struct {
	At, Drift, Shift Point
	First, More      int64
}

// In is where the course begins in lap j, and how many times it is walked.
func (c *Course) In(j *big.Int) (at BigPoint, times *big.Int) {
	return c.At.Big().Plus(c.Drift, j), bigint.Plus(bigint.Times(j, c.More), c.First)
}

// Span is the least and the greatest g·c over some cells.
func Span(g Point, cells []Point) (lo, hi int64) {
	lo, hi = math.MaxInt64, math.MinInt64
	for _, c := range cells {
		lo, hi = min(lo, g.Dot(c)), max(hi, g.Dot(c))
	}
	return lo, hi
}

// Hull is the corners of the convex hull, on which every Span is the same as on all the cells. It is Andrew's monotone chain.
func Hull(cells []Point) (corners []Point) {
	cells = slices.Clone(cells)
	slices.SortFunc(cells, ReadingOrder)
	cells = slices.Compact(cells)
	if len(cells) < 3 {
		return cells
	}
	for range 2 {
		var chain []Point
		for _, c := range cells {
			for n := len(chain); n > 1 && chain[n-1].Plus(chain[n-2], -1).Cross(c.Plus(chain[n-2], -1)) <= 0; n-- {
				chain = chain[:n-1]
			}
			chain = append(chain, c)
		}
		corners = append(corners, chain[:len(chain)-1]...)
		slices.Reverse(cells)
	}
	return corners
}

// Copies is the hull of cells moved by each of from·d to to·d.
func Copies(cells []Point, d Point, from, to int64) []Point {
	var all []Point
	for _, c := range cells {
		all = append(all, c.Plus(d, from), c.Plus(d, to))
	}
	return Hull(all)
}

// Abs is a without its sign.
func Abs(a int64) int64 { return max(a, -a) }

// Sign is -1, 0 or 1.
func Sign(a int64) int64 { return int64(cmp.Compare(a, 0)) }

// GCD is the greatest common divisor, which is never negative.
func GCD(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return Abs(a)
}

// FloorDiv divides by a positive m, rounding down.
func FloorDiv(a, m int64) int64 { return (a - Mod(a, m)) / m }

// Mod is the remainder of FloorDiv, from 0 to m-1.
func Mod(a, m int64) int64 {
	a %= m
	if a < 0 {
		return a + m
	}
	return a
}
