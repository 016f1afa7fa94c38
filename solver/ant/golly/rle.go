package golly

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/farstep-explorer/farstep/solver/ant"
)

// A run is a stretch of one row in one state, from (x, y) eastwards.
type run struct {
	x, y, length int32
	state        int
}

// States 1 to 24 are the letters A to X. A prefix from p to y adds 1 to 10
// times 24. Golly stops at one prefix; further ones are further decimal places,
// which gives room for the ant of every rule that Farstep has.
const (
	letters     = 24
	maxPrefix   = 1 << 16 / letters
	maxSpan     = 2*ant.MaxReach + 1
	columnLimit = 70
)

// header matches the first line, and captures the name of the rule.
const header = `(?i)^x\s*=\s*\d+\s*,\s*y\s*=\s*\d+\s*(?:,\s*(?:rule\s*=\s*(.*))?)?$`

// decode reads the syntax of RLE. It passes on the name of the rule, if there
// is a header, and then each run that is not blank, in reading order.
func decode(text string, setRule func(name string) error, add func(r run, line int) error) error {
	lineEnds := strings.NewReplacer("\r\n", "\n", "\r", "\n")
	d := decoder{add: add}
	begun := false
	lineNumber := 0
	for line := range strings.Lines(lineEnds.Replace(strings.TrimPrefix(text, "\uFEFF"))) {
		lineNumber++
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		d.line = lineNumber
		var err error
		cells, _, finished := strings.Cut(line, "!")
		// No row of cells holds an equals sign, so a first line with one is the header.
		if begun || !strings.Contains(cells, "=") {
			err = d.read(cells)
		} else if fields := regexp.MustCompile(header).FindStringSubmatch(line); fields != nil {
			err, finished = setRule(fields[1]), false
		} else {
			err = fmt.Errorf(`%s is not a header: write one such as "x = 3, y = 2, rule = Langtons-Ant"`, quote(line))
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", d.line, err)
		}
		begun = true
		if finished {
			break
		}
	}
	if !begun {
		return errors.New("the file has no pattern: it is empty, or all comments")
	}
	if d.counted || d.prefix > 0 {
		return fmt.Errorf("line %d: the pattern ends in the middle of a run", d.line)
	}
	return nil
}

// A decoder keeps its place between lines, since they may be wrapped anywhere.
type decoder struct {
	add         func(r run, line int) error
	line        int
	x, y, count int32
	counted     bool
	prefix      int
}

func (d *decoder) read(cells string) error {
	for _, c := range cells {
		var err error
		switch {
		case unicode.IsSpace(c):
		case 'A' <= c && c <= 'X':
			err = d.put(d.prefix*letters + int(c-'A') + 1)
		case 'p' <= c && c <= 'y' && d.prefix <= maxPrefix:
			d.prefix = 10*d.prefix + int(c-'p') + 1
		case d.prefix > 0:
			err = fmt.Errorf("%q follows a prefix from p to y, which needs a letter from A to X", c)
		case '0' <= c && c <= '9':
			d.count, d.counted = 10*d.count+c-'0', true
			if d.count > maxSpan {
				err = fmt.Errorf("a run count is too large: the limit is %s", group(maxSpan))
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
func (d *decoder) put(state int) error {
	if d.counted && d.count == 0 {
		return errors.New("a run count is 0: counts start at 1")
	}
	r := run{x: d.x, y: d.y, length: max(d.count, 1), state: state}
	d.count, d.counted, d.prefix = 0, false, 0
	if d.x += r.length; state == endOfRow {
		d.x, d.y = 0, d.y+r.length
	}
	if d.x > maxSpan || d.y > maxSpan || state > 0 && d.y == maxSpan {
		return fmt.Errorf("the pattern is too large: the limit is %s cells each way", group(maxSpan))
	}
	if state <= 0 {
		return nil
	}
	return d.add(r, d.line)
}

// encode writes runs, of which there is at least one, in reading order.
func encode(name string, runs []run) []byte {
	left, right, top := runs[0].x, runs[0].x, runs[0].y
	for _, r := range runs {
		left, right = min(left, r.x), max(right, r.x+r.length)
	}
	data := fmt.Appendf(nil, "x = %d, y = %d, rule = %s\n", right-left, runs[len(runs)-1].y-top+1, name)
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
	for _, r := range runs {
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
func spell(state int) string {
	symbol := string(rune('A' + (state-1)%letters))
	for prefix := (state - 1) / letters; prefix > 0; prefix = (prefix - 1) / 10 {
		symbol = string(rune('p'+(prefix-1)%10)) + symbol
	}
	return symbol
}
