package scene

import (
	"math"
	"math/big"

	"github.com/farstep-explorer/farstep/game/internal/camera"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/elves"
)

// A seatFinder finds who sits on the stretch of rim in sight. Places there are unrolled:
// they may run below 1 or past the last seat, where the rim passes the top.
type seatFinder struct {
	Round
	zoom        float64
	centre      *big.Int // the camera's position on the rim
	seats       *big.Int
	first, last *big.Int
	scratch     big.Int
	err         error // the first failure; later answers are then meaningless, and dropped
}

const (
	closest      = 5   // pixels between elves that are still drawn one by one
	mostDiscs    = 600 // with every seat in sight
	mostScatter  = 160 // with the living alone, which costs a big number each
	labelRadius  = 7
	besideRadius = 4.2 // down to which two digits fit beside the ring
	shadesPerRim = 360
)

var unit = big.NewInt(camera.Unit)

// orFail gives v, or notes the error and gives a harmless stand-in.
func (q *seatFinder) orFail(v *big.Int, err error) *big.Int {
	if err != nil {
		q.err = err
		return one
	}
	return v
}

func (q *seatFinder) rank(seat *big.Int) *big.Int { return q.orFail(q.Circle.Rank(seat)) }
func (q *seatFinder) seat(rank *big.Int) *big.Int { return q.orFail(q.Circle.Seat(rank)) }

func (q *seatFinder) arc(place *big.Int) float64 {
	along := &q.scratch
	return camera.Pixels(along.Sub(along.Mul(place, unit), q.centre), q.zoom)
}

// wrapPlace gives an unrolled place as laps round a ring of the given size, and a place from 1 to that size.
func wrapPlace(place, size *big.Int) (laps, within *big.Int) {
	if place.Sign() > 0 && place.Cmp(size) <= 0 {
		return new(big.Int), place
	}
	laps, within = new(big.Int).DivMod(bigint.Sub(place, one), size, new(big.Int))
	return laps, within.Add(within, one)
}

// upTo counts the living up to an unrolled place.
func (q *seatFinder) upTo(place *big.Int) *big.Int {
	laps, seat := wrapPlace(place, q.seats)
	return laps.Add(laps.Mul(laps, q.Circle.Living()), q.rank(seat))
}

func (q *seatFinder) fill(r *Ring) {
	spacing := math.Exp2(q.zoom)
	inSight := bigint.Add(bigint.Sub(q.last, q.first), one)
	_, r.Base = wrapPlace(q.first, q.seats)
	runs := q.runs()
	everySeat := spacing >= closest && inSight.Cmp(big.NewInt(mostDiscs)) <= 0
	switch {
	case q.Closed && everySeat:
		r.Base, r.Radius = new(big.Int), radius(spacing)
		closedRanks := q.closedRanks(int(inSight.Int64()))
		for i, arc := range q.everyArc(inSight) {
			r.Discs = append(r.Discs, q.disc(r, closedRanks[i], arc, false))
		}
	case q.Closed:
		r.Shades = []float32{1}
	case everySeat:
		r.Radius = radius(spacing)
		alive := make([]bool, inSight.Int64())
		for _, place := range q.living(runs, mostDiscs) {
			alive[bigint.Sub(place, q.first).Int64()] = true
		}
		for i, arc := range q.everyArc(inSight) {
			_, elf := wrapPlace(bigint.Add(q.first, big.NewInt(int64(i))), q.seats)
			r.Discs = append(r.Discs, q.disc(r, elf, arc, !alive[i]))
		}
	default:
		if places := q.living(runs, mostScatter); places != nil {
			q.discsOfLiving(r, places)
		} else if runs != nil {
			q.shade(r, runs)
		} else {
			q.shadeByCounting(r)
		}
	}
}

// closedRanks lists the elves in the first places in sight of closed ranks. Along a progression each costs one addition.
func (q *seatFinder) closedRanks(count int) []*big.Int {
	list, runs := make([]*big.Int, 0, count), q.Circle.Progressions()
	for len(list) < count {
		_, rank := wrapPlace(bigint.Add(q.first, big.NewInt(int64(len(list)))), q.seats)
		list = append(list, q.seat(rank))
		for _, run := range runs {
			if rank.Cmp(run.Count) > 0 {
				rank = bigint.Sub(rank, run.Count)
				continue
			}
			for range bigint.Min(bigint.Sub(run.Count, rank), big.NewInt(int64(count-len(list)))).Int64() {
				list = append(list, bigint.Add(list[len(list)-1], run.Stride))
			}
			break
		}
	}
	return list
}

func radius(spacing float64) float64 { return min(0.44*spacing, 16+spacing/12, 30) }

func (q *seatFinder) everyArc(count *big.Int) []float64 {
	arcs, first, spacing := make([]float64, count.Int64()), q.arc(q.first), math.Exp2(q.zoom)
	for i := range arcs {
		arcs[i] = first + float64(i)*spacing
	}
	return arcs
}

// discsOfLiving gives discs to the living alone, as large as the gaps between them allow.
func (q *seatFinder) discsOfLiving(r *Ring, places []*big.Int) {
	gap, arcs := 44.0, make([]float64, len(places))
	for i, place := range places {
		if arcs[i] = q.arc(place); i > 0 {
			gap = min(gap, arcs[i]-arcs[i-1])
		}
	}
	r.Radius = max(radius(gap), 2.5)
	for i, place := range places {
		_, elf := wrapPlace(place, q.seats)
		r.Discs = append(r.Discs, q.disc(r, elf, arcs[i], false))
	}
}

