package facts

import (
	"cmp"
	"slices"
	"strings"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/display"
)

// A Population counts the ants.
type Population struct {
	Started   int
	Living    int // at this step
	Watched   int // the Number of the ant whose place the facts give
	Following int // and that of the next one that lives
	Fates     []FateCount
}

// A FateCount is the ants that end up on highways, or those that stay in place with one period.
type FateCount struct {
	Ants   int
	Period int64 // 0 for highways
}

// CountFates puts highways first, and then the periods from the shortest.
func CountFates(fates []ant.Fate) (counts []FateCount) {
	for _, f := range fates {
		if f.DX != 0 || f.DY != 0 {
			f.Period = 0
		}
		i, found := slices.BinarySearchFunc(counts, f.Period, func(c FateCount, period int64) int { return cmp.Compare(c.Period, period) })
		if !found {
			counts = slices.Insert(counts, i, FateCount{Period: f.Period})
		}
		counts[i].Ants++
	}
	return counts
}

func Ants(n int) string { return display.Plural(display.Int(int64(n)), "ant") }

// Outcome says what has become of the ants, such as "2 ants on highways, and 2 that repeat every 6,356 steps".
func (c *Population) Outcome() string {
	const mostPeriods = 2
	var parts []string
	count := func(n int) string {
		if parts == nil {
			return Ants(n)
		}
		return display.Int(int64(n))
	}
	staying, left := c.Fates, c.Started
	if len(staying) > 0 && staying[0].Period == 0 {
		n := staying[0].Ants
		parts, staying, left = append(parts, count(n)+oneOrMore(n, " on a highway", " on highways")), staying[1:], left-n
	}
	together := 0
	for _, f := range staying {
		if len(staying) <= mostPeriods {
			parts = append(parts, count(f.Ants)+oneOrMore(f.Ants, " that repeats", " that repeat")+" every "+strings.TrimPrefix(Steps(f.Period), "1 "))
		}
		together += f.Ants
	}
	if len(staying) > mostPeriods {
		parts = append(parts, count(together)+" that repeat in place")
	}
	if left -= together; left > 0 {
		parts = append(parts, count(left)+oneOrMore(left, " that is gone", " that are gone"))
	}
	if last := len(parts) - 1; last > 0 {
		parts[last] = "and " + parts[last]
	}
	return strings.Join(parts, ", ")
}

func oneOrMore(n int, one, more string) string {
	if n == 1 {
		return one
	}
	return more
}

// Meetings says what each convention does.
var Meetings = map[ant.Meeting]string{
	ant.Turns:  "Ants on one cell take turns, so the second sees the colour that the first has left.",
	ant.Once:   "Ants on one cell all see the same colour, and the cell changes only once.",
	ant.Vanish: "Ants that arrive on one cell together all vanish, as in Golly.",
}
