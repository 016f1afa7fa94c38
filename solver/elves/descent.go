package elves

import (
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

// A descent plays every k-th forwards, a lap at a time, and follows one index.
//
// A lap takes the indices f, f+k, f+2k..., count of them. An index i at or
// above f, with i-f = qk+r, is among them if r is 0 and q is below count. It
// has q of them below it, or q+1 if r is not 0, but never more than count.
type descent struct {
	*counting
	m, h      *big.Int // the living, and the index at which the count resumes
	index     *big.Int // the living below the seat that is followed
	laps      int64    // whole laps played
	untilGone bool     // stop when the elf in that seat leaves,
	goneAt    *big.Int // which is at this turn
}

func (c *counting) newDescent(index *big.Int, untilGone bool) *descent {
	return &descent{counting: c, m: bigint.Copy(c.n), h: new(big.Int), index: bigint.Copy(index), untilGone: untilGone}
}

// run plays until stop elves are living, or that many laps in all are over.
func (d *descent) run(stop *big.Int, laps int64) error {
	var scratch [4]big.Int
	for d.goneAt == nil && d.laps < laps && d.m.Cmp(stop) > 0 {
		var work float64
		if d.m.Cmp(maxWord) > 0 {
			d.bigLap(stop, &scratch)
			work = d.bigLapWork(d.m.BitLen(), 1)
		} else {
			each, before := d.wordLapWork(1), d.laps
			d.wordLaps(stop.Uint64(), min(laps, d.laps+int64(batchSize(each))))
			work = each * float64(d.laps-before)
		}
		if err := d.meter.spend(work); err != nil {
			return err
		}
	}
	return nil
}

func (d *descent) wordLaps(stop uint64, maxLaps int64) {
	m, h, i, laps := d.m.Uint64(), d.h.Uint64(), d.index.Uint64(), d.laps
	gap, k := d.gap, d.gap+1
	for m > stop && laps < maxLaps {
		f := addMod(h, d.skipMod(m), m)
		count := uint64(1)
		if m-f > k {
			count += (m - 1 - f) / k
		}
		if count <= m-stop {
			laps++
		} else {
			count = m - stop
		}
		if i >= f {
			q, r := uint64(0), i-f
			if r >= k {
				q, r = r/k, r%k
			}
			if r != 0 {
				q++
			} else if q < count && d.untilGone {
				d.goneAt = bigint.Sub(d.n, unsigned(m-q-1))
				break
			}
			i -= min(q, count)
		}
		m, h = m-count, f+(count-1)*gap
	}
	d.m.SetUint64(m)
	d.h.SetUint64(h)
	d.index.SetUint64(i)
	d.laps = laps
}

func (d *descent) bigLap(stop *big.Int, scratch *[4]big.Int) {
	f, count, q, r := &scratch[0], &scratch[1], &scratch[2], &scratch[3]
	if f.Add(d.h, d.skip).Cmp(d.m) >= 0 {
		q.QuoRem(r.Set(f), d.m, f)
	}
	count.QuoRem(q.Sub(q.Sub(d.m, f), one), d.k, r)
	count.Add(count, one)
	if count.Cmp(q.Sub(d.m, stop)) <= 0 {
		d.laps++
	} else {
		count.Set(q)
	}
	if d.index.Cmp(f) >= 0 {
		q.QuoRem(q.Sub(d.index, f), d.k, r)
		if r.Sign() != 0 {
			q.Add(q, one)
		} else if q.Cmp(count) < 0 && d.untilGone {
			d.goneAt = bigint.Add(bigint.Sub(d.n, d.m), bigint.Add(q, one))
			return
		}
		d.index.Sub(d.index, bigint.Min(q, count))
	}
	d.m.Sub(d.m, count)
	d.h.Add(d.h.Mul(count.Sub(count, one), d.skip), f)
}
