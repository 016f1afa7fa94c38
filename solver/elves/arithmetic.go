package elves

import (
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

var zero, one, two = big.NewInt(0), big.NewInt(1), big.NewInt(2)

func integer(i int) *big.Int     { return big.NewInt(int64(i)) }
func unsigned(u uint64) *big.Int { return new(big.Int).SetUint64(u) }

func mod(x, y *big.Int) *big.Int { return new(big.Int).Mod(x, y) }

// div gives floor(x/y), for x of at least 0 and y above 0. Powers of two are
// shifts, which matters in WebAssembly, where long division is slow.
func div(x, y *big.Int) *big.Int {
	if shift := y.TrailingZeroBits(); int(shift) == y.BitLen()-1 {
		return new(big.Int).Rsh(x, shift)
	}
	return new(big.Int).Quo(x, y)
}

func atMost(i int, limit *big.Int) int { return int(bigint.Min(integer(i), limit).Int64()) }

// withoutFactors divides x, which is above 0, by b as often as it will go. It
// takes out b² first, and so b⁴ before that, which needs few divisions.
func withoutFactors(x, b *big.Int) *big.Int {
	q, r := new(big.Int).QuoRem(x, b, new(big.Int))
	if r.Sign() != 0 {
		return x
	}
	x = withoutFactors(q, bigint.Mul(b, b))
	if q, r = new(big.Int).QuoRem(x, b, r); r.Sign() == 0 {
		return q
	}
	return x
}
