package codec

import (
	"fmt"
	"math/big"
	"math/rand"
	"reflect"
	"testing"
	"testing/quick"
)

type plain struct {
	Flag    bool
	Small   int8
	Large   uint64
	Real    float64
	Text    string
	Bytes   []byte
	Rows    [][2]float32
	Names   map[string]struct{ A, B int64 }
	Pointer *int
}

func TestValuesSurvive(t *testing.T) {
	survives := func(v plain) bool { return reflect.DeepEqual(Read[plain](Append(nil, &v)), v) }
	if err := quick.Check(survives, &quick.Config{Rand: rand.New(rand.NewSource(1))}); err != nil || !survives(plain{}) {
		t.Error(err)
	}
}

type numbers struct {
	All    []*big.Int
	hidden int
}

func (n *numbers) String() string { return fmt.Sprint(n.All, n.hidden) }

func TestBigNumbersAndInterfacesSurvive(t *testing.T) {
	Register[numbers]()
	sent := []fmt.Stringer{nil, &numbers{[]*big.Int{nil, big.NewInt(0), big.NewInt(-5), new(big.Int).Lsh(big.NewInt(1), 70)}, 7}}
	if got := fmt.Sprint(Read[[]fmt.Stringer](Append(nil, &sent))); got != "[<nil> [<nil> 0 -5 1180591620717411303424] 0]" {
		t.Errorf("got %s", got)
	}
}
