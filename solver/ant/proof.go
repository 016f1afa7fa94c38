package ant

// A proof decides whether a guessed period repeats for ever, and if so finds
// its onset and builds the lookup.
//
// It walks one period. Let V be the cells read, r(c) the colour first read at
// c, and d the shift. If the state and heading are back, the next period copies
// this one exactly when it first reads r(c) at each c+d; and by induction all
// of them do if period k first reads r(c) at c+kd. Follow the ray c+d, c+2d, ...
// and let c+md be its first cell in V.
//
//   - For k <= m, no period between this one and period k touches c+kd, so
//     what period k reads there is what the grid holds now.
//   - For k > m, c+kd was last written by period k-m, which copies this one. So
//     it holds what this one left at c+md, which the case k = m has checked.
//
// So the run repeats for ever exactly when the grid now holds r(c) along each
// ray, up to and including its first cell in V. A ray that meets none leaves the
// box round V, and as only finitely many cells are coloured, it must be blank all
// along. Outside that box it is quicker to ask of each coloured cell whether it lies
// on a ray. With d = 0, a trap, each ray is the one cell c.
type proof struct {
	run    *Run
	period int64 // as guessed
	next   stage
	work   int64
	bytes  int64 // of the trace

	from   int64   // the step at which the trace starts
	trace  []sight // one period
	dx, dy int64
	walker *world
	read   plane // r(c)+1 on V
	around box   // V
	orbit  *orbit
	proven bool
}

// A stage does a small piece of a proof and returns what is left to do: nil at
// the end, whichever way it went.
type stage func() stage

// piece is how many plain steps a stage takes at a time.
const piece = 512

// loop is the stage that calls body until it returns false, and then goes on with after.
func (p *proof) loop(body func() bool, after stage) stage {
	var self stage
	self = func() stage {
		used := p.run.mem.used
		for range piece {
			p.work += plainCost
			if !body() {
				return after
			}
			if p.run.mem.used != used {
				p.work += tileCost
				break
			}
		}
		return self
	}
	return self
}

// newProof starts from the present of the run, which it leaves alone.
func newProof(r *Run, period int64) *proof {
	p := &proof{run: r, period: period, walker: r.line.now.fork(), from: r.line.now.step}
	p.reserve(sightBytes * period)
	p.next = func() stage { return p.walk(period) }
	return p
}

// reserve books memory that the next stage takes, if the budget lets it run.
func (p *proof) reserve(bytes int64) {
	p.bytes += bytes
	p.run.mem.used += bytes
}

// walk records one guessed period.
func (p *proof) walk(period int64) stage {
	w, first := p.walker, p.walker.ant
	p.trace = make([]sight, 0, period)
	return p.loop(func() bool {
		p.trace = append(p.trace, w.stepOnce())
		return int64(len(p.trace)) < period
	}, func() stage {
		if w.halted || w.state != first.state || w.heading != first.heading {
			return nil
		}
		p.dx, p.dy = w.x-first.x, w.y-first.y
		return p.shorten(period, 2)
	})
}

// shorten cuts the trace down to its least period, which divides every other.
// It tries each prime factor of rest, from factor up.
func (p *proof) shorten(rest, factor int64) stage {
	if rest == 1 {
		a := p.walker.ant
		a.x, a.y = a.x-p.dx, a.y-p.dy
		return p.survey(a, 0, p.checkRays)
	}
	for ; rest%factor != 0; factor++ {
		if factor*factor > rest {
			factor = rest - 1
		}
	}
	part := len(p.trace) / int(factor)
	i := part
	return p.loop(func() bool {
		for end := min(i+8, len(p.trace)); i < end; i++ {
			if p.trace[i] != p.trace[i-part] {
				return false
			}
		}
		return i < len(p.trace)
	}, func() stage {
		if i == len(p.trace) {
			p.trace, p.dx, p.dy = p.trace[:part], p.dx/factor, p.dy/factor
		}
		return p.shorten(rest/factor, factor)
	})
}

// survey finds V and r for the period that ant a begins at that index of the trace.
func (p *proof) survey(a ant, index int, after stage) stage {
	p.read.release()
	p.read = newPlane(newPacking(p.run.rule.colours+1, 0), &p.run.mem)
	p.around = cellBox(a.x, a.y)
	left := len(p.trace)
	return p.loop(func() bool {
		colour := p.trace[index].colour()
		if word := &p.read.open(a.x, a.y).words[p.read.index(a.x, a.y)]; *word == 0 {
			*word, p.around = uint16(colour)+1, p.around.union(cellBox(a.x, a.y))
		}
		a.act(&p.run.rule, colour)
		if index++; index == len(p.trace) {
			index = 0
		}
		left--
		return left > 0
	}, after)
}

// phase is the index in the trace of what a repeating step sees.
func (p *proof) phase(step int64) int {
	_, index := divMod(step-p.from, int64(len(p.trace)))
	return int(index)
}

// findOnset knows that every step from end on agrees with the trace. The onset
// follows the last step that does not, so it replays the stretches between
// checkpoints, latest first, until one has such a step.
func (p *proof) findOnset(end int64) stage {
	if end == 0 {
		return p.rewind(0)
	}
	w := p.resume(p.run.line.before(end))
	begin, onset, index := w.step, w.step, p.phase(w.step)
	return p.loop(func() bool {
		if w.stepOnce() != p.trace[index] {
			onset = w.step
		}
		if index++; index == len(p.trace) {
			index = 0
		}
		return w.step < end
	}, func() stage {
		if onset == begin {
			return p.findOnset(begin)
		}
		return p.rewind(onset)
	})
}

// resume moves the walker to a checkpoint.
func (p *proof) resume(checkpoint *world) *world {
	p.walker.release()
	p.walker = checkpoint.fork()
	p.work += plainCost * int64(len(checkpoint.tiles))
	return p.walker
}

// rewind brings the walker to the onset and surveys the first period.
func (p *proof) rewind(onset int64) stage {
	w := p.resume(p.run.line.before(onset + 1))
	var self stage
	self = func() stage {
		if w.step == onset {
			return p.survey(w.ant, p.phase(onset), p.liftHead)
		}
		p.work += w.advance(min(onset, w.step+plainCost*piece), onset)
		return self
	}
	return self
}

// release returns all that the proof holds and has not handed to the run.
func (p *proof) release() {
	p.run.mem.used -= p.bytes
	if p.proven {
		return
	}
	p.walker.release()
	p.read.release()
	if p.orbit != nil {
		p.orbit.release()
	}
}