// runs are the circle's progressions, unrolled and cut to the places in sight. It is nil if the circle has none.
func (q *seatFinder) runs() []elves.Progression {
	all := q.Circle.Progressions()
	if all == nil || q.Closed {
		return nil
	}
	runs := []elves.Progression{}
	for _, shift := range []*big.Int{new(big.Int).Neg(q.seats), new(big.Int), q.seats} {
		for _, p := range all {
			first := bigint.Add(p.First, shift)
			if first.Cmp(q.last) > 0 || bigint.Add(q.seats, shift).Cmp(q.first) < 0 {
				continue
			}
			skip := bigint.Sub(first, q.first)
			skip = bigint.Max(skip.Neg(skip.Div(skip, p.Stride)), new(big.Int))
			end := bigint.Sub(q.last, first)
			if end = bigint.Min(end.Add(end.Div(end, p.Stride), one), p.Count); end.Cmp(skip) > 0 {
				runs = append(runs, elves.Progression{First: bigint.Add(first, new(big.Int).Mul(skip, p.Stride)), Stride: p.Stride,
					Count: bigint.Sub(end, skip)})
			}
		}
	}
	return runs
}

// living lists the unrolled places of the living in sight, in order. It is nil if they are more than most.
func (q *seatFinder) living(runs []elves.Progression, most int64) []*big.Int {
	places := []*big.Int{}
	if runs == nil {
		from, to := q.upTo(bigint.Sub(q.first, one)), q.upTo(q.last)
		if q.err != nil || bigint.Sub(to, from).Cmp(big.NewInt(most)) > 0 {
			return nil
		}
		for from.Cmp(to) < 0 {
			from = bigint.Add(from, one)
			laps, rank := wrapPlace(from, q.Circle.Living())
			places = append(places, laps.Add(laps.Mul(laps, q.seats), q.seat(rank)))
			if q.err != nil {
				return nil
			}
		}
		return places
	}
	total := new(big.Int)
	for _, run := range runs {
		total.Add(total, run.Count)
	}
	if total.Cmp(big.NewInt(most)) > 0 {
		return nil
	}
	for _, run := range runs {
		place := run.First
		for range run.Count.Int64() {
			places, place = append(places, place), bigint.Add(place, run.Stride)
		}
	}
	return places
}

// shade measures the crowd. Progressions give it without any further big arithmetic.
func (q *seatFinder) shade(r *Ring, runs []elves.Progression) {
	r.Shades, r.Thinned = make([]float32, shadesPerRim), math.Inf(1)
	for _, run := range runs {
		if run.Count.Cmp(one) > 0 {
			r.Thinned = min(r.Thinned, camera.Log2(run.Stride))
		}
	}
	width := 2 * r.Reach / shadesPerRim
	for _, run := range runs {
		lo := (q.arc(run.First) + r.Reach) / width
		hi := lo + camera.Pixels(camera.Scale(new(big.Int).Mul(run.Stride, run.Count)), q.zoom)/width
		crowd := min(math.Exp2(r.Thinned-camera.Log2(run.Stride)), 1)
		for i := max(int(lo), 0); i < shadesPerRim && float64(i) < hi; i++ {
			r.Shades[i] = max(r.Shades[i], float32(crowd))
		}
	}
}

func (q *seatFinder) shadeByCounting(r *Ring) {
	seats := bigint.Add(bigint.Sub(q.last, q.first), one)
	// Arcs that hold a dozen elves or so keep the rounding of their counts from showing as stripes.
	arcs := bigint.Min(new(big.Int).Quo(bigint.Sub(q.upTo(q.last), q.upTo(q.first)), big.NewInt(12)), big.NewInt(int64(min(q.Queries, shadesPerRim)))).Int64()
	arcs = max(arcs, 1)
	thinned := make([]float64, arcs)
	r.Thinned = math.Inf(1)
	from := bigint.Sub(q.first, one)
	before := q.upTo(from)
	for i := int64(0); i < arcs && q.err == nil; i++ {
		to := new(big.Int).Mul(seats, big.NewInt(i+1))
		to.Add(to.Quo(to, big.NewInt(arcs)), bigint.Sub(q.first, one))
		count := q.upTo(to)
		thinned[i] = camera.Log2(bigint.Sub(to, from)) - camera.Log2(bigint.Sub(count, before))
		r.Thinned, from, before = min(r.Thinned, thinned[i]), to, count
	}
	for _, t := range thinned {
		r.Shades = append(r.Shades, float32(math.Exp2(r.Thinned-t)))
	}
}

func (q *seatFinder) disc(r *Ring, elf *big.Int, arc float64, gone bool) Disc {
	m := Disc{Arc: arc, Offset: bigint.Sub(elf, r.Base), Key: keyOf(elf), Gone: gone}
	if r.Radius < labelRadius || q.err != nil {
		if r.Radius >= besideRadius && !gone && elf.Cmp(big.NewInt(100)) < 0 {
			m.Label = elf.String()
		}
		return m
	}
	if m.Label = lastDigits(elf, r.Radius); gone {
		return m
	}
	held, err := q.Circle.Presents(elf)
	if held = q.orFail(held, err); held != nil {
		m.Presents = roughly(held, 1e6)
	}
	return m
}

// keyOf hashes an elf's whole number. Its last bits would not do, since the living may be a power of two apart.
func keyOf(elf *big.Int) (key uint64) {
	for _, word := range elf.Bits() {
		key = key*0x9e3779b97f4a7c15 + uint64(word)
	}
	return key
}
