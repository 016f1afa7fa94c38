package repeat

import (
	"github.com/farstep-explorer/farstep/internal/period"
	"github.com/farstep-explorer/farstep/solver/ant/internal/pattern"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// NewTrapProver returns the prover that acts when the whole world has come back to an earlier one.
func NewTrapProver(w *walk.OneAnt) pattern.Prover { return trapProver{w} }

type trapProver struct{ walk *walk.OneAnt }

func (p trapProver) Guess(int64) (*pattern.Proof, int64) {
	if period := p.walk.Cycle(); period > 0 && canRecord(p.walk, period) {
		return NewProof(p.walk, period), 0
	}
	return nil, 0
}

// canRecord reports whether the memory could hold a period's steps.
func canRecord(w *walk.OneAnt, period int64) bool {
	return walk.InputBytes*period < w.Budget.Memory.Limit
}

// NewHighwayProver returns the prover that looks for a period in the ant's records.
func NewHighwayProver(w *walk.OneAnt) pattern.Prover { return &highwayProver{walk: w} }

type highwayProver struct {
	walk           *walk.OneAnt
	period, trials int64 // the last period seen in the records, and how often it has been tried
}

func (p *highwayProver) Guess(int64) (*pattern.Proof, int64) {
	step := p.walk.Now().Step
	period, work := p.shortestPeriod(step)
	if period == 0 {
		return nil, work
	}
	// The records may repeat sooner than the cells behind them do, so a period
	// that outlives its failed proof is tried again in multiples.
	if period != p.period || period*(p.trials+1) > step/2 {
		p.period, p.trials = period, 0
	}
	p.trials++
	period *= p.trials
	// The proof walks one period, which must fit the budget.
	if period > p.walk.Budget.LastStep()-step || !canRecord(p.walk, period) {
		return nil, work
	}
	return pattern.NewProof(p.walk.Now().Memory, 4*walk.CellCost*period, func(proof *pattern.Proof) pattern.Pattern {
		w := p.walk.Now().Fork()
		defer w.Release()
		if !twoPeriodsAgree(proof, w.Fork(), period) {
			return nil
		}
		return prove(proof, p.walk, w, period)
	}), work
}

// twoPeriodsAgree takes over a world. It compares the ant and the count at some steps of the next period with those
// a period later, and reports whether they have all changed alike. That proves nothing. But most wrong
// guesses fail here, where the kernel takes the steps ten times as quickly as the proof would.
func twoPeriodsAgree(p *pattern.Proof, w *walk.World, period int64) bool {
	defer w.Release()
	from, samples := w.Step, min(period, 64) // in a period
	var seen []walk.Status
	for i := range 2*samples + 1 {
		pattern.Advance(p, w, from+i*period/samples)
		seen = append(seen, w.Status)
		if w.Halted || i >= samples && !changedAlike(seen[0], seen[samples], seen[i-samples], seen[i]) {
			return false
		}
	}
	return true
}

// changedAlike reports whether the ant's state and heading are the same in c and d,
// and its position and the count have changed from c to d as they have from a to b.
func changedAlike(a, b, c, d walk.Status) bool {
	return c.State == d.State && c.Heading == d.Heading && d.X-c.X == b.X-a.X && d.Y-c.Y == b.Y-a.Y && d.Count-c.Count == b.Count-a.Count
}

// shortestPeriod returns the least period of any side's records, or 0.
func (p *highwayProver) shortestPeriod(step int64) (period, work int64) {
	for side := range walk.Sides {
		records := p.walk.Records(side)
		if len(records) == 0 {
			continue
		}
		// A highway has set a record within its last period, and has run longer than that.
		sinceRecord := step - records[len(records)-1].Step
		if sinceRecord > step/2 {
			continue
		}
		work += walk.CellCost * int64(len(records))
		if n := periodOf(records); n > 0 && n >= sinceRecord && (period == 0 || n < period) {
			period = n
		}
	}
	return period, work
}

// periodOf returns the period, in steps, of the longest run of latest records
// that repeats at least one and a half times, counted both in records and in steps, or 0.
func periodOf(records []walk.Record) (steps int64) {
	const fewestMatches = 4
	last := len(records) - 1
	stepsOfLast := func(n int) int64 { return records[last].Step - records[last-n].Step }
	backwards := make([]uint64, len(records))
	for i, r := range records {
		backwards[last-i] = r.Hash
	}
	for length, n := range period.OfBeginnings(backwards, 1) {
		if matched := length - n; matched >= fewestMatches && 2*matched >= n && 2*stepsOfLast(matched) >= stepsOfLast(n) {
			steps = stepsOfLast(n)
		}
	}
	return steps
}
