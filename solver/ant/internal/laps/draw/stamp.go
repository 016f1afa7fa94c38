package draw

import (
	"slices"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
)

// A stamp is what some steps add to the cells: each what it wrote less what it read.
type stamp struct {
	marks []Mark // by row, and none is 0
	box   geom.Box
	hull  []geom.Point
	// A stamp that lasts as long as its Drawer has a number, which is quicker to compare than its marks.
	number int
}

// A Mark is what is added to the colour of one cell.
type Mark struct {
	At    geom.Point
	Delta uint8
}

func sortByRow(marks []Mark) {
	slices.SortFunc(marks, func(a, b Mark) int { return geom.ReadingOrder(a.At, b.At) })
}

// addByCell adds up the marks on each cell, and orders them by row. Marks of 0 may remain. It reuses the marks' memory.
func addByCell(marks []Mark) []Mark {
	box := geom.NoBox
	for _, m := range marks {
		box = box.With(m.At.X, m.At.Y)
	}
	// An ant mostly treads the same few cells, and adding them up in their box is much quicker than sorting them.
	if w, h := box.MaxX-box.MinX+1, box.MaxY-box.MinY+1; len(marks) > 0 && w <= 32*int64(len(marks))/h {
		sums := make([]uint8, w*h)
		for _, m := range marks {
			sums[(m.At.Y-box.MinY)*w+m.At.X-box.MinX] += m.Delta
		}
		marks = marks[:0]
		for i, sum := range sums {
			if sum != 0 {
				marks = append(marks, Mark{geom.Pt(box.MinX+int64(i)%w, box.MinY+int64(i)/w), sum})
			}
		}
		return marks
	}
	sortByRow(marks)
	for i := 1; i < len(marks); i++ {
		if m, before := &marks[i], &marks[i-1]; m.At == before.At {
			m.Delta, before.Delta = m.Delta+before.Delta, 0
		}
	}
	return marks
}

// netMarks gives one mark for each cell that the marks change, by row. Only the bits of mask count.
func netMarks(marks []Mark, mask uint8) []Mark {
	return slices.Clone(slices.DeleteFunc(addByCell(marks), func(m Mark) bool { return m.Delta&mask == 0 }))
}

func newStamp(marks []Mark, mask uint8) stamp { return stampOf(netMarks(marks, mask)) }

// stampOf makes a stamp from the result of netMarks.
func stampOf(marks []Mark) stamp {
	s := stamp{marks: marks, box: geom.NoBox}
	for i, m := range s.marks {
		// Only the ends of a row can be corners.
		if i == 0 || i == len(s.marks)-1 || s.marks[i-1].At.Y != s.marks[i+1].At.Y {
			s.box, s.hull = s.box.With(m.At.X, m.At.Y), append(s.hull, m.At)
		}
	}
	s.hull = geom.Hull(s.hull)
	return s
}

// footprint has 1 on each cell that has a mark.
func footprint(marks []Mark) stamp {
	for i := range marks {
		marks[i].Delta = 1
	}
	sortByRow(marks)
	return newStamp(slices.Compact(marks), 1)
}

// A layer is a stamp that moves from lap to lap.
type layer struct {
	geom.Course
	stamp
	fill *fill // once needed
}

// Layers are joined if they begin and end within about this many cells of each other.
const joinWithin = 96

// join makes one layer of those that move alike, side by side. A lap that winds
// round ten times then costs a picture little more than one that winds once.
func join(layers []layer, mask uint8) (joined []layer) {
	// A part is marks that go into a joined layer, moved by an offset.
	type part struct {
		marks  []Mark
		offset geom.Point
		sign   uint8
	}
	parts := map[int][]part{} // by joined layer
	var add func(c geom.Course, marks []Mark, sign uint8)
	add = func(c geom.Course, marks []Mark, sign uint8) {
		if c.More == 0 {
			c.Shift = geom.Zero
		}
		i := slices.IndexFunc(joined, func(l layer) bool {
			return l.Drift == c.Drift && l.Shift == c.Shift && l.At.Plus(c.At, -1).Size() <= joinWithin &&
				geom.Abs(l.First-c.First)*c.Shift.Size() <= joinWithin
		})
		if i < 0 {
			i, joined = len(joined), append(joined, layer{Course: c})
		}
		// The copies that a stride has more, or fewer, than the one it joins move as a corner does.
		extra := c.First - joined[i].First
		for r := min(extra, 0); r < max(extra, 0); r++ {
			add(geom.Course{At: c.At.Plus(c.Shift, r), Drift: c.Drift, First: 1}, marks, uint8(extra/geom.Abs(extra)))
		}
		parts[i] = append(parts[i], part{marks, c.At.Plus(c.Shift, extra).Plus(joined[i].At, -1), sign})
	}
	for _, l := range layers {
		if len(l.marks) > 0 {
			add(l.Course, l.marks, 1)
		}
	}
	var all []Mark
	for i := range joined {
		all = all[:0]
		for _, p := range parts[i] {
			for _, m := range p.marks {
				all = append(all, Mark{m.At.Plus(p.offset, 1), p.sign * m.Delta})
			}
		}
		joined[i].stamp = newStamp(all, mask)
	}
	return joined
}
