// This program proves how many cells one ant has coloured after n steps. Run it with "go run". It needs only
// Go's standard library, and exits with 0 only if it has proven the count.
//
// The claim is at the end of the file. Its first part is the question: read that, to see that it is the one that you mean.
// The rest is hints, which are not trusted: with a wrong hint the proof fails, or takes longer.
package main

import (
	"errors"
	"fmt"
	"math/big"
	"os"
	"slices"
)

// A Claim is a question, its answer, and hints. Steps are decimal strings, since they may have any number of digits.
type Claim struct {
	Moves          []Point    // of one step along each heading, clockwise from north
	Rule           [][]Action // by state, and then by the colour under the ant
	Cells          [][3]int32 // x, y and colour at step 0. All other cells have colour 0.
	X, Y           int32      // of the ant at step 0
	Heading, State int
	N, Count       string // After N steps, Count cells have a colour other than 0.

	Stretches [][2]string // from which step to which the ant counts, in order
	Onset     string      // the first step from which the ant repeats, or is halted. It is empty if N comes before that.
	Period    int         // the least number of steps that it repeats, or 0 if it halts
}

// A Point is a cell, or a move between cells.
type Point struct{ X, Y int }

func (p Point) plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// An Action is one step. The ant writes a colour and takes a state. Unless it halts, it then turns and moves.
type Action struct {
	Write, State, Turn int  // It turns so many headings to the right.
	Absolute, Halt     bool // An absolute turn is counted from north, and not from the ant's heading.
}

type ant struct {
	at             Point
	heading, state int
	halted         bool
}

// A world is the grid and the ant after some steps.
type world struct {
	Claim
	grid map[Point]int // has only the cells whose colour is not 0
	ant  ant
	step *big.Int
}

// act lets an ant take one step from a cell of some colour, and returns the cell's new colour.
func (w *world) act(a *ant, colour int) int {
	action := w.Rule[a.state][colour]
	a.state, a.halted = action.State, action.Halt
	if !a.halted {
		if action.Absolute {
			a.heading = 0
		}
		a.heading = (a.heading + action.Turn) % len(w.Moves)
		a.at = a.at.plus(w.Moves[a.heading])
	}
	return action.Write
}

func (w *world) paint(at Point, colour int) {
	if colour == 0 {
		delete(w.grid, at)
	} else {
		w.grid[at] = colour
	}
}

// An input is all that decides a step.
type input struct{ state, heading, colour int }

// stepOnce takes one step and returns its input. A halted ant changes nothing.
func (w *world) stepOnce() input {
	at := w.ant.at
	in := input{w.ant.state, w.ant.heading, w.grid[at]}
	if !w.ant.halted {
		w.paint(at, w.act(&w.ant, in.colour))
	}
	w.step.Add(w.step, one)
	return in
}

func (w *world) stepTo(goal *big.Int) {
	for w.step.Cmp(goal) < 0 {
		w.stepOnce()
	}
}

// walkTo goes to a step. Within the hinted stretches it remembers passes, which gives the same world sooner.
func (w *world) walkTo(goal *big.Int) {
	for _, stretch := range w.Stretches {
		w.stepTo(least(number(stretch[0]), goal))
		w.passTo(least(number(stretch[1]), goal))
	}
	w.stepTo(goal)
}

// In a stretch the cells are numbered in the order in which the ant comes to them. A node is the colours of
// cells 0 to last. Equal nodes are stored once, so two pointers are equal exactly when all their colours are.
type node struct {
	last, colour int   // the highest cell's number, and its colour
	at           Point // where that cell is
	inner        *node // the cells before it
}

type scene struct {
	node *node
	ant  ant
}

// A pass is all that the ant does until it leaves a node's cells. It reads no other cell, so one scene always gives one pass.
type pass struct {
	after scene
	steps *big.Int
}

type stretch struct {
	*world
	left    *big.Int // the steps still to take
	numbers map[Point]int
	nodes   map[node]*node
	passes  map[scene]pass
}

func (s *stretch) store(n node) *node {
	if s.nodes[n] == nil {
		s.nodes[n] = &n
	}
	return s.nodes[n]
}

// passTo is stepTo by passes.
func (w *world) passTo(goal *big.Int) {
	s := stretch{w, new(big.Int).Sub(goal, w.step), map[Point]int{}, map[node]*node{}, map[scene]pass{}}
	now := scene{nil, w.ant}
	for s.left.Sign() > 0 && !now.ant.halted { // The ant stands on a new cell, which gets the next number.
		n := node{len(s.numbers), w.grid[now.ant.at], now.ant.at, now.node}
		s.numbers[n.at] = n.last
		now = s.walk(scene{s.store(n), now.ant})
	}
	for n := now.node; n != nil; n = n.inner {
		w.paint(n.at, n.colour)
	}
	w.ant, w.step = now.ant, new(big.Int).Set(slices.MaxFunc([]*big.Int{w.step, goal}, (*big.Int).Cmp))
}

