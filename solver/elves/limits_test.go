package elves

import (
	"errors"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

func failure[T any](_ T, err error) error { return err }

func refused(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want %q", err, want)
	}
}

func TestParseRule(t *testing.T) {
	for typed, want := range map[string]string{
		"left": "left", "\ufeff LEFT\r\n": "left", "Across": "across", "2": "2", "12,031": "12031", "10^18": "1e18",
	} {
		rule := must(ParseRule(typed))
		if rule.String() != want || must(ParseRule(want)) != rule {
			t.Errorf("ParseRule(%q) = %v, want %s", typed, rule, want)
		}
	}
	for _, typed := range []string{"", "0", "-3", "2.5", "right", "9^9^9"} {
		refused(t, failure(ParseRule(typed)), "left, across or a number k from 1 to 10^10000")
	}
}

func TestOutOfRangeGivesTheRange(t *testing.T) {
	refused(t, failure(New(zero, Left, nil)), "use 1 or more")
	refused(t, failure(must(New(one, Left, nil)).Taker(one)), "one elf wins alone")
	for _, rule := range []string{"left", "across", "1", "7"} {
		g := newGame(t, integer(1000), rule, nil)
		c := must(g.After(integer(400)))
		for _, i := range []int{-1, 0, 1001} {
			x := integer(i)
			_, _, neighbours := c.Neighbours(x)
			for _, err := range []error{
				failure(g.Leaver(x)), failure(g.TurnOf(x)), failure(g.Order(x, 1)), neighbours,
				failure(c.Alive(x)), failure(c.Presents(x)), failure(c.Arc(x, one)), failure(c.Arc(one, x)),
			} {
				refused(t, err, "out of range: use 1 to 1,000")
			}
		}
		refused(t, failure(g.Taker(g.n)), "turn 1,000 is out of range: use 1 to 999")
		refused(t, failure(g.After(g.n)), "use 0 to 999")
		refused(t, failure(c.Rank(integer(1001))), "use 0 to 1,000")
		refused(t, failure(c.Seat(integer(601))), "use 1 to 600")
		refused(t, failure(g.Last(-1)), "count -1 is out of range")
		if len(must(g.Last(2000))) != 1000 || len(must(g.Last(0))) != 0 || len(must(g.Order(one, 0))) != 0 || g.Lap(g.n) != nil {
			t.Errorf("rule %s: a list or a lap runs past the ends of the game", rule)
		}
	}
}

func TestLongWorkIsRefusedBeforeItStarts(t *testing.T) {
	pace := func(float64) error { return errors.New("work has started") }
	for _, game := range [][2]string{
		{"1e18", "1e12"}, {"1e12", "1e18"}, {"1e10000", "1e5"}, {"1e9", "1e10000"},
		{"2^64", "2^64"}, {"1e400+1", "1e400"}, {"1e10000", "1e10000"},
	} {
		refused(t, failure(New(parse(t, game[0]), must(ParseRule(game[1])), pace)), "the limit is a minute")
	}
	g := newGame(t, parse(t, "1e18"), "1e6", pace)
	refused(t, failure(g.Last(100_000)), "the limit is a minute")
	refused(t, failure(g.Order(bigint.Sub(g.n, integer(100_000)), 100_000)), "the limit is a minute")
	if lap := g.Lap(bigint.Sub(g.n, one)); lap != nil {
		t.Errorf("Lap = %v, though it is long work", lap)
	}
	refused(t, failure(newGame(t, parse(t, "1e10000"), "left", nil).Last(1e9)), "out of range")
}

func TestPaceReportsAndCancels(t *testing.T) {
	stop := errors.New("stop")
	for _, game := range [][2]string{{"1e18", "1e5"}, {"3e6", "1e9"}, {"1e2000", "10"}, {"2e5", "1e1000"}} {
		winner := must(newGame(t, parse(t, game[0]), game[1], nil).Winner())
		for name, query := range map[string]func(*Game) bool{
			"Winner": func(g *Game) bool { got, err := g.Winner(); return !errors.Is(err, stop) && got.Cmp(winner) == 0 },
			"TurnOf": func(g *Game) bool { got, err := g.TurnOf(winner); return !errors.Is(err, stop) && got.Cmp(g.n) == 0 },
			"Last":   func(g *Game) bool { got, err := g.Last(1); return !errors.Is(err, stop) && got[0].Cmp(winner) == 0 },
			"Order": func(g *Game) bool {
				got, err := g.Order(bigint.Sub(g.n, integer(2)), 3)
				return !errors.Is(err, stop) && got[2].Leaver.Cmp(winner) == 0
			},
		} {
			var shares []float64
			cancel := stop
			g := newGame(t, parse(t, game[0]), game[1], func(share float64) error {
				shares = append(shares, share)
				return cancel
			})
			if query(g) || len(shares) != 1 {
				t.Fatalf("%v: %s is not cancelled at once: %v", game, name, shares)
			}
			shares, cancel = nil, nil
			if !query(g) {
				t.Errorf("%v: %s is wrong after being cancelled", game, name)
			}
			if len(shares) < 4 || !slices.IsSorted(shares) || shares[0] > 0.3 || shares[len(shares)-1] < 0.7 || shares[len(shares)-1] > 1 {
				t.Errorf("%v: %s reports the shares %v", game, name, shares)
			}
		}
	}
}

func TestMemoryDoesNotGrowWithN(t *testing.T) {
	for _, game := range [][2]string{{"1e18", "left"}, {"1e18", "across"}, {"1e18", "12031"}, {"3e6", "1e9"}, {"1e100", "100"}} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		g := newGame(t, parse(t, game[0]), game[1], nil)
		must(must(g.After(bigint.Sub(g.n, integer(20)))).Presents(must(g.Winner())))
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; used > 64<<10 {
			t.Errorf("%v allocates %d bytes", game, used)
		}
	}
}

func TestK(t *testing.T) {
	for text, want := range map[string]string{"left": "<nil>", "across": "<nil>", "2": "2", "1e20": "100000000000000000000"} {
		rule, err := ParseRule(text)
		if err != nil || rule.K().String() != want {
			t.Errorf("%s has k = %v (%v), want %s", text, rule.K(), err, want)
		}
	}
}
