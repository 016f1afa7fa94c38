package elves

import (
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/elves"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/view/check"
)

// Check implements view.Explainer.
func (s *solver) Check(r *view.Request, theirs *big.Int) (check.Verdict, error) {
	if err := s.selectJob(r); err != nil {
		return check.Verdict{}, err
	}
	winner, err := s.game.Winner()
	if err != nil {
		return check.Verdict{}, err
	}
	n := r.State.N
	fewer, more := s.neighbouringWinners(winner)
	mistakes := []check.Mistake{ // one that gives the winner itself is never named
		{Gives: bigint.Plus(winner, -1), Is: "the winner when seats are counted from 0",
			From: "printing an array’s index without adding 1"},
		{Gives: winnerOf(n, elves.Left), Is: "the winner when each takes from the left", From: "using that other rule"},
		{Gives: winnerOf(n, elves.Across), Is: "the winner when each takes from across", From: "using that other rule"},
		{Gives: fewer, Is: "the winner with one elf fewer", From: "a range that leaves out the last elf"},
		{Gives: more, Is: "the winner with one elf more", From: "seating elves from 0 to n"},
	}
	if k := s.rule.K(); k != nil {
		if skipping, err := elves.ParseRule(bigint.Plus(k, 1).String()); err == nil {
			mistakes = append(mistakes, check.Mistake{Gives: winnerOf(n, skipping), Is: "the winner when k is one more",
				From: "passing over k elves, and not k − 1"})
		}
	}
	var cases []check.Case
	for _, size := range []int64{2, 5, 6, 10, 41, 100} {
		if answer := winnerOf(big.NewInt(size), s.rule); answer != nil {
			cases = append(cases, check.Case{N: size, Answer: answer})
		}
	}
	return check.Compare(theirs, winner, "too high", "too low", mistakes, cases), nil
}

// neighbouringWinners are those of the circles with one elf fewer and one more. The first is nil if there is no such circle.
func (j *job) neighbouringWinners(winner *big.Int) (fewer, more *big.Int) {
	n, k := j.state.N, j.rule.K()
	if k == nil {
		return winnerOf(bigint.Plus(n, -1), j.rule), winnerOf(bigint.Plus(n, 1), j.rule)
	}
	// Under every k-th, each elf more moves the winner k seats on. That spares two games, which may be long.
	if n.BitLen() > 1 {
		fewer = bigint.Around(bigint.Sub(winner, k), n)
	}
	return fewer, bigint.Around(bigint.Add(winner, k), bigint.Plus(n, 1))
}
