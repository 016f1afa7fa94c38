package laps

import "github.com/farstep-explorer/farstep/solver/ant/internal/geom"

// A piece is a corner or a stride as the proof sees it. Its steps visit c + jv + rd
// for 0 <= r < j, with c in the hull of its cells. A corner has d = 0 and r = 0.
type piece struct {
	v, d  geom.Point
	cells []geom.Point
}

// pieces moves the copies of each stride that lap 0 has into the corner before it.
func pieces(segments []segment) (all []piece) {
	var corner []geom.Point
	for _, s := range segments {
		cells := geom.Copies(s.hull, s.At, 1, 1)
		if s.First > 0 {
			corner = append(corner, geom.Copies(cells, s.Shift, 0, s.First-1)...)
		}
		if s.More == 0 {
			continue
		}
		if len(corner) > 0 {
			all = append(all, piece{s.Drift, geom.Zero, geom.Hull(corner)})
		}
		all, corner = append(all, piece{s.Drift, s.Shift, geom.Copies(cells, s.Shift, s.First, s.First)}), nil
	}
	return all
}

// A source is some steps that may each have visited the cell z that is read in
// lap j. Such a visit exists when no condition is negative and each of whole is an
// integer. Its lap is j', which is nil for the core.
type source struct {
	lap               *form
	conditions, whole []form
}

// sources has every visit that can be the last before another:
//
//   - The core, where z is one of its cells.
//   - A corner with v = 0, where z is one of its cells, in lap j − 1 or j.
//   - Any other corner, where z is on its ray and 0 <= j' <= j.
//   - A stride with independent v and d, which meets z once at most: where
//     z = c + j'v + r'd has a solution in integers with 0 <= r' < j' <= j.
//   - A shuttle: see [piece.shuttle].
func sources(pieces []piece, core []geom.Point) (all []source) {
	if len(core) > 0 {
		all = append(all, fixedCells(core, nil))
	}
	for _, p := range pieces {
		switch det := p.v.Cross(p.d); {
		case p.v == geom.Zero && p.d == geom.Zero:
			lap := thisLap.plus(-1, 0)
			all = append(all, fixedCells(p.cells, &lap))
		case p.d == geom.Zero:
			all = append(all, ray(p.v, p.cells, 0))
		case det != 0:
			j, r := along(p.d.Normal(), -det, p.cells), along(p.v.Normal(), det, p.cells)
			rest := along(p.v.Plus(p.d, 1).Normal(), -det, p.cells).plus(-1, -1) // j' − 1 − r'
			all = append(all, source{&j, []form{r, rest, thisLap.minus(j)}, []form{j, r}})
		default:
			all = append(all, p.shuttle()...)
		}
	}
	return all
}

// fixedCells is for visits to cells that are the same in every lap.
func fixedCells(cells []geom.Point, lap *form) source {
	x, y := along(geom.Pt(1, 0), 1, cells), along(geom.Pt(0, 1), 1, cells)
	return source{lap, []form{x, x.negated(), y, y.negated()}, nil}
}

// ray is for visits to c + j'v, each from a lap of its own between 0 and first on.
func ray(v geom.Point, cells []geom.Point, first int64) source {
	j, off := along(v, v.Dot(v), cells), along(v.Normal(), 1, cells)
	return source{&j, []form{off, off.negated(), j.plus(-first, 0), thisLap.minus(j)}, []form{j}}
}

// shuttle is for a stride with mv = nd, for a least m > 0. Its visit (j', r')
// recurs at (j' + m, r' − n) if that is a copy of the stride. So the last one is in
// one of the laps j − m to j, or has r' < n, or has r' >= j' + m + n. The copies
// at those two ends move as corners do.
func (p piece) shuttle() []source {
	vd, dd := p.v.Dot(p.d), p.d.Dot(p.d)
	m, n := dd/geom.GCD(vd, dd), vd/geom.GCD(vd, dd)
	lap, off := thisLap.plus(-m, 0), along(p.d.Normal(), 1, p.cells)
	r := along(p.d, dd, p.cells) // r' if j' = j; each lap further back adds n/m
	r.k = -vd
	rest := thisLap.minus(r).plus(min(0, -m-n)-1, max(0, -m-n)-1) // j' − 1 − r'
	all := []source{{&lap, []form{off, off.negated(), r.plus(min(n, 0), max(n, 0)), rest}, []form{r}}}
	if n > 0 {
		all = append(all, ray(p.v, geom.Copies(p.cells, p.d, 0, n-1), n))
	}
	if m+n < 0 {
		all = append(all, ray(p.v.Plus(p.d, 1), geom.Copies(p.cells, p.d, m+n, -1), -m-n))
	}
	return all
}
