package link

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/number"
)

// This file reads, writes and compares the values that both puzzles have.

func writeRule(s State) string { return when(s.Rule != defaults[s.Puzzle].rule, s.Rule) }

func sameRule(a, b State) bool { return a.Rule == b.Rule }
func sameN(a, b State) bool    { return bigint.Equal(a.N, b.N) }
func sameT(a, b State) bool    { return bigint.Equal(a.T, b.T) }

func readN(s *State, text string) error {
	n, err := number.Parse(text)
	if err == nil {
		*s = s.WithN(n)
	}
	return err
}

func writeN(s State) string { return when(!sameN(s, Default(s.Puzzle)), number.Short(s.N)) }

func readT(s *State, text string) error {
	t, err := number.Parse(text)
	if err != nil || t.Cmp(s.N) > 0 {
		return outOfRange(defaults[s.Puzzle].unit, t, err, 0, s.Last())
	}
	*s = s.At(t)
	return nil
}

func writeT(s State) string {
	if sameT(s, s.AtN()) {
		return ""
	}
	return number.Short(s.T)
}

// outOfRange adds the range to the error of parsing v, or says that v lies outside it.
func outOfRange(what string, v *big.Int, err error, first int, last *big.Int) error {
	if err == nil {
		err = fmt.Errorf("%s %s is out of range", what, number.Brief(v))
	}
	return fmt.Errorf("%w. The %ss run from %d to %s", err, what, first, number.Brief(last))
}

// A speed is a number of steps or turns a second, or one of these.
const (
	Multiplying = "multiply" // the step is four times as large each second
	Sweeping    = "sweep"    // the whole timeline in twenty seconds
)

func readSpeed(s *State, text string) error {
	if name := strings.ToLower(text); name == Multiplying || name == Sweeping {
		s.Speed = name
		return nil
	}
	rate, err := strconv.ParseFloat(text, 64)
	if err != nil || !(rate >= 0.01 && rate <= 1e15) {
		return fmt.Errorf("the link's speed %.20q is not a number from 0.01 to 1e15, so it is left out", text)
	}
	s.Speed = strconv.FormatFloat(rate, 'f', -1, 64)
	return nil
}
