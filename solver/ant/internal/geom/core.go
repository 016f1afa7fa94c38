package geom

// The plane is cut into aligned squares. One of level k has a side of 2^k cells, and the one at p begins on the cell 2^k·p.
const (
	LeafLevel  = 4 // of the smallest square that is kept or drawn
	LeafSide   = 1 << LeafLevel
	CoreLevels = 32 // the highest level for which a core knows its inked squares
)

// A Leaf is the cells of a square of LeafLevel, row by row.
type Leaf [LeafSide * LeafSide]uint8

// A Core is the grid before lap 0.
type Core struct {
	Box    Box        // round the coloured cells
	Counts [256]int64 // by colour

	leaves   map[Point]*Leaf
	inked    map[square]bool
	lastAt   Point // of the leaf last painted
	lastLeaf *Leaf
}

type square struct {
	at    Point
	level uint
}

// NewCore returns a blank core.
func NewCore() *Core { return &Core{Box: NoBox, leaves: map[Point]*Leaf{}, inked: map[square]bool{}} }

// Paint colours a blank cell.
func (c *Core) Paint(z Point, colour uint8) {
	at := Point{z.X >> LeafLevel, z.Y >> LeafLevel}
	if c.lastLeaf == nil || c.lastAt != at {
		if c.leaves[at] == nil {
			c.leaves[at] = new(Leaf)
		}
		c.lastAt, c.lastLeaf = at, c.leaves[at]
		for s := (square{at, LeafLevel}); s.level <= CoreLevels && !c.inked[s]; s = (square{Point{s.at.X >> 1, s.at.Y >> 1}, s.level + 1}) {
			c.inked[s] = true
		}
	}
	c.lastLeaf[z.Y&(LeafSide-1)*LeafSide+z.X&(LeafSide-1)] = colour
	c.Counts[colour]++
	c.Box = c.Box.With(z)
}

// Leaf returns the cells of a square of LeafLevel, or nil if it is blank.
func (c *Core) Leaf(at Point) *Leaf { return c.leaves[at] }

// Inked reports whether a square of a level from LeafLevel to CoreLevels has a coloured cell.
func (c *Core) Inked(at Point, level uint) bool { return c.inked[square{at, level}] }

// Bytes is the memory that the core holds.
func (c *Core) Bytes() int64 {
	return int64(len(c.leaves))*(LeafSide*LeafSide+48) + int64(len(c.inked))*64
}
