package ant

import "math/big"

// clamp returns n, or the nearer of -limit and limit.
func clamp(n *big.Int, limit int64) int64 {
	if !n.IsInt64() {
		return int64(n.Sign()) * limit
	}
	return max(-limit, min(limit, n.Int64()))
}

// divMod divides by a positive m, rounding down, so that 0 <= rest < m.
func divMod(n, m int64) (quotient, rest int64) {
	quotient, rest = n/m, n%m
	if rest < 0 {
		return quotient - 1, rest + m
	}
	return quotient, rest
}

// bigDivMod is divMod for a big n.
func bigDivMod(n *big.Int, m int64) (quotient *big.Int, rest int64) {
	quotient, r := new(big.Int).DivMod(n, big.NewInt(m), new(big.Int))
	return quotient, r.Int64()
}
