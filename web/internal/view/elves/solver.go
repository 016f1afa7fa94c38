package elves

import (
	"cmp"
	"errors"
	"iter"
	"math/big"
	"time"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/elves"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
)

const frameTime = time.Second

var (
	errSlowFrame = errors.New("one picture of this ring would take over a second, so there is none. Try a smaller k or fewer elves")
	errStopped   = errors.New("stopped")
)

type solver struct {
	view.Work
	*job
	request *view.Request
	small   *solver // plays the walk-through's small circles

	deadline  time.Time // of the frame under way
	query     time.Time // when the query under way began
	share     float64   // of it that is done
	cancelled error     // what has ended the present request's work
}

// A job is a circle and a rule, with the answers that hold at every turn.
type job struct {
	state       link.State
	rule        elves.Rule
	game        *elves.Game
	winner      *big.Int
	explanation *Winner
	story       *story
	laps        []display.Row

	played, elf *big.Int // those for which next and fate hold
	next        elves.Turn
	fate        struct {
		turn *big.Int
		elves.Turn
	}
}

// selectJob makes a request's job the present one.
func (s *solver) selectJob(r *view.Request) error {
	s.request, s.query, s.share, s.cancelled = r, time.Now(), 0, nil
	if s.job != nil && s.state.SameJob(r.State) {
		return nil
	}
	rule, err := elves.ParseRule(r.State.Rule)
	if err != nil {
		return err
	}
	game, err := elves.New(r.State.N, rule, s.pace)
	if err == nil {
		s.job = &job{state: r.State, rule: rule, game: game}
	}
	return err
}

func (s *solver) pace(share float64) error {
	s.cancelled = cmp.Or(s.cancelled, s.watch(share))
	return s.cancelled
}

// watch follows the solver's long work. That cannot be resumed, so it goes on while a newer request needs it too.
func (s *solver) watch(share float64) error {
	r, now := s.request, time.Now()
	if r.Stop {
		return errStopped
	}
	if !s.deadline.IsZero() && !r.NoTimeLimit && now.After(s.deadline) {
		return errSlowFrame
	}
	if next := s.Newer(); next != nil {
		needed := next.State.SameJob(r.State) && (s.winner == nil || next.State.SameMoment(r.State))
		if !needed || next.Stop || (next.Task == nil) != (r.Task == nil) {
			return view.ErrOvertaken
		}
	}
	if share < s.share {
		s.query = now
	}
	s.share = share
	if r.Task != nil {
		return nil
	}
	s.Report(func() view.Reply {
		reply := view.Reply{Share: share, Status: "Counting out, " + view.TimeLeft(now.Sub(s.query), share)}
		if s.winner != nil && s.deadline.IsZero() { // the winner does not wait for the rest
			reply.Found, _ = s.findWinner()
			reply.Found.Short = true
		}
		return reply
	})
	return nil
}

// Answer implements view.Solver.
func (s *solver) Answer(r *view.Request, known *view.Found) (reply view.Reply, err error) {
	if err = s.selectJob(r); err != nil {
		return reply, err
	}
	reply.Found = known
	if known == nil || known.Short {
		reply.Found, err = s.find()
	}
	if err == nil {
		reply.Frame, err = s.frame()
	}
	switch {
	case errors.Is(err, errStopped):
		found, facts := s.findWinner()
		found.Short, facts.Stopped = true, true
		return view.Reply{Found: found, Status: "Stopped before this turn was worked out."}, nil
	case errors.Is(err, errSlowFrame):
		return view.Reply{Found: reply.Found, Status: display.Sentence(err)}, nil
	}
	return reply, err
}

