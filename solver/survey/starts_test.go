package survey

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/internal/tsv"
	"github.com/farstep-explorer/farstep/solver/ant"
)

func startsOf(spec, rule string) Starts { return must(ParseStarts(spec, must(ant.ParseRule(rule)))) }

func surveyOf(s Starts, steps int64) (all []Result) {
	for results, err := range RunStarts(s, ant.Budget{Steps: steps}) {
		all = append(all, must(results, err)...)
	}
	return all
}

func TestEveryStartOfThreeByThree(t *testing.T) {
	got, want := surveyOf(startsOf("all:3x3", "RL"), 1e6), tsv.Rows(t, "testdata/ant-starts-3x3.tsv")
	if len(got) != 512 || len(want) != 512 {
		t.Fatalf("%d results for %d rows", len(got), len(want))
	}
	for i, r := range got {
		if fmt.Sprint(r.Start) != want[i][0] || fmt.Sprint(r.Onset) != want[i][1] || r.Period != 104 {
			t.Errorf("got %+v, want %v", r, want[i])
		}
	}
}

func TestStartsGiveWhatARunGives(t *testing.T) {
	verdicts := map[string]int{}
	for _, rule := range []string{"LLLR", "RR", "RLR", "hex:R2L2L2", "tri:RRLU", "RRLLLRLLLRRR", "{{{1,2,0},{0,0,0}}}", "hex:" + strings.Repeat("R2L2L2", 80)} {
		s := startsOf("random:6x5:12:7", rule)
		for i, got := range surveyOf(s, 50_000) {
			want, _, err := ClassifyStart(s.rule, must(s.Start(int64(i))), ant.Budget{Steps: 50_000})
			if want.Start = int64(i); err != nil || got != want {
				t.Errorf("%.20s: got %+v, want %+v, %v", rule, got, want, err)
			}
			verdicts[got.Verdict()]++
		}
	}
	if verdicts["highway"]*verdicts["trap"]*verdicts["halt"]*verdicts["unsettled"] == 0 {
		t.Errorf("only these were met: %v", verdicts)
	}
}

// The random starts are also those of a separate program. They must never change.
func TestStartsByNumber(t *testing.T) {
	for _, c := range []struct {
		spec, rule string
		n          int64
		want       string
	}{
		{"all:4x2", "RL", 1 + 128, "[{-2 -1 1} {1 0 1}]"},
		{"all:3x1", "RLR", 2 + 9, "[{-1 0 2} {1 0 1}]"},
		{"all:3x1", "tri:RL", 3, "[{-1 0 1} {0 0 1}]"},
		{"random:3x2:10:1", "RLR", 4, "[{-1 -1 2} {-1 0 1} {1 0 1}]"},
		{"random:3x2:5:1", "LLL", 4, "[{-1 -1 2} {-1 0 1} {1 0 1}]"},
		{"random:4x1:1e18:2^64-1", "RL", 1e18 - 1, "[{-2 0 1} {-1 0 1} {0 0 1}]"},
	} {
		if got := fmt.Sprint(must(startsOf(c.spec, c.rule).Start(c.n)).Cells); got != c.want {
			t.Errorf("start %d of %s under %s is %s, want %s", c.n, c.spec, c.rule, got, c.want)
		}
	}
}

func TestPartsOfStarts(t *testing.T) {
	whole := startsOf("all:3x2", "RL")
	var numbers []int64
	for i := range int64(5) {
		part := must(whole.Part(i+1, 5))
		results := surveyOf(part, 10)
		if rest := surveyOf(part.Skip(3), 10); int64(len(results)) != part.Size() || !slices.Equal(rest, results[3:]) {
			t.Errorf("part %d has size %d, %d results, and %d after the first 3", i+1, part.Size(), len(results), len(rest))
		}
		for _, r := range results {
			numbers = append(numbers, r.Start)
		}
	}
	if slices.Sort(numbers); len(slices.Compact(numbers)) != 64 || len(numbers) != 64 || surveyOf(whole.Skip(1e18), 10) != nil {
		t.Errorf("the parts have the starts %v", numbers)
	}
}

func TestParseStarts(t *testing.T) {
	for text, want := range map[string]string{
		" ALL: 3×4 ": "all:3x4", "random:11X11:1e3:0": "random:11x11:1000:0", "all:59x1": "all:59x1",
		"all:60x1": "2^60 under this rule", "all:1000x1000": "the limit is 10^18", "all:0x3": "sides from 1", "all:3": "sides from 1",
		"3x3": "not in a known form", "random:3x3:5": "not in a known form", "random:1001x1:1:1": "sides from 1 to 1,000",
		"random:3x3:0:1": "a count from 1", "random:3x3:1:2^64": "a seed from 0",
	} {
		s, err := ParseStarts(text, must(ant.ParseRule("RL")))
		if err == nil && s.String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %s, %v; want %s", text, s, err, want)
		}
	}
}

func TestTheLargestBoxRuns(t *testing.T) {
	for _, spec := range []string{"random:1000x1000:1:1", "random:1x1000:1:1"} {
		if r := surveyOf(startsOf(spec, "R^20L"), 100); len(r) != 1 || r[0].Steps != 100 {
			t.Errorf("%s: got %+v", spec, r)
		}
	}
}

func BenchmarkStarts(b *testing.B) {
	s := startsOf("all:5x5", "RL")
	c := NewClassifier(s)
	for n := int64(0); b.Loop(); n = (n + 1_000_003) % s.Size() {
		must(c.Classify(n, ant.Budget{Steps: 1e7}))
	}
}

func BenchmarkFamily(b *testing.B) {
	family, err := ParseFamily("LR:8")
	for b.Loop() {
		for _, err = range Run(family.Rules(), ant.Budget{Steps: 1e6}) {
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}

func TestAStartHasOneVerdictUnderEveryBudget(t *testing.T) {
	rule, _ := ant.ParseRule("RL")
	starts, _ := ParseStarts("all:3x3", rule)
	classifier := NewClassifier(starts)
	for _, steps := range []int64{300, 3000, 11_000, 30_000, 100_000} {
		for n := range starts.Size() {
			start, _ := starts.Start(n)
			want, _, _ := ClassifyStart(rule, start, ant.Budget{Steps: steps})
			want.Start = n
			if got, _ := classifier.Classify(n, ant.Budget{Steps: steps}); got != want {
				t.Fatalf("within %d steps the survey has %+v, and the ant alone %+v", steps, got, want)
			}
		}
	}
}
