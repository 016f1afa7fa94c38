package story

import (
	"fmt"
	"math/big"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/view/why"
)

func (t *Story) tellCounter() {
	t.addRule()
	t.addCounting()
	if len(t.Run.Stretches()) > 1 || t.Run.Stretches()[0].To.Cmp(t.Run.Furthest()) < 0 {
		t.addStretches()
	}
	page := why.Page{Teaser: "your answer", Title: "Walk each pass only once"}
	page.First = "To move a high digit on, the ant first takes all the lower ones through a whole round. From the same cells and the " +
		"same way in, such a pass always ends alike. So Farstep walks it once, and from then on only adds its steps."
	switch {
	case t.Of.Short:
		page.Second = fmt.Sprintf("That has not got as far as your %s, and Farstep never guesses.", t.asked())
	case t.end.Step.Cmp(big.NewInt(t.Run.Reached())) <= 0:
		page.Second = fmt.Sprintf("Your %s need no such shortcut: Farstep took them one by one.", t.asked())
		page.Aside = "Type a huge number of steps, such as 1e100, to see the shortcut at work."
	default:
		page.Second = fmt.Sprintf("Passes and single steps add up to exactly your %s, and leave the cells in the picture.", t.asked())
		page.Aside = "This is no proof that the ant counts for ever. Nothing is claimed about later steps."
	}
	if !t.Of.Short {
		page.Sum = t.plainCount()
	}
	t.add(page, illustration{from: t.end.Step})
}

// addCounting shows the ant at work, and how slowly its trail grows.
func (t *Story) addCounting() {
	const played = 2000 // steps
	page := why.Page{
		Teaser: "it counts", Title: "This ant counts",
		First:  "It goes over the same few cells again and again, and changes them like the digits of an odometer. It seldom carries as far as a new digit.",
		Second: "So the trail hardly grows:",
		Steps:  played, Speed: playedIn(played, 20),
	}
	for _, steps := range []int64{1e6, 1e12, 1e18} {
		if big.NewInt(steps).Cmp(t.Run.Stretches()[0].To) > 0 {
			break
		}
		minX, minY, maxX, maxY := t.at(big.NewInt(steps)).Bounds()
		across := bigint.Max(bigint.Sub(maxX, minX), bigint.Sub(maxY, minY))
		page.Rows = append(page.Rows, why.Row("After "+display.Powers(display.Name(big.NewInt(steps)))+" steps", "about "+display.Name(across)+" cells across"))
	}
	// The ant may have done something else before it began to count, but not after the last simulated step.
	t.add(page, illustration{from: big.NewInt(t.Run.Reached())})
}

// addStretches tells of an ant that counts for a while and then goes on, and reports whether this is one.
// Its slider goes through the start and the end of each stretch.
func (t *Story) addStretches() bool {
	const mostListed = 4
	all := t.Run.Stretches()
	if all == nil {
		return false
	}
	page := why.Page{
		Teaser: "it goes on", Title: "It counts, and then goes on",
		First: "At times this ant counts like an odometer, and Farstep skips each pass over the low digits that it has seen before. " +
			"When the highest digit runs into old trail, the chaos begins again.",
		Second: "Each time that it counts is called a stretch. Farstep has followed it through " + display.Int(int64(len(all))) + ":",
	}
	var ends []*big.Int
	for i, s := range all[:min(len(all), mostListed)] {
		ends = append(ends, s.From, s.To)
		page.Rows = append(page.Rows, why.Row(fmt.Sprint("Stretch ", i+1), "step "+display.About(s.From)+" to "+display.About(s.To)))
	}
	page.Steps, page.Speed = int64(len(ends)-1), 0.7
	t.add(page, illustration{scene: func(page *why.Page, played int64) *ant.Grid {
		page.Slider = fmt.Sprint("Stretch ", played/2+1, []string{" begins", " ends"}[played%2])
		page.Caption = "Step " + display.About(ends[played])
		return t.at(ends[played])
	}})
	return true
}
