// Package golly reads starts from Golly's RLE files and from grids of text, and
// writes both.
//
// Golly has no ant, only cells. The states of a cell start with the rule's
// colours, and each further state is an ant standing on one of them. The name
// of the rule, in the file's header, spells out its table.
package golly

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/farstep-explorer/farstep/internal/quote"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/ant/golly/internal/textgrid"
	"github.com/farstep-explorer/farstep/solver/number"
)

// MaxBytes is the size of the largest file that Read accepts. A cell and the gap before it
// take under 16 bytes, so whatever is written stays within it.
const MaxBytes = 16 << 20

const maxColours = 255

// File is the start that a file describes.
type File struct {
	// Rule is nil for a pattern with no ant, which suits any rule that has its colours.
	// A file whose ant may have halted or died, and so have been removed, keeps its rule.
	Rule *ant.Rule
	// Start has the cell of the first ant in reading order, or else the middle of the pattern, at (0,0).
	Start ant.Start
	// Marks is true for a pattern with no rule whose cells are all colour 1. They
	// may as well be given any other colour.
	Marks bool
	// Note is what the user should be told about how the file was read, if anything.
	Note string
	// Rows and Columns are those of a grid of text, or of the box round an RLE's cells and ants.
	Rows, Columns int
}

// Summary says what was read, so that a misreading shows: "3 rows, 3 columns and 2 coloured cells".
func (f File) Summary() string {
	count := func(n int, noun string) string {
		if n != 1 {
			noun += "s"
		}
		return number.GroupInt(int64(n)) + " " + noun
	}
	return count(f.Rows, "row") + ", " + count(f.Columns, "column") + " and " + count(len(f.Start.Cells), "coloured cell")
}

// Read reads an RLE file with any number of ants, or a grid of text: rows of "."
// and "#", "O", "o" or "*", or of digits for colours.
//
// A file has at most MaxBytes bytes and 1,000,000 coloured cells, none further
// than ant.MaxReach from the start. An error gives the line at fault.
func Read(data []byte) (File, error) {
	if len(data) > MaxBytes {
		return File{}, fmt.Errorf("the file is too large: the limit is %d MiB", MaxBytes>>20)
	}
	text := string(data)
	if err := refuseForeign(text); err != nil {
		return File{}, err
	}
	if !isRLE(text) {
		return readGrid(text)
	}
	p, err := decode(text)
	if err != nil {
		return File{}, err
	}
	file, err := p.file(text)
	if err != nil {
		return File{}, err
	}
	_, _, width, height := p.box()
	file.Rows, file.Columns = int(height), int(width)
	return file, nil
}

// readGrid puts the ant on the middle of a grid of text.
func readGrid(text string) (File, error) {
	g, err := textgrid.Read(text)
	if err != nil {
		return File{}, err
	}
	file, err := plainFile(g.Cells, int32(g.Columns/2), int32(g.Rows/2))
	file.Rows, file.Columns, file.Note = g.Rows, g.Columns, g.Note
	return file, err
}

// file gives the start of a pattern, which was decoded from a text.
func (p pattern) file(text string) (File, error) {
	s, err := p.scheme()
	if err != nil {
		return File{}, textgrid.AtLine(p.nameLine, err)
	}
	if s == nil {
		return p.plain()
	}
	text = strings.ReplaceAll(text, "\u00a0", " ") // a no-break space, in a line copied from a web page
	file, err := p.withAnts(*s, strings.Contains(text, meetingLine))
	if err == nil {
		err = cmp.Or(p.wrapOnto(&file.Start, s.lattice), file.readMeeting(text))
	}
	if err != nil {
		return File{}, err
	}
	file.Start.Cells = file.Start.Painted()
	return file, nil
}

// scheme chooses among the readings of the rule's name the one under which the
// pattern has exactly one ant that never splits, or else one under which it has ants. It gives nil for a rule that is not an ant's.
func (p pattern) scheme() (*scheme, error) {
	tally := map[int32]int{}
	for _, r := range p.runs {
		tally[r.state] += int(r.length)
	}
	rule, known, err := readName(p.name,
		func(rule ant.Rule) bool { return !rule.Splits() && newScheme(rule).antsIn(tally) == 1 },
		func(rule ant.Rule) bool { return newScheme(rule).antsIn(tally) > 0 })
	if !known || err != nil {
		return nil, err
	}
	return new(newScheme(rule)), nil
}

// withAnts picks out the ants, and moves the first to (0,0). A colony may have died out.
func (p pattern) withAnts(s scheme, isColony bool) (File, error) {
	var cells []ant.Cell
	var contents []content
	var ants []ant.Ant
	var antLine, shift int32
	for _, r := range p.runs {
		if r.state >= s.states() {
			return File{}, fmt.Errorf("line %d: a cell has state %d, but the rule %s has states 0 to %d",
				r.line, r.state, quote.Text(p.name), s.states()-1)
		}
		if contents == nil && s.decode(nil, square{r.x, r.y, r.state}) == nil {
			shift = 1 // the file's corner is an odd square of a chessboard
		}
		for i := range r.length {
			if contents = s.decode(contents[:0], square{r.x + i + shift, r.y, r.state}); len(contents) == 0 {
				return File{}, fmt.Errorf("line %d: a triangle points the wrong way: under this rule the two kinds alternate as on a chessboard", r.line)
			}
			for _, c := range contents {
				if c.hasAnt {
					ants, antLine = append(ants, ant.Ant{X: c.X, Y: c.Y, Heading: c.heading, State: c.state}), cmp.Or(antLine, r.line)
				}
				if len(ants) > s.rule.MostAnts() {
					return File{}, fmt.Errorf("line %d: the pattern has too many ants: the limit is %s", r.line, number.GroupInt(int64(s.rule.MostAnts())))
				}
				if c.Colour != 0 {
					cells = append(cells, c.Cell)
				}
			}
		}
	}
	if ants == nil {
		return p.withoutAnt(s, cells, isColony)
	}
	file, err := s.fileOf(ants, cells)
	if err != nil {
		return File{}, textgrid.AtLine(int(antLine), err)
	}
	return file, nil
}

