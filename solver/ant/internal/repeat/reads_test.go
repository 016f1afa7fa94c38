package repeat

import (
	"math/rand/v2"
	"testing"

	"github.com/farstep-explorer/farstep/solver/ant/internal/geom"
)

func TestOverlapsEqualsMovingTheBox(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	randomBox := func() geom.Box {
		x, y := rng.Int64N(21)-10, rng.Int64N(21)-10
		return geom.Box{MinX: x, MinY: y, MaxX: x + rng.Int64N(6), MaxY: y + rng.Int64N(6)}
	}
	for range 5000 {
		b, c, dx, dy := randomBox(), randomBox(), rng.Int64N(7)-3, rng.Int64N(7)-3
		first, last := overlaps(b, c, dx, dy)
		for k := int64(-3); k < 30; k++ {
			m := b.Moved(k*dx, k*dy)
			want := k >= 0 && m.MinX <= c.MaxX && c.MinX <= m.MaxX && m.MinY <= c.MaxY && c.MinY <= m.MaxY
			if got := first <= k && k <= last; got != want {
				t.Fatalf("%v moved %d times by (%d, %d) overlaps %v: got %v", b, k, dx, dy, c, got)
			}
		}
	}
}
