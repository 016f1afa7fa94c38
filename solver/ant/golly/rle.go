package golly

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/farstep-explorer/farstep/internal/quote"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/ant/golly/internal/textgrid"
	"github.com/farstep-explorer/farstep/solver/number"
)

// A run is a stretch of one row in one state, from (x, y) eastwards.
type run struct{ x, y, length, state, line int32 }

// A pattern is what the syntax of an RLE file says.
type pattern struct {
	name          string // of the rule
	nameLine      int
	headed        bool  // it has a header
	width, height int   // as the header gives them
	runs          []run // those that are not blank, in reading order
}

// States 1 to 24 are the letters A to X. A prefix from p to y adds 1 to 10
// times 24. Golly stops at one prefix; further ones are further decimal places,
// which gives room for the ant of every rule that Farstep has.
const (
	letters     = 24
	maxPrefix   = 1 << 16 / letters
	maxSpan     = textgrid.MaxSpan
	columnLimit = 70
)

var errNoEnd = errors.New("the pattern has no final !, so the file may be cut off: if it is whole, add a ! at its end")

// decode reads the syntax of RLE. With an error it gives what it has read so far.
func decode(text string) (pattern, error) {
	var d decoder
	begun, ended := false, false
	for number, line := range textgrid.Lines(text) {
		line = strings.TrimSpace(line)
		if name, ok := strings.CutPrefix(line, "#r "); ok && d.name == "" {
			d.name, d.nameLine = strings.TrimSpace(name), number
		}
		if line == "" || line[0] == '#' || line[0] == '!' && !begun {
			continue
		}
		d.line = number
		var err error
		// No row of cells holds an equals sign, so a first line with one is the header.
		if cells, _, hasEnd := strings.Cut(line, "!"); begun || !strings.Contains(cells, "=") {
			ended, err = hasEnd, d.read(cells)
		} else {
			err = d.readHeader(line)
		}
		if err != nil {
			return d.pattern, textgrid.AtLine(number, err)
		}
		begun = true
		if ended {
			break
		}
	}
	switch {
	case !ended:
		return d.pattern, textgrid.AtLine(d.line, errNoEnd)
	case d.counted || d.prefix > 0:
		return d.pattern, fmt.Errorf("line %d: the pattern ends in the middle of a run", d.line)
	}
	return d.pattern, nil
}

// A decoder keeps its place between lines, since they may be wrapped anywhere.
type decoder struct {
	pattern
	line, cells int
	x, y, count int32
	counted     bool
	prefix      int32
}

func (d *decoder) readHeader(line string) error {
	fields := append(strings.SplitN(strings.TrimRight(line, ", \t"), ",", 3), "", "")
	ok := true
	value := func(field, key string) string {
		name, value, _ := strings.Cut(field, "=")
		ok = ok && strings.EqualFold(strings.TrimSpace(name), key)
		return strings.TrimSpace(value)
	}
	size := func(field, key string) int {
		n, err := strconv.ParseUint(value(field, key), 10, 31)
		ok = ok && !errors.Is(err, strconv.ErrSyntax)
		return int(n)
	}
	d.width, d.height = size(fields[0], "x"), size(fields[1], "y")
	if fields[2] != "" {
		d.name, d.nameLine = value(fields[2], "rule"), d.line
	}
	if d.headed = ok; !ok {
		return fmt.Errorf(`%s is not a header: write one such as "x = 3, y = 2, rule = Langtons-Ant"`, quote.Text(line))
	}
	return nil
}

func (d *decoder) read(cells string) error {
	for _, c := range cells {
		var err error
		switch {
		case unicode.IsSpace(c):
		case 'A' <= c && c <= 'X':
			err = d.put(d.prefix*letters + c - 'A' + 1)
		case 'p' <= c && c <= 'y' && d.prefix <= maxPrefix:
			d.prefix = 10*d.prefix + c - 'p' + 1
		case d.prefix > 0:
			err = fmt.Errorf("%q follows a prefix from p to y, which needs a letter from A to X", c)
		case '0' <= c && c <= '9':
			d.count, d.counted = 10*d.count+c-'0', true
			if d.count > maxSpan {
				err = fmt.Errorf("a run count is too large: the limit is %s", number.GroupInt(maxSpan))
			}
		case c == 'b' || c == '.':
			err = d.put(0)
		case c == 'o':
			err = d.put(1)
		case c == '$':
			err = d.put(endOfRow)
		default:
			err = fmt.Errorf("%q is not part of an RLE pattern, which has only counts, b, o, ., $, ! and A to X", c)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// endOfRow stands for $, which takes a count as a state does.
const endOfRow = -1

// put ends a run.
func (d *decoder) put(state int32) error {
	if d.counted && d.count == 0 {
		return errors.New("a run count is 0: counts start at 1")
	}
	r := run{x: d.x, y: d.y, length: max(d.count, 1), state: state, line: int32(d.line)}
	d.count, d.counted, d.prefix = 0, false, 0
	if d.x += r.length; state == endOfRow {
		d.x, d.y = 0, d.y+r.length
	}
	if d.x > maxSpan || d.y > maxSpan || state > 0 && d.y == maxSpan {
		return textgrid.ErrTooLarge
	}
	if state <= 0 {
		return nil
	}
	// The ants may stand on blank cells.
	if d.cells += int(r.length); d.cells > textgrid.MaxCells+ant.MaxSplit {
		return textgrid.ErrTooMany
	}
	d.runs = append(d.runs, r)
	return nil
}

// box gives the rectangle round the runs.
func (p pattern) box() (left, top, width, height int32) {
	if len(p.runs) == 0 {
		return 0, 0, 0, 0
	}
	left, right, top := p.runs[0].x, p.runs[0].x, p.runs[0].y
	for _, r := range p.runs {
		left, right = min(left, r.x), max(right, r.x+r.length)
	}
	return left, top, right - left, p.runs[len(p.runs)-1].y - top + 1
}

// encode writes the name and the runs. A torus is written whole, so that Golly puts each cell where it was.
func (p pattern) encode(wrap ant.Wrap) []byte {
	left, top, width, height := p.box()
	if wrap.Wraps() {
		left, top = wrap.Corner()
		width, height = wrap.W, wrap.H
	}
	data := fmt.Appendf(nil, "x = %d, y = %d, rule = %s%s\n", width, height, p.name, gridName(wrap))
	lineStart := len(data)
	put := func(count int32, symbol string) {
		if count == 0 {
			return
		}
		if count > 1 {
			symbol = strconv.Itoa(int(count)) + symbol
		}
		if len(data)-lineStart+len(symbol) > columnLimit {
			data = append(data, '\n')
			lineStart = len(data)
		}
		data = append(data, symbol...)
	}
	x, y := left, top
	for _, r := range p.runs {
		if r.y > y {
			put(r.y-y, "$")
			x, y = left, r.y
		}
		put(r.x-x, ".")
		put(r.length, spell(r.state))
		x = r.x + r.length
	}
	put(1, "!")
	return append(data, '\n')
}

// spell gives the letters of a state above 0.
func spell(state int32) string {
	symbol := string(rune('A' + (state-1)%letters))
	for prefix := (state - 1) / letters; prefix > 0; prefix = (prefix - 1) / 10 {
		symbol = string(rune('p'+(prefix-1)%10)) + symbol
	}
	return symbol
}
