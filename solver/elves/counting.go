package elves

import (
	"fmt"
	"math"
	"math/big"
	"time"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/number"
)

// counting is the method for every k-th, with k of at least 3.
//
// Number the m living from 0 in seat order, and let the count resume at index
// h. The next to leave is f = (h+k-1) mod m, and the rest of that lap takes
// f+k, f+2k... up to m. One division so settles a whole lap, for the circle and
// for any elf in it, forwards (descent) or backwards (rewind).
//
// While m is above k a lap removes a k-th of the living, and after that one
// elf, which is the classic recurrence (J+k) mod m. That makes about
// k + k×ln(n/k) laps when k is below n, and n laps otherwise.
//
// Laps with m below 2^64 run in machine integers.
type counting struct {
	n, k *big.Int
	skip *big.Int // k-1, the elves passed over in a turn
	// gap is k-1 too, but capped at a size that is beyond every index that
	// fits a machine integer. The cap changes no quotient of such an index.
	gap  uint64
	huge bool // the cap applies

	meter    *meter
	record   *record // the game played out; nil unless after has found it worthwhile
	quo, rem big.Int // scratch
}

const maxGap = math.MaxUint64 - 1

// maxWord is the most living that the laps in machine integers take.
var maxWord = unsigned(maxGap)

func newCounting(n, k *big.Int, m *meter) *counting {
	skip := bigint.Sub(k, one)
	return &counting{
		n: n, k: k, skip: skip,
		gap: bigint.Min(skip, maxWord).Uint64(), huge: skip.Cmp(maxWord) > 0,
		meter: m,
	}
}

// skipMod gives (k-1) mod m.
func (c *counting) skipMod(m uint64) uint64 {
	switch {
	case c.gap < m:
		return c.gap
	case !c.huge:
		return c.gap % m
	}
	return c.hugeSkipMod(m)
}

func (c *counting) hugeSkipMod(m uint64) uint64 {
	c.quo.QuoRem(c.skip, unsigned(m), &c.rem)
	return c.rem.Uint64()
}

// subMod gives (x-y) mod m, for x and y below m.
func subMod(x, y, m uint64) uint64 {
	if x < y {
		x += m
	}
	return x - y
}

// addMod gives (x+y) mod m, for x up to m and y below it, without overflow.
func addMod(x, y, m uint64) uint64 {
	if x >= m-y {
		x -= m
	}
	return x + y
}

// wordLapWork is the work of taking that many elves through one lap in machine
// integers, and bigLapWork the same where the living number that many bits.
func (c *counting) wordLapWork(elves int) float64 {
	work := lapWork + followWork*float64(elves)
	if c.huge {
		work += divisionWork(c.skip.BitLen())
	}
	return work
}

func (c *counting) bigLapWork(bits, elves int) float64 {
	// A long divisor takes a pass over the dividend for every few of its words.
	passes := 1 + min(bits, c.k.BitLen())/256
	return divisionWork(max(bits, c.k.BitLen())) * float64(passes*(1+elves))
}

// estimate gives the work of following that many elves between the start and
// the moment when that many are living.
func (c *counting) estimate(living *big.Int, elves int) float64 {
	work := c.laps(bigint.Min(c.n, maxWord), bigint.Min(living, maxWord)) * c.wordLapWork(elves)
	if c.n.Cmp(maxWord) > 0 {
		living = bigint.Max(living, maxWord)
		work += c.laps(c.n, living) * c.bigLapWork((c.n.BitLen()+living.BitLen())/2, elves)
	}
	return work
}

// laps estimates the laps that bring the living down from one number to another:
// one for each turn below k, and k×ln(from/to) above it.
func (c *counting) laps(from, to *big.Int) float64 {
	below, _ := bigint.Sub(bigint.Min(from, c.k), bigint.Min(to, c.k)).Float64()
	from, to = bigint.Max(from, c.k), bigint.Max(to, c.k)
	turns := bigint.Sub(from, to)
	if turns.Sign() == 0 {
		return below
	}
	if turns.BitLen()+8 < to.BitLen() { // the logarithms are too close to subtract
		return below + math.Exp(logarithm(c.k)+logarithm(turns)-logarithm(to))
	}
	k, _ := c.k.Float64()
	return below + (k-0.5)*(logarithm(from)-logarithm(to))
}

func logarithm(x *big.Int) float64 {
	shift := max(0, x.BitLen()-64)
	top := new(big.Int).Rsh(x, uint(shift)).Uint64()
	return math.Log(float64(top)) + float64(shift)*math.Ln2
}

