package laps

import (
	"slices"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
)

// A Step is all that the ant sees and does in one step.
type Step struct {
	State, Heading uint8 // before it
	Read, Wrote    uint8
	DX, DY         int8
}

// StepBytes is the size of a Step.
const StepBytes = 6

func (s Step) move() geom.Point { return geom.Pt(int64(s.DX), int64(s.DY)) }

// A word is some steps in a row.
type word []Step

func (w word) shift() (p geom.Point) {
	for _, s := range w {
		p = p.Plus(s.move(), 1)
	}
	return p
}

// cells are where the steps are taken, from the word's start.
func (w word) cells() []geom.Point {
	cells, at := make([]geom.Point, len(w)), geom.Zero
	for i, s := range w {
		cells[i], at = at, at.Plus(s.move(), 1)
	}
	return cells
}

// A leg is a corner, and a stride that lap j takes copies + j times.
type leg struct {
	corner, stride word
	copies         int64
}

// length is the number of steps that the leg takes in lap 0.
func (l leg) length() int64 { return int64(len(l.corner)) + l.copies*int64(len(l.stride)) }

// A Formula says what the ant does at every step from Start on.
type Formula struct {
	Start int64
	legs  []leg
}

// First is the number of steps in lap 0.
func (f Formula) First() (steps int64) {
	for _, l := range f.legs {
		steps += l.length()
	}
	return steps
}

// Growth is how many steps each lap takes more than the one before.
func (f Formula) Growth() (steps int64) {
	for _, l := range f.legs {
		steps += int64(len(l.stride))
	}
	return steps
}

// shift is how far lap 0 takes the ant. Every lap takes it as far, if the strides' shifts add up to zero.
func (f Formula) shift() (p geom.Point) {
	for _, l := range f.legs {
		p = p.Plus(l.corner.shift(), 1).Plus(l.stride.shift(), l.copies)
	}
	return p
}

// From is the same formula with that lap, which may be negative, as its lap 0.
func (f Formula) From(lap int64) Formula {
	later := Formula{f.Start + lap*f.First() + lap*(lap-1)/2*f.Growth(), slices.Clone(f.legs)}
	for i := range later.legs {
		later.legs[i].copies += lap
	}
	return later
}

// fromNextLeg is the same steps without the first leg, so that every lap is cut one leg later.
func (f Formula) fromNextLeg() Formula {
	l := f.legs[0]
	start := f.Start + l.length()
	l.copies++
	return Formula{start, append(slices.Clip(f.legs[1:]), l)}
}

// NoEarlierThan is the same steps, from the first leg that begins at a step or after it.
func (f Formula) NoEarlierThan(step int64) Formula {
	for f.Start < step || f.First() == 0 {
		f = f.fromNextLeg()
	}
	return f
}

// A Reader gives a formula's steps in order.
type Reader struct {
	Lap  int64 // of the step last given
	legs []leg
	leg  int
	left int64 // copies of the leg's stride, after rest
	rest word
}

// Read starts at lap 0.
func (f Formula) Read() *Reader { return &Reader{Lap: -1, legs: f.legs, leg: len(f.legs) - 1} }

// Next is the next step.
func (r *Reader) Next() Step { return r.take(1)[0] }

// take is the next steps: one at least, and at most so many.
func (r *Reader) take(most int64) word {
	for len(r.rest) == 0 {
		if r.left > 0 {
			r.rest, r.left = r.legs[r.leg].stride, r.left-1
			break
		}
		if r.leg++; r.leg == len(r.legs) {
			r.leg, r.Lap = 0, r.Lap+1
		}
		r.rest, r.left = r.legs[r.leg].corner, r.legs[r.leg].copies+r.Lap
	}
	steps := r.rest[:min(most, int64(len(r.rest)))]
	r.rest = r.rest[len(steps):]
	return steps
}
