package walk

import (
	"math/bits"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
)

// The kernel's inner loop sees a window of 8 by 8 tiles, and starts in the fourth of the fourth row.
const (
	windowTiles = 8
	windowSide  = windowTiles * plane.TileSide
)

// loopState is what the inner loop, hopInWindow, reads and changes.
type loopState struct {
	numbers  packed
	row      uint64 // the ant's entry, as in an index
	wordMask uint64 // the bits of an index that are the word
	hops     []hop
	changes  []packed // what each hop adds to the numbers; 0 while the hop is not known
	window   [windowTiles * windowTiles]windowTile
}

// A windowTile is a tile that is ready to be written. The loop may hop in it while x, y and
// the steps left lie between those of lo and hi. For the zero windowTile they never do.
type windowTile struct {
	lo, hi packed
	words  *[plane.TileWords]uint16
	_      uint64 // with a size of 32 bytes, indexing is a shift
}

// hopAcrossTiles takes whole hops towards a step, and reports whether it has taken any. Whatever else
// must be noticed costs it almost nothing, because it merely stops: at a tile that is new
// or shared, at the edge of the visited box, and where the hash says that the world may have come back.
func (w *World) hopAcrossTiles(until int64) bool {
	if until <= w.Step {
		return false
	}
	k, loop, t := w.kernel, &w.kernel.loopState, w.Writable(w.X, w.Y)
	entry := k.entry(w.Ant)
	if !k.hasHop(entry, t.Words[w.Index(w.X, w.Y)]) {
		return false
	}
	// The last hop may take more steps than are left, so there must be room for the longest.
	allowed := min(until-w.Step-k.longest+1, mostStepsAtOnce)
	if allowed <= 0 {
		return false
	}
	var hash uint16
	if w.watch != nil {
		hash = w.watch.hashChange
	}
	// From here on positions are in blocks, from the window's corner.
	s, corner := uint(w.Shift&1), w.TileOf(w.X, w.Y).Plus(-3, -3)
	origin := w.TileBox(corner)
	left, top := origin.MinX, origin.MinY
	x, y, steps, gain := (w.X-left)>>s, (w.Y-top)>>s, allowed, int64(0)
	room := geom.Box{
		MinX: max((w.Visited.MinX-left)>>s, 0), MaxX: min((w.Visited.MaxX-left)>>s, windowSide-1),
		MinY: max((w.Visited.MinY-top)>>s, 0), MaxY: min((w.Visited.MaxY-top)>>s, windowSide-1),
	}
	loop.numbers, loop.row = pack(x, y, steps, gain, hash), uint64(entry<<k.wordBits)
	// Each round adds the ant's tile to the window. If it is there already, the next hop is not known.
	var added uint64 // a bit for each tile of the window
	for t != nil {
		added |= 1 << loop.numbers.tile()
		loop.window[loop.numbers.tile()] = windowTile{
			lo:    pack(max(x&^plane.TileMask, room.MinX), max(y&^plane.TileMask, room.MinY), 1, 0, 0),
			hi:    pack(min(x|plane.TileMask, room.MaxX), min(y|plane.TileMask, room.MaxY), mostStepsAtOnce, 0, 0),
			words: &t.Words,
		}
		hopInWindow(loop)
		x, y, steps, gain, hash = loop.numbers.unpack()
		if steps <= 0 || hash == 0 || !room.Holds(x, y) || added>>loop.numbers.tile()&1 != 0 {
			break
		}
		t = w.WritableIfOwned(corner.Plus(x>>plane.TileShift, y>>plane.TileShift))
	}
	for ; added != 0; added &= added - 1 {
		loop.window[bits.TrailingZeros64(added)&63] = windowTile{}
	}
	w.Ant = k.antAt(left>>s+x, top>>s+y, int(loop.row>>k.wordBits))
	w.Count, w.Step = w.Count+gain, w.Step+allowed-steps
	if w.watch != nil {
		w.watch.hashChange = hash
	}
	if !w.Visited.Holds(w.X, w.Y) {
		w.widenVisited()
	}
	return true
}
