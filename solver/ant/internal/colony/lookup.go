package colony

import (
	"math"
	"math/big"
	"slices"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant/internal/basis"
	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/pattern"
	"github.com/farstep-explorer/farstep/solver/ant/internal/repeat"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// A lookup is the pattern of proven groups. From the proof's step on, the grid is the
// rest, which no ant changes, and each group's trail. The walk has the steps before that.
type lookup struct {
	walker      *Walker
	rest        *world // the proof's base, without the heads
	trails      []*repeat.Trail[*world]
	description pattern.Description
}

func newLookup(p *pattern.Proof, k *Walker, base *world, groups []*group, onset int64, fates []pattern.Fate) *lookup {
	l := &lookup{walker: k, rest: base.Fork(), description: pattern.Description{Basis: basis.Trap, Onset: onset}}
	p.Keep(l.rest.Release)
	// Ants of two velocities may still cross on one cell after the onset. Their count is regular only from the proof on.
	regular := &pattern.Regular{From: base.step, Period: commonPeriod(fates), Gain: new(big.Int)}
	for _, g := range groups {
		t := repeat.NewTrail(p, g.reads, g.period, l.rest, newWorld(base.rule, p.Memory, g.antsIn(base)))
		g.reads.Release()
		l.trails = append(l.trails, t)
		if t.DX != 0 || t.DY != 0 {
			l.description.Basis = basis.Highway
		}
		// The group's period may be a multiple of its least, so the product comes before the division.
		gain, _ := bigint.DivMod(bigint.Times(regular.Period, t.Gain), g.period)
		regular.Gain.Add(regular.Gain, gain)
	}
	l.description.Regular = regular

	if first, period := fates[0], oneRepeat(fates); period > 0 {
		times := period / first.Period
		l.description = pattern.DescribeRepeat(onset, period, times*first.DX, times*first.DY, regular.Gain.Int64())
		// The cycle prover may find a trap first. It knows only the whole colony's period, so both provers give that.
		if l.description.Basis == basis.Trap {
			fates = slices.Repeat([]pattern.Fate{{Period: period}}, len(fates))
		}
	}
	l.description.Fates = fates
	return l
}

// oneRepeat is the commonPeriod of ants that have one velocity. It is 0 for others, and if its figures might not fit a machine integer.
func oneRepeat(fates []pattern.Fate) int64 {
	first, period := fates[0], commonPeriod(fates)
	differs := func(f pattern.Fate) bool {
		return f.DX*first.Period != first.DX*f.Period || f.DY*first.Period != first.DY*f.Period
	}
	if slices.ContainsFunc(fates, differs) || period.Cmp(big.NewInt(math.MaxInt64/MostAnts)) > 0 {
		return 0
	}
	return period.Int64()
}

// commonPeriod is the least common multiple of the ants' periods.
func commonPeriod(fates []pattern.Fate) *big.Int {
	common := big.NewInt(1)
	for _, f := range fates {
		_, rest := bigint.DivMod(common, f.Period)
		common = bigint.Times(common, f.Period/geom.GCD(rest, f.Period))
	}
	return common
}

// Describe implements pattern.Pattern.
func (l *lookup) Describe() pattern.Description { return l.description }

// At implements pattern.Pattern.
func (l *lookup) At(step *big.Int, work *int64) *walk.Snapshot {
	if step.Cmp(big.NewInt(l.rest.step)) < 0 {
		return l.walker.At(step, work)
	}
	c := repeat.CellsAt(l.rest, l.trails, step, work)
	if c == nil {
		return nil
	}
	ants := func() (all []walk.Place) {
		for _, t := range c.Trails {
			all = places(all, t.Head.ants, t.ShiftX, t.ShiftY)
		}
		slices.SortFunc(all, func(a, b walk.Place) int { return a.Number - b.Number })
		return all
	}
	// Groups are in the order of their first ants.
	t := c.Trails[0]
	first := places(nil, t.Head.ants[:1], t.ShiftX, t.ShiftY)[0]
	return &walk.Snapshot{Count: c.Count(), X: first.X, Y: first.Y, Heading: first.Heading, State: first.State, Cells: c, Ants: ants}
}
