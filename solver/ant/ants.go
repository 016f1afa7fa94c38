package ant

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/farstep-explorer/farstep/internal/quote"
	"github.com/farstep-explorer/farstep/solver/number"
)

// MaxAnts is how many ants a Start may have, unless they split: see [MaxSplit].
const MaxAnts = 1000

// MostAnts is the limit that holds for a rule: MaxAnts or MaxSplit.
func (r Rule) MostAnts() int {
	if r.Splits() {
		return MaxSplit
	}
	return MaxAnts
}

// An Ant is one ant of a Start.
type Ant struct {
	X, Y    int32
	Heading Heading
	State   uint8
}

// String returns "X,Y,HEADING", and ",STATE" after it unless that is 0.
func (a Ant) String() string {
	text := fmt.Sprintf("%d,%d,%s", a.X, a.Y, a.Heading)
	if a.State != 0 {
		text += fmt.Sprint(",", a.State)
	}
	return text
}

// ParseAnt reads what String gives, with or without spaces. [Start.Check] says whether the ant suits a rule.
func ParseAnt(text string) (Ant, error) {
	fields := strings.Split(strings.ReplaceAll(text, "−", "-"), ",")
	if len(fields) == 3 {
		fields = append(fields, "0")
	}
	malformed := fmt.Errorf("%s is not an ant: write X,Y,HEADING or X,Y,HEADING,STATE, as in 2,-3,N", quote.Text(text))
	if len(fields) != 4 {
		return Ant{}, malformed
	}
	x, xErr := strconv.ParseInt(strings.TrimSpace(fields[0]), 10, 32)
	y, yErr := strconv.ParseInt(strings.TrimSpace(fields[1]), 10, 32)
	heading, headingErr := ParseHeading(fields[2])
	state, stateErr := strconv.ParseUint(strings.TrimSpace(fields[3]), 10, 8)
	switch {
	case errors.Is(errors.Join(xErr, yErr, stateErr), strconv.ErrSyntax):
		return Ant{}, malformed
	case headingErr != nil:
		return Ant{}, fmt.Errorf("in the ant %s, %w", quote.Text(text), headingErr)
	case max(x, -x, y, -y) > MaxReach:
		return Ant{}, fmt.Errorf("the ant %s %s", quote.Text(text), tooFarAway())
	case state >= maxStates:
		return Ant{}, fmt.Errorf("the ant %s has a state that no rule has: the states are 0 to %d", quote.Text(text), maxStates-1)
	}
	return Ant{int32(x), int32(y), heading, uint8(state)}, nil
}

func tooFarAway() string {
	return "is too far away: the limit is " + number.GroupInt(MaxReach) + " cells from (0, 0)"
}

func (s Start) checkAnts(rule Rule) error {
	meet := s.Meeting(rule)
	switch {
	case len(s.Ants) > rule.MostAnts():
		return fmt.Errorf("there are %s ants: the limit is %s", number.GroupInt(int64(len(s.Ants))), number.GroupInt(int64(rule.MostAnts())))
	case meet > Vanish:
		return fmt.Errorf("meeting %d does not exist: use Turns, Once or Vanish", meet)
	case rule.Splits() && meet != Vanish:
		return fmt.Errorf("the rule %s splits its ants, so ants that meet must vanish: it cannot go with %q", quote.Text(rule.text), meet)
	}
	taken := map[Cell]int{}
	for i, a := range s.AllAnts() {
		if err := a.check(rule, s.Wrap); err != nil && len(s.Ants) > 1 {
			return fmt.Errorf("ant %d %w", i+1, err)
		} else if err != nil {
			return fmt.Errorf("the ant %w", err)
		}
		cell := Cell{X: a.X, Y: a.Y}
		if other := taken[cell]; other > 0 && meet == Vanish {
			return fmt.Errorf("ants %d and %d both start on (%d, %d), and ants that meet vanish: "+
				"move one of them, or let them take turns", other, i+1, a.X, a.Y)
		}
		taken[cell] = i + 1
	}
	return nil
}

// check gives an error that continues "the ant ".
func (a Ant) check(rule Rule, wrap Wrap) error {
	x, y := int64(a.X), int64(a.Y)
	allowed := rule.lattice.HeadingsAt(x, y)
	headings := allowed[0].String()
	for _, h := range allowed[1:] {
		headings += ", " + h.String()
	}
	switch {
	case max(x, -x, y, -y) > MaxReach:
		return fmt.Errorf("at (%d, %d) %s", x, y, tooFarAway())
	case !wrap.Holds(a.X, a.Y):
		return fmt.Errorf("at (%d, %d) %s", x, y, wrap.outside())
	case !rule.lattice.Has(x, y):
		return fmt.Errorf("starts on (%d, %d), but %s have no cell where x-y is 1 modulo 3: move it", x, y, rule.lattice)
	case a.Heading > NorthWest:
		return fmt.Errorf("starts with heading %d, which does not exist: use one of %s", a.Heading, headings)
	case !slices.Contains(allowed, a.Heading) && rule.lattice.PointsSouth(x, y):
		return fmt.Errorf("starts with heading %s, but its triangle points south, so it starts with one of %s", a.Heading, headings)
	case !slices.Contains(allowed, a.Heading):
		return fmt.Errorf("starts with heading %s, but on %s it starts with one of %s", a.Heading, rule.lattice, headings)
	case int(a.State) >= rule.states:
		return fmt.Errorf("starts in state %d, but the rule %s has states 0 to %d", a.State, quote.Text(rule.text), rule.states-1)
	}
	return nil
}

// A Place is where one ant of a Grid is.
type Place struct {
	X, Y    *big.Int
	Heading Heading
	State   uint8
	// Number is the ant's index in the Start. Ants that split are numbered afresh at each step, in reading order.
	Number int
	// Fate is zero, unless the step lies in a proven highway or trap.
	Fate Fate
}

// Ants returns the ants that have neither halted nor died, by their Number.
func (g *Grid) Ants() (ants []Place) {
	if g.moment.Ants == nil && g.Basis != Halt {
		ants = []Place{{X: g.X, Y: g.Y, Heading: g.Heading, State: g.State}}
	} else if g.moment.Ants != nil {
		for _, a := range g.current().Ants() {
			ants = append(ants, Place{X: a.X, Y: a.Y, Heading: Heading(a.Heading), State: a.State, Number: a.Number})
		}
	}
	if fates := g.run.description.Fates; g.Basis.Proven() && fates != nil {
		for i := range ants {
			ants[i].Fate = Fate(fates[min(i, len(fates)-1)]) // ants that split vary in number, and all have the same
		}
	}
	return ants
}