// walk takes one pass, or as much of it as there are steps left.
func (s *stretch) walk(before scene) scene {
	if p, known := s.passes[before]; known && p.steps.Cmp(s.left) <= 0 {
		s.left.Sub(s.left, p.steps)
		return p.after
	}
	n, a, steps := *before.node, before.ant, new(big.Int).Set(s.left)
	for s.left.Sign() > 0 && !a.halted {
		switch cell, numbered := s.numbers[a.at]; {
		case !numbered || cell > n.last: // The ant has left, so the pass is whole.
			s.passes[before] = pass{scene{s.store(n), a}, steps.Sub(steps, s.left)}
			return s.passes[before].after
		case cell == n.last:
			n.colour = s.act(&a, n.colour)
			s.left.Sub(s.left, one)
		default:
			inside := s.walk(scene{n.inner, a})
			n.inner, a = inside.node, inside.ant
		}
	}
	return scene{s.store(n), a}
}

// repeatsForEver is called just after a period that has moved the ant by d, and has brought back its state and heading.
// Let V be the cells that the period has read, and first[c] the colour that it has first read at c.
//
// Call it period 0. Period k copies it if it first reads first[c] at each c+kd. So follow the ray c+d, c+2d, ... and
// let c+md be its first cell in V. By induction, all periods before period k have copied this one.
//
//   - If k <= m, none of them has touched c+kd since now. So period k reads there what the grid holds now.
//   - If k > m, period k-m was the last to write there. It has left what this period has left at c+md.
//
// So it is enough that the grid now holds first[c] along each ray, up to and including its first cell in V.
// A ray that never meets V leaves the box round all the coloured cells, and is blank from there on.
func (w *world) repeatsForEver(first map[Point]int, d Point) bool {
	reach := 0 // of that box, and of V
	for _, cells := range []map[Point]int{w.grid, first} {
		for c := range cells {
			reach = max(reach, c.X, -c.X, c.Y, -c.Y)
		}
	}
	for c, wanted := range first {
		for at := c.plus(d); ; at = at.plus(d) {
			if w.grid[at] != wanted {
				return false
			}
			if _, inV := first[at]; inV || max(at.X, -at.X, at.Y, -at.Y) > reach {
				break
			}
		}
	}
	return true
}

// count returns the number of coloured cells after N steps.
func (w *world) count() (*big.Int, error) {
	n, coloured := number(w.N), func() *big.Int { return big.NewInt(int64(len(w.grid))) }
	if w.Onset == "" && n.Sign() >= 0 {
		w.walkTo(n)
		return coloured(), nil
	}
	onset := number(w.Onset)
	if n.Sign() < 0 || onset.Sign() < 0 || onset.Cmp(n) > 0 {
		return nil, errors.New("the onset is not between 0 and N")
	}
	w.walkTo(new(big.Int).Sub(onset, one))
	hasHalted, before := w.ant.halted, input{state: -1}
	if onset.Sign() > 0 {
		before = w.stepOnce()
	}
	if w.Period == 0 { // Nothing changes after a halt.
		if hasHalted || !w.ant.halted {
			return nil, errors.New("the ant does not halt at the onset")
		}
		return coloured(), nil
	}

	// Walk one period.
	began, first, inputs, counts := w.ant, map[Point]int{}, []input{}, []int{len(w.grid)}
	for range w.Period {
		if _, seen := first[w.ant.at]; !seen {
			first[w.ant.at] = w.grid[w.ant.at]
		}
		inputs = append(inputs, w.stepOnce())
		counts = append(counts, len(w.grid))
	}
	d := Point{w.ant.at.X - began.at.X, w.ant.at.Y - began.at.Y}
	if w.ant.halted || w.ant.state != began.state || w.ant.heading != began.heading || !w.repeatsForEver(first, d) {
		return nil, errors.New("the period does not repeat for ever")
	}

	// The count does not need the onset and the period to be the least, but they are claimed to be.
	if before == inputs[w.Period-1] {
		return nil, errors.New("the repeat begins before the onset")
	}
	for part := 1; part < w.Period; part++ {
		if w.Period%part == 0 && slices.Equal(inputs[part:], inputs[:w.Period-part]) {
			return nil, errors.New("a shorter period repeats")
		}
	}

	// All periods read and write the same colours, so each changes the count as the first does.
	periods, rest := new(big.Int).DivMod(n.Sub(n, onset), big.NewInt(int64(w.Period)), new(big.Int))
	gained := periods.Mul(periods, big.NewInt(int64(counts[w.Period]-counts[0])))
	return gained.Add(gained, big.NewInt(int64(counts[rest.Int64()]))), nil
}

func prove(c Claim) error {
	w := &world{c, map[Point]int{}, ant{at: Point{int(c.X), int(c.Y)}, heading: c.Heading, state: c.State}, new(big.Int)}
	for _, cell := range c.Cells {
		w.paint(Point{int(cell[0]), int(cell[1])}, int(cell[2]))
	}
	count, err := w.count()
	if err == nil && count.String() != c.Count {
		return fmt.Errorf("the count is %v", count)
	}
	return err
}

var one = big.NewInt(1)

func least(a, b *big.Int) *big.Int { return slices.MinFunc([]*big.Int{a, b}, (*big.Int).Cmp) }

func number(digits string) *big.Int {
	n, _ := new(big.Int).SetString(digits, 10) // nil for anything but a number, which ends the program
	return n
}

func main() {
	if err := prove(claim); err != nil {
		fmt.Println("Not proven:", err)
		os.Exit(1)
	}
	fmt.Println("Proven: after", claim.N, "steps the count is", claim.Count)
}
