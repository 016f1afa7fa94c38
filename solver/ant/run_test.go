package ant

import (
	"errors"
	"math/big"
	"slices"
	"strings"
	"testing"
)

func TestSeeksInAnyOrder(t *testing.T) {
	for seed := range 60 {
		rng := seeded(seed)
		rule := mustRule(t, []string{"RL", "RLR", "LLRR", "LRRRRRLLR", randomRule(rng), randomRule(rng)}[seed%6])
		start := randomStart(rng, rule)
		var steps []int64
		for range 5 {
			n := 300 + rng.Int64N(1<<(7+rng.IntN(11)))
			steps = append(steps, n, n+4, n-4, n-1, n-rng.Int64N(300))
		}
		want, p := map[int64]*plain{}, newPlain(rule, start)
		for _, n := range slices.Sorted(slices.Values(steps)) {
			want[n] = p.runTo(n).clone()
		}
		budget := Budget{1 << 18, []int64{64 << 20, 1 << 20, 300_000}[rng.IntN(3)]}
		run := mustRun(t, rule.String(), start, budget)
		for i, n := range steps {
			work := int64(1) << rng.IntN(20)
			if rng.IntN(3) == 0 {
				run.Search(work)
			}
			g, err := run.Seek(big.NewInt(n), work)
			for g == nil && err == nil {
				g, err = run.Seek(big.NewInt(n), work)
			}
			if err != nil {
				if !errors.Is(err, ErrBudget) || !strings.Contains(err.Error(), "memory") || n <= run.Reached() {
					t.Fatalf("%v: %v", want[n], err)
				}
				continue
			}
			if want[n].checkAnswer(t, g); i%5 == 2 {
				want[n].check(t, g, rng)
			}
			if over := run.budget.Memory.Used - budget.Bytes; over > 20<<10 { // what two worlds keep to undo their steps
				t.Fatalf("%v: %d bytes over the budget", want[n], over)
			}
		}
	}
}

func TestNearbyStepsNeedLittleWork(t *testing.T) {
	run := mustRun(t, "RLR", Start{}, pageBudget)
	for range 40 {
		if g, err := run.Seek(power(18), 100_000); g != nil || err != nil {
			t.Fatal(g, err)
		}
		reached := run.Reached()
		for _, n := range []int64{reached, reached - 4, reached + 4, reached - 1} {
			if g, err := run.Seek(big.NewInt(n), 1000); g == nil {
				t.Fatalf("step %d is not at hand at %d: %v", n, reached, err)
			}
		}
	}
}

func TestWorkIsSliced(t *testing.T) {
	run := mustRun(t, "RRLR", Start{}, pageBudget)
	for before := int64(0); !run.Search(1000); before = run.Reached() {
		if run.Reached() > before+1000 {
			t.Fatalf("one slice went from step %d to %d", before, run.Reached())
		}
	}
}

func TestStopAndGoOn(t *testing.T) {
	run := mustRun(t, "RL", Start{}, Budget{5000, pageBudget.Bytes})
	if _, err := run.Seek(big.NewInt(5001), 1e9); !errors.Is(err, ErrBudget) || run.Reached() != 5000 {
		t.Fatalf("got %v at step %d", err, run.Reached())
	}
	run.SetBudget(pageBudget)
	run.Search(1000)
	run.SetBudget(Budget{run.Reached(), pageBudget.Bytes})
	if _, err := run.Seek(power(18), 1); !errors.Is(err, ErrBudget) || !run.Search(1) {
		t.Fatalf("got %v after stopping", err)
	}
	run.SetBudget(pageBudget)
	if g := seek(t, run, power(18)); g.Count.String() != "115384615384614952" {
		t.Errorf("got %v after going on", g.Count)
	}
}

func TestMemoryStopsTheSearch(t *testing.T) {
	run := mustRun(t, "LRRRRRLLR", Start{}, Budget{1e9, 1 << 20})
	_, err := run.Seek(power(18), 1e9)
	if !errors.Is(err, ErrBudget) || !strings.HasSuffix(err.Error(), "the memory budget of 1 MiB is used up") {
		t.Fatal(err)
	}
	stop := run.Reached()
	p := newPlain(run.rule, Start{})
	for _, n := range []int64{stop / 3, stop - 1, stop} {
		p.runTo(n).checkAnswer(t, seek(t, run, big.NewInt(n)))
	}
	run.SetBudget(Budget{1e9, 2 << 20})
	p.runTo(stop+10_000).checkAnswer(t, seek(t, run, big.NewInt(stop+10_000)))
}

func TestMemoryFollowsCellsNotSteps(t *testing.T) {
	run := mustRun(t, "LLRR", Start{}, Budget{30e6, pageBudget.Bytes})
	if run.Search(1e9); run.budget.Memory.Used > 4<<20 {
		t.Errorf("%d bytes for some 30,000 cells", run.budget.Memory.Used)
	}
}

