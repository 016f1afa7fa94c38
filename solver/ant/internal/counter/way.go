package counter

import (
	"math/big"
	"sort"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// A way takes a memo's ant to a goal. What it learns on the way goes into the memo.
type way struct {
	*memo
	goal *big.Int // nil for a way that explores: it has no end, and takes every remembered pass whole
	left big.Int  // the goal, or else 0, less the steps taken

	// The groups from level to top each have an open pass, and their colours are in colours. The earlier ones are in a node.
	level, top int
	open       []openPass // by group
	colours    []uint8    // by cell

	ant      place
	halted   bool
	period   *big.Int // set if an exploring way has come back to a whole world of so many steps before
	lastCell int32    // the highest number of a cell that the ant has stood on
	work     int64
}

// newWay returns a way at step 0, which explores until it is given a goal.
func newWay(m *memo) *way {
	w := &way{memo: m}
	w.resumeAt(0)
	return w
}

// steps is how many an exploring way has taken.
func (w *way) steps() *big.Int { return new(big.Int).Neg(&w.left) }

// catchUp makes room for the memo's new cells and groups.
func (w *way) catchUp() {
	for _, c := range w.cells[len(w.colours):] {
		w.colours = append(w.colours, c.first)
	}
	w.open = append(w.open, make([]openPass, len(w.groups)-len(w.open))...)
}

// coloursOf is a group's part of w.colours.
func (w *way) coloursOf(level int) []uint8 {
	if level == len(w.groups)-1 {
		return w.colours[w.groups[level].firstCell:]
	}
	return w.colours[w.groups[level].firstCell:w.groups[level+1].firstCell]
}

// setGoal sets the step that walk goes to, which may be earlier than the last. The
// way to a step that has been reached before takes no more memory.
func (w *way) setGoal(goal *big.Int) {
	if w.goal != nil && w.goal.Cmp(goal) == 0 {
		return
	}
	clear(w.open[w.level : w.top+1])
	level := sort.Search(len(w.groups), func(i int) bool { return w.groups[i].step.Cmp(goal) > 0 }) - 1
	w.goal = bigint.Copy(goal)
	w.left.Sub(goal, w.groups[level].step)
	w.resumeAt(level)
}

// resumeAt puts the ant where it was when it first stepped into a group.
func (w *way) resumeAt(level int) {
	w.catchUp()
	g := &w.groups[level]
	w.level, w.top, w.ant, w.halted, w.lastCell = level, level, g.ant, false, g.firstCell
	w.open[level] = openPass{inner: g.inner}
	colours := w.coloursOf(level)
	for i := range colours {
		colours[i] = w.cells[int(g.firstCell)+i].first
	}
}

// walk goes on towards the goal for about so much work, and returns the work done. A
// unit is one move: a plain step, or a pass taken whole. A pass of very many steps costs more.
//
// Once it has arrived, w.colours has the cells up to w.lastCell. All others have their first colours.
func (w *way) walk(most int64) (work int64, arrived bool) {
	w.catchUp()
	for w.work = 0; ; w.work++ {
		level := int(w.cells[w.ant.cell].group)
		switch {
		case level > w.level:
			w.leave()
		case w.goal != nil && w.left.Sign() == 0 || w.halted || w.period != nil:
			w.unfold()
			return w.work, true
		case w.work >= most:
			return w.work, false
		case level < w.level:
			w.enter()
		default:
			w.stepInGroup(most - w.work)
		}
	}
}

// stepInGroup takes plain steps, until the ant leaves the present group or goes a way that it has not gone before.
func (w *way) stepInGroup(most int64) {
	if w.goal != nil && w.left.IsInt64() {
		most = min(most, w.left.Int64())
	}
	a, from, steps := w.presentAnt(), w.ant.cell, int64(0)
	for {
		w.colours[from] = a.Act(w.table, w.colours[from])
		steps++
		to := w.cells[from].next[a.Heading] - 1
		if to < 0 || int(w.cells[to].group) != w.level || steps == most || a.Halted {
			break
		}
		from, w.lastCell = to, max(w.lastCell, to)
	}
	// The steps are booked first, since they decide the group of a new cell.
	w.count(big.NewInt(steps))
	w.work += steps - 1
	to := from
	if w.halted = a.Halted; !w.halted {
		if w.cells[from].next[a.Heading] == 0 {
			n := w.number(point{a.X, a.Y})
			w.cells[from].next[a.Heading] = n + 1
		}
		to = w.cells[from].next[a.Heading] - 1
	}
	w.moveTo(place{to, a.State, a.Heading})
}

func (w *way) moveTo(p place) { w.ant, w.lastCell = p, max(w.lastCell, p.cell) }

// unfold writes out the colours of the groups below the present level.
func (w *way) unfold() {
	id := w.open[w.level].inner
	for level := w.level - 1; level >= 0; level-- {
		copy(w.coloursOf(level), w.nodes[id].colours)
		id = w.nodes[id].inner
	}
}

// presentAnt is the ant at the step that walk has come to.
func (w *way) presentAnt() walk.Ant {
	at := w.cells[w.ant.cell]
	return walk.Ant{X: at.x, Y: at.y, State: w.ant.state, Heading: w.ant.heading, Halted: w.halted}
}

// paint copies the cells with some numbers to a world, once the way has unfolded.
func (w *way) paint(world *walk.World, from, to int32) {
	for n := from; n < to; n++ {
		at := w.cells[n]
		if world.Get(at.x, at.y) != w.colours[n] {
			world.Paint(at.x, at.y, w.colours[n])
		}
		world.Visited = world.Visited.Union(world.BlockBox(at.x, at.y))
	}
	world.Ant, world.Step = w.presentAnt(), 0
}
