package ant

import (
	"fmt"
	"strings"

	"github.com/farstep-explorer/farstep/internal/quote"
)

// Heading is the way the ant faces. North is towards smaller y.
type Heading uint8

// The headings of squares, clockwise, and then the four that hexagons and
// triangles have in place of East and West.
const (
	North Heading = iota
	East
	South
	West
	NorthEast
	SouthEast
	SouthWest
	NorthWest
)

var compass = [8]struct {
	letters, name string
	dx, dy        int64
}{
	{"N", "north", 0, -1}, {"E", "east", 1, 0}, {"S", "south", 0, 1}, {"W", "west", -1, 0},
	{"NE", "north-east", 1, -1}, {"SE", "south-east", 1, 0}, {"SW", "south-west", -1, 1}, {"NW", "north-west", -1, 0},
}

// String returns "N", "E", "S", "W", "NE", "SE", "SW" or "NW".
func (h Heading) String() string { return compass[h&7].letters }

// Name returns the heading in words, such as "north" or "south-west".
func (h Heading) Name() string { return compass[h&7].name }

// Move returns the change of x and y in one step along the heading. It is the
// same on every lattice that has the heading.
func (h Heading) Move() (dx, dy int64) { return compass[h&7].dx, compass[h&7].dy }

// ParseHeading reads what String or Name gives, in either case and with or
// without the hyphen. [Start.Check] says whether a rule's ant can start so.
func ParseHeading(text string) (Heading, error) {
	bare := strings.NewReplacer("-", "", " ", "").Replace
	for h, point := range compass {
		if typed := bare(strings.TrimSpace(text)); strings.EqualFold(typed, point.letters) || strings.EqualFold(typed, bare(point.name)) {
			return Heading(h), nil
		}
	}
	return 0, fmt.Errorf("%s is not a heading: use N, E, S or W, or on hexagons and triangles N, NE, SE, S, SW or NW", quote.Text(text))
}
