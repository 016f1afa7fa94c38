package golly

import (
	"errors"
	"slices"
	"strings"

	"github.com/farstep-explorer/farstep/solver/ant/golly/internal/textgrid"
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

// isRLE tells RLE from a grid of text, though both may be all dots and o's. RLE has a
// header or a $, or else is one line that ends in ! or has letters that no grid has.
func isRLE(text string) bool {
	var first string
	count := 0
	for _, line := range textgrid.Lines(text) {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' || textgrid.IsComment(line) {
			continue
		}
		if count++; count == 1 {
			first = line
		}
		if cells, _, _ := strings.Cut(line, "!"); strings.ContainsAny(cells, "=$") {
			return true
		}
	}
	return strings.Contains(first, "!") || count == 1 && strings.ContainsAny(first, "bABCDEFGHIJKLMNPQRSTUVW")
}

// Looks reports whether pasted text is plausibly meant as a pattern: RLE with a
// header, several rows of cells, or a two-state RLE. A word or a number is
// not. [Read] may still refuse the text, and then says why.
func Looks(text string) bool {
	if refuseForeign(text) != nil {
		return true
	}
	if isRLE(text) {
		p, err := decode(text) // a fault after the header is for Read to report
		twoStates := !slices.ContainsFunc(p.runs, func(r run) bool { return r.state > 1 })
		hasCells := len(p.runs) > 0 && (err == nil || errors.Is(err, errNoEnd))
		return p.headed || hasCells && (strings.Contains(text, "$") || twoStates && err == nil)
	}
	return textgrid.Looks(text)
}
