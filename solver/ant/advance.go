package ant

// Work is counted in steps of the kernel. Other things cost about this many.
const (
	plainCost = 5   // a plain step, or a look at one cell
	tileCost  = 200 // a new tile
)

// advance steps towards step until and returns the work done. Steps from
// undoFrom on can be undone. It stops early when it has taken memory, so that
// the caller can keep the budget, at a halt, and when the search sees a trap.
func (w *world) advance(until, undoFrom int64) (work int64) {
	from, used := w.step, w.mem.used
	for w.step < until && w.mem.used == used && !w.halted {
		if w.step < undoFrom {
			w.undos = w.undos[:0]
		}
		if !w.hopAcrossTiles(min(until, undoFrom)) {
			w.stepWatched(w.step >= undoFrom)
			work += plainCost
		}
		if w.search != nil && w.search.seesTrap(w) {
			break
		}
	}
	if w.mem.used != used {
		work += tileCost
	}
	return work + w.step - from + 1
}

// stepWatched takes a plain step, and tells the search and the undos of it.
func (w *world) stepWatched(undoable bool) {
	before := w.summary
	word := &w.open(w.x, w.y).words[w.index(w.x, w.y)]
	old := *word
	read := w.stepOnce().colour()
	if w.search != nil {
		w.search.drift += w.machine.fingerprint(w.ant, *word) - w.machine.fingerprint(before.ant, old)
	}
	if undoable {
		w.remember(undo{before, read})
	}
}
