package ant

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/internal/tsv"
	"github.com/farstep-explorer/farstep/solver/ant/internal/laps"
	"github.com/farstep-explorer/farstep/solver/ant/internal/pattern"
	"github.com/farstep-explorer/farstep/solver/number"
)

func censusRules(t testing.TB) []string {
	t.Helper()
	text, err := os.ReadFile("testdata/ant-laps-census.txt")
	if err != nil {
		t.Fatal(err)
	}
	_, rules, _ := strings.Cut(string(text), "\n")
	return strings.Fields(rules)
}

// searched is a run that has proven what it can within some steps.
func searched(t testing.TB, text string, start Start, steps int64) *Run {
	t.Helper()
	rule, err := ParseRule(text)
	if err != nil {
		t.Fatal(err)
	}
	r, err := NewRun(rule, start, Budget{steps, 2 << 30})
	if err != nil {
		t.Fatal(err)
	}
	for !r.Search(1e6) {
	}
	return r
}

func gridAt(t testing.TB, r *Run, step *big.Int) *Grid {
	t.Helper()
	g, err := r.At(step)
	if err != nil {
		t.Fatalf("%v: %v", r.rule, err)
	}
	return g
}

func stepOf(t testing.TB, text string) *big.Int {
	t.Helper()
	n, err := number.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return n
}

// claim is the formula of a run's laps.
func claim(r *Run) *laps.Claim { return r.pattern.(laps.Pattern).Claim }

// lapStart is the first step of a lap.
func (l *Lapping) lapStart(lap int64) int64 { return l.Onset + lap*l.First + lap*(lap-1)/2*l.Growth }

// checked is the step up to which the proof says that a run's laps must be checked.
// A broken proof may say too little, so no test looks only as far as a multiple of it.
func checked(r *Run) int64 { return claim(r).Bound(func(int64) {}) }

func TestACallerMayChangeAGridsNumbers(t *testing.T) {
	for _, rule := range []string{"RL", "RRLRLLRRR"} {
		run := mustRun(t, rule, Start{}, pageBudget)
		numbers := func() []*big.Int {
			g := seek(t, run, big.NewInt(1e18))
			minX, minY, maxX, maxY := g.Bounds()
			all := append(g.Counts(), g.Step, g.Count, g.X, g.Y, g.Periods, g.Place, minX, minY, maxX, maxY, run.Onset())
			if r := run.Regular(); r != nil {
				all = append(all, r.From, r.Period, r.Gain)
			}
			return all
		}
		first := numbers()
		want := fmt.Sprint(first)
		for _, n := range first {
			n.SetInt64(-7)
		}
		if got := fmt.Sprint(numbers()); got != want {
			t.Errorf("%s: got %s, want %s", rule, got, want)
		}
	}
}

func TestRecordedLaps(t *testing.T) {
	runs := map[string]*Run{}
	for _, row := range tsv.Rows(t, "testdata/ant-laps.tsv") {
		if runs[row[0]] == nil {
			runs[row[0]] = searched(t, row[0], Start{}, 1e9)
		}
		r := runs[row[0]]
		g := gridAt(t, r, stepOf(t, row[1]))
		if got := []string{g.Count.String(), g.X.String(), g.Y.String(), g.Heading.String()}; !slices.Equal(got, row[2:]) {
			t.Errorf("%s at %s: got %v, want %v", row[0], row[1], got, row[2:])
		}
		if basis, onset := r.Settled(); g.Basis != Laps || basis != Laps || onset != r.Laps().Onset || r.Repeat() != nil {
			t.Errorf("%s at %s rests on %v, the run on %v from step %d", row[0], row[1], g.Basis, basis, onset)
		}
	}
}

