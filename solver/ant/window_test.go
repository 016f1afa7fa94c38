package ant

import (
	"bytes"
	"math"
	"math/big"
	"testing"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

// checkHalving holds a window to the one a level below it. Level 0 is held to
// the plain ant, so this carries that to steps and levels it cannot reach.
func checkHalving(t *testing.T, g *Grid, x, y *big.Int, level uint) (inked bool) {
	t.Helper()
	const side = 12
	var coarse [side * side]uint8
	var fine [4 * side * side]uint8
	x, y = bigint.Plus(new(big.Int).Rsh(x, level), -side/2), bigint.Plus(new(big.Int).Rsh(y, level), -side/2)
	g.Window(coarse[:], side, side, x, y, level)
	g.Window(fine[:], 2*side, 2*side, bigint.Times(x, 2), bigint.Times(y, 2), level-1)
	for k, colour := range coarse {
		i := k/side*4*side + k%side*2
		if quarters := fine[i] | fine[i+1] | fine[i+2*side] | fine[i+2*side+1]; (quarters == 0) != (colour == 0) {
			t.Fatalf("rule %v: levels %d and %d disagree at entry %d", g.run.rule, level, level-1, k)
		}
		inked = inked || colour != 0
	}
	return inked
}

func TestLevelsAgreeAtHugeSteps(t *testing.T) {
	rules := []string{"RL", "LLR", "RRLR", "LLRRRLRLRLLR", "NN", "hex:R2R1NR2", "tri:RRLU", highway2074575}
	named := len(rules)
	for seed := range 200 {
		rules = append(rules, randomRule(seeded(seed)))
	}
	trails := 0
	for i, rule := range rules {
		budget := pageBudget
		if i >= named {
			budget.Steps = 20_000
		}
		run, rng := mustRun(t, rule, Start{}, budget), seeded(i)
		if run.Search(1e9); run.Repeat() == nil || run.Repeat().Gain == 0 {
			if i < named {
				t.Fatalf("rule %s leaves no proven trail", rule)
			}
			continue
		}
		trails++
		n := bigint.Plus(power(30), rng.Int64())
		midway := seek(t, run, new(big.Int).Quo(n, big.NewInt(2+rng.Int64N(9))))
		g := seek(t, run, n)
		for level := uint(1); level < 110; level++ {
			checkHalving(t, g, new(big.Int), new(big.Int), level)
			checkHalving(t, g, g.X, g.Y, level)
			if !checkHalving(t, g, midway.X, midway.Y, level) && level > 12 {
				t.Fatalf("rule %s: the trail vanishes at level %d", rule, level)
			}
		}
	}
	if trails < named+40 {
		t.Errorf("only %d trails were tested", trails)
	}
}

func TestLargestStepAndLevel(t *testing.T) {
	run := mustRun(t, "RL", Start{}, pageBudget)
	g := seek(t, run, power(10_000))
	for _, level := range []uint{1, 64, 1000, 33_200, 33_210, 33_215, 34_000} {
		if !checkHalving(t, g, g.X, g.Y, level) || !checkHalving(t, g, new(big.Int), new(big.Int), level) {
			t.Errorf("the trail vanishes at level %d", level)
		}
	}
	if checkHalving(t, g, g.Y, g.Y, 1000) || checkHalving(t, g, bigint.Times(g.X, 2), bigint.Times(g.Y, 2), 1000) {
		t.Error("there is ink beside or beyond the trail")
	}
}

func TestPeriodWindowIsBlankBeforeTheOnset(t *testing.T) {
	run := mustRun(t, "RL", Start{}, pageBudget)
	run.Search(1e9)
	cells := [64 * 64]uint8{1}
	g := seek(t, run, big.NewInt(run.Repeat().Onset-1))
	if g.PeriodWindow(cells[:], 64, 64, bigint.Plus(g.X, -32), bigint.Plus(g.Y, -32)); cells != [64 * 64]uint8{} {
		t.Error("cells are marked before the onset")
	}
}

// Inside a fill a mix has the proportions of the cells, and close up Shade is Window.
func TestShadeGivesTheMixOfAFill(t *testing.T) {
	g := seek(t, mustRun(t, "hex:L1L2NUL2L1R2", Start{}, pageBudget), power(40))
	const side = 1000
	x, y, cells := big.NewInt(9e18), big.NewInt(2e18), make([]uint8, side*side)
	if mixes := g.Shade(cells, side, side, x, y, 0); mixes != nil {
		t.Errorf("single cells have the mixes %v", mixes)
	}
	var entry [1]uint8
	mixes := g.Shade(entry[:], 1, 1, new(big.Int).Rsh(x, 20), new(big.Int).Rsh(y, 20), 20)
	if len(mixes) != 1 || mixes[0].Entry != entry[0] || entry[0] < 7 || len(mixes[0].Counts) != 7 {
		t.Fatalf("the entry is %d, and the mixes are %v", entry[0], mixes)
	}
	for colour, n := range mixes[0].Counts {
		if got, want := float64(n)/4096, float64(bytes.Count(cells, []byte{uint8(colour)}))/(side*side); math.Abs(got-want) > 0.01 {
			t.Errorf("colour %d has a share of %.3f, and among the cells %.3f", colour, got, want)
		}
	}
}
