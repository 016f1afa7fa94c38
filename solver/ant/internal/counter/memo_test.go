package counter

import (
	"maps"
	"math/big"
	"math/rand/v2"
	"runtime"
	"testing"
	"unsafe"

	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

var sixMoves = [walk.MostHeadings]walk.Move{{DY: -1}, {DX: 1, DY: -1}, {DX: 1}, {DY: 1}, {DX: -1, DY: 1}, {DX: -1}}

// lattices has the moves of squares, hexagons and triangles, and the turns that each allows.
var lattices = []struct {
	moves    [walk.MostHeadings]walk.Move
	headings []uint8
	turns    []uint8
}{
	{[walk.MostHeadings]walk.Move{{DY: -1}, {DX: 1}, {DY: 1}, {DX: -1}}, []uint8{0, 1, 2, 3}, []uint8{0, 1, 2, 3}},
	{sixMoves, []uint8{0, 1, 2, 3, 4, 5}, []uint8{0, 1, 2, 3, 4, 5}},
	{sixMoves, []uint8{0, 1, 2, 3, 4, 5}, []uint8{1, 3, 5}},
}

func randomTable(lattice int, rng *rand.Rand) *walk.Table {
	l := lattices[lattice]
	t := &walk.Table{Colours: 2 + rng.IntN(2), States: 1 + rng.IntN(3), Headings: l.headings, Moves: l.moves}
	actions := map[[2]uint8]walk.Action{}
	t.Fill(func(state, colour, heading uint8) walk.Action {
		a, ok := actions[[2]uint8{state, colour}]
		if !ok {
			a = walk.Action{Colour: uint8(rng.IntN(t.Colours)), State: uint8(rng.IntN(t.States)), Heading: l.turns[rng.IntN(len(l.turns))], Halts: rng.IntN(50) == 0}
			actions[[2]uint8{state, colour}] = a
		}
		a.Heading = (heading + a.Heading) % uint8(len(l.headings))
		return a
	})
	return t
}

// A plain is the slow, obvious ant. It has the cells that it has stood on.
type plain struct {
	ant   walk.Ant
	step  int64
	cells map[point]uint8
}

func (p plain) after(steps int64, t *walk.Table, start map[point]uint8) plain {
	p.cells, p.step = maps.Clone(p.cells), p.step+steps
	for range steps {
		from := point{p.ant.X, p.ant.Y}
		p.cells[from] = p.ant.Act(t, p.cells[from])
		to := point{p.ant.X, p.ant.Y}
		if _, visited := p.cells[to]; !visited {
			p.cells[to] = start[to]
		}
	}
	return p
}

// The memo is exact for any ant, whether it counts or not, in any order of goals and in slices of any size.
func TestTheMemoEqualsThePlainAnt(t *testing.T) {
	var quick, halted [3]int
	for seed := range 600 {
		rng, lattice := rand.New(rand.NewPCG(uint64(seed), 1)), seed%3
		table, start := randomTable(lattice, rng), map[point]uint8{}
		for range rng.IntN(2) * rng.IntN(20) {
			start[point{rng.Int64N(11) - 5, rng.Int64N(11) - 5}] = uint8(rng.IntN(table.Colours))
		}
		wanted := []plain{{ant: walk.Ant{State: uint8(rng.IntN(table.States))}, cells: map[point]uint8{{}: start[point{}]}}}
		for _, most := range []int64{10, 100, 1000, 2, 3000} {
			wanted = append(wanted, wanted[len(wanted)-1].after(1+rng.Int64N(most), table, start))
		}
		m := newWay(newMemo(table, wanted[0].ant, func(x, y int64) uint8 { return start[point{x, y}] }))
		for _, i := range rng.Perm(len(wanted)) {
			// A goal may be given up half way.
			m.setGoal(big.NewInt(rng.Int64N(4000)))
			m.walk(rng.Int64N(100))

			want, moves := wanted[i], int64(0)
			m.setGoal(big.NewInt(want.step))
			for arrived := false; !arrived; {
				var work int64
				work, arrived = m.walk(1 << rng.IntN(10))
				moves += work
			}
			got := map[point]uint8{}
			for n, c := range m.cells[:m.lastCell+1] {
				got[c.point] = m.colours[n]
			}
			if m.presentAnt() != want.ant || !maps.Equal(got, want.cells) {
				t.Fatalf("seed %d, step %d: got %+v on %d cells, want %+v on %d", seed, want.step, m.presentAnt(), len(got), want.ant, len(want.cells))
			}
			if want.ant.Halted {
				halted[lattice]++
			} else if moves < want.step/2 {
				quick[lattice]++
			}
		}
	}
	if t.Logf("%v goals reached mostly by passes, %v after a halt", quick, halted); min(quick[0], quick[1], quick[2], halted[0], halted[1], halted[2]) < 20 {
		t.Error("too few cases")
	}
}

func TestTheMemoBooksItsPeakMemory(t *testing.T) {
	table := &walk.Table{Colours: 2, States: 1, Headings: []uint8{0}}
	table.Moves[0].DX = 1
	table.Fill(func(_, _, _ uint8) walk.Action { return walk.Action{Colour: 1} })
	live := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	before, m := live(), newWay(newMemo(table, walk.Ant{}, func(_, _ int64) uint8 { return 0 }))
	m.setGoal(big.NewInt(1e9))
	for len(m.cells) < 300_000 || len(m.cells) < cap(m.cells) {
		m.walk(1)
	}
	grown := int64(len(m.cells)) * 5 / 4 * int64(unsafe.Sizeof(cell{}))
	if peak := live() - before + grown; m.bytes < peak {
		t.Errorf("%d bytes are booked, and the next cell takes the heap to %d", m.bytes, peak)
	}
}
