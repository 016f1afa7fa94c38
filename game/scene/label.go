package scene

import (
	"fmt"
	"math"
	"math/big"

	"github.com/farstep-explorer/farstep/game/internal/camera"
	"github.com/farstep-explorer/farstep/solver/number"
)

// lastDigits is as much of a number as fits a disc.
func lastDigits(n *big.Int, radius float64) string {
	digits := min(max(int(radius/4.4), 2), 4)
	limit := int64(math.Pow10(digits))
	if n.Cmp(big.NewInt(10*limit)) < 0 {
		return n.String()
	}
	return fmt.Sprintf("…%0*d", digits, new(big.Int).Rem(n, big.NewInt(limit)))
}

// roughly is a count as a label: in full below a limit, and then marked as rounded.
func roughly(n *big.Int, limit int64) string {
	if n.Cmp(big.NewInt(limit)) < 0 {
		return number.Group(n)
	}
	exp, frac := math.Modf(camera.Log2(n)/math.Log2(10) + 1e-10)
	return fmt.Sprintf("~%.1f×10^%.0f", math.Floor(math.Pow(10, frac)*10)/10, exp)
}
