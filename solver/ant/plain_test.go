package ant

import (
	"fmt"
	"maps"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
)

type point struct{ x, y int64 }

// plain is the slow, obvious ant that everything else is held to.
type plain struct {
	rule    Rule
	cells   map[point]uint8 // the coloured ones
	at      point
	heading Heading
	state   uint8
	step    int64
	halted  int64 // the step, or 0
	bounds  geom.Box
	writes  [maxColours]int64
}

func newPlain(rule Rule, start Start) *plain {
	p := &plain{rule: rule, cells: map[point]uint8{}, heading: start.Heading, state: start.State}
	for _, c := range start.Cells {
		p.paint(point{int64(c.X), int64(c.Y)}, c.Colour)
		if c.Colour != 0 {
			p.bounds = p.bounds.With(int64(c.X), int64(c.Y))
		}
	}
	return p
}

func (p *plain) paint(at point, colour uint8) {
	if p.cells[at] = colour; colour == 0 {
		delete(p.cells, at)
	}
}

func (p *plain) clone() *plain {
	q := *p
	q.cells = maps.Clone(p.cells)
	return &q
}

func (p *plain) sees() [3]uint8 { return [3]uint8{p.state, uint8(p.heading), p.cells[p.at]} }

func (p *plain) runTo(step int64) *plain {
	for ; p.step < step; p.step++ {
		if p.halted > 0 {
			continue
		}
		halts := p.rule.Halts(p.state, p.cells[p.at])
		var colour uint8
		p.state, colour, p.heading = p.rule.Step(p.state, p.cells[p.at], p.heading)
		p.paint(p.at, colour)
		p.writes[colour]++
		if halts {
			p.halted = p.step + 1
			continue
		}
		dx, dy := p.heading.Move()
		p.at = point{p.at.x + dx, p.at.y + dy}
		p.bounds = p.bounds.With(p.at.x, p.at.y)
	}
	return p
}

func (p *plain) String() string {
	return fmt.Sprintf("rule %v at step %d", p.rule, p.step)
}

func (p *plain) checkAnswer(t *testing.T, g *Grid) {
	t.Helper()
	got := fmt.Sprint(g.Step, g.Count, g.X, g.Y, g.Heading, g.State)
	if want := fmt.Sprint(p.step, len(p.cells), p.at.x, p.at.y, p.heading, p.state); got != want {
		t.Fatalf("%v: got %s, want %s", p, got, want)
	}
	if (g.Basis == Halt) != (p.halted > 0) || !p.rule.lattice.Has(p.at.x, p.at.y) {
		t.Fatalf("%v: basis %v at %v, where the halt is at step %d", p, g.Basis, p.at, p.halted)
	}
}

// check compares all that a Grid can tell. Since the counts agree, the grid has
// no coloured cell that a window could have missed.
func (p *plain) check(t *testing.T, g *Grid, rng *rand.Rand) {
	t.Helper()
	p.checkAnswer(t, g)
	counts := make([]int64, p.rule.Colours())
	for _, colour := range p.cells {
		counts[colour]++
	}
	if got := g.Counts(); fmt.Sprint(got) != fmt.Sprint(counts) {
		t.Fatalf("%v: counts %v, want %v", p, got, counts)
	}
	var writes []int64
	if p.rule.Letters() {
		writes = p.writes[:p.rule.Colours()]
	}
	if got := g.Writes(); fmt.Sprint(got) != fmt.Sprint(writes) {
		t.Fatalf("%v: writes %v, want %v", p, got, writes)
	}
	b := p.bounds
	minX, minY, maxX, maxY := g.Bounds()
	for _, slack := range []int64{b.MinX - minX.Int64(), b.MinY - minY.Int64(), maxX.Int64() - b.MaxX, maxY.Int64() - b.MaxY} {
		if slack < 0 || slack > 1 {
			t.Fatalf("%v: bounds %v %v %v %v, want %v", p, minX, minY, maxX, maxY, b)
		}
	}
	p.checkCells(t, g)
	for level := uint(0); b.Extent()>>level > 0; level++ {
		// Near the ant, the start, or a point between them.
		share := max(0, min(100, rng.Int64N(200)-50))
		w, h := 1+rng.IntN(90), 1+rng.IntN(90)
		p.checkWindow(t, g, w, h, p.at.x*share/100>>level-rng.Int64N(int64(w)), p.at.y*share/100>>level-rng.Int64N(int64(h)), level)
	}
	p.checkWindow(t, g, 3, 3, -2, -1, 20+rng.UintN(100))
}

