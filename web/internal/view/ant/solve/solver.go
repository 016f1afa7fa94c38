// Package solve is the ant's view in the worker: it keeps the run, and finds the facts and the frame of a step.
package solve

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"runtime"
	"time"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/timeline"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/view/ant/facts"
	"github.com/farstep-explorer/farstep/web/internal/view/ant/story"
)

// Go on renews the time, and doubles memory that is full.
const (
	budgetTime = 10 * time.Second
	endless    = math.MaxInt64 / 4

	slice = 500_000 // steps: a few milliseconds
)

// memoryLimits are the bytes that a job gets unasked, and the most that Go on gives it.
type memoryLimits struct{ first, most int64 }

var (
	computerMemory = memoryLimits{256 << 20, 1 << 30}
	phoneMemory    = memoryLimits{64 << 20, 256 << 20} // a phone ends a tab that takes a few hundred megabytes
)

// New makes the view's side in a worker.
func New(w view.Work) view.Solver { return &solver{Work: w} }

type solver struct {
	view.Work
	*job
	request  *view.Request
	early    *view.Request // the last that has been answered before looking ahead
	cells    []uint8       // of the last frame, for the next to use
	blenders scene.Blenders
}

// A job is a rule and a start. It outlives changes of step and camera.
type job struct {
	state  link.State
	rule   ant.Rule
	start  ant.Start
	run    *ant.Run
	memory int64

	paintedColour uint8 // that all cells of the start have, or 0
	limits        memoryLimits

	story       *story.Story
	repeatGains []ant.Sample // the change of the count since the start of a repeat, for its chart

	budgetID   int
	spent      time.Duration // of the budget
	from       *big.Int      // the furthest step known when it began
	stopped    bool          // by time or by the user
	full       bool          // by memory
	crowded    bool          // by too many ants, for good
	pictureDue time.Time     // until then progress is told in words alone
}

// selectJob makes a request's job the present one, under the request's budget.
func (s *solver) selectJob(r *view.Request) error {
	s.request = r
	if s.job == nil || !s.state.SameJob(r.State) {
		if err := s.begin(r); err != nil {
			return err
		}
	}
	if s.budgetID != r.BudgetID {
		if s.full && r.State.T.Cmp(s.run.Furthest()) > 0 {
			s.doubleMemory()
		}
		s.budgetID, s.spent, s.from, s.stopped, s.full = r.BudgetID, 0, s.run.Furthest(), false, false
		s.run.SetBudget(ant.Budget{Steps: endless, Bytes: s.memory})
	}
	s.Reserve(s.memory)
	return nil
}

func (j *job) doubleMemory() { j.memory = min(2*j.memory, j.limits.most) }

func (s *solver) begin(r *view.Request) (err error) {
	// WebAssembly's memory never shrinks, so a large job's is freed before the next is built.
	large := s.job != nil && (s.run.Reached()*int64(len(s.start.AllAnts()))+100*int64(len(s.start.Cells)) > 10*slice || s.isCounter())
	s.job = nil
	if large {
		runtime.GC()
	}
	j := &job{state: r.State, limits: computerMemory, budgetID: r.BudgetID, from: new(big.Int)}
	if r.OnPhone {
		j.limits = phoneMemory
	}
	if j.rule, err = ant.ParseRule(r.State.Rule); err != nil {
		return err
	}
	if j.start, err = r.State.Start.Unpack(); err != nil {
		return err
	}
	// A start that opens on a computer opens on a phone too.
	j.paintedColour = onlyColour(j.start.Cells)
	if j.run, err = ant.NewRun(j.rule, j.start, ant.Budget{Steps: endless, Bytes: computerMemory.first}); err != nil {
		return fmt.Errorf("%w. Under Starting cells, Clear empties the start and Undo takes the last change back", err)
	}
	j.memory = j.limits.first
	j.run.SetBudget(ant.Budget{Steps: endless, Bytes: j.memory})
	j.run.Search(slice) // an early pattern is known from step 0 on
	s.job = j
	return nil
}

// seek works its way to step t. Past the budget its error is ant.ErrBudget.
//
// Each press of Go on simulates at least one more step: a budget does not end by itself until it has gained a step, or filled the most memory.
func (s *solver) seek(t *big.Int) (*ant.Grid, error) {
	for {
		if !s.stopped && (s.request.Stop || !s.request.NoTimeLimit && s.spent >= budgetTime && s.hasGained()) {
			s.stopped = true
			s.run.SetBudget(ant.Budget{Steps: s.run.Reached(), Bytes: s.memory})
		}
		began, searching := time.Now(), !s.knows(t)
		grid, err := s.run.Seek(t, slice)
		if errors.Is(err, ant.ErrCrowded) {
			s.crowded = true
			return nil, err
		}
		if err != nil && !s.stopped && (s.request.NoTimeLimit || !s.hasGained()) && s.memory < s.limits.most {
			s.doubleMemory()
			s.run.SetBudget(ant.Budget{Steps: endless, Bytes: s.memory})
			s.Reserve(s.memory)
			continue
		}
		if grid != nil || err != nil {
			s.full = s.full || err != nil && !s.stopped
			return grid, err
		}
		overtaken := s.Newer() != nil
		if !overtaken {
			s.Report(func() view.Reply { return s.progress(t) })
		}
		if searching {
			s.spent += time.Since(began)
		}
		if overtaken {
			return nil, view.ErrOvertaken
		}
	}
}

