package ant

// A hop is all that the ant does in one block, until it leaves.
type hop struct {
	row    uint32 // the ant afterwards: where the hops of its entry begin
	move   int16  // to the next block's index
	word   uint16 // the block afterwards
	change gauge  // 0 while there is no hop
}

const (
	hopBytes     = 16
	longestHop   = 64 // an ant may never leave its block
	mostHopBytes = 16 << 20
)

// A machine is a rule with a table of its hops, filled as they are first needed.
type machine struct {
	*packing
	rule     Rule
	headings []Heading
	longest  int64 // of the hops so far, in steps
	filled   int   // hops so far
	hopper
}

// newMachine takes 2x2 blocks if they fit a word and their table takes no more than
// so many bytes, and a small part of the memory.
func newMachine(rule Rule, mem *memory, most int64) *machine {
	var shift int64
	headings := lattices[rule.lattice].headings
	c := int64(rule.colours)
	if c <= 16 && c*c*c*c*4*int64(len(headings)*rule.states)*hopBytes <= min(most, mem.limit/4) {
		shift = 1
	}
	m := &machine{packing: newPacking(rule.colours, shift), rule: rule, headings: headings}
	m.hops = make([]hop, rule.states*m.corners()*len(headings)*len(m.cells))
	mem.used += m.bytes()
	return m
}

func (m *machine) bytes() int64 { return int64(len(m.hops)*hopBytes + len(m.cells)*5) }

// entry is how the ant enters a hop: its heading, its state and its corner of the block.
func (m *machine) entry(a ant) int {
	return (m.rule.lattice.index(a.heading)*m.rule.states+int(a.state))<<(2*uint(m.shift&1)) | int(m.corner(a.x, a.y))
}

// antAt is the inverse of entry, for an ant in block (bx, by).
func (m *machine) antAt(bx, by int64, entry int) ant {
	s := uint(m.shift & 1)
	return ant{
		x: bx<<s | int64(entry)&m.shift, y: by<<s | int64(entry>>1)&m.shift,
		state: uint8(entry >> (2 * s) % m.rule.states), heading: m.headings[entry>>(2*s)/m.rule.states],
	}
}

// hasHop reports whether there is a hop, and works it out by plain steps if it is
// new. There is none where the ant halts, or stays long, in the block.
func (m *machine) hasHop(entry int, word uint16) bool {
	h := &m.hops[entry*len(m.cells)+int(word)]
	if h.change != 0 {
		return true
	}
	a, block := m.antAt(0, 0, entry), m.blockBox(0, 0)
	before := m.fingerprint(a, word)
	var steps, gained int64
	for ; block.holds(a.x, a.y); steps++ {
		if steps == longestHop || a.halted {
			return false
		}
		corner := m.corner(a.x, a.y)
		read := m.colour(word, corner)
		written := a.act(&m.rule, read)
		word = m.recolour(word, corner, read, written)
		gained += gain(read, written)
	}
	dx, dy := a.x>>m.shift, a.y>>m.shift
	m.longest, m.filled = max(m.longest, steps), m.filled+1
	*h = hop{
		row: uint32(m.entry(a) * len(m.cells)), move: int16(dy<<tileShift + dx), word: word,
		change: gaugeChange(dx, dy, -steps, gained, m.fingerprint(a, word)-before),
	}
	return true
}

// fingerprint is the part of a hash of the world that a step can change: the
// terms of the ant and of one block. The hash is a sum, linear in the ant's place
// and blind to the blocks' places, so a hop changes it by the same amount anywhere.
func (m *machine) fingerprint(a ant, word uint16) uint16 {
	scatter := func(n uint32) uint16 {
		n *= 0x9e3779b1
		return uint16((n ^ n>>15) * 0x85ebca77 >> 16)
	}
	return scatter(uint32(word)) + scatter(1<<24|uint32(a.state)<<3|uint32(a.heading)) + uint16(a.x*0x9e37+a.y*0x3c6f)
}

// gain is the change in the count when a cell is recoloured.
func gain(from, to uint8) int64 { return (int64(to)+255)>>8 - (int64(from)+255)>>8 }
