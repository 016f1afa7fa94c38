package pattern

import (
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
	"github.com/farstep-explorer/farstep/solver/ant/internal/walk"
)

// A Stage does a small piece of a proof and returns what is left to do. That is
// nil at the end, whether the proof has succeeded or failed.
type Stage func() Stage

// Stages lets a proof be written as a chain of stages, and so be paused after any of them.
// A proof that embeds it has Continue and Progress, and is never Refuted unless it says otherwise.
type Stages struct {
	Next   Stage
	Status Progress
	Memory *plane.Memory
	held   int64
}

// StageSteps is how many plain steps, or things of that cost, a stage takes.
const StageSteps = 512

// Continue implements Proof.
func (s *Stages) Continue() bool {
	s.Next = s.Next()
	return s.Next != nil
}

// Progress implements Proof.
func (s *Stages) Progress() Progress { return s.Status }

// Refuted implements Proof.
func (*Stages) Refuted() bool { return false }

// Spend adds to the work done.
func (s *Stages) Spend(work int64) { s.Status.Work += work }

// Hold says how many bytes the proof holds beside its planes, which count themselves. Called a
// stage before they are allocated, it lets the driver drop a proof that would not fit. End must call Hold(0).
func (s *Stages) Hold(bytes int64) {
	s.Memory.Used += bytes - s.held
	s.held = bytes
}

// Held is what Hold was last given.
func (s *Stages) Held() int64 { return s.held }

// Loop is the stage that calls body until it returns false, and then goes on with after. Each call counts as one plain step.
func (s *Stages) Loop(body func() bool, after Stage) Stage {
	var self Stage
	self = func() Stage {
		used := s.Memory.Used
		for range StageSteps {
			s.Spend(walk.CellCost)
			if !body() {
				return after
			}
			if s.Memory.Used != used {
				s.Spend(walk.TileCost)
				break
			}
		}
		return self
	}
	return self
}

// Advance is the stage that takes a world on to a step, or to an earlier halt, and then goes on with after.
func (s *Stages) Advance(w *walk.World, step int64, after Stage) Stage {
	var self Stage
	self = func() Stage {
		if w.Step == step || w.Halted {
			return after
		}
		s.Spend(w.Advance(min(step, w.Step+walk.CellCost*StageSteps)))
		return self
	}
	return self
}

// Replay is Advance from the nearest of a walk's checkpoints, to a step that the walk has taken.
func (s *Stages) Replay(o *walk.OneAnt, w *walk.World, step int64, after Stage) Stage {
	s.Spend(o.Rewind(w, step))
	return s.Advance(w, step, after)
}
