// Package link holds the page's State, and writes it down as a link and reads it back.
package link

import (
	"errors"
	"fmt"
	"math/big"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/elves"
	"github.com/farstep-explorer/farstep/solver/number"
)

// A Puzzle is one of the page's two views.
type Puzzle string

// The puzzles.
const (
	Ant   Puzzle = "ant"
	Elves Puzzle = "elves"
)

// A State is the whole truth about what the page shows.
type State struct {
	Puzzle Puzzle
	Rule   string // in its canonical spelling
	N, T   *big.Int

	Start  Start // the ant's
	Period bool  // highlight the ant's current period

	Elf    *big.Int // the chosen one, or nil
	Closed bool     // the living close ranks
	Hidden bool     // the winner is not told

	// View names the camera. It is empty for one moved by hand, which is then Camera.
	View    scene.View
	Camera  scene.Camera
	FromAnt bool // Camera is counted from the ant, not from the start
}

// Default is what a link that names only the puzzle shows.
func Default(p Puzzle) State {
	if p == Elves {
		return State{Puzzle: Elves, Rule: elves.Left.String(), View: scene.Auto}.WithN(big.NewInt(24))
	}
	return State{Puzzle: Ant, Rule: "RL", View: scene.Auto}.WithN(big.NewInt(11000))
}

// WithN is the state with a new n, at its default step and camera, and with no elf chosen.
func (s State) WithN(n *big.Int) State {
	s.N, s.T, s.Elf = n, n, nil
	if s.Puzzle == Elves {
		s.T = new(big.Int)
	}
	s.View, s.Camera, s.FromAnt = scene.Auto, scene.Camera{}, false
	return s
}

// Last is the greatest T.
func (s State) Last() *big.Int {
	if s.Puzzle == Elves {
		return new(big.Int).Sub(s.N, big.NewInt(1))
	}
	return s.N
}

// Set checks the text of the key n, rule, t or elf, typed or linked, and gives the state that has it.
func (s State) Set(key, text string) (State, error) {
	if key == "rule" {
		return s.withRule(text)
	}
	v, err := number.Parse(text)
	if err != nil && key == "n" {
		return s, err
	}
	outOfRange := func(what string, lo int, hi *big.Int) error {
		if err == nil {
			err = fmt.Errorf("%s %s is out of range", what, number.Brief(v))
		}
		return fmt.Errorf("%w. The %ss run from %d to %s", err, what, lo, number.Brief(hi))
	}
	switch {
	case key == "n" && s.Puzzle == Elves && v.Sign() == 0:
		return s, errors.New("a circle of 0 elves has no winner: use 1 or more")
	case key == "n":
		return s.WithN(v), nil
	case key == "elf" && (err != nil || v.Sign() == 0 || v.Cmp(s.N) > 0):
		return s, outOfRange("elf number", 1, s.N)
	case key == "elf":
		s.Elf = v
	case err == nil && v.Cmp(s.N) == 0:
		s.T = s.Last()
	case err == nil && v.Cmp(s.N) < 0:
		s.T = v
	case s.Puzzle == Elves:
		return s, outOfRange("turn", 0, s.Last())
	default:
		return s, outOfRange("step", 0, s.N)
	}
	return s, nil
}

// withRule starts afresh, but for the elves' turn: their rules are there to be compared.
func (s State) withRule(text string) (State, error) {
	next := s.WithN(s.N)
	if s.Puzzle == Elves {
		rule, err := elves.ParseRule(text)
		if err != nil {
			return s, err
		}
		next.Rule, next.T = rule.String(), s.T
		return next, nil
	}
	rule, err := ant.ParseRule(text)
	if err != nil {
		return s, err
	}
	next.Rule = rule.String()
	return next, nil
}

// SameJob reports whether the solver's work for one state serves the other.
func (s State) SameJob(o State) bool {
	return s.Puzzle == o.Puzzle && s.Rule == o.Rule && s.Start == o.Start && (s.Puzzle == Ant || Equal(s.N, o.N))
}

// SameMoment reports whether two states differ at most in their cameras.
func (s State) SameMoment(o State) bool {
	return s.SameJob(o) && Equal(s.N, o.N) && Equal(s.T, o.T) && Equal(s.Elf, o.Elf) &&
		s.Period == o.Period && s.Closed == o.Closed && s.Hidden == o.Hidden
}

// Equal compares numbers that may be nil.
func Equal(a, b *big.Int) bool { return a == b || a != nil && b != nil && a.Cmp(b) == 0 }
