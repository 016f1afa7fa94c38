package elves

import (
	"math/big"
	"slices"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

// A Progression is the Count seats First, First+Stride, First+2×Stride and so
// on, none of them above n.
type Progression struct{ First, Stride, Count *big.Int }

// progressions is the roster of a rule with a closed form.
type progressions struct {
	runs  []Progression // in seat order; each ends before the next begins
	below []*big.Int    // the living before each run, and then all of them
	// Each run is measured from the member last found in it. A picture asks about
	// neighbours in turn, and so its products and quotients are short at any n.
	latest []member
}

type member struct{ seat, rank *big.Int }

func newProgressions(runs ...Progression) *progressions {
	runs = slices.DeleteFunc(runs, func(r Progression) bool { return r.Count.Sign() == 0 })
	slices.SortFunc(runs, func(a, b Progression) int { return a.First.Cmp(b.First) })
	p := &progressions{runs: runs, below: []*big.Int{zero}}
	for i, r := range runs {
		p.latest = append(p.latest, member{r.First, bigint.Add(p.below[i], one)})
		p.below = append(p.below, bigint.Add(p.below[i], r.Count))
	}
	return p
}

// upTo counts the members that are at most seat.
func (r Progression) upTo(seat *big.Int) *big.Int {
	if seat.Cmp(r.First) < 0 {
		return new(big.Int)
	}
	steps := div(bigint.Sub(seat, r.First), r.Stride)
	return bigint.Min(steps.Add(steps, one), r.Count)
}

// runAt finds the only run that can hold a seat.
func (p *progressions) runAt(seat *big.Int) int {
	i := len(p.runs) - 1
	for i > 0 && seat.Cmp(p.runs[i].First) < 0 {
		i--
	}
	return i
}

// locate gives the rank of a seat, and whether its elf is alive.
func (p *progressions) locate(seat *big.Int) (rank *big.Int, alive bool) {
	i := p.runAt(seat)
	latest := &p.latest[i]
	switch {
	case seat.Cmp(latest.seat) == 0:
		return latest.rank, true
	case seat.Cmp(p.runs[i].First) < 0:
		return zero, false
	}
	steps, rest := bigint.Sub(seat, latest.seat), new(big.Int)
	steps.DivMod(steps, p.runs[i].Stride, rest)
	if rank = bigint.Add(latest.rank, steps); rank.Cmp(p.below[i+1]) > 0 {
		return p.below[i+1], false
	}
	*latest = member{bigint.Sub(seat, rest), rank}
	return rank, rest.Sign() == 0
}

func (p *progressions) alive(elf *big.Int) (bool, error) {
	_, alive := p.locate(elf)
	return alive, nil
}

func (p *progressions) rank(seat *big.Int) (*big.Int, error) {
	rank, _ := p.locate(seat)
	return rank, nil
}

func (p *progressions) seats(ranks ...*big.Int) ([]*big.Int, error) {
	seats := make([]*big.Int, len(ranks))
	for j, rank := range ranks {
		i := len(p.runs) - 1
		for rank.Cmp(p.below[i]) <= 0 {
			i--
		}
		latest := &p.latest[i]
		if rank.Cmp(latest.rank) != 0 {
			*latest = member{bigint.Add(latest.seat, bigint.Mul(bigint.Sub(rank, latest.rank), p.runs[i].Stride)), bigint.Copy(rank)}
		}
		seats[j] = latest.seat
	}
	return seats, nil
}
