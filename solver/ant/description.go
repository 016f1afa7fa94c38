package ant

// A Description says what has been proven, in a form that is the same for every kind of pattern.
// The zero Description stands for nothing.
type Description struct {
	Basis Basis
	// Onset is the step from which the pattern holds: for a halt, the step of the halt.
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
}

// Describe returns what has been proven so far. An ant that has been found to count has
// the basis [Counter] and no figures. That is no proof: a later step may still be past the budget.
func (r *Run) Describe() Description {
	p := &r.description
	if r.pattern == nil {
		return Description{Basis: r.walker.Frontier().Basis}
	}
	d := Description{Basis: p.Basis, Onset: p.Onset}
	switch {
	case p.Basis == Halt:
		d.Figures = []Figure{{"halted", d.Onset}, {"count", p.Count}}
	case p.Basis == Laps:
		d.Name, d.Figures = "laps", []Figure{{"onset", d.Onset}, {"first", p.First}, {"growth", p.Growth}}
	case p.Period > 0:
		d.Name, d.Figures = "repeat", []Figure{{"onset", d.Onset}, {"period", p.Period}, {"dx", p.DX}, {"dy", p.DY}}
	}
	return d
}

// Settled returns what has been proven, and from which step it holds: for a
// halt, the step of the halt. While nothing is proven it returns Simulated and 0, for a counter too.
func (r *Run) Settled() (basis Basis, onset int64) { return r.description.Basis, r.description.Onset }

// Repeat is a proven repeat. From step Onset on, the state, the heading and the
// colour read recur every Period steps, for ever, and both numbers are the least
// that do. Each period moves the ant by (DX, DY); a trap has (0, 0).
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
	return &Repeat{d.Onset, d.Period, d.DX, d.DY, d.Gain}
}

// Lapping is proven laps. From step Onset on, the ant walks one lap after another,
// for ever. The first takes First steps, and each takes Growth more than the one before.
// The figures are the same whatever the budget, and whichever steps have been asked for.
type Lapping struct {
	Onset, First, Growth int64
	// Strides is the number of parts of a lap that lengthen.
	Strides int
	// Gain is the change of the count in the first lap, and each lap adds Increase more than the one before.
	Gain, Increase int64
}

// Laps returns the proven laps, or nil while there are none.
func (r *Run) Laps() *Lapping {
	d := &r.description
	if d.Basis != Laps {
		return nil
	}
	return &Lapping{d.Onset, d.First, d.Growth, d.Strides, d.Gain, d.Increase}
}
