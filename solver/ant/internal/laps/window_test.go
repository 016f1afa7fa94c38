package laps

import (
	"fmt"
	"math/big"
	"slices"
	"testing"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/laps/core"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
)

// These are as in package draw.
const (
	nearLevel   = core.Levels
	longestSide = 1 << 12
)

func (m *Moment) entries(side int, at geom.BigPoint, level uint) []uint8 {
	entries := make([]uint8, side*side)
	m.Draw(plane.NewCanvas(entries, side, side, at.X, at.Y, level))
	return entries
}

// A picture is the sum of the visits' changes, whether or not an ant could make them.
func TestPicturesOfRandomGeometries(t *testing.T) {
	for seed := range 250 {
		rng := seeded(seed)
		c, cells := randomClaim(rng)
		laps := 1 + rng.Int64N(90)
		step, taken := c.From(laps).Start-1-rng.Int64N(c.From(laps-1).First()), int64(0)
		m, bounds := c.At(big.NewInt(step)), geom.NoBox
		c.visits(laps, func(_ int64, _ stepName, s Step, at geom.Point) {
			if taken++; taken <= step {
				cells[at] = (cells[at] + s.Wrote - s.Read) & c.colourMask()
			} else if taken == step+1 && (m.Next != s || m.Ant.X.Int64() != at.X || m.Ant.Y.Int64() != at.Y) {
				t.Fatalf("seed %d: the ant is at %v, want %v", seed, m.Ant, at)
			}
			if taken <= step+1 {
				bounds = bounds.With(at.X, at.Y)
			}
		})
		if got := m.Bounds(); fmt.Sprint(got) != fmt.Sprint(bounds) {
			t.Fatalf("seed %d: the bounds are %v, want %v", seed, got, bounds)
		}
		const side = 150
		for _, level := range []uint{0, 0, 1, 2, 3, 4, 5, 7, nearLevel, nearLevel + 1, 500} {
			middle := geom.Pt(m.Ant.X.Int64()>>level, m.Ant.Y.Int64()>>level).Times(rng.Int64N(2))
			first := middle.Plus(geom.Pt(rng.Int64N(side), rng.Int64N(side)), -1)
			got, inked, found := m.entries(side, first.Big(), level), [side * side]bool{}, [side * side]bool{}
			for at, colour := range cells {
				if i, j := at.X>>level-first.X, at.Y>>level-first.Y; colour != 0 && min(i, j) >= 0 && max(i, j) < side {
					inked[j*side+i], found[j*side+i] = true, found[j*side+i] || got[j*side+i] == colour
				}
			}
			for i, colour := range got {
				if inked[i] && !found[i] || !inked[i] && colour != 0 {
					t.Fatalf("seed %d: entry %d of level %d from %v is %d, where inked is %v", seed, i, level, first, colour, inked[i])
				}
			}
		}
	}
}

// Past nearLevel a square is searched only near the crossings of its lines. Each level must still agree with the next.
func TestFarPicturesOfRandomGeometries(t *testing.T) {
	for seed := range 150 {
		rng := seeded(seed)
		c, _ := randomClaim(rng)
		// After a power of two of laps, the edges pass close by the corners of squares.
		laps := bigint.Plus(new(big.Int).Lsh(big.NewInt(1+rng.Int64N(3)), 33+rng.UintN(40)), rng.Int64N(5)-2)
		step := bigint.Plus(upTo(laps, pairsOf(laps), c.First(), c.Growth()), rng.Int64N(2)*rng.Int64N(1<<36))
		m := c.At(step)
		turns := append(m.Turns(), geom.Zero.Big(), m.Ant)
		const side = 8
		for range 6 {
			level, turn := nearLevel+1+rng.UintN(2)*rng.UintN(uint(laps.BitLen()-nearLevel)), turns[rng.IntN(len(turns))]
			shift := level + rng.UintN(2)
			first := geom.BigPt(new(big.Int).Rsh(turn.X, shift), new(big.Int).Rsh(turn.Y, shift)).Moved(geom.Pt(-side/2, -side/2))
			coarse, fine := m.entries(side, first, level), m.entries(2*side, first.Shifted(1), level-1)
			for i, colour := range coarse {
				k := 4*i - 2*(i%side)
				if inked := fine[k]|fine[k+1]|fine[k+2*side]|fine[k+2*side+1] != 0; inked != (colour != 0) {
					t.Fatalf("seed %d: entry %d of level %d is %d, and its quarters are inked: %v", seed, i, level, colour, inked)
				}
			}
			c.drawer = nil
			moved := m.entries(side, first.Moved(geom.Pt(0, 3)), level)
			if !slices.Equal(coarse[3*side:], moved[:(side-3)*side]) {
				t.Fatalf("seed %d: level %d changes colour when the window moves", seed, level)
			}
		}
	}
}

