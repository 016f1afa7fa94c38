package solve

import (
	"errors"
	"math/big"
	"time"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/elves"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/message"
)

const frameTime = time.Second

var (
	errSlowFrame = errors.New("one picture of this ring would take over a second, so there is none. A smaller k or fewer elves will draw")
	errStopped   = errors.New("stopped")
)

// An elfJob is a circle and a rule, with the answers that hold at every turn.
type elfJob struct {
	state   link.State
	rule    elves.Rule
	game    *elves.Game
	winner  *big.Int
	general *message.Facts // those that depend on n and the rule alone
	laps    []display.Row
	told    *big.Int // the turn whose facts the page has

	turn, elf *big.Int // those for which next and fate hold
	next      elves.Turn
	fate      struct {
		turn *big.Int
		elves.Turn
	}

	deadline time.Time // of the frame under way
	query    time.Time // when the query under way began
	share    float64
}

func (s *server) elfJob() (*elfJob, error) {
	state := s.request.State
	if s.elves != nil && s.elves.state.SameJob(state) {
		return s.elves, nil
	}
	rule, err := elves.ParseRule(state.Rule)
	if err != nil {
		return nil, err
	}
	game, err := elves.New(state.N, rule, s.pace)
	if err != nil {
		return nil, err
	}
	s.elves = &elfJob{state: state, rule: rule, game: game}
	return s.elves, nil
}

// pace watches the solver's long work. That cannot be resumed, so it goes on while a newer request needs it too.
func (s *server) pace(share float64) error {
	j, now := s.elves, time.Now()
	if s.request.Stop {
		return errStopped
	}
	if !j.deadline.IsZero() && now.After(j.deadline) {
		return errSlowFrame
	}
	if s.overtaken() {
		next, this := s.newer, s.request
		needed := next.State.SameJob(this.State) && (j.winner == nil || next.State.SameMoment(this.State))
		if !needed || next.Stop || next.Want != this.Want {
			return errOvertaken
		}
	}
	if share < j.share || j.query.Before(s.began) {
		j.query = now
	}
	if j.share = share; s.request.Want != message.Moment {
		return nil
	}
	s.report(func() message.Reply {
		reply := message.Reply{Share: share, Status: "Counting out, " + timeLeft(now.Sub(j.query), share)}
		if j.winner != nil && !link.Equal(j.told, s.request.State.T) { // the winner does not wait for the rest
			reply.Facts = j.winnerFacts(s.request.State)
			reply.Facts.Short = true
		}
		return reply
	})
	return nil
}

func (s *server) elfMoment() (message.Reply, error) {
	j, err := s.elfJob()
	if err != nil {
		return message.Reply{}, err
	}
	reply := message.Reply{Facts: s.facts}
	if reply.Facts == nil {
		reply.Facts, err = s.elfFacts()
	}
	if err == nil {
		s.facts, s.factOf = reply.Facts, s.request
		reply.Frame, err = s.elfFrame()
	}
	switch {
	case errors.Is(err, errStopped):
		reply = message.Reply{Facts: j.stoppedFacts(s.request.State), Status: "Stopped before this turn was worked out."}
	case errors.Is(err, errSlowFrame):
		reply.Frame, reply.Status = nil, display.Sentence(err)
	case err != nil:
		return message.Reply{}, err
	}
	j.told = s.request.State.T
	return reply, nil
}

func (s *server) elfFrame() (*scene.Frame, error) {
	j, state := s.elves, s.request.State
	cost := max(j.game.Cost(), 1)
	if 8*cost > frameTime { // no frame asks fewer questions
		return nil, errSlowFrame
	}
	circle, err := j.game.After(state.T)
	if err != nil {
		return nil, err
	}
	j.deadline = time.Now().Add(frameTime)
	defer func() { j.deadline = time.Time{} }()
	round := scene.Round{N: state.N, Circle: circle, Closed: state.Closed, Chosen: state.Elf, Queries: int(min(frameTime/20/cost, 1000))}
	if j.next.Taker != nil {
		round.Leaver, round.Taker = j.next.Leaver, j.next.Taker
	}
	if !state.Hidden || round.Leaver == nil {
		round.Winner = j.winner
	}
	return round.Frame(s.aim())
}

// turnAt is who leaves and who takes at one turn.
func (j *elfJob) turnAt(turn *big.Int) (elves.Turn, error) {
	if turn.Cmp(j.state.N) == 0 {
		return elves.Turn{Leaver: j.winner}, nil
	}
	turns, err := j.game.Order(turn, 1)
	if err != nil {
		return elves.Turn{}, err
	}
	return turns[0], nil
}

// learn finds the winner, the next turn and the chosen elf's fate, each unless it is known.
func (j *elfJob) learn(state link.State) (err error) {
	if j.winner, err = j.game.Winner(); err != nil {
		return err
	}
	if !link.Equal(j.turn, state.T) {
		j.turn = nil
		if j.next, err = j.turnAt(plus(state.T, 1)); err != nil {
			return err
		}
		j.turn = state.T
	}
	if state.Elf != nil && !link.Equal(j.elf, state.Elf) {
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

func plus(v *big.Int, by int64) *big.Int { return new(big.Int).Add(v, big.NewInt(by)) }
func minus(a, b *big.Int) *big.Int       { return new(big.Int).Sub(a, b) }
