package ant

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/internal/tsv"
	"github.com/farstep-explorer/farstep/solver/number"
)

func mustStart(t testing.TB, meet, ants string) (start Start) {
	t.Helper()
	var err error
	if start.Meet, err = ParseMeeting(meet); err != nil {
		t.Fatal(err)
	}
	for text := range strings.FieldsSeq(ants) {
		a, err := ParseAnt(text)
		if err != nil {
			t.Fatal(err)
		}
		start.Ants = append(start.Ants, a)
	}
	return start
}

// colonyAnswer is the last two columns of colonies.tsv.
func colonyAnswer(g *Grid) string {
	var ants []string
	for _, a := range g.Ants() {
		ants = append(ants, fmt.Sprintf("%v,%v,%v", a.X, a.Y, a.Heading))
	}
	if ants == nil {
		ants = []string{"-"}
	}
	return fmt.Sprint(g.Count, " ", strings.Join(ants, " "))
}

// Each row is also asked under budgets that end the search early. They may refuse it, but never change it.
func TestColonyCases(t *testing.T) {
	for _, row := range tsv.Rows(t, "testdata/colonies.tsv") {
		step, err := number.Parse(row[3])
		if err != nil {
			t.Fatal(err)
		}
		for _, budget := range []Budget{{}, {Steps: 15_000}, {Steps: 150_000}, {Steps: 1e7, Bytes: 300_000}} {
			g, err := mustRun(t, row[0], mustStart(t, row[1], row[2]), budget).At(step)
			if budget != (Budget{}) && errors.Is(err, ErrBudget) {
				continue
			}
			if err != nil {
				t.Fatalf("%v: %v", row[:4], err)
			}
			if got, want := colonyAnswer(g), row[4]+" "+row[5]; got != want {
				t.Errorf("%v under %v: got %s, want %s", row[:4], budget, got, want)
			}
		}
	}
}

func TestTheClassicAntOnSmallWrappedGrids(t *testing.T) {
	for side, period := range map[int32]int64{1: 2, 3: 66, 4: 96, 5: 11_710} {
		run := mustRun(t, "RL", Start{Wrap: Wrap{side, side}}, Budget{})
		g := seek(t, run, power(18))
		if *run.Repeat() != (Repeat{Period: period}) || g.Basis != Trap || side == 4 && g.Count.Int64() != 8 {
			t.Errorf("side %d: %+v, basis %v, count %v", side, run.Repeat(), g.Basis, g.Count)
		}
	}
}

var secondOfATriple = regexp.MustCompile(`,\d+,`)

// randomColony draws a rule that may split, with one to five ants, on a grid that may wrap.
func randomColony(t *testing.T, rng *rand.Rand) (Rule, Start) {
	rule := mustRule(t, randomRule(rng))
	if split := rng.IntN(2) == 0; split && rule.Absolute() {
		rule = mustRule(t, strings.Replace(rule.String(), "'N'", "'NW'", 1))
	} else if split {
		rule = mustRule(t, secondOfATriple.ReplaceAllStringFunc(rule.String(), func(move string) string {
			return []string{move, move, move, move, ",3,", ",5,", ",6,"}[rng.IntN(7)]
		}))
	}
	start := randomStart(rng, rule)
	start.Ants, start.Meet = randomAnts(rng, rule, 1+rng.IntN(5), 2<<rng.IntN(4)), Turns+Meeting(rng.IntN(3))
	switch {
	case rule.Splits():
		start.Meet = Vanish
	case start.Meet != Vanish && rng.IntN(8) == 0:
		start.Ants = append(start.Ants, start.Ants[0])
	}
	if rule.lattice == Squares && rng.IntN(3) == 0 {
		wrap := Wrap{1 + rng.Int32N(3<<rng.IntN(6)), 1 + rng.Int32N(3<<rng.IntN(6))}
		start.Wrap = wrap
		start.Ants = slices.DeleteFunc(start.Ants, func(a Ant) bool { return !wrap.Holds(a.X, a.Y) })
		start.Cells = slices.DeleteFunc(start.Cells, func(c Cell) bool { return !wrap.Holds(c.X, c.Y) })
	}
	return rule, start
}

