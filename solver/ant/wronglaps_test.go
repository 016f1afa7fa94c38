package ant

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/solver/ant/internal/laps"
	"github.com/farstep-explorer/farstep/solver/ant/internal/pattern"
)

// The search nearly always guesses right, so the tests that go through it would pass
// a proof that accepts too much. These hand the proof of laps formulas that are false.

// A lapGuess is three laps in a row, as an ant is said to have walked them.
type lapGuess struct {
	ends  laps.Ends
	steps []laps.Step
}

// proveLaps fits a formula to a guess and puts it to the proof, which is not told how
// far the guess has been seen to hold. If the proof accepts it within so many steps,
// it becomes the pattern of the run, which has taken no step yet.
func proveLaps(r *Run, guess lapGuess, most int64) (accepted bool) {
	f, ok := laps.Fit(guess.ends, guess.steps)
	if !ok {
		return false
	}
	return r.carryOut(laps.NewProof(r.oneAnt(), f, laps.Ends{2: guess.ends[2]}), most)
}

// trace takes the plain ant from one step to another, and returns what it does on the way.
func (p *plain) trace(from, to int64) (steps []laps.Step) {
	for p.runTo(from); p.step < to; {
		at, seen := p.at, p.sees()
		p.runTo(p.step + 1)
		steps = append(steps, laps.Step{
			State: seen[0], Heading: seen[1], Read: seen[2], Wrote: p.cells[at], DX: int8(p.at.x - at.x), DY: int8(p.at.y - at.y),
		})
	}
	return steps
}

// A lapTally counts the guesses put to the proof.
type lapTally struct{ accepted, refused int }

// mostLapSteps bounds both the proof and the plain ant.
const mostLapSteps = 20_000

// try puts a guess to the proof, and holds what it accepts to the plain ant for 30 laps.
func (n *lapTally) try(t *testing.T, rule Rule, start Start, guess lapGuess) {
	t.Helper()
	p := newPlain(rule, start)
	if p.clone().runTo(guess.ends[2]).halted > 0 {
		return // no guess is made about steps after a halt
	}
	r, err := NewRun(rule, start, Budget{mostLapSteps, 1 << 20})
	if err != nil {
		t.Fatal(err)
	}
	if !proveLaps(r, guess, mostLapSteps) {
		n.refused++
		return
	}
	n.accepted++
	l := r.Laps()
	var g *Grid
	for lap := int64(0); lap <= 30 && l.lapStart(lap) <= 2*mostLapSteps; lap++ {
		step := l.lapStart(lap) + lap%l.First
		g = gridAt(t, r, big.NewInt(step))
		p.runTo(step).checkAnswer(t, g)
	}
	p.checkCells(t, g)
}

func (n *lapTally) expect(t *testing.T, accepted, refused int) {
	t.Helper()
	if t.Logf("%+v", *n); n.accepted < accepted || n.refused < refused {
		t.Error("too few cases")
	}
}

// trueLaps gives rules of the census whose laps are short, each with three of its laps.
func trueLaps(t *testing.T, seeds int, each func(r *Run, guess lapGuess, rng *rand.Rand)) {
	t.Helper()
	rules := censusRules(t)
	for seed := range seeds {
		rng := seeded(seed)
		r := searched(t, rules[rng.IntN(len(rules))], Start{}, 4000)
		if l := r.Laps(); l != nil {
			first := rng.Int64N(3)
			ends := laps.Ends{l.lapStart(first), l.lapStart(first + 1), l.lapStart(first + 2), l.lapStart(first + 3)}
			each(r, lapGuess{ends, newPlain(r.rule, Start{}).trace(ends[0], ends[3])}, rng)
		}
	}
}

// damaged changes the guess alike in all three laps, so that a formula may still fit.
func (g lapGuess) damaged(rule Rule, rng *rand.Rand) lapGuess {
	g.steps = slices.Clone(g.steps)
	old := g.steps[rng.IntN(len(g.steps))]
	wrong := old
	switch rng.IntN(6) {
	case 0:
		wrong.State++
	case 1:
		wrong.Heading ^= 2
	case 2:
		wrong.Read = (old.Read + 1) % uint8(rule.Colours())
	case 3:
		wrong.Wrote = (old.Wrote + 1) % uint8(rule.Colours())
	case 4:
		wrong.DX, wrong.DY = -old.DX, -old.DY
	default: // the right steps at the wrong time
		delay := 1 + rng.Int64N(g.ends[1]-g.ends[0])
		for i := range g.ends {
			g.ends[i] += delay
		}
	}
	for i, step := range g.steps {
		if step == old {
			g.steps[i] = wrong
		}
	}
	return g
}

func TestWrongLapsWithDamagedSteps(t *testing.T) {
	var whole, damaged lapTally
	trueLaps(t, 80, func(r *Run, guess lapGuess, rng *rand.Rand) {
		whole.try(t, r.rule, Start{}, guess)
		for range 12 {
			damaged.try(t, r.rule, Start{}, guess.damaged(r.rule, rng))
		}
	})
	whole.expect(t, 20, 0)
	damaged.expect(t, 0, 200)
}

// The laps are right but for one painted cell, on the path to come or beside it.
func TestWrongLapsBeforeAnObstacle(t *testing.T) {
	var tally lapTally
	trueLaps(t, 80, func(r *Run, guess lapGuess, rng *rand.Rand) {
		for range 8 {
			g := gridAt(t, r, big.NewInt(guess.ends[3]+rng.Int64N(r.Laps().lapStart(25)-guess.ends[3])))
			cell := Cell{int32(g.X.Int64()) + rng.Int32N(3) - 1, int32(g.Y.Int64()) + rng.Int32N(3) - 1, 1}
			tally.try(t, r.rule, Start{Cells: []Cell{cell}}, guess)
		}
	})
	tally.expect(t, 5, 100)
}

