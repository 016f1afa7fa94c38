package number

import (
	"math/big"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

// Group writes n with commas between the thousands: -1,234,567.
func Group(n *big.Int) string {
	digits, negative := strings.CutPrefix(n.String(), "-")
	if negative {
		return "-" + commas(digits)
	}
	return commas(digits)
}

// GroupInt is Group for a machine integer.
func GroupInt(n int64) string { return Group(big.NewInt(n)) }

func commas(digits string) string {
	out := make([]byte, 0, len(digits)*4/3)
	for i := range len(digits) {
		if i > 0 && (len(digits)-i)%3 == 0 {
			out = append(out, ',')
		}
		out = append(out, digits[i])
	}
	return string(out)
}

// Brief is [Group] for up to 24 digits. Of a longer number it gives the first
// three groups, the last two, and the length: 1,153,846…614,952 (100 digits).
// It converts only the two ends to decimal, so it suits every frame of a page.
func Brief(n *big.Int) string {
	if n.Sign() < 0 {
		return "-" + Brief(new(big.Int).Neg(n))
	}
	// 0.301 is under log10(2), so at least 30 digits outlast any division.
	dropped := max(0, int(int64(n.BitLen())*301/1000)-30) / powerStep * powerStep
	head := new(big.Int).Quo(n, powerOfTen(dropped)).String()
	length := len(head) + dropped
	if length <= 24 {
		return commas(head)
	}
	const million = 1_000_000
	low := new(big.Int).Rem(n, big.NewInt(million)).Int64()
	tail := strconv.FormatInt(million+low, 10)[1:]
	return commas(head[:7+(length-1)%3]) + "…" + commas(tail) + " (" + commas(strconv.Itoa(length)) + " digits)"
}

// Short writes n, from 0 to 10^10000, as short text that [Parse] reads back:
// 11000, 1e18, 25e17, 1e100+5, 1e100-20. It gives plain digits below a million,
// and wherever they are no longer.
func Short(n *big.Int) string {
	digits := n.String()
	if n.Sign() < 0 || len(digits) <= 6 {
		return digits
	}
	best := digits
	// A run of zeros lies just above a round number, a run of nines just below.
	for _, digit := range []byte("09") {
		from, to := longestRun(digits, digit)
		if from == to {
			continue
		}
		exponent := len(digits) - from
		unit := powerOfTen(exponent)
		head, rest := new(big.Int).QuoRem(n, unit, new(big.Int))
		tail := ""
		if digit == '9' {
			head.Add(head, big.NewInt(1))
			tail = rest.Sub(rest, unit).String()
		} else if rest.Sign() > 0 {
			tail = "+" + rest.String()
		}
		if text := head.String() + "e" + strconv.Itoa(exponent) + tail; len(text) < len(best) {
			best = text
		}
	}
	return best
}

// longestRun finds the last of the longest runs of a digit. The last may end
// the number, and then needs no sum.
func longestRun(digits string, digit byte) (from, to int) {
	start := 0
	for i := range len(digits) {
		if digits[i] != digit {
			start = i + 1
		} else if i+1-start >= to-from {
			from, to = start, i+1
		}
	}
	return from, to
}

const powerStep = 100

// powers remembers 10^(i×powerStep), each from its first use.
var powers [maxExponent/powerStep + 1]atomic.Pointer[big.Int]

// powerOfTen gives 10^e, which the caller must not change.
func powerOfTen(e int) *big.Int {
	compute := func() *big.Int { return bigint.Pow(10, e) }
	if e%powerStep != 0 || e > maxExponent {
		return compute()
	}
	slot := &powers[e/powerStep]
	if slot.Load() == nil {
		slot.Store(compute())
	}
	return slot.Load()
}