// fileOf counts the ants and the cells from the first ant.
func (s scheme) fileOf(ants []ant.Ant, cells []ant.Cell) (File, error) {
	first, file := ants[0], File{Rule: &s.rule, Start: ant.Start{Cells: cells}}
	if err := centre(cells, first.X, first.Y); err != nil {
		return File{}, err
	}
	for i := range ants {
		a := &ants[i]
		a.X, a.Y = a.X-first.X, a.Y-first.Y
		if !inReach(a.X, a.Y) {
			return File{}, fmt.Errorf("the ant at (%d, %d) from the first ant is too far away: the limit is %s cells", a.X, a.Y, number.GroupInt(ant.MaxReach))
		}
	}
	if !slices.Contains(s.lattice.StartHeadings(), first.Heading) {
		move(ant.Start{Cells: cells, Ants: ants}, func(x, y int32) (int32, int32) { return -x, -y })
		for i, a := range ants {
			ants[i].Heading = s.headings[(slices.Index(s.headings, a.Heading)+len(s.headings)/2)%len(s.headings)]
		}
		file.Note = "the grid is turned half round, since an ant starts on a triangle that points north"
	}
	if len(ants) == 1 {
		file.Start.Heading, file.Start.State = ants[0].Heading, ants[0].State
	} else {
		file.Start.Ants, file.Start.Meet = ants, ant.Vanish
	}
	return file, nil
}

// withoutAnt is for an ant's rule. Golly removes an ant that halts, and a whole
// pattern of two states may have been drawn under any rule.
func (p pattern) withoutAnt(s scheme, cells []ant.Cell, isColony bool) (File, error) {
	x, y := middle(cells)
	for !s.lattice.Has(int64(x), int64(y)) || s.lattice.PointsSouth(int64(x), int64(y)) {
		y++
	}
	file, err := plainFile(cells, x, y)
	switch {
	case err != nil:
	case s.canHalt() || s.rule.Splits() || isColony:
		file.Rule, file.Marks = &s.rule, false
		file.Note = "the file has no ant, as happens once it has halted or died, so a new ant starts on the middle of the coloured cells"
	case file.Marks && s.lattice == ant.Squares:
		file.Note = "the file has no ant, so its rule is not used, and the ant starts on the middle of its coloured cells"
	default:
		return File{}, fmt.Errorf("the file has no ant, though its rule %s is an ant's: "+
			"add one, or remove the rule from the header to use the cells as a start", quote.Text(p.name))
	}
	return file, err
}

// middle is that of the box round the cells: of two rows or columns, the southern or eastern.
func middle(cells []ant.Cell) (x, y int32) {
	if len(cells) == 0 {
		return 0, 0
	}
	least, most := cells[0], cells[0]
	for _, c := range cells {
		least.X, least.Y, most.X, most.Y = min(least.X, c.X), min(least.Y, c.Y), max(most.X, c.X), max(most.Y, c.Y)
	}
	return (least.X + most.X + 1) >> 1, (least.Y + most.Y + 1) >> 1
}

// plain takes each state as a colour, and puts the ant on the middle of the coloured cells.
func (p pattern) plain() (File, error) {
	var cells []ant.Cell
	for _, r := range p.runs {
		if r.state >= maxColours {
			return File{}, fmt.Errorf("line %d: a cell has state %d, and no ant's rule is named: the colours are 0 to %d", r.line, r.state, maxColours-1)
		}
		for i := range r.length {
			cells = append(cells, ant.Cell{X: r.x + i, Y: r.y, Colour: uint8(r.state)})
		}
	}
	x, y := middle(cells)
	file, err := plainFile(cells, x, y)
	if p.headed && cells != nil && (int(x) != p.width/2 || int(y) != p.height/2) {
		file.Note = fmt.Sprintf("the ant starts in column %d of row %d, counting from 1: "+
			"that is the middle of the coloured cells, not of the header's %d by %d box",
			x+1, y+1, p.width, p.height)
	}
	if !file.Marks && p.name != "" {
		file.Note = fmt.Sprintf("the rule %s is not an ant's, so the file's states are taken as colours, "+
			"and the ant starts on the middle of them", quote.Text(p.name))
	}
	return file, err
}

// plainFile is cells with no ant, which is put on (x, y).
func plainFile(cells []ant.Cell, x, y int32) (File, error) {
	if err := centre(cells, x, y); err != nil {
		return File{}, err
	}
	marks := !slices.ContainsFunc(cells, func(c ant.Cell) bool { return c.Colour > 1 })
	return File{Start: ant.Start{Cells: cells}, Marks: marks}, nil
}

// centre moves (x, y) to (0,0), and holds the cells to the limits.
func centre(cells []ant.Cell, x, y int32) error {
	if len(cells) > textgrid.MaxCells {
		return textgrid.ErrTooMany
	}
	for i := range cells {
		c := &cells[i]
		c.X, c.Y = c.X-x, c.Y-y
		if !inReach(c.X, c.Y) {
			return fmt.Errorf("the cell at (%d, %d) from the first ant is too far away: the limit is %s cells", c.X, c.Y, number.GroupInt(ant.MaxReach))
		}
	}
	return nil
}

func inReach(x, y int32) bool { return min(x, y) >= -ant.MaxReach && max(x, y) <= ant.MaxReach }
