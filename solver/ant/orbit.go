package ant

import "slices"

// Repeat is a proven repeat. From step Onset on, the state, the heading and the
// colour read recur every Period steps, for ever, and both numbers are the least
// that do. Each period moves the ant by (DX, DY); a trap has (0, 0).
type Repeat struct {
	Onset, Period, DX, DY int64
	// Gain is the change of the count over any Period steps from Onset on.
	Gain int64
}

// An orbit is the lookup for a proven repeat. With V and d as in [proof], sort
// V into lines along d. The grid q periods and r steps after the onset is then
// three sets of coloured cells that never overlap:
//
//   - The head: in each line, the stretch from its rearmost cell of V to its
//     foremost, moved on by qd. Each period starts with the same colours there
//     and reads no other cell, so the head is a small world of its own that has
//     run for r steps.
//   - The wake: the rearmost cell of each line, which no later period touches,
//     as each of the q whole periods has left it.
//   - The rest: the grid at the onset without the head. The proof has shown that
//     the lines ahead of the head are blank, so the ant never changes it.
type orbit struct {
	Repeat
	head      *timeline // one period, counted from 0, where the first period lies
	wake      *wake
	restTiles plane // the tiles of the rest that differ from the grid at the onset
	read      plane // not blank on V
	visited   box   // by the whole first period

	restCount  int64
	restCounts []int64
}

// headCheckpoints bounds a seek within a long period.
const headCheckpoints = 128

// liftHead takes the head out of the grid at the onset. A cell of a line holds
// r(c) for the nearest c of V at or behind it, as that is the next to read it.
func (p *proof) liftHead() stage {
	base := p.walker
	head := newWorld(base.machine, base.mem, base.ant)
	o := &orbit{head: &timeline{now: head}, restTiles: base.blank()}
	o.Repeat = Repeat{Onset: base.step, Period: int64(len(p.trace)), DX: p.dx, DY: p.dy}
	p.orbit, p.trace = o, nil
	p.reserve(-p.bytes)

	c := newCursor(&p.read)
	var x, y int64
	inLine := false
	return p.loop(func() bool {
		if !inLine {
			if !c.advance() {
				return false
			}
			if x, y = c.x, c.y; c.colour == 1 {
				return true
			}
		}
		head.paint(x, y, c.colour-1)
		if o.restTiles.tileAt(x, y) == nil {
			o.restTiles.open(x, y).words = base.tileAt(x, y).words
		}
		o.restTiles.set(x, y, 0)
		p.work += 2 * plainCost
		x, y = x+p.dx, y+p.dy
		inLine = p.read.get(x, y) == 0
		return true
	}, p.runHead)
}

// runHead takes the head through its period, leaving checkpoints.
func (p *proof) runHead() stage {
	o, head := p.orbit, p.orbit.head.now
	first := o.head.checkpoint()
	o.restCount = p.walker.count - first.count
	every := max(1<<13, o.Period/headCheckpoints)
	var self stage
	self = func() stage {
		due := head.step - head.step%every + every
		p.work += head.advance(min(o.Period, due, head.step+plainCost*piece), o.Period)
		switch head.step {
		case o.Period:
			o.Gain, o.visited = head.count-first.count, head.visited
			p.reserve(wakeBytes(o.Repeat))
			return p.gatherWake
		case due:
			o.head.checkpoint()
			p.work += plainCost * int64(len(head.tiles))
		}
		return self
	}
	return self
}

// gatherWake finds what one period leaves behind. After it the head's world
// holds the head moved on by d, and the wake is all the other cells.
func (p *proof) gatherWake() stage {
	o := p.orbit
	first, c := o.head.checkpoints[0], newCursor(&o.head.now.plane)
	o.wake = newWake(o.Repeat, p.run.rule.colours)
	return p.loop(func() bool {
		if !c.advance() {
			return false
		}
		p.work += 2 * plainCost
		if first.get(c.x-o.DX, c.y-o.DY) == 0 {
			o.wake.add(c.x, c.y, c.colour)
		}
		return true
	}, func() stage {
		o.wake.finish()
		o.read, p.proven = p.read, true
		p.bytes = 0 // the wake stays booked
		return nil
	})
}

// counts returns the rest's counts by colour, given the world at the onset.
func (o *orbit) counts(base *world) []int64 {
	if o.restCounts == nil {
		o.restCounts = base.counts()
		for colour, n := range o.head.checkpoints[0].counts() {
			o.restCounts[colour] -= n
		}
	}
	return slices.Clone(o.restCounts)
}

func (o *orbit) release() {
	o.head.release()
	o.restTiles.release()
}
