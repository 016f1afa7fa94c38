package golly

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/farstep-explorer/farstep/solver/ant"
)

// An offset leads from a square to a neighbour.
type offset struct{ x, y int32 }

// neighbourhood gives Golly's name for it, and the neighbours in the order of its tables.
func (s scheme) neighbourhood() (string, []offset) {
	if s.lattice == ant.Hexagons {
		return "hexagonal", []offset{{0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}}
	}
	return "vonNeumann", []offset{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}
}

// ruleFile is the rule as a table of Golly's, for one ant. It takes a step from
// each state that holds the ant: that square changes whatever is round it, and
// the square that the ant enters changes by its own state and that neighbour's.
func (s scheme) ruleFile(name string) []byte {
	kind, neighbours := s.neighbourhood()
	transition := func(before int32, side int, sources string, after int32) string {
		line := fmt.Sprint(before)
		for i := range neighbours {
			line += "," + map[bool]string{true: sources, false: fmt.Sprint("any", i)}[i == side]
		}
		return fmt.Sprintf("%s,%d\n", line, after)
	}
	var all []string
	var leaving, entering string
	sources := map[string][]string{} // the states that send the same ant the same way
	for state := range s.states() {
		all = append(all, strconv.Itoa(int(state)))
		if !s.hasOneAnt(map[int32]int{state: 1}) {
			continue
		}
		from, cells := s.anywhere(state)
		left, moved := s.step(from, cells)
		to := s.encode(moved)
		side := slices.Index(neighbours, offset{from.x - to.x, from.y - to.y})
		switch {
		case !moved.hasAnt:
		case side < 0:
			left = s.enter(square{to.x, to.y, left}, moved)
		default:
			way := fmt.Sprintf("from%d_%d", side, to.state)
			for before := range s.states() {
				if after := s.enter(square{to.x, to.y, before}, moved); after > 0 && sources[way] == nil {
					entering += transition(before, side, way, after)
				}
			}
			sources[way] = append(sources[way], all[state])
		}
		leaving += transition(state, -1, "", left)
	}
	data := fmt.Appendf(nil, "\n@RULE %s\n\nFor one ant. Saved by Farstep.\n\n@TABLE\nn_states:%d\nneighborhood:%s\nsymmetries:none\nvar any0={%s}\n",
		name, max(s.states(), 2), kind, strings.Join(all, ","))
	for i := range neighbours[1:] {
		data = fmt.Appendf(data, "var any%d={any0}\n", i+1)
	}
	for _, way := range slices.Sorted(maps.Keys(sources)) {
		data = fmt.Appendf(data, "var %s={%s}\n", way, strings.Join(sources[way], ","))
	}
	return append(data, leaving+entering...)
}

// step gives the state that the ant leaves its square in, and the ant on the cell
// that it moves to. Golly removes an ant that halts.
func (s scheme) step(from square, cells []content) (left int32, moved content) {
	c := cells[slices.IndexFunc(cells, func(c content) bool { return c.hasAnt })]
	behind := content{Cell: c.Cell}
	moved.state, behind.Colour, moved.heading = s.rule.Step(c.state, c.Colour, c.heading)
	dx, dy := moved.heading.Move()
	moved.X, moved.Y, moved.hasAnt = c.X+int32(dx), c.Y+int32(dy), !s.rule.Halts(c.state, c.Colour)
	return from.state - s.encode(c).state + s.encode(behind).state, moved
}

// enter gives the state of a square once the ant is on its cell there: 0 if the
// square has an ant already, or cannot have its state.
func (s scheme) enter(q square, moved content) (state int32) {
	for _, c := range s.decode(nil, q) {
		if c.hasAnt {
			return 0
		}
		if c.X == moved.X && c.Y == moved.Y {
			moved.Colour = c.Colour
			c = moved
		}
		state += s.encode(c).state
	}
	return state
}
