package elves

import (
	"math"
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

// walked is the roster that walks the laps for each query.
type walked struct {
	counting *counting
	living   *big.Int
	resume   *big.Int // the index at which the count resumes; nil until needed
}

func (w *walked) alive(elf *big.Int) (bool, error) {
	d, err := w.counting.follow(bigint.Sub(elf, one), w.living, true)
	return err == nil && d.goneAt == nil, err
}

func (w *walked) rank(seat *big.Int) (*big.Int, error) {
	d, err := w.counting.follow(seat, w.living, false)
	if err != nil {
		return nil, err
	}
	w.resume = d.h
	return d.index, nil
}

func (w *walked) seats(ranks ...*big.Int) ([]*big.Int, error) {
	c := w.counting
	if err := c.beginList(w.living, len(ranks), 1); err != nil {
		return nil, err
	}
	if w.resume == nil {
		c.meter.total += c.estimate(w.living, 1)
		d := c.newDescent(zero, false)
		if err := d.run(w.living, math.MaxInt64); err != nil {
			return nil, err
		}
		w.resume = d.h
	}
	offsets := make([]*big.Int, len(ranks))
	for i, rank := range ranks {
		offsets[i] = mod(bigint.Sub(bigint.Sub(rank, one), w.resume), w.living)
	}
	return c.seatsOf(w.living, offsets)
}
