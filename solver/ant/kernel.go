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
			if w.hopAcrossTiles(min(until, undoFrom)) {
				continue
			}
		}
		if w.search != nil && w.search.seesTrap(w) {
			break
		}
		before := w.summary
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

// A gauge is six small numbers in one word, so that one addition keeps them all
// and one test sees whether any has run out. From the lowest byte up: the blocks
// of room to the left, right, top and bottom; then, in 16 bits each, the steps in
// hand and the change in the count.
type gauge int64

// runOut has the sign bits of the room and the steps. A number that turns
// negative borrows from the next, but by then the test has its answer.
const runOut gauge = 0x8000_80_80_80_80

// mostStepsInHand keeps the steps and the change in the count within their bits.
const mostStepsInHand = 30_000

func newGauge(left, right, top, bottom, steps, gain int64) gauge {
	return gauge(left + right<<8 + top<<16 + bottom<<24 + steps<<32 + gain<<48)
}

func (g gauge) read() (left, top, steps, gain int64) {
	// With half of its range added, no number is negative, and so none borrows.
	g += runOut
	return int64(g&0xff - 0x80), int64(g>>16&0xff - 0x80), int64(g>>32&0xffff - 0x8000), int64(g >> 48)
}

// hopAcrossTiles takes whole hops, and reports whether that got anywhere. Whatever else
// must be noticed costs it almost nothing, because it merely stops: at a tile that
// is not at hand, at the edge of the visited box, and on the one block that the
// search is watching.
func (w *world) hopAcrossTiles(until int64) bool {
	// The last hop may overdraw the steps in hand.
	inHand := min(until-w.step-longestHop, mostStepsInHand)
	if inHand < 0 {
		return false
	}
	m, s := w.machine, uint(w.shift&1)
	x, y, entry := w.x>>s, w.y>>s, m.entry(w.ant)
	visited := box{w.visited.minX >> s, w.visited.minY >> s, w.visited.maxX >> s, w.visited.maxY >> s}
	watchX, watchY := int64(farAway), int64(farAway)
	if w.search != nil && w.search.mark != nil {
		watchX, watchY = w.search.mark.x>>s, w.search.mark.y>>s
	}
	if x == watchX && y == watchY {
		return false
	}
	t := w.open(w.x, w.y)
	if word := t.words[w.index(w.x, w.y)]; m.hops[entry*len(m.cells)+int(word)].change == 0 {
		m.learn(entry, word)
	}

	// Each round is one stay in a tile. Bitwise tests spare WebAssembly its dear branches.
	row, steps, gained := uint(entry*len(m.cells)), inHand, int64(0)
	for {
		left, top, right, bottom := x&^tileMask, y&^tileMask, x|tileMask, y|tileMask
		i, watched := (y-top)<<tileShift+x-left, int64(-1)
		if ((watchX^x)|(watchY^y))>>tileShift == 0 {
			if watched = (watchY-top)<<tileShift + watchX - left; i == watched {
				break
			}
		}
		if (left-visited.minX)|(top-visited.minY)|(visited.maxX-right)|(visited.maxY-bottom) < 0 {
			left, top, right, bottom = max(left, visited.minX), max(top, visited.minY), min(right, visited.maxX), min(bottom, visited.maxY)
		}
		var g gauge
		g, row = hopInTile(&t.words, m.hops, i, watched, row, newGauge(x-left, right-x, y-top, bottom-y, steps, gained))
		x, y, steps, gained = g.read()
		x, y = x+left, y+top
		if g&runOut == 0 || steps|(x-visited.minX)|(y-visited.minY)|(visited.maxX-x)|(visited.maxY-y) < 0 {
			break
		}
		if t = w.atHand(place{int32(x >> tileShift), int32(y >> tileShift)}); t == nil {
			break
		}
	}
	w.ant, w.count, w.step = m.antAt(x, y, int(row)/len(m.cells)), w.count+gained, w.step+inHand-steps
	if !w.visited.holds(w.x, w.y) {
		w.widen()
	}
	return steps < inHand
}

// hopInTile is the kernel. It hops from block i until the gauge runs out, or it comes
// to the watched block, to a hop that is not yet known or to one that stays put.
// Inlined, it would share its registers with hopAcrossTiles, and be slower.
//
// Its speed is that of a chain of loads, each waiting for the one before. Reading
// all four neighbours while the hop is fetched leaves one load a hop in that chain,
// not two. A neighbour past the tile's edge is wrong, but there the gauge runs out.
//
//go:noinline
func hopInTile(words *[tileWords]uint16, hops []hop, i, watched int64, row uint, g gauge) (gauge, uint) {
	const wrap = tileWords - 1
	for word := words[i&wrap]; ; {
		h := &hops[row+uint(word)]
		north, east := uint64(words[(i-tileSide)&wrap]), uint64(words[(i+1)&wrap])
		south, west := uint64(words[(i+tileSide)&wrap]), uint64(words[(i-1)&wrap])
		neighbours := north | east<<16 | (south<<32 | west<<48)
		if h.change == 0 {
			return g, row
		}
		words[i&wrap] = h.word
		g, row, i, word = g+h.change, uint(h.row), i+int64(h.move), uint16(neighbours>>(h.exit&63))
		if g&runOut != 0 || i == watched || h.move == 0 {
			return g, row
		}
		if h.exit == diagonal {
			word = words[i&wrap]
		}
	}
}
