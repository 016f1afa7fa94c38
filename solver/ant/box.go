package ant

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
