package rules

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/game/palette"
	"github.com/farstep-explorer/farstep/game/raster"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/view/viewtest"
)

var subject = viewtest.Subject{View: View{}, NewSolver: NewSolver}

func open(t *testing.T, family string) *worklist {
	t.Helper()
	reply, c := viewtest.Answers(t, subject, viewtest.Moment(t, "view=rules&family="+family))[0], &worklist{}
	c.begin(family, reply.Found.Facts.(*Facts).Rules)
	return c
}

func (c *worklist) do(t *testing.T, j job) {
	t.Helper()
	c.finishJob(j, viewtest.Answers(t, subject, j.request())[0].Reply)
}

// workTo does the jobs before the first one past a budget.
func (c *worklist) workTo(t *testing.T, budget int64) *worklist {
	t.Helper()
	j := c.next()
	for ; j.entries != nil && j.budget <= budget; j = c.next() {
		c.do(t, j)
	}
	j.release()
	return c
}

func names(entries []*entry) string {
	var all []string
	for _, e := range entries {
		all = append(all, e.name())
	}
	return strings.Join(all, " ")
}

func TestTheFamilyIsListedBeforeThePageRuns(t *testing.T) {
	reply := viewtest.Answers(t, subject, viewtest.Moment(t, "view=rules"))[0]
	viewtest.Says{"answer": "4,015", "question": "LR:12"}.Check(t, reply)
}

func TestTheScreenComesFirstAndStaysTwoTriesAhead(t *testing.T) {
	c := open(t, "LR:4")
	c.watch([]*entry{c.entries[5], c.entries[0]})
	var got []string
	for range 7 {
		j := c.next()
		got = append(got, fmt.Sprint(names(j.entries), " ", j.budget, " ", j.picture))
		if j.budget <= quickBudget {
			c.do(t, j)
		}
	}
	want := []string{
		"RRLR 100000 true", "RL 100000 true",
		"RRLR 1000000 false", "RRLR 1000000 true", // it has settled, so its picture is made again
		"RRL RLR RLL RRRL RRLL RLRR RLLR RLLL 20000 false",
		"RLR RLL RRLL RLRR RLLR RLLL 100000 false", "RLR RLL 1000000 false",
	}
	if !slices.Equal(got, want) {
		t.Errorf("the jobs are\n%q, want\n%q", got, want)
	}
	if late := c.entries[5]; late.step.Cmp(late.Step) <= 0 || late.frame == nil {
		t.Errorf("the highway from step %d is pictured at step %v", late.Step, late.step)
	}
	if c.watch(nil); c.entries[0].frame != nil {
		t.Error("a picture that is far from the screen is kept")
	}
}

func TestNoRuleIsGivenOutTwiceOrForEver(t *testing.T) {
	c := open(t, "LR:3")
	first := c.next()
	if again := c.next(); again.entries != nil {
		t.Errorf("%s are given out twice", names(again.entries))
	}
	first.release()
	c.paused = true
	if j := c.next(); j.entries != nil {
		t.Errorf("in a pause %s are tried", names(j.entries))
	}
	c.paused = false
	c.do(t, c.next())
	c.entries[2].Step = big.NewInt(firstBudget - 1) // memory has stopped it
	c.finishJob(c.next(), view.Reply{Failure: "The solver stopped unexpectedly."})
	if j, count := c.next(), c.tally(); j.entries != nil || count.budget != 0 || count.least != firstBudget-1 {
		t.Errorf("%s are tried again, with the tally %+v", names(j.entries), count)
	}
}

func TestScrollingLeavesOnlyTheQuickPictures(t *testing.T) {
	c := open(t, "LR:3")
	c.watch(c.entries[:1])
	c.scrolling = true
	if j := c.next(); j.entries != nil {
		t.Errorf("a spare worker is given %s", names(j.entries))
	}
	if j := c.picture(quickBudget); names(j.entries) != "RL" {
		t.Errorf("the page's own worker is given %q, want RL", names(j.entries))
	}
}

func TestFiltersAndOrders(t *testing.T) {
	c := open(t, "LR:4").workTo(t, quickBudget)
	for listing, want := range map[link.Listing]string{
		{}:                                   "RL RRL RLR RLL RRRL RRLR RRLL RLRR RLLR RLLL",
		{Filter: "highway", Order: "period"}: "RRLR RL RRRL RRL",
		{Order: "onset"}:                     "RRLR RL RRRL RRL RLR RLL RRLL RLRR RLLR RLLL",
		{Filter: "unsettled"}:                "RLR RLL RRLL RLRR RLLR RLLL",
		{Filter: "trap"}:                     "",
	} {
		if got := names(c.list(listing.Filter, listing.Order)); got != want {
			t.Errorf("%+v lists %s, want %s", listing, got, want)
		}
	}
	reply := &viewtest.Reply{Display: display.Display{}}
	c.tally().show(reply.Display, "rule", len(c.entries), false)
	viewtest.Says{"tally-highway": "4", "tally-unsettled": "6", "depth": "has had 10⁶ steps or more. Trying 10⁷ steps: 6 to go."}.Check(t, reply)
}

