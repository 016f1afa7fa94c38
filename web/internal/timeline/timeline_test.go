package timeline

import (
	"math"
	"math/big"
	"testing"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

func tenTo(power int64) *big.Int { return new(big.Int).Exp(big.NewInt(10), big.NewInt(power), nil) }

// Each pixel of the bar gives a step, in order, and that step's handle is drawn as near the pixel as any step's.
func TestScrubbingRunsFromFirstToLast(t *testing.T) {
	const pixels = 300
	lasts := []*big.Int{tenTo(18), tenTo(100), tenTo(10000)}
	for _, last := range []int64{0, 1, 2, 23, 63, 64, 65, 9977, 11000, 3014386} {
		lasts = append(lasts, big.NewInt(last))
	}
	for _, last := range lasts {
		for name, s := range map[string]Scale{"steps": Steps(last, nil), "steps with an onset": Steps(last, big.NewInt(9977)), "turns": Turns(last)} {
			before, one := s.At(-0.1), big.NewInt(1)
			if before.Sign() != 0 || s.At(0).Sign() != 0 || s.At(1).Cmp(last) != 0 || s.At(1.1).Cmp(last) != 0 || s.Share(last) != 1 {
				t.Errorf("%s to %d bits: the ends are not 0 and the last", name, last.BitLen())
			}
			for pixel := range pixels + 1 {
				share := float64(pixel) / pixels
				step := s.At(share)
				lo, hi := s.Share(bigint.Clamp(bigint.Sub(step, one), new(big.Int), last)), s.Share(new(big.Int).Add(step, one))
				if step.Cmp(before) < 0 || step.Cmp(last) > 0 || last.Sign() > 0 && !(lo-1e-3 <= share && share <= hi+1e-3) {
					t.Fatalf("%s to %d bits: share %v gives a step out of order, or drawn between %v and %v", name, last.BitLen(), share, lo, hi)
				}
				before = step
			}
		}
	}
}

func TestTheFirstAndLastTurnsCanBeReached(t *testing.T) {
	for _, last := range []*big.Int{big.NewInt(63), big.NewInt(3014386), tenTo(10000)} {
		s, reached := Turns(last), map[string]bool{}
		for pixel := range 301 {
			reached[s.At(float64(pixel)/300).Text(16)] = true
		}
		for few := range int64(17) {
			if !reached[big.NewInt(few).Text(16)] || !reached[bigint.Sub(last, big.NewInt(few)).Text(16)] {
				t.Errorf("%d bits: no pixel is %d turns from an end", last.BitLen(), few)
			}
		}
	}
}

func TestLapsGetTheSameRoom(t *testing.T) {
	last := new(big.Int).Lsh(big.NewInt(1), 60)
	lapStart := func(lap uint) float64 { return Turns(last).Share(bigint.Sub(last, new(big.Int).Rsh(last, lap))) }
	for lap := range uint(45) {
		if room := lapStart(lap+2) - lapStart(lap+1); math.Abs(room-0.72/56) > 1e-4 {
			t.Errorf("lap %d has %v of the bar", lap+2, room)
		}
	}
}

func TestTheChaosKeepsAFifthOfTheBar(t *testing.T) {
	for _, power := range []int64{4, 18, 20, 21, 10000} {
		if share := Steps(tenTo(power), big.NewInt(9977)).Share(big.NewInt(9977)); share < 0.1999 {
			t.Errorf("at 10^%d the onset is at %v", power, share)
		}
	}
}

func TestRatioUndoesPart(t *testing.T) {
	for _, power := range []int64{12, 18, 19, 10000} {
		for _, u := range []float64{0, 0.001, 1.0 / 3, 1} {
			if got := Ratio(Part(tenTo(power), u), tenTo(power)); math.Abs(got-u) > 1e-11 {
				t.Errorf("share %v of 10^%d comes back as %v", u, power, got)
			}
		}
	}
}
