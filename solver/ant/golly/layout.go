package golly

import "github.com/farstep-explorer/farstep/solver/ant"

// A site is a cell of the ant's lattice, and a square is one of Golly's.
type (
	site   struct{ x, y, value int32 }
	square struct{ x, y, state int32 }
)

// A layout is how Golly fits a lattice on its squares.
type layout interface {
	// states is how many a square has.
	states() int32
	// place gives a site's square. The states of sites that share one add up.
	place(site) square
	// sites is the inverse. There are none if the state cannot be in that place.
	sites(square) (all [2]site, count int)
	// facingsAt gives the headings of an ant on a site, in Golly's order.
	facingsAt(x, y int32) []ant.Heading
}

// newLayout is for sites of that many values.
func newLayout(l ant.Lattice, values int32) layout {
	switch {
	case l == ant.Squares:
		return sheared{values, 0, l.Headings()}
	case l == ant.Hexagons:
		// Golly counts the neighbour that the ant came from, clockwise from north.
		return sheared{values, 1, []ant.Heading{ant.South, ant.SouthWest, ant.NorthWest, ant.North, ant.NorthEast, ant.SouthEast}}
	case values*values <= maxGollyStates:
		return halves{triangles{values}}
	}
	return chessboard{triangles{values}}
}

// sheared has a square for each site. For hexagons each column is one lower than the last.
type sheared struct {
	values, slope int32
	facings       []ant.Heading
}

func (l sheared) states() int32                      { return l.values }
func (l sheared) place(s site) square                { return square{s.x, s.y + l.slope*s.x, s.value} }
func (l sheared) facingsAt(_, _ int32) []ant.Heading { return l.facings }

func (l sheared) sites(q square) ([2]site, int) {
	return [2]site{{q.x, q.y - l.slope*q.x, q.state}}, 1
}

// triangles is what their two layouts share. Golly's lower triangles point north,
// and its upper ones south.
type triangles struct{ values int32 }

// upper is 1 for an upper triangle, and 0 for a lower one.
func upper(x, y int32) int32 {
	if ant.Triangles.PointsSouth(int64(x), int64(y)) {
		return 1
	}
	return 0
}

// Golly counts the side that the ant entered by, clockwise from the diagonal.
var triangleFacings = [2][]ant.Heading{{ant.SouthWest, ant.North, ant.SouthEast}, {ant.NorthEast, ant.South, ant.NorthWest}}

func (triangles) facingsAt(x, y int32) []ant.Heading { return triangleFacings[upper(x, y)] }

// halves splits each square along its falling diagonal.
type halves struct{ triangles }

func (l halves) states() int32 { return l.values * l.values }

func (l halves) place(s site) square {
	u := upper(s.x, s.y)
	return square{(2*s.x + s.y - u) / 3, (s.x + 2*s.y + u) / 3, s.value * [2]int32{1, l.values}[u]}
}

func (l halves) sites(q square) ([2]site, int) {
	x, y := 2*q.x-q.y, 2*q.y-q.x
	return [2]site{{x, y, q.state % l.values}, {x + 1, y - 1, q.state / l.values}}, 2
}

// chessboard has lower triangles on the even squares and upper ones on the odd,
// each kind with states of its own.
type chessboard struct{ triangles }

func (l chessboard) states() int32 { return 2*l.values - 1 }

func (l chessboard) place(s site) square {
	u := upper(s.x, s.y)
	return square{s.x, (s.x + 2*s.y + u) / 3, s.value + u*min(s.value, 1)*(l.values-1)}
}

func (l chessboard) sites(q square) ([2]site, int) {
	u := (q.x + q.y) & 1
	if q.state != 0 && q.state/l.values != u {
		return [2]site{}, 0
	}
	return [2]site{{q.x, (3*q.y - q.x - u) / 2, q.state - u*min(q.state, 1)*(l.values-1)}}, 1
}
