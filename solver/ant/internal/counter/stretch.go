package counter

import (
	"cmp"
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// A stretch is steps that are taken by remembered passes. Its steps are counted from its own start.
type stretch struct {
	base  *walk.World // at its step 0
	steps *big.Int    // that are known

	ahead     *way     // explores, until the stretch ends
	moves     int64    // that it has made
	nextLook  int64    // the moves after which its speed is next looked at
	lastMoves int64    // at the last look
	lastSteps *big.Int // likewise
	period    *big.Int // of a trap that is too long for the kernel. The first period ends at step ahead.steps().

	lookup *way // finds the steps that are asked for. It is nil while the memo is forgotten.
	nearby nearby
}

// moveCost is the work of one of a way's moves, in steps of the kernel.
const moveCost = 10

// walk lets a way make some moves, and books their work and memory.
func (s *stretch) walk(w *way, moves int64, work *int64) (made int64, arrived bool) {
	bytes := w.bytes
	made, arrived = w.walk(moves)
	*work -= moveCost*made + 1
	s.base.Memory.Used += w.bytes - bytes
	s.base.Memory.Reclaim()
	return made, arrived
}

func (s *stretch) newWay() *way {
	base := func(x, y int64) uint8 { return s.base.Get(x, y) }
	w := newWay(newMemo(s.base.Table(), s.base.Ant, base))
	s.base.Memory.Used += w.bytes
	return w
}

// explore takes new steps, and reports whether the stretch should go on. It takes
// whole pieces of work, so that where a stretch ends does not depend on what has been asked for.
func (s *stretch) explore(leastGain int64, work *int64) (goesOn bool) {
	const piece, mostBetweenLooks = 256, 1 << 16
	made, stopped := s.walk(s.ahead, min(piece, s.nextLook-s.moves), work)
	s.moves += made
	s.steps.Neg(&s.ahead.left) // in place, since it may have thousands of digits
	if stopped || s.moves < s.nextLook {
		return !stopped
	}
	isQuick := bigint.Sub(s.steps, s.lastSteps).Cmp(big.NewInt(leastGain*(s.moves-s.lastMoves))) >= 0
	s.lastMoves, s.lastSteps, s.nextLook = s.moves, s.ahead.steps(), s.moves+min(s.moves/4+1, mostBetweenLooks)
	return isQuick
}

// used is how much of the budget the stretch has taken. That is never more than the kernel would have.
func (s *stretch) used() int64 { return bigint.Limited(s.steps, moveCost*s.moves) }

// lastWorld is the world at the furthest step, with its own Step at 0.
func (s *stretch) lastWorld() *walk.World {
	w := s.base.Fork()
	s.ahead.unfold()
	s.ahead.paint(w, 0, s.ahead.lastCell+1)
	return w
}

// forget frees all that a lookup can find again, and ends the exploring.
func (s *stretch) forget() {
	if w := cmp.Or(s.ahead, s.lookup); w != nil {
		s.base.Memory.Used -= w.bytes
	}
	s.nearby.release()
	s.ahead, s.lookup, s.nearby = nil, nil, nearby{}
}
