package ant

// A hop is all that the ant does in one block, until it leaves.
type hop struct {
	change gauge  // 0 until the hop has been worked out
	row    uint32 // the ant afterwards: where the hops of its entry begin
	word   uint16 // the block afterwards
	move   int8   // to the next block's index
	exit   uint8  // where hopInTile has the next block's word among its neighbours, or diagonal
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
	hops     []hop // by entry, then by word
}

// newMachine takes 2x2 blocks if they fit a word and their table is a small
// part of the memory.
func newMachine(rule Rule, mem *memory) *machine {
	var shift int64
	headings := lattices[rule.lattice].headings
	c := int64(rule.colours)
	if c <= 16 && c*c*c*c*4*int64(len(headings)*rule.states)*hopBytes <= min(mostHopBytes, mem.limit/4) {
		shift = 1
	}
	m := &machine{packing: newPacking(rule.colours, shift), rule: rule, headings: headings}
	m.hops = make([]hop, rule.states*m.corners()*len(headings)*len(m.cells))
	mem.used += int64(len(m.hops)*hopBytes + len(m.cells)*5)
	return m
}

// entry is how the ant enters a hop: its state, its corner of the block and its heading.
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

// learn works out one hop by plain steps. It ends before a halt, so it may have none.
func (m *machine) learn(entry int, word uint16) {
	a, block := m.antAt(0, 0, entry), m.blockBox(0, 0)
	h := &m.hops[entry*len(m.cells)+int(word)]
	var steps, gained int64
	for ; steps < longestHop && block.holds(a.x, a.y); steps++ {
		corner := m.corner(a.x, a.y)
		read := m.colour(word, corner)
		if m.rule.Halts(a.state, read) {
			break
		}
		written := a.act(&m.rule, read)
		word = m.recolour(word, corner, read, written)
		gained += gain(read, written)
	}
	dx, dy := a.x>>m.shift, a.y>>m.shift
	*h = hop{
		change: newGauge(dx, -dx, dy, -dy, -steps, gained), row: uint32(m.entry(a) * len(m.cells)),
		word: word, move: int8(dy<<tileShift + dx), exit: exits[dy+1][dx+1],
	}
}

// exits places the neighbours of a block, by dy and dx from -1.
var exits = [3][3]uint8{{diagonal, 0, diagonal}, {48, 0, 16}, {diagonal, 32, diagonal}}

const diagonal = 64

// gain is the change in the count when a cell is recoloured.
func gain(from, to uint8) int64 { return (int64(to)+255)>>8 - (int64(from)+255)>>8 }
