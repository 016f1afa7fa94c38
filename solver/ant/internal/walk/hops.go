package walk

import (
	"math/bits"
	"slices"

	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
)

// A hop is all that the ant does in one block, until it leaves. It depends only on the block's
// word and on the ant's entry: its heading, its state and its corner of the block. Those two
// make the hop's index, entry<<wordBits | word.
//
//	bits 0 to  7   the move from this block to the next, in bytes of their tile
//	bits 8 to 31   the entry into the next block and this block's new word, joined as in an index
//
// The next hop waits for these, so they are kept small enough for the processor's first cache.
// What a hop adds to the kernel's numbers is in a second table.
type hop uint32

const (
	hopBytes     = 4 + 8 // in both tables
	longestHop   = 64    // in steps, since an ant may never leave its block
	mostHopBytes = 24 << 20
)

// A kernel is a rule with a table of its hops, each worked out when it is first needed.
type kernel struct {
	*plane.Packing
	table    *Table
	wordBits int
	longest  int64 // of the hops so far, in steps
	known    int   // the number of hops so far
	loopState
}

// newKernel takes 2x2 blocks if they fit a word, and if their hops take no more than
// mostBytes and a third of the memory. Otherwise each block is one cell.
func newKernel(t *Table, mem *plane.Memory, mostBytes int64) *kernel {
	c, entries := uint(t.Colours), len(t.Headings)*t.States
	shift, wordBits := int64(1), bits.Len(c*c*c*c-1)
	if wordBits > 16 || int64(4*entries)<<wordBits*hopBytes > min(mostBytes, mem.Limit/3) {
		shift, wordBits = 0, bits.Len(c-1)
	}
	k := &kernel{Packing: plane.NewPacking(t.Colours, shift), table: t, wordBits: wordBits}
	size := entries * k.Corners() << wordBits
	k.hops, k.changes, k.wordMask = make([]hop, size), make([]packed, size), 1<<wordBits-1
	mem.Used += k.allBytes()
	return k
}

func (k *kernel) allBytes() int64 {
	const actionBytes = 4
	return int64(len(k.hops)*hopBytes+len(k.table.actions)*actionBytes) + k.Bytes()
}

// entry numbers the ways in which an ant can begin a hop.
func (k *kernel) entry(a Ant) int {
	heading := slices.Index(k.table.Headings, a.Heading)
	return (heading*k.table.States+int(a.State))<<(2*uint(k.Shift&1)) | int(k.Corner(a.X, a.Y))
}

// antAt is the inverse of entry, for an ant in block (bx, by).
func (k *kernel) antAt(bx, by int64, entry int) Ant {
	s := uint(k.Shift & 1)
	return Ant{
		X: bx<<s | int64(entry)&k.Shift, Y: by<<s | int64(entry>>1)&k.Shift,
		State: uint8(entry >> (2 * s) % k.table.States), Heading: k.table.Headings[entry>>(2*s)/k.table.States],
	}
}

// hasHop reports whether there is a hop, and works it out by plain steps if it is
// new. There is none where the ant halts, or stays long, in the block.
func (k *kernel) hasHop(entry int, word uint16) bool {
	index := entry<<k.wordBits | int(word)
	if k.changes[index] != 0 {
		return true
	}
	a, block := k.antAt(0, 0, entry), k.BlockBox(0, 0)
	hashBefore := hashTerms(a, word)
	var steps, gained int64
	for ; block.Holds(a.X, a.Y); steps++ {
		if steps == longestHop || a.Halted {
			return false
		}
		corner := k.Corner(a.X, a.Y)
		read := k.Colour(word, corner)
		written := a.Act(k.table, read)
		word = k.Recolour(word, corner, read, written)
		gained += Gain(read, written)
	}
	dx, dy := a.X>>k.Shift, a.Y>>k.Shift
	k.longest, k.known = max(k.longest, steps), k.known+1
	k.hops[index] = hop(k.entry(a)<<k.wordBits|int(word))<<8 | hop(uint8(2*(dy<<plane.TileShift+dx)))
	k.changes[index] = packChange(dx, dy, -steps, gained, hashTerms(a, word)-hashBefore)
	return true
}

// hashTerms is the part of a hash of the world that a step can change: the terms of
// the ant and of one block. The hash is a sum, linear in the ant's position and
// independent of the blocks' positions, so a hop changes it by the same amount anywhere.
func hashTerms(a Ant, word uint16) uint16 {
	scatter := func(n uint32) uint16 {
		n *= 0x9e3779b1
		return uint16((n ^ n>>15) * 0x85ebca77 >> 16)
	}
	return scatter(uint32(word)) + scatter(1<<24|uint32(a.State)<<3|uint32(a.Heading)) + uint16(a.X*0x9e37+a.Y*0x3c6f)
}