func TestLapsThatBreakAreNotProven(t *testing.T) {
	for _, row := range tsv.Rows(t, "testdata/ant-laps-broken.tsv") {
		var start Start
		if row[1] != "-" {
			start.Cells = []Cell{{Colour: 1}}
			if _, err := fmt.Sscanf(row[1], "%d,%d", &start.Cells[0].X, &start.Cells[0].Y); err != nil {
				t.Fatal(err)
			}
		}
		r, n := searched(t, row[0], start, 0), stepOf(t, row[2])
		for _, steps := range []int64{1e4, 2e6, 8.5e6, n.Int64()} {
			r.SetBudget(Budget{Steps: steps})
			g, err := r.At(n)
			if errors.Is(err, ErrBudget) && steps < n.Int64() {
				continue
			} else if err != nil {
				t.Fatal(err)
			}
			if got := []string{g.Count.String(), g.X.String(), g.Y.String(), g.Heading.String()}; !slices.Equal(got, row[3:]) {
				t.Errorf("%s with a budget of %d: got %v, want %v", row[0], steps, got, row[3:])
			}
		}
	}
}

// checkLaps holds proven laps to the plain ant, up to some times the last step that
// the proof checked, and for 20 laps at least.
func checkLaps(t *testing.T, r *Run, start Start, times int64, rng *rand.Rand) *plain {
	t.Helper()
	l, p := r.Laps(), newPlain(r.rule, start)
	last := max(times*checked(r), l.lapStart(20))
	steps := []int64{max(l.Onset-1, 0), l.Onset, l.Onset + rng.Int64N(l.lapStart(3)-l.Onset), l.Onset + rng.Int64N(last-l.Onset), last}
	slices.Sort(steps)
	for _, step := range steps {
		g := gridAt(t, r, big.NewInt(step))
		if p.runTo(step).check(t, g, rng); step >= l.Onset && l.lapStart(g.Periods.Int64())+g.Place.Int64() != step {
			t.Fatalf("%v: lap %v and %v steps, of %+v", p, g.Periods, g.Place, l)
		}
	}
	return p
}

// obstacles are cells that laps reach later than the plain ant has: each stride's
// middle, which is in a sector, and each corner, which is on a ray, and a cell beside that.
func obstacles(t *testing.T, r *Run, after int64, rng *rand.Rand) (cells []Cell) {
	t.Helper()
	l := r.Laps()
	lap := gridAt(t, r, big.NewInt(after)).Periods.Int64() + 2
	add := func(x, y int64) {
		if r.rule.lattice.Has(x, y) {
			cells = append(cells, Cell{int32(x), int32(y), uint8(1 + rng.IntN(r.rule.colours-1))})
		}
	}
	turns := claim(r).At(big.NewInt(l.lapStart(lap))).Turns()
	for i, at := range turns {
		x, y, next := at.X.Int64(), at.Y.Int64(), turns[(i+1)%len(turns)]
		add(x, y)
		add(x+rng.Int64N(7)-3, y+rng.Int64N(7)-3)
		add((x+next.X.Int64())/2, (y+next.Y.Int64())/2)
	}
	return cells
}

// checkObstacle paints one cell, and holds whatever is then proven to a simulation
// that goes past it. It reports whether the cell changed the ant's course.
func checkObstacle(t *testing.T, clean *Run, start Start, cell Cell, budget, last int64) (met bool) {
	t.Helper()
	start.Cells = append(slices.Clone(start.Cells), cell)
	r := searched(t, clean.rule.String(), start, budget)
	w := r.oneAnt().Line.First().Fork()
	for w.Step < last && !w.Halted {
		w.Replay(last, math.MaxInt64, math.MaxInt64)
	}
	defer w.Release()
	if basis, _ := r.Settled(); basis != Simulated {
		g := gridAt(t, r, big.NewInt(last))
		if got, want := fmt.Sprint(g.Count, g.X, g.Y, g.Heading, g.State), fmt.Sprint(w.Count, w.X, w.Y, Heading(w.Heading), w.State); got != want {
			t.Fatalf("%v with %v at step %d: got %s, want %s", r.rule, cell, last, got, want)
		}
	}
	g := gridAt(t, clean, big.NewInt(last))
	return g.X.Int64() != w.X || g.Y.Int64() != w.Y
}

// checkObstacles tries so many at most, each with a budget that ends before the ant gets there and one that does not.
func checkObstacles(t *testing.T, r *Run, start Start, after int64, most int, rng *rand.Rand) (tried, met int) {
	t.Helper()
	cells := obstacles(t, r, after, rng)
	rng.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	last := r.Laps().lapStart(gridAt(t, r, big.NewInt(after)).Periods.Int64() + 8)
	for i, cell := range cells[:min(most, len(cells))] {
		if tried++; checkObstacle(t, r, start, cell, []int64{after, last}[i%2], last) {
			met++
		}
	}
	return tried, met
}

