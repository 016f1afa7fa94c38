package laps

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

// A point is a cell, or a move between cells.
type point struct{ x, y int64 }

var zero point

// plus is a + nb.
func (a point) plus(b point, n int64) point { return point{a.x + n*b.x, a.y + n*b.y} }
func (a point) times(n int64) point         { return zero.plus(a, n) }
func (a point) dot(b point) int64           { return a.x*b.x + a.y*b.y }
func (a point) cross(b point) int64         { return a.x*b.y - a.y*b.x }

// normal is a turned by a quarter, so that a.normal().dot(b) is a.cross(b).
func (a point) normal() point { return point{-a.y, a.x} }

// size is the larger of the coordinates, without its sign.
func (a point) size() int64 { return max(abs(a.x), abs(a.y)) }

// split writes a, which is not zero, as a positive multiple of the shortest move in its direction.
func (a point) split() (unit point, multiple int64) {
	n := gcd(a.x, a.y)
	return point{a.x / n, a.y / n}, n
}

// A Point is a cell however far away.
type Point struct{ X, Y *big.Int }

func (a point) big() Point { return Point{big.NewInt(a.x), big.NewInt(a.y)} }

// plus is a + nb.
func (a Point) plus(b point, n *big.Int) Point {
	return Point{bigint.Add(a.X, bigint.Times(n, b.x)), bigint.Add(a.Y, bigint.Times(n, b.y))}
}

func (a Point) moved(b point) Point { return Point{bigint.Plus(a.X, b.x), bigint.Plus(a.Y, b.y)} }
func (a Point) dot(b point) *big.Int {
	return bigint.Add(bigint.Times(a.X, b.x), bigint.Times(a.Y, b.y))
}

// span is the least and the greatest g·c over some cells.
func span(g point, cells []point) (lo, hi int64) {
	lo, hi = math.MaxInt64, math.MinInt64
	for _, c := range cells {
		lo, hi = min(lo, g.dot(c)), max(hi, g.dot(c))
	}
	return lo, hi
}

// hull is the corners of the convex hull, on which every span is the same as on all the cells.
func hull(cells []point) (corners []point) {
	cells = slices.Clone(cells)
	slices.SortFunc(cells, func(a, b point) int { return cmp.Or(cmp.Compare(a.x, b.x), cmp.Compare(a.y, b.y)) })
	if cells = slices.Compact(cells); len(cells) < 3 {
		return cells
	}
	for range 2 {
		var chain []point
		for _, c := range cells {
			for n := len(chain); n > 1 && chain[n-1].plus(chain[n-2], -1).cross(c.plus(chain[n-2], -1)) <= 0; n-- {
				chain = chain[:n-1]
			}
			chain = append(chain, c)
		}
		corners = append(corners, chain[:len(chain)-1]...)
		slices.Reverse(cells)
	}
	return corners
}

// copies is the hull of cells moved by each of from·d to to·d.
func copies(cells []point, d point, from, to int64) []point {
	var all []point
	for _, c := range cells {
		all = append(all, c.plus(d, from), c.plus(d, to))
	}
	return hull(all)
}

func abs(a int64) int64  { return max(a, -a) }
func sign(a int64) int64 { return int64(cmp.Compare(a, 0)) }

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return abs(a)
}

// floorDiv and mod are for a positive m.
func floorDiv(a, m int64) int64 { return (a - mod(a, m)) / m }

func mod(a, m int64) int64 {
	if a %= m; a < 0 {
		return a + m
	}
	return a
}