// repeating gives random rules and starts that soon repeat.
func repeating(t *testing.T, seeds int, each func(rule Rule, start Start, repeat *Repeat, rng *rand.Rand)) {
	t.Helper()
	for seed := range seeds {
		rng := seeded(seed)
		text := randomRule(rng)
		if seed%2 == 0 {
			text, _ = randomPathRule(rng)
		}
		rule := mustRule(t, text)
		r := mustRun(t, text, Start{}, Budget{600, 1 << 20})
		if r.Search(1e9); r.Repeat() != nil {
			each(rule, Start{}, r.Repeat(), rng)
		}
	}
}

// Any repeat can be written as laps of one period, two, three and so on. The ant follows
// that formula for ever, but it is not laps: the strides stand still, or do not add up to zero.
func TestWrongLapsOfWholePeriods(t *testing.T) {
	var tally lapTally
	repeating(t, 200, func(rule Rule, start Start, r *Repeat, _ *rand.Rand) {
		ends := laps.Ends{r.Onset, r.Onset + r.Period, r.Onset + 3*r.Period, r.Onset + 6*r.Period}
		tally.try(t, rule, start, lapGuess{ends, newPlain(rule, start).trace(ends[0], ends[3])})
	})
	tally.expect(t, 0, 100)
	if tally.accepted > 0 {
		t.Errorf("%d repeats are taken for laps", tally.accepted)
	}
}

// The ant walks the first lap, which is one period cut into corners and strides. The colours may
// be right for ever, but the ant does not go on to walk a stride twice.
func TestWrongLapsCutFromOnePeriod(t *testing.T) {
	var tally lapTally
	repeating(t, 200, func(rule Rule, start Start, r *Repeat, rng *rand.Rand) {
		period := newPlain(rule, start).trace(r.Onset, r.Onset+r.Period)
		for range min(20, len(period)/2) {
			cuts := []int{rng.IntN(len(period)), rng.IntN(len(period)), rng.IntN(len(period)), len(period)}
			slices.Sort(cuts)
			guess := lapGuess{ends: laps.Ends{r.Onset}}
			for copies := 1; copies <= 3; copies++ {
				guess.steps = slices.Concat(guess.steps,
					period[:cuts[0]], slices.Repeat(period[cuts[0]:cuts[1]], copies),
					period[cuts[1]:cuts[2]], slices.Repeat(period[cuts[2]:], copies))
				guess.ends[copies] = r.Onset + int64(len(guess.steps))
			}
			tally.try(t, rule, start, guess)
		}
	})
	tally.expect(t, 0, 500)
}

// This formula is right for two laps and a step, and its colours are right for ever. But the ant
// cannot walk either stride twice in a row, which the formula first asks of it in lap 2.
func TestWrongLapsThatStrayInLapTwo(t *testing.T) {
	// The corner marks the cell on which the next corner will end. The first stride is one step east from a
	// marked cell, which it clears. The second comes back by one cell, and marks one in the next row.
	const corner, stride = "WSSEWNNES", "SNNWS"
	var states []string
	for s, move := range corner + stride {
		leaves, next := 0, s+1
		if s == 4 || s == len(corner)+1 {
			leaves = 1
		}
		if next == len(corner) || next == len(corner+stride) {
			next = 0
		}
		states = append(states, fmt.Sprintf("{{%d,'%c',%d},{0,'E',%d}}", leaves, move, next, len(corner)))
	}
	rule, start := mustRule(t, "{"+strings.Join(states, ",")+"}"), Start{Heading: South}
	lapOne := newPlain(rule, start).trace(9, 24)
	var guess lapGuess
	for lap := range 3 {
		guess.steps = slices.Concat(guess.steps, lapOne[:9], slices.Repeat(lapOne[9:10], lap), slices.Repeat(lapOne[10:], lap))
		guess.ends[lap+1] = int64(len(guess.steps))
	}
	if _, ok := laps.Fit(guess.ends, guess.steps); !ok {
		t.Fatal("no formula fits")
	}
	var tally lapTally
	tally.try(t, rule, start, guess)
	tally.expect(t, 0, 1)
}

// Colour 2 acts as blank, so the ant walks the same laps with or without the painted cell.
// The formula then fits the first laps too, and yet it holds only after the cell has been read.
func TestLapsBeginAfterTheLastStepThatStrays(t *testing.T) {
	const rule = "{{{1,2,0},{0,2,1},{1,2,0}},{{1,2,0},{1,4,1},{1,2,0}}}"
	clean := searched(t, rule, Start{}, 1e5)
	p := newPlain(clean.rule, Start{}).runTo(clean.Laps().lapStart(8))
	for before := p.bounds; p.bounds == before; {
		p.runTo(p.step + 1)
	}
	start := Start{Cells: []Cell{{int32(p.at.x), int32(p.at.y), 2}}}
	r := searched(t, rule, start, 1e5)
	if l := r.Laps(); l == nil || l.Onset <= p.step {
		t.Fatalf("got %+v, with the cell read at step %d", l, p.step)
	}
	checkLaps(t, r, start, 2, seeded(0))
}

// A bound that outgrows a machine integer is given as the largest one.
func TestACheckWithoutEndIsNeverBegun(t *testing.T) {
	r := mustRun(t, "RLR", Start{}, Budget{Steps: math.MaxInt64})
	r.Search(1)
	for until, want := range map[int64]bool{1e18: true, math.MaxInt64: false} {
		if got := r.canProve(&proverState{proof: &pattern.Proof{CheckUntil: until}}); got != want {
			t.Errorf("a check up to step %d may go on: got %v", until, got)
		}
	}
}
