package elves

import (
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

// inOrder is the method for k = 1: elf t leaves at turn t, and the living elf
// before it is always elf n.
type inOrder struct{ n *big.Int }

func (inOrder) leaver(turn *big.Int) (*big.Int, error) { return bigint.Copy(turn), nil }
func (inOrder) turnOf(elf *big.Int) (*big.Int, error)  { return bigint.Copy(elf), nil }
func (inOrder) lapStarts(int) []*big.Int               { return []*big.Int{new(big.Int)} }

func (o inOrder) order(from *big.Int, count int) ([]Turn, error) {
	turns := make([]Turn, count)
	for i := range turns {
		turns[i].Leaver = bigint.Add(from, integer(i))
		if turns[i].Leaver.Cmp(o.n) < 0 {
			turns[i].Taker = o.n
		}
	}
	return turns, nil
}

func (o inOrder) after(played *big.Int) (roster, error) {
	return newProgressions(Progression{bigint.Add(played, one), integer(1), bigint.Sub(o.n, played)}), nil
}

func (o inOrder) lap(played *big.Int) *big.Int {
	if bigint.Add(played, one).Cmp(o.n) == 0 {
		return integer(1)
	}
	return new(big.Int)
}