func TestLapsEqualThePlainAnt(t *testing.T) {
	rules, proven, painted, met := censusRules(t), 0, 0, 0
	for seed := range 100 {
		rng := seeded(seed)
		text, start := rules[rng.IntN(len(rules))], Start{}
		if seed%2 == 1 {
			start = randomStart(rng, searched(t, text, start, 0).rule)
		}
		r := searched(t, text, start, 15_000)
		if r.Laps() == nil {
			continue
		}
		proven, painted = proven+1, painted+min(len(start.Cells), 1)
		p := checkLaps(t, r, start, 6, rng)
		_, n := checkObstacles(t, r, start, max(p.step, 15_000), 12, rng)
		met += n
	}
	if t.Logf("%d proven, %d of them painted; %d obstacles met", proven, painted, met); proven < 50 || painted < 5 || met < 200 {
		t.Error("too few cases")
	}
}

func TestLapsOnHexagonsAndTriangles(t *testing.T) {
	for seed, text := range []string{
		"hex:{{{1,R1,0},{1,N,0}}}",
		"hex:{{{0,R2,1},{1,R1,0}},{{1,R2,0},{1,L1,1}}}",
		"hex:{{{0,L1,1},{1,N,0}},{{1,U,0},{1,N,1}}}",
		"hex:{{{2,R2,1},{0,L1,0},{2,L2,1}},{{2,R1,1},{2,R2,1},{1,L2,0}}}",
		"tri:{{{1,R,1},{0,L,1}},{{1,U,1},{0,L,0}}}",
		"tri:{{{2,R,1},{1,L,1},{2,R,1}},{{1,U,1},{2,U,1},{0,L,0}}}",
	} {
		r, rng := searched(t, text, Start{}, 1e4), seeded(seed)
		if r.Laps() == nil {
			t.Fatalf("%s has no laps", text)
		}
		p := checkLaps(t, r, Start{}, 8, rng)
		if _, met := checkObstacles(t, r, Start{}, max(p.step, 1e4), 12, rng); met == 0 {
			t.Errorf("%s has met no obstacle", text)
		}
		checkFarLaps(t, r, stepOf(t, "1e40"), rng)
	}
}

func TestFarCellsThatNoLapVisitsDoNotDelayTheProof(t *testing.T) {
	start := Start{Cells: []Cell{{X: 900_000, Y: -1_000_000, Colour: 1}, {X: -800_000, Y: 31, Colour: 1}}}
	r := searched(t, "{{{1,2,0},{0,2,1}},{{1,2,0},{1,4,1}}}", start, 1e5)
	if r.Laps() == nil {
		t.Fatal("no laps")
	}
	checkLaps(t, r, start, 10, seeded(1))
}

// The longest proof of the census fits the page's memory, and one that does not fit lets the simulation go on.
func TestLapsKeepToTheMemoryBudget(t *testing.T) {
	const spiral = "{{{1,1,1},{1,8,0}},{{1,2,1},{0,1,0}}}"
	for bytes, want := range map[int64]Basis{256 << 20: Laps, 8 << 20: Simulated} {
		r := searched(t, spiral, Start{}, 0)
		r.SetBudget(Budget{math.MaxInt64, bytes})
		for !r.Search(1e5) {
			if r.budget.Memory.Used > bytes+1<<20 {
				t.Fatalf("%d bytes of %d are used at step %d", r.budget.Memory.Used, bytes, r.Reached())
			}
		}
		if basis, _ := r.Settled(); basis != want || basis == Simulated && r.Reached() < 2e7 {
			t.Errorf("with %d bytes: %v, at step %d", bytes, basis, r.Reached())
		}
	}
}

