package ant

import (
	"errors"
	"math"
	"math/big"
	"testing"

	"github.com/farstep-explorer/farstep/solver/ant/internal/pattern"
)

// A wrongProver guesses whenever it may, and each of its proofs fails after so much work.
type wrongProver struct {
	cost    int64
	guesses int
	work    int64 // of all its proofs
}

type wrongProof struct {
	pattern.Stages
}

func (*wrongProof) End() pattern.Pattern { return nil }

func (w *wrongProver) Guess(int64) (pattern.Proof, int64) {
	w.guesses++
	p := new(wrongProof)
	p.Next = func() pattern.Stage {
		stage := min(w.cost, 1<<16)
		p.Spend(stage)
		w.work += stage
		if p.Status.Work >= w.cost {
			return nil
		}
		return p.Next
	}
	return p, 0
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
	proofs []pattern.Proof
}

func (p *recordingProver) Guess(goal int64) (pattern.Proof, int64) {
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
		highways := &recordingProver{Prover: r.provers[2].Prover}
		r.provers[2].Prover = highways
		r.Search(math.MaxInt64)
		var work int64
		for _, proof := range highways.proofs {
			work += proof.Progress().Work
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