func TestLongWindowsAreDrawnInParts(t *testing.T) {
	for _, size := range []geom.Point{geom.Pt(3*longestSide, 2), geom.Pt(2, 3*longestSide)} {
		d := geom.Pt(size.X/longestSide/3, size.Y/longestSide/3)
		step := func(n int64, wrote uint8) word { return word{{Wrote: wrote, DX: int8(n * d.X), DY: int8(n * d.Y)}} }
		// Each lap marks the cell three further on than the last did.
		c := NewClaim(Formula{legs: []leg{{corner: step(3, 1), stride: step(1, 0)}, {stride: step(-1, 0)}}}, 0, 0)
		got := make([]uint8, size.X*size.Y)
		c.At(big.NewInt(1e12)).Draw(plane.NewCanvas(got, int(size.X), int(size.Y), new(big.Int), new(big.Int), 0))
		for i, colour := range got {
			x, y := int64(i)%size.X, int64(i)/size.X
			if want := d.Cross(geom.Pt(x, y)) == 0 && (x+y)%3 == 0; want != (colour == 1) {
				t.Fatalf("a window of %v has colour %d at (%d, %d)", size, colour, x, y)
			}
		}
	}
}

// Squares are kept from step to step, and must show nothing of an earlier one.
func TestAPictureForgetsNoChange(t *testing.T) {
	for seed := range 120 {
		rng := seeded(seed)
		c, _ := randomClaim(rng)
		laps := new(big.Int).Lsh(one, []uint{3, 6, nearLevel + 3}[seed%3])
		step, level := upTo(laps, pairsOf(laps), c.First(), c.Growth()), []uint{0, 2, nearLevel + 1}[seed%3]
		const side = 64
		for range 12 {
			step = bigint.Plus(step, rng.Int64N(1<<rng.IntN(laps.BitLen()+7)))
			m := c.At(step)
			first := geom.BigPt(new(big.Int).Rsh(m.Ant.X, level), new(big.Int).Rsh(m.Ant.Y, level)).Moved(geom.Pt(-side/2, -side/2))
			got, kept := m.entries(side, first, level), c.drawer
			c.drawer = nil
			if !slices.Equal(got, m.entries(side, first, level)) {
				t.Fatalf("seed %d: step %v depends on the steps drawn before", seed, step)
			}
			c.drawer = kept
		}
	}
}

// A lookup near the latest one starts from its lap.
func TestALookupDoesNotDependOnTheLatest(t *testing.T) {
	for seed := range 50 {
		rng := seeded(seed)
		c, _ := randomClaim(rng)
		for range 200 {
			step := c.From(1+rng.Int64N(3)).Start + rng.Int64N(3) - 1
			got := c.At(big.NewInt(step))
			c.latest = nil
			if want := c.At(big.NewInt(step)); got.Laps.Cmp(want.Laps) != 0 || got.Place.Cmp(want.Place) != 0 {
				t.Fatalf("seed %d: step %d is %v into lap %v, want %v into %v", seed, step, got.Place, got.Laps, want.Place, want.Laps)
			}
		}
	}
}

func TestStepsInARowEqualLookups(t *testing.T) {
	describe := func(m *Moment) string {
		return fmt.Sprint(m.Position, m.Place, m.Ant, m.Next, m.Count(), m.CountOf(1), m.Bounds())
	}
	for seed := range 30 {
		c, _ := randomClaim(seeded(seed))
		for step := c.Start; step < c.From(3).Start; step++ {
			n := big.NewInt(step)
			if got, want := describe(c.At(n)), describe(c.lookUp(n)); got != want {
				t.Fatalf("seed %d: step %d is %s, want %s", seed, step, got, want)
			}
		}
	}
}
