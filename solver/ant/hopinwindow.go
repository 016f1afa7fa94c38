//go:build !wasm

package ant

import "unsafe"

// hopInWindow is the kernel. It hops until the ant is outside every pane, the steps in
// hand run out, the drift is 0, or the next hop is not known.
//
// Its speed is that of a chain of two loads a hop, the block and then its hop. Plain
// pointers keep a fifth of the time out of that chain. They stay in bounds because
// every word has a hop in every row, and the gauge is tested before each move.
func hopInWindow(s *hopper) {
	g, row, hops := s.gauge, s.row, unsafe.Pointer(&s.hops[0])
window:
	for {
		p := &s.window[g.pane()]
		lo, hi := p.lo, p.hi
		if !g.within(lo, hi) {
			break
		}
		for at := unsafe.Pointer(&p.words[g.block()]); ; {
			h := *(*hop)(unsafe.Add(unsafe.Add(hops, row*hopBytes), uint64(*(*uint16)(at))*hopBytes))
			if h.change == 0 {
				break window
			}
			*(*uint16)(at) = h.word
			g, row = g+h.change, uint64(h.row)
			if g < drifted {
				break window
			}
			if !g.within(lo, hi) {
				break
			}
			at = unsafe.Add(at, 2*int64(h.move))
		}
	}
	s.gauge, s.row = g, row
}

// within reports whether x, y and the steps all lie between those of two gauges.
func (g gauge) within(lo, hi gauge) bool { return ((g-lo)|(hi-g))&signs == 0 }

// block is the ant's place in its tile.
func (g gauge) block() uint64 { return uint64(g&31 | g>>4&(31<<5)) }
