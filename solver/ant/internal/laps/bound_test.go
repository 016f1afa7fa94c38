package laps

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
)

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 1)) }

// randomClaim has the shape of laps, but no ant walks it: its steps jump, and their colours are random.
// Many of its strides lie on one line, and many of its sectors overlap.
func randomClaim(rng *rand.Rand) (*Claim, map[geom.Point]uint8) {
	size, line := 1+rng.Int64N(4), geom.Pt(rng.Int64N(3), 1-2*rng.Int64N(2))
	onLine, bare := rng.IntN(3), rng.IntN(3) == 0
	vector := func(size int64) geom.Point {
		if rng.IntN(2) < onLine {
			return line.Times(rng.Int64N(2*size+1) - size)
		}
		return geom.Pt(rng.Int64N(2*size+1)-size, rng.Int64N(2*size+1)-size)
	}
	wordTo := func(shift geom.Point, reach int64) (w word) {
		step := func(p geom.Point) {
			w, shift = append(w, Step{Read: uint8(rng.IntN(4)), Wrote: uint8(rng.IntN(4)), DX: int8(p.X), DY: int8(p.Y)}), shift.Plus(p, -1)
		}
		for range rng.IntN(3) {
			step(vector(reach))
		}
		step(shift)
		return w
	}
	var f Formula
	for len(f.legs) == 0 || !f.closes() {
		f.legs = make([]leg, 2+rng.IntN(4))
		var strides, lap geom.Point
		for i := range f.legs {
			d := vector(size)
			if i > 1 && rng.IntN(3) == 0 {
				d = f.legs[i-2].stride.shift()
			}
			if i == len(f.legs)-1 {
				d = strides.Times(-1)
			}
			l := &f.legs[i]
			l.stride, l.copies = wordTo(d, 2), rng.Int64N(2)*rng.Int64N(4)
			if bare { // nothing stands in for the ends of a shuttle
				l.copies = 0
			} else if i > 0 && rng.IntN(4) > 0 {
				l.corner = wordTo(vector(2), 1+rng.Int64N(6))
			}
			strides, lap = strides.Plus(d, 1), lap.Plus(d, l.copies).Plus(l.corner.shift(), 1)
		}
		f.legs[0].corner = wordTo(vector(size*rng.Int64N(4)).Plus(lap, -1), 2)
	}
	c, core := NewClaim(f, rng.Int64N(5), -rng.Int64N(5)), map[geom.Point]uint8{}
	for range rng.IntN(4) {
		if z := vector(40); core[z] == 0 {
			core[z] = uint8(1 + rng.IntN(3))
			c.Paint(z.X, z.Y, core[z])
		}
	}
	return c, core
}

// A stepName tells a formula's steps apart as the argument does.
type stepName struct {
	piece, index int
	cell         geom.Point // of the core
}

// visits goes through the first laps in the plain way.
func (c *Claim) visits(laps int64, visit func(lap int64, name stepName, s Step, at geom.Point)) {
	at := c.segments[0].At
	for lap := range laps {
		piece := 0
		for _, l := range c.legs {
			index := 0
			walk := func(w word) {
				for _, s := range w {
					visit(lap, stepName{piece: piece, index: index}, s, at)
					at, index = at.Plus(s.move(), 1), index+1
				}
			}
			walk(l.corner)
			for range l.copies {
				walk(l.stride)
			}
			piece += min(index, 1)
			for range lap {
				index = 0
				walk(l.stride)
			}
			piece++
		}
	}
}

// The argument says more than the proof needs: a reader meets no writer after its last lap
// that it has not met between lap J and that one.
func TestNoNewWriterAfterTheBound(t *testing.T) {
	tried := 0
	for seed := range 1500 {
		c, core := randomClaim(seeded(seed))
		var bounds []*readerBound
		var lastLap int64
		readers := pieces(c.segments)
		for i, reader := range readers {
			bounds = append(bounds, newReaderBound(reader, sources(readers, c.visitable.Corners())))
			lastLap = max(lastLap, bounds[i].last)
		}
		if lastLap > 50 {
			continue
		}
		tried++
		writers, met, steps := map[geom.Point]stepName{}, map[[2]stepName]bool{}, int64(0)
		for z := range core {
			writers[z] = stepName{piece: -1, cell: z}
		}
		c.visits(2*lastLap+10, func(lap int64, reader stepName, _ Step, at geom.Point) {
			writer, ok := writers[at]
			if !ok {
				writer.piece = -2
			}
			writers[at] = reader
			if lap <= lastLap {
				steps++
			}
			switch s, pair := bounds[reader.piece], [2]stepName{reader, writer}; {
			case lap <= s.settled:
			case lap <= min(s.last, lastLap):
				met[pair] = true
			case !met[pair]:
				t.Fatalf("seed %d: %v first reads from %v in lap %d, after laps %d to %d", seed, reader, writer, lap, s.settled+1, s.last)
			}
		})
		if end := c.Bound(func(int64) {}); steps != end {
			t.Fatalf("seed %d: the check ends at step %d, and lap %d at %d", seed, end, lastLap, steps)
		}
	}
	if tried < 1000 {
		t.Errorf("only %d cases", tried)
	}
}

