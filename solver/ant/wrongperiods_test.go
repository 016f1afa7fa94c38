package ant

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/solver/ant/internal/counter"
	"github.com/farstep-explorer/farstep/solver/ant/internal/pattern"
	"github.com/farstep-explorer/farstep/solver/ant/internal/repeat"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// The search nearly always guesses right, so the tests that go through it would pass
// a proof that accepts too much. These hand the proof periods of their own.

// proveRepeat puts a period to the proof, at the step that the run stands on.
// If the proof accepts it, it becomes the run's pattern.
func proveRepeat(r *Run, period int64) (accepted bool) {
	return r.carryOut(repeat.NewProof(r.oneAnt(), period), math.MaxInt64)
}

// oneAnt is the walker that the provers watch.
func (r *Run) oneAnt() *walk.OneAnt { return r.walker.(*counter.Walker).Segment() }

// carryOut has the driver take a proof to its end, unless that would check beyond a step.
func (r *Run) carryOut(proof *pattern.Proof, most int64) (accepted bool) {
	p := &proverState{proof: proof}
	for work := int64(0); p.proof != nil && proof.CheckUntil <= most; {
		r.prove(p, 1e5, &work)
	}
	p.dropProof()
	return r.pattern != nil
}

// repeatsForEver reports whether all that the plain ant sees from now on recurs with
// a period. It walks until a moving ant has left all of the present grid behind.
func (p *plain) repeatsForEver(period int64) bool {
	q := p.clone()
	var first [][3]uint8
	for range period {
		first = append(first, q.sees())
		q.runTo(q.step + 1)
	}
	periods := int64(3)
	if shift := max(q.at.x-p.at.x, p.at.x-q.at.x, q.at.y-p.at.y, p.at.y-q.at.y); shift > 0 {
		periods += (q.bounds.Extent() + period) / shift
	}
	for i := range periods * period {
		if q.sees() != first[i%period] || q.halted > 0 {
			return false
		}
		q.runTo(q.step + 1)
	}
	return true
}

// A periodTally counts the periods put to the proof.
type periodTally struct{ accepted, refused int }

// try puts periods to the proof at one step, until it accepts one. It must accept
// exactly those that the plain ant has, and what it then looks up must be right.
func (n *periodTally) try(t *testing.T, rule Rule, start Start, step int64, periods []int64, rng *rand.Rand) {
	t.Helper()
	r, err := NewRun(rule, start, Budget{step, 1 << 20})
	if err != nil {
		t.Fatal(err)
	}
	if seek(t, r, big.NewInt(step)); r.pattern != nil {
		return // the search has been quicker
	}
	p := newPlain(rule, start).runTo(step)
	for _, period := range periods {
		accepted := proveRepeat(r, period)
		if want := p.repeatsForEver(period); accepted != want {
			t.Fatalf("%v from %v: the proof says %v to the period %d, and the plain ant %v", p, start, accepted, period, want)
		}
		if !accepted {
			n.refused++
			continue
		}
		n.accepted++
		checkRepeat(t, r.Repeat(), newPlain(rule, start))
		p.runTo(step + rng.Int64N(10*period))
		g := seek(t, r, big.NewInt(p.step))
		p.checkAnswer(t, g)
		p.checkCells(t, g)
		return
	}
}

func (n *periodTally) expect(t *testing.T, accepted, refused int) {
	t.Helper()
	if t.Logf("%+v", *n); n.accepted < accepted || n.refused < refused {
		t.Error("too few cases")
	}
}

func TestWrongPeriodsOfRandomRules(t *testing.T) {
	var tally periodTally
	for seed := range 1000 {
		rng := seeded(seed)
		rule := mustRule(t, randomRule(rng))
		var periods []int64
		for _, i := range rng.Perm(24) {
			periods = append(periods, int64(i+1))
		}
		tally.try(t, rule, randomStart(rng, rule), 1+rng.Int64N(200), periods, rng)
	}
	tally.expect(t, 100, 5000)
}

// pathRule is a rule that walks the same moves again and again, whatever it reads.
// At each move it leaves the two colours that are given, on a blank and on a coloured cell.
func pathRule(moves string, leaves func() (onBlank, onColoured int)) string {
	states := make([]string, len(moves))
	for s, move := range moves {
		onBlank, onColoured := leaves()
		next := (s + 1) % len(moves)
		states[s] = fmt.Sprintf("{{%d,'%c',%d},{%d,'%c',%d}}", onBlank, move, next, onColoured, move, next)
	}
	return "{" + strings.Join(states, ",") + "}"
}

