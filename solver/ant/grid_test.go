package ant

import (
	"fmt"
	"math/big"
	"testing"
)

func TestGridsOutliveLaterSeeks(t *testing.T) {
	run, p, step := mustRun(t, "RL", Start{}, pageBudget), newPlain(mustRule(t, "RL"), Start{}), new(big.Int)
	steps := []int64{0, 500, 9990, 15_000, 15_001}
	var grids []*Grid
	for _, n := range steps {
		grids = append(grids, seek(t, run, step.SetInt64(n)))
	}
	run.SetBudget(Budget{0, 1 << 20})
	for i, n := range steps {
		seek(t, run, power(30))
		p.runTo(n).check(t, grids[i], seeded(i))
	}
}

func TestBasis(t *testing.T) {
	for _, c := range []struct {
		rule string
		step int64
		want string // the run's basis and onset, then the grid's basis, periods and place
	}{
		{"RL", 9976, "highway 9977 simulated <nil> <nil>"},
		{"RL", 9977, "highway 9977 highway 0 0"},
		{"RL", 9977 + 3*104 + 5, "highway 9977 highway 3 5"},
		{"RR", 19, "trap 0 trap 2 3"},
		{"RLR", 19, "simulated 0 simulated <nil> <nil>"},
	} {
		run := mustRun(t, c.rule, Start{}, Budget{50_000, pageBudget.Bytes})
		run.Search(1e9)
		basis, onset := run.Settled()
		g := seek(t, run, big.NewInt(c.step))
		if got := fmt.Sprint(basis, onset, g.Basis, g.Periods, g.Place); got != c.want {
			t.Errorf("%s at step %d: got %s, want %s", c.rule, c.step, got, c.want)
		}
	}
}