func TestABoundTooLargeForMachineIntegersIsNeverReached(t *testing.T) {
	out, back := word{{DX: 1}}, word{{DX: -1}}
	c := NewClaim(Formula{legs: []leg{{stride: out}, {stride: back}}}, 0, 0)
	c.Paint(1<<40, 0, 1)
	if end := c.Bound(func(int64) {}); end != math.MaxInt64 {
		t.Errorf("the check would end at step %d", end)
	}
}

func TestCheckStopsAtTheFirstWrongRead(t *testing.T) {
	for seed := range 300 {
		rng := seeded(seed)
		c, cells := randomClaim(rng)
		// Only the core can make a read wrong, or in every other case what one step writes.
		for _, s := range c.segments {
			for i := range s.word {
				s.word[i].Read, s.word[i].Wrote = 0, 0
			}
		}
		c.segments[rng.IntN(len(c.segments))].word[0].Wrote = uint8(seed % 2)
		right, wrong := int64(0), false
		c.visits(40, func(_ int64, _ stepName, s Step, at geom.Point) {
			if wrong = wrong || cells[at] != 0; !wrong {
				right++
			}
			cells[at] = s.Wrote
		})
		check := c.Check()
		if ok := check.To(c.From(40).Start); ok == wrong || check.Step != right {
			t.Fatalf("seed %d: the check gives %v at step %d; want %v at %d", seed, ok, check.Step, !wrong, right)
		}
	}
}

// Step 1 of the argument: whichever visit was the last before another, a source of its piece offers it.
func TestSourcesOfferEveryWriter(t *testing.T) {
	type visit struct {
		piece int
		lap   int64
	}
	for seed := range 400 {
		c, _ := randomClaim(seeded(seed))
		var offered [][]source
		for _, p := range pieces(c.segments) {
			offered = append(offered, sources([]piece{p}, nil))
		}
		latest := map[geom.Point]visit{}
		c.visits(30, func(lap int64, reader stepName, _ Step, at geom.Point) {
			writer, ok := latest[at]
			latest[at] = visit{reader.piece, lap}
			value := func(f form) int64 { return f.g.Dot(at) + f.k*lap }
			if ok && !slices.ContainsFunc(offered[writer.piece], func(s source) bool {
				constant := writer.lap*s.lap.den - value(*s.lap)
				return s.lap.lo <= constant && constant <= s.lap.hi && !slices.ContainsFunc(s.conditions, func(f form) bool { return value(f)+f.hi < 0 })
			}) {
				t.Fatalf("seed %d: no source offers the visit %+v to %v, read in lap %d", seed, writer, at, lap)
			}
		})
	}
}

// Step 4 of the argument needs T + T', and not just the larger. A slow stride reads every cell of a wedge, and a quick
// one has written every T-th of them both ways. The first of those lies nearly a period along each of the two edges.
func TestTheBoundAllowsForBothPeriods(t *testing.T) {
	const period = 30
	slow := piece{geom.Pt(1, 0), geom.Pt(0, 1), []geom.Point{geom.Zero}}
	quick := piece{geom.Pt(period, 0), geom.Pt(0, period), []geom.Point{geom.Pt(-1-period, -1)}}
	first := int64(math.MaxInt64)
	for j := range int64(5) {
		for r := range j {
			// The slow stride is at (x, y) in copy y of lap x.
			if z := quick.cells[0].Plus(quick.v, j).Plus(quick.d, r); 0 <= z.Y && z.Y < z.X {
				first = min(first, z.X)
			}
		}
	}
	s := newReaderBound(slow, sources([]piece{slow, quick}, nil))
	if first <= s.settled+period || first > s.last {
		t.Errorf("the strides first meet in lap %d; J is %d, and the last lap checked %d", first, s.settled, s.last)
	}
}
