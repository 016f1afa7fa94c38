package walk

import "math"

// A chaotic ant of many colours meets so many different blocks that each hop misses
// the processor's cache, and single cells are then up to twenty times as fast. That
// shows early, when starting again costs little.
const (
	mostKnownHops = 1 << 16
	repackUntil   = 1 << 21 // the last step at which blocks are given up
)

// repack goes back to step 0 with the other size of block if that is better, and
// reports whether it has. Single cells take four times the memory, so they are
// taken only where that is plentiful, and given up when it runs out.
func (o *OneAnt) repack() bool {
	w := o.Now()
	switch {
	case o.singleCells && o.OutOfMemory():
		o.restart(mostHopBytes)
	case w.Shift == 1 && w.kernel.known > mostKnownHops && o.Reached() <= repackUntil && w.Tiles() <= w.MostTiles(w.Memory.Limit)/64:
		o.restart(0)
	default:
		return false
	}
	o.singleCells, o.stoppedAtLimit = !o.singleCells, math.MinInt64
	return true
}

// restart makes the world of step 0 again, with a new kernel whose hops may take so many bytes if its blocks are 2x2.
func (o *OneAnt) restart(hopBytes int64) {
	mem, first := &o.Budget.Memory, o.Line.First().Fork()
	defer first.Release()
	o.watch.reset()
	o.Line.Release()
	mem.Used -= first.kernel.allBytes()

	k := newKernel(first.Table(), mem, hopBytes)
	k.CentreOrigin()
	w := newWorld(k, mem, first.Ant)
	for c := range first.Coloured() {
		w.Paint(c.X, c.Y, c.Colour)
	}
	o.Line = NewTimeline(w)
	o.watch.offerReference(o.Line.First())
}
