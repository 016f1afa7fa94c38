package laps

import (
	"math/big"
	"slices"
	"testing"
)

// The twin prints the stamp at every anchor near the origin.
func TestFillsOfRandomStamps(t *testing.T) {
	for seed := range 200 {
		rng := seeded(seed)
		near := func(n int64) point { return point{rng.Int64N(2*n+1) - n, rng.Int64N(2*n+1) - n} }
		v, d, marks := near(7), near(7), make([]mark, 1+rng.IntN(40))
		det := v.cross(d)
		if det == 0 {
			continue
		}
		for i := range marks {
			marks[i] = mark{near(9), uint8(rng.IntN(256))}
		}
		colour := func(at point) (sum uint8) {
			for _, m := range marks {
				if p := at.plus(m.at, -1); p.cross(v)%det == 0 && p.cross(d)%det == 0 {
					sum += m.delta
				}
			}
			return sum & 3
		}
		colours := func(at point, level uint) (all []uint8) {
			for i := range int64(1) << (2 * level) {
				all = append(all, colour(at.plus(point{i >> level, i % (1 << level)}, 1)))
			}
			return all
		}
		f := newFill(marks, v, d, 3)
		for range 8 {
			at, level, i := near(1000), rng.UintN(4), rng.Int64N(blockSide)
			got, all := f.row(at, level)[i], colours(at.plus(point{i, 0}, 1<<level), level)
			if !slices.Contains(all, got) || got == 0 && slices.Max(all) > 0 {
				t.Fatalf("seed %d: entry %d of level %d from %v is %d, for the cells %v", seed, i, level, at, got, all)
			}
			if !slices.Contains(colours(at, f.level), f.ink) || f.ink == 0 && got != 0 {
				t.Fatalf("seed %d: the square of level %d at %v lacks the ink %d", seed, f.level, at, f.ink)
			}
		}
	}
}

func TestALargeTileIsPrintedStampByStamp(t *testing.T) {
	const side = 70
	step := func(dx, dy int8, wrote uint8) word { return word{{Wrote: wrote, DX: dx, DY: dy}} }
	// Lap j marks j cells of row j·side, which lie side apart.
	c := NewClaim(Formula{legs: []leg{{corner: step(0, side, 0), stride: step(side, 0, 1)}, {stride: step(-side, 0, 0)}}}, 0, 0)
	const size = 10 * side
	for i, colour := range c.At(big.NewInt(1e6)).entries(size, zero.big(), 0) {
		x, y := i%size, i/size
		if want := x%side == 0 && y%side == 0 && x+side < y; want != (colour == 1) {
			t.Fatalf("cell (%d, %d) has colour %d", x, y, colour)
		}
	}
	if c.layers().joined[0].fill != nil {
		t.Fatal("the tile is not too large")
	}
}
