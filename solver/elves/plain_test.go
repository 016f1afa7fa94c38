package elves

import (
	"math/big"
	"slices"
	"testing"

	"github.com/farstep-explorer/farstep/solver/number"
)

// plain is the slow twin of everything: the puzzle played as it is stated.
type plain struct {
	k        *big.Int // nil for left and across
	across   bool
	living   []int // in seat order
	next     int   // the index of the elf who acts, or at whom the count resumes
	presents []int // by elf
}

func newPlain(t testing.TB, n int, rule string) *plain {
	p := &plain{across: rule == "across", presents: make([]int, n+1)}
	if rule != "left" && rule != "across" {
		p.k = parse(t, rule)
	}
	for elf := 1; elf <= n; elf++ {
		p.living, p.presents[elf] = append(p.living, elf), 1
	}
	return p
}

func (p *plain) play() (leaver, taker int) {
	m := len(p.living)
	from, to := (p.next+1)%m, p.next
	if p.across {
		from = (p.next + m/2) % m
	} else if p.k != nil {
		from = (p.next + int(mod(p.k, integer(m)).Int64()) + m - 1) % m
		to = (from + m - 1) % m
	}
	leaver, taker = p.living[from], p.living[to]
	p.presents[taker], p.presents[leaver] = p.presents[taker]+p.presents[leaver], 0
	p.living = slices.Delete(p.living, from, from+1)
	at, _ := slices.BinarySearch(p.living, taker)
	p.next = (at + 1) % (m - 1)
	return leaver, taker
}

func parse(t testing.TB, text string) *big.Int {
	t.Helper()
	n, err := number.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return n
}

func newGame(t testing.TB, n *big.Int, rule string, pace Pace) *Game {
	t.Helper()
	r, err := ParseRule(rule)
	if err != nil {
		t.Fatal(err)
	}
	g, err := New(n, r, pace)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// must fails the test, by a panic, on an error that no test expects.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
