// Package timeline maps steps and turns to positions on the timeline's slider, and back.
// Floats only choose which step to show; the step is computed exactly.
package timeline

import (
	"math"
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

// A Scale maps between shares of the bar, from 0 to 1, and the steps or turns from 0 to Last.
type Scale struct {
	Last   *big.Int
	pieces []piece
}

// A piece covers the steps from to to, up to a share of the bar.
type piece struct {
	share    float64
	from, to *big.Int
	spacing  spacing
}

type spacing int

const (
	even    spacing = iota
	growing         // by the logarithm of the step
	halving         // by the logarithm of the turns that remain
)

// Even spaces everything up to last evenly.
func Even(last *big.Int) Scale { return Scale{last, []piece{{1, new(big.Int), last, even}}} }

// Steps is logarithmic. The steps before the knee, a pattern's onset or nil, get a fifth of the bar at least.
func Steps(n, knee *big.Int) Scale {
	zero := new(big.Int)
	if knee != nil && knee.Sign() > 0 && 5*log10(knee) < log10(n) {
		return Scale{n, []piece{{0.2, zero, knee, growing}, {1, knee, n, growing}}}
	}
	return Scale{n, []piece{{1, zero, n, growing}}}
}

// Turns gives every lap the same room, and the first and last few turns room of their own.
func Turns(last *big.Int) Scale {
	if last.Cmp(big.NewInt(64)) < 0 {
		return Even(last)
	}
	few := big.NewInt(16)
	ending := bigint.Sub(last, few)
	return Scale{last, []piece{{0.08, new(big.Int), few, even}, {0.8, few, ending, halving}, {1, ending, last, even}}}
}

// Share is where step t lies.
func (s Scale) Share(t *big.Int) float64 {
	begin := 0.0
	for _, p := range s.pieces {
		if t.Cmp(p.to) >= 0 {
			begin = p.share
			continue
		}
		u := Ratio(bigint.Sub(t, p.from), bigint.Sub(p.to, p.from))
		if p.spacing != even {
			u = (s.log(p, t) - s.log(p, p.from)) / (s.log(p, p.to) - s.log(p, p.from))
		}
		return begin + u*(p.share-begin)
	}
	return 1
}

// At is the step at a share. Where the bar cannot tell steps apart, it is a round one.
func (s Scale) At(share float64) *big.Int {
	begin := 0.0
	for _, p := range s.pieces {
		if share >= p.share {
			begin = p.share
			continue
		}
		if share <= begin {
			return p.from
		}
		u := (share - begin) / (p.share - begin)
		t := new(big.Int).Add(p.from, Part(bigint.Sub(p.to, p.from), u))
		if p.spacing != even {
			if t = round(s.log(p, p.from)*(1-u) + s.log(p, p.to)*u); p.spacing == halving {
				t = bigint.Sub(s.Last, t)
			}
		}
		return bigint.Clamp(t, p.from, p.to)
	}
	return s.Last
}

func (s Scale) log(p piece, t *big.Int) float64 {
	if p.spacing == halving {
		t = bigint.Sub(s.Last, t)
	}
	return log10(t)
}

// log10 is that of 1 + v.
func log10(v *big.Int) float64 {
	shift := max(v.BitLen()-60, 0)
	return math.Log10(1+float64(new(big.Int).Rsh(v, uint(shift)).Int64())) + float64(shift)*math.Log10(2)
}

// round is the inverse of log10, to four digits.
func round(log float64) *big.Int {
	zeros := max(math.Floor(log)-3, 0)
	v := bigint.Pow(10, int(zeros))
	return v.Mul(v, big.NewInt(int64(math.Round(math.Pow(10, log-zeros)-math.Pow(10, -zeros)))))
}

// Part is the whole number nearest to u × v.
func Part(v *big.Int, u float64) *big.Int {
	p := new(big.Int).Mul(v, big.NewInt(int64(math.Round(u*(1<<40)))))
	return p.Rsh(p.Add(p, big.NewInt(1<<39)), 40)
}

// Ratio is a / b, for 0 ≤ a ≤ b. It is 0 if b is.
func Ratio(a, b *big.Int) float64 {
	shift := uint(max(b.BitLen()-60, 0))
	return float64(new(big.Int).Rsh(a, shift).Int64()) / float64(max(new(big.Int).Rsh(b, shift).Int64(), 1))
}
