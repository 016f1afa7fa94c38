package rules

import (
	"fmt"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view/viewtest"
)

func openStarts(rule, starts string) *worklist {
	c := &worklist{}
	c.beginStarts(link.Read("", "view=rules&rule="+rule+"&starts="+starts, "").State)
	return c
}

func TestARareHighwayComesFirst(t *testing.T) {
	c := openStarts("LLLR", link.UsualStarts).workTo(t, lastBudget)
	if got := fmt.Sprint(c.tally().outcomes); got != "[{ 0 [Highway, period 156 1]} { 1 [Highway, period 52 999]}]" {
		t.Errorf("the outcomes are %s", got)
	}
	first := c.list("", "")[0]
	if rows := strings.Split(string(table(link.Read("", "view=rules&starts=all:2x2", "").State, c.list("", ""))), "\n"); !strings.HasPrefix(rows[0], "start,") || !strings.HasPrefix(rows[1], fmt.Sprint(first.number, ",highway,")) {
		t.Errorf("the table begins %q", rows[:2])
	}
	// The picture comes from a run of its own, and the card's link has the start.
	want := first.Row
	first.budget = 0
	c.watch([]*entry{first})
	c.do(t, c.next())
	same := fmt.Sprint(first.Row) == fmt.Sprint(want)
	if s := first.link(); first.value("period") != 156 || !same || first.frame == nil || s.Rule != "LLLR" || s.Start.Cells == "" {
		t.Errorf("%s has %+v, was %+v, and opens %s", first.name(), first.Row, want, s.Fragment())
	}
}

func TestStartsAreCountedOrRefusedAtOnce(t *testing.T) {
	viewtest.Says{"answer": "65,536"}.Check(t, viewtest.Answers(t, subject, viewtest.Moment(t, "view=rules&starts=all:4x4"))[0])
	for _, starts := range []string{"all:5x4", "random:65x1:1:1"} {
		if _, err := parseStarts(starts, "RL"); !strings.Contains(fmt.Sprint(err), "the page takes up to") {
			t.Errorf("%s: got %v", starts, err)
		}
	}
}
