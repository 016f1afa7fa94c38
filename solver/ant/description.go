package ant

import (
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant/internal/basis"
)

// TooLarge stands in an int64 for a step of 2^63 or more. [Run.Onset] and [Figure.Int] give such a step whole.
const TooLarge = -1

// A Description says what has been proven, in a form that is the same for every kind of pattern.
// The zero Description stands for nothing.
type Description struct {
	Basis Basis
	// Onset is the step from which the pattern holds: for a halt, the step of the halt. It may be [TooLarge].
	Onset int64
	// Name is what the figures together are called: "repeat" or "laps". A halt's have no name.
	Name string
	// Figures are in the order in which they are printed.
	Figures []Figure
}

// A Figure is one of a pattern's numbers, such as its "onset" or its "period".
type Figure struct {
	Name  string
	Value int64
	// Large is empty, unless the Value is a step that is [TooLarge]. It then has that step's decimal digits.
	Large string
}

// StepFigure makes the figure for a step.
func StepFigure(name string, step *big.Int) Figure {
	if step.IsInt64() {
		return Figure{Name: name, Value: step.Int64()}
	}
	return Figure{name, TooLarge, step.String()}
}

// Int returns the figure's whole value.
func (f Figure) Int() *big.Int {
	if n, ok := new(big.Int).SetString(f.Large, 10); ok {
		return n
	}
	return big.NewInt(f.Value)
}

// Onset returns the step from which the proven pattern holds: for a halt, the step of the halt. It is nil while nothing is proven.
func (r *Run) Onset() *big.Int {
	if r.pattern == nil {
		return nil
	}
	return bigint.Plus(r.from, r.description.Onset)
}

// smallOnset is Onset as an int64.
func (r *Run) smallOnset() int64 {
	if r.pattern == nil {
		return 0
	}
	return StepFigure("onset", r.Onset()).Value
}

// Describe returns what has been proven so far. An ant that has been found to count has
// the basis [Counter] and no figures. That is no proof: a later step may still be past the budget.
func (r *Run) Describe() Description {
	p := &r.description
	if r.pattern == nil {
		return Description{Basis: Basis(r.walker.Frontier().Basis)}
	}
	d := Description{Basis: Basis(p.Basis), Onset: r.smallOnset()}
	values := map[string]int64{"period": p.Period, "dx": p.DX, "dy": p.DY, "first": p.First, "growth": p.Growth, "count": p.Count}
	if d.Figures = d.Basis.Figures(StepFigure("", r.Onset()), values); d.Figures != nil {
		d.Name = kinds[d.Basis].group
	}
	return d
}

// Settled returns what has been proven, and from which step it holds: for a
// halt, the step of the halt. While nothing is proven it returns Simulated and 0, for a counter too.
// The step may be [TooLarge].
func (r *Run) Settled() (basis Basis, onset int64) { return Basis(r.description.Basis), r.smallOnset() }

// Repeat is a proven repeat. From step Onset on, the state, the heading and the
// colour read recur every Period steps, for ever, and both numbers are the least
// that do; on a wrapped grid the whole world must recur. Each period moves the ant
// by (DX, DY); a trap has (0, 0). The onset may be [TooLarge].
type Repeat struct {
	Onset, Period, DX, DY int64
	// Gain is the change of the count over any Period steps from Onset on.
	Gain int64
}

// Repeat returns the proven repeat, or nil while there is none.
func (r *Run) Repeat() *Repeat {
	d := &r.description
	if d.Period == 0 {
		return nil
	}
	return &Repeat{r.smallOnset(), d.Period, d.DX, d.DY, d.Gain}
}

// Regular says that from step From on, the count changes by Gain over any Period steps.
type Regular struct{ From, Period, Gain *big.Int }

// Regular describes the count of a proven highway or trap, for any number of ants. It is nil for any other.
// Ants that part have it too, though they have no [Run.Repeat]. It may then hold only from some way after their onset.
func (r *Run) Regular() *Regular {
	if d := r.description.Regular; d != nil {
		return &Regular{bigint.Plus(r.from, d.From), bigint.Copy(d.Period), bigint.Copy(d.Gain)}
	}
	return nil
}

// Split returns the whole periods in a step from From on, and the step that lies so many periods before it.
func (r *Regular) Split(step *big.Int) (periods, early *big.Int) {
	periods, rest := new(big.Int).DivMod(bigint.Sub(step, r.From), r.Period, new(big.Int))
	return periods, rest.Add(rest, r.From)
}

// Lapping is proven laps. From step Onset on, the ant walks one lap after another,
// for ever. The first takes First steps, and each takes Growth more than the one before.
// The figures are the same whatever the budget, and whichever steps have been asked for. The onset may be [TooLarge].
type Lapping struct {
	Onset, First, Growth int64
	// Strides is the number of parts of a lap that lengthen.
	Strides int
	// Gain is the change of the count in the first lap, and each lap adds Increase more than the one before.
	Gain, Increase int64
}

// A LapPart is a corner, which every lap takes once, and then a stride, which the first lap takes Copies times
// and each later lap once more. Corner and Stride are their steps.
type LapPart struct{ Corner, Stride, Copies int64 }

// LapParts returns the parts of the proven laps, in the order in which a lap takes them.
func (r *Run) LapParts() (parts []LapPart) {
	for _, p := range r.description.Parts {
		parts = append(parts, LapPart(p))
	}
	return parts
}

// Laps returns the proven laps, or nil while there are none.
func (r *Run) Laps() *Lapping {
	d := &r.description
	if d.Basis != basis.Laps {
		return nil
	}
	return &Lapping{r.smallOnset(), d.First, d.Growth, len(d.Parts), d.Gain, d.Increase}
}
