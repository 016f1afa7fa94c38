package colony

import (
	"math/bits"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// A Meeting is what happens where ants share a cell. The public ant.Meeting explains each.
type Meeting uint8

// The meetings.
const (
	Turns Meeting = iota
	Once
	Vanish
)

// A Rule is all that decides a colony's next step.
type Rule struct {
	*walk.Table
	// Exits gives the headings of the ants that a step sends out. It is nil unless the rule
	// splits its ants. Such ants need Vanish, and have no order of their own: they are kept in reading order.
	Exits func(state, colour, heading uint8) []uint8
	Meet  Meeting
	Wrap  *geom.Box // the cells of a wrapped grid, or nil
}

func (r *Rule) splits() bool { return r.Exits != nil }

// An input is the state, the heading and the colour under an ant as a step begins. It indexes the actions.
type input uint32

const inputBytes = 4

// An action is the usual case of one ant's step, ready for the stepper to add to its cursor.
type action struct {
	change       packed
	next         input // the mode that follows
	colour       uint8
	gain, dx, dy int8
}

const actionBytes = 16

// compiled is a rule with all that its worlds share.
type compiled struct {
	Rule
	packing    *plane.Packing    // one cell to a word
	colourBits uint              // the low bits of an input, which hold the colour
	actions    []action          // by input
	exits      map[input][]uint8 // of the steps that split

	// For the stepper to reuse:
	cursors []cursor
	tiles   [recentSide][recentSide]recentTile
	bursts  int64 // so far
}

func compile(rule Rule, mem *plane.Memory) *compiled {
	r := &compiled{Rule: rule, packing: plane.NewPacking(rule.Colours, 0), colourBits: uint(bits.Len(uint(rule.Colours - 1)))}
	r.actions = make([]action, rule.States*walk.MostHeadings<<r.colourBits)
	r.exits = map[input][]uint8{}
	mem.Used += actionBytes*int64(len(r.actions)) + recentBytes + r.packing.Bytes()
	for state := range uint8(rule.States) {
		for colour := range uint8(rule.Colours) {
			for _, heading := range rule.Headings {
				r.actions[r.input(state, heading, colour)] = r.action(state, heading, colour)
			}
		}
	}
	return r
}

func (r *compiled) action(state, heading, colour uint8) action {
	does := r.Action(state, colour, heading)
	move := r.Moves[does.Heading]
	a := action{
		change: unusualStep, next: r.input(does.State, does.Heading, 0),
		colour: does.Colour, gain: int8(walk.Gain(colour, does.Colour)), dx: int8(move.DX), dy: int8(move.DY),
	}
	switch {
	case does.Halts:
	case r.splits() && len(r.Exits(state, colour, heading)) > 1:
		r.exits[r.input(state, heading, colour)] = r.Exits(state, colour, heading)
	default:
		a.change = pack(move.DX, move.DY, int64(a.next)-int64(r.input(state, heading, 0)), move.DX, move.DY, -move.DX, -move.DY)
	}
	return a
}

func (r *compiled) input(state, heading, colour uint8) input {
	return (input(state)*walk.MostHeadings+input(heading))<<r.colourBits | input(colour)
}

// parts is the inverse of input.
func (r *compiled) parts(in input) (state, heading, colour uint8) {
	mode := in >> r.colourBits
	return uint8(mode / walk.MostHeadings), uint8(mode % walk.MostHeadings), uint8(in - mode<<r.colourBits)
}