func TestAProofOfLapsWaitsForTheBudget(t *testing.T) {
	r := searched(t, "RRLLLRLLLRRR", Start{}, 5e5)
	if _, err := r.At(big.NewInt(1e18)); !errors.Is(err, ErrBudget) {
		t.Errorf("got %v with a budget that ends before the check does", err)
	}
	r.SetBudget(Budget{Steps: 2e6})
	if basis := gridAt(t, r, big.NewInt(1e18)).Basis; basis != Laps {
		t.Errorf("got %v with a budget that covers the check", basis)
	}
}

func TestPeriodWindowMarksTheCurrentLap(t *testing.T) {
	for _, text := range []string{"RRLLLRLLLRRR", "{{{1,4,0},{1,2,1}},{{1,1,0},{0,4,1}}}", "{{{1,2,0},{0,2,1}},{{1,2,0},{1,4,1}}}"} {
		r := searched(t, text, Start{}, 1e7)
		l, p := r.Laps(), newPlain(r.rule, Start{})
		const side = 601
		want, got := make([]uint8, side*side), make([]uint8, side*side)
		for p.runTo(l.lapStart(20)); p.step < l.lapStart(21); p.runTo(p.step + 1) {
			want[(p.at.y+side/2)*side+p.at.x+side/2] = 1
		}
		gridAt(t, r, big.NewInt(l.lapStart(20)+l.First)).PeriodWindow(got, side, side, big.NewInt(-side/2), big.NewInt(-side/2))
		if !slices.Equal(got, want) {
			t.Errorf("%s: the marks are not the cells that lap 20 reads", text)
		}
	}
}

// checkZoom goes down from the whole trail to a cell, and holds each level to the one below.
func checkZoom(t *testing.T, g *Grid, x, y *big.Int, rng *rand.Rand) {
	t.Helper()
	const side = 6
	var coarse [side * side]uint8
	var fine [4 * side * side]uint8
	for level := uint(max(x.BitLen(), y.BitLen()) + 2); level > 0; level -= min(level, 1+rng.UintN(1+level/8)) {
		left, top := bigint.Plus(new(big.Int).Rsh(x, level), -side/2), bigint.Plus(new(big.Int).Rsh(y, level), -side/2)
		g.Window(coarse[:], side, side, left, top, level)
		g.Window(fine[:], 2*side, 2*side, bigint.Times(left, 2), bigint.Times(top, 2), level-1)
		for i, colour := range coarse {
			k := 4*i - 2*(i%side)
			if inked := fine[k]|fine[k+1]|fine[k+2*side]|fine[k+2*side+1] != 0; inked != (colour != 0) {
				t.Fatalf("%v at step %v: entry %d of level %d is %d, and its quarters are inked: %v", g.run.rule, g.Step, i, level, colour, inked)
			}
		}
	}
}

// checkFarLaps looks at a huge step. The cells round the ant must drive the plain ant as the laps say.
func checkFarLaps(t *testing.T, r *Run, step *big.Int, rng *rand.Rand) {
	t.Helper()
	const side = 81
	g := gridAt(t, r, step)
	var cells [side * side]uint8
	g.Window(cells[:], side, side, bigint.Plus(g.X, -side/2), bigint.Plus(g.Y, -side/2), 0)
	p := newPlain(r.rule, Start{Heading: g.Heading, State: g.State})
	for i, colour := range cells {
		p.paint(point{int64(i%side - side/2), int64(i/side - side/2)}, colour)
	}
	for p.step < 2000 && max(p.at.x, -p.at.x, p.at.y, -p.at.y) <= side/2 {
		p.runTo(p.step + 1)
	}
	later := gridAt(t, r, bigint.Plus(step, p.step))
	later.Window(cells[:], side, side, bigint.Plus(g.X, -side/2), bigint.Plus(g.Y, -side/2), 0)
	for i, colour := range cells {
		if p.cells[point{int64(i%side - side/2), int64(i/side - side/2)}] != colour {
			t.Fatalf("%v: the cells round the ant at step %v do not lead to those %d steps later", r.rule, step, p.step)
		}
	}
	turns := claim(r).At(step).Turns()
	turn, share := turns[rng.IntN(len(turns))], big.NewInt(1+rng.Int64N(3))
	checkZoom(t, later, later.X, later.Y, rng)
	checkZoom(t, later, new(big.Int).Div(turn.X, share), new(big.Int).Div(turn.Y, share), rng)
}

