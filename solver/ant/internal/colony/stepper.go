package colony

import (
	"math"
	"slices"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/pattern"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// A stepper takes a world through a burst of steps. Meanwhile its cursors stand for the world's ants.
type stepper struct {
	*world
	// trace, if not nil, gains every ant's input at every step.
	trace *[]input
	// The burst ends at a step where the world may be the same as one of these, which may be nil.
	watched [2]*world

	cursors  []cursor
	born     []cursor // in this step
	read     []input  // in this step, under Once
	changed  bool     // an ant has halted, split or died in this step
	until    int64
	newTiles int64
}

// Replay implements walk.Replayable. It takes at least one step, and ends early when the work is
// used up, when the memory is over its limit, and when the number of ants has changed.
func (w *world) Replay(stop, _, work int64) int64 { return (&stepper{world: w}).run(stop, work) }

// stepOnce returns the work done.
func (w *world) stepOnce() int64 { return w.Replay(w.step+1, 0, 1) }

// record is Replay for a slice of a proof's work. It appends the inputs of the ants that it began with, step by step.
func (w *world) record(until int64, trace *[]input) int64 {
	return (&stepper{world: w, trace: trace}).run(until, max(8*pattern.SliceSteps, 64*w.stepWork()))
}

func (s *stepper) run(until, work int64) int64 {
	from, stepWork := s.step, s.stepWork()
	s.until = from + min(until-from, max(work/stepWork, 1))
	s.cursors = s.rule.cursors[:0]
	s.rule.bursts++
	for _, a := range s.ants {
		s.cursors = append(s.cursors, s.cursorFor(a))
	}
	s.takeSteps()
	ants := s.ants[:0]
	for i := range s.cursors {
		*s.cursors[i].cell() &^= occupied
		ants = append(ants, s.antOf(&s.cursors[i]))
	}
	s.setAnts(ants)
	s.rule.cursors = s.cursors
	return (s.step-from+2*walk.CellCost)*stepWork + walk.TileCost*s.newTiles
}

func (s *stepper) takeSteps() {
	meet, watchedCounts := s.rule.Meet, [2]int64{math.MinInt64, math.MinInt64}
	for i, w := range s.watched {
		if w != nil {
			watchedCounts[i] = w.count
		}
	}
	for s.step < s.until {
		if s.trace != nil {
			*s.trace = s.inputs(*s.trace)
		}
		if meet == Once {
			s.stepAtOnce()
		} else {
			s.stepInTurns()
		}
		s.step++
		if s.changed {
			s.updateCursors()
		}
		if meet == Vanish {
			s.removeCrowded()
		}
		if (s.count == watchedCounts[0] || s.count == watchedCounts[1]) && s.mayHaveReturned() {
			return
		}
	}
}

// inputs appends those of all the ants.
func (s *stepper) inputs(all []input) []input {
	for i := range s.cursors {
		all = append(all, s.cursors[i].input())
	}
	return all
}

// stepInTurns lets each ant read, write and move in its turn. Under Vanish no two are on one cell, so it serves there too.
func (s *stepper) stepInTurns() {
	for rest := s.cursors; len(rest) > 0; {
		done, in, gain := usualSteps(rest, s.rule.actions)
		s.count += gain
		if done == len(rest) {
			return
		}
		s.moveSlowly(&rest[done], in)
		rest = rest[done+1:]
	}
}

// usualSteps is where a colony spends its time. It calls nothing, so that its values stay in registers. It ends at the
// first ant whose move needs more than an addition. That one has written, but is yet to move, and its input is returned.
func usualSteps(cursors []cursor, actions []action) (done int, last input, gain int64) {
	for i := range cursors {
		c := &cursors[i]
		cell, in := c.cell(), c.input()
		a := &actions[in]
		next, colour := c.packed+a.change, a.colour
		gain += int64(a.gain)
		*cell = uint16(colour)
		if next&outOfRoom != 0 {
			return i, in, gain
		}
		c.packed = next
	}
	return len(cursors), 0, gain
}

// stepAtOnce lets all the ants read before any writes. They write from the last to the first, so that the first one's colour stands.
func (s *stepper) stepAtOnce() {
	s.read = s.inputs(s.read[:0])
	for i := len(s.read) - 1; i >= 0; i-- {
		c, in := &s.cursors[i], s.read[i]
		a, cell := &s.rule.actions[in], c.cell()
		s.count += isColoured(uint16(a.colour)) - isColoured(*cell)
		*cell = uint16(a.colour)
		if next := c.packed + a.change; next&outOfRoom == 0 {
			c.packed = next
		} else {
			s.moveSlowly(c, in)
		}
	}
}

// isColoured is 1 or 0. It has no branch, which a chaotic trail would mispredict half the time.
func isColoured(colour uint16) int64 { return (int64(colour) + 255) >> 8 }

// moveSlowly is for an ant that leaves its tile or the visited box, halts or splits.
func (s *stepper) moveSlowly(c *cursor, in input) {
	if a := &s.rule.actions[in]; a.change != unusualStep {
		s.forward(c, a.next, int64(a.dx), int64(a.dy))
		return
	}
	state, heading, colour := s.rule.parts(in)
	if does := s.rule.Action(state, colour, heading); does.Halts {
		s.lastGone = s.antOf(c)
		s.lastGone.State = does.State
	} else {
		for _, exit := range s.rule.exits[in] {
			move := s.rule.Moves[exit]
			s.born = append(s.born, *c)
			s.forward(&s.born[len(s.born)-1], s.rule.input(does.State, exit, 0), move.DX, move.DY)
		}
	}
	c.cells, s.changed = nil, true
}

// forward gives an ant its next mode, and moves it.
func (s *stepper) forward(c *cursor, mode input, dx, dy int64) {
	x, y := c.position()
	x, y = x+dx, y+dy
	if !s.visited.Holds(x, y) {
		if wrap := s.rule.Wrap; wrap != nil {
			x, y = wrapped(x, wrap.MinX, wrap.MaxX), wrapped(y, wrap.MinY, wrap.MaxY)
		}
		s.visited = s.visited.With(x, y)
	}
	c.place(x, y, mode, &s.visited)
	known := &s.rule.tiles[c.left>>plane.TileShift&(recentSide-1)][c.top>>plane.TileShift&(recentSide-1)]
	if known.left != c.left || known.top != c.top || known.burst != s.rule.bursts {
		*known = recentTile{s.writable(x, y), c.left, c.top, s.rule.bursts}
	}
	c.cells = known.cells
}

// A recentTile is one that an ant has entered in a burst. It stays writable until that burst ends. They are
// kept by position, modulo recentSide, since the plane's own index takes as long as a dozen steps.
type recentTile struct {
	cells            *[plane.TileWords]uint16
	left, top, burst int64
}

const (
	recentSide  = 16
	recentBytes = 32 * recentSide * recentSide
)

// writable gives the tile that holds a cell. It ends the burst if that has taken too much memory.
func (s *stepper) writable(x, y int64) *[plane.TileWords]uint16 {
	used, tile := s.Memory.Used, s.Writable(x, y)
	if s.Memory.Used != used {
		s.newTiles++
		if s.Memory.OverLimit() || s.Full() {
			s.until = 0
		}
	}
	return &tile.Words
}

// wrapped brings a coordinate back into its range.
func wrapped(n, least, most int64) int64 { return least + geom.Mod(n-least, most-least+1) }

// updateCursors drops the ants that are gone and adds those just born. It ends the burst.
func (s *stepper) updateCursors() {
	s.cursors = append(slices.DeleteFunc(s.cursors, func(c cursor) bool { return c.cells == nil }), s.born...)
	s.born, s.changed, s.until = s.born[:0], false, 0
}

// Under Vanish, ants mark the cells at which they arrive, in the bits above the colour. An ant's next write clears its mark.
const (
	occupied = 1 << 8
	crowded  = occupied << 1
)

// removeCrowded removes all the ants that share a cell.
func (s *stepper) removeCrowded() {
	var marks uint16
	for i := range s.cursors {
		cell := s.cursors[i].cell()
		*cell |= *cell&occupied<<1 | occupied
		marks |= *cell
	}
	if marks&crowded == 0 {
		return
	}
	var cells []*uint16
	for i := range s.cursors {
		if c := &s.cursors[i]; *c.cell()&crowded != 0 {
			cells, s.lastGone = append(cells, c.cell()), s.antOf(c)
			c.cells = nil
		}
	}
	for _, cell := range cells {
		*cell &^= occupied | crowded
	}
	s.updateCursors()
}

// mayHaveReturned reports whether some ant is where the first of a watched world is, with its state and heading.
func (s *stepper) mayHaveReturned() bool {
	for _, w := range s.watched {
		if w == nil || w.count != s.count || len(w.ants) != len(s.cursors) {
			continue
		}
		first := w.ants[0]
		for i := range s.cursors {
			if x, y := s.cursors[i].position(); x != first.X || y != first.Y {
				continue
			}
			if a := s.antOf(&s.cursors[i]); a.State == first.State && a.Heading == first.Heading {
				return true
			}
		}
	}
	return false
}