func (c *counting) leaver(turn *big.Int) (*big.Int, error) {
	if c.record != nil {
		return c.record.turn(int(turn.Int64())).Leaver, nil
	}
	living := livingAt(c.n, turn)
	c.meter.begin(c.estimate(living, 1))
	seats, err := c.seatsOf(living, []*big.Int{mod(c.skip, living)})
	if err != nil {
		return nil, err
	}
	return seats[0], nil
}

// seatsOf turns offsets from the place where the count resumes, among that many
// living, into elves. It reuses the offsets.
func (c *counting) seatsOf(living *big.Int, offsets []*big.Int) ([]*big.Int, error) {
	if err := c.rewind(offsets, living, c.n); err != nil {
		return nil, err
	}
	for _, offset := range offsets {
		offset.Add(offset, one) // at the start, the count resumes at elf 1
	}
	return offsets, nil
}

func (c *counting) order(from *big.Int, count int) ([]Turn, error) {
	turns := make([]Turn, count)
	if c.record != nil {
		for i := range turns {
			turns[i] = c.record.turn(int(from.Int64()) + i)
		}
		return turns, nil
	}
	living := livingAt(c.n, from)
	// The later a turn, the further it is rewound: the middle one is typical.
	if err := c.beginList(bigint.Sub(living, integer(count/2)), count, 2); err != nil {
		return nil, err
	}
	offsets, err := c.offsetsOf(living, count)
	if err != nil {
		return nil, err
	}
	seats, err := c.seatsOf(living, offsets)
	if err != nil {
		return nil, err
	}
	for i := range turns {
		turns[i] = Turn{seats[2*i], seats[2*i+1]}
	}
	if living.Cmp(integer(count)) == 0 {
		turns[count-1].Taker = nil
	}
	return turns, nil
}

// beginList starts a query for a list, with that many elves in each entry. New
// has vouched for the time of an entry or two, but not for more.
func (c *counting) beginList(living *big.Int, count, elves int) error {
	work := c.estimate(living, count*elves)
	if count > 2 && tooLong(work) {
		return fmt.Errorf("a list of %s would take %s, and %w: ask for fewer at a time",
			number.Group(integer(count)), describe(work), ErrTooLong)
	}
	c.meter.begin(work)
	return nil
}

// offsetsOf gives the leaver and the taker of each of the next count turns, as
// offsets among that many living. It finds the later half among the fewer who
// are living by then, and rewinds them together.
func (c *counting) offsetsOf(living *big.Int, count int) ([]*big.Int, error) {
	if count == 1 {
		return []*big.Int{mod(c.skip, living), mod(bigint.Sub(c.skip, one), living)}, nil
	}
	half := count / 2
	fewer := bigint.Sub(living, integer(half))
	early, err := c.offsetsOf(living, half)
	if err != nil {
		return nil, err
	}
	late, err := c.offsetsOf(fewer, count-half)
	if err != nil {
		return nil, err
	}
	return append(early, late...), c.rewind(late, fewer, living)
}

// follow plays on from the start until that many are living, keeping track of
// the living below an index of the full circle.
func (c *counting) follow(index, living *big.Int, untilGone bool) (*descent, error) {
	c.meter.begin(c.estimate(living, 1))
	d := c.newDescent(index, untilGone)
	return d, d.run(living, math.MaxInt64)
}

func (c *counting) turnOf(elf *big.Int) (*big.Int, error) {
	if c.record != nil {
		return big.NewInt(int64(c.record.turnOf[elf.Int64()-1])), nil
	}
	d, err := c.follow(bigint.Sub(elf, one), one, true)
	if err != nil {
		return nil, err
	}
	if d.goneAt == nil {
		return c.n, nil
	}
	return d.goneAt, nil
}

func (c *counting) after(played *big.Int) (roster, error) {
	if c.record == nil && c.worthRecording() {
		r, err := c.playOut()
		if err != nil {
			return nil, err
		}
		c.record = r
	}
	if c.record != nil {
		return c.record.after(int32(played.Int64())), nil
	}
	return &walked{counting: c, living: bigint.Sub(c.n, played)}, nil
}

func (c *counting) lap(played *big.Int) *big.Int {
	living := bigint.Sub(c.n, played)
	if c.k.Cmp(c.n) > 0 || duration(c.estimate(living, 1)) > 20*time.Millisecond {
		return nil
	}
	d, err := c.follow(zero, living, false)
	if err != nil {
		return nil
	}
	return big.NewInt(d.laps)
}

func (c *counting) lapStarts(limit int) []*big.Int {
	if c.k.Cmp(c.n) > 0 {
		return nil
	}
	c.meter.begin(c.estimate(one, 1))
	var starts []*big.Int
	for d := c.newDescent(zero, false); len(starts) < limit && d.m.Cmp(one) > 0; {
		starts = append(starts, bigint.Sub(c.n, d.m))
		if d.run(one, d.laps+1) != nil {
			return nil
		}
	}
	return starts
}
