package laps

import (
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

// A Moment is a claim at one step.
type Moment struct {
	// Laps is the number of whole laps, and Place the steps into the next.
	Laps, Place *big.Int
	// Ant is where the ant stands, and Next the step that it is about to take.
	Ant  Point
	Next Step

	claim  *Claim
	step   *big.Int
	walks  []walk  // of the current lap: its whole stretches, then the whole copies and the part of one more
	bounds []Point // once known

	picture, lap *picture
}

// A walk is a word taken some times in a row.
type walk struct {
	word
	shift point
	hull  []point
	at    Point
	times *big.Int
}

var one = big.NewInt(1)

// in is where the course begins in lap j, and how many times it is walked.
func (c *course) in(j *big.Int) (at Point, times *big.Int) {
	return c.at.big().plus(c.drift, j), bigint.Plus(bigint.Times(j, c.more), c.first)
}

func (s *stretch) walk(j *big.Int) walk {
	at, times := s.in(j)
	return walk{s.word, s.shift, s.hull, at, times}
}

// upTo is how many times the first j laps take something that lap 0 takes first
// times, and each later lap so many more. It needs pairs = j(j−1)/2.
func upTo(j, pairs *big.Int, first, more int64) *big.Int {
	return bigint.Add(bigint.Times(j, first), bigint.Times(pairs, more))
}

func pairsOf(j *big.Int) *big.Int { return new(big.Int).Rsh(bigint.Mul(j, bigint.Plus(j, -1)), 1) }

// At looks up a step from Start on. The one drawn last is kept, with all that its picture has worked out.
func (c *Claim) At(step *big.Int) *Moment {
	if c.latest != nil && c.latest.step.Cmp(step) == 0 {
		return c.latest
	}
	return c.lookUp(step)
}

func (c *Claim) lookUp(step *big.Int) *Moment {
	// With a first lap of a and a growth of g, j laps take t steps if (2gj + 2a − g)² = 8gt + (2a − g)².
	t, a, g := bigint.Plus(step, -c.Start), c.First(), c.Growth()
	b := big.NewInt(2*a - g)
	j := bigint.Add(bigint.Times(t, 8*g), bigint.Mul(b, b))
	j.Sqrt(j).Sub(j, b).Div(j, big.NewInt(2*g))
	m := &Moment{Laps: j, Place: bigint.Sub(t, upTo(j, pairsOf(j), a, g)), claim: c, step: new(big.Int).Set(step)}

	rest := m.Place
	for i := 0; ; i++ {
		w := c.stretches[i].walk(j)
		length := big.NewInt(int64(len(w.word)))
		if steps := bigint.Mul(w.times, length); rest.Cmp(steps) >= 0 {
			m.walks, rest = append(m.walks, w), bigint.Sub(rest, steps)
			continue
		}
		w.times, rest = new(big.Int).QuoRem(rest, length, new(big.Int))
		part := w.word[:rest.Int64()]
		last := walk{word: part, shift: part.shift(), at: w.at.plus(w.shift, w.times), times: one}
		m.walks, m.Ant, m.Next = append(m.walks, w, last), last.at.moved(last.shift), w.word[len(part)]
		return m
	}
}

// tally is the sum over the cells of a weight for each colour.
func (m *Moment) tally(weight func(colour uint8) int64) *big.Int {
	gain := func(w word) (n int64) {
		for _, s := range w {
			n += weight(s.Wrote) - weight(s.Read)
		}
		return n
	}
	var start, first, more int64
	for colour, n := range m.claim.core.counts {
		start += n * weight(uint8(colour))
	}
	for _, s := range m.claim.stretches {
		n := gain(s.word)
		first, more = first+n*s.first, more+n*s.more
	}
	sum := bigint.Plus(upTo(m.Laps, pairsOf(m.Laps), first, more), start)
	for _, w := range m.walks {
		sum.Add(sum, bigint.Times(w.times, gain(w.word)))
	}
	return sum
}

// Count is the number of cells that are not colour 0.
func (m *Moment) Count() *big.Int {
	return m.tally(func(c uint8) int64 { return int64(min(c, 1)) })
}

// CountOf is the number of cells of a colour other than 0.
func (m *Moment) CountOf(colour uint8) *big.Int {
	return m.tally(func(c uint8) int64 { return 1 - int64(min(c^colour, 1)) })
}

// Bounds is the box round the ant and all that it has visited since the start of lap 0.
func (m *Moment) Bounds() (lo, hi Point) {
	if m.bounds != nil {
		return m.bounds[0], m.bounds[1]
	}
	lo, hi = m.Ant, m.Ant
	cover := func(w walk) {
		if w.hull == nil {
			w.hull = w.cells()
		}
		if w.times.Sign() == 0 || len(w.word) == 0 {
			return
		}
		left, right := span(point{1, 0}, w.hull)
		top, bottom := span(point{0, 1}, w.hull)
		for _, p := range []Point{w.at, w.at.plus(w.shift, bigint.Plus(w.times, -1))} {
			lo = Point{bigint.Min(lo.X, bigint.Plus(p.X, left)), bigint.Min(lo.Y, bigint.Plus(p.Y, top))}
			hi = Point{bigint.Max(hi.X, bigint.Plus(p.X, right)), bigint.Max(hi.Y, bigint.Plus(p.Y, bottom))}
		}
	}
	for _, w := range m.walks {
		cover(w)
	}
	// The laps between lie between these. Lap 0 may lack a stride.
	for _, j := range []*big.Int{new(big.Int), one, bigint.Plus(m.Laps, -1)} {
		for i := range m.claim.stretches {
			if j.Sign() >= 0 && j.Cmp(m.Laps) < 0 {
				cover(m.claim.stretches[i].walk(j))
			}
		}
	}
	m.bounds = []Point{lo, hi}
	return lo, hi
}

// Turns are the cells on which the strides of the current lap begin.
func (m *Moment) Turns() (turns []Point) {
	for _, s := range m.claim.stretches {
		if s.more > 0 {
			turns = append(turns, s.walk(m.Laps).at)
		}
	}
	return turns
}
