package survey

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"maps"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/farstep-explorer/farstep/solver/ant"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func list(f Family) (rules []ant.Rule) {
	for rule, err := range f.Rules() {
		rules = append(rules, must(rule, err))
	}
	return rules
}

func TestSpellings(t *testing.T) {
	for text, want := range map[string]string{
		"LR:12": "LR:12", " r,l:2..6\n": "LR:6", "RL:3..3": "LR:3..3", "LRNU:4": "4", "2×2": "2x2", "LR:1": "LR:1..1",
		"L1R2:4": "hex:L1R2:4", "HEX:LRN:3": "hex:L1NR1:3", "tri:2X3": "tri:2x3",
	} {
		if f := must(ParseFamily(text)); f.String() != want || must(ParseFamily(want)) != f {
			t.Errorf("%q is spelt %s, want %s", text, f, want)
		}
	}
	for text, want := range map[string]string{
		"": "as in LR:6", "LR": "as in LR:6", "LR:0": "needs a size", "LR:9..3": "needs a size", "LR:256": "needs a size", "0x2": "needs a size",
		"XY:3": "the turns are N, R, U, L", "tri:N:3": "the turns are R, U, L", "LR:60": "2,305,843,009,213,693,948 candidate rules",
	} {
		if _, err := ParseFamily(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error with %q", text, err, want)
		}
	}
}

// There are 8,030 words of 2 to 12 letters L and R that repeat no shorter one (OEIS A027375).
func TestSizes(t *testing.T) {
	for text, want := range map[string]int64{"LR:12": 4015, "2x2": 6436, "R:1": 1, "R:5": 0} {
		if got := must(ParseFamily(text)).Size(); got != want {
			t.Errorf("%s has %d rules, want %d", text, got, want)
		}
	}
}

