package ant

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/farstep-explorer/farstep/solver/ant/internal/pattern"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
)

// A wrongProver guesses whenever it may, and each of its proofs fails after so much work.
type wrongProver struct {
	cost    int64
	guesses int
	work    int64 // of all its proofs
}

func (w *wrongProver) Guess(int64) (*pattern.Proof, int64) {
	w.guesses++
	return pattern.NewProof(new(plane.Memory), 1, func(p *pattern.Proof) pattern.Pattern {
		for p.Work < w.cost {
			w.work += min(w.cost, 1<<16)
			p.Spend(min(w.cost, 1<<16))
		}
		return nil
	}), 0
}

// proverOf finds a run's prover by the name of its type.
func proverOf(t testing.TB, r *Run, name string) *proverState {
	t.Helper()
	i := slices.IndexFunc(r.provers, func(p proverState) bool { return fmt.Sprintf("%T", p.Prover) == name })
	if i < 0 {
		t.Fatalf("there is no %s", name)
	}
	return &r.provers[i]
}

func TestARunThatIsDroppedInMidProofIsFreed(t *testing.T) {
	freed := make(chan bool)
	func() {
		r := mustRun(t, "LLLLLLRRLRRR", Start{}, Budget{})
		r.provers = []proverState{{Prover: &wrongProver{cost: math.MaxInt64}}}
		for underWay := false; !underWay; _, underWay = r.Proving() {
			r.Search(1)
		}
		runtime.AddCleanup(r.provers[0].proof, func(c chan bool) { close(c) }, freed)
	}()
	for range 1000 {
		runtime.GC()
		select {
		case <-freed:
			return
		case <-time.After(time.Millisecond):
		}
	}
	t.Error("its memory is still held")
}

func runWith(t *testing.T, p pattern.Prover, steps int64) *Run {
	t.Helper()
	r := mustRun(t, "LLRR", Start{}, Budget{Steps: steps})
	r.provers = []proverState{{Prover: p}}
	return r
}

func TestAnEndlessProofDoesNotStopTheWalk(t *testing.T) {
	p := &wrongProver{cost: math.MaxInt64}
	r := runWith(t, p, 1e9)
	for _, step := range []int64{1e6, 1e8} {
		for r.Reached() < step {
			if _, err := r.Seek(big.NewInt(step), 1e5); err != nil {
				t.Fatal(err)
			}
		}
		if most := min(64*step, 1<<29+8*step) + 1<<16; p.work > most || p.work < most/2 {
			t.Errorf("by step %d the proof has done %d of the %d that it may", step, p.work, most)
		}
	}
}

func TestAProverRestsAfterAFailure(t *testing.T) {
	p := &wrongProver{cost: 1e5}
	r := runWith(t, p, 1e7)
	if _, err := r.At(power(18)); !errors.Is(err, ErrBudget) {
		t.Fatal(err)
	}
	// With no rest it would guess at each of some 70 checkpoints from the first failure on.
	if p.guesses < 5 || p.work > 1e7/4 {
		t.Errorf("%d wrong guesses have cost %d", p.guesses, p.work)
	}
}

func TestAProofIsFinishedBeforeTheBudgetEnds(t *testing.T) {
	p := &wrongProver{cost: 1 << 30}
	if r := runWith(t, p, 1000); !r.Search(math.MaxInt64) || p.work < p.cost || r.Reached() != 1000 {
		t.Errorf("the proof has done %d by step %d", p.work, r.Reached())
	}
}

// A recordingProver keeps the proofs of another.
type recordingProver struct {
	pattern.Prover
	proofs []*pattern.Proof
}

func (p *recordingProver) Guess(goal int64) (*pattern.Proof, int64) {
	proof, work := p.Prover.Guess(goal)
	if proof != nil {
		p.proofs = append(p.proofs, proof)
	}
	return proof, work
}

// The records of these two often look like a highway's. The first adds square to square, and the second fills a ring.
func TestWrongHighwaysCostLittle(t *testing.T) {
	const steps = 50_000_000
	for rule, most := range map[string]int64{"{{{1,8,1},{1,8,1}},{{1,2,1},{0,1,0}}}": steps / 15, "hex:L2NNL1L2L1": 0} {
		r := mustRun(t, rule, Start{}, Budget{Steps: steps})
		watched := proverOf(t, r, "*repeat.highwayProver")
		highways := &recordingProver{Prover: watched.Prover}
		watched.Prover = highways
		r.Search(math.MaxInt64)
		var work int64
		for _, proof := range highways.proofs {
			work += proof.Work
		}
		if work > most {
			t.Errorf("%s: %d wrong guesses have cost %d steps, want %d at most", rule, len(highways.proofs), work, most)
		}
	}
}

func TestAStepIsStillAtHandAfterLookingAhead(t *testing.T) {
	const step = 3_000_000
	r := mustRun(t, "RLR", Start{}, Budget{})
	before := seek(t, r, big.NewInt(step-5)).Count
	seek(t, r, big.NewInt(step))
	if !r.LookAhead(math.MaxInt64) || r.Reached() < step+10_000_000 {
		t.Fatalf("it has looked only as far as step %d", r.Reached())
	}
	if grid, err := r.Seek(big.NewInt(step-5), 1000); err != nil || grid == nil || grid.Count.Cmp(before) != 0 {
		t.Errorf("a little work gives %+v, %v, want the count %v", grid, err, before)
	}
}
