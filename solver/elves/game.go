// Package elves answers questions about a circle of n elves who take each
// other's presents until one is left, without playing the game.
//
// Elves are numbered from 1, clockwise. Each starts with one present, and an
// elf whose presents are taken leaves. Turn 1 is the first departure, and the
// winner's turn is n.
//
// Unroll the circle into a tape, where an elf that is passed over joins the
// end. Every rule is then a fixed pattern of keeping and dropping, the living
// are one stretch of tape, and a place on it leads back to a seat lap by lap.
// Under [Left] and [Across] any number of laps is one power and one product.
// Under every k-th they are walked, in O(k log n) or O(n) steps, whichever is
// less. Every answer is computed in integers; floats only estimate time.
//
// No function changes a *big.Int that it is given or has returned, and callers
// must not change those they get. A [Game] and its circles are for one
// goroutine at a time.
package elves

import (
	"fmt"
	"math/big"
	"time"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/number"
)

// A Game is a circle of elves and a rule.
type Game struct {
	n, k      *big.Int
	method    method
	winner    *big.Int   // nil until asked for
	takingLog *takingLog // the presents under Across; nil until asked for
	across    bool
}

// A method answers for one family of rules. Its arguments are in range.
type method interface {
	leaver(turn *big.Int) (*big.Int, error)
	order(from *big.Int, count int) ([]Turn, error)
	turnOf(elf *big.Int) (*big.Int, error)
	after(played *big.Int) (roster, error)
	lap(played *big.Int) *big.Int
	lapStarts(limit int) []*big.Int
}

// A Turn is one departure. At turn n the Leaver is the winner, and Taker is nil.
type Turn struct{ Leaver, Taker *big.Int }

// New sets up a game of n elves. It does no long work, and refuses a game whose
// winner would take over a minute on this platform. pace may be nil.
func New(n *big.Int, rule Rule, pace Pace) (*Game, error) {
	if err := checkSize(n); err != nil {
		return nil, err
	}
	g := setUp(bigint.Copy(n), rule, rule.K(), &meter{pace: pace})
	if work := g.work(one, 1); tooLong(work) {
		return nil, g.refuse(work)
	}
	return g, nil
}

// Winner returns the last elf of n, counted from 1. A [Game] gives all the rest.
func Winner(n *big.Int, rule Rule) (*big.Int, error) {
	g, err := New(n, rule, nil)
	if err != nil {
		return nil, err
	}
	return g.Winner()
}

func checkSize(n *big.Int) error {
	if n.Sign() < 1 {
		return fmt.Errorf("%s elves cannot play: use 1 or more", number.Brief(n))
	}
	return nil
}

// setUp is given the rule's k, which a run of games reads only once.
func setUp(n *big.Int, rule Rule, k *big.Int, m *meter) *Game {
	g := &Game{n: n, k: k, across: rule == Across}
	switch {
	case rule == Across:
		g.method = acrossTape(n, m)
	case rule == Left || bigint.Equal(k, two):
		g.method = leftTape(n, m)
	case bigint.Equal(k, one):
		g.method = inOrder{n}
	default:
		g.method = newCounting(n, k, m)
	}
	return g
}

// work is that of following that many elves between the start and the moment
// when that many are living. It is 0 for rules with a closed form.
func (g *Game) work(living *big.Int, elves int) float64 {
	if c, ok := g.method.(*counting); ok {
		return c.estimate(living, elves)
	}
	return 0
}

func (g *Game) refuse(work float64) error {
	return fmt.Errorf("%s elves with k = %s would take %s, and %w: use a smaller k or fewer elves",
		number.Brief(g.n), number.Brief(g.k), describe(work), ErrTooLong)
}

// Winner gives the elf who ends with all the presents.
func (g *Game) Winner() (*big.Int, error) {
	if g.winner == nil {
		winner, err := g.method.leaver(g.n)
		if err != nil {
			return nil, err
		}
		g.winner = winner
	}
	return g.winner, nil
}

// Leaver gives the elf who leaves at a turn from 1 to n. Turn n gives the winner.
func (g *Game) Leaver(turn *big.Int) (*big.Int, error) {
	if err := within("turn", turn, one, g.n); err != nil {
		return nil, err
	}
	if turn.Cmp(g.n) == 0 {
		return g.Winner()
	}
	return g.method.leaver(turn)
}

