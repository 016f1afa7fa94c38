package ant

import (
	"math/big"
	"testing"
)

// checkHalving holds a window to the one a level below it. Level 0 is held to
// the plain ant, so this carries that to steps and levels it cannot reach.
func checkHalving(t *testing.T, g *Grid, x, y *big.Int, level uint) (inked bool) {
	t.Helper()
	const side = 12
	var coarse [side * side]uint8
	var fine [4 * side * side]uint8
	x, y = plus(new(big.Int).Rsh(x, level), -side/2), plus(new(big.Int).Rsh(y, level), -side/2)
	g.Window(coarse[:], side, side, x, y, level)
	g.Window(fine[:], 2*side, 2*side, times(x, 2), times(y, 2), level-1)
	for k, colour := range coarse {
		i := k/side*4*side + k%side*2
		if quarters := fine[i] | fine[i+1] | fine[i+2*side] | fine[i+2*side+1]; (quarters == 0) != (colour == 0) {
			t.Fatalf("rule %v: levels %d and %d disagree at entry %d", g.base.machine.rule, level, level-1, k)
		}
		inked = inked || colour != 0
	}
	return inked
}

func TestLevelsAgreeAtHugeSteps(t *testing.T) {
	rules := []string{"RL", "LLR", "RRLR", "LLRRRLRLRLLR", "NN", highway2074575}
	for seed := range 150 {
		rules = append(rules, randomRule(seeded(seed)))
	}
	for i, rule := range rules {
		budget := pageBudget
		if i >= 6 {
			budget.Steps = 20_000
		}
		run, rng := mustRun(t, rule, Start{}, budget), seeded(i)
		if run.Search(1e9); run.Repeat() == nil || run.Repeat().Gain == 0 {
			continue
		}
		n := plus(power(30), rng.Int64())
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
}

func TestLargestStepAndLevel(t *testing.T) {
	run := mustRun(t, "RL", Start{}, pageBudget)
	g := seek(t, run, power(10_000))
	for _, level := range []uint{1, 64, 1000, 33_200, 33_210, 33_215, 34_000} {
		if !checkHalving(t, g, g.X, g.Y, level) || !checkHalving(t, g, new(big.Int), new(big.Int), level) {
			t.Errorf("the trail vanishes at level %d", level)
		}
	}
	if checkHalving(t, g, g.Y, g.Y, 1000) || checkHalving(t, g, times(g.X, 2), times(g.Y, 2), 1000) {
		t.Error("there is ink beside or beyond the trail")
	}
}

func TestPeriodWindowIsBlankBeforeTheOnset(t *testing.T) {
	run := mustRun(t, "RL", Start{}, pageBudget)
	run.Search(1e9)
	cells := [64 * 64]uint8{1}
	g := seek(t, run, big.NewInt(run.Repeat().Onset-1))
	if g.PeriodWindow(cells[:], 64, 64, plus(g.X, -32), plus(g.Y, -32)); cells != [64 * 64]uint8{} {
		t.Error("cells are marked before the onset")
	}
}
