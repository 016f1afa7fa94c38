package ant

import (
	"math/big"
	"slices"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

// A wake is the coloured cells that one period leaves behind for good. The
// trail after q periods is q copies of them, each moved on by the shift.
//
// It is kept mirrored and transposed so that 0 <= dy <= dx. A mirror takes x to
// -1-x, which takes pixels to pixels at every level.
type wake struct {
	mirrorX, mirrorY, transpose bool
	dx, dy                      int64

	cells  []Cell
	tree   [][]clump // tree[0] covers the cells leafCells at a time; each level above, pairs
	counts []int64   // by colour
	edges
}

// A clump is the box and the highest colour of some cells of a wake.
type clump struct {
	box
	colour uint8
}

func (c clump) join(d clump) clump { return clump{c.union(d.box), max(c.colour, d.colour)} }

const leafCells = 16

// wakeBytes covers the cells, the tree and the edges.
func wakeBytes(r Repeat) int64 { return 18*r.Gain + 32*max(r.DX, -r.DX, r.DY, -r.DY) }

func newWake(r Repeat, colours int) *wake {
	k := &wake{mirrorX: r.DX < 0, mirrorY: r.DY < 0, dx: max(r.DX, -r.DX), dy: max(r.DY, -r.DY)}
	if k.transpose = k.dy > k.dx; k.transpose {
		k.dx, k.dy = k.dy, k.dx
	}
	k.cells, k.counts = make([]Cell, 0, r.Gain), make([]int64, colours)
	k.tree = [][]clump{make([]clump, 0, r.Gain/leafCells+1)}
	k.edges = newEdges(k.dx)
	return k
}

func (k *wake) add(x, y int64, colour uint8) {
	if k.mirrorX {
		x = ^x
	}
	if k.mirrorY {
		y = ^y
	}
	if k.transpose {
		x, y = y, x
	}
	c, leaf := clump{cellBox(x, y), colour}, len(k.cells)/leafCells
	if leaf == len(k.tree[0]) {
		k.tree[0] = append(k.tree[0], c)
	}
	k.tree[0][leaf] = k.tree[0][leaf].join(c)
	k.cells = append(k.cells, Cell{int32(x), int32(y), colour})
	k.counts[colour]++
	k.noteEdge(x, y, colour)
}

// finish follows the last add.
func (k *wake) finish() {
	for below := k.tree[0]; len(below) > 1; below = k.tree[len(k.tree)-1] {
		above := make([]clump, 0, (len(below)+1)/2)
		for pair := range slices.Chunk(below, 2) {
			above = append(above, pair[0].join(pair[len(pair)-1]))
		}
		k.tree = append(k.tree, above)
	}
	k.spreadEdges()
}

// root covers all the cells.
func (k *wake) root() clump { return k.tree[len(k.tree)-1][0] }

// turn returns the canvas as the wake sees it.
func (k *wake) turn(c canvas) canvas {
	if k.mirrorX {
		c.x, c.first, c.across = bigint.Plus(bigint.Times(c.x, -1), -c.w), c.first+(c.w-1)*c.across, -c.across
	}
	if k.mirrorY {
		c.y, c.first, c.down = bigint.Plus(bigint.Times(c.y, -1), -c.h), c.first+(c.h-1)*c.down, -c.down
	}
	if k.transpose {
		c.x, c.y, c.w, c.h, c.across, c.down = c.y, c.x, c.h, c.w, c.down, c.across
	}
	return c
}

// draw plots copies 0 to periods-1.
func (k *wake) draw(c canvas, periods *big.Int) {
	if len(k.cells) == 0 {
		return
	}
	c = k.turn(c)
	root, last := k.root(), bigint.Plus(periods, -1)
	if 3*(root.extent()+k.dx)>>c.level == 0 {
		ends := root.extent()/k.dx + 2
		k.drawCopies(c, new(big.Int), bigint.Min(big.NewInt(ends), last))
		k.drawCopies(c, bigint.Max(bigint.Plus(last, -ends), new(big.Int)), last)
		k.drawLine(c, big.NewInt(root.maxX), bigint.Plus(bigint.Times(periods, k.dx), root.minX))
		return
	}
	from, _ := bigDivMod(bigint.Plus(new(big.Int).Lsh(c.x, c.level), -root.maxX), k.dx)
	to := bigint.Plus(from, (c.w<<c.level+root.extent())/k.dx+2)
	k.drawCopies(c, bigint.Max(from, new(big.Int)), bigint.Min(to, last))
}

// drawCopies plots the copies from first to last, which are few enough to count
// in a machine integer.
func (k *wake) drawCopies(c canvas, first, last *big.Int) {
	if first.Cmp(last) <= 0 {
		v := c.at(bigint.Times(first, k.dx), bigint.Times(first, k.dy))
		k.sweep(v, len(k.tree)-1, 0, 0, bigint.Sub(last, first).Int64())
	}
}

// sweep plots the copies from first to last of one clump. It halves the clump or
// the copies until they are out of sight, fall in one pixel, or can change none.
func (k *wake) sweep(v *view, height, index int, first, last int64) {
	c := &k.tree[height][index]
	b := v.project(box{c.minX + first*k.dx, c.minY + first*k.dy, c.maxX + last*k.dx, c.maxY + last*k.dy})
	switch {
	case v.misses(b):
	case b.extent() == 1:
		v.plot(b.minX, b.minY, c.colour)
	case b.extent() == 2 && v.reaches(b, c.colour):
	case first < last && (height == 0 || (last-first)*k.dx > c.extent()):
		middle := (first + last) / 2
		k.sweep(v, height, index, first, middle)
		k.sweep(v, height, index, middle+1, last)
	case height > 0:
		k.sweep(v, height-1, 2*index, first, last)
		if 2*index+1 < len(k.tree[height-1]) {
			k.sweep(v, height-1, 2*index+1, first, last)
		}
	default:
		x, y := first*k.dx, first*k.dy
		for _, cell := range k.cells[index*leafCells : min((index+1)*leafCells, len(k.cells))] {
			v.plot(v.col.of(x+int64(cell.X)), v.row.of(y+int64(cell.Y)), cell.Colour)
		}
	}
}

// reaches reports whether all the pixels of a box have at least that colour.
func (c *canvas) reaches(b box, colour uint8) bool {
	for j := max(b.minY, 0); j <= min(b.maxY, c.h-1); j++ {
		for i := max(b.minX, 0); i <= min(b.maxX, c.w-1); i++ {
			if *c.pixel(i, j) < colour {
				return false
			}
		}
	}
	return true
}
