// Package golly reads and writes the RLE pattern files of Golly.
//
// Golly has no ant, only cells. The states of a cell start with the rule's
// colours, and each further state is an ant standing on one of them. The name
// of the rule, in the file's header, spells out its table.
package golly

import (
	"errors"
	"fmt"
	"math/big"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/number"
)

// MaxBytes is the size of the largest file that Read accepts.
const MaxBytes = 16 << 20

// maxCells is the most coloured cells in a file. A cell and the gap before it
// take under 16 bytes, so whatever is written stays within MaxBytes.
const maxCells = 1_000_000

// File is the start that an RLE file describes.
type File struct {
	// Rule is nil for a plain two-state pattern with no ant, which suits any
	// rule of two colours or more.
	Rule *ant.Rule
	// Start has the ant's cell, or else the middle of the pattern, at (0,0).
	Start ant.Start
}

// Read reads an RLE file that has one ant of the rule Langtons-Ant,
// LangtonsAnt_*, Turmite_* or AbsoluteTurmite_*, or else two states and no ant.
//
// A file has at most MaxBytes bytes and 1,000,000 coloured cells, none further
// than ant.MaxReach from the start. An error gives the line at fault.
func Read(data []byte) (File, error) {
	if len(data) > MaxBytes {
		return File{}, fmt.Errorf("the file is too large: the limit is %d MiB", MaxBytes>>20)
	}
	var r reader
	if err := decode(string(data), r.setRule, r.add); err != nil {
		return File{}, err
	}
	return r.file()
}

// A reader gathers cells, at their places in the file, and picks out the ant.
type reader struct {
	name    string  // of the rule, as the header gives it
	scheme  *scheme // nil unless that is an ant's rule
	start   ant.Start
	antLine int // 0 until an ant is seen
	x, y    int32
}

func (r *reader) setRule(name string) (err error) {
	r.name = name
	r.scheme, err = parseName(name)
	return err
}

func (r *reader) add(run run, line int) error {
	colour := run.state
	switch s := r.scheme; {
	case s == nil && run.state > 1:
		const known = "Farstep opens Langtons-Ant, LangtonsAnt_*, Turmite_* and AbsoluteTurmite_*, or a plain pattern of two states"
		if r.name == "" {
			return fmt.Errorf("a cell has state %d, and no header names a rule: %s", run.state, known)
		}
		return fmt.Errorf("a cell has state %d, and the rule %s is not an ant's: %s", run.state, quote(r.name), known)
	case s == nil || run.state < s.rule.Colours():
	case run.state >= s.cellStates():
		return fmt.Errorf("a cell has state %d, but the rule %s has states 0 to %d", run.state, quote(r.name), s.cellStates()-1)
	case r.antLine != 0 || run.length > 1:
		return errors.New("here is a second ant: the file has several ants, and Farstep follows one")
	default:
		colour, r.start.State, r.start.Heading = s.decodeAnt(run.state)
		r.antLine, r.x, r.y = line, run.x, run.y
	}
	if colour == 0 {
		return nil
	}
	if len(r.start.Cells)+int(run.length) > maxCells {
		return fmt.Errorf("the pattern has too many coloured cells: the limit is %s", group(maxCells))
	}
	for i := range run.length {
		r.start.Cells = append(r.start.Cells, ant.Cell{X: run.x + i, Y: run.y, Colour: uint8(colour)})
	}
	return nil
}

// file moves the ant, or else the middle of the pattern, to (0,0).
func (r *reader) file() (File, error) {
	file := File{Start: r.start}
	cells := file.Start.Cells
	if r.antLine != 0 {
		file.Rule = &r.scheme.rule
	} else if len(cells) > 0 {
		left, right := cells[0].X, cells[0].X
		for _, c := range cells {
			if c.Colour > 1 {
				return File{}, fmt.Errorf("the file has no ant, and a cell of colour %d: a pattern with no ant must have two states", c.Colour)
			}
			left, right = min(left, c.X), max(right, c.X)
		}
		r.x, r.y = (left+right+1)/2, (cells[0].Y+cells[len(cells)-1].Y+1)/2
	}
	for i := range cells {
		c := &cells[i]
		c.X, c.Y = c.X-r.x, c.Y-r.y
		if !inReach(c.X, c.Y) {
			return File{}, fmt.Errorf("line %d: the cell at (%d, %d) from this ant is too far away: the limit is %s cells", r.antLine, c.X, c.Y, group(ant.MaxReach))
		}
	}
	return file, nil
}

func inReach(x, y int32) bool { return min(x, y) >= -ant.MaxReach && max(x, y) <= ant.MaxReach }

func group(n int64) string { return number.Group(big.NewInt(n)) }

// quote repeats a piece of the file, cut short enough to read in a message.
func quote(text string) string {
	if short := fmt.Sprintf("%.60s", text); len(short) < len(text) {
		text = short + "…"
	}
	return fmt.Sprintf("%q", text)
}
