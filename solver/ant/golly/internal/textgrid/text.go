// Package textgrid reads and writes grids of text: rows of . and #, or of digits, as people and spreadsheets write them.
// It also has the limits and the messages that such files share with RLE.
package textgrid

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/number"
)

// MaxCells is the most coloured cells in a file, and MaxSpan its longest side.
const (
	MaxCells = 1_000_000
	MaxSpan  = 2*ant.MaxReach + 1
)

// The errors of both kinds of file.
var (
	ErrEmpty    = errors.New("the file has no pattern: it is empty, or all comments")
	ErrTooMany  = errors.New("the pattern has too many coloured cells: the limit is " + number.GroupInt(MaxCells))
	ErrTooLarge = fmt.Errorf("the pattern is too large: the limit is %s cells each way", number.GroupInt(MaxSpan))
)

// AtLine says where an error is.
func AtLine(number int, err error) error { return fmt.Errorf("line %d: %w", number, err) }

// Lines gives each line, with its number and without its end.
func Lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		rest := strings.TrimPrefix(text, "\uFEFF")
		for number := 1; rest != ""; number++ {
			end := strings.IndexAny(rest, "\r\n")
			if end < 0 {
				end = len(rest)
			}
			if !yield(number, rest[:end]) {
				return
			}
			// CR CR LF is one end: it comes of writing CR LF to a file of text on Windows.
			if after, doubled := strings.CutPrefix(rest[end:], "\r\r\n"); doubled {
				rest = after
			} else {
				rest = strings.TrimPrefix(strings.TrimPrefix(rest[end:], "\r"), "\n")
			}
		}
	}
}

// Write gives rows of so many colours each.
func Write(rule ant.Rule, colours []uint8, width int) ([]byte, error) {
	characters := "." + colourDigits
	if rule.Colours() == 2 {
		characters = ".#"
	}
	text := make([]byte, 0, len(colours)+len(colours)/width)
	for row := range slices.Chunk(colours, width) {
		for _, colour := range row {
			if int(colour) >= len(characters) {
				return nil, fmt.Errorf("the grid has colour %d, and text has digits only up to 9: save it as RLE", colour)
			}
			text = append(text, characters[colour])
		}
		text = append(text, '\n')
	}
	return text, nil
}
