package textgrid

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/farstep-explorer/farstep/internal/quote"
	"github.com/farstep-explorer/farstep/solver/ant"
)

// The characters of a grid of text. A mark is colour 1, and a digit its own colour.
const (
	marks          = "#Oo*Xx"
	blanks         = ".0"
	colourDigits   = "123456789"
	cellCharacters = marks + blanks + colourDigits
	separators     = "\t;, " // where a grid has several, the first of these parts its cells
)

// A textGrid is the lines of a grid, from its first row to its last. Each line is a row.
type textGrid struct {
	lines     []string
	firstLine int  // its number in the file
	commented bool // a comment above it starts with #
}

// A Grid is what has been read. Its first cell is (0,0).
type Grid struct {
	Cells         []ant.Cell
	Rows, Columns int
	Note          string // what the user should be told, if anything
}

// Read reads a grid.
func Read(text string) (Grid, error) {
	g, err := findGrid(text)
	if err != nil {
		return Grid{}, err
	}
	rows, err := g.rows()
	if below, isSizes := g.belowSizes(); isSizes {
		if err == nil {
			return Grid{}, AtLine(g.firstLine, errors.New("this could be the grid's size or a row of cells: "+
				"remove it if it is the size, or else write the cells with nothing between them"))
		}
		rows, err = below, nil
	}
	if err != nil {
		return Grid{}, err
	}
	var cells []ant.Cell
	for y, row := range rows {
		for x, c := range []byte(row) {
			if strings.IndexByte(blanks, c) >= 0 {
				continue
			}
			if len(cells) == MaxCells {
				return Grid{}, ErrTooMany
			}
			colour := 1 + max(strings.IndexByte(colourDigits, c), 0)
			cells = append(cells, ant.Cell{X: int32(x), Y: int32(y), Colour: uint8(colour)})
		}
	}
	file := Grid{Cells: cells, Rows: len(rows), Columns: longest(rows)}
	if g.hasEmptyEdge() {
		file.Note = fmt.Sprintf("lines of only separators count as blank rows, so the ant starts in row %d of %d", len(rows)/2+1, len(rows))
	}
	return file, nil
}

// Looks reports whether a text is several rows that are mostly cells.
func Looks(text string) bool {
	g, err := findGrid(text)
	mostlyCells := 0
	for _, line := range g.lines {
		for _, c := range line {
			if strings.ContainsRune(cellCharacters, c) {
				mostlyCells++
			} else if !strings.ContainsRune(separators+`"`, c) {
				mostlyCells--
			}
		}
	}
	return err == nil && len(g.lines) > 1 && mostlyCells > 0
}

// hasEmptyEdge reports whether a grid that writes its blanks begins or ends with a row of
// empty fields. A spreadsheet may have added it unasked.
func (g textGrid) hasEmptyEdge() bool {
	writesBlanks := slices.ContainsFunc(g.lines, func(line string) bool { return strings.ContainsAny(line, blanks) })
	return writesBlanks && (strings.Trim(g.lines[0], separators) == "" || strings.Trim(g.lines[len(g.lines)-1], separators) == "")
}

// findGrid leaves out the comments and empty lines above a grid, and the empty lines below it.
func findGrid(text string) (textGrid, error) {
	var g textGrid
	isEmpty := func(line string) bool { return strings.TrimSpace(line) == "" }
	tabbed := separatorOf(text) == '\t'
	rows := 0
	for number, line := range Lines(text) {
		isRow := !isEmpty(line) || tabbed && strings.Contains(line, "\t")
		if g.lines == nil && (!isRow || IsComment(line)) {
			g.commented = g.commented || strings.Contains(line, "#")
			continue
		}
		if len(g.lines) == MaxSpan || len(line) > 4*MaxSpan {
			return g, AtLine(number, ErrTooLarge)
		}
		g.lines = append(g.lines, line)
		g.firstLine = number + 1 - len(g.lines)
		if isRow {
			rows = len(g.lines)
		}
	}
	if rows == 0 {
		return g, ErrEmpty
	}
	g.lines = g.lines[:rows]
	return g, nil
}

