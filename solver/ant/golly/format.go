package golly

import (
	"errors"
	"iter"
	"strings"
)

// foreign are formats that people bring, by their first bytes.
var foreign = []struct{ start, refusal string }{
	{"[M2]", "the file is a Golly macrocell (.mc)" + saveAsRLE},
	{"#Life 1.05", "the file is in the Life 1.05 format" + saveAsRLE},
	{"#Life 1.06", "the file is in the Life 1.06 format" + saveAsRLE},
	{"#MCell", "the file is in the MCell format" + saveAsRLE},
	{"@RULE", "the file is a Golly rule, not a pattern: give its name as the rule"},
	{"\x1f\x8b", "the file is compressed (.gz): unpack it with gunzip, or open it in Golly and save it as RLE"},
	{"PK\x03\x04", "the file is an archive (.zip): unpack it, and open the pattern inside"},
	{"\x89PNG", "the file is a picture (.png): use an RLE file or a grid of text"},
	{"\xff\xfe", saveAsUTF8},
	{"\xfe\xff", saveAsUTF8},
}

const (
	saveAsRLE  = ": open it in Golly and save it as RLE"
	saveAsUTF8 = "the file is UTF-16 text: save it as UTF-8"
)

func refuseForeign(text string) error {
	text = strings.TrimLeft(text, "\uFEFF \t\r\n")
	for _, format := range foreign {
		if strings.HasPrefix(text, format.start) {
			return errors.New(format.refusal)
		}
	}
	return nil
}

// lines gives each line, with its number and without its end.
func lines(text string) iter.Seq2[int, string] {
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
			rest = strings.TrimPrefix(strings.TrimPrefix(rest[end:], "\r"), "\n")
		}
	}
}

// A format is a way to write a pattern as text.
type format int

const (
	oneRow format = iota // or none
	textGrid
	bareRLE
	headedRLE
)

// formatOf tells RLE from a grid of text, though both may be all dots and o's.
func formatOf(text string) format {
	var rows int
	var counts, marked, strange bool
	for _, line := range lines(text) {
		line = strings.TrimSpace(line)
		cells, _, ended := strings.Cut(line, "!")
		switch {
		case line == "" || isComment(line, rows == 0):
			continue
		case line[0] == '#': // a row of a grid, or a comment of RLE
			rows++
			continue
		case strings.Contains(cells, "="):
			return headedRLE
		case ended || strings.ContainsAny(cells, "$b"):
			return bareRLE
		}
		rows++
		counts = counts || strings.ContainsAny(cells, digits)
		marked = marked || strings.ContainsAny(cells, marks)
		strange = strange || strings.Trim(cells, gridCharacters) != ""
	}
	switch {
	case counts && marked, strange && rows == 1:
		return bareRLE
	case rows > 1:
		return textGrid
	}
	return oneRow
}

// Looks reports whether pasted text is plausibly meant as a pattern: RLE with a
// header, several rows of cells, or a whole two-state RLE. A word or a number is
// not. [Read] may still refuse the text, and then says why.
func Looks(text string) bool {
	format := formatOf(text)
	if format == oneRow {
		return false
	}
	if refuseForeign(text) != nil {
		return true
	}
	if format == headedRLE {
		p, _ := decode(text) // a fault after the header is for Read to report
		return p.headed
	}
	file, err := Read([]byte(text))
	return err == nil && len(file.Start.Cells) > 0 &&
		(format == textGrid || strings.Contains(text, "$") || file.Marks && strings.Contains(text, "!"))
}
