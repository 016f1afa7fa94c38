package ant

import (
	"math/big"
	"testing"
)

func TestRepackingKeepsEveryCell(t *testing.T) {
	for seed, text := range []string{"RLLLLLLRRLRRRR", "hex:L1L1L1L2L1R1R1L2NL1N"} {
		rng, rule := seeded(seed), mustRule(t, text)
		start := randomStart(rng, rule)
		run, p := mustRun(t, text, start, pageBudget), newPlain(rule, start)
		early := seek(t, run, big.NewInt(1000))
		late := seek(t, run, big.NewInt(400_000))
		if !run.narrow {
			t.Fatalf("%s keeps its 2x2 blocks after %d hops", text, run.line.now.machine.filled)
		}
		p.runTo(1000).check(t, early, rng)
		p.runTo(400_000).check(t, late, rng)
	}
}

func TestSingleCellsAreGivenUpWhenMemoryRunsOut(t *testing.T) {
	const text, step = "RRRLLLLLLRRLRL", narrowUntil + 1 // it fills a square
	run := mustRun(t, text, Start{}, Budget{1e9, 40 << 20})
	if seek(t, run, big.NewInt(step)); !run.narrow {
		t.Fatal("the rule keeps its 2x2 blocks")
	}
	run.starved = true // 10^8 steps early
	if !run.repack() || run.Reached() != step {
		t.Fatalf("the run is not taken up again from step %d", run.Reached())
	}
	newPlain(run.rule, Start{}).runTo(step+1000).check(t, seek(t, run, big.NewInt(step+1000)), seeded(0))
	m := run.line.now.machine
	run.line.release()
	if run.search.release(); m.shift != 1 || run.mem.used != m.bytes() {
		t.Errorf("blocks of side %d leave %d bytes, want 2 and %d", 1<<m.shift, run.mem.used, m.bytes())
	}
}
