package solve

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"strings"

	"github.com/farstep-explorer/farstep/solver/elves"
	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/message"
	"github.com/farstep-explorer/farstep/web/internal/timeline"
)

// base is the one in which the winners' pattern shows: 2, 3, or 0 for none.
func (j *elfJob) base() int64 {
	switch j.rule.String() {
	case elves.Across.String():
		return 3
	case elves.Left.String(), "2":
		return 2
	}
	return 0
}

// powerUpTo is the greatest power of base that is at most n, and its exponent.
func powerUpTo(n *big.Int, base int64) (power *big.Int, exponent int64) {
	b := big.NewInt(base)
	exponent = max(int64(float64(n.BitLen()-1)/math.Log2(float64(base)))-1, 0) // a guess from below
	power = new(big.Int).Exp(b, big.NewInt(exponent), nil)
	for next := new(big.Int).Mul(power, b); next.Cmp(n) <= 0; next = new(big.Int).Mul(power, b) {
		power, exponent = next, exponent+1
	}
	return power, exponent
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

// explain says why this elf wins, and who would under the other rules.
func (j *elfJob) explain(d display.Display) {
	n, winner := j.state.N, number.Brief(j.winner)
	var rivals []string
	if j.base() != 2 {
		rivals = append(rivals, "Taking from the left, elf "+number.Brief(winnerOf(n, elves.Left))+" would win.")
	}
	if j.base() != 3 {
		rivals = append(rivals, "Taking from across, elf "+number.Brief(winnerOf(n, elves.Across))+" would win.")
	}
	d.Text("rival", strings.Join(rivals, "\n"))

	name := display.Name(n)
	switch j.base() {
	case 2:
		rest := n.Text(2)[1:]
		if len(rest) > 27 {
			rest = rest[:12] + "…" + rest[len(rest)-12:]
		}
		d.Text("why", fmt.Sprintf("Write %s in binary, and move its leading 1 to the end. That is %s:", name, winner))
		d.Text("bits-before", rest)
		d.Text("bits-after", rest)
		d.Flag("bits", display.Shown, true)
	case 3:
		power, exponent := powerUpTo(n, 3)
		twice := new(big.Int).Lsh(power, 1)
		p, p2 := number.Brief(power), number.Brief(twice)
		if power.BitLen() > 40 {
			p = "3" + display.Raised(fmt.Sprint(exponent))
			p2 = "2 × " + p
		}
		switch intro := fmt.Sprintf("The last power of 3 is %s. Past it the winner rises by 1 up to %s elves, then by 2.", p, p2); {
		case n.Cmp(power) == 0:
			d.Text("why", name+" is a power of 3, and then the last elf wins. One more, and the count starts again from elf 1.")
		case n.Cmp(twice) <= 0:
			d.Text("why", intro+" This circle is in the first stretch:")
			d.Text("sum", fmt.Sprintf("%s − %s = %s", name, p, winner))
		default:
			d.Text("why", intro+" This circle is in the second stretch:")
			d.Text("sum", fmt.Sprintf("%s + 2 × (%s − %s) = %s", p, name, p2, winner))
		}
	default:
		d.Text("why", fmt.Sprintf("A lone elf wins. Each elf added to the circle moves the winner %s on, round the new circle. After the last of them it is elf %s.",
			display.Plural(j.k(), "seat"), winner))
	}
}

// chart plots the winner against the size of the circle, far enough to show the tooth that n is on.
func (j *elfJob) chart(f *message.Facts) {
	const dots = 256
	n, base := j.state.N, j.base()
	end := plus(new(big.Int).Lsh(n, 1), 16)
	if base != 0 {
		end, _ = powerUpTo(n, base)
		if end.Mul(end, big.NewInt(base)); end.Cmp(big.NewInt(64)) < 0 {
			end = big.NewInt(map[int64]int64{2: 64, 3: 81}[base])
		}
	} else if j.game.Cost() > cheap || winnerOf(end, j.rule) == nil { // nothing can interrupt a chart
		end = big.NewInt(dots)
	}
	place := func(size, winner *big.Int) spot { return spot{timeline.Ratio(size, end), timeline.Ratio(winner, end)} }
	plot := func(sizes ...*big.Int) (spots []spot) {
		for _, size := range sizes {
			if winner := winnerOf(size, j.rule); winner != nil {
				spots = append(spots, place(size, winner))
			}
		}
		return spots
	}
	d := f.Display
	if few := end.Cmp(big.NewInt(dots)) <= 0; few || base == 0 {
		count := timeline.Clamp(end, new(big.Int), big.NewInt(dots)).Int64()
		var sizes []*big.Int
		for i := int64(1); i <= count; i++ {
			size := new(big.Int).Mul(end, big.NewInt(i))
			sizes = append(sizes, size.Quo(size, big.NewInt(count)))
		}
		d.Set("elf-dots", "d", path(plot(sizes...), true))
	} else {
		// Each tooth is straight between its corners.
		var teeth string
		for top := end; timeline.Ratio(top, end) > 0.01; {
			foot := new(big.Int).Quo(top, big.NewInt(base))
			teeth += path(plot(plus(foot, 1), new(big.Int).Rsh(new(big.Int).Add(foot, top), 1), plus(top, base-3)), false)
			top = foot
		}
		d.Set("elf-line", "d", teeth)
	}
	if n.Cmp(end) <= 0 {
		d.Set("elf-mark", "d", path([]spot{place(n, j.winner)}, true))
	}
	f.ChartEnd = end
	d.Text("elf-end", elfCount(end))
	d.Flag("elf-figure", display.Shown, true)
}

// winnerTable lists winners from 1 or around n. Its rows pass their n, or its signed distance from this one.
func (s *server) winnerTable(d display.Display) error {
	j, count, first := s.elves, int64(32), big.NewInt(1)
	around := s.request.Folds.AroundN
	if around {
		count, first = 17, timeline.Clamp(plus(j.state.N, -8), first, j.state.N)
	}
	var rows []display.Row
	for i := range count {
		n := plus(first, i)
		winner, err := s.winner(n)
		if err != nil {
			return err
		}
		row := display.Row{Class: current(n.Cmp(j.state.N) == 0), Arg: fmt.Sprint(i + 1)}
		if around {
			row.Arg = fmt.Sprintf("%+d", minus(n, j.state.N))
		}
		for _, v := range []*big.Int{n, winner, plus(winner, -1)} {
			row.Cells = append(row.Cells, display.Tail(v)+inBase(v, j.base()))
		}
		if j.base() != 0 {
			if power, _ := powerUpTo(n, j.base()); power.Cmp(n) == 0 {
				row.Class += " power"
			}
		}
		rows = append(rows, row)
	}
	d.List("winner-rows", display.Rows, rows)
	d.Text("winner-key", map[int64]string{2: "Binary is below each number. ◆ marks a power of 2.", 3: "Ternary is below each number. ◆ marks a power of 3."}[j.base()])
	return nil
}

// winner is that of a circle of another size. The work can be cancelled.
func (s *server) winner(n *big.Int) (*big.Int, error) {
	game, err := elves.New(n, s.elves.rule, s.pace)
	if err != nil {
		return nil, err
	}
	return game.Winner()
}

// inBase is a second line for a table's cell, with as many of the last digits as fit.
func inBase(v *big.Int, base int64) string {
	const most = 14
	if base == 0 {
		return ""
	}
	limit := new(big.Int).Exp(big.NewInt(base), big.NewInt(most), nil)
	if v.Cmp(limit) < 0 {
		return "\n" + v.Text(int(base))
	}
	return "\n…" + new(big.Int).Add(new(big.Int).Rem(v, limit), limit).Text(int(base))[2:]
}
