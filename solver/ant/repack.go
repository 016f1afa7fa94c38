package ant

// A chaotic ant of many colours meets so many different blocks that each hop
// misses the cache, and single cells are then up to twenty times as fast. That
// shows early, when starting again costs little.
const (
	mostFilled  = 1 << 16
	narrowUntil = 1 << 21
)

// repack goes back to step 0 with the other size of block if that is better, and
// reports whether it has. Single cells take four times the memory, so they are
// taken only where that is plentiful, and given up when it runs out.
func (r *Run) repack() bool {
	w, most := r.line.now, int64(0)
	switch {
	case r.narrow && r.starved:
		most = mostHopBytes
	case w.shift == 0 || w.machine.filled <= mostFilled || r.Reached() > narrowUntil || int64(len(w.tiles)) > w.mostTiles(r.mem.limit)/64:
		return false
	}
	r.narrow, r.starved = !r.narrow, false
	r.search.release()
	first := r.line.checkpoints[0].fork()
	defer first.release()
	r.line.release()
	r.mem.used -= first.machine.bytes()

	m := newMachine(r.rule, &r.mem, most)
	m.inset = 1 << m.tileLevel() / 2
	w = newWorld(m, &r.mem, first.ant)
	for id, t := range first.tiles {
		b := first.tileBox(first.atlas.places[id])
		for y := b.minY; y <= b.maxY; y++ {
			for x := b.minX; x <= b.maxX; x++ {
				if colour := first.read(t, x, y); colour != 0 {
					w.paint(x, y, colour)
				}
			}
		}
	}
	r.line = &timeline{now: w}
	r.search.offerMark(r.line.checkpoint())
	return true
}
