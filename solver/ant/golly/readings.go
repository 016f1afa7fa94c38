package golly

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/farstep-explorer/farstep/internal/quote"
	"github.com/farstep-explorer/farstep/solver/ant"
)

// maxGollyStates is the most states that a cell has in Golly.
const maxGollyStates = 256

// choose gives the table that the rest of a name stands for. A name says neither
// how many colours and states there are, nor where a number of two digits ends.
// So the plain reading comes first, and then every other that Golly's generator
// could have meant. An error continues "the rule ... ".
func (f family) choose(text string, tests []func(ant.Rule) bool) (string, error) {
	plain, err := f.plainReading(text)
	all := sync.OnceValue(func() []string { return f.readings(text) })
	var tables []string
	for i := 0; i < len(tests) && len(tables) == 0; i++ {
		unfit := func(table string) bool {
			rule, err := ant.ParseRule(table)
			return err != nil || !tests[i](rule)
		}
		if err == nil && !unfit(plain) {
			return plain, nil
		}
		tables = slices.DeleteFunc(slices.Clone(all()), unfit)
	}
	if len(tables) == 0 {
		// Any table will do to tell what is wrong with the cells.
		if tables = all(); err == nil || len(tables) == 0 {
			return plain, err
		}
	}
	if len(tables) > 1 {
		return "", fmt.Errorf("could be several tables, such as %s and %s: write the one that is meant after %s_",
			quote.Text(tables[0]), quote.Text(tables[1]), f.prefix)
	}
	return tables[0], nil
}

// joinHeadings makes one word of several headings in a row: they are one move, which splits the ant.
func joinHeadings(characters []string) (words []string) {
	for _, c := range characters {
		if last := len(words) - 1; last >= 0 && isHeadings(words[last]) && isHeadings(c) {
			words[last] += c
		} else {
			words = append(words, c)
		}
	}
	return words
}

func isHeadings(word string) bool { return strings.Trim(word, "NESWnesw") == "" }

// plainReading has one hexadecimal digit for each number, unless the family
// parts them, and no state above the highest one named.
func (f family) plainReading(text string) (string, error) {
	words, base := strings.Split(text, f.between), f.base
	if f.between == "" {
		base = 16
	}
	if f.absolute {
		words = joinHeadings(words)
	}
	if len(words) == 0 || len(words)%3 != 0 {
		return "", fmt.Errorf("does not fit a table: each entry has a colour, a move and a state, and it has %d of these in all", len(words))
	}
	var entries []entry
	var colours, states int
	for word := range slices.Chunk(words, 3) {
		colour, colourErr := strconv.ParseUint(word[0], base, 8)
		turns, moveErr := strconv.ParseUint(word[1], base, 8)
		state, stateErr := strconv.ParseUint(word[2], base, 8)
		move, isMove := strconv.FormatUint(turns, 10), moveErr == nil
		if f.absolute {
			move, isMove = word[1], isHeadings(word[1])
		}
		if errors.Join(colourErr, stateErr) != nil || !isMove {
			return "", fmt.Errorf("has %s where a colour, one move and a state should be", quote.Text(strings.Join(word, f.between)))
		}
		colours, states = max(colours, int(colour)+1), max(states, int(state)+1)
		entries = append(entries, entry{int(colour), move, int(state)})
	}
	if len(entries)%states != 0 || len(entries)/states < colours || f.between == "" && len(entries) > 16*16 {
		return "", fmt.Errorf("does not fit a table: it names states up to %d and colours up to %d, and has %d entries", states-1, colours-1, len(entries))
	}
	return f.lattice.Prefix() + braces(entries, len(entries)/states), nil
}

// readings gives the tables that the generator would name so: up to two of each size.
func (f family) readings(text string) (tables []string) {
	for colours := 1; colours < maxGollyStates; colours++ {
		for states := 1; colours*(1+states*f.facings()) < maxGollyStates; states++ {
			s := splitter{family: f, colours: colours, states: states, hopeless: map[[2]int]bool{}}
			s.split(strings.ToUpper(text)+f.between, nil)
			tables = append(tables, s.tables...)
		}
	}
	return tables
}

// A splitter cuts a name into the entries of a table of one size.
type splitter struct {
	family
	colours, states int
	hopeless        map[[2]int]bool // by characters left and entries read
	tables          []string
}

func (s *splitter) split(rest string, entries []entry) {
	left, place, found := s.colours*s.states-len(entries), [2]int{len(rest), len(entries)}, len(s.tables)
	widest := len(strconv.Itoa(s.colours-1)) + len(strconv.Itoa(s.states-1)) + 1 + 4*len(s.between)
	switch {
	case found == 2 || len(rest) < 2*left || len(rest) > widest*left || s.hopeless[place]:
		return
	case left == 0:
		s.tables = append(s.tables, s.lattice.Prefix()+braces(entries, s.colours))
		return
	}
	for colour, rest := range s.numbers(rest, s.colours) {
		for _, move := range append([]string{s.halt}, s.moves...) {
			rest, ok := strings.CutPrefix(rest, move+s.between)
			if !ok || move == "" && !s.absolute {
				continue
			}
			for state, rest := range s.numbers(rest, s.states) {
				s.split(rest, append(entries, entry{colour, move, state}))
			}
		}
	}
	s.hopeless[place] = len(s.tables) == found
}

// numbers gives each number below a limit that a text can start with, and what follows it.
func (f family) numbers(text string, limit int) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		n := 0
		for i := range len(text) {
			digit := strings.IndexByte("0123456789ABCDEF"[:f.base], text[i])
			if digit < 0 || i > 0 && n == 0 {
				return
			}
			if n = n*f.base + digit; n >= limit {
				return
			}
			if rest, ok := strings.CutPrefix(text[i+1:], f.between); ok && !yield(n, rest) {
				return
			}
		}
	}
}
