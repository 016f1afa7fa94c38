package number

import (
	"slices"
	"strings"
	"unicode"
)

// raised stands for the start of an exponent written in superscript. It is a
// format character, so clean drops any that were in the text itself.
const raised = '\u2062'

var superscripts = []rune("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")

// clean spells text with one ASCII character for each meaning. Characters with
// no meaning in a number stay, for the parser to name.
func clean(text string) []rune {
	out := make([]rune, 0, len(text))
	inExponent := false
	for _, r := range strings.NewReplacer(`\times`, "*", `\cdot`, "*").Replace(text) {
		if unicode.Is(unicode.Cf, r) {
			continue
		}
		i := slices.Index(superscripts, r)
		switch {
		case i >= 0 && !inExponent:
			out = append(out, raised, '(', rune("0123456789+-"[i]))
		case i >= 0:
			out = append(out, rune("0123456789+-"[i]))
		case inExponent:
			out = append(out, ')', plain(r))
		default:
			out = append(out, plain(r))
		}
		inExponent = i >= 0
	}
	if inExponent {
		out = append(out, ')')
	}
	return out
}

// hasRaisedPoint reports whether a raised dot stands between digits, other than before a power of ten.
func hasRaisedPoint(text string) bool {
	before, after, _ := strings.Cut(text, "·")
	after = strings.Replace(string(clean(after)), string(raised), "^", 1)
	between := strings.TrimRight(before, "0123456789") != before && strings.TrimLeft(after, "0123456789") != after
	return between && !strings.HasPrefix(after, "10^")
}

func plain(r rune) rune {
	if '！' <= r && r <= '～' {
		r -= '！' - '!'
	}
	switch r {
	case '−', '–', '‐', '‑':
		return '-'
	case '×', '✕', '·', '⋅', '∗':
		return '×'
	case '’', '‘', 'ʼ', '٬':
		return '\''
	case 'ˆ':
		return '^'
	case 'E':
		return 'e'
	case 'X':
		return 'x'
	}
	if r > unicode.MaxASCII && unicode.IsDigit(r) {
		// Unicode keeps every set of decimal digits together, from 0 to 9,
		// though one set may follow another directly.
		first := r
		for unicode.IsDigit(first - 1) {
			first--
		}
		return '0' + (r-first)%10
	}
	return plainSpace(r)
}

// plainSpace maps spaces of every width to ' '. Tabs and line ends stay, as
// they part two numbers and never group the digits of one.
func plainSpace(r rune) rune {
	if unicode.Is(unicode.Zs, r) {
		return ' '
	}
	return r
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

func isDigit(r rune) bool { return '0' <= r && r <= '9' }
