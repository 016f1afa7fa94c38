package draw

import (
	"encoding/binary"
	"slices"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
)

// A mixer numbers the ways in which a square of many cells can look, so that a picture has one byte for each.
// The first entries are the colours themselves. Then come the colours again for squares that are partly blank,
// and last the mixes of whole fills. Each entry also stands for one colour that is found in its square.
type mixer struct {
	colours int // a power of two that exceeds every colour
	steps   int // of the share of a square that is coloured
	mixes   []plane.Mix
	found   [256]uint8 // by entry
}

func newMixer(mask uint8) *mixer {
	m := &mixer{colours: int(mask) + 1}
	m.steps = min(max(128/m.colours, 1), 8)
	for entry := range m.colours * m.steps {
		colour, blank := entry%m.colours, entry/m.colours
		m.found[entry] = uint8(colour)
		if colour != 0 && blank != 0 {
			counts := make([]int, colour+1)
			counts[0], counts[colour] = blank, m.steps-blank
			m.mixes = append(m.mixes, plane.Mix{Entry: uint8(entry), Counts: counts})
		}
	}
	return m
}

// partly is the entry for a square of a level that has so many coloured cells, among them one of the given colour.
// It is 0 only for a blank one.
func (m *mixer) partly(colour uint8, coloured int, level uint) uint8 {
	if colour == 0 {
		return 0
	}
	steps := max((coloured*m.steps+1<<(2*level)/2)>>(2*level), 1)
	return colour + uint8((m.steps-steps)*m.colours)
}

// unmix turns each entry into the colour that is found in its square.
func (m *mixer) unmix(entries []uint8) {
	mixed := 0x0101010101010101 * uint64(^uint8(m.colours-1)) // the bits that no colour has
	for eight := range slices.Chunk(entries, 8) {
		if len(eight) == 8 && binary.LittleEndian.Uint64(eight)&mixed == 0 {
			continue
		}
		for i, entry := range eight {
			eight[i] = m.found[entry]
		}
	}
}

// atFullStrength turns the entry of a square that is partly blank into its colour, and leaves any other.
func (m *mixer) atFullStrength(entry uint8) uint8 {
	if int(entry) < m.colours*m.steps {
		return m.found[entry]
	}
	return entry
}

// fill is the entry for squares that hold the colour found, and the colours in the proportions of counts.
// It is that colour itself for a fill of no other, whose entry stands for single cells too, and once the entries have run out.
func (m *mixer) fill(counts []int, found uint8) uint8 {
	first, next := m.colours*m.steps, m.colours*m.steps
	for _, mix := range m.mixes {
		if int(mix.Entry) < first {
			continue
		}
		if m.found[mix.Entry] == found && slices.Equal(mix.Counts, counts) {
			return mix.Entry
		}
		next++
	}
	others := 0
	for colour, n := range counts {
		if colour != int(found) {
			others += n
		}
	}
	if next > 255 || others == 0 || counts[found] == 0 {
		return found
	}
	m.mixes, m.found[next] = append(m.mixes, plane.Mix{Entry: uint8(next), Counts: counts}), found
	return uint8(next)
}

// overlapping is the entry for a square in which several fills overlap, given an entry that is found in it.
// Their mix is taken from a few leaves at the origin, as if they reached there.
func (p *picture) overlapping(visible []visibleTerm, found uint8) uint8 {
	const leaves = 4 // along a side
	if found == 0 {
		return 0
	}
	counts := make([]int, p.mixer.colours)
	for i := range int64(leaves * leaves) {
		at := geom.Pt(i%leaves, i/leaves).Times(geom.LeafSide)
		for _, colour := range p.origin.leaf(p.origin.find(visible, at, geom.LeafLevel), at).cells {
			counts[colour]++
		}
	}
	return p.mixer.fill(counts, p.mixer.found[found])
}