// The twin spells every word, and keeps it unless its image or a shorter word for the same ant came before.
func TestLettersAgainstAPlainList(t *testing.T) {
	mirror := strings.NewReplacer("L", "R", "R", "L")
	for _, text := range []string{"1..5", "LN:1..6", "hex:1..3", "hex:L1R1L2:1..5", "tri:1..6"} {
		f := must(ParseFamily(text))
		var want []string
		seen, words := map[string]bool{}, []string{""}
		for range f.longest {
			var longer []string
			for _, word := range words {
				for _, letter := range f.letters() {
					longer = append(longer, word+letter)
				}
			}
			words = longer
			for _, word := range words {
				if forEver := strings.Repeat(word, 60)[:60]; !seen[forEver] && !seen[mirror.Replace(forEver)] {
					seen[forEver], want = true, append(want, f.lattice.Prefix()+word)
				}
			}
		}
		if got := list(f); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}

// With three colours, 1 and 2 can change names. The walks of a family must all differ, and leave none out.
func TestTablesWalkDifferently(t *testing.T) {
	walk := func(rule ant.Rule) string {
		cells, names := map[[2]int64]uint8{}, map[uint8]int{0: 0}
		var at [2]int64
		var trace []int
		used, h, sign := map[uint8]bool{}, ant.North, 0
		for range trialSteps {
			used[cells[at]] = true
			_, colour, next := rule.Step(0, cells[at], h)
			if _, ok := names[colour]; !ok {
				names[colour] = len(names)
			}
			turn := []int{0, 1, 2, -1}[(next-h)&3]
			if turn != 2 {
				sign = cmp.Or(sign, turn)
				turn *= sign
			}
			cells[at], h, trace = colour, next, append(trace, turn, names[colour])
			dx, dy := h.Move()
			at = [2]int64{at[0] + dx, at[1] + dy}
		}
		if len(used) < 3 {
			return ""
		}
		return fmt.Sprint(trace)
	}
	f := must(ParseFamily("1x3"))
	want, got, s := map[string]bool{}, map[string]bool{"": true}, newRuleFilter(f)
	for word := range f.words() {
		want[walk(must(ant.ParseRule(s.spell(word))))] = true
	}
	for _, rule := range list(f) {
		if got[walk(rule)] {
			t.Errorf("%s walks as an earlier rule does", rule)
		}
		got[walk(rule)] = true
	}
	if !maps.Equal(got, want) {
		t.Errorf("the family has %d walks, want %d", len(got)-1, len(want)-1)
	}
}

func TestSpellingsAreTheRulesOwn(t *testing.T) {
	for _, text := range []string{"3", "hex:3", "tri:3", "N:1x1", "1x3", "hex:1x2", "tri:2x2"} {
		f := must(ParseFamily(text))
		if got, want := fmt.Sprint(slices.Collect(f.Spellings())), fmt.Sprint(list(f)); got != want {
			t.Errorf("%s: got %.200s, want %.200s", text, got, want)
		}
	}
}

func TestPartsMakeUpTheFamily(t *testing.T) {
	for _, text := range []string{"LR:8", "tri:1x3"} {
		f := must(ParseFamily(text))
		var rules []string
		var candidates int64
		for i := range int64(7) {
			part := must(f.Part(i+1, 7))
			candidates += part.Candidates()
			for _, rule := range list(part) {
				rules = append(rules, rule.String())
			}
		}
		if slices.Sort(rules); !slices.Equal(rules, slices.Sorted(slices.Values(strings.Fields(strings.Trim(fmt.Sprint(list(f)), "[]"))))) || candidates != f.Candidates() {
			t.Errorf("the parts of %s have %d rules and %d candidates, want %d and %d", text, len(rules), candidates, f.Size(), f.Candidates())
		}
	}
}

func result(t *testing.T, rule ant.Rule, budget ant.Budget) Result {
	t.Helper()
	r, _, err := Classify(rule, budget)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestResults(t *testing.T) {
	for text, want := range map[string]Result{
		"RL":   {Basis: ant.Highway, Onset: 9977, Period: 104, DX: -2, DY: 2},
		"RR":   {Basis: ant.Trap, Period: 8},
		"LLRR": {Steps: 1e5, Count: 1221},
		"{{{1,2,1},{1,1,0}},{{1,2,1},{1,2,2}},{{1,0,0},{1,1,0}}}": {Basis: ant.Halt, Onset: 21790, Steps: 21790, Count: 2793},
	} {
		got := result(t, must(ant.ParseRule(text)), ant.Budget{Steps: 1e5, Bytes: 1 << 26})
		want.Rule, want.Width, want.Height = got.Rule, got.Width, got.Height
		if got != want || got.Width*got.Height < got.Count {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestSizeAgainstAPlainWalk(t *testing.T) {
	walked := 0
	for _, rule := range list(must(must(ParseFamily("hex:2x2")).Part(1, 499))) {
		got := result(t, rule, ant.Budget{Steps: 200, Bytes: 1 << 26})
		if got.Basis != ant.Simulated {
			continue
		}
		walked++
		cells := map[image.Point]uint8{}
		var at image.Point
		var state uint8
		var h ant.Heading
		for range got.Steps {
			state, cells[at], h = rule.Step(state, cells[at], h)
			dx, dy := h.Move()
			at = at.Add(image.Pt(int(dx), int(dy)))
		}
		var box image.Rectangle
		for at, colour := range cells {
			if colour != 0 {
				box = box.Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
			}
		}
		if box.Size() != image.Pt(int(got.Width), int(got.Height)) {
			t.Errorf("got %+v, want the box %v", got, box)
		}
	}
	if walked < 10 {
		t.Errorf("only %d rules are unsettled", walked)
	}
}

// A share of this memory stops some rules that the whole of it does not.
func TestManyCoresGiveWhatOneDoes(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(64))
	f, budget := must(ParseFamily("LR:5")), ant.Budget{Steps: 1e5, Bytes: 1 << 22}
	rules, stopped := list(f), 0
	for got, err := range Run(f.Rules(), budget) {
		want := result(t, rules[0], budget)
		if err != nil || got != want {
			t.Fatalf("got %+v, %v; want %+v", got, err, want)
		}
		if share, _, err := Classify(rules[0], ant.Budget{Steps: budget.Steps, Bytes: budget.Bytes / 64}); err != nil || share != want {
			stopped++
		}
		rules = rules[1:]
	}
	if len(rules) > 0 || stopped == 0 {
		t.Errorf("%d rules are missing, and %d needed the whole memory", len(rules), stopped)
	}
}

// surveying reports whether any goroutine that Run has started is alive.
func surveying() bool {
	stacks := make([]byte, 1<<20)
	return bytes.Contains(stacks[:runtime.Stack(stacks, true)], []byte("survey/survey.go"))
}

func TestLeavingEndsTheWork(t *testing.T) {
	// One rule that settles, and then no end of rules that never do.
	chaotic := must(ant.ParseRule("RLR"))
	rules := func(yield func(ant.Rule, error) bool) {
		for rule := must(ant.ParseRule("RL")); yield(rule, nil); {
			rule = chaotic
		}
	}
	for result, err := range Run(rules, ant.Budget{Steps: 1e18, Bytes: 1 << 28}) {
		if must(result, err); !surveying() {
			t.Fatal("the survey's goroutines are not seen while it runs")
		}
		break
	}
	for deadline := time.Now().Add(30 * time.Second); surveying(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the survey still works, half a minute after it was left")
		}
	}
}
