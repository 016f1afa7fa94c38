package solve

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"time"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/message"
	"github.com/farstep-explorer/farstep/web/internal/timeline"
)

// The page's budget is small, since a link may land on a phone. Going on renews the time and doubles full memory.
const (
	leaseTime   = 10 * time.Second
	firstMemory = 256 << 20
	mostMemory  = 1 << 30
	endless     = math.MaxInt64 / 4

	slice = 500_000 // steps: a few milliseconds
)

// An antJob is a rule and a start. It outlives changes of step and camera.
type antJob struct {
	state  link.State
	rule   ant.Rule
	start  ant.Start
	run    *ant.Run
	memory int64

	lease   int
	spent   time.Duration // of the lease
	from    int64         // the step reached when it began
	stopped bool          // by time or by the user
	full    bool          // by memory
}

func (s *server) antJob() (*antJob, error) {
	r := s.request
	if s.ant == nil || !s.ant.state.SameJob(r.State) {
		s.ant = nil // its memory is free for the next
		j := &antJob{state: r.State, memory: firstMemory, lease: r.Lease}
		var err error
		if j.rule, err = ant.ParseRule(r.State.Rule); err != nil {
			return nil, err
		}
		if j.start, err = r.State.Start.Unpack(); err != nil {
			return nil, err
		}
		if j.run, err = ant.NewRun(j.rule, j.start, ant.Budget{Steps: endless, Bytes: j.memory}); err != nil {
			return nil, err
		}
		j.run.Search(slice) // an early repeat is known from step 0 on
		s.ant = j
	}
	j := s.ant
	if j.lease != r.Lease {
		if j.full && r.State.T.Cmp(big.NewInt(j.run.Reached())) > 0 {
			j.memory = min(2*j.memory, mostMemory)
		}
		j.lease, j.spent, j.from, j.stopped, j.full = r.Lease, 0, j.run.Reached(), false, false
		j.run.SetBudget(ant.Budget{Steps: endless, Bytes: j.memory})
	}
	return j, nil
}

// seek works its way to step t, calling between after each slice. Past the budget its error is ant.ErrBudget.
func (s *server) seek(t *big.Int, between func()) (*ant.Grid, error) {
	j := s.ant
	for {
		if !j.stopped && (s.request.Stop || j.spent >= leaseTime) {
			j.stopped = true
			j.run.SetBudget(ant.Budget{Steps: j.run.Reached(), Bytes: j.memory})
		}
		began, searching := time.Now(), !j.knows(t)
		grid, err := j.run.Seek(t, slice)
		if grid != nil || err != nil {
			j.full = j.full || err != nil && !j.stopped
			return grid, err
		}
		if s.overtaken() {
			return nil, errOvertaken
		}
		if between != nil {
			between()
		}
		if searching {
			j.spent += time.Since(began)
		}
	}
}

// knows reports whether step t needs no further search.
func (j *antJob) knows(t *big.Int) bool {
	return j.run.Repeat() != nil || t.Cmp(big.NewInt(j.run.Reached())) <= 0
}

func (s *server) antMoment() (message.Reply, error) {
	j, err := s.antJob()
	if err != nil {
		return message.Reply{}, err
	}
	step := s.request.State.T
	grid, err := s.seek(step, func() { s.report(s.antProgress) })
	if errors.Is(err, ant.ErrBudget) && s.request.Want == message.Moment {
		step = big.NewInt(j.run.Reached())
		grid, err = s.seek(step, nil)
	}
	if err != nil {
		return message.Reply{}, err
	}
	facts := s.facts
	if facts == nil {
		if facts = s.antFacts(step, grid); facts.Short {
			j.tellBudget(facts.Display)
		}
		// The folds look at other steps, so the grid is fetched again after them.
		if err = s.antFolds(facts); err == nil {
			grid, err = s.seek(step, nil)
		}
		if err != nil {
			return message.Reply{}, err
		}
		s.facts, s.factOf = facts, s.request
	}
	return message.Reply{Frame: s.antFrame(facts, grid), Facts: facts}, nil
}

func (s *server) antFrame(facts *message.Facts, grid *ant.Grid) *scene.Frame {
	aim := s.aim()
	if facts.Short && aim.View == scene.Auto {
		aim.View = scene.Whole // to watch it grow
	}
	moment := scene.Moment{Rule: s.ant.rule, Step: facts.Step, Grid: grid, Repeat: facts.Repeat, Period: s.request.State.Period}
	frame := moment.Frame(aim, s.cells)
	if cells := frame.Trail.Cells.Colours; cap(cells) > cap(s.cells) {
		s.cells = cells
	}
	if facts.Short {
		frame.Views[scene.Auto] = frame.Views[scene.Whole]
	}
	return frame
}

// antProgress shows the furthest step so far, and how near the goal or the end of the budget is.
func (s *server) antProgress() message.Reply {
	j, goal := s.ant, s.request.State.T
	if j.knows(goal) {
		return message.Reply{Status: "Replaying from a checkpoint"}
	}
	reached := big.NewInt(j.run.Reached())
	done, wanted := big.NewInt(j.run.Reached()-j.from), new(big.Int).Sub(goal, big.NewInt(j.from))
	reply := message.Reply{Share: min(max(timeline.Ratio(done, wanted), j.spent.Seconds()/leaseTime.Seconds()), 1)}
	reply.Status = fmt.Sprintf("Step %s, %s", display.Int(j.run.Reached()), timeLeft(j.spent, reply.Share))
	now := time.Now()
	if s.request.Want != message.Moment || now.Before(s.pictureDue) {
		return reply
	}
	if grid, _ := j.run.Seek(reached, slice); grid != nil {
		reply.Facts = s.antFacts(reached, grid)
		reply.Frame = s.antFrame(reply.Facts, grid)
		// Growth slows as the pattern grows, and so do its pictures. They take a small share of the time.
		s.pictureDue = now.Add(min(max(now.Sub(s.began)/2, 30*time.Since(now)), time.Second))
	}
	return reply
}

// tellBudget says why the search has ended, and offers more where there is more.
func (j *antJob) tellBudget(d display.Display) {
	d.Text("answer", "Not known")
	why := ""
	if j.full {
		why = fmt.Sprintf(", which fill %d MiB", j.memory>>20)
	}
	d.Text("doubt", fmt.Sprintf("No repeat found in %s steps%s.", display.Int(j.run.Reached()), why))
	d.Flag("go-on", display.Shown, !j.full || j.memory < mostMemory)
}
