package elves

import (
	"math/big"
	"slices"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

// A Circle is a game at the moment when some number of turns are played.
type Circle struct {
	game           *Game
	played, living *big.Int
	roster         roster
}

// A roster knows who is alive. Its arguments are in range.
type roster interface {
	alive(elf *big.Int) (bool, error)
	rank(seat *big.Int) (*big.Int, error)
	seats(ranks ...*big.Int) ([]*big.Int, error)
}

// Living gives the number of elves still in the circle.
func (c *Circle) Living() *big.Int { return c.living }

// Alive reports whether an elf is still in the circle.
func (c *Circle) Alive(elf *big.Int) (bool, error) {
	if err := within("elf", elf, one, c.game.n); err != nil {
		return false, err
	}
	return c.roster.alive(elf)
}

// Rank counts the living elves whose number is at most seat, from 0 to n.
func (c *Circle) Rank(seat *big.Int) (*big.Int, error) {
	if err := within("seat", seat, zero, c.game.n); err != nil {
		return nil, err
	}
	return c.roster.rank(seat)
}

// Seat gives the rank-th living elf by number, for a rank from 1 to Living.
func (c *Circle) Seat(rank *big.Int) (*big.Int, error) {
	if err := within("rank", rank, one, c.living); err != nil {
		return nil, err
	}
	seats, err := c.roster.seats(rank)
	if err != nil {
		return nil, err
	}
	return seats[0], nil
}

// Neighbours gives the nearest living elves on either side of a seat, empty or
// not; after is the one clockwise. The winner, once alone, is its own neighbour.
func (c *Circle) Neighbours(seat *big.Int) (before, after *big.Int, err error) {
	below, through, err := c.ranks(seat, seat)
	if err != nil {
		return nil, nil, err
	}
	seats, err := c.roster.seats(bigint.Around(below, c.living), bigint.Around(bigint.Plus(through, 1), c.living))
	if err != nil {
		return nil, nil, err
	}
	return seats[0], seats[1], nil
}

// Arc counts the living from seat first clockwise to seat last, both included.
// It runs on past seat n if last is below first.
func (c *Circle) Arc(first, last *big.Int) (*big.Int, error) {
	below, through, err := c.ranks(first, last)
	if err != nil {
		return nil, err
	}
	if last.Cmp(first) < 0 {
		through = bigint.Add(through, c.living)
	}
	return bigint.Sub(through, below), nil
}

// ranks counts the living below seat first, and up to seat last.
func (c *Circle) ranks(first, last *big.Int) (below, through *big.Int, err error) {
	for _, seat := range []*big.Int{first, last} {
		if err := within("seat", seat, one, c.game.n); err != nil {
			return nil, nil, err
		}
	}
	if below, err = c.roster.rank(bigint.Sub(first, one)); err != nil {
		return nil, nil, err
	}
	through, err = c.roster.rank(last)
	return below, through, err
}

// Presents gives how many presents an elf holds: 0 once it has left. Under
// [Across] with more than 100,000 elves it gives nil, and no error.
//
// Under the other rules the taker is the living elf before the leaver, so each
// elf holds the presents of all seats from its own up to the next living one.
func (c *Circle) Presents(elf *big.Int) (*big.Int, error) {
	g := c.game
	alive, err := c.Alive(elf)
	switch {
	case err != nil:
		return nil, err
	case g.across && g.n.Cmp(integer(maxLoggedElves)) > 0:
		return nil, nil
	case !alive:
		return new(big.Int), nil
	case g.across:
		if g.takingLog == nil {
			g.takingLog = newTakingLog(int32(g.n.Int64()))
		}
		return integer(g.takingLog.presents(int32(elf.Int64()), int32(c.played.Int64()))), nil
	}
	rank, err := c.roster.rank(elf)
	if err != nil {
		return nil, err
	}
	next, err := c.Seat(bigint.Around(bigint.Plus(rank, 1), c.living))
	if err != nil {
		return nil, err
	}
	return bigint.Around(bigint.Sub(next, elf), g.n), nil
}

// Progressions gives the living, in seat order, as one to three progressions,
// none of them empty. It gives nil under every k-th for k above 2.
func (c *Circle) Progressions() []Progression {
	if p, ok := c.roster.(*progressions); ok {
		return slices.Clone(p.runs)
	}
	return nil
}
