// Package bigint has arithmetic on *big.Int that never changes its operands, so that calls can be nested.
package bigint

import "math/big"

// Add is a + b.
func Add(a, b *big.Int) *big.Int { return new(big.Int).Add(a, b) }

// Sub is a − b.
func Sub(a, b *big.Int) *big.Int { return new(big.Int).Sub(a, b) }

// Mul is a × b.
func Mul(a, b *big.Int) *big.Int { return new(big.Int).Mul(a, b) }

// Plus is a + b, for a small b.
func Plus(a *big.Int, b int64) *big.Int { return Add(a, big.NewInt(b)) }

// Times is a × b, for a small b.
func Times(a *big.Int, b int64) *big.Int { return Mul(a, big.NewInt(b)) }

// Min is the lesser of a and b.
func Min(a, b *big.Int) *big.Int {
	if a.Cmp(b) > 0 {
		return b
	}
	return a
}

// Max is the greater of a and b.
func Max(a, b *big.Int) *big.Int {
	if a.Cmp(b) < 0 {
		return b
	}
	return a
}

// Clamp is the number from lo to hi that is nearest to v.
func Clamp(v, lo, hi *big.Int) *big.Int { return Max(Min(v, hi), lo) }

// Equal compares numbers that may be nil.
func Equal(a, b *big.Int) bool { return a == b || a != nil && b != nil && a.Cmp(b) == 0 }

// DivMod divides by a positive m, rounding down, so that 0 <= rest < m.
func DivMod(n *big.Int, m int64) (quotient *big.Int, rest int64) {
	quotient, r := new(big.Int).DivMod(n, big.NewInt(m), new(big.Int))
	return quotient, r.Int64()
}

// Limited is n as a machine integer, or the nearer of -limit and limit if n lies beyond them.
func Limited(n *big.Int, limit int64) int64 {
	if !n.IsInt64() {
		return int64(n.Sign()) * limit
	}
	return max(-limit, min(limit, n.Int64()))
}

// Abs is |n|.
func Abs(n *big.Int) *big.Int { return new(big.Int).Abs(n) }

// Pow is base^exponent.
func Pow(base int64, exponent int) *big.Int {
	return new(big.Int).Exp(big.NewInt(base), big.NewInt(int64(exponent)), nil)
}

// Copy is for a caller who may change the number.
func Copy(n *big.Int) *big.Int { return new(big.Int).Set(n) }

// Around brings a number round a circle of n seats, into 1 to n.
func Around(seat, n *big.Int) *big.Int {
	if seat = new(big.Int).Mod(seat, n); seat.Sign() == 0 {
		return seat.Set(n)
	}
	return seat
}
