package ant

import "math/bits"

// The kernel sees a window of 8 by 8 tiles, and starts in the fourth of the fourth row.
const (
	windowTiles = 8
	windowSide  = windowTiles * tileSide
)

// A hopper is what the kernel reads and leaves.
type hopper struct {
	gauge  gauge
	row    uint64
	hops   []hop // by entry, then by word
	window [windowTiles * windowTiles]pane
}

// A pane is a tile that is ready to be written, and the part of it that has been
// visited. The zero pane holds no gauge.
type pane struct {
	lo, hi gauge
	words  *[tileWords]uint16
	_      uint64 // a size of 32 bytes makes its place a shift
}

// hopAcrossTiles takes whole hops, and reports whether that got anywhere. Whatever
// else must be noticed costs it almost nothing, because it merely stops: at a tile that
// is not at hand, at the edge of the visited box, and where the search may see a trap.
func (w *world) hopAcrossTiles(until int64) bool {
	if until <= w.step {
		return false
	}
	m, h, t := w.machine, &w.machine.hopper, w.open(w.x, w.y)
	entry := m.entry(w.ant)
	if !m.hasHop(entry, t.words[w.index(w.x, w.y)]) {
		return false
	}
	// The last hop may overdraw the steps in hand.
	inHand := min(until-w.step-m.longest+1, mostStepsInHand)
	if inHand <= 0 {
		return false
	}
	var drift uint16
	if w.search != nil {
		drift = w.search.drift
	}
	// Places are in blocks, from the window's corner.
	s, corner := uint(w.shift&1), w.placeOf(w.x, w.y)
	corner = place{corner.x - 3, corner.y - 3}
	origin := w.tileBox(corner)
	left, top := origin.minX, origin.minY
	x, y, steps, gain := (w.x-left)>>s, (w.y-top)>>s, inHand, int64(0)
	room := box{
		max((w.visited.minX-left)>>s, 0), max((w.visited.minY-top)>>s, 0),
		min((w.visited.maxX-left)>>s, windowSide-1), min((w.visited.maxY-top)>>s, windowSide-1),
	}
	h.gauge, h.row = newGauge(x, y, steps, gain, drift), uint64(entry*len(m.cells))
	// Each round adds the ant's tile to the window. If it is there already, the next hop is not known.
	var used uint64
	for t != nil {
		used |= 1 << h.gauge.pane()
		h.window[h.gauge.pane()] = pane{
			lo:    newGauge(max(x&^tileMask, room.minX), max(y&^tileMask, room.minY), 1, 0, 0),
			hi:    newGauge(min(x|tileMask, room.maxX), min(y|tileMask, room.maxY), mostStepsInHand, 0, 0),
			words: &t.words,
		}
		hopInWindow(h)
		x, y, steps, gain, drift = h.gauge.read()
		if steps <= 0 || drift == 0 || !room.holds(x, y) || used>>h.gauge.pane()&1 != 0 {
			break
		}
		t = w.atHand(place{corner.x + int32(x>>tileShift), corner.y + int32(y>>tileShift)})
	}
	for ; used != 0; used &= used - 1 {
		h.window[bits.TrailingZeros64(used)&63] = pane{}
	}
	w.ant, w.count, w.step = m.antAt(left>>s+x, top>>s+y, int(h.row)/len(m.cells)), w.count+gain, w.step+inHand-steps
	if w.search != nil {
		w.search.drift = drift
	}
	if !w.visited.holds(w.x, w.y) {
		w.widen()
	}
	return true
}