func TestFarLapsAgreeFromLevelToLevel(t *testing.T) {
	rules, proven := censusRules(t), 0
	for seed := range 40 {
		rng := seeded(seed)
		if r := searched(t, rules[rng.IntN(len(rules))], Start{}, 1e5); r.Laps() != nil {
			proven++
			checkFarLaps(t, r, bigint.Plus(stepOf(t, []string{"1e30", "1e100", "2^201"}[seed%3]), rng.Int64()), rng)
		}
	}
	if proven < 25 {
		t.Errorf("only %d cases", proven)
	}
}

// A timedProver adds up the time that its guesses take.
type timedProver struct {
	pattern.Prover
	took *time.Duration
}

func (p timedProver) Guess(goal int64) (*pattern.Proof, int64) {
	began := time.Now()
	defer func() { *p.took += time.Since(began) }()
	return p.Prover.Guess(goal)
}

// BenchmarkLookingForLaps reports the share of a search that goes to guessing at laps.
func BenchmarkLookingForLaps(b *testing.B) {
	for _, text := range []string{"RL", "RLR", "LLRR", "LRRRRRLLR"} {
		b.Run(text, func(b *testing.B) {
			var guessing time.Duration
			for b.Loop() {
				r := mustRun(b, text, Start{}, Budget{Steps: 3e7})
				last := proverOf(b, r, "laps.prover")
				last.Prover = timedProver{last.Prover, &guessing}
				r.Search(math.MaxInt64)
			}
			b.ReportMetric(float64(guessing.Nanoseconds())/float64(b.N), "ns-looking")
			b.ReportMetric(100*guessing.Seconds()/(b.Elapsed()-guessing).Seconds(), "%")
		})
	}
}

// Budgets of steps and of memory rise and fall in the middle of proofs.
func TestProofsResumeUnderOtherBudgets(t *testing.T) {
	rules, proven, interrupted := censusRules(t), 0, 0
	for seed := range 120 {
		rng := seeded(seed)
		text := rules[rng.IntN(len(rules))]
		if seed%2 == 1 {
			text = randomRule(rng)
		}
		r := searched(t, text, Start{}, 0)
		for steps := int64(300); steps < 30_000 && r.pattern == nil; steps += 1 + rng.Int64N(steps) {
			for r.SetBudget(Budget{Steps: steps}); !r.Search(1 + rng.Int64N(3000)); r.SetBudget(Budget{Steps: steps}) {
				if proverOf(t, r, "laps.prover").proof != nil {
					interrupted++
				}
				r.SetBudget(Budget{rng.Int64N(steps), []int64{0, 0, 0, 1}[rng.IntN(4)]})
				if _, err := r.Seek(big.NewInt(rng.Int64N(steps)), 500); err != nil && !errors.Is(err, ErrBudget) {
					t.Fatal(err)
				}
			}
		}
		if r.Laps() != nil {
			proven++
			checkLaps(t, r, Start{}, 4, rng)
		}
	}
	if t.Logf("%d proven, %d interruptions", proven, interrupted); proven < 30 || interrupted < 300 {
		t.Error("too few cases")
	}
}

func TestMemoryMayRunOutAtAnyStageOfAProof(t *testing.T) {
	for _, text := range []string{"RL", "{{{1,2,0},{0,2,1}},{{1,2,0},{1,4,1}}}"} {
		far := big.NewInt(1e18)
		want := gridAt(t, searched(t, text, Start{}, 1e6), far).Count
		for stages, done := 1, false; !done; stages++ {
			r := searched(t, text, Start{}, 0)
			r.SetBudget(Budget{Steps: 1e6})
			for left := stages; left > 0 && !done; {
				if _, proving := r.Proving(); proving {
					left--
					done = r.Search(1)
				} else {
					done = r.Search(256)
				}
			}
			r.SetBudget(Budget{1e6, 1})
			r.Search(1)
			r.SetBudget(Budget{Steps: 1e6})
			if got := gridAt(t, r, far).Count; got.Cmp(want) != 0 {
				t.Fatalf("%s, short of memory after %d stages: got %v, want %v", text, stages, got, want)
			}
		}
	}
}
