package ant

type ant struct {
	x, y    int64
	state   uint8
	heading Heading
	halted  bool
}

// act takes one step from a cell of that colour, and returns the colour left on it.
func (a *ant) act(rule *Rule, read uint8) (written uint8) {
	if a.halted {
		return read
	}
	written, move, state := rule.entry(a.state, read)
	a.state, a.heading, a.halted = state, headingAfter[rule.lattice][move&halt][a.heading&7], move == halt
	if !a.halted {
		dx, dy := a.heading.Move()
		a.x, a.y = a.x+dx, a.y+dy
	}
	return written
}

// A sight is the state, the heading and the colour read at one step. It decides
// all that the step does.
type sight uint32

const sightBytes = 4

func (a *ant) sees(colour uint8) sight {
	return sight(a.state)<<16 | sight(a.heading)<<8 | sight(colour)
}

func (s sight) colour() uint8 { return uint8(s) }

// A summary is all of a world but its cells.
type summary struct {
	ant
	step, count int64
	visited     box // of the blocks that the ant has stood in
}

// An undo takes one step back.
type undo struct {
	before summary
	read   uint8
}

const (
	undoTail  = 64 // the last steps of a seek can be undone
	mostUndos = 2 * undoTail
	undoBytes = 80 * mostUndos
)

// A world is the grid and the ant at one step.
type world struct {
	plane
	summary
	machine *machine
	undos   []undo  // of the latest steps, with no gap
	search  *search // set while the world takes steps that no world has taken before
}

func newWorld(m *machine, mem *memory, a ant) *world {
	return &world{plane: newPlane(m.packing, mem), summary: summary{ant: a, visited: m.blockBox(a.x, a.y)}, machine: m}
}

func (w *world) paint(x, y int64, colour uint8) { w.count += gain(w.set(x, y, colour), colour) }

// fork returns a copy that cannot step back.
func (w *world) fork() *world {
	return &world{plane: w.copy(), summary: w.summary, machine: w.machine}
}

func (w *world) release() {
	if w.undos != nil {
		w.mem.used -= undoBytes
		w.undos = nil
	}
	w.plane.release()
}

// stepOnce is the plain way to step.
func (w *world) stepOnce() sight {
	word, corner := &w.open(w.x, w.y).words[w.index(w.x, w.y)], w.corner(w.x, w.y)
	read := w.colour(*word, corner)
	seen := w.sees(read)
	written := w.act(&w.machine.rule, read)
	*word = w.recolour(*word, corner, read, written)
	w.count += gain(read, written)
	w.step++
	if !w.visited.holds(w.x, w.y) {
		w.widen()
	}
	return seen
}

// betweenHops reports whether the last step has brought the ant to another block.
func (w *world) betweenHops() bool {
	dx, dy := w.heading.Move()
	return !w.blockBox(w.x, w.y).holds(w.x-dx, w.y-dy)
}

// widen follows a move out of the visited box.
func (w *world) widen() {
	before := w.visited
	w.visited = before.union(w.blockBox(w.x, w.y))
	if w.search == nil {
		return
	}
	for side, passed := range [...]bool{North: w.y < before.minY, East: w.x > before.maxX, South: w.y > before.maxY, West: w.x < before.minX} {
		if passed {
			w.search.noteRecord(w, Heading(side))
		}
	}
}

func (w *world) remember(undos ...undo) {
	if w.undos == nil {
		w.undos = make([]undo, 0, mostUndos)
		w.mem.used += undoBytes
	}
	if len(w.undos) == mostUndos {
		w.undos = append(w.undos[:0], w.undos[mostUndos-undoTail:]...)
	}
	w.undos = append(w.undos, undos...)
}

// earliest is the first step that stepBack can reach.
func (w *world) earliest() int64 { return w.step - int64(len(w.undos)) }

func (w *world) stepBack() {
	last := w.undos[len(w.undos)-1]
	w.undos, w.summary = w.undos[:len(w.undos)-1], last.before
	w.set(w.x, w.y, last.read)
}