// IsComment is for a line above the first row. Since # is a cell too, a line that
// starts with it must have more letters than marks and dots. Excel's line that names the separator is a comment too.
func IsComment(line string) bool {
	line = strings.TrimSpace(line)
	if strings.HasPrefix(strings.TrimPrefix(line, `"`), "sep=") {
		return true
	}
	// A spreadsheet's error, such as #N/A or #REF!, stands where a cell should be.
	first := line[:strings.IndexAny(line+",", ",;\t")]
	if strings.HasPrefix(first, "#") && first == strings.ToUpper(first) && !strings.Contains(first, " ") && strings.ContainsAny(line, ",;\t/!?") {
		return false
	}
	moreLetters := 0
	for _, c := range line {
		if strings.ContainsRune("#*.", c) {
			moreLetters--
		} else if unicode.IsLetter(c) && !strings.ContainsRune(marks, c) {
			moreLetters++
		}
	}
	return strings.HasPrefix(line, "!") || strings.HasPrefix(line, "#") && moreLetters > 0
}

// belowSizes gives the rows below the first line, if that line is their number and
// their length, in either order, or one number above 1 that is both.
func (g textGrid) belowSizes() (rows []string, isSizes bool) {
	sizes := strings.FieldsFunc(g.lines[0], func(c rune) bool { return strings.ContainsRune(separators+"x×", c) })
	if len(g.lines) == 1 || len(sizes) == 0 || len(sizes) > 2 || slices.Equal(sizes, []string{"1"}) {
		return nil, false
	}
	first, last, height := sizes[0], sizes[len(sizes)-1], strconv.Itoa(len(g.lines)-1)
	if first != height && last != height {
		return nil, false
	}
	rows, err := textGrid{lines: g.lines[1:], firstLine: g.firstLine + 1}.rows()
	width := strconv.Itoa(longest(rows))
	return rows, err == nil && (first == height && last == width || first == width && last == height)
}

// rows gives each row with one character for each cell.
func (g textGrid) rows() (rows []string, err error) {
	text := strings.Join(g.lines, "\n")
	separator := separatorOf(text)
	if separator == 0 {
		for _, line := range g.lines {
			rows = append(rows, strings.TrimSpace(line))
		}
		if !slices.ContainsFunc(rows, func(row string) bool { return !strings.Contains(row, ".0") || wholeDigit(row) == 0 }) {
			return nil, AtLine(g.firstLine, errors.New("each line could be one number or a row of cells: write a digit alone, or . for each blank cell"))
		}
	} else if rows, err = g.split(separator); err != nil {
		return nil, err
	}
	hasDigits, hasBlanks := strings.ContainsAny(text, "0"+colourDigits), strings.ContainsAny(text, blanks)
	mayBeRLE := strings.ContainsAny(text, colourDigits) && strings.ContainsAny(text, marks)
	width := longest(rows)
	if used := marksIn(text); len(used) > 1 && !strings.ContainsAny(strings.Join(rows, ""), blanks) {
		return nil, AtLine(g.firstLine, fmt.Errorf("the grid has %c and %c and no blank cell, so one of them may mean blank: write . "+
			"for each blank cell", used[0], used[1]))
	}
	for y, row := range rows {
		switch stray := strings.TrimLeft(row, cellCharacters); {
		case stray != "":
			err = notACell(fmt.Sprintf("%.1s", stray))
		case mayBeRLE && strings.ContainsAny(row, colourDigits):
			err = errors.New("the grid mixes digits with marks: use one or the other, or add a final ! if this is a whole RLE pattern")
		case g.commented && len(rows) > 1 && row != "" && strings.Trim(row, "#") == "" && len(row) != len(rows[max(y-1, 1-y)]):
			err = errors.New("this line of # could be a row of cells or part of the comment: remove it, or start each comment with ! instead")
		case len(row) != len(rows[0]) && (separator != 0 || hasDigits):
			err = fmt.Errorf("this row has %d cells, and the first has %d: give each row as many", len(row), len(rows[0]))
		case separator == ' ' && !hasBlanks, separator == 0 && g.isShifted(y, hasBlanks, len(row) == width && len(rows[0]) == width):
			err = errSpace
		}
		if err != nil {
			return nil, AtLine(g.firstLine+y, err)
		}
	}
	return rows, nil
}

// marksIn lists the marks that a text has.
func marksIn(text string) []byte {
	return slices.DeleteFunc([]byte(marks), func(mark byte) bool { return strings.IndexByte(text, mark) < 0 })
}

