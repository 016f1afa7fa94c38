package draw

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/laps/core"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
)

// The twin prints the stamp at every anchor near the origin.
func TestFillsOfRandomStamps(t *testing.T) {
	for seed := range 200 {
		rng := rand.New(rand.NewPCG(uint64(seed), 1))
		near := func(n int64) geom.Point { return geom.Pt(rng.Int64N(2*n+1)-n, rng.Int64N(2*n+1)-n) }
		v, d, marks := near(7), near(7), make([]Mark, 1+rng.IntN(40))
		det := v.Cross(d)
		if det == 0 {
			continue
		}
		for i := range marks {
			marks[i] = Mark{near(9), uint8(rng.IntN(256))}
		}
		colour := func(at geom.Point) (sum uint8) {
			for _, m := range marks {
				if p := at.Plus(m.At, -1); p.Cross(v)%det == 0 && p.Cross(d)%det == 0 {
					sum += m.Delta
				}
			}
			return sum & 3
		}
		colours := func(at geom.Point, level uint) (all []uint8) {
			for i := range int64(1) << (2 * level) {
				all = append(all, colour(at.Plus(geom.Pt(i>>level, i%(1<<level)), 1)))
			}
			return all
		}
		f := newFill(marks, spacingOf(v, d), 3)
		for range 8 {
			at, level, i := near(1000), rng.UintN(4), rng.Int64N(blockSide)
			got, all := f.unroll(level, nil).rows[f.index(at)][i], colours(at.Plus(geom.Pt(i, 0), 1<<level), level)
			if !slices.Contains(all, got) || got == 0 && slices.Max(all) > 0 {
				t.Fatalf("seed %d: entry %d of level %d from %v is %d, for the cells %v", seed, i, level, at, got, all)
			}
			if !slices.Contains(colours(at, f.level), f.colour) || f.colour == 0 && got != 0 {
				t.Fatalf("seed %d: the square of level %d at %v lacks the ink %d", seed, f.level, at, f.colour)
			}
		}
	}
}

// sparse gives a drawer whose lap j marks j cells of row j·apart, which lie that far apart, and the position after 20 laps.
func sparse(apart int64) (*Drawer, *Position) {
	none := new(big.Int)
	return New(core.New(nil), []Segment{{
		Course: geom.Course{Drift: geom.Pt(0, apart), Shift: geom.Pt(apart, 0), More: 1},
		Steps:  1, Marks: func(steps int) []Mark { return []Mark{{Delta: 1}}[:steps] },
	}}, 1), &Position{Step: none, Laps: big.NewInt(20), Began: geom.Zero.Big(), Copies: none}
}

func TestALargeTileIsPrintedStampByStamp(t *testing.T) {
	const apart, size = 70, 700
	d, at := sparse(apart)
	cells := make([]uint8, size*size)
	d.Grid(plane.NewCanvas(cells, size, size, new(big.Int), new(big.Int), 0), at)
	for i, colour := range cells {
		x, y := i%size, i/size
		if want := x%apart == 0 && y%apart == 0 && x < y; want != (colour == 1) {
			t.Fatalf("cell (%d, %d) has colour %d", x, y, colour)
		}
	}
	if d.joined[0].fill != nil {
		t.Fatal("the tile is not too large")
	}
}

// Inside such a fill, a square is blank or not by where it lies.
func TestASparseFillHasBlankSquares(t *testing.T) {
	const apart, size = 60, 32
	d, at := sparse(apart)
	for _, level := range []uint{4, 5} {
		got, want := make([]uint8, size*size), make([]uint8, size*size)
		for y := 0; y>>level < size; y += apart {
			for x := 0; x < y; x += apart {
				want[y>>level*size+x>>level] = 1
			}
		}
		d.Grid(plane.NewCanvas(got, size, size, new(big.Int), new(big.Int), level), at)
		if !slices.Equal(got, want) || d.joined[0].fill == nil {
			t.Errorf("level %d is %v, want %v", level, got, want)
		}
	}
}

// The 20 laps mark a triangle of 190 cells, whose edges run through the square.
func TestASquareOnAnEdgeCountsAllItsCells(t *testing.T) {
	d, at := sparse(3)
	d.Grid(plane.NewCanvas(make([]uint8, 1), 1, 1, new(big.Int), new(big.Int), 7), at)
	f := d.grid.origin
	if got := f.sample(f.find(f.all, geom.Zero, 7), geom.Zero, 7).shares[1] * 128 * 128; got < 187 || got > 193 {
		t.Errorf("the square's share stands for %v cells", got)
	}
}
