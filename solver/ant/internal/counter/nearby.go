package counter

import (
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// Each goal costs the memo work for every digit, which is too slow for play or a table of steps. So the
// memo goes to a step a little before the one that is wanted, and the usual kernel steps on from there.
const (
	stepsBefore = 1 << 16
	nearbySteps = 1 << 18 // how far the kernel steps on
)

// nearby is the worlds that answer steps near the latest.
type nearby struct {
	step    *big.Int                    // of first, as the memo counts
	first   *walk.World                 // with its own Step at 0
	painted int32                       // how many of the memo's cells first has so far
	line    *walk.Timeline[*walk.World] // takes over first, once that is whole
}

// worldAt returns the world at one of the stretch's steps, or nil if the work runs out first.
func (s *stretch) worldAt(step *big.Int, work *int64) *walk.World {
	if s.period != nil && step.Cmp(s.ahead.steps()) > 0 {
		late := bigint.Sub(step, s.ahead.steps())
		step = bigint.Add(bigint.Sub(s.ahead.steps(), s.period), late.Mod(late, s.period))
	}
	n := &s.nearby
	if n.step == nil || step.Cmp(n.step) < 0 || step.Cmp(bigint.Plus(n.step, nearbySteps)) > 0 {
		n.release()
		*n = nearby{step: bigint.Max(new(big.Int), bigint.Plus(step, -stepsBefore)), first: s.base.Fork()}
	}
	if n.line == nil && !s.paintFirst(work) {
		return nil
	}
	if !n.line.MoveTo(bigint.Sub(step, n.step).Int64(), work) {
		return nil
	}
	return n.line.Now
}

// paintFirst copies the memo's cells and ant to the first nearby world, and reports whether it has finished.
func (s *stretch) paintFirst(work *int64) bool {
	if s.lookup == nil {
		s.lookup = s.newWay()
	}
	n, w, moves := &s.nearby, s.lookup, max(*work/moveCost, 1)
	w.setGoal(n.step)
	if _, arrived := s.walk(w, moves, work); !arrived {
		return false
	}
	end := n.painted + int32(min(moves, int64(w.lastCell+1-n.painted)))
	w.paint(n.first, n.painted, end)
	*work -= moveCost * int64(end-n.painted)
	n.painted = end
	if end <= w.lastCell {
		return false
	}
	n.line = walk.NewTimeline(n.first)
	return true
}

func (n *nearby) release() {
	if n.line != nil {
		n.line.Release()
	} else if n.first != nil {
		n.first.Release()
	}
}
