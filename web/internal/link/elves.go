package link

import (
	"errors"
	"fmt"
	"math/big"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/elves"
	"github.com/farstep-explorer/farstep/solver/number"
)

// Elves is the elves' circle.
const Elves Puzzle = "elves"

func readCircle(s *State, text string) error {
	if n, k, isPair := number.Pair(text); isPair {
		return fmt.Errorf(`"%.20s %.20s" could be two numbers, n and k: `+
			`for those, write %.20[1]s here and choose Every k-th with k = %.20[2]s. Write one number with no space`, n, k)
	}
	if err := readN(s, text); err != nil || s.N.Sign() > 0 {
		return err
	}
	return errors.New("a circle of 0 elves has no winner: use 1 or more")
}

// readElvesRule keeps the turn and the chosen elf, so that rules can be compared. A hidden game starts again, since a
// late turn would show its new winner.
func readElvesRule(s *State, text string) error {
	rule, err := elves.ParseRule(text)
	if err != nil {
		return err
	}
	if s.Hidden && s.Rule != rule.String() {
		s.T = new(big.Int)
	}
	s.Rule = rule.String()
	if s.Camera.View != scene.Elf {
		*s = s.WithView(scene.Auto)
	}
	return nil
}

func readElf(s *State, text string) error {
	elf, err := number.Parse(text)
	if err != nil || elf.Sign() == 0 || elf.Cmp(s.N) > 0 {
		return outOfRange("elf number", elf, err, 1, s.N)
	}
	s.Elf = elf
	return nil
}

func writeElf(s State) string {
	if s.Elf == nil {
		return ""
	}
	return number.Short(s.Elf)
}

// EndInSight reports whether the elves' game is so near its end that the picture shows who wins.
func (s State) EndInSight() bool { return s.T.Sign() > 0 && bigint.Plus(s.T, 2).Cmp(s.N) >= 0 }

// Hide is the state with its winner hidden. It drops all that may point at the winner: the walk-through, the chosen
// elf, the camera, and a turn at which the end is in sight.
func (s State) Hide() State {
	s = s.WithWhy(0)
	s.Hidden, s.Elf = true, nil
	if s.EndInSight() {
		s.T = new(big.Int)
	}
	return s.WithView(scene.Auto)
}

// Counts reports whether the elves' rule is a k. It does without parsing one, which may have 10,000 digits.
func (s State) Counts() bool { return s.Rule != elves.Left.String() && s.Rule != elves.Across.String() }
