package counter

import (
	"math/big"

	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// A memo is what has been learnt of one ant, from its own step 0 on. It serves any number of ways.
type memo struct {
	table       *walk.Table
	firstColour func(x, y int64) uint8

	cells   []cell
	numbers map[point]int32
	groups  []group
	nodes   []node
	nodeIDs map[node]nodeID
	passes  map[entry]pass
	bytes   int64
}

// newMemo takes the grid at step 0 from firstColour, which must not change.
func newMemo(table *walk.Table, start walk.Ant, firstColour func(x, y int64) uint8) *memo {
	m := &memo{
		table: table, firstColour: firstColour,
		numbers: map[point]int32{}, nodes: []node{{}}, nodeIDs: map[node]nodeID{}, passes: map[entry]pass{},
		groups: []group{{step: new(big.Int), ant: place{0, start.State, start.Heading}}},
	}
	m.add(point{start.X, start.Y})
	return m
}

// A point is the place of a cell.
type point struct{ x, y int64 }

// A cell is one that the ant has stood on.
type cell struct {
	point
	group int32
	first uint8                    // its colour at step 0
	next  [walk.MostHeadings]int32 // by heading: the number of the neighbour plus 1, or 0 until the ant has gone that way
}

// A group is cells with consecutive numbers. Only the last group can gain more.
type group struct {
	firstCell int32

	// The world when the ant first stood on that cell.
	step  *big.Int
	inner nodeID // has the earlier groups
	ant   place
}

// groupBits says when a new cell begins a new group: once the steps taken in the last group have more
// than so many binary digits more than those before it. So a group holds three or four digits of a counter, however
// many cells a digit has. Smaller groups have more passes to remember, and larger ones have longer passes to walk.
const groupBits = 2

// add gives a new cell the next number, in the last group.
func (m *memo) add(at point) int32 {
	n := int32(len(m.cells))
	m.cells = append(m.cells, cell{point: at, group: int32(len(m.groups) - 1), first: m.firstColour(at.x, at.y)})
	m.numbers[at] = n
	m.bytes += cellBytes
	return n
}

// number returns the number of the cell at a point, and gives it the next if it has none.
func (w *way) number(at point) int32 {
	if n, ok := w.numbers[at]; ok {
		return n
	}
	if last := len(w.groups) - 1; w.open[last].steps.BitLen() > w.groups[last].step.BitLen()+groupBits {
		// The ant is about to leave the last group, and the rest is filled in then.
		w.groups = append(w.groups, group{firstCell: int32(len(w.cells))})
	}
	n := w.add(at)
	w.catchUp()
	return n
}
