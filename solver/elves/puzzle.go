package elves

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/number"
)

// A Puzzle is a rule, and the numbering of the source that asks about it. Its
// methods answer a run of questions, both ends included, and end with the first
// error. Each estimates its whole run and nothing else, and refuses before the
// first answer if that would take over a minute. So it can answer about the
// early turns of a game that [New] refuses.
type Puzzle struct {
	Rule Rule
	// First is the elf who leaves first. From is the elf with whom the first turn, or the
	// counting, begins. At most one is given; if both are nil, the first seat begins.
	First, From *big.Int
	// Zero numbers the seats from 0, in First and From, in questions and in answers. Turns count from 1.
	Zero bool
	// Pace may be nil.
	Pace Pace
}

// A query is one run of a Puzzle. Its games share a meter, so that many short
// ones can be cancelled as one long one can.
type query struct {
	Puzzle
	k     *big.Int
	meter *meter
	yield func(*big.Int, error) bool
}

// ask checks what all questions share, for circles of at least n elves.
func (p Puzzle) ask(n *big.Int, answer func(query) error) iter.Seq2[*big.Int, error] {
	return func(yield func(*big.Int, error) bool) {
		err := p.check(n)
		if err == nil {
			err = answer(query{p, p.Rule.K(), &meter{pace: p.Pace}, yield})
		}
		if err != nil {
			yield(nil, err)
		}
	}
}

func (p Puzzle) check(n *big.Int) error {
	switch err := checkSize(n); {
	case err != nil:
		return err
	case p.First != nil && p.From != nil:
		return errors.New("the fields First and From both say where the game starts: set only one of them")
	case p.First != nil:
		return p.checkSeat("the first elf", p.First, n)
	case p.From != nil:
		return p.checkSeat("the elf who begins", p.From, n)
	}
	return nil
}

// Winners gives the winner of each circle of lo to hi elves. Each after the first
// is one step from the one before, whatever the rule.
func (p Puzzle) Winners(lo, hi *big.Int) iter.Seq2[*big.Int, error] {
	return p.ask(lo, func(a query) error {
		each := divisionWork(max(hi.BitLen(), a.step().BitLen()))
		first := a.game(lo)
		if work := first.work(one, 1); tooLong(work) {
			return first.refuse(work)
		}
		winner, err := first.Winner()
		for n := lo; err == nil && n.Cmp(hi) <= 0 && a.yield(a.name(n, winner), nil); {
			winner, n = a.nextWinner(winner, n), bigint.Plus(n, 1)
			err = a.meter.spend(each)
		}
		return err
	})
}

// step is k, which is 2 for Left.
func (a query) step() *big.Int { return cmp.Or(a.k, two) }

// nextWinner goes from n elves to n+1. The first turn of the larger game leaves
// the smaller, which starts after the leaver or, under Across, after the taker.
func (a query) nextWinner(winner, n *big.Int) *big.Int {
	more := bigint.Plus(n, 1)
	if a.Rule != Across {
		return bigint.Around(bigint.Add(winner, a.step()), more)
	}
	winner = bigint.Around(bigint.Plus(winner, 1), n)
	if winner.Cmp(div(more, two)) > 0 {
		return bigint.Plus(winner, 1)
	}
	return winner
}

// Leavers gives the elf who leaves at a turn, in each circle of lo to hi elves.
func (p Puzzle) Leavers(lo, hi, turn *big.Int) iter.Seq2[*big.Int, error] {
	return p.ask(lo, func(a query) error {
		if err := within("turn", turn, one, lo); err != nil {
			return err
		}
		if work := total(lo, hi, func(n *big.Int) float64 { return a.game(n).work(livingAt(n, turn), 1) }); tooLong(work) {
			return a.refuse(lo, hi, work)
		}
		return a.each(lo, hi, func(n *big.Int) (*big.Int, error) { return a.leaver(a.game(n), turn) })
	})
}

func (a query) leaver(g *Game, turn *big.Int) (*big.Int, error) {
	elf, err := g.Leaver(turn)
	if err != nil {
		return nil, err
	}
	return a.name(g.n, elf), nil
}

// Turns gives the turn at which an elf leaves, in each circle of lo to hi elves.
func (p Puzzle) Turns(lo, hi, elf *big.Int) iter.Seq2[*big.Int, error] {
	return p.ask(lo, func(a query) error {
		if err := p.checkSeat("elf", elf, lo); err != nil {
			return err
		}
		if work := total(lo, hi, func(n *big.Int) float64 { return a.game(n).work(one, 1) }); tooLong(work) {
			if lo.Cmp(hi) < 0 {
				return a.refuse(lo, hi, work)
			}
			// The elf may leave early, which only following it can show.
			a.meter.allow(trialWork, a.refuse(lo, hi, work))
		}
		return a.each(lo, hi, func(n *big.Int) (*big.Int, error) { return a.game(n).TurnOf(a.seat(n, elf)) })
	})
}

