package counter

import (
	"math"
	"math/big"
	"math/bits"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

// A node is the colours of one group and of all the earlier ones.
type node struct {
	colours string
	inner   nodeID
}

// A nodeID is an index of memo.nodes. The node inside group 0 is the empty node 0.
type nodeID int32

// A place is an ant on a numbered cell.
type place struct {
	cell           int32
	state, heading uint8
}

// An entry is all that a pass depends on.
type entry struct {
	node nodeID
	ant  place
}

// A pass is what comes of an entry, once the ant has left the node.
type pass struct {
	after entry
	steps *big.Int
}

// An openPass is a pass that is being walked.
type openPass struct {
	from  entry
	known bool    // it is remembered, but too long to be taken whole; its steps are not counted again
	inner nodeID  // the present node of the earlier groups
	steps big.Int // so far, without those of the open passes inside it

	entries int64     // into the node inside
	seen    *sighting // at one of them
}

// A sighting is the whole of an open pass's world, as the ant enters the node inside.
type sighting struct {
	entry
	colours string
	step    *big.Int // nil until the world has first come back
}

// What things take from the heap, with the slack of the maps and slices that hold them. A slice that grows is held twice
// for a moment. That matters once a counter has met an obstacle, and its cells are millions.
const (
	cellBytes  = 112 + 72
	groupBytes = 80 + 2*96 // with two ways' open passes
	nodeBytes  = 104 + 30
	passBytes  = 104
)

// keep returns a copy of a number that has no spare room, and books its memory.
func (w *way) keep(n *big.Int) *big.Int {
	words := append([]big.Word(nil), n.Bits()...)
	w.bytes += int64(cap(words)) * bits.UintSize / 8
	return new(big.Int).SetBits(words)
}

// presentNode is the node of the open pass at the present level.
func (w *way) presentNode() nodeID {
	colours, inner := w.coloursOf(w.level), w.open[w.level].inner
	if id, ok := w.nodeIDs[node{string(colours), inner}]; ok {
		return id
	}
	n, id := node{string(colours), inner}, nodeID(len(w.nodes))
	w.nodes, w.nodeIDs[n] = append(w.nodes, n), id
	w.bytes += nodeBytes + int64(len(colours))
	return id
}

// enter takes the ant into the node inside the present one: through it
// if the pass is remembered and fits, and otherwise one level down.
func (w *way) enter() {
	outer := &w.open[w.level]
	from := entry{outer.inner, w.ant}
	p, known := w.passes[from]
	if w.goal == nil && w.hasComeBack(outer, from) {
		return
	}
	if known && (w.goal == nil || p.steps.Cmp(&w.left) <= 0) {
		outer.inner = p.after.node
		w.moveTo(p.after.ant)
		w.count(p.steps)
		return
	}
	w.level--
	n := w.nodes[from.node]
	copy(w.coloursOf(w.level), n.colours)
	w.open[w.level] = openPass{from: from, known: known, inner: n.inner}
}

// hasComeBack finds a trap, in which a pass would stay open for ever. As in Brent's
// method, it compares each entry with one that is renewed when the entries have doubled.
func (w *way) hasComeBack(p *openPass, now entry) bool {
	const first = 16 // most passes have fewer entries, and so pay nothing
	if s := p.seen; s != nil && s.entry == now && s.colours == string(w.coloursOf(w.level)) {
		if s.step != nil {
			w.period = bigint.Sub(w.steps(), s.step)
			return true
		}
		s.step, p.entries = w.steps(), math.MinInt64 // one more round measures the period
	}
	p.entries++
	if p.entries >= first && p.entries&(p.entries-1) == 0 {
		p.seen = &sighting{entry: now, colours: string(w.coloursOf(w.level))}
	}
	return false
}

// leave ends the open pass at the present level, and remembers it.
func (w *way) leave() {
	p, after := &w.open[w.level], entry{w.presentNode(), w.ant}
	if w.level == w.top {
		w.beginGroup(after.node)
		return
	}
	// A known pass is walked only if it does not fit, and so it never ends.
	w.passes[p.from] = pass{after, w.keep(&p.steps)}
	w.bytes += passBytes
	w.level++
	outer := &w.open[w.level]
	outer.inner = after.node
	outer.steps.Add(&outer.steps, &p.steps)
	w.work += wordCost(&p.steps)
	*p = openPass{}
}

// beginGroup follows the ant's first step into the last group.
func (w *way) beginGroup(inner nodeID) {
	old, g := &w.open[w.top], &w.groups[w.top+1]
	g.step, g.inner, g.ant = w.keep(old.steps.Add(&old.steps, w.groups[w.top].step)), inner, w.ant
	w.bytes += groupBytes
	*old = openPass{}
	w.resumeAt(w.top + 1)
}

// count books steps that have been taken at the present level.
func (w *way) count(steps *big.Int) {
	w.left.Sub(&w.left, steps)
	if p := &w.open[w.level]; !p.known {
		p.steps.Add(&p.steps, steps)
	}
	w.work += wordCost(steps)
}

// wordCost is the work of adding and subtracting a number, in moves.
func wordCost(n *big.Int) int64 { return int64(n.BitLen()) >> 11 }
