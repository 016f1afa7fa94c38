package repeat

import (
	"github.com/farstep-explorer/farstep/solver/ant/internal/pattern"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// A proof decides whether a guessed period repeats for ever, and if so finds
// its onset and builds the lookup.
//
// It walks one period. If the state and the heading are then back, the test of [Reads] decides.
type proof struct {
	pattern.Stages
	walk  *walk.OneAnt
	world *walk.World // the proof's own

	from   int64        // the step at which the trace starts
	trace  []walk.Input // one period
	dx, dy int64        // the shift
	reads  *Reads

	lookup *lookup // while it is built
	proven bool
}

// NewProof puts a period to the proof, at the step that the walk stands on.
func NewProof(w *walk.OneAnt, period int64) pattern.Proof { return newProof(w, period) }

func newProof(w *walk.OneAnt, period int64) *proof {
	p := &proof{walk: w, world: w.Now().Fork(), from: w.Now().Step}
	p.Memory, p.Status.UsualWork = p.world.Memory, 4*walk.CellCost*period
	p.Hold(walk.InputBytes * period)
	p.Next = func() pattern.Stage { return p.recordPeriod(period) }
	return p
}

// recordPeriod walks one guessed period, after which the state and the heading must be back.
func (p *proof) recordPeriod(period int64) pattern.Stage {
	w, first := p.world, p.world.Ant
	p.trace = make([]walk.Input, 0, period)
	return p.Loop(func() bool {
		p.trace = append(p.trace, w.StepOnce())
		return int64(len(p.trace)) < period
	}, func() pattern.Stage {
		if w.Halted || w.State != first.State || w.Heading != first.Heading {
			return nil
		}
		p.dx, p.dy = w.X-first.X, w.Y-first.Y
		return p.shorten(period, 2)
	})
}

// shorten cuts the trace down to its least period, which divides every other.
// It tries each prime factor of rest, from factor up.
func (p *proof) shorten(rest, factor int64) pattern.Stage {
	if rest == 1 {
		a := p.world.Ant
		a.X, a.Y = a.X-p.dx, a.Y-p.dy
		return p.findReads(a, 0, func() pattern.Stage {
			return p.reads.Check(&p.Stages, &p.world.Plane, func() pattern.Stage { return p.findOnset(p.from) })
		})
	}
	for ; rest%factor != 0; factor++ {
		if factor*factor > rest { // rest is prime
			factor = rest - 1
		}
	}
	part := len(p.trace) / int(factor)
	i := part
	return p.Loop(func() bool {
		for end := min(i+8, len(p.trace)); i < end; i++ {
			if p.trace[i] != p.trace[i-part] {
				return false
			}
		}
		return i < len(p.trace)
	}, func() pattern.Stage {
		if i == len(p.trace) {
			p.trace, p.dx, p.dy = p.trace[:part], p.dx/factor, p.dy/factor
		}
		return p.shorten(rest/factor, factor)
	})
}

// findReads finds V and r for the period that ant a begins at that index of the trace.
func (p *proof) findReads(a walk.Ant, index int, after pattern.Stage) pattern.Stage {
	table := p.world.Table()
	p.reads.Release()
	p.reads = NewReads(ReadsPacking(table.Colours), p.Memory, a.X, a.Y)
	p.reads.DX, p.reads.DY = p.dx, p.dy
	left := len(p.trace)
	return p.Loop(func() bool {
		colour := p.trace[index].Colour()
		p.reads.Note(a.X, a.Y, colour)
		a.Act(table, colour)
		index = p.following(index)
		left--
		return left > 0
	}, after)
}

// phase is the index in the trace of a step that repeats.
func (p *proof) phase(step int64) int {
	_, index := divMod(step-p.from, int64(len(p.trace)))
	return int(index)
}

// following is the index in the trace of the step after the one at an index.
func (p *proof) following(index int) int {
	if index+1 == len(p.trace) {
		return 0
	}
	return index + 1
}

// findOnset knows that every step from end on agrees with the trace. The onset
// follows the last step that does not, so it replays the stretches between
// checkpoints, latest first, until one has such a step.
func (p *proof) findOnset(end int64) pattern.Stage {
	if end == 0 {
		return p.goToOnset(0)
	}
	w := p.world
	p.Spend(p.walk.Rewind(w, end-1))
	begin, onset, index := w.Step, w.Step, p.phase(w.Step)
	return p.Loop(func() bool {
		if w.StepOnce() != p.trace[index] {
			onset = w.Step
		}
		index = p.following(index)
		return w.Step < end
	}, func() pattern.Stage {
		if onset == begin {
			return p.findOnset(begin)
		}
		return p.goToOnset(onset)
	})
}

// goToOnset brings the proof's world to the onset, and finds V and r for the first period.
func (p *proof) goToOnset(onset int64) pattern.Stage {
	return p.Replay(p.walk, p.world, onset, func() pattern.Stage {
		return p.findReads(p.world.Ant, p.phase(onset), p.separateHead)
	})
}

// End implements pattern.Proof.
func (p *proof) End() pattern.Pattern {
	p.Hold(0)
	if p.proven {
		p.Memory.Used += p.reads.WakeBytes(p.lookup.gain)
		p.walk.EndAt(p.world)
		return p.lookup
	}
	p.world.Release()
	p.reads.Release()
	if p.lookup != nil {
		p.lookup.head.Release()
		p.lookup.restTiles.Release()
	}
	return nil
}
