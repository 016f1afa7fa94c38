package ant

import "math/big"

// Basis is what an answer rests on.
type Basis uint8

// The bases. Each is exact.
const (
	Simulated Basis = iota // every step was taken
	Highway                // a proven repeat that moves on
	Trap                   // a proven repeat that stays in place
	Laps                   // proven laps that lengthen steadily
	Halt                   // the ant has halted
)

// String returns "simulated", "highway", "trap", "laps" or "halt".
func (b Basis) String() string {
	return [...]string{"simulated", "highway", "trap", "laps", "halt"}[b]
}

// A pattern is what has been proven of every step from an onset on.
type pattern interface {
	settled() (basis Basis, onset int64)
	// lookUp returns the grid at a step from the onset on, all but its Step, or
	// nil if the work runs out first.
	lookUp(r *Run, t *big.Int, work *int64) *Grid
}

// A source has the cells of one Grid, until its Run next moves. Each kind of
// basis has its own.
type source interface {
	counts() []*big.Int
	// bounds may leave out the painted cells.
	bounds() bigBox
	// draw and drawPeriod are given a blank canvas.
	draw(c canvas)
	drawPeriod(c canvas)
}

// A simulation is the source for a step that has been taken.
type simulation struct{ world *world }

func (r *Run) simulatedGrid() *Grid {
	w := r.line.now
	return &Grid{
		Count: big.NewInt(w.count), X: big.NewInt(w.x), Y: big.NewInt(w.y), Heading: w.heading, State: w.state,
		source: simulation{w},
	}
}

func (s simulation) counts() []*big.Int {
	var counts []*big.Int
	for _, n := range s.world.counts() {
		counts = append(counts, big.NewInt(n))
	}
	return counts
}

func (s simulation) bounds() bigBox    { return s.world.visited.big() }
func (s simulation) draw(c canvas)     { c.copyPlane(&s.world.plane, &s.world.plane) }
func (s simulation) drawPeriod(canvas) {}
