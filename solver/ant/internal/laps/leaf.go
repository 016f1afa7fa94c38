package laps

import "sort"

// A pyramid is a leaf, and copies of it with a half, a quarter, ... of its side.
type pyramid [(4*len(leaf{}) - 1) / 3]uint8

func (p *pyramid) level(level uint) []uint8 {
	size := len(leaf{}) >> (2 * level)
	return p[len(p)-(4*size-1)/3:][:size]
}

// leaf sums the terms of a square of leafLevel, in a frame of cells.
func (f *frame) leaf(sq *square, at point) *pyramid {
	if sq.levels != nil {
		return sq.levels
	}
	sq.levels = new(pyramid)
	cells := (*leaf)(sq.levels.level(0))
	for _, s := range sq.sights {
		f.print(cells, s, at)
	}
	for i := range cells {
		cells[i] &= f.mask
	}
	for level := uint(1); level <= leafLevel; level++ {
		from, to, side := sq.levels.level(level-1), sq.levels.level(level), leafSide>>level
		for i := range to {
			first := 2 * (2*i - i&(side-1))
			for _, k := range [...]int{2*side + 1, 2 * side, 1, 0} {
				if colour := from[first+k]; colour != 0 {
					to[i] = colour
				}
			}
		}
	}
	return sq.levels
}

// print adds one term to a leaf. It goes through the anchors whose stamps reach the leaf, row by row.
func (f *frame) print(cells *leaf, s sight, at point) {
	t := &f.terms[s.term]
	readings := f.read(t)
	if t.core != nil {
		for i, colour := range t.core.leaves[f.place(at, leafLevel).at] {
			cells[i] += colour
		}
		return
	}
	modulus := t.sides[0].modulus
	stride := mod(t.sides[0].g.x, modulus)
	for y := -t.box.max.y; y < leafSide-t.box.min.y; y++ {
		from, to := -t.box.max.x, leafSide-1-t.box.min.x
		for i := range t.sides {
			if s.open>>i&1 == 0 {
				continue
			}
			side := &t.sides[i]
			switch n := readings[i].low + side.down + side.hi + side.g.dot(at.plus(point{0, y}, 1)); {
			case side.g.x > 0:
				from = max(from, -floorDiv(n, side.g.x))
			case side.g.x < 0:
				to = min(to, floorDiv(n, -side.g.x))
			case n < 0:
				to = -far
			}
		}
		if from > to {
			continue
		}
		if t.fill != nil { // its anchors are the first cells of its tiles
			i := t.fill.index(f.inFill(t, at.plus(point{from, y}, 1)))
			for x := from + mod(-i, t.fill.width); x <= to && i < t.fill.width; x += t.fill.width {
				f.press(cells, t, point{x, y}, t.scale)
			}
			continue
		}
		for x, n := from, f.residue(t, 0, at.plus(point{from, y}, 1)); x <= to; x++ {
			if p := (point{x, y}); t.ramp.spacing > 0 && n%t.ramp.spacing == 0 {
				f.press(cells, t, p, t.scale*t.ramp.ways(n/t.ramp.spacing))
			} else if n == 0 && f.residue(t, 1, at.plus(p, 1)) == 0 {
				f.press(cells, t, p, t.scale)
			}
			if n += stride; n >= modulus {
				n -= modulus
			}
		}
	}
}

// residue is that of a term's i-th side at a cell, in a frame of cells.
func (f *frame) residue(t *term, i int, at point) int64 {
	side := &t.sides[i]
	return mod(f.read(t)[i].residue+side.down+side.hi+side.g.dot(at), side.modulus)
}

func (p *picture) press(cells *leaf, t *term, at point, times uint8) {
	first := sort.Search(len(t.marks), func(i int) bool { return t.marks[i].at.y+at.y >= 0 })
	for _, m := range t.marks[first:] {
		x, y := at.x+m.at.x, at.y+m.at.y
		if y >= leafSide {
			return
		}
		if uint64(x) >= leafSide {
			continue
		}
		if cell := &cells[y*leafSide+x]; p.marks {
			*cell = 1
		} else {
			*cell += times * m.delta
		}
	}
}
