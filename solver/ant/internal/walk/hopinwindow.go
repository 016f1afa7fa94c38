//go:build !wasm

package walk

import "unsafe"

// hopInWindow is the kernel's inner loop. It hops until the ant is outside the window's tiles,
// no steps are left, the hash is that of the watch's reference, or the next hop is not known.
//
// Its speed is that of a chain of two loads a hop, the block and then its hop. So the row is added
// to the table's address first, while the block loads. Unsafe pointers keep a fifth of the time out of that
// chain. They stay in bounds because every word has a hop in every row, and the ant's position is tested before each move.
func hopInWindow(s *loopState) {
	n, row, wordMask := s.numbers, s.row, s.wordMask
	hops, changes := unsafe.Pointer(&s.hops[0]), unsafe.Pointer(&s.changes[0])
window:
	for {
		p := &s.window[n.tile()]
		lo, hi := p.lo, p.hi
		if !n.within(lo, hi) {
			break
		}
		for at := unsafe.Pointer(&p.words[n.block()]); ; {
			word := uint64(*(*uint16)(at))
			h := uint64(*(*hop)(unsafe.Add(unsafe.Add(hops, 4*row), 4*word)))
			change := *(*packed)(unsafe.Add(changes, 8*(row+word)))
			if change == 0 {
				break window
			}
			word = h >> 8 & wordMask
			*(*uint16)(at) = uint16(word)
			n, row = n+change, h>>8-word
			if n < hashUnit {
				break window
			}
			if !n.within(lo, hi) {
				break
			}
			at = unsafe.Add(at, int8(h))
		}
	}
	s.numbers, s.row = n, row
}

// within reports whether x, y and the steps all lie between those of lo and hi.
func (n packed) within(lo, hi packed) bool { return ((n-lo)|(hi-n))&signBits == 0 }

// block is the ant's place in its tile.
func (n packed) block() uint64 { return uint64(n&31 | n>>4&(31<<5)) }
