package repeat

import (
	"math/big"
	"slices"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
)

// A Wake is the coloured cells that one period leaves behind for good. The
// trail after q periods is q copies of them, each moved on by the shift.
//
// It is kept mirrored and transposed so that 0 <= dy <= dx. A mirror takes x to
// -1-x, which takes pixels to pixels at every level.
type Wake struct {
	mirrorX, mirrorY, transpose bool
	dx, dy                      int64

	cells  []plane.Cell
	tree   [][]node // tree[0] covers the cells leafCells at a time; each level above, pairs
	Counts []int64  // by colour
	sketch *sketch  // the last that was needed
	edges
}

// A node of a wake's tree has the box and the highest colour of some of its cells.
type node struct {
	geom.Box
	colour uint8
}

func (c node) join(d node) node { return node{c.Union(d.Box), max(c.colour, d.colour)} }

const leafCells = 16

// newWake has room for so many cells.
func newWake(dx, dy, cells int64, colours int) *Wake {
	k := &Wake{mirrorX: dx < 0, mirrorY: dy < 0, dx: max(dx, -dx), dy: max(dy, -dy)}
	if k.dy > k.dx {
		k.transpose, k.dx, k.dy = true, k.dy, k.dx
	}
	k.cells, k.Counts = make([]plane.Cell, 0, cells), make([]int64, colours)
	k.tree = [][]node{make([]node, 0, cells/leafCells+1)}
	k.edges = newEdges(k.dx)
	return k
}

func (k *Wake) add(x, y int64, colour uint8) {
	if k.mirrorX {
		x = ^x
	}
	if k.mirrorY {
		y = ^y
	}
	if k.transpose {
		x, y = y, x
	}
	c, leaf := node{geom.CellBox(x, y), colour}, len(k.cells)/leafCells
	if leaf == len(k.tree[0]) {
		k.tree[0] = append(k.tree[0], c)
	}
	k.tree[0][leaf] = k.tree[0][leaf].join(c)
	k.cells = append(k.cells, plane.Cell{X: int32(x), Y: int32(y), Colour: colour})
	k.Counts[colour]++
	k.noteEdge(x, y, colour)
}

// finish follows the last add.
func (k *Wake) finish() {
	for below := k.tree[0]; len(below) > 1; below = k.tree[len(k.tree)-1] {
		above := make([]node, 0, (len(below)+1)/2)
		for pair := range slices.Chunk(below, 2) {
			above = append(above, pair[0].join(pair[len(pair)-1]))
		}
		k.tree = append(k.tree, above)
	}
	k.spreadEdges()
}

// root covers all the cells.
func (k *Wake) root() node { return k.tree[len(k.tree)-1][0] }

// oriented returns the canvas mirrored and transposed as the wake is.
func (k *Wake) oriented(c plane.Canvas) plane.Canvas {
	if k.mirrorX {
		c = c.MirroredX()
	}
	if k.mirrorY {
		c = c.MirroredY()
	}
	if k.transpose {
		c = c.Transposed()
	}
	return c
}

// Draw plots copies 0 to periods-1.
func (k *Wake) Draw(c plane.Canvas, periods *big.Int) {
	if len(k.cells) == 0 {
		return
	}
	c = k.oriented(c)
	root, last := k.root(), bigint.Plus(periods, -1)
	if c.Blender != nil {
		k.prepareBlend(c)
	}
	// From far enough away the trail is a line, and only the copies at its ends are drawn one by one.
	if 3*(root.Extent()+k.dx)>>c.Level == 0 {
		ends := root.Extent()/k.dx + 2
		k.drawCopies(c, new(big.Int), bigint.Min(big.NewInt(ends), last))
		k.drawCopies(c, bigint.Max(bigint.Plus(last, -ends), new(big.Int)), last)
		k.drawLine(c, big.NewInt(root.MaxX), bigint.Plus(bigint.Times(periods, k.dx), root.MinX))
		return
	}
	from, _ := bigint.DivMod(bigint.Plus(new(big.Int).Lsh(c.X, c.Level), -root.MaxX), k.dx)
	to := bigint.Plus(from, (c.W<<c.Level+root.Extent())/k.dx+2)
	from, to = bigint.Max(from, new(big.Int)), bigint.Min(to, last)
	if c.Blender == nil {
		k.drawCopies(c, from, to)
	} else if from.Cmp(to) <= 0 {
		k.blendCopies(c, from, to)
	}
}

// drawCopies plots the copies from first to last, which are few enough to count
// in a machine integer.
func (k *Wake) drawCopies(c plane.Canvas, first, last *big.Int) {
	if first.Cmp(last) <= 0 {
		v := c.Shifted(bigint.Times(first, k.dx), bigint.Times(first, k.dy))
		k.drawNode(v, len(k.tree)-1, 0, 0, bigint.Sub(last, first).Int64())
	}
}

// drawNode plots the copies from first to last of one node. It halves the node or
// the copies until they are out of sight, fall in one pixel, or can change none.
func (k *Wake) drawNode(v *plane.View, height, index int, first, last int64) {
	c := &k.tree[height][index]
	b := v.Project(geom.Box{MinX: c.MinX + first*k.dx, MinY: c.MinY + first*k.dy, MaxX: c.MaxX + last*k.dx, MaxY: c.MaxY + last*k.dy})
	switch {
	case v.Misses(b):
	case b.Extent() == 1:
		k.plot(&v.Canvas, b.MinX, b.MinY, c.colour)
	case b.Extent() == 2 && v.AllAtLeast(b, c.colour):
	case first < last && (height == 0 || (last-first)*k.dx > c.Extent()):
		middle := (first + last) / 2
		k.drawNode(v, height, index, first, middle)
		k.drawNode(v, height, index, middle+1, last)
	case height > 0:
		k.drawNode(v, height-1, 2*index, first, last)
		if 2*index+1 < len(k.tree[height-1]) {
			k.drawNode(v, height-1, 2*index+1, first, last)
		}
	default:
		x, y := first*k.dx, first*k.dy
		for _, cell := range k.cells[index*leafCells : min((index+1)*leafCells, len(k.cells))] {
			k.plot(&v.Canvas, v.Column(x+int64(cell.X)), v.Row(y+int64(cell.Y)), cell.Colour)
		}
	}
}
