package ant

// A hop is all that the ant does in one block, until it leaves.
type hop struct {
	change gauge  // 0 until the hop has been worked out
	row    uint32 // the ant afterwards: where the hops of its pose begin
	word   uint16 // the block afterwards
	move   int8   // to the next block's index
	exit   uint8  // 16 times the heading on leaving: where leap has the next block's word
}

const (
	hopBytes     = 16
	longestHop   = 64 // an ant may never leave its block
	mostHopBytes = 16 << 20
)

// A machine is a rule with a table of its hops, filled as they are first needed.
type machine struct {
	*packing
	rule Rule
	hops []hop // by pose, then by word
}

// newMachine takes 2x2 blocks if they fit a word and their table is a small
// part of the memory.
func newMachine(rule Rule, mem *memory) *machine {
	var shift int64
	c := int64(rule.colours)
	if c <= 16 && c*c*c*c*16*int64(rule.states)*hopBytes <= min(mostHopBytes, mem.limit/4) {
		shift = 1
	}
	m := &machine{packing: newPacking(rule.colours, shift), rule: rule}
	m.hops = make([]hop, rule.states*m.corners()*4*len(m.cells))
	mem.used += int64(len(m.hops)*hopBytes + len(m.cells)*5)
	return m
}

// pose packs the ant's state, its corner of the block and its heading.
func (m *machine) pose(a ant) int {
	return (int(a.state)<<(2*uint(m.shift&1))|int(m.corner(a.x, a.y)))<<2 | int(a.heading)
}

// antAt is the inverse of pose, for an ant in block (bx, by).
func (m *machine) antAt(bx, by int64, pose int) ant {
	s := uint(m.shift & 1)
	return ant{
		x: bx<<s | int64(pose>>2)&m.shift, y: by<<s | int64(pose>>3)&m.shift,
		state: uint8(pose >> (2 + 2*s)), heading: Heading(pose & 3),
	}
}

// learn works out one hop by plain steps.
func (m *machine) learn(pose int, word uint16) {
	a, block := m.antAt(0, 0, pose), m.blockBox(0, 0)
	h := &m.hops[pose*len(m.cells)+int(word)]
	var steps, gained int64
	for ; steps < longestHop && block.holds(a.x, a.y); steps++ {
		corner := m.corner(a.x, a.y)
		read := m.colour(word, corner)
		written := a.act(&m.rule, read)
		word = m.recolour(word, corner, read, written)
		gained += gain(read, written)
	}
	dx, dy := a.x>>m.shift, a.y>>m.shift
	*h = hop{
		change: newGauge(dx, -dx, dy, -dy, -steps, gained), row: uint32(m.pose(a) * len(m.cells)),
		word: word, move: int8(dy<<tileShift + dx), exit: 16 * uint8(a.heading),
	}
}

// gain is the change in the count when a cell is recoloured.
func gain(from, to uint8) int64 { return (int64(to)+255)>>8 - (int64(from)+255)>>8 }
