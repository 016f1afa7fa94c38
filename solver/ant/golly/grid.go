package golly

import (
	"fmt"
	"strings"

	"github.com/farstep-explorer/farstep/solver/ant"
)

// The characters of a grid of text. A mark is colour 1, and a digit its own colour.
const (
	marks          = "#Oo*Xx"
	digits         = "0123456789"
	separators     = " \t,;"
	gridCharacters = "." + marks + digits + separators
)

// isComment is for a trimmed line of a grid. One that starts with "#." is a row
// even if it has a stray character, so that the character is reported.
func isComment(line string, leading bool) bool {
	if line[0] == '#' && !strings.HasPrefix(line, "#.") {
		_, err := rowCells(line)
		return err != nil
	}
	return line[0] == '!' && leading
}

// rowCells gives one character for each cell of a trimmed row. Its cells all
// touch, or else are all one separator apart.
func rowCells(line string) (string, error) {
	if stray := strings.TrimLeft(line, gridCharacters); stray != "" {
		return "", fmt.Errorf("%.1q is not part of a grid: write . for a blank cell, and #, O, o, * or a digit for a coloured one", stray)
	}
	if !strings.ContainsAny(line, separators) {
		return line, nil
	}
	line = strings.ReplaceAll(line, ", ", ",")
	var cells []byte
	for i := range len(line) {
		if (strings.IndexByte(separators, line[i]) >= 0) != (i%2 == 1) {
			return "", fmt.Errorf("the cells of %s are unevenly spaced: write one character for each, and . for a blank one", quote(line))
		}
		if i%2 == 0 {
			cells = append(cells, line[i])
		}
	}
	return string(cells), nil
}

// readGrid puts the ant on the middle of the whole grid.
func readGrid(text string) (File, error) {
	var cells []ant.Cell
	var width, height, emptyLines int32
	var spacedLine int // one whose spaces could be blank cells
	var blanks bool
	for number, whole := range lines(text) {
		line := strings.TrimSpace(whole)
		if line == "" && height > 0 {
			emptyLines++
		}
		if line == "" || isComment(line, height == 0) {
			continue
		}
		row, err := rowCells(line)
		if err != nil {
			return File{}, atLine(number, err)
		}
		if !strings.HasPrefix(whole, row) {
			spacedLine = number
		}
		height, emptyLines = height+emptyLines+1, 0
		width = max(width, int32(len(row)))
		for x, c := range []byte(row) {
			colour := uint8(1)
			switch {
			case c == '.' || c == '0':
				blanks = true
				continue
			case '1' <= c && c <= '9':
				colour = c - '0'
			}
			if cells = append(cells, ant.Cell{X: int32(x), Y: height - 1, Colour: colour}); len(cells) > maxCells {
				return File{}, atLine(number, tooMany())
			}
		}
	}
	if height == 0 {
		return File{}, errEmpty
	}
	if spacedLine > 0 && !blanks {
		return File{}, fmt.Errorf("line %d: a space could be a blank cell or only a gap: write . for each blank cell, and no spaces", spacedLine)
	}
	return plainFile(cells, width/2, height/2)
}
