package ant

import (
	"errors"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/internal/tsv"
	"github.com/farstep-explorer/farstep/solver/ant/internal/counter"
)

const (
	// binaryCounter is the quickest of the recorded counters, and widestCounter takes the most memory.
	binaryCounter = "{{{1,2,1},{0,4,0}},{{1,2,0},{0,1,1}}}"
	widestCounter = "{{{1,4,1},{0,2,1}},{{1,2,0},{1,8,0}}}"
	gochev        = "{{{1,1,1},{0,8,1},{1,1,0}},{{2,8,0},{1,1,0},{1,1,1}}}"
	// firstTrial is the last step of a counter that is simulated.
	firstTrial = 1 << 16
)

func TestRecordedCounters(t *testing.T) {
	var r *Run
	for _, row := range tsv.Rows(t, "testdata/ant-counters.tsv") {
		if rule := mustRule(t, row[0]); r == nil || r.rule != rule {
			r = mustRun(t, row[0], Start{}, Budget{})
		}
		g := seek(t, r, stepOf(t, row[1]))
		if got := []string{g.Count.String(), g.X.String(), g.Y.String(), g.Heading.String()}; !slices.Equal(got, row[2:]) {
			t.Errorf("%s at %s: got %v, want %v", row[0], row[1], got, row[2:])
		}
		if settled, _ := r.Settled(); g.Basis != Counter || !r.Search(1e9) || r.Describe().Basis != Counter || settled != Simulated {
			t.Errorf("%s at %s rests on %v; the run is described as %v, and settled as %v", row[0], row[1], g.Basis, r.Describe().Basis, settled)
		}
	}
}

// Steps are asked for in any order and in slices of any size, on either side of the step from which passes are remembered.
func TestCountersEqualThePlainAnt(t *testing.T) {
	for seed, text := range []string{
		binaryCounter, widestCounter, "hex:{{{1,R1,1},{0,N,0}},{{1,R2,0},{0,N,0}}}", "tri:{{{0,L,2},{0,L,2}},{{1,R,1},{0,L,0}},{{1,L,2},{0,R,0}}}",
	} {
		rng := seeded(seed)
		r, p := mustRun(t, text, Start{}, Budget{}), newPlain(mustRule(t, text), Start{})
		var wanted []*plain
		for _, step := range []int64{1000, firstTrial, firstTrial + 1, 200_000, 200_001, 200_000 + rng.Int64N(1e6), 1_500_000} {
			wanted = append(wanted, p.runTo(step).clone())
		}
		for _, i := range slices.Concat(rng.Perm(len(wanted)), rng.Perm(len(wanted))) {
			g := seekBy(t, r, big.NewInt(wanted[i].step), 1<<rng.IntN(16))
			if wanted[i].check(t, g, rng); (g.Basis == Counter) != (wanted[i].step > firstTrial) {
				t.Errorf("%v rests on %v", wanted[i], g.Basis)
			}
		}
	}
}

// The cells at a huge step must drive the plain ant to those of a step that is looked up afresh.
func TestACounterFitsThePagesMemoryAtTheLargestStep(t *testing.T) {
	r := mustRun(t, widestCounter, Start{}, Budget{1e9, 256 << 20})
	const apart, side = 1_000_000, 401
	g := seek(t, r, bigint.Plus(power(10000), -apart))
	cells := make([]uint8, side*side)
	g.Window(cells, side, side, bigint.Plus(g.X, -side/2), bigint.Plus(g.Y, -side/2), 0)
	p := newPlain(r.rule, Start{Heading: g.Heading, State: g.State})
	for i, colour := range cells {
		p.paint(point{int64(i%side - side/2), int64(i/side - side/2)}, colour)
	}
	outside := g.Count.Int64() - int64(len(p.cells))
	later := seek(t, r, bigint.Plus(power(10000), -1000))
	p.runTo(apart - 1000)
	if later.Count.Int64() != outside+int64(len(p.cells)) || later.X.Int64() != g.X.Int64()+p.at.x || later.Y.Int64() != g.Y.Int64()+p.at.y {
		t.Errorf("got %v cells and the ant at (%v, %v), but the plain ant has %d and has moved by %v", later.Count, later.X, later.Y, outside+int64(len(p.cells)), p.at)
	}
	if used := r.budget.Memory.Used; used > 150<<20 {
		t.Errorf("%d MiB are used", used>>20)
	}
}

