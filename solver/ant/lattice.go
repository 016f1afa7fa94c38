package ant

import "slices"

// Lattice is the shape of the cells. It gives the headings and the turns, and
// nothing else in the solver depends on it: proofs and lookups need only translations.
//
// Hexagons have flat tops and axial coordinates: x grows to the south-east and
// y to the south. The centres of triangles are two thirds of those of hexagons,
// with the same coordinates and headings.
type Lattice uint8

// The lattices.
const (
	Squares Lattice = iota
	Hexagons
	Triangles
)

// A turn is one of the ways in which a lattice lets the ant leave a cell.
type turn struct {
	letter string
	code   uint64 // in a table, as Golly has it
	right  uint8  // in places among the lattice's headings
}

var sixHeadings = []Heading{North, NorthEast, SouthEast, South, SouthWest, NorthWest}

var lattices = [...]struct {
	name, prefix     string
	headings, starts []Heading
	turns            []turn
	letters, codes   string // the turns, for messages
}{
	Squares: {
		name: "squares", headings: []Heading{North, East, South, West}, starts: []Heading{North, East, South, West},
		turns:   []turn{{"N", 1, 0}, {"R", 2, 1}, {"U", 4, 2}, {"L", 8, 3}},
		letters: "L (left), R (right), N (no turn) and U (back)",
		codes:   "1 (no turn), 2 (right), 4 (back) and 8 (left), or one of 'N', 'E', 'S' and 'W'",
	},
	Hexagons: {
		name: "hexagons", prefix: "hex:", headings: sixHeadings, starts: sixHeadings,
		turns:   []turn{{"N", 1, 0}, {"R1", 4, 1}, {"R2", 16, 2}, {"U", 32, 3}, {"L2", 8, 4}, {"L1", 2, 5}},
		letters: "N (no turn), R1 and L1 (60 degrees), R2 and L2 (120) and U (back)",
		codes:   "1 (no turn), 2 (L1), 4 (R1), 8 (L2), 16 (R2) and 32 (back)",
	},
	Triangles: {
		name: "triangles", prefix: "tri:", headings: sixHeadings, starts: []Heading{North, SouthEast, SouthWest},
		turns:   []turn{{"R", 2, 1}, {"U", 4, 3}, {"L", 1, 5}},
		letters: "L (left), R (right) and U (back)",
		codes:   "1 (left), 2 (right) and 4 (back)",
	},
}

// String returns "squares", "hexagons" or "triangles".
func (l Lattice) String() string { return lattices[l].name }

// Prefix returns what a rule on this lattice begins with: "", "hex:" or "tri:".
func (l Lattice) Prefix() string { return lattices[l].prefix }

// Headings returns the headings, clockwise from north and at equal angles.
func (l Lattice) Headings() []Heading { return slices.Clone(lattices[l].headings) }

// StartHeadings returns the headings in which an ant can have come to (0,0).
// On triangles those are three of the six.
func (l Lattice) StartHeadings() []Heading { return slices.Clone(lattices[l].starts) }

// HeadingsAt returns the headings in which an ant can have come to a cell.
func (l Lattice) HeadingsAt(x, y int64) []Heading {
	if l.PointsSouth(x, y) {
		return []Heading{NorthEast, South, NorthWest}
	}
	return l.StartHeadings()
}

// Degrees returns the angle of one of the lattice's headings, clockwise from north.
func (l Lattice) Degrees(h Heading) int { return l.index(h) * 360 / len(lattices[l].headings) }

func (l Lattice) index(h Heading) int { return slices.Index(lattices[l].headings, h) }

// Turns returns the letters of the turns that the lattice allows, clockwise from straight on.
func (l Lattice) Turns() []string {
	var letters []string
	for _, t := range lattices[l].turns {
		letters = append(letters, t.letter)
	}
	return letters
}

// Has reports whether there is a cell at (x, y). Triangles have none where x-y
// is 1 modulo 3: six of them meet there.
func (l Lattice) Has(x, y int64) bool { return l != Triangles || class(x, y) != 1 }

// PointsSouth reports whether the cell at (x, y) is a triangle with a side to the
// north, as it is where x-y is 2 modulo 3. The triangle at (0,0) points north.
func (l Lattice) PointsSouth(x, y int64) bool { return l == Triangles && class(x, y) == 2 }

func class(x, y int64) int64 { return (x%3 - y%3 + 6) % 3 }