// checkColony holds a run to the plain colony, up to several times the steps that its search has taken.
func checkColony(t *testing.T, rule Rule, start Start, steps int64, rng *rand.Rand) *Run {
	t.Helper()
	run := mustRun(t, rule.String(), start, Budget{Steps: steps})
	for !run.Search(1 + rng.Int64N(20_000)) {
	}
	last := min(run.Reached(), 2000)
	basis, onset := run.Settled()
	if basis != Simulated {
		last = 3*run.Reached() + 1000
	}
	checked := []int64{0, max(onset-1, 0), onset, rng.Int64N(last), rng.Int64N(last), last}
	grids := map[int64]*Grid{}
	for _, i := range rng.Perm(len(checked)) {
		grids[checked[i]] = seekBy(t, run, big.NewInt(checked[i]), 1+rng.Int64N(5000))
	}
	slices.Sort(checked)
	p := newPlainColony(rule, start)
	for _, step := range checked {
		p.runTo(step).check(t, grids[step], rng)
	}
	return run
}

// checkFates holds the onset and each ant's period and shift to the plain colony. The onset must be the least.
func checkFates(t *testing.T, run *Run, start Start) {
	t.Helper()
	type sight struct {
		Ant
		colour uint8
	}
	fates, onset, longest := run.Fates(), run.Describe().Onset, int64(0)
	for _, f := range fates {
		longest = max(longest, f.Period)
	}
	p, sights := newPlainColony(run.rule, start), map[int64][]sight{}
	for step := max(onset-1, 0); step <= onset+2*longest; step++ {
		for _, a := range p.runTo(step).ants {
			sights[step] = append(sights[step], sight{a, p.cells[cellOf(a)]})
		}
	}
	recurs := func(step int64, ant int, f Fate) bool {
		if len(sights[step]) != len(sights[step+f.Period]) {
			return false
		}
		if ant >= len(sights[step]) {
			return true
		}
		s := sights[step][ant]
		s.X, s.Y = s.X+int32(f.DX), s.Y+int32(f.DY)
		return s == sights[step+f.Period][ant]
	}
	earlier := onset > 0
	for ant := range max(len(fates), len(sights[onset-1])) {
		earlier = earlier && recurs(onset-1, ant, fates[min(ant, len(fates)-1)])
	}
	for ant, f := range fates {
		for step := onset; step <= onset+f.Period; step++ {
			if !recurs(step, ant, f) || earlier {
				t.Fatalf("%v: ant %d has the fate %+v from step %d, which is wrong or not the least", p, ant, f, onset)
			}
		}
	}
}

func TestColoniesEqualThePlainOne(t *testing.T) {
	kinds := map[string]int{}
	for seed := range 300 {
		rng := seeded(seed)
		rule, start := randomColony(t, rng)
		steps := int64(3000)
		if rule.Splits() {
			// Most of them fill the plane. Those that stay few are followed further.
			steps = 30
			if len(newPlainColony(rule, start).runTo(steps).ants) < 8 {
				steps = 600
			}
		}
		run := checkColony(t, rule, start, steps, rng)
		if run.Fates() != nil {
			checkFates(t, run, start)
		}
		kinds[fmt.Sprintf("%v, splits %v, wraps %v", run.Describe().Basis, rule.Splits(), start.Wrap.Wraps())]++
	}
	// Simulated, trap and halt come in all four ways, and a highway in two.
	if len(kinds) < 14 {
		t.Errorf("only these were tried: %v", kinds)
	}
}

// An obstacle goes where an ant will be, well after the step at which the colony is proven without it.
func TestObstaclesInEachGroupsWay(t *testing.T) {
	tried := 0
	for seed := 0; tried < 60; seed++ {
		rng := seeded(seed)
		rule, start := randomColony(t, rng)
		if rule.Splits() || len(start.Ants) < 2 {
			continue
		}
		run := mustRun(t, rule.String(), start, Budget{Steps: 2000})
		if run.Search(math.MaxInt64); run.Describe().Basis != Highway {
			continue
		}
		for _, a := range seek(t, run, big.NewInt(2*run.Reached()+rng.Int64N(500))).Ants() {
			blocked := start
			blocked.Cells = append(slices.Clone(start.Cells), Cell{int32(a.X.Int64()), int32(a.Y.Int64()), 1})
			checkColony(t, rule, blocked, 8000, rng)
			tried++
		}
	}
}

func TestAColonysFiguresAreTheLeastWhateverTheBudget(t *testing.T) {
	for ants, want := range map[string]string{
		"0,0,N 1,0,N":             "trap [{28 0 0} {28 0 0}]",
		"0,0,N -1,12,W":           "highway [{104 -2 2} {104 -2 -2}]",
		"0,0,N -3,-12,S -3,-13,N": "highway [{656 0 0} {656 0 0} {104 -2 2}]",
	} {
		start := mustStart(t, "turns", ants)
		var onsets []int64
		for _, work := range []int64{100, math.MaxInt64} {
			run := mustRun(t, "RL", start, Budget{})
			seekBy(t, run, power(30), work)
			if got := fmt.Sprint(run.Describe().Basis, " ", run.Fates()); got != want {
				t.Errorf("%s: got %s, want %s", ants, got, want)
			}
			checkFates(t, run, start)
			onsets = append(onsets, run.Describe().Onset)
		}
		if onsets[0] != onsets[1] {
			t.Errorf("%s: the onsets are %v", ants, onsets)
		}
	}
}

