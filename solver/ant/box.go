package ant

import (
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

// A box is a rectangle of cells, edges included.
type box struct{ minX, minY, maxX, maxY int64 }

func cellBox(x, y int64) box { return box{x, y, x, y} }

func (b box) holds(x, y int64) bool {
	return b.minX <= x && x <= b.maxX && b.minY <= y && y <= b.maxY
}

func (b box) union(c box) box {
	return box{min(b.minX, c.minX), min(b.minY, c.minY), max(b.maxX, c.maxX), max(b.maxY, c.maxY)}
}

// extent is the longer of the box's sides.
func (b box) extent() int64 { return max(b.maxX-b.minX, b.maxY-b.minY) + 1 }

// A bigBox is a box that may lie anywhere.
type bigBox struct{ minX, minY, maxX, maxY *big.Int }

func (b box) big() bigBox {
	return bigBox{big.NewInt(b.minX), big.NewInt(b.minY), big.NewInt(b.maxX), big.NewInt(b.maxY)}
}

func (b box) moved(dx, dy *big.Int) bigBox {
	return bigBox{bigint.Plus(dx, b.minX), bigint.Plus(dy, b.minY), bigint.Plus(dx, b.maxX), bigint.Plus(dy, b.maxY)}
}

func (b bigBox) union(c bigBox) bigBox {
	return bigBox{bigint.Min(b.minX, c.minX), bigint.Min(b.minY, c.minY), bigint.Max(b.maxX, c.maxX), bigint.Max(b.maxY, c.maxY)}
}