// Order gives the elves who leave a circle of n at the turns from one to another.
// Turn n gives the winner.
func (p Puzzle) Order(n, from, to *big.Int) iter.Seq2[*big.Int, error] {
	return p.ask(n, func(a query) error {
		if err := cmp.Or(within("turn", from, one, n), within("turn", to, from, n)); err != nil {
			return err
		}
		g := a.game(n)
		work := total(from, to, func(turn *big.Int) float64 { return g.work(livingAt(n, turn), 2*batch) / batch })
		work += g.work(livingAt(n, to), 0)
		if c, ok := g.method.(*counting); ok && n.Cmp(integer(maxPlayed)) <= 0 && c.playWork(to.Int64())+float64(n.Int64()) < work {
			if work = c.playWork(to.Int64()); !tooLong(work) {
				return c.play(int32(to.Int64()), func(turn, elf int32) bool {
					return int64(turn) < from.Int64() || a.yield(a.name(n, integer(int(elf))), nil)
				})
			}
		}
		if tooLong(work) {
			return fmt.Errorf("turns %s to %s of %s elves would take %s, and %w: ask for fewer or earlier turns",
				number.Brief(from), number.Brief(to), number.Brief(n), describe(work), ErrTooLong)
		}
		for turn := from; turn.Cmp(to) <= 0; turn = bigint.Plus(turn, batch) {
			turns, err := g.method.order(turn, atMost(batch, livingAt(to, turn)))
			if err != nil {
				return err
			}
			for _, t := range turns {
				if !a.yield(a.name(n, t.Leaver), nil) {
					return nil
				}
			}
		}
		return nil
	})
}

// batch is how many turns are found together.
const batch = 256

func (a query) game(n *big.Int) *Game { return setUp(n, a.Rule, a.k, a.meter) }

// each yields the answer for each number of a range.
func (a query) each(lo, hi *big.Int, answer func(*big.Int) (*big.Int, error)) error {
	for n := lo; n.Cmp(hi) <= 0; n = bigint.Plus(n, 1) {
		value, err := answer(n)
		if err != nil || !a.yield(value, nil) {
			return err
		}
	}
	return nil
}

func (a query) refuse(lo, hi *big.Int, work float64) error {
	if lo.Cmp(hi) == 0 {
		return a.game(lo).refuse(work)
	}
	return fmt.Errorf("the circles of %s to %s elves would take %s, and %w: use a shorter range", number.Brief(lo), number.Brief(hi),
		describe(work), ErrTooLong)
}

// total estimates the work of a run from a few of its questions, evenly spread.
func total(lo, hi *big.Int, work func(*big.Int) float64) (sum float64) {
	const parts = 32
	length := bigint.Sub(hi, lo)
	for i := range int64(parts) {
		sum += work(bigint.Add(lo, div(bigint.Times(length, 2*i+1), integer(2*parts))))
	}
	count, _ := bigint.Min(length, maxWord).Float64()
	return sum / parts * (count + 1)
}

func (p Puzzle) firstSeat() *big.Int {
	if p.Zero {
		return zero
	}
	return one
}

func (p Puzzle) checkSeat(what string, elf, n *big.Int) error {
	return within(what, elf, p.firstSeat(), bigint.Add(bigint.Plus(n, -1), p.firstSeat()))
}

// rotation is how far the asker's circle is turned from the game's.
func (a query) rotation(n *big.Int) *big.Int {
	if a.From != nil {
		return bigint.Sub(a.From, a.firstSeat())
	}
	if a.First == nil {
		return zero
	}
	passed := bigint.Plus(a.step(), -1)
	if a.Rule == Across {
		passed = div(n, two)
	}
	return bigint.Sub(bigint.Sub(a.First, a.firstSeat()), passed)
}

// name gives the asker's number for an elf of the game, and seat is its inverse.
func (a query) name(n, elf *big.Int) *big.Int {
	if a.First != nil || a.From != nil {
		elf = bigint.Around(bigint.Add(elf, a.rotation(n)), n)
	}
	if a.Zero {
		return bigint.Plus(elf, -1)
	}
	return elf
}

func (a query) seat(n, elf *big.Int) *big.Int {
	return bigint.Around(bigint.Sub(bigint.Plus(bigint.Sub(elf, a.firstSeat()), 1), a.rotation(n)), n)
}

// livingAt is how many of n are living when a turn begins.
func livingAt(n, turn *big.Int) *big.Int { return bigint.Plus(bigint.Sub(n, turn), 1) }