func TestAntsOnParallelHighwaysHaveOneRepeat(t *testing.T) {
	run := mustRun(t, "RL", mustStart(t, "turns", "0,0,N 500,0,N"), Budget{})
	if run.Search(math.MaxInt64); *run.Repeat() != (Repeat{Onset: 9977, Period: 104, DX: -2, DY: 2, Gain: 24}) {
		t.Errorf("the repeat is %+v", run.Repeat())
	}
}

func TestAThousandAnts(t *testing.T) {
	var start Start
	for i := range int32(MaxAnts) {
		start.Ants = append(start.Ants, Ant{X: 200 * i})
	}
	one, all := seek(t, mustRun(t, "RL", Start{}, Budget{}), power(100)), seek(t, mustRun(t, "RL", start, Budget{}), power(100))
	if want := new(big.Int).Mul(one.Count, big.NewInt(MaxAnts)); all.Count.Cmp(want) != 0 || len(all.Ants()) != MaxAnts {
		t.Errorf("%d ants have coloured %v cells, want %v", len(all.Ants()), all.Count, want)
	}
}

func TestOneAntAwayFromTheOriginHasThePatternOfTheUsualOne(t *testing.T) {
	for _, rule := range []string{"RL", "{{{1,8,1},{1,8,1}},{{1,2,1},{0,1,0}}}", "tri:RL", "RLLR"} {
		usual, away := mustRun(t, rule, Start{}, Budget{Steps: 1e6}), mustRun(t, rule, Start{Ants: []Ant{{X: 70_001, Y: -301}}}, Budget{Steps: 1e6})
		usual.Search(math.MaxInt64)
		away.Search(math.MaxInt64)
		a, b := seek(t, usual, big.NewInt(1e6)), seek(t, away, big.NewInt(1e6))
		if got, want := fmt.Sprint(away.Describe(), b.Count, b.X.Int64()-70_001, b.Y.Int64()+301), fmt.Sprint(usual.Describe(), a.Count, a.X, a.Y); got != want {
			t.Errorf("%s: got %s, want %s", rule, got, want)
		}
	}
}

func TestAntsThatSplitWithoutEndAreRefused(t *testing.T) {
	run := mustRun(t, "{{{1,15,0},{0,10,0}}}", Start{}, Budget{})
	if _, err := run.At(power(18)); !errors.Is(err, ErrCrowded) || !errors.Is(err, ErrBudget) {
		t.Fatalf("got %v", err)
	}
	if last, before := seek(t, run, big.NewInt(run.Reached())).Ants(), seek(t, run, big.NewInt(run.Reached()-1)).Ants(); len(last) <= MaxSplit || len(before) > MaxSplit {
		t.Errorf("the walk has stopped at %d ants, after %d", len(last), len(before))
	}
}

// However little memory there is, the answer is right or refused, and what the proofs took is given back.
func TestAColonyKeepsToItsMemory(t *testing.T) {
	start := mustStart(t, "turns", "0,0,N -3,-12,S -3,-13,N")
	want, answered := colonyAnswer(seek(t, mustRun(t, "RL", start, Budget{}), power(18))), 0
	for bytes := int64(20_000); bytes < 400_000; bytes += bytes / 16 {
		run := mustRun(t, "RL", start, Budget{Steps: 1e6, Bytes: bytes})
		g, err := run.At(power(18))
		if err == nil {
			answered++
		}
		if err == nil && colonyAnswer(g) != want || err != nil && !errors.Is(err, ErrBudget) || run.budget.Memory.Used > bytes+40_000 {
			t.Fatalf("in %d bytes: %v, and %d bytes are held", bytes, err, run.budget.Memory.Used)
		}
	}
	if answered == 0 {
		t.Error("no budget was enough")
	}
}