// Taker gives the elf who takes the leaver's presents at a turn from 1 to n-1.
func (g *Game) Taker(turn *big.Int) (*big.Int, error) {
	if g.n.Cmp(one) == 0 {
		return nil, fmt.Errorf("nobody takes at turn %s: one elf wins alone", number.Brief(turn))
	}
	if err := within("turn", turn, one, bigint.Sub(g.n, one)); err != nil {
		return nil, err
	}
	turns, err := g.method.order(turn, 1)
	if err != nil {
		return nil, err
	}
	return turns[0].Taker, nil
}

// TurnOf gives the turn at which an elf leaves: n for the winner.
func (g *Game) TurnOf(elf *big.Int) (*big.Int, error) {
	if err := within("elf", elf, one, g.n); err != nil {
		return nil, err
	}
	return g.method.turnOf(elf)
}

// Last gives the last m standing, in seat order: everyone, if m is above n.
func (g *Game) Last(m int) ([]*big.Int, error) {
	m = atMost(m, g.n)
	if err := within("count", integer(m), zero, g.longestList()); err != nil || m == 0 {
		return nil, err
	}
	r, err := g.method.after(bigint.Sub(g.n, integer(m)))
	if err != nil {
		return nil, err
	}
	ranks := make([]*big.Int, m)
	for i := range ranks {
		ranks[i] = integer(i + 1)
	}
	return r.seats(ranks...)
}

// Order gives count turns, starting with turn from, and stops early at turn n.
// It is cheaper than asking for them one by one.
func (g *Game) Order(from *big.Int, count int) ([]Turn, error) {
	if err := within("turn", from, one, g.n); err != nil {
		return nil, err
	}
	count = atMost(count, livingAt(g.n, from))
	if err := within("count", integer(count), zero, g.longestList()); err != nil || count == 0 {
		return nil, err
	}
	return g.method.order(from, count)
}

// longestList keeps the result of Last or Order to about 256 MiB.
func (g *Game) longestList() *big.Int {
	return integer((256 << 20) / (2 * (g.n.BitLen()/8 + 64)))
}

// Cost estimates the time, on this platform, of one Leaver query or one query
// of a [Circle], at the dearest turn. It is 0 for rules with a closed form.
// Where k is large and n is at most 2^20, the first After plays the game out
// and keeps it; Cost is then that of the queries that follow.
func (g *Game) Cost() time.Duration {
	if c, ok := g.method.(*counting); ok && c.worthRecording() {
		return duration(recordWork)
	}
	return duration(g.work(one, 1))
}

// Lap gives how many laps of the circle are over once that many turns, from 0
// to n-1, are played. It gives nil where that would be long work, where k is
// above n, for a number of turns out of range, and if the Pace cancels it.
//
// Laps start at seat 1, or under [Across] at the first seat to empty. A lap is
// over when its last leaver has left, and only laps with a leaver count.
func (g *Game) Lap(played *big.Int) *big.Int {
	if played.Sign() < 0 || played.Cmp(g.n) >= 0 {
		return nil
	}
	if g.n.Cmp(one) == 0 {
		return new(big.Int)
	}
	return g.method.lap(played)
}

// LapStarts gives the turns played when each lap starts, for the first limit
// laps at most. It is empty for one elf, where k is above n, and if the Pace cancels it.
func (g *Game) LapStarts(limit int) []*big.Int {
	if limit < 1 || g.n.Cmp(one) == 0 {
		return nil
	}
	return g.method.lapStarts(limit)
}

// After gives the circle once that many turns, from 0 to n-1, are played.
func (g *Game) After(played *big.Int) (*Circle, error) {
	if err := within("turn", played, zero, bigint.Sub(g.n, one)); err != nil {
		return nil, err
	}
	played = bigint.Copy(played)
	r, err := g.method.after(played)
	if err != nil {
		return nil, err
	}
	return &Circle{game: g, played: played, living: bigint.Sub(g.n, played), roster: r}, nil
}

func within(what string, x, lo, hi *big.Int) error {
	if x.Cmp(lo) < 0 || x.Cmp(hi) > 0 {
		return fmt.Errorf("%s %s is out of range: use %s to %s", what, number.Brief(x), number.Brief(lo), number.Brief(hi))
	}
	return nil
}