func TestACounterKeepsToItsBudget(t *testing.T) {
	want := seek(t, mustRun(t, binaryCounter, Start{}, Budget{}), power(1000)).Count
	for cause, budget := range map[string]Budget{"steps": {Steps: 500_000}, "used up": {1e9, 1 << 20}} {
		r := mustRun(t, binaryCounter, Start{}, budget)
		_, err := r.At(power(1000))
		if !errors.Is(err, ErrBudget) || !strings.HasSuffix(err.Error(), cause) || r.Furthest().Cmp(power(100)) < 0 {
			t.Fatalf("with %+v: got %v, as far as step %v", budget, err, r.Furthest())
		}
		// What has been reached stays known, and a larger budget goes on from there.
		if seek(t, r, r.Furthest()); r.budget.Memory.OverLimit() {
			t.Errorf("with %+v: %d bytes are used", budget, r.budget.Memory.Used)
		}
		if r.SetBudget(Budget{}); seek(t, r, power(1000)).Count.Cmp(want) != 0 {
			t.Errorf("after %+v the count is wrong", budget)
		}
	}
}

// Nothing is claimed beyond the steps accounted for. This counter's top digit meets a cell that sends the ant away, or halts it.
func TestACounterThatMeetsAnObstacle(t *testing.T) {
	const digits = 200
	for atObstacle, want := range map[string]Basis{"{2,'E',2}": Highway, "{2,0,0}": Halt} {
		rule := "{{{1,'W',1},{0,'E',0}," + atObstacle + ",{3,'E',0}},{{0,'W',1},{1,'W',1},{2,'W',1},{3,'E',0}},{{1,'E',2},{1,'E',2},{1,'E',2},{1,'E',2}}}"
		r := mustRun(t, rule, Start{Cells: []Cell{{-1, 0, 3}, {digits, 0, 2}}}, Budget{Steps: 2e6})
		// Counting to 2^digits takes 4 steps a number, less a few.
		crash := new(big.Int).Lsh(big.NewInt(4), digits)
		if g := seek(t, r, bigint.Plus(crash, -10*digits)); g.Basis != Counter {
			t.Fatalf("before the obstacle the basis is %v", g.Basis)
		}
		g := seek(t, r, power(100))
		if late := bigint.Sub(crash, r.Onset()); g.Basis != want || late.CmpAbs(big.NewInt(10*digits)) > 0 || want == Halt && g.X.Int64() != digits {
			t.Errorf("%s: after the obstacle got %+v from step %v", atObstacle, g, r.Onset())
		}
	}
}

func TestChaoticAntsTakeNoStretch(t *testing.T) {
	for _, text := range []string{"RLR", "LLRR", "LRRRRRLLR", "LRRL", "LLLLRR", "LLRRRR", "LRRRRL", "RRLLLLLL"} {
		r := mustRun(t, text, Start{}, Budget{})
		if seek(t, r, big.NewInt(3e6)); r.Stretches() != nil {
			t.Errorf("%s has the stretches %v", text, r.Stretches())
		}
	}
}

func TestRecordedStretches(t *testing.T) {
	var r *Run
	for _, row := range tsv.Rows(t, "testdata/ant-stretches.tsv") {
		if rule := mustRule(t, row[0]); r == nil || r.rule != rule {
			r = mustRun(t, row[0], Start{}, Budget{})
		}
		g := seek(t, r, stepOf(t, row[1]))
		if got := []string{g.Count.String(), g.X.String(), g.Y.String(), g.Heading.String()}; !slices.Equal(got, row[2:]) {
			t.Errorf("%s at %s: got %v, want %v", row[0], row[1], got, row[2:])
		}
	}
}

