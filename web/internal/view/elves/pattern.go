package elves

import (
	"errors"
	"fmt"
	"math"
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/elves"
	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/timeline"
	"github.com/farstep-explorer/farstep/web/internal/view"
)

// A Winner is who wins, and the figures of why. Strings are numbers, written out.
type Winner struct {
	Elf, FromZero string
	Left, Across  string // who would win under those rules, where they are other rules
	Base          int64  // in which the winners' pattern shows: 2, 3, or 0 for none
	Bits          string // of n, after the first
	// The last power of 3, and twice that. Stretch is 0 if n is that power, 1 up to twice it, and then 2.
	Power, Twice string
	Stretch      int
	Chart        *Chart // nil until it is drawn
}

// A Chart is the winner against the size of the circle, as SVG paths.
type Chart struct {
	Dots, Line, Mark string
	End              *big.Int
	EndName          string
}

func (j *job) base() int64 {
	switch {
	case j.rule == elves.Across:
		return 3
	case j.rule == elves.Left, bigint.Equal(j.rule.K(), big.NewInt(2)):
		return 2
	}
	return 0
}

// powerUpTo is the greatest power of base that is at most n, and its exponent.
func powerUpTo(n *big.Int, base int64) (power *big.Int, exponent int64) {
	exponent = max(int64(float64(n.BitLen()-1)/math.Log2(float64(base)))-1, 0) // a guess from below
	power = bigint.Pow(base, int(exponent))
	for next := bigint.Times(power, base); next.Cmp(n) <= 0; next = bigint.Times(power, base) {
		power, exponent = next, exponent+1
	}
	return power, exponent
}

// powerName writes a power of base in digits while they are few.
func powerName(power *big.Int, base, exponent int64) string {
	if power.BitLen() > 40 {
		return fmt.Sprint(base) + display.Raised(fmt.Sprint(exponent))
	}
	return number.Brief(power)
}

var errNotQuick = errors.New("the winner takes a while")

// winnerOf is nil unless the winner is found within a few milliseconds, as it always is under left and across.
func winnerOf(n *big.Int, rule elves.Rule) *big.Int {
	game, err := elves.New(n, rule, func(float64) error { return errNotQuick })
	if err != nil {
		return nil
	}
	winner, _ := game.Winner() // only the Pace makes it fail
	return winner
}

func (j *job) explain() *Winner {
	n := j.state.N
	w := &Winner{Elf: number.Brief(j.winner), FromZero: number.Brief(bigint.Plus(j.winner, -1)), Base: j.base()}
	if w.Base == 2 {
		w.Bits = shortened(n.Text(2)[1:], 12)
	} else {
		w.Left = number.Brief(winnerOf(n, elves.Left))
	}
	if w.Base != 3 {
		w.Across = number.Brief(winnerOf(n, elves.Across))
		return w
	}
	power, exponent := powerUpTo(n, 3)
	twice := bigint.Times(power, 2)
	w.Power, w.Twice, w.Stretch = powerName(power, 3, exponent), number.Brief(twice), n.Cmp(power)+max(n.Cmp(twice), 0)
	if power.BitLen() > 40 {
		w.Twice = "2 × " + w.Power
	}
	return w
}

