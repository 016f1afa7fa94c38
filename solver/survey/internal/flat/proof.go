package flat

import (
	"slices"

	"github.com/farstep-explorer/farstep/internal/period"
	"github.com/farstep-explorer/farstep/solver/ant"
)

// guessAndProve is called when the box has just grown. A highway makes it grow in a rhythm,
// so the time since some earlier growth is a multiple of its period. The ant stands on a new cell, so what is proven is no trap.
func (f *Field) guessAndProve() (highway ant.Repeat, proven bool) {
	const mostGuesses = 32
	now := len(f.trace)
	for i := len(f.grown) - 2; i >= max(len(f.grown)-1-mostGuesses, 0); i-- {
		then := f.grown[i]
		sample := (now - then) / 2 // steps that must agree before a guess is worth a proof
		if then < sample || !slices.Equal(f.trace[then-sample:then], f.trace[now-sample:]) {
			continue
		}
		if highway, proven = f.prove(len(period.Root(f.trace[then:]))); proven {
			return highway, true
		}
	}
	return ant.Repeat{}, false
}

// prove decides whether the last period steps repeat for ever. It is the test of
// docs/exactness.md. Let V be the cells that they read, r(c) the colour first read at c, and d their shift.
// They repeat for ever exactly when the state and the heading have returned, and for each c in V the grid now
// holds r(c) at c+d, c+2d, ... up to and including the first such cell in V.
func (f *Field) prove(period int) (highway ant.Repeat, proven bool) {
	from := len(f.trace) - period
	word := f.trace[from:]
	colourOf := func(seen view) uint8 { return uint8(seen % (view(f.outside) + 1)) }
	dx, dy := 0, 0
	for _, seen := range word {
		dx, dy = dx+int(f.actions[seen].dx), dy+int(f.actions[seen].dy)
	}
	if word[0]-view(colourOf(word[0])) != f.ant {
		return ant.Repeat{}, false
	}

	at := f.at - dy*side - dx
	f.visited = f.visited[:0]
	for _, seen := range word {
		if f.firstRead[at] == 0 {
			f.firstRead[at], f.visited = colourOf(seen)+1, append(f.visited, at)
		}
		at += int(f.actions[seen].move)
	}
	proven = !slices.ContainsFunc(f.visited, func(c int) bool { return !f.rayHolds(c, dx, dy) })
	for _, c := range f.visited {
		f.firstRead[c] = 0
	}
	if !proven {
		return ant.Repeat{}, false
	}

	onset := from
	for onset > 0 && f.trace[onset-1] == f.trace[onset-1+period] {
		onset--
	}
	return ant.Repeat{Onset: int64(onset), Period: int64(period), DX: int64(dx), DY: int64(dy)}, true
}

// rayHolds checks the ray from one cell of V. Once a ray has left the box it stays outside, where all is blank.
func (f *Field) rayHolds(c, dx, dy int) bool {
	wanted := f.firstRead[c] - 1
	for x, y := c%side+dx, c/side+dy; f.box.holds(x, y); x, y = x+dx, y+dy {
		if f.cells[y*side+x] != wanted {
			return false
		}
		if f.firstRead[y*side+x] != 0 {
			return true
		}
	}
	return wanted == 0
}