// checkCells compares every square of 64x64 cells that has a coloured one.
func (p *plain) checkCells(t *testing.T, g *Grid) {
	t.Helper()
	squares := map[point]*[64 * 64]uint8{}
	for at, colour := range p.cells {
		corner := point{at.x &^ 63, at.y &^ 63}
		if squares[corner] == nil {
			squares[corner] = new([64 * 64]uint8)
		}
		squares[corner][at.y&63*64+at.x&63] = colour
	}
	var got [64 * 64]uint8
	for corner, want := range squares {
		if g.Window(got[:], 64, 64, big.NewInt(corner.x), big.NewInt(corner.y), 0); got != *want {
			t.Fatalf("%v: the cells from %v differ", p, corner)
		}
	}
}

func (p *plain) checkWindow(t *testing.T, g *Grid, w, h int, x, y int64, level uint) {
	t.Helper()
	got := slices.Repeat([]uint8{99}, w*h)
	g.Window(got, w, h, big.NewInt(x), big.NewInt(y), level)
	inked, found := make([]bool, w*h), make([]bool, w*h)
	for at, colour := range p.cells {
		if i, j := at.x>>level-x, at.y>>level-y; 0 <= i && i < int64(w) && 0 <= j && j < int64(h) {
			k := j*int64(w) + i
			inked[k], found[k] = true, found[k] || got[k] == colour
		}
	}
	for k, colour := range got {
		if inked[k] && !found[k] || !inked[k] && colour != 0 {
			t.Fatalf("%v: level %d has colour %d at (%d, %d), where inked is %v", p, level, colour, x+int64(k%w), y+int64(k/w), inked[k])
		}
	}
	moved := make([]uint8, w*h)
	g.Window(moved, w, h, big.NewInt(x+int64(w/2)), big.NewInt(y), level)
	for j := range h {
		if !slices.Equal(got[j*w+w/2:(j+1)*w], moved[j*w:(j+1)*w-w/2]) {
			t.Fatalf("%v: level %d changes colour when the window moves", p, level)
		}
	}
}

// randomRule draws letters or a table, on any lattice. Some have too many colours
// for 2x2 blocks, and some can halt.
func randomRule(rng *rand.Rand) string {
	l := []Lattice{Squares, Squares, Hexagons, Triangles}[rng.IntN(4)]
	turns := append(l.Turns(), "L", "R", "L", "R")
	colours := 2 + rng.IntN(3)
	if rng.IntN(8) == 0 {
		colours = 5 + rng.IntN(16)
	}
	if rng.IntN(3) == 0 {
		letters := make([]string, colours+rng.IntN(3))
		for i := range letters {
			letters[i] = turns[rng.IntN(len(turns))]
		}
		return l.Prefix() + strings.Join(letters, "")
	}
	moves := l.Turns()
	if l == Squares && rng.IntN(2) == 0 {
		moves = []string{"N", "E", "S", "W"}
	}
	if rng.IntN(8) == 0 {
		moves = append(slices.Repeat(moves, 2), "0")
	}
	states := make([]string, 1+rng.IntN(3))
	for s := range states {
		triples := make([]string, colours)
		for c := range triples {
			triples[c] = fmt.Sprintf("{%d,%s,%d}", rng.IntN(colours), moves[rng.IntN(len(moves))], rng.IntN(len(states)))
		}
		states[s] = "{" + strings.Join(triples, ",") + "}"
	}
	return l.Prefix() + "{" + strings.Join(states, ",") + "}"
}

func randomStart(rng *rand.Rand, rule Rule) Start {
	headings := rule.Lattice().StartHeadings()
	start := Start{Heading: headings[rng.IntN(len(headings))], State: uint8(rng.IntN(rule.States()))}
	reach := int32(2) << rng.IntN(7)
	for range rng.IntN(3) * rng.IntN(30) {
		start.Cells = append(start.Cells, Cell{rng.Int32N(2*reach) - reach, rng.Int32N(2*reach) - reach, uint8(rng.IntN(rule.Colours()))})
	}
	start.Cells = slices.DeleteFunc(start.Cells, func(c Cell) bool { return !rule.Lattice().Has(int64(c.X), int64(c.Y)) })
	return start
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 1)) }
