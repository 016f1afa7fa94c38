//go:build census && unix

package ant

import (
	"slices"
	"syscall"
	"testing"
	"time"
)

func cpuTime(t *testing.T) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		t.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// The census takes minutes: go test -tags census -timeout 2h -v -run Census ./solver/ant

func TestCensusIsProven(t *testing.T) {
	rules := censusRules(t)
	var times []time.Duration
	var ends []int64
	for _, text := range rules {
		budget := int64(1e8)
		if len(text) <= 8 {
			budget = 2e7
		}
		began := cpuTime(t)
		r := searched(t, text, Start{}, budget)
		switch took := cpuTime(t) - began; {
		case r.Laps() != nil:
			times, ends = append(times, took), append(ends, checked(r))
			if took > time.Second/2 {
				t.Logf("%s takes %v: %+v, checked to step %d", text, took, *r.Laps(), checked(r))
			}
		case len(text) <= 8:
			t.Errorf("%s is not proven in %d steps", text, budget)
		case proverOf(t, r, "laps.prover").proof != nil:
			t.Logf("%s would have to be checked to step %d", text, proverOf(t, r, "laps.prover").proof.CheckUntil)
		default:
			t.Logf("%s has no formula", text)
		}
	}
	slices.Sort(times)
	slices.Sort(ends)
	half, most := len(rules)/2, len(rules)*9/10
	quick, _ := slices.BinarySearch(times, time.Second/10)
	t.Logf("%d of %d proven, %d of them within 0.1 s; half within %v and %d steps, nine in ten within %v and %d steps",
		len(times), len(rules), quick, times[half], ends[half], times[most], ends[most])
	if len(times)*100 < len(rules)*99 {
		t.Error("less than 99% are proven")
	}
}

func TestCensusEqualsThePlainAnt(t *testing.T) {
	var proven, tried, met int
	for seed, text := range censusRules(t) {
		r, rng := searched(t, text, Start{}, 1e8), seeded(seed)
		if r.Laps() == nil {
			continue
		}
		// The few long proofs are followed less far, and meet fewer obstacles.
		end := checked(r)
		p := checkLaps(t, r, Start{}, min(20, 2+2e6/end), rng)
		checkFarLaps(t, r, stepOf(t, "1e100"), rng)
		n, m := checkObstacles(t, r, Start{}, max(p.step, 2*r.Reached()), int(3+1e8/p.step), rng)
		if proven, tried, met = proven+1, tried+n, met+m; proven%100 == 0 {
			t.Log(proven, "rules so far")
		}
	}
	t.Logf("%d rules; %d obstacles, of which %d changed the ant's course", proven, tried, met)
}

func TestCensusHasTheSameFiguresHoweverTheyAreFound(t *testing.T) {
	proven := 0
	for seed, text := range censusRules(t) {
		if checkFigures(t, text, 2e8, seed) {
			proven++
		}
	}
	t.Logf("%d rules", proven)
}
