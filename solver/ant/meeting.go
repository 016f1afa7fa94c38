package ant

import (
	"fmt"
	"slices"
	"strings"

	"github.com/farstep-explorer/farstep/internal/quote"
)

// A Meeting is what happens where ants share a cell. The zero Meeting stands for Turns, or for Vanish if the rule splits its ants.
type Meeting uint8

// The meetings.
const (
	// Turns lets each ant read, write and move in its order, so the second reads what the first has written.
	Turns Meeting = iota + 1
	// Once lets all read the colour that the step began with, and the first one's write stands.
	Once
	// Vanish is Golly's: two or more that arrive in one step all die there, having written nothing.
	// Ants may swap cells, and one that enters a cell just left reads the new colour.
	Vanish
)

var meetingNames = []string{Turns: "turns", Once: "once", Vanish: "vanish"}

// String returns "turns", "once" or "vanish", or nothing for the zero Meeting.
func (m Meeting) String() string { return meetingNames[m] }

// ParseMeeting reads "turns", "once" or "vanish", in either case.
func ParseMeeting(text string) (Meeting, error) {
	if i := slices.Index(meetingNames, strings.ToLower(strings.TrimSpace(text))); i > 0 {
		return Meeting(i), nil
	}
	return 0, fmt.Errorf("%s is not a rule for ants that meet: use turns, once or vanish", quote.Text(text))
}

// Meeting returns what the start's Meet stands for under a rule.
func (s Start) Meeting(rule Rule) Meeting {
	switch {
	case s.Meet != 0:
		return s.Meet
	case rule.Splits():
		return Vanish
	}
	return Turns
}
