package elves

import (
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

// rewind plays every k-th backwards, from that many living to that many. Each
// offset is an elf's distance from the place where the count resumes, and is
// changed in place.
//
// Let the count resume at index h. The last leaver sat just before h, the one
// before it k-1 living elves further back, and so on down to index 0: count
// leavers, the earliest before index f. Putting them back raises an index i at
// or above f by (i-f)/(k-1) + 1, but never by more than count, and the count
// then resumes k-1 places before f. Only the order round the circle matters, so
// index 0 can be any elf, and the walk starts with h = 0.
func (c *counting) rewind(offsets []*big.Int, from, to *big.Int) error {
	if from.Cmp(maxWord) < 0 {
		words := make([]uint64, len(offsets))
		for i, offset := range offsets {
			words[i] = offset.Uint64()
		}
		reached := bigint.Min(to, maxWord)
		if err := c.rewindWords(words, from.Uint64(), reached.Uint64()); err != nil {
			return err
		}
		for i, offset := range offsets {
			offset.SetUint64(words[i])
		}
		from = reached
	}
	if from.Cmp(to) == 0 {
		return nil
	}
	return c.rewindBig(offsets, from, to)
}

func (c *counting) rewindWords(indices []uint64, m, to uint64) error {
	each := c.wordLapWork(len(indices))
	for h := uint64(0); m < to; {
		var laps int
		m, h, laps = c.rewindBatch(indices, m, h, to, batchSize(each))
		if err := c.meter.spend(each * float64(laps)); err != nil {
			return err
		}
		if m == to {
			for j, i := range indices {
				indices[j] = subMod(i, h, m)
			}
		}
	}
	return nil
}

// rewindBatch is a function of its own so that the inner loop has few live
// values and no calls but the rare one for a huge k.
func (c *counting) rewindBatch(indices []uint64, m, h, to uint64, maxLaps int) (newM, newH uint64, laps int) {
	gap := c.gap
	for ; m < to && laps < maxLaps; laps++ {
		count, f := uint64(1), h
		if h < gap {
			for j, i := range indices {
				if i >= f {
					i++
				}
				indices[j] = i
			}
		} else {
			count = min(h/gap+1, to-m)
			f -= (count - 1) * gap
			for j, i := range indices {
				if i >= f {
					indices[j] += min((i-f)/gap+1, count)
				}
			}
		}
		m += count
		h = subMod(f, c.skipMod(m), m)
	}
	return m, h, laps
}

func (c *counting) rewindBig(indices []*big.Int, from, to *big.Int) error {
	m := bigint.Copy(from)
	var h, f, count, q, r big.Int
	for m.Cmp(to) < 0 {
		count.QuoRem(&h, c.skip, &f)
		if count.Add(&count, one).Cmp(q.Sub(to, m)) > 0 {
			count.Set(&q)
			f.Sub(&h, r.Mul(q.Sub(&q, one), c.skip))
		}
		for _, i := range indices {
			if i.Cmp(&f) >= 0 {
				q.QuoRem(q.Sub(i, &f), c.skip, &r)
				i.Add(i, bigint.Min(q.Add(&q, one), &count))
			}
		}
		m.Add(m, &count)
		if h.Sub(&f, c.skip).Sign() < 0 {
			q.DivMod(r.Set(&h), m, &h)
		}
		if err := c.meter.spend(c.bigLapWork(m.BitLen(), len(indices))); err != nil {
			return err
		}
	}
	for _, i := range indices {
		if i.Sub(i, &h).Sign() < 0 {
			i.Add(i, m)
		}
	}
	return nil
}