// wholeDigit gives the digit of a field such as 1.0, 1,0 or numpy's 1.000e+00. It is 0 for any other field.
func wholeDigit(field string) byte {
	digits, exponent, _ := strings.Cut(strings.ToLower(field), "e")
	whole, fraction, _ := strings.Cut(strings.ReplaceAll(digits, ",", "."), ".")
	if len(whole) != 1 || whole < "0" || whole > "9" || strings.Trim(fraction+strings.TrimLeft(exponent, "+-"), "0") != "" {
		return 0
	}
	return whole[0]
}

var errSpace = errors.New("a space could be a blank cell or only a gap: write . for each blank cell, and no spaces")

// isShifted reports whether the spaces before a row could be blank cells. They cannot
// in a grid that writes its blanks, if the row is indented as the first is, or both are of full length.
func (g textGrid) isShifted(y int, hasBlanks, fullLength bool) bool {
	indent := func(line string) int {
		return strings.IndexFunc(line, func(c rune) bool { return !unicode.IsSpace(c) })
	}
	switch spaces := indent(g.lines[y]); {
	case spaces < 0:
		return false
	case hasBlanks:
		return spaces != indent(g.lines[0]) && !fullLength
	default:
		return spaces > 0
	}
}

// separatorOf gives the character between a grid's cells, or 0 if they touch.
func separatorOf(text string) rune {
	var found [len(separators)]bool
	hasTab, longLine := false, false
	for _, line := range Lines(text) {
		if IsComment(line) {
			continue
		}
		trimmed := strings.TrimSpace(line)
		for i, separator := range separators {
			found[i] = found[i] || strings.ContainsRune(trimmed, separator)
		}
		hasTab, longLine = hasTab || strings.Contains(line, "\t"), longLine || len(trimmed) > 1
	}
	if i := slices.Index(found[:], true); i >= 0 {
		return rune(separators[i])
	}
	if hasTab && !longLine { // a spreadsheet's, with at most one cell filled in each row
		return '\t'
	}
	return 0
}

// split reads rows whose cells are separated. Every field is a cell, and an empty one is blank.
func (g textGrid) split(separator rune) ([]string, error) {
	lines := slices.Clone(g.lines)
	// A loop that prints each cell and then a separator writes its blanks, and leaves no field empty.
	text := strings.Join(lines, "\n")
	terminated := strings.ContainsAny(text, blanks) && !slices.ContainsFunc(lines, func(line string) bool {
		return !strings.HasSuffix(strings.TrimRight(line, " "), string(separator))
	})
	for i, line := range lines {
		if lines[i] = strings.Trim(line, " "); terminated {
			lines[i] = strings.TrimSuffix(lines[i], string(separator))
		}
	}
	reader := csv.NewReader(strings.NewReader(strings.Join(lines, "\n")))
	reader.Comma, reader.TrimLeadingSpace, reader.FieldsPerRecord = separator, separator != '\t', -1
	rows := make([]string, len(lines))
	for {
		fields, err := reader.Read()
		if err == io.EOF {
			return rows, nil
		}
		if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			return nil, AtLine(g.firstLine+bad.StartLine-1, errors.New("the quotes do not match: each cell is one character, with or without quotes round it"))
		}
		number, _ := reader.FieldPos(0)
		row := make([]byte, len(fields))
		for x, field := range fields {
			switch field = strings.TrimSpace(field); {
			case field == "":
				row[x] = '.'
			case len(field) == 1:
				row[x] = field[0]
			case wholeDigit(field) != 0:
				row[x] = wholeDigit(field)
			case separator == ' ' && strings.Trim(field, cellCharacters) == "":
				return nil, g.spacesAmongCells()
			default:
				return nil, AtLine(g.firstLine+number-1, notACell(field))
			}
		}
		rows[number-1] = string(row)
	}
}

// spacesAmongCells blames the first line with a space, in a grid where some cells touch.
func (g textGrid) spacesAmongCells() error {
	y := slices.IndexFunc(g.lines, func(line string) bool { return strings.Contains(strings.TrimSpace(line), " ") })
	if stray := strings.TrimLeft(g.lines[y], cellCharacters+" "); stray != "" {
		return AtLine(g.firstLine+y, notACell(fmt.Sprintf("%.1s", stray)))
	}
	return AtLine(g.firstLine+y, errSpace)
}

func notACell(text string) error {
	return fmt.Errorf("%s is not part of a grid: write . for a blank cell, and #, O, o, * or one digit for a coloured one. "+
		"A comment starts with ! and goes above the first row", quote.Text(text))
}

func longest(rows []string) (width int) {
	for _, row := range rows {
		width = max(width, len(row))
	}
	return width
}
