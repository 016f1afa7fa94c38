package counter

import (
	"math/big"
	"math/bits"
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
}

// What things take from the heap, with the slack of the maps and slices that hold them. A slice that grows is held twice
// for a moment. That matters once a counter has met an obstacle, and its cells are millions.
const (
	cellBytes  = 112 + 72
	groupBytes = 160
	nodeBytes  = 104 + 30
	passBytes  = 104
)

// keep returns a copy of a number that has no spare room, and books its memory.
func (m *memo) keep(n *big.Int) *big.Int {
	words := append([]big.Word(nil), n.Bits()...)
	m.bytes += int64(cap(words)) * bits.UintSize / 8
	return new(big.Int).SetBits(words)
}

// presentNode is the node of the open pass at the present level.
func (m *memo) presentNode() nodeID {
	colours, inner := m.coloursOf(m.level), m.groups[m.level].pass.inner
	if id, ok := m.nodeIDs[node{string(colours), inner}]; ok {
		return id
	}
	n, id := node{string(colours), inner}, nodeID(len(m.nodes))
	m.nodes, m.nodeIDs[n] = append(m.nodes, n), id
	m.bytes += nodeBytes + int64(len(colours))
	return id
}

// enter takes the ant into the node inside the present one: through it
// if the pass is remembered and fits, and otherwise one level down.
func (m *memo) enter() {
	outer := &m.groups[m.level].pass
	from := entry{outer.inner, m.ant}
	p, known := m.passes[from]
	if known && p.steps.Cmp(&m.left) <= 0 {
		outer.inner = p.after.node
		m.moveTo(p.after.ant)
		m.count(p.steps)
		return
	}
	m.level--
	n := m.nodes[from.node]
	copy(m.coloursOf(m.level), n.colours)
	m.groups[m.level].pass = openPass{from: from, known: known, inner: n.inner}
}

// leave ends the open pass at the present level, and remembers it.
func (m *memo) leave() {
	p, after := &m.groups[m.level].pass, entry{m.presentNode(), m.ant}
	if m.level == m.top {
		m.beginGroup(after.node)
		return
	}
	// A known pass is walked only if it does not fit, and so it never ends.
	m.passes[p.from] = pass{after, m.keep(&p.steps)}
	m.bytes += passBytes
	m.level++
	outer := &m.groups[m.level].pass
	outer.inner = after.node
	outer.steps.Add(&outer.steps, &p.steps)
	m.work += wordCost(&p.steps)
	*p = openPass{}
}

// beginGroup follows the ant's first step into the last group.
func (m *memo) beginGroup(inner nodeID) {
	old, g := &m.groups[m.top], &m.groups[m.top+1]
	g.step, g.inner, g.ant = m.keep(old.pass.steps.Add(&old.pass.steps, old.step)), inner, m.ant
	m.bytes += groupBytes
	old.pass = openPass{}
	m.resumeAt(m.top + 1)
}

// count books steps that have been taken at the present level.
func (m *memo) count(steps *big.Int) {
	m.left.Sub(&m.left, steps)
	if p := &m.groups[m.level].pass; !p.known {
		p.steps.Add(&p.steps, steps)
	}
	m.work += wordCost(steps)
}

// wordCost is the work of adding and subtracting a number, in moves.
func wordCost(n *big.Int) int64 { return int64(n.BitLen()) >> 11 }
