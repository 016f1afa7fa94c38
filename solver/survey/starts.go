package survey

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/number"
)

const (
	mostSide   = 1000 // of the box, in cells
	mostStarts = 1_000_000_000_000_000_000
)

// Starts are numbered colourings of a box, for one rule. The ant stands on the
// cell (W div 2, H div 2) of a box of W by H, facing north. Their numbers count from 0.
//
// On triangles, where a third of all places have no cell, the box's cells are those that exist.
type Starts struct {
	rule          ant.Rule
	width, height int32
	count         int64
	random        bool
	seed          uint64

	first, stride int64 // the numbers of a part
}

const startSpellings = "write all:WxH, as in all:3x3, or random:WxH:COUNT:SEED, as in random:11x11:500:1"

// ParseStarts reads "all:WxH" or "random:WxH:COUNT:SEED".
//
// The first is every colouring of the box: the digits of a start's number, in base C for
// C colours and least first, are its cells in reading order. The second is COUNT colourings with
// each cell uniform. Start I then depends on the box, the colours, SEED and I alone, in every release.
//
// A side has at most 1,000 cells, and there are at most 10^18 starts.
func ParseStarts(text string, rule ant.Rule) (Starts, error) {
	s := Starts{rule: rule, stride: 1}
	if err := s.read(strings.Split(strings.ToLower(text), ":")); err != nil {
		return Starts{}, fmt.Errorf("the starts %.40q %w", text, err)
	}
	return s, nil
}

// read returns errors that continue "the starts ... ".
func (s *Starts) read(parts []string) error {
	kind := strings.TrimSpace(parts[0])
	s.random = kind == "random" && len(parts) == 4
	if !s.random && (kind != "all" || len(parts) != 2) {
		return errors.New("are not in a known form: " + startSpellings)
	}
	width, height, _ := strings.Cut(strings.Replace(parts[1], "×", "x", 1), "x")
	w, wOK := between(width, 1, mostSide)
	h, hOK := between(height, 1, mostSide)
	if !wOK || !hOK {
		return errors.New("need a box with sides from 1 to 1,000: " + startSpellings)
	}
	s.width, s.height = int32(w), int32(h)
	if !s.random {
		return s.countAll()
	}
	count, ok := between(parts[2], 1, mostStarts)
	if !ok {
		return errors.New("need a count from 1 to 10^18: " + startSpellings)
	}
	s.count = int64(count)
	if s.seed, ok = between(parts[3], 0, math.MaxUint64); !ok {
		return errors.New("need a seed from 0 to 2^64-1: " + startSpellings)
	}
	return nil
}

func between(text string, least, most uint64) (value uint64, ok bool) {
	n, err := number.Parse(text)
	if err != nil || !n.IsUint64() {
		return 0, false
	}
	return n.Uint64(), least <= n.Uint64() && n.Uint64() <= most
}

func (s *Starts) countAll() error {
	cells, colours := len(s.places()), int64(s.rule.Colours())
	s.count = 1
	for range cells {
		if s.count > mostStarts/colours {
			return fmt.Errorf("are %d^%d under this rule, and the limit is 10^18: "+
				"use a smaller box, or a sample such as random:%dx%d:1000:1", colours, cells, s.width, s.height)
		}
		s.count *= colours
	}
	return nil
}

// places lists the box's cells in reading order, all blank.
func (s Starts) places() (cells []ant.Cell) {
	for y := -(s.height / 2); y < s.height-s.height/2; y++ {
		for x := -(s.width / 2); x < s.width-s.width/2; x++ {
			if s.rule.Lattice().Has(int64(x), int64(y)) {
				cells = append(cells, ant.Cell{X: x, Y: y})
			}
		}
	}
	return cells
}

// String gives the spelling that ParseStarts reads back. It does not say the part.
func (s Starts) String() string {
	if s.random {
		return fmt.Sprintf("random:%dx%d:%d:%d", s.width, s.height, s.count, s.seed)
	}
	return fmt.Sprintf("all:%dx%d", s.width, s.height)
}

// Box gives the width and the height of the box.
func (s Starts) Box() (width, height int) { return int(s.width), int(s.height) }

// Size is the number of starts, in this part.
func (s Starts) Size() int64 { return max(s.count-s.first+s.stride-1, 0) / s.stride }

// Part gives the i-th of m parts, from 1: every m-th start. They keep their numbers.
func (s Starts) Part(i, m int64) (Starts, error) {
	if i < 1 || i > m || m > mostStarts/s.stride {
		return Starts{}, noSuchPart(i, m)
	}
	s.first, s.stride = s.first+(i-1)*s.stride, m*s.stride
	return s, nil
}

// Skip leaves out the first few starts.
func (s Starts) Skip(few int64) Starts {
	s.first += min(max(few, 0), s.Size()) * s.stride
	return s
}

// Start gives the start of a number, with its coloured cells only.
func (s Starts) Start(n int64) (ant.Start, error) {
	if n < 0 || n >= s.count {
		return ant.Start{}, fmt.Errorf("%s has no start %s: its starts are 0 to %s", s, number.GroupInt(n), number.GroupInt(s.count-1))
	}
	return ant.Start{Cells: s.colour(s.places(), n, nil)}, nil
}

// colour appends to cells those places that start n colours.
func (s Starts) colour(places []ant.Cell, n int64, cells []ant.Cell) []ant.Cell {
	colours, digits := uint64(s.rule.Colours()), uint64(n)
	var random splitMix
	for _, key := range [...]uint64{uint64(s.width), uint64(s.height), colours, s.seed, uint64(n)} {
		random = splitMix(random.next() ^ key)
	}
	for _, c := range places {
		if s.random {
			c.Colour = uint8(random.below(colours))
		} else {
			c.Colour, digits = uint8(digits%colours), digits/colours
		}
		if c.Colour != 0 {
			cells = append(cells, c)
		}
	}
	return cells
}

// A splitMix is the generator SplitMix64, of Steele, Lea and Flood. Links and rows name random
// starts by number, so it is written out here and must never change.
type splitMix uint64

func (r *splitMix) next() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// below draws from 0 to n-1. It draws again in place of the few values that would favour the low ones.
func (r *splitMix) below(n uint64) uint64 {
	for {
		if z := r.next(); z-z%n <= math.MaxUint64-n+1 {
			return z % n
		}
	}
}
