package story

import (
	"fmt"
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/view/ant/facts"
	"github.com/farstep-explorer/farstep/web/internal/view/why"
)

func (t *Story) tellLaps() {
	const played = 10 // laps
	l := t.Run.Laps()
	lapStart := func(laps int64) int64 { return l.Onset + laps*l.First + laps*(laps-1)/2*l.Growth }
	t.addRule()
	length := lapStart(played) - l.Onset - 1
	t.add(why.Page{
		Teaser: "laps", Title: "Laps that grow",
		First: fmt.Sprintf("From step %s the ant walks laps, and a gold tint marks the one under way. The first takes %s, and each takes %s more than the last.",
			display.Int(l.Onset), facts.Steps(l.First), display.Int(l.Growth)),
		Second: "A lap repeats a few short groups of moves along what the last lap left, and leaves the same cells behind, only longer. Farstep writes that as a formula in the lap’s number, and proves it for all laps at once.",
		Steps:  length, Speed: playedIn(length, 8),
	}, stage{from: big.NewInt(l.Onset), highlight: true})
	if t.end.Basis == ant.Simulated {
		t.addCounted("the first lap only begins", l.Onset)
		return
	}

	countAfter := func(laps int64) *big.Int { return t.at(big.NewInt(lapStart(laps))).Count }
	before, laps := countAfter(0), t.end.Periods
	gain := bigint.Sub(countAfter(1), before)
	growth := bigint.Sub(bigint.Sub(countAfter(2), countAfter(1)), gain)
	series := new(big.Int).Rsh(bigint.Mul(laps, bigint.Plus(laps, -1)), 1)
	last := bigint.Sub(t.end.Count, t.at(bigint.Sub(t.end.Step, t.end.Place)).Count)
	first := fmt.Sprintf("Lap 1 changes the count by %s, lap 2 by %s, and so on, by %s more each time.", display.Name(gain), display.Name(bigint.Add(gain, growth)), display.Name(growth))
	if growth.Sign() == 0 {
		first = fmt.Sprintf("Every lap changes the count by %s.", display.Name(gain))
	}
	t.add(why.Page{
		Teaser: "the sum", Title: "Add up the laps",
		First: first + " The laps’ lengths tell how many fit into your " + t.asked() + ", so they can be added up without walking them.",
		Rows: []display.Row{
			why.Row("Count before the laps", display.Name(before)),
			why.Row("Whole laps that fit, q", display.Name(laps)),
			why.Row("Increases, q(q − 1)/2", display.Name(series)),
			why.Row("Unfinished lap, by the formula", display.Name(last)),
		},
		Sum: why.NewSum(t.end.Count, "%s "+sign(gain)+" %s × %s "+sign(growth)+" %s × %s "+sign(last)+" %s",
			before, bigint.Abs(gain), laps, bigint.Abs(growth), series, bigint.Abs(last)),
	}, stage{from: t.end.Step})
}

// sign is the one with which a number goes into a sum.
func sign(n *big.Int) string {
	if n.Sign() < 0 {
		return "−"
	}
	return "+"
}
