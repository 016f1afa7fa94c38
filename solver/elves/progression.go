package elves

import (
	"math/big"
	"slices"
)

// A Progression is the Count seats First, First+Stride, First+2×Stride and so
// on, none of them above n.
type Progression struct{ First, Stride, Count *big.Int }

// progressions is the roster of a rule with a closed form.
type progressions struct {
	runs  []Progression // in seat order; each ends before the next begins
	below []*big.Int    // the living before each run
}

func newProgressions(runs ...Progression) *progressions {
	runs = slices.DeleteFunc(runs, func(r Progression) bool { return r.Count.Sign() == 0 })
	slices.SortFunc(runs, func(a, b Progression) int { return a.First.Cmp(b.First) })
	p := &progressions{runs: runs, below: []*big.Int{zero}}
	for i, r := range runs[:len(runs)-1] {
		p.below = append(p.below, add(p.below[i], r.Count))
	}
	return p
}

// upTo counts the members that are at most seat.
func (r Progression) upTo(seat *big.Int) *big.Int {
	if seat.Cmp(r.First) < 0 {
		return new(big.Int)
	}
	steps := div(sub(seat, r.First), r.Stride)
	return lesser(steps.Add(steps, one), r.Count)
}

// runAt finds the only run that can hold a seat.
func (p *progressions) runAt(seat *big.Int) int {
	i := len(p.runs) - 1
	for i > 0 && seat.Cmp(p.runs[i].First) < 0 {
		i--
	}
	return i
}

func (p *progressions) alive(elf *big.Int) (bool, error) {
	r := p.runs[p.runAt(elf)]
	steps, rest := new(big.Int).QuoRem(sub(elf, r.First), r.Stride, new(big.Int))
	return rest.Sign() == 0 && steps.Sign() >= 0 && steps.Cmp(r.Count) < 0, nil
}

func (p *progressions) rank(seat *big.Int) (*big.Int, error) {
	i := p.runAt(seat)
	return add(p.below[i], p.runs[i].upTo(seat)), nil
}

func (p *progressions) seats(ranks ...*big.Int) ([]*big.Int, error) {
	seats := make([]*big.Int, len(ranks))
	for j, rank := range ranks {
		i := len(p.runs) - 1
		for rank.Cmp(p.below[i]) <= 0 {
			i--
		}
		steps := sub(rank, p.below[i])
		seat := mul(steps.Sub(steps, one), p.runs[i].Stride)
		seats[j] = seat.Add(seat, p.runs[i].First)
	}
	return seats, nil
}
