package survey

import (
	"cmp"
	"fmt"
	"iter"
	"math/big"
	"slices"
	"strings"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/internal/period"
	"github.com/farstep-explorer/farstep/solver/ant"
)

// A candidate is a word of digits. For letters each is a turn, and for a table
// each is an entry: a new colour, a turn and a new state.

// shape gives how many values a digit has, and the least and most digits.
func (f Family) shape() (base int64, shortest, longest int) {
	if entries := f.states * f.colours; entries > 0 {
		return int64(entries * len(f.turns)), entries, entries
	}
	return int64(len(f.turns)), f.shortest, f.longest
}

// candidates counts those of the whole family.
func (f Family) candidates() *big.Int {
	base, shortest, longest := f.shape()
	sum := new(big.Int)
	for length := shortest; length <= longest; length++ {
		sum.Add(sum, bigint.Pow(base, length))
	}
	return sum
}

// words gives the candidates of this part, all in one reused slice.
func (f Family) words() iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		base, shortest, longest := f.shape()
		next := f.skipped
		for length := shortest; length <= longest; length++ {
			word, count := make([]int, length), bigint.Pow(base, length).Int64()
			for ; next < count; next += f.stride {
				for i, rest := length-1, next; i >= 0; i, rest = i-1, rest/base {
					word[i] = int(rest % base)
				}
				if !yield(word) {
					return
				}
			}
			next -= count
		}
	}
}

// Spellings gives the String of each of the Rules, without the work of making it.
func (f Family) Spellings() iter.Seq[string] {
	return func(yield func(string) bool) {
		s := newRuleFilter(f)
		for word := range f.words() {
			if s.keeps(word) && !yield(s.spell(word)) {
				return
			}
		}
	}
}

// A ruleFilter picks a family's rules from its candidates.
type ruleFilter struct {
	Family
	letters  []string
	codes    []string // for each turn, as a table spells it
	right    []int    // for each turn, how many headings on
	headings []ant.Heading
	cells    []uint8 // the grid of a trial, blank between trials
}

func newRuleFilter(f Family) *ruleFilter {
	s := &ruleFilter{Family: f, letters: f.letters(), headings: f.lattice.Headings()}
	for _, letter := range s.letters {
		// Alone in a table, N would mean north.
		rule, _ := ant.ParseRule(f.lattice.Prefix() + "{{{0," + strings.Replace(letter, "N", "F", 1) + ",0}}}") // it is the lattice's own
		s.codes = append(s.codes, strings.ReplaceAll(strings.Split(rule.String(), ",")[1], "F", "1"))
		_, _, h := rule.Step(0, 0, ant.North)
		s.right = append(s.right, slices.Index(s.headings, h))
	}
	if f.states > 0 {
		s.cells = make([]uint8, trialSide*trialSide)
	}
	return s
}

// entry takes a digit apart. That of a letter has colour and state 0.
func (s *ruleFilter) entry(digit int) (colour, turn, state int) {
	states := max(s.states, 1)
	return digit / states / len(s.turns), digit / states % len(s.turns), digit % states
}

func (s *ruleFilter) keeps(word []int) bool {
	if s.states > 0 {
		used := s.firstUses(word)
		return len(used) == len(word) && !s.isMirrorImage(used)
	}
	return !s.isMirrorImage(word) && len(period.Root(word)) == len(word)
}

// isMirrorImage is for digits in the order in which the ant comes to them. It reports
// whether its first turn to a side is to the left, and its image is in the family too.
func (s *ruleFilter) isMirrorImage(word []int) bool {
	around, lean := len(s.headings), 0
	for _, digit := range word {
		_, turn, _ := s.entry(digit)
		image := (around - s.right[turn]) % around
		if !slices.Contains(s.right, image) {
			return false
		}
		lean = cmp.Or(lean, s.right[turn]-image)
	}
	return lean > 0
}

const (
	trialSteps = 300
	trialSide  = 2*trialSteps + 1
)

// firstUses lists a table's entries in the order in which the ant comes to them within
// trialSteps. It stops where the ant takes a state or a colour before a lower one.
func (s *ruleFilter) firstUses(word []int) (order []int) {
	var visited [trialSteps]int32
	var used uint64 // a family with more entries has too many candidates
	at, heading, state, lastState, lastColour, steps := len(s.cells)/2, 0, 0, 0, 0, 0
	for ; steps < trialSteps && len(order) < len(word); steps++ {
		i := state*s.colours + int(s.cells[at])
		colour, turn, next := s.entry(word[i])
		if colour > lastColour+1 || next > lastState+1 {
			break
		}
		if used&(1<<i) == 0 {
			order = append(order, word[i])
		}
		used, state, lastState, lastColour = used|1<<i, next, max(lastState, next), max(lastColour, colour)
		s.cells[at], visited[steps] = uint8(colour), int32(at)
		heading = (heading + s.right[turn]) % len(s.headings)
		dx, dy := s.headings[heading].Move()
		at += int(dx + dy*trialSide)
	}
	for _, at := range visited[:steps] {
		s.cells[at] = 0
	}
	return order
}

func (s *ruleFilter) spell(word []int) string {
	text := s.lattice.Prefix()
	if s.states == 0 {
		spelt := append(make([]byte, 0, 32), text...)
		for _, turn := range word {
			spelt = append(spelt, s.letters[turn]...)
		}
		return string(spelt)
	}
	var rows []string
	for row := range slices.Chunk(word, s.colours) {
		var triples []string
		for _, digit := range row {
			colour, turn, state := s.entry(digit)
			triples = append(triples, fmt.Sprintf("{%d,%s,%d}", colour, s.codes[turn], state))
		}
		rows = append(rows, "{"+strings.Join(triples, ",")+"}")
	}
	text += "{" + strings.Join(rows, ",") + "}"
	// As the Rule spells it: see ant.CheckTyped.
	if s.lattice == ant.Squares && !slices.ContainsFunc([]string{",2,", ",4,", ",8,"},
		func(turn string) bool { return strings.Contains(text, turn) }) {
		return strings.ReplaceAll(text, ",1,", ",F,")
	}
	return text
}
