package golly

import (
	"fmt"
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

// An arrival is an ant that comes to a square in one step.
type arrival struct {
	side    int     // from which it comes, or -1 if from the square's other half
	half    int32   // to which it comes: 0, unless a square has two cells
	moved   content // on some such square
	sources []int32 // the neighbour's states that send it
}

// A remainder is what a square holds once its own ants have moved, and the states that come to that.
type remainder struct {
	colours int32     // the state, without ants
	inside  []arrival // from one half to the other
	states  []int32
}

// stepAll takes a step from every state of a square.
func (s scheme) stepAll() (arrivals []*arrival, remainders []*remainder) {
	_, neighbours := s.neighbourhood()
	_, hasHalves := s.layout.(halves)
	knownArrivals, knownRemainders := map[[2]int32]*arrival{}, map[[3]int32]*remainder{}
	for state := range s.states() {
		from, cells := s.sampleSquare(state)
		var left remainder
		var key [3]int32 // of the remainder
		for _, c := range cells {
			behind, sent := s.step(c)
			left.colours += s.encode(behind).state
			for _, moved := range sent {
				to := s.encode(moved)
				a := arrival{side: slices.Index(neighbours, offset{from.x - to.x, from.y - to.y}), moved: moved}
				if hasHalves {
					a.half = upper(moved.X, moved.Y)
				}
				if a.side < 0 {
					left.inside, key[1+a.half] = append(left.inside, a), to.state
					continue
				}
				way := [2]int32{int32(a.side), to.state}
				if knownArrivals[way] == nil {
					knownArrivals[way], arrivals = &a, append(arrivals, &a)
				}
				knownArrivals[way].sources = append(knownArrivals[way].sources, state)
			}
		}
		key[0] = left.colours
		if knownRemainders[key] == nil {
			knownRemainders[key], remainders = &left, append(remainders, &left)
		}
		knownRemainders[key].states = append(knownRemainders[key].states, state)
	}
	return arrivals, remainders
}

// step gives a cell once its ant has left, and the ants that it sends out. Golly removes an ant that halts.
func (s scheme) step(c content) (behind content, sent []content) {
	behind.Cell = c.Cell
	if !c.hasAnt {
		return behind, nil
	}
	var state uint8
	state, behind.Colour, _ = s.rule.Step(c.state, c.Colour, c.heading)
	for _, heading := range s.rule.Exits(c.state, c.Colour, c.heading) {
		dx, dy := heading.Move()
		sent = append(sent, content{ant.Cell{X: c.X + int32(dx), Y: c.Y + int32(dy)}, true, state, heading})
	}
	return behind, sent
}

// enter gives the state of a square once an ant is on its cell there, or 0 if that square cannot have the state.
func (s scheme) enter(before int32, moved content) (after int32) {
	q := s.encode(moved)
	for _, c := range s.decode(nil, square{q.x, q.y, before}) {
		if c.X == moved.X && c.Y == moved.Y {
			moved.Colour = c.Colour
			c = moved
		}
		after += s.encode(c).state
	}
	return after
}

// ruleFile is the rule as a table of Golly's. A cell gains an ant if exactly one comes to it: one neighbour
// sends it, and the cell's other neighbours are quiet. Golly takes the first line that fits, so those with fewer ants come later.
func (s scheme) ruleFile(name string) []byte {
	kind, neighbours := s.neighbourhood()
	arrivals, remainders := s.stepAll()
	data := fmt.Appendf(nil, "\n@RULE %s\n\nAnts that meet vanish. "+
		"Saved by Farstep.\n\n@TABLE\nn_states:%d\nneighborhood:%s\nsymmetries:none\n", name, max(s.states(), 2), kind)
	define := func(kind string, number int, states []int32) {
		var words []string
		for _, state := range states {
			words = append(words, strconv.Itoa(int(state)))
		}
		data = fmt.Appendf(data, "var %s%d={%s}\n", kind, number, strings.Join(words, ","))
	}
	for side := range neighbours {
		var all, quiet []int32
		for state := range s.states() {
			all = append(all, state)
			if !slices.ContainsFunc(arrivals, func(a *arrival) bool { return a.side == side && slices.Contains(a.sources, state) }) {
				quiet = append(quiet, state)
			}
		}
		define("any", side, all)
		define("quiet", side, quiet)
	}
	for i, a := range arrivals {
		define("sends", i, a.sources)
	}
	for i, r := range remainders {
		define("leaves", i, r.states)
	}
	for i, r := range remainders {
		for _, first := range r.entrants(0, arrivals) {
			for _, second := range r.entrants(1, arrivals) {
				data = append(data, s.transition(fmt.Sprint("leaves", i), r.colours, arrivals, first, second)...)
			}
		}
	}
	return data
}

// entrants lists the ants that may come alone to one half of the square, and then nil for none or several.
func (r *remainder) entrants(half int32, arrivals []*arrival) (entrants []*arrival) {
	for _, a := range r.inside {
		if a.half == half {
			return []*arrival{&a, nil}
		}
	}
	for _, a := range arrivals {
		if a.half == half {
			entrants = append(entrants, a)
		}
	}
	return append(entrants, nil)
}

// transition is one line of the table, or nothing if the entrants cannot come to a square of that state.
func (s scheme) transition(centre string, state int32, arrivals []*arrival, entrants ...*arrival) string {
	_, neighbours := s.neighbourhood()
	sides := make([]string, len(neighbours))
	for side := range sides {
		sides[side] = fmt.Sprint("any", side)
	}
	for _, entrant := range entrants {
		if entrant == nil {
			continue
		}
		if state = s.enter(state, entrant.moved); state == 0 {
			return ""
		}
		for _, a := range arrivals {
			if a.half == entrant.half {
				sides[a.side] = fmt.Sprint("quiet", a.side)
			}
		}
		if entrant.side >= 0 {
			sides[entrant.side] = fmt.Sprint("sends", slices.Index(arrivals, entrant))
		}
	}
	return fmt.Sprintf("%s,%s,%d\n", centre, strings.Join(sides, ","), state)
}