// chart goes far enough to show the tooth that n is on.
func (s *solver) chart() (*Chart, error) {
	const dots = 256
	j, c := s.job, &Chart{}
	n, base := j.state.N, j.base()
	c.End = bigint.Plus(bigint.Times(n, 2), 16)
	if base != 0 {
		power, exponent := powerUpTo(bigint.Max(n, big.NewInt(32)), base)
		c.End = bigint.Times(power, base)
		c.EndName = powerName(c.End, base, exponent+1)
	} else {
		if j.game.Cost() > cheap || winnerOf(c.End, j.rule) == nil {
			c.End = big.NewInt(dots)
			for winnerOf(c.End, j.rule) == nil { // in WebAssembly, for a k of thousands of digits
				c.End.Rsh(c.End, 1)
			}
		}
		c.EndName = display.Name(c.End)
	}
	place := func(size, winner *big.Int) view.Spot {
		return view.Spot{X: timeline.Ratio(size, c.End), Y: timeline.Ratio(winner, c.End)}
	}
	plot := func(sizes ...*big.Int) (spots []view.Spot) {
		for _, size := range sizes {
			if winner := winnerOf(size, j.rule); winner != nil {
				spots = append(spots, place(size, winner))
			}
		}
		return spots
	}
	if count := bigint.Min(c.End, big.NewInt(dots)); count == c.End || base == 0 {
		for i := range count.Int64() {
			// Each game is too short to call a Pace, but together they may be long. Stop has no need to end that.
			if s.Newer() != nil && s.pace(float64(i)/dots) != nil {
				return nil, s.cancelled
			}
			c.Dots += view.Dots(plot(new(big.Int).Quo(bigint.Times(c.End, i+1), count))...)
		}
	} else {
		// Each tooth is straight between its corners.
		for top := c.End; timeline.Ratio(top, c.End) > 0.01; {
			foot := new(big.Int).Quo(top, big.NewInt(base))
			c.Line += view.Line(plot(bigint.Plus(foot, 1), new(big.Int).Rsh(bigint.Add(foot, top), 1), bigint.Plus(top, base-3))...)
			top = foot
		}
	}
	if n.Cmp(c.End) <= 0 {
		c.Mark = view.Dots(place(n, j.winner))
	}
	return c, nil
}

// winnerTable lists winners from 1 or around n. Its rows pass their n, or its signed distance from this one.
func (s *solver) winnerTable(around bool) (rows []display.Row, _ error) {
	first, last, base := big.NewInt(1), big.NewInt(32), s.base()
	if around {
		first = bigint.Max(bigint.Plus(s.state.N, -8), first)
		last = bigint.Min(bigint.Plus(first, 16), link.MostSteps)
	}
	spell := baseFormatter{base: base, divisors: map[int]*big.Int{}}
	for pair, err := range s.winners(first, last) {
		if err != nil {
			return nil, err
		}
		n, winner := pair[0], pair[1]
		row := display.Row{Class: display.Current(n.Cmp(s.state.N) == 0), Arg: fmt.Sprintf("%+d", bigint.Sub(n, s.state.N))}
		if !around {
			row.Arg = n.String()
		}
		for _, v := range []*big.Int{n, winner, bigint.Plus(winner, -1)} {
			row.Cells = append(row.Cells, display.Tail(v)+spell.line(v))
		}
		// Under left elf 1 wins just where n is a power of 2, and under across elf n just where it is one of 3.
		if base == 2 && winner.Cmp(big.NewInt(1)) == 0 || base == 3 && winner.Cmp(n) == 0 {
			row.Class += " power"
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// A baseFormatter writes numbers in base 2 or 3. Of a long one it gives both ends, since the pattern is in both.
type baseFormatter struct {
	base     int64
	divisors map[int]*big.Int // that leave a few leading digits, by a number's length in bits
}

// line is a second line for a table's cell.
func (s baseFormatter) line(v *big.Int) string {
	const most, head, tail = 13, 3, 8
	if s.base == 0 {
		return ""
	}
	power := func(exponent int) *big.Int { return bigint.Pow(s.base, exponent) }
	if v.Cmp(power(most)) < 0 {
		return "\n" + v.Text(int(s.base))
	}
	if s.divisors[v.BitLen()] == nil {
		s.divisors[v.BitLen()] = power(int(float64(v.BitLen())/math.Log2(float64(s.base))) - head - 2)
	}
	lead, limit := new(big.Int).Quo(v, s.divisors[v.BitLen()]), power(tail)
	return "\n" + lead.Text(int(s.base))[:head] + "…" + bigint.Add(new(big.Int).Rem(v, limit), limit).Text(int(s.base))[1:]
}
