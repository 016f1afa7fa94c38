package walk

import (
	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
)

// A World is the grid and one ant at one step.
type World struct {
	plane.Plane
	Status
	kernel *kernel
	undos  []undo // of the latest steps, with no gap
	watch  *watch // set while the world takes steps that no world has taken before
}

// Status is all of a world but its cells.
type Status struct {
	Ant
	Step, Count int64
	Visited     geom.Box // round the blocks that the ant has stood in
}

func newWorld(k *kernel, mem *plane.Memory, a Ant) *World {
	return &World{Plane: plane.New(k.Packing, mem), Status: Status{Ant: a, Visited: k.BlockBox(a.X, a.Y)}, kernel: k}
}

// Restarted returns a new world at step 0, with w's rule and ant on a blank grid.
func (w *World) Restarted() *World { return newWorld(w.kernel, w.Memory, w.Ant) }

// Table returns the world's rule.
func (w *World) Table() *Table { return w.kernel.table }

// Paint colours a cell.
func (w *World) Paint(x, y int64, colour uint8) { w.Count += Gain(w.Set(x, y, colour), colour) }

// Summary implements Replayable.
func (w *World) Summary() Summary {
	return Summary{&w.Plane, w.Step, w.Count, w.Visited, w.Step - int64(len(w.undos)), 1, w.Halted}
}

// Replay implements Replayable.
func (w *World) Replay(stop, goal, work int64) int64 {
	for w.Step > stop {
		w.stepBack()
	}
	return w.advance(w.Step+min(stop-w.Step, work), goal-undoSteps)
}

// Fork returns a copy, which cannot undo w's steps.
func (w *World) Fork() *World { return &World{Plane: w.Copy(), Status: w.Status, kernel: w.kernel} }

// ForkCost is the work that Fork takes.
func (w *World) ForkCost() int64 { return CellCost * w.Tiles() }

// Release frees the world's memory. It may be called twice.
func (w *World) Release() {
	if w.undos != nil {
		w.Memory.Used -= undoBytes
		w.undos = nil
	}
	w.Plane.Release()
}

// StepOnce takes one step in the plain way.
func (w *World) StepOnce() Input {
	word, corner := &w.Writable(w.X, w.Y).Words[w.Index(w.X, w.Y)], w.Corner(w.X, w.Y) // Block, without the call
	read := w.Colour(*word, corner)
	input := w.Input(read)
	written := w.Act(w.kernel.table, read)
	*word = w.Recolour(*word, corner, read, written)
	w.Count += Gain(read, written)
	w.Step++
	if !w.Visited.Holds(w.X, w.Y) {
		w.widenVisited()
	}
	return input
}

// advance steps towards step until in the quickest way, and returns the work done. Steps from undoFrom on can be undone.
// It stops early at a halt, when the watch sees a cycle, and when it has taken memory, so that the caller can keep to the budget.
func (w *World) advance(until, undoFrom int64) (work int64) {
	from, used := w.Step, w.Memory.Used
	for w.Step < until && w.Memory.Used == used && !w.Halted {
		if w.Step < undoFrom {
			w.undos = w.undos[:0]
		}
		if !w.hopAcrossTiles(min(until, undoFrom)) {
			w.stepWatched(w.Step >= undoFrom)
			work += CellCost
		}
		if w.watch != nil && w.watch.seesCycle(w) {
			break
		}
	}
	if w.Memory.Used != used {
		work += TileCost
	}
	return work + w.Step - from + 1
}

// stepWatched takes a plain step, and tells the watch and the undos of it.
func (w *World) stepWatched(undoable bool) {
	before := w.Status
	word := w.Block(w.X, w.Y)
	old := *word
	read := w.StepOnce().Colour()
	if w.watch != nil {
		w.watch.hashChange += hashTerms(w.Ant, *word) - hashTerms(before.Ant, old)
	}
	if undoable {
		w.remember(undo{before, read})
	}
}

// betweenHops reports whether the last step has brought the ant to another block.
func (w *World) betweenHops() bool {
	move := w.Table().Moves[w.Heading]
	return !w.BlockBox(w.X, w.Y).Holds(w.X-move.DX, w.Y-move.DY)
}

// widenVisited follows a move out of the visited box.
func (w *World) widenVisited() {
	before := w.Visited
	w.Visited = before.Union(w.BlockBox(w.X, w.Y))
	if w.watch == nil {
		return
	}
	for side, passed := range [Sides]bool{w.Y < before.MinY, w.X > before.MaxX, w.Y > before.MaxY, w.X < before.MinX} {
		if passed {
			w.watch.addRecord(w, side)
		}
	}
}

// An undo takes one step back. A page shows a few steps round the one asked for, and
// undoing them is far quicker than replaying from a checkpoint.
type undo struct {
	before Status
	read   uint8
}

const (
	undoSteps = 64 // so many steps at the end of a seek can be undone
	mostUndos = 2 * undoSteps
	undoBytes = 80 * mostUndos
)

func (w *World) remember(u undo) {
	if w.undos == nil {
		w.undos = make([]undo, 0, mostUndos)
		w.Memory.Used += undoBytes
	}
	if len(w.undos) == mostUndos {
		w.undos = append(w.undos[:0], w.undos[mostUndos-undoSteps:]...)
	}
	w.undos = append(w.undos, u)
}

func (w *World) stepBack() {
	last := w.undos[len(w.undos)-1]
	w.undos, w.Status = w.undos[:len(w.undos)-1], last.before
	w.Set(w.X, w.Y, last.read)
}