// randomPathRule walks a path that may be wide and hollow, as that of a random rule seldom is.
// It changes a cell's colour at one step in several, or at none.
func randomPathRule(rng *rand.Rand) (rule string, period int64) {
	var moves []byte
	for range 2 + rng.IntN(4) {
		moves = append(moves, slices.Repeat([]byte{"NESW"[rng.IntN(4)]}, 1+rng.IntN(6))...)
	}
	// The way back leaves a few moves out, and those are the shift.
	for _, move := range slices.Backward(slices.Clone(moves)) {
		if rng.IntN(5) > 0 {
			moves = append(moves, "SWNE"[strings.IndexByte("NESW", move)])
		}
	}
	writes := rng.IntN(3)
	return pathRule(string(moves), func() (onBlank, onColoured int) {
		if rng.IntN(8) < writes {
			return rng.IntN(2), rng.IntN(2)
		}
		return 0, 1
	}), int64(len(moves))
}

// The period is right but for one painted cell, on the path to come or beside it. The proof is asked at each
// of the last few periods before the ant gets there, so the cell is first far ahead and then within the box round a period.
func TestWrongPeriodsBeforeAnObstacle(t *testing.T) {
	var tally periodTally
	for seed := range 400 {
		rng := seeded(seed)
		text, period := randomPathRule(rng)
		rule := mustRule(t, text)
		p := newPlain(rule, Start{}).runTo(1 + rng.Int64N(14*period))
		start := Start{Cells: []Cell{{int32(p.at.x) + rng.Int32N(3) - 1, int32(p.at.y) + rng.Int32N(3) - 1, 1}}}
		for step := p.step; step > max(0, p.step-6*period); step -= period {
			tally.try(t, rule, start, step, []int64{period}, rng)
		}
	}
	tally.expect(t, 100, 500)
}

// The proof looks ahead only in the tiles that the highway crosses, and this one touches some of them at a single cell.
func TestWrongPeriodsWithAnObstacleAtTheCornerOfATile(t *testing.T) {
	rule := mustRule(t, pathRule("SE", func() (int, int) { return 0, 1 }))
	var tally periodTally
	for x := int32(5); x < 140; x++ {
		tally.try(t, rule, Start{Cells: []Cell{{x, x + 1, 1}}}, 2, []int64{2}, seeded(0))
	}
	tally.expect(t, 0, 135)
}

// The period has read the last cell of a painted row, so its ray is blank and should not be.
func TestWrongPeriodsAtTheEndOfARow(t *testing.T) {
	r := mustRun(t, "{{{0,'N',0},{1,'E',0}}}", Start{Heading: East, Cells: []Cell{{0, 0, 1}, {1, 0, 1}}}, Budget{1, 1 << 20})
	seek(t, r, big.NewInt(1))
	if proof := repeat.NewProof(r.oneAnt(), 1); r.carryOut(proof, 0) || proof.Certain {
		t.Error("the row is proven to go on for ever")
	}
}

// A halted ant keeps its state, its heading and its cell, as a trapped one would.
func TestWrongPeriodsJustBeforeAHalt(t *testing.T) {
	var tally periodTally
	tally.try(t, mustRule(t, "{{{1,2,0},{1,0,0}}}"), Start{}, 4, []int64{1, 2}, seeded(0))
	tally.expect(t, 0, 2)
}

func TestCellsOffTheHighwayCostItsProofNextToNothing(t *testing.T) {
	work := func(start Start) int64 {
		r := mustRun(t, pathRule("SE", func() (int, int) { return 0, 1 }), start, Budget{Steps: 2})
		seek(t, r, big.NewInt(2))
		proof := repeat.NewProof(r.oneAnt(), 2)
		if !r.carryOut(proof, 0) {
			t.Fatal("the highway is not proven")
		}
		return proof.Work
	}
	var square Start
	for i := range int32(100 * 100) {
		square.Cells = append(square.Cells, Cell{1000 + i%100, -1000 - i/100, 1})
	}
	if with, without := work(square), work(Start{}); with > without+int64(len(square.Cells)) {
		t.Errorf("the proof takes %d units of work with the cells, and %d without", with, without)
	}
}
