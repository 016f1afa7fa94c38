package ant

// Work is counted in steps of the kernel. Other things cost about this many.
const (
	plainCost = 5   // a plain step, or a look at one cell
	tileCost  = 200 // a new tile
)

// advance steps towards step until and returns the work done. Steps from
// undoFrom on can be undone. It stops early when it has taken memory, so that
// the caller can keep the budget, and when the search sees a trap.
func (w *world) advance(until, undoFrom int64) (work int64) {
	from, used := w.step, w.mem.used
	for w.step < until && w.mem.used == used {
		if w.step < undoFrom {
			w.undos = w.undos[:0]
			if w.glide(min(until, undoFrom)) {
				continue
			}
		}
		if w.search != nil && w.search.seesTrap(w) {
			break
		}
		before := w.moment
		read := w.stepOnce().colour()
		if before.step >= undoFrom {
			w.remember(undo{before, read})
		}
		work += plainCost
	}
	if w.mem.used != used {
		work += tileCost
	}
	return work + w.step - from + 1
}

// glide is the kernel: it takes whole hops, and reports whether that got
// anywhere. Whatever else must be noticed costs it almost nothing, because it
// merely stops: at the edge of the tile or of the visited box, and on the one
// block that the search is watching.
func (w *world) glide(until int64) bool {
	m, s := w.machine, uint(w.shift&1)
	t := w.open(w.x, w.y)
	bx, by := w.x>>s, w.y>>s
	left, top := max(bx&^tileMask, w.visited.minX>>s), max(by&^tileMask, w.visited.minY>>s)
	width, height := uint64(min(bx|tileMask, w.visited.maxX>>s)-left), uint64(min(by|tileMask, w.visited.maxY>>s)-top)
	watched := int64(-1)
	if w.search != nil && w.search.mark != nil {
		if mark := &w.search.mark.ant; (mark.x>>s^bx|mark.y>>s^by)>>tileShift == 0 {
			watched = w.index(mark.x, mark.y)
		}
	}

	hops, stride, words := m.hops, len(m.cells), &t.words
	x, y, i := bx-left, by-top, w.index(w.x, w.y)
	pose, count, steps := m.pose(w.ant), w.count, uint64(until-w.step)
	unknown := false
	for i != watched {
		word := &words[i&(tileWords-1)]
		h := &hops[pose*stride+int(*word)]
		if uint64(h.steps)-1 >= steps {
			unknown = h.steps == 0
			break
		}
		*word, pose = h.word, int(h.pose)
		steps -= uint64(h.steps)
		count += int64(h.gain)
		dx, dy := int64(h.dx), int64(h.dy)
		x, y, i = x+dx, y+dy, i+dx+dy<<tileShift
		if uint64(x) > width || uint64(y) > height {
			break
		}
	}
	if unknown {
		m.learn(pose, words[i])
	}

	from := w.step
	w.ant, w.count, w.step = m.antAt(left+x, top+y, pose), count, until-int64(steps)
	if !w.visited.holds(w.x, w.y) {
		w.widen()
	}
	return unknown || w.step > from
}
