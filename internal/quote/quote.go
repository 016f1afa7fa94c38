// Package quote repeats users' text in messages.
package quote

import "fmt"

// Text is a text in quotes. Of a long one the middle is left out.
func Text(text string) string {
	const head, tail = 36, 12
	if runes := []rune(text); len(runes) > head+tail+4 {
		text = string(runes[:head]) + "…" + string(runes[len(runes)-tail:])
	}
	return fmt.Sprintf("%q", text)
}
