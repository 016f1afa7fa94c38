package laps

import "math"

// A box is a rectangle of cells, edges included.
type box struct{ min, max point }

var noBox = box{point{math.MaxInt64, math.MaxInt64}, point{math.MinInt64, math.MinInt64}}

func (b box) holds(p point) bool {
	return b.min.x <= p.x && p.x <= b.max.x && b.min.y <= p.y && p.y <= b.max.y
}

func (b box) with(p point) box {
	return box{point{min(b.min.x, p.x), min(b.min.y, p.y)}, point{max(b.max.x, p.x), max(b.max.y, p.y)}}
}

func boxOf(cells []point) box {
	b := noBox
	for _, c := range cells {
		b = b.with(c)
	}
	return b
}

func (b box) corners() []point {
	if b == noBox {
		return nil
	}
	return []point{b.min, {b.min.x, b.max.y}, b.max, {b.max.x, b.min.y}}
}

// A leaf is the smallest square that is kept or drawn.
const (
	leafLevel = 4
	leafSide  = 1 << leafLevel
)

type leaf [leafSide * leafSide]uint8

// A place is the square of side 2^level whose first cell is at<<level.
type place struct {
	at    point
	level uint
}

// A core is the grid before lap 0.
type core struct {
	box    box
	counts [256]int64
	leaves map[point]*leaf
	inked  map[place]bool // from leafLevel to nearLevel
	last   struct {
		at   point
		leaf *leaf
	}
}

func newCore() core { return core{box: noBox, leaves: map[point]*leaf{}, inked: map[place]bool{}} }

func (c *core) paint(z point, colour uint8) {
	at := point{z.x >> leafLevel, z.y >> leafLevel}
	if c.last.leaf == nil || c.last.at != at {
		if c.leaves[at] == nil {
			c.leaves[at] = new(leaf)
		}
		c.last.at, c.last.leaf = at, c.leaves[at]
		for p := (place{at, leafLevel}); p.level <= nearLevel && !c.inked[p]; p = (place{point{p.at.x >> 1, p.at.y >> 1}, p.level + 1}) {
			c.inked[p] = true
		}
	}
	c.last.leaf[z.y&(leafSide-1)*leafSide+z.x&(leafSide-1)] = colour
	c.counts[colour]++
	c.box = c.box.with(z)
}

func (c *core) bytes() int64 {
	return int64(len(c.leaves))*(leafSide*leafSide+48) + int64(len(c.inked))*64
}
