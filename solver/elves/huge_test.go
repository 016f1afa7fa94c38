package elves

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

func same(t *testing.T, what string, got, want *big.Int) {
	t.Helper()
	if got.Cmp(want) != 0 {
		t.Fatalf("%s = %v, want %v", what, got, want)
	}
}

// The winners have well-known formulas, which owe nothing to the tape. They
// change branch at the powers and their doubles.
func TestWinnersAgainstTheClassicFormulas(t *testing.T) {
	three := integer(3)
	for _, text := range []string{"2^64", "3^40", "2*3^40", "2^1000", "3^1000", "2*3^1000", "2^33219", "3^20959", "2*3^20958", "1e10000-1"} {
		for delta := -1; delta <= 1; delta++ {
			n := bigint.Add(parse(t, text), integer(delta))
			left := bigint.Add(new(big.Int).Lsh(new(big.Int).SetBit(n, n.BitLen()-1, 0), 1), one)
			same(t, "left winner near "+text, must(must(New(n, Left, nil)).Winner()), left)

			power := new(big.Int).Exp(three, integer(len(bigint.Sub(n, one).Text(3))-1), nil)
			across := bigint.Sub(n, power)
			if across.Cmp(power) > 0 {
				across = bigint.Sub(bigint.Add(across, across), power)
			}
			same(t, "across winner near "+text, must(must(New(n, Across, nil)).Winner()), across)
		}
	}
}

// tapeLeaver is the slow twin of the laps of every k-th at sizes beyond a plain
// game: place p of the tape, from n on, came from q + q/(k-1), where q = p-n.
func tapeLeaver(n, k, turn *big.Int) *big.Int {
	place := bigint.Sub(bigint.Mul(turn, k), one)
	for place.Cmp(n) >= 0 {
		q := bigint.Sub(place, n)
		place = bigint.Add(q, div(q, bigint.Sub(k, one)))
	}
	return bigint.Add(place, one)
}

// someTurns gives the first and last turns, and others with the living at every
// scale, around 2^64 above all.
func someTurns(n *big.Int) []*big.Int {
	random := rand.New(rand.NewPCG(5, 6))
	turns := []*big.Int{one, integer(2), bigint.Sub(n, integer(2)), bigint.Sub(n, one)}
	for range 6 {
		living := new(big.Int).Rsh(bigint.Mul(n, unsigned(random.Uint64())), uint(64+random.IntN(n.BitLen())))
		turns = append(turns, bigint.Sub(n, living))
	}
	for delta := -2; delta <= 2; delta++ {
		turns = append(turns, bigint.Add(bigint.Sub(n, maxWord), integer(delta)))
	}
	return slices.DeleteFunc(turns, func(turn *big.Int) bool { return turn.Sign() < 1 || turn.Cmp(n) >= 0 })
}

func TestHugeGamesAgreeWithThemselves(t *testing.T) {
	for rule, sizes := range map[string][]string{
		"left":   {"3014387", "1e18", "2^64", "1e1000", "1e10000"},
		"across": {"3014387", "1e18", "3^41", "1e1000+1", "1e10000"},
		"1":      {"1e10000"},
		"3":      {"3014387", "2^63", "2^64-3", "2^64-2", "2^64-1", "2^64", "2^64+1", "1e100"},
		"10":     {"2^64-1", "2^64+5", "1e40"},
		"257":    {"1e6", "1e21"},
	} {
		for _, size := range sizes {
			t.Run(rule+"/"+size, func(t *testing.T) {
				g := newGame(t, parse(t, size), rule, nil)
				for _, turn := range someTurns(g.n) {
					checkTurn(t, g, rule, turn)
				}
			})
		}
	}
}

func checkTurn(t *testing.T, g *Game, rule string, turn *big.Int) {
	leaver, taker := must(g.Leaver(turn)), must(g.Taker(turn))
	if c, ok := g.method.(*counting); ok {
		same(t, "Leaver", leaver, tapeLeaver(c.n, c.k, turn))
	}
	same(t, "TurnOf(Leaver)", must(g.TurnOf(leaver)), turn)
	for i, got := range must(g.Order(turn, 5)) {
		same(t, "Order", got.Leaver, must(g.Leaver(bigint.Add(turn, integer(i)))))
	}
	before, after := must(g.After(bigint.Sub(turn, one))), must(g.After(turn))
	if !must(before.Alive(leaver)) || must(after.Alive(leaver)) || !must(after.Alive(taker)) {
		t.Fatalf("at turn %v the leaver does not leave, or the taker does", turn)
	}
	same(t, "Rank(n)", must(after.Rank(g.n)), after.Living())
	rank := must(before.Rank(leaver))
	same(t, "Seat(Rank)", must(before.Seat(rank)), leaver)
	same(t, "Rank after the turn", must(after.Rank(leaver)), bigint.Sub(rank, one))
	places := one
	if rule == "across" {
		places = div(before.Living(), integer(2))
	} else {
		same(t, "Presents", must(after.Presents(taker)), bigint.Add(must(before.Presents(taker)), must(before.Presents(leaver))))
	}
	same(t, "Arc from taker to leaver", must(before.Arc(taker, leaver)), bigint.Add(places, one))
}

func TestLapsOfHugeGames(t *testing.T) {
	for _, rule := range []string{"left", "across", "3", "10"} {
		g := newGame(t, parse(t, "1e25+1"), rule, nil)
		starts := g.LapStarts(10_000)
		for lap, start := range starts {
			same(t, rule+": Lap at its start", g.Lap(start), integer(lap))
			if lap > 0 {
				same(t, rule+": Lap a turn before", g.Lap(bigint.Sub(start, one)), integer(lap-1))
			}
		}
		same(t, rule+": Lap at the end", g.Lap(bigint.Sub(g.n, one)), integer(len(starts)))
	}
}

func TestRecordAgreesWithLaps(t *testing.T) {
	n := integer(200_000)
	walking, recorded := newGame(t, n, "5000", nil), newGame(t, n, "5000", nil)
	played := integer(150_000)
	circle := must(recorded.After(played))
	if _, ok := circle.roster.(*bitmap); !ok {
		t.Fatal("the game is not played out")
	}
	twin := &walked{counting: walking.method.(*counting), living: circle.Living()}
	for i := 1; i <= 50_000; i += 997 {
		same(t, "Seat", must(circle.Seat(integer(i))), must(twin.seats(integer(i)))[0])
		same(t, "Rank", must(circle.Rank(integer(4*i))), must(twin.rank(integer(4*i))))
		same(t, "Taker", must(recorded.Taker(integer(4*i))), must(walking.Taker(integer(4*i))))
	}
}
