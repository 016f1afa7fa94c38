package colony

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/farstep-explorer/farstep/solver/ant/internal/pattern"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// These tests hand the proof guesses that no prover would make. Whatever it accepts must equal the
// walk far beyond the proof. The tests of package ant hold that walk to a plain colony.

// loopRule has ants that go round short loops of states on blank cells. So they soon repeat,
// with many different shifts, until they meet a coloured cell. All their moves are headings.
func loopRule(rng *rand.Rand) Rule {
	t := &walk.Table{Colours: 2 + rng.IntN(2), States: 12, Headings: []uint8{0, 1, 2, 3}}
	copy(t.Moves[:], []walk.Move{{DY: -1}, {DX: 1}, {DY: 1}, {DX: -1}})
	next := []uint8{0, 2, 1, 4, 5, 3, 7, 8, 9, 6, 11, 10} // loops of 1, 2, 3, 4 and 2 states
	actions := make([]walk.Action, t.States*t.Colours)
	for i := range actions {
		a := walk.Action{Colour: uint8(rng.IntN(t.Colours)), State: next[i/t.Colours], Heading: uint8(rng.IntN(4))}
		if colour := i % t.Colours; colour > 0 && rng.IntN(2) == 0 {
			a.State, a.Heading = actions[i-colour].State, actions[i-colour].Heading
		}
		actions[i] = a
	}
	t.Fill(func(state, colour, _ uint8) walk.Action { return actions[int(state)*t.Colours+int(colour)] })
	return Rule{Table: t, Meet: Meeting(rng.IntN(3))}
}

// randomWalker has two to four ants on different cells, and a few painted cells.
func randomWalker(t *testing.T, seed uint64) *Walker {
	rng := rand.New(rand.NewPCG(seed, 1))
	rule, reach := loopRule(rng), int64(2)<<rng.IntN(5)
	var ants []Ant
	var cells []plane.Cell
	for i, place := range rng.Perm(int(reach * reach))[:2+rng.IntN(3)] {
		ants = append(ants, Ant{X: int64(place) % reach, Y: int64(place) / reach, State: uint8(rng.IntN(rule.States)), Number: int32(i)})
		cells = append(cells, plane.Cell{X: rng.Int32N(60) - 20, Y: rng.Int32N(60) - 20, Colour: 1})
	}
	k, err := NewWalker(rule, ants, slices.Values(cells), &walk.Budget{Steps: math.MaxInt64, Memory: plane.Memory{Limit: 1 << 30}})
	if err != nil {
		t.Fatal(err)
	}
	return k
}

func walkTo(k *Walker, step int64) *walk.Snapshot {
	work := int64(math.MaxInt64)
	for k.Reached() < step {
		k.Advance(big.NewInt(step), &work)
	}
	return k.At(big.NewInt(step), &work)
}

// randomGroups sorts the ants into groups, with periods that are often right.
func randomGroups(rng *rand.Rand, ants int) []*group {
	var groups []*group
	for ant := range ants {
		if len(groups) == 0 || rng.IntN(4) > 0 {
			groups = append(groups, &group{period: []int64{12, 12, 12, 24, 1 + rng.Int64N(8)}[rng.IntN(5)]})
		}
		g := groups[rng.IntN(len(groups))]
		g.members = append(g.members, ant)
	}
	groups = slices.DeleteFunc(groups, func(g *group) bool { return g.members == nil })
	slices.SortFunc(groups, func(a, b *group) int { return a.members[0] - b.members[0] })
	return groups
}

func carryOut(k *Walker, groups []*group) pattern.Pattern {
	p := pattern.NewProof(k.Line.Now.Memory, 1, func(p *pattern.Proof) pattern.Pattern { return prove(p, k, k.Line.Now, groups) })
	for p.Continue(1) {
	}
	return p.End()
}

func describe(s *walk.Snapshot) string {
	var window [100 * 100]uint8
	s.Cells.Draw(plane.NewCanvas(window[:], 100, 100, big.NewInt(-40), big.NewInt(-40), 0))
	return fmt.Sprint(s.Count, s.Cells.Counts(), s.Ants(), s.Cells.Bounds(), string(window[:]))
}

func TestWrongPeriodsAndGroups(t *testing.T) {
	accepted, refused := 0, 0
	for seed := range uint64(12_000) {
		rng := rand.New(rand.NewPCG(seed, 2))
		k := randomWalker(t, seed)
		ants := len(walkTo(k, 1+rng.Int64N(20)).Ants())
		if ants == 0 {
			continue
		}
		before := k.Budget.Memory.Used
		proven := carryOut(k, randomGroups(rng, ants))
		if proven == nil {
			refused++
			if after := k.Budget.Memory.Used; after > before+2000 { // the index of tiles may have grown
				t.Fatalf("seed %d: a refused proof has kept %d bytes", seed, after-before)
			}
			continue
		}
		accepted++
		step, work := 400+rng.Int64N(100), int64(math.MaxInt64)
		if describe(proven.At(big.NewInt(step), &work)) != describe(walkTo(randomWalker(t, seed), step)) {
			t.Fatalf("seed %d: a false proof of %+v", seed, proven.Describe())
		}
	}
	if accepted < 500 || refused < 500 {
		t.Errorf("%d guesses were accepted and %d refused", accepted, refused)
	}
}

func TestFuturesThatAreApartShareNoCell(t *testing.T) {
	rng, apart := rand.New(rand.NewPCG(1, 2)), 0
	for range 5000 {
		var futures [2]future
		owners := map[[2]int64]int{}
		shared := false
		for i := range futures {
			x, y := rng.Int64N(12), rng.Int64N(12)
			futures[i] = newFuture(rng.Int64N(5)-2, rng.Int64N(5)-2)
			for range 4 {
				x, y = x+rng.Int64N(3)-1, y+rng.Int64N(3)-1
				futures[i].add(x, y)
				for k := range int64(40) {
					cell := [2]int64{x + k*futures[i].shift.X, y + k*futures[i].shift.Y}
					owners[cell] |= 1 << i
					shared = shared || owners[cell] == 3
				}
			}
		}
		if futures[0].apart(&futures[1]) {
			apart++
			if shared {
				t.Fatalf("%+v share a cell", futures)
			}
		}
	}
	if apart < 2000 {
		t.Errorf("only %d were apart", apart)
	}
}

func TestTheCommonPeriod(t *testing.T) {
	const prime = 100_000_007
	for want, cases := range map[int64][][2]pattern.Fate{
		12: {{{Period: 4, DX: 2, DY: -2}, {Period: 6, DX: 3, DY: -3}}},
		0: {
			{{Period: 4, DX: 2, DY: -2}, {Period: 6, DX: 3, DY: 3}},
			{{Period: 4, DX: 2, DY: -2}, {Period: 6, DX: -3, DY: -3}},
			{{Period: prime}, {Period: prime + 1}}, // a gain over so many steps might not fit
		},
	} {
		for _, fates := range cases {
			if got := oneRepeat(fates[:]); got != want {
				t.Errorf("%+v have the period %d, want %d", fates, got, want)
			}
		}
	}
}
