package period

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestPeriodsOfRandomRows(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		row := make([]int, 1+rng.IntN(6))
		for i := range row {
			row[i] = rng.IntN(2)
		}
		row = slices.Repeat(row, 1+rng.IntN(12))
		// least is the plain twin: the first n that is a period of some items, and passes a test.
		least := func(items []int, test func(n int) bool) (n int) {
			for n = 1; !slices.Equal(items[n:], items[:len(items)-n]) || !test(n); n++ {
			}
			return n
		}
		if got, want := len(Root(row)), least(row, func(n int) bool { return len(row)%n == 0 }); got != want {
			t.Fatalf("the root of %v has %d items, want %d", row, got, want)
		}
		var everyOther []int
		for length, got := range OfBeginnings(row, 2) {
			everyOther = append(everyOther, row[2*(length-1)])
			if want := least(everyOther, func(int) bool { return true }); got != want {
				t.Fatalf("%v has the period %d, want %d", everyOther, got, want)
			}
		}
		if len(everyOther) != (len(row)+1)/2 {
			t.Fatalf("%d of %d items were taken", len(everyOther), len(row))
		}
	}
}
