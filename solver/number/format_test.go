package number

import (
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"
)

// samples are numbers of every length made of runs of one digit, since zeros
// and nines are where carries and digit counts go wrong.
func samples() []*big.Int {
	random := rand.New(rand.NewPCG(1, 2))
	var all []*big.Int
	for length := 1; length <= maxExponent; length += 1 + length/150*37 {
		round := powerOfTen(length)
		all = append(all, round, new(big.Int).Sub(round, big.NewInt(1)))
		for range 8 {
			digits := ""
			for len(digits) < length {
				digits += strings.Repeat(string("0009991258"[random.IntN(10)]), 1+random.IntN(length))
			}
			n, _ := new(big.Int).SetString(digits[:length], 10)
			all = append(all, n)
		}
	}
	top := powerOfTen(maxExponent)
	return append(all, top, new(big.Int).Sub(top, big.NewInt(1)))
}

func TestShortAndGroupReadBack(t *testing.T) {
	for _, n := range samples() {
		digits, short := n.String(), Short(n)
		if short != digits && len(short) >= len(digits) {
			t.Errorf("Short(%s) = %s, which is no shorter", digits, short)
		}
		check(t, row{short, digits})
		check(t, row{Group(n), digits})
	}
}

func TestShortForms(t *testing.T) {
	for _, text := range []string{"0", "11000", "100000", "999999", "1e6", "3014387", "1e18", "25e17", "1e100+5", "1e100-20", "1e10000", "1e10000-1"} {
		if n, err := Parse(text); err != nil || Short(n) != text {
			t.Errorf("%s came back as %s, %v", text, Short(n), err)
		}
	}
}

func TestBriefAgreesWithFullConversion(t *testing.T) {
	for _, n := range append(samples(), powerOfTen(20_000)) {
		want := Group(n)
		if length := len(n.String()); length > 24 {
			groups := strings.Split(want, ",")
			want = strings.Join(groups[:3], ",") + "…" + strings.Join(groups[len(groups)-2:], ",") +
				" (" + Group(big.NewInt(int64(length))) + " digits)"
		}
		if got := Brief(n); got != want {
			t.Errorf("Brief = %s, want %s", got, want)
		}
		if got := Brief(new(big.Int).Neg(n)); n.Sign() > 0 && got != "-"+want {
			t.Errorf("Brief = %s, want -%s", got, want)
		}
	}
}

func BenchmarkBrief(b *testing.B) {
	n := new(big.Int).Quo(powerOfTen(maxExponent), big.NewInt(7))
	for b.Loop() {
		Brief(n)
	}
}