// Checkpoints, failed proofs and seeks must leave nothing behind in the count of memory.
func TestMemoryAccountBalances(t *testing.T) {
	leastHeld := func(steps ...int64) int64 {
		run := mustRun(t, "RL", Start{Cells: []Cell{{-1000, 976, 1}}}, pageBudget)
		for _, n := range steps {
			seek(t, run, big.NewInt(n))
		}
		run.SetBudget(Budget{0, 1})
		return run.budget.Memory.Used
	}
	if few, many := leastHeld(1e12, 30_000), leastHeld(50_000, 20, 40_000, 1e9, 90_000, 5, 1e12, 30_000); few != many || few > 200_000 {
		t.Errorf("%d bytes are held after few seeks, and %d after many", few, many)
	}
}

func TestHistory(t *testing.T) {
	run := mustRun(t, "RLR", Start{}, Budget{1_234_567, pageBudget.Bytes})
	run.Search(1e9)
	samples, p := run.History(), newPlain(run.rule, Start{})
	if n := len(samples); n < 500 || n > 2000 || samples[10].Step != 10 || samples[n-1].Step != run.Reached() {
		t.Fatalf("%d samples, from %v to %v", n, samples[:11], samples[n-1])
	}
	for i, s := range samples {
		if i > 0 && (s.Step <= p.step || s.Step-p.step > run.Reached()/500) || s.Count != int64(len(p.runTo(s.Step).cells)) {
			t.Fatalf("sample %d is %+v", i, s)
		}
	}
}

func TestThinHistory(t *testing.T) {
	run := mustRun(t, "RLR", Start{}, Budget{1 << 18, pageBudget.Bytes})
	run.ThinHistory()
	run.Search(1e9)
	samples, p := run.History(), newPlain(run.rule, Start{})
	if want := 64 + 32*12 + 1; len(samples) != want {
		t.Errorf("%d samples, want %d", len(samples), want)
	}
	for _, s := range samples {
		if s.Count != int64(len(p.runTo(s.Step).cells)) {
			t.Fatalf("a sample is %+v", s)
		}
	}
}

func TestRefusals(t *testing.T) {
	var scattered Start
	for i := range int32(1000) {
		scattered.Cells = append(scattered.Cells, Cell{100 * i, 0, 1})
	}
	rl, small := mustRule(t, "RL"), Budget{10, 1 << 20}
	for _, c := range []struct {
		rule   Rule
		start  Start
		budget Budget
		want   string
	}{
		{Rule{}, Start{}, small, "no rule"},
		{rl, Start{State: 1}, small, "state 1"},
		{rl, Start{Heading: 8}, small, "heading 8"},
		{rl, Start{Heading: NorthEast}, small, "heading NE, but on squares it starts with one of N, E, S, W"},
		{mustRule(t, "hex:RL"), Start{Heading: East}, small, "heading E, but on hexagons"},
		{mustRule(t, "tri:RL"), Start{Heading: South}, small, "one of N, SE, SW"},
		{mustRule(t, "tri:RL"), Start{Cells: []Cell{{0, -1, 1}}}, small, "(0, -1) does not exist on triangles"},
		{rl, Start{Cells: []Cell{{1, 2, 2}}}, small, "(1, 2) has colour 2"},
		{rl, Start{Cells: []Cell{{0, -MaxReach - 1, 1}}}, small, "limit is 1,000,000"},
		{rl, scattered, small, "1,000 painted cells do not fit in the memory budget of 1 MiB, where they may lie in at most 290 squares of 64 by 64 cells"},
		{rl, Start{}, Budget{10, 100}, "budget of 100 bytes"},
		{rl, Start{}, Budget{-1, 1 << 20}, "-1 steps"},
	} {
		if _, err := NewRun(c.rule, c.start, c.budget); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
	if _, err := mustRun(t, "RL", Start{}, small).Seek(big.NewInt(-1), 1); err == nil {
		t.Error("a negative step is accepted")
	}
}

func TestLargestRule(t *testing.T) {
	rng := seeded(0)
	for _, text := range []string{strings.Repeat("RLLRN", 51), strings.Repeat("RLLR", 4), "R"} {
		rule := mustRule(t, text)
		checkRun(t, rule, randomStart(rng, rule), rng)
	}
	highway := mustRule(t, strings.Repeat("N", maxColours))
	if checkRun(t, highway, Start{Cells: []Cell{{0, -3, maxColours - 1}}}, rng).Repeat() == nil {
		t.Error("no proof with 255 colours")
	}
}

func TestAlignedCellsFillTheBudget(t *testing.T) {
	rule := mustRule(t, "RL")
	var start Start
	for i := range int32(290) {
		x, y := i%17*128, i/17*128
		start.Cells = append(start.Cells, Cell{x, y, 1}, Cell{x + 63, y, 1}, Cell{x, y + 63, 1}, Cell{x + 63, y + 63, 1})
	}
	newPlain(rule, start).check(t, seek(t, mustRun(t, "RL", start, Budget{0, 1 << 20}), new(big.Int)), seeded(0))
}