func TestRefusedColonies(t *testing.T) {
	pair := []Ant{{}, {X: 2}}
	for _, c := range []struct {
		rule  string
		start Start
		want  string
	}{
		{"RL", Start{Ants: make([]Ant, MaxAnts+1)}, "the limit is 1,000"},
		{"RL", Start{Ants: make([]Ant, 2), Meet: Vanish}, "ants 1 and 2 both start on (0, 0)"},
		{"RL", Start{Ants: []Ant{{}, {X: 1, State: 1}}}, "ant 2 starts in state 1"},
		{"RL", Start{Ants: pair, Wrap: Wrap{4, 4}}, "ant 2 at (2, 0) is outside the wrapped grid, which has x from -2 to 1"},
		{"RL", Start{Cells: []Cell{{0, -2, 1}}, Wrap: Wrap{3, 3}}, "the painted cell (0, -2) is outside"},
		{"RL", Start{Wrap: Wrap{4097, 1}}, "1 to 4,096 cells"},
		{"hex:RL", Start{Wrap: Wrap{4, 4}}, "only a grid of squares"},
		{"tri:RL", Start{Ants: pair}, "its triangle points south"},
		{"tri:RL", Start{Ants: []Ant{{X: 1}}}, "no cell where"},
		{"{{{1,10,0},{0,8,0}}}", Start{Meet: Turns}, "must vanish"},
	} {
		if err := c.start.Check(mustRule(t, c.rule)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestAntsAndWrapsAsTyped(t *testing.T) {
	for text, want := range map[string]string{
		" 2, −3, north ": "2,-3,N", "+1,0,se,2": "1,0,SE,2", "1,2": "is not an ant", "1.5,2,N": "is not an ant",
		"1,2,up": "is not a heading", "1,99999999999,N": "too far away", "1,2,N,300": "states are 0 to 63",
	} {
		if a, err := ParseAnt(text); err == nil && a.String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, %v, want %q", text, a, err, want)
		}
	}
	for text, want := range map[string]string{"80 × 60": "80x60", "5": "5x5", "4X3": "4x3", "0x4": "1 to 4,096", "1x99999999999": "1 to 4,096", "4,4": "not the size"} {
		if w, err := ParseWrap(text); err == nil && w.String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, %v, want %q", text, w, err, want)
		}
	}
}

// BenchmarkSharesOfColoniesProven puts the first classic ant on (0,0), and the others at random within 20 cells of it.
func BenchmarkSharesOfColoniesProven(b *testing.B) {
	const colonies = 500
	for _, ants := range []int{2, 3, 5} {
		b.Run(fmt.Sprint(ants, " ants"), func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(100*float64(coloniesProven(b, ants, colonies))/colonies, "%proven")
			}
		})
	}
}

func coloniesProven(t testing.TB, ants, colonies int) (proven int) {
	for seed := range colonies {
		start := Start{Ants: randomAnts(seeded(seed), mustRule(t, "RL"), ants, 20)}
		start.Ants[0] = Ant{}
		run := mustRun(t, "RL", start, Budget{Steps: 1e7})
		if run.Search(math.MaxInt64); run.Describe().Basis != Simulated {
			proven++
		}
	}
	return proven
}

func TestNearlyAllPairsAreProven(t *testing.T) {
	if proven := coloniesProven(t, 2, 300); proven < 294 {
		t.Errorf("%d of 300 pairs are proven", proven)
	}
}

func TestSearchesAreBoundedInMoves(t *testing.T) {
	splitting, err := NewRun(mustRule(t, "{{{1,10,0},{0,10,0}}}"), Start{Wrap: Wrap{99, 99}}, Budget{})
	if err != nil {
		t.Fatal(err)
	}
	if splitting.LookAhead(math.MaxInt64); splitting.walker.Frontier().Moves > 21e6 {
		t.Errorf("the look-ahead takes %d moves", splitting.walker.Frontier().Moves)
	}

	start := Start{Wrap: Wrap{300, 300}}
	start.Ants = randomAnts(rand.New(rand.NewPCG(1, 2)), mustRule(t, "RL"), 1000, 140)
	many, err := NewRun(mustRule(t, "RL"), start, Budget{})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := many.At(big.NewInt(1e18)); !errors.Is(err, ErrBudget) || many.Reached() > 1.01e6 {
		t.Errorf("1,000 ants are searched for %d steps: %v", many.Reached(), err)
	}
	if _, err := many.At(big.NewInt(1.02e6)); err != nil {
		t.Errorf("a step within the budget is refused: %v", err)
	}
}

// The ant of this rule could split, and never does. Its moves repeat from step 0, and what it reads only from step 6.
func TestTheOnsetOfAntsThatSplitCountsWhatTheyRead(t *testing.T) {
	r, err := NewRun(mustRule(t, "{{{1,1,0},{0,1,0}},{{1,10,1},{1,10,1}}}"), Start{Cells: []Cell{{0, -5, 1}}}, Budget{})
	if err != nil {
		t.Fatal(err)
	}
	if r.Search(math.MaxInt64); r.Describe().Onset != 6 {
		t.Errorf("got %+v", r.Describe())
	}
}