// Each picture is held against the grid that its link opens: every coloured cell is one pixel.
func TestEveryVerdictHasItsWordsAndItsPicture(t *testing.T) {
	for rule, want := range map[string]string{
		"RL":                                    "RL: Highway, period 104 from step 9,977",
		"RLR":                                   "RLR: No pattern found in 10⁵ steps",
		"RR":                                    "RR: Trap, period 8 from step 0",
		"{{{1,2,0},{0,0,0}}}":                   "120 000: Halts at step 5",
		"{{{1,2,0},{1,1,0}}}":                   "120 110: Laps, growing by 4 from step 0",
		"{{{1,2,1},{1,8,1}},{{1,2,1},{0,2,0}}}": "121 181 · 121 020: No pattern found in 10⁵ steps",
	} {
		c, e := &worklist{}, &entry{Row: Row{Rule: rule}}
		c.watch([]*entry{e})
		c.do(t, c.next())
		verdict, when := e.words()
		if got := e.name() + ": " + verdict + " " + when; got != want {
			t.Errorf("%s says %q, want %q", rule, got, want)
		}
		parsed, _ := ant.ParseRule(rule)
		run, _ := ant.NewRun(parsed, ant.Start{}, ant.Budget{Steps: pictureBudget})
		grid, err := run.At(e.link().T)
		if err != nil {
			t.Fatal(err)
		}
		pixels := int64(0)
		for pixel := range slices.Chunk(raster.Thumbnail(e.frame, e.side, palette.Paper).Pix, 4) {
			pixels += int64(pixel[3] / 255)
		}
		if pixels == 0 || grid.Count.Cmp(big.NewInt(pixels)) != 0 {
			t.Errorf("%s has %v cells at step %v, and its picture %d", rule, grid.Count, e.step, pixels)
		}
	}
}

func TestTheTableIsSoundCSV(t *testing.T) {
	c := open(t, "LR:3").workTo(t, quickBudget)
	untried := open(t, "LR:2x2").entries[0]
	rows, err := csv.NewReader(bytes.NewReader(table(link.Default(link.Rules), []*entry{c.entries[0], c.entries[2], untried}))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{
		"rule verdict onset period dx dy first growth steps count width height question",
		"RL highway 9977 104 -2 2       Family LR:12",
		"RLR unsettled       1000000 21149 225 201 ",
		untried.Rule + " unsettled       0 0 0 0 ",
	} {
		if got := strings.Join(rows[i], " "); got != want {
			t.Errorf("row %d is %q, want %q", i, got, want)
		}
	}
}

func TestTheLayoutReachesEveryCard(t *testing.T) {
	for _, width := range []int{0, 308, 378, 1018, 2500} {
		l := fit(width, 300, 700, 4015)
		top := 0
		for card := 0; card < l.count-1; {
			card, _ = l.move(card, []string{"ArrowRight", "ArrowDown", "PageDown"}[card%3])
			top = l.reveal(card, top)
			if from, to := l.window(top, 0); card < from || card >= to || to-from > (l.height/l.pitch+2)*l.columns {
				t.Fatalf("%+v shows card %d among %d to %d", l, card, from, to)
			}
			if got := l.place(l.offset(card)); got != card-card%l.columns {
				t.Fatalf("%+v returns to card %d at %d", l, card, got)
			}
		}
		if from, to := fit(width, 300, 700, 3).window(top, 1); from != to {
			t.Errorf("past its end a list shows %d to %d", from, to)
		}
	}
}

func TestTheGalleryHasTheVerdictOfAnOpenedAnt(t *testing.T) {
	for _, rule := range []string{"{{{1,1,1},{1,8,0}},{{1,2,1},{0,1,0}}}", "hex:L1L2NUL2L1R2"} {
		e := &entry{Row: Row{Rule: rule}, step: big.NewInt(20000), title: "A spiral"}
		c := &worklist{near: []*entry{e}}
		for j := c.next(); j.entries != nil; j = c.next() {
			if c.do(t, j); e.unsettled() {
				if verdict, _ := e.words(); !strings.HasPrefix(verdict, "Looking") {
					t.Errorf("%s has %q on the way", rule, verdict)
				}
			}
		}
		if e.Basis != ant.Laps {
			t.Errorf("%s is %s", rule, e.Basis)
		}
	}
}

func TestEveryVerdictHasAFilter(t *testing.T) {
	for basis := ant.Highway; basis <= ant.Counter; basis++ {
		if !slices.Contains(link.Filters, basis.String()) {
			t.Errorf("%s has no filter", basis)
		}
	}
}

func TestUnsettledRulesHaveTheirOrdersAndCanBeSearchedFurther(t *testing.T) {
	var c worklist
	c.begin("", []string{"RL", "RLR", "LLRR"})
	c.do(t, c.next())
	if got := names(c.list("", "cells")); got != names([]*entry{c.entries[2], c.entries[1], c.entries[0]}) {
		t.Errorf("by cells the order is %s", got)
	}
	c.entries[1].further = 3e6
	if c.do(t, c.next()); c.list("", "steps")[0].Step.Int64() != 3e6 {
		t.Errorf("by steps the order is %s", names(c.list("", "steps")))
	}
}