func TestGochevsHighway(t *testing.T) {
	r := mustRun(t, gochev, Start{}, Budget{1e9, 64 << 20})
	const count = "2533333333333333333333333333333333333323563150024238672458038203811899064651196187265078389624796683"
	const onset = "38566513062215766613007090216187902692646629216795830430679376"
	if g := seek(t, r, power(100)); g.Count.String() != count || r.Onset().String() != onset || r.Repeat().Period != 300 {
		t.Fatalf("got %v cells, and %+v from step %v", g.Count, r.Repeat(), r.Onset())
	}
	d := r.Describe()
	if _, settled := r.Settled(); settled != TooLarge || d.Onset != TooLarge || r.Repeat().Onset != TooLarge || d.Figures[0].Int().String() != onset {
		t.Errorf("an int64 has a part of the onset: %v, %+v, %+v", settled, d, r.Repeat())
	}
	// The first stretch's memo has long been given up.
	if g := seek(t, r, big.NewInt(3e9)); g.Count.Int64() != 119276 || g.Basis != Counter {
		t.Errorf("at step 3e9 got %+v", g)
	}
}

// Stretches begin and end at arbitrary steps, whether the ant counts or not. Nothing that is claimed may change.
func TestForcedStretchesEqualThePlainAnt(t *testing.T) {
	var stretches, repeatsFromBefore, halts [len(lattices)]int
	for seed := range 500 {
		rng := seeded(seed)
		rule := mustRule(t, randomRule(rng))
		start, l := randomStart(rng, rule), rule.Lattice()
		budget := Budget{12_000, 64 << 20}
		if seed%100 == 0 { // it halts at step 21,790
			rule, start, l, budget.Steps = mustRule(t, "{{{1,2,1},{1,1,0}},{{1,2,1},{1,2,2}},{{1,0,0},{1,1,0}}}"), Start{}, Squares, 22_000
		}
		r := mustRun(t, rule.String(), start, budget)
		r.walker.(*counter.Walker).Policy = counter.Policy{
			NextTrial: func(step int64) int64 { return step + 1 + rng.Int64N(1<<rng.IntN(12)) },
			FirstLook: func(int64) int64 { return 1 + rng.Int64N(1<<rng.IntN(10)) },
			LeastGain: 2 << rng.IntN(3), Worth: 1 + rng.Int64N(20),
		}
		for work := int64(1) << rng.IntN(18); !r.Search(work); {
		}
		stretches[l] += len(r.Stretches())
		last := bigint.Limited(r.Furthest(), 20_000)
		steps := []int64{last, rng.Int64N(last + 1), rng.Int64N(last + 1)}
		for _, s := range r.Stretches()[:min(len(r.Stretches()), 2)] {
			steps = append(steps, s.From.Int64()+1, bigint.Limited(s.To, last))
		}
		switch basis, onset := r.Settled(); {
		case onset > 22_000 || onset == TooLarge:
		case basis == Halt:
			halts[l] += min(len(r.Stretches()), 1)
			if p := newPlain(rule, start).runTo(onset + 1); p.halted != onset {
				t.Fatalf("seed %d: it halts at %d, not %d", seed, p.halted, onset)
			}
		case r.Repeat() != nil:
			checkRepeat(t, r.Repeat(), newPlain(rule, start))
			if steps = append(steps, last+5000); r.description.Onset < 0 {
				repeatsFromBefore[l]++
			}
		}
		for _, step := range steps {
			newPlain(rule, start).runTo(step).check(t, seekBy(t, r, big.NewInt(step), 1<<rng.IntN(16)), rng)
		}
	}
	for l := range lattices {
		if stretches[l] < 200 || repeatsFromBefore[l] < 10 || halts[Squares] < 3 {
			t.Errorf("%v: only %d stretches, %d repeats that begin before their segment, and %d halts",
				Lattice(l), stretches[l], repeatsFromBefore[l], halts[l])
		}
	}
}

// A counter between walls is trapped. A short period is proven, and a long one is still exact at any step.
func TestATrapInsideAStretch(t *testing.T) {
	for _, bits := range []int32{22, 90} {
		rule, start := walledCounter(bits)
		r, period := mustRun(t, rule, start, Budget{}), bigint.Plus(new(big.Int).Lsh(big.NewInt(4), uint(bits)), -2)
		early := seek(t, r, big.NewInt(1000))
		late := seek(t, r, bigint.Plus(bigint.Mul(period, power(200)), 1000))
		if late.Count.Cmp(early.Count) != 0 || late.X.Cmp(early.X) != 0 || (late.Basis == Trap) != period.IsInt64() {
			t.Errorf("%d bits: got %+v, want %+v", bits, late, early)
		}
	}
}