func (s *solver) frame() (*scene.Frame, error) {
	state, cost := s.request.State, max(s.game.Cost(), 1)
	if 8*cost > frameTime { // no frame asks fewer questions
		return nil, errSlowFrame
	}
	circle, err := s.game.After(state.T)
	if err != nil {
		return nil, err
	}
	s.deadline = time.Now().Add(frameTime)
	defer func() { s.deadline = time.Time{} }()
	round := scene.Round{N: state.N, Circle: circle, Closed: state.Closed, Chosen: state.Elf, Queries: int(min(frameTime/20/cost, 1000))}
	if s.next.Taker != nil {
		round.Leaver, round.Taker = s.next.Leaver, s.next.Taker
	}
	if !state.Hidden || round.Leaver == nil {
		round.Winner = s.winner
	}
	aim := s.request.Aim()
	if !aim.Flying && (aim.View == scene.Auto || aim.View == scene.Whole) {
		aim.From = scene.Camera{} // as ranks close, the same view is another camera, with nothing to glide through
	}
	return round.Frame(aim)
}

// turnAt is who leaves and who takes at one turn.
func (j *job) turnAt(turn *big.Int) (elves.Turn, error) {
	if turn.Cmp(j.state.N) == 0 {
		return elves.Turn{Leaver: j.winner}, nil
	}
	turns, err := j.game.Order(turn, 1)
	if err != nil {
		return elves.Turn{}, err
	}
	return turns[0], nil
}

// findMissingFacts finds the winner, the next turn and the chosen elf's fate, each unless it is known.
func (j *job) findMissingFacts(state link.State) (err error) {
	if j.winner, err = j.game.Winner(); err != nil {
		return err
	}
	if !bigint.Equal(j.played, state.T) {
		j.played = nil
		if j.next, err = j.turnAt(bigint.Plus(state.T, 1)); err != nil {
			return err
		}
		j.played = state.T
	}
	if state.Elf != nil && !bigint.Equal(j.elf, state.Elf) {
		j.elf = nil
		if j.fate.turn, err = j.game.TurnOf(state.Elf); err != nil {
			return err
		}
		if j.fate.Turn, err = j.turnAt(j.fate.turn); err != nil {
			return err
		}
		j.elf = state.Elf
	}
	return nil
}

// The kinds of range, as index.html names them.
const (
	byOrder   = "order"   // turns, from 1
	byCircles = "circles" // numbers of elves
)

// Do implements view.Solver. Its one task is a table.
func (s *solver) Do(r *view.Request) (view.Reply, error) {
	if err := s.selectJob(r); err != nil {
		return view.Reply{}, err
	}
	task := r.Task.(*view.TableTask)
	if task.Kind == byCircles {
		return view.CSV(s, "Winners, "+r.State.Conditions()[0], task.To, task, s.winnerColumns(), s.winners(task.From, task.To))
	}
	return view.CSV(s, r.State.Question(), r.State.N, task, view.Decimal("turn", "leaver", "taker"), s.order(task.From, task.To))
}

// winnerColumns has n and the winner, and both again in the base that shows the rule's pattern, if it has one.
func (j *job) winnerColumns() []view.Column {
	columns, base := view.Decimal("n", "winner"), int(j.base())
	if name := map[int]string{2: "binary", 3: "ternary"}[base]; name != "" {
		columns = append(columns, view.Column{Name: "n_" + name, Base: base}, view.Column{Name: "winner_" + name, Cell: 1, Base: base})
	}
	return columns
}

// winners gives n and its winner, for each n of a range.
func (s *solver) winners(from, to *big.Int) iter.Seq2[[]*big.Int, error] {
	return func(yield func([]*big.Int, error) bool) {
		n := from
		for winner, err := range (elves.Puzzle{Rule: s.rule, Pace: s.pace}).Winners(from, to) {
			if !yield([]*big.Int{n, winner}, err) {
				return
			}
			n = bigint.Plus(n, 1)
		}
	}
}

// order gives the turn, its leaver and its taker, for each turn of a range. The winner's has no taker.
func (j *job) order(from, to *big.Int) iter.Seq2[[]*big.Int, error] {
	return func(yield func([]*big.Int, error) bool) {
		for at := from; at.Cmp(to) <= 0; {
			turns, err := j.game.Order(at, int(bigint.Min(bigint.Sub(to, at), big.NewInt(199)).Int64())+1)
			if err != nil {
				yield(nil, err)
				return
			}
			for _, turn := range turns {
				if !yield([]*big.Int{at, turn.Leaver, turn.Taker}, nil) {
					return
				}
				at = bigint.Plus(at, 1)
			}
		}
	}
}
