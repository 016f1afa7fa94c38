package explorer

import (
	"slices"
	"strings"
	"unicode"

	"github.com/farstep-explorer/farstep/web/internal/display"
)

// pasteAsField takes a pasted number as n and a pasted rule as the rule, and reports whether the text was either.
// A number that cannot be n gets the field's message, and changes nothing.
func (e *Explorer) pasteAsField(text string) bool {
	text = strings.TrimSpace(text)
	startsAsNumber := strings.IndexFunc(text, unicode.IsDigit) == 0 && !strings.ContainsAny(text, "\r\n!$")
	for _, key := range []string{"n", "rule"} {
		if !slices.Contains(e.state.Fields(), key) {
			continue
		}
		switch _, err := e.state.Type(key, text); {
		case err == nil:
			return e.Enter(key, text)
		case startsAsNumber, key == "rule" && strings.HasPrefix(text, "{{"):
			e.Fail(display.Sentence(err))
			return true
		}
	}
	return false
}
