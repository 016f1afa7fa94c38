package solve

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/view/ant/facts"
)

// chart plots what has been simulated, and about as much again of a proven pattern.
func (j *job) chart(grid *ant.Grid) *facts.Chart {
	samples, settled := j.run.History(), j.run.Describe().Basis
	if j.run.Stretches() != nil { // the steps before the first are all that an even scale can show
		settled = ant.Simulated
	}
	// A search that has found nothing may be far ahead, and would squeeze the step into a corner.
	if settled == ant.Simulated {
		samples = slices.DeleteFunc(samples, func(s ant.Sample) bool { return s.Step > max(2*bigint.Limited(grid.Step, endless), slice) })
	}
	if r := j.run.Repeat(); r != nil && settled.Proven() {
		for len(samples) > 1 && samples[len(samples)-2].Step >= r.Onset+20*r.Period {
			samples = samples[:len(samples)-1]
		}
		last := samples[len(samples)-1]
		periods := max((2*r.Onset-last.Step)/r.Period, 1)
		samples = append(samples, ant.Sample{Step: last.Step + periods*r.Period, Count: last.Count + periods*r.Gain})
	}
	if settled.Proven() && settled != ant.Halt && j.run.Repeat() == nil {
		for i, reached := int64(1), j.run.Reached(); i <= 64; i++ {
			if later, err := j.run.At(big.NewInt(reached + i*max(reached, 20000)/64)); err == nil {
				samples = append(samples, ant.Sample{Step: later.Step.Int64(), Count: later.Count.Int64()})
			}
		}
	}
	top, end := int64(1), samples[len(samples)-1].Step
	for _, s := range samples {
		top = max(top, s.Count)
	}
	place := func(step, count int64) view.Spot {
		return view.Spot{X: float64(step) / float64(max(end, 1)), Y: float64(count) / float64(top)}
	}
	var line []view.Spot
	for _, s := range samples {
		if p := place(s.Step, s.Count); len(line) == 0 || p.X-line[len(line)-1].X > 0.002 {
			line = append(line, p)
		}
	}
	c := &facts.Chart{Line: view.Line(line...), From: new(big.Int), Steps: end, Top: display.Int(top), End: "step " + display.Int(end)}
	if grid.Step.Cmp(big.NewInt(end)) <= 0 {
		c.Mark = view.Dots(place(grid.Step.Int64(), grid.Count.Int64()))
	}
	if _, onset := j.run.Settled(); settled.Proven() {
		c.Onset = view.Line(place(onset, 0), place(onset, top))
	}
	return c
}

// chartRepeat plots the repeat that holds a step. Every repeat has the same shape, so the first one is plotted.
func (s *solver) chartRepeat(step *big.Int) (*facts.Chart, error) {
	const mostPoints = 320
	r := s.run.Repeat()
	first, err := s.seek(s.run.Onset())
	if err != nil {
		return nil, err
	}
	gainAt := func(place int64) (int64, error) {
		later, err := s.seek(bigint.Plus(first.Step, place))
		if err != nil {
			return 0, err
		}
		return bigint.Sub(later.Count, first.Count).Int64(), nil
	}
	for points := min(r.Period, mostPoints); int64(len(s.repeatGains)) <= points; {
		place := int64(len(s.repeatGains)) * r.Period / points
		gain, err := gainAt(place)
		if err != nil {
			return nil, err
		}
		s.repeatGains = append(s.repeatGains, ant.Sample{Step: place, Count: gain})
	}
	_, place := bigint.DivMod(bigint.Sub(step, first.Step), r.Period)
	gain, err := gainAt(place)
	low, high := gain, gain
	for _, sample := range s.repeatGains {
		low, high = min(low, sample.Count), max(high, sample.Count)
	}
	spot := func(place, gain int64) view.Spot {
		return view.Spot{X: float64(place) / float64(r.Period), Y: float64(gain-low) / float64(max(high-low, 1))}
	}
	var line []view.Spot
	for _, sample := range s.repeatGains {
		line = append(line, spot(sample.Step, sample.Count))
	}
	return &facts.Chart{
		Line: view.Line(line...), Mark: view.Dots(spot(place, gain)), Onset: view.Line(spot(0, 0), spot(r.Period, r.Gain)),
		From: bigint.Plus(step, -place), Steps: r.Period,
		Top: fmt.Sprintf("%+d", high), End: facts.Steps(r.Period) + " on",
		Key: fmt.Sprintf("The dot is your step, %s into a repeat. The count strays from the dotted average, "+
			"so a sum that ends at another place in the repeat is off by a few.", facts.Steps(place)),
	}, err
}
