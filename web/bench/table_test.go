//go:build unix

package main

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestTableJudgesEachRow(t *testing.T) {
	const ms = time.Millisecond
	got := table([]row{
		faster("a", 2*ms, "Golly", 2100*ms, 200),
		faster("b", 20*ms, "Golly", 30*ms, 5),
		within("c", 105*ms, "n = 100", 100*ms, 1.1),
		within("d", 13*time.Second, "short", time.Second, 12),
		under("e", 8100*time.Microsecond, 8*ms, "zoom 3"),
		{work: "f", farstep: megabytes(1_234_567)},
	})
	want := `| a | 2.00 ms | Golly: 2.10 s | 1050× the speed | ≥ 200× | yes |
| b | 20.0 ms | Golly: 30.0 ms | 1.50× the speed | ≥ 5× | **no** |
| c | 105 ms | n = 100: 100 ms | 1.05× the time | ≤ 1.1× | yes |
| d | 13.0 s | short: 1.00 s | 13.0× the time | ≤ 12× | **no** |
| e | 8.10 ms |  | zoom 3 | ≤ 8 ms | **no** |
| f | 1.23 MB |  |  |  |  |
`
	if !strings.HasSuffix(got, want) {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestMediansTakeTurns(t *testing.T) {
	clock := []time.Duration{9, 20, 1, 90, 2, 10}
	next := func() (d time.Duration) {
		d, clock = clock[0], clock[1:]
		return d
	}
	if got := medians(3, next, next); !slices.Equal(got, []time.Duration{2, 20}) {
		t.Errorf("got %v", got)
	}
}

func TestAFailedTrialSaysSo(t *testing.T) {
	rows, err := trial{"a", func(*bench) []row { return must([]row{{met: true}}, errors.New("no browser")) }}.measure(nil)
	if err == nil || err.Error() != "a: no browser" || len(rows) != 1 || rows[0].farstep != "not measured" {
		t.Errorf("got %v, %v", rows, err)
	}
}

func TestChoose(t *testing.T) {
	if got, err := choose(frameTrials(), "classic|elves"); err != nil || len(got) != 2 {
		t.Errorf("got %d trials, %v", len(got), err)
	}
	for pattern, want := range map[string]string{"nothing": "frame/classic", "(": "-only"} {
		if _, err := choose(frameTrials(), pattern); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", pattern, err, want)
		}
	}
}
