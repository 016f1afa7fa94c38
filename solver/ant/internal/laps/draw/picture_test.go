package draw

import (
	"math/big"
	"slices"
	"testing"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
	"github.com/farstep-explorer/farstep/solver/ant/internal/laps/core"
	"github.com/farstep-explorer/farstep/solver/ant/internal/plane"
)

// One corner stays in place and adds 1. Another moves east and adds 2. After two laps the second ends just where, in
// its square, the first lay after one lap. So only their stamps tell those two squares apart.
func TestASquareIsNotReusedForAnotherStamp(t *testing.T) {
	const size, row = 4 * leafSide, 2 * leafSide
	corner := func(at, drift geom.Point, delta uint8) Segment {
		return Segment{
			Course: geom.Course{At: at, Drift: drift, First: 1},
			Steps:  1, Marks: func(steps int) []Mark { return []Mark{{Delta: delta}}[:steps] },
		}
	}
	d := New(core.New(nil), []Segment{corner(geom.Zero, geom.Zero, 1), corner(geom.Pt(-1, row), geom.Pt(1, 0), 2)}, 3)
	for laps := int64(1); laps <= 3; laps++ {
		got, want, none := make([]uint8, size*size), make([]uint8, size*size), new(big.Int)
		want[0] = uint8(laps)
		for x := range laps - 1 {
			want[row*size+x] = 2
		}
		d.Grid(plane.NewCanvas(got, size, size, none, none, 0), &Position{Step: big.NewInt(2 * laps), Laps: big.NewInt(laps), Began: geom.Zero.Big(), Copies: none})
		if !slices.Equal(got, want) {
			t.Errorf("after %d laps the two rows begin %v and %v, want %v and %v", laps, got[:3], got[row*size:][:3], want[:3], want[row*size:][:3])
		}
	}
}