// hasGained reports whether the present budget has made any new step known.
func (j *job) hasGained() bool { return j.run.Furthest().Cmp(j.from) > 0 }

func (j *job) isCounter() bool { return j.run.Stretches() != nil }

// knows reports whether step t needs no further search.
func (j *job) knows(t *big.Int) bool {
	settled, _ := j.run.Settled()
	return settled != ant.Simulated || t.Cmp(j.run.Furthest()) <= 0
}

// Answer implements view.Solver. Short of the step, it shows the furthest one.
// Where no pattern is known it answers twice: at once, and again after looking a little further for one.
func (s *solver) Answer(r *view.Request, found *view.Found) (view.Reply, error) {
	if err := s.selectJob(r); err != nil {
		return view.Reply{}, err
	}
	if s.early == r {
		return s.lookAhead()
	}
	mayLook := func() bool { return r.Task == nil && !r.Quiet && !s.run.LookAhead(1) }
	if mayLook() {
		found = nil // the page shows an early reply only if it has facts
	}
	reply, err := s.answer(found)
	if err == nil && mayLook() {
		s.early, reply.Working, reply.Status = r, true, "Looking a little further for a pattern"
	}
	return reply, err
}

// lookAhead gives the second answer to a request.
func (s *solver) lookAhead() (view.Reply, error) {
	for !s.run.LookAhead(slice) {
		if s.Newer() != nil {
			return view.Reply{}, view.ErrOvertaken
		}
	}
	return s.answer(nil)
}

// answer gives the facts, unless they have been found already, and the frame.
func (s *solver) answer(found *view.Found) (view.Reply, error) {
	r := s.request
	grid, err := s.seek(r.State.T)
	if errors.Is(err, ant.ErrBudget) && r.Task == nil {
		grid, err = s.seek(s.run.Furthest())
	}
	if err == nil && found == nil {
		var f *facts.Facts
		found, f = s.find(grid)
		if found.Short {
			f.Budget = &facts.Budget{Full: s.full, MiB: s.memory >> 20, Crowded: s.crowded, More: !s.crowded && (!s.full || s.memory < s.limits.most)}
		}
		// The folds look at other steps, so the grid is fetched again after them.
		if err = s.findAround(f, grid.Step); err == nil {
			grid, err = s.seek(grid.Step)
		}
	}
	if err != nil {
		return view.Reply{}, err
	}
	return view.Reply{Found: found, Frame: s.frame(grid, found.Short)}, nil
}

func (s *solver) moment(grid *ant.Grid) scene.Moment {
	m := scene.Moment{Grid: grid, Watch: s.request.State.Watch, Palette: s.request.State.Colours(), Blenders: &s.blenders}
	ants := s.start.AllAnts()
	home := ants[0]
	if m.Watch < len(ants) {
		home = ants[m.Watch]
	}
	m.Home = ant.Cell{X: home.X, Y: home.Y}
	return m
}

func (s *solver) frame(grid *ant.Grid, short bool) *scene.Frame {
	aim, moment := s.request.Aim(), s.moment(grid)
	if short && aim.View == scene.Auto {
		aim.View = scene.Whole // to watch it grow
	}
	moment.Period = s.request.State.Period && facts.WorldOf(s.rule, s.start) == facts.OneAnt
	frame := moment.Frame(aim, s.cells)
	if cells := frame.Trail.Cells.Colours; cap(cells) > cap(s.cells) {
		s.cells = cells
	}
	if short {
		frame.Views[scene.Auto] = frame.Views[scene.Whole]
	}
	return frame
}

// progress tells how near the goal or the end of the budget is, and now and then shows the furthest step so far.
func (s *solver) progress(goal *big.Int) view.Reply {
	if s.knows(goal) {
		return view.Reply{Status: "Replaying from a checkpoint"}
	}
	r, reached := s.request, s.run.Furthest()
	share := timeline.Ratio(bigint.Sub(reached, s.from), bigint.Sub(goal, s.from))
	status := "Step " + number.Brief(reached)
	if s.isCounter() { // its work follows the digits of the step
		done := s.from.BitLen()
		status, share = "Following the counter", float64(s.run.Furthest().BitLen()-done)/float64(max(goal.BitLen()-done, 1))
	}
	reply := view.Reply{Share: min(max(share, s.spent.Seconds()/budgetTime.Seconds()), 1)}
	reply.Status = status + ", " + view.TimeLeft(s.spent, reply.Share)
	if share, proving := s.run.Proving(); proving {
		reply.Status = fmt.Sprintf("Step %s, proving a pattern: %.0f%%", number.Brief(reached), 100*share)
	}
	now := time.Now()
	// A camera that the user has just moved does not wait for its picture.
	waits := now.Before(s.pictureDue) && (r.State.Camera.Mode == link.Named || r.State.Camera.Same(s.state.Camera))
	if r.Task != nil || r.Quiet || s.isCounter() || goal.Cmp(r.State.T) != 0 || waits && r.State.SameMoment(s.state) {
		return reply
	}
	if grid, _ := s.run.Seek(reached, slice); grid != nil {
		reply.Found, _ = s.find(grid)
		reply.Frame = s.frame(grid, true)
		// Growth slows as the pattern grows, and so do its pictures. They take a small share of the time.
		s.state, s.pictureDue = r.State, now.Add(min(max(s.spent, 30*time.Since(now)), time.Second))
	}
	return reply
}
