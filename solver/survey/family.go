// Package survey runs every rule of a family, or one rule from many starts, and
// reports the pattern that each ant builds: a highway, a trap, laps and so on.
package survey

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/number"
)

// mostCandidates keeps the numbering of a family's candidates within an int64.
const mostCandidates = 1_000_000_000_000_000_000

// A Family is a list of rules in a fixed order. Families can be compared with ==.
//
// A rule and its mirror image count once: the one whose ant turns right before
// it turns left. Letters that repeat a shorter rule are left out. So are tables
// with an entry that is not used within 300 steps from a blank grid, and those
// that are another but for the names of their states and colours.
type Family struct {
	lattice           ant.Lattice
	turns             string // indices into the lattice's turns, rising
	shortest, longest int    // for letters
	states, colours   int    // for tables
	skipped, stride   int64  // for a part
}

const spellings = "write turns and a length, as in LR:6, LR:7..9 or hex:L1R1N:4, or states by colours, as in 2x2 or tri:2x2"

// ParseFamily reads "hex:" or "tri:" for a lattice other than squares, then the
// turns and a colon unless all are allowed, and then the size: N for 2 to N
// letters, A..B for A to B letters, or SxC for tables of S states and C colours.
// Examples are LR:12, hex:3..4 and 2x2.
func ParseFamily(text string) (Family, error) {
	f := Family{stride: 1}
	rest := strings.TrimSpace(text)
	for _, l := range []ant.Lattice{ant.Hexagons, ant.Triangles} {
		if prefix, after, _ := strings.Cut(rest, ":"); strings.EqualFold(prefix+":", l.Prefix()) {
			f.lattice, rest = l, after
		}
	}
	turns, size, chosen := strings.Cut(rest, ":")
	if !chosen {
		turns, size = strings.Join(f.lattice.Turns(), ""), rest
	}
	if err := cmp.Or(f.setSize(strings.ToLower(size)), f.setTurns(turns)); err != nil {
		return Family{}, fmt.Errorf("the family %.40q %w", text, err)
	}
	if count := f.candidates(); count.Cmp(big.NewInt(mostCandidates)) > 0 {
		return Family{}, fmt.Errorf("the family %s has %s candidate rules, and the limit is 10^18: use a smaller size or fewer turns",
			f.String(), number.Brief(count))
	}
	return f, nil
}

// setSize and setTurns return errors that continue "the family ... ".
func (f *Family) setSize(text string) error {
	ok := true
	read := func(word string, most uint64) int {
		n, err := strconv.ParseUint(strings.TrimSpace(word), 10, 64)
		ok = ok && err == nil && 1 <= n && n <= most
		return int(n)
	}
	if states, colours, isTable := strings.Cut(strings.Replace(text, "×", "x", 1), "x"); isTable {
		f.states, f.colours = read(states, 64), read(colours, 255)
	} else if shortest, longest, isRange := strings.Cut(text, ".."); isRange {
		f.shortest, f.longest = read(shortest, 255), read(longest, 255)
	} else {
		f.longest = read(text, 255)
		f.shortest = min(2, f.longest)
	}
	if !ok || f.shortest > f.longest {
		return errors.New("needs a size, with 1 to 255 colours and 1 to 64 states: " + spellings)
	}
	return nil
}

func (f *Family) setTurns(text string) error {
	rule, err := ant.ParseRule(f.lattice.Prefix() + text)
	if err != nil || !rule.Letters() {
		return fmt.Errorf("has a turn that does not exist on %s, where the turns are %s: %s", f.lattice, strings.Join(f.lattice.Turns(), ", "), spellings)
	}
	f.lattice = rule.Lattice()
	for i, letter := range f.lattice.Turns() {
		if strings.Contains(rule.String(), letter) {
			f.turns += string(rune(i))
		}
	}
	return nil
}

// String gives the spelling that ParseFamily reads back. It does not say the part.
func (f Family) String() string {
	turns := ""
	if len(f.turns) < len(f.lattice.Turns()) {
		letters := f.letters()
		slices.Sort(letters)
		turns = strings.Join(letters, "") + ":"
	}
	size := fmt.Sprintf("%d..%d", f.shortest, f.longest)
	if f.states > 0 {
		size = fmt.Sprintf("%dx%d", f.states, f.colours)
	}
	return f.lattice.Prefix() + turns + strings.TrimPrefix(size, "2..")
}

func (f Family) letters() (letters []string) {
	for _, i := range []byte(f.turns) {
		letters = append(letters, f.lattice.Turns()[i])
	}
	return letters
}

// Part gives the i-th of m parts, from 1: every m-th candidate. The parts have no
// rule in common, and together make up the family.
func (f Family) Part(i, m int64) (Family, error) {
	if i < 1 || i > m || m > mostCandidates/f.stride {
		return Family{}, noSuchPart(i, m)
	}
	f.skipped, f.stride = f.skipped+(i-1)*f.stride, m*f.stride
	return f, nil
}

func noSuchPart(i, m int64) error {
	return fmt.Errorf("there is no part %d of %d: use 1 to the number of parts, which is at most 10^18", i, m)
}

// Candidates gives the number of spellings that Rules sifts, which is at least
// the number of rules, and costs nothing.
func (f Family) Candidates() int64 {
	return (f.candidates().Int64() - f.skipped + f.stride - 1) / f.stride
}

// Size counts the rules, by sifting the candidates.
func (f Family) Size() (size int64) {
	for range f.Spellings() {
		size++
	}
	return size
}

// Rules gives the rules, as [Run] takes them: the shorter first, and then in the
// order of the lattice's turns. For a family from ParseFamily the error is always nil.
func (f Family) Rules() iter.Seq2[ant.Rule, error] {
	return func(yield func(ant.Rule, error) bool) {
		for text := range f.Spellings() {
			if !yield(ant.ParseRule(text)) {
				return
			}
		}
	}
}
