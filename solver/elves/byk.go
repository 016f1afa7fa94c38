package elves

import (
	"fmt"
	"iter"
	"math/big"

	"github.com/farstep-explorer/farstep/solver/number"
)

// LeaversByK gives the elf who leaves a circle of n at a turn, when every k-th leaves,
// for each k from lo to hi. Turn n gives the winner. The Puzzle's own Rule is not used.
func (p Puzzle) LeaversByK(n, turn, lo, hi *big.Int) iter.Seq2[*big.Int, error] {
	return p.ask(n, func(a query) error {
		if err := within("turn", turn, one, n); err != nil {
			return err
		}
		return a.eachK(n, livingAt(n, turn), lo, hi, func(a query) (*big.Int, error) { return a.leaver(a.game(n), turn) })
	})
}

// TurnsByK is like LeaversByK, and gives the turn at which an elf leaves.
func (p Puzzle) TurnsByK(n, elf, lo, hi *big.Int) iter.Seq2[*big.Int, error] {
	return p.ask(n, func(a query) error {
		if err := p.checkSeat("elf", elf, n); err != nil {
			return err
		}
		return a.eachK(n, one, lo, hi, func(a query) (*big.Int, error) { return a.game(n).TurnOf(a.seat(n, elf)) })
	})
}

// eachK is for a question that follows each game until so many elves are living.
func (a query) eachK(n, living, lo, hi *big.Int, answer func(query) (*big.Int, error)) error {
	if lo.Sign() <= 0 {
		return fmt.Errorf("k = %s is out of range: use 1 or more", number.Brief(lo))
	}
	if work := total(lo, hi, func(k *big.Int) float64 { return a.withK(k).game(n).work(living, 1) }); tooLong(work) {
		return fmt.Errorf("the games with k from %s to %s would take %s, and %w: use a shorter range", number.Brief(lo),
			number.Brief(hi), describe(work), ErrTooLong)
	}
	return a.each(lo, hi, func(k *big.Int) (*big.Int, error) { return answer(a.withK(k)) })
}

func (a query) withK(k *big.Int) query {
	a.Rule, a.k = Rule{number.Short(k)}, k
	return a
}
