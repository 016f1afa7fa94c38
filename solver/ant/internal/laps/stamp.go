package laps

import (
	"cmp"
	"math/bits"
	"slices"
)

// A stamp is what some steps add to the cells: each what it wrote less what it read.
type stamp struct {
	marks []mark // by row, and none is 0
	box   box
	hull  []point
}

type mark struct {
	at    point
	delta uint8
}

// sortByRow sorts marks packed into points, as each type that is sorted adds kilobytes to the download.
func sortByRow(marks []mark) {
	packed := make([]point, len(marks))
	for i, m := range marks {
		packed[i] = point{m.at.x<<8 | int64(m.delta), m.at.y}
	}
	slices.SortFunc(packed, func(a, b point) int {
		if a.y != b.y {
			return cmp.Compare(a.y, b.y)
		}
		return cmp.Compare(a.x, b.x)
	})
	for i, p := range packed {
		marks[i] = mark{point{p.x >> 8, p.y}, uint8(p.x)}
	}
}

// newStamp adds up marks, of which only the bits of mask count.
func newStamp(marks []mark, mask uint8) stamp {
	sortByRow(marks)
	for i := 1; i < len(marks); i++ {
		if m, before := &marks[i], &marks[i-1]; m.at == before.at {
			m.delta, before.delta = m.delta+before.delta, 0
		}
	}
	s := stamp{marks: slices.Clone(slices.DeleteFunc(marks, func(m mark) bool { return m.delta&mask == 0 })), box: noBox}
	for i, m := range s.marks {
		// Only the ends of a row can be corners.
		if i == 0 || i == len(s.marks)-1 || s.marks[i-1].at.y != s.marks[i+1].at.y {
			s.box, s.hull = s.box.with(m.at), append(s.hull, m.at)
		}
	}
	s.hull = hull(s.hull)
	return s
}

// changes is the stamp of a word.
func (w word) changes(mask uint8) stamp {
	marks := make([]mark, len(w))
	for i, c := range w.cells() {
		marks[i] = mark{c, w[i].Wrote - w[i].Read}
	}
	return newStamp(marks, mask)
}

// footprint has 1 on each cell that a word reads.
func (w word) footprint() stamp {
	var marks []mark
	for _, c := range w.cells() {
		marks = append(marks, mark{c, 1})
	}
	sortByRow(marks)
	return newStamp(slices.Compact(marks), 1)
}

// A layer is a stamp that moves from lap to lap.
type layer struct {
	course
	stamp
	fill *fill // once needed
}

// Layers are joined if they begin and end within about this many cells of each other.
const joinWithin = 96

// join makes one layer of those that move alike, side by side. A lap that winds
// round ten times then costs a picture little more than one that winds once.
func join(layers []layer, mask uint8) (joined []layer) {
	var add func(c course, marks []mark, sign uint8)
	add = func(c course, marks []mark, sign uint8) {
		if c.more == 0 {
			c.shift = zero
		}
		i := slices.IndexFunc(joined, func(l layer) bool {
			return l.drift == c.drift && l.shift == c.shift && l.at.plus(c.at, -1).size() <= joinWithin && abs(l.first-c.first)*c.shift.size() <= joinWithin
		})
		if i < 0 {
			i, joined = len(joined), append(joined, layer{course: c})
		}
		// The copies that a stride has more, or fewer, than the one it joins move as a corner does.
		extra := c.first - joined[i].first
		for r := min(extra, 0); r < max(extra, 0); r++ {
			add(course{at: c.at.plus(c.shift, r), drift: c.drift, first: 1}, marks, uint8(extra/abs(extra)))
		}
		offset := c.at.plus(c.shift, extra).plus(joined[i].at, -1)
		for _, m := range marks {
			joined[i].marks = append(joined[i].marks, mark{m.at.plus(offset, 1), sign * m.delta})
		}
	}
	for _, l := range layers {
		if len(l.marks) > 0 {
			add(l.course, l.marks, 1)
		}
	}
	for i := range joined {
		joined[i].stamp = newStamp(joined[i].marks, mask)
	}
	return joined
}

// A pattern is what pictures need of a claim.
type pattern struct {
	mask   uint8   // one less than a power of two that exceeds every colour
	layers []layer // of the stretches
	joined []layer

	walked       []layer // the first few, joined
	walkedLayers int
}

// first is the first n layers, joined.
func (p *pattern) first(n int) []layer {
	if n != p.walkedLayers {
		p.walked, p.walkedLayers = join(p.layers[:n], p.mask), n
	}
	return p.walked
}

func (c *Claim) layers() *pattern {
	if c.pattern != nil {
		return c.pattern
	}
	var all uint8
	for colour, n := range c.core.counts {
		if n > 0 {
			all |= uint8(colour)
		}
	}
	for _, st := range c.stretches {
		for _, s := range st.word {
			all |= s.Wrote
		}
	}
	p := &pattern{mask: 1<<bits.Len8(all) - 1}
	for _, st := range c.stretches {
		p.layers = append(p.layers, layer{course: st.course, stamp: st.word.changes(p.mask)})
	}
	p.joined, c.pattern = join(p.layers, p.mask), p
	return p
}
