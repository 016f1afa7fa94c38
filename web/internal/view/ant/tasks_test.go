package ant

import (
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/view/ant/facts"
	"github.com/farstep-explorer/farstep/web/internal/view/viewtest"
)

func task(t *testing.T, fragment string, task view.Task) view.Request {
	r := viewtest.Moment(t, fragment)
	r.Task = task
	return r
}

func opening(data []byte) view.Request {
	return view.Request{Task: &facts.OpenTask{}, State: link.Default(link.Ant), Data: data}
}

func TestCSV(t *testing.T) {
	for _, c := range [][3]string{{"0", "5", "0,0,Langton’s ant|1,1,|2,2,|3,3,|4,4,|5,3,"}, {"1e18", "1e18", "1000000000000000000,115384615384614952,Langton’s ant"}} {
		if r := answers(t, viewtest.Table(t, "n=5", "", c[0], c[1]))[0]; string(r.Data) != strings.ReplaceAll("step,count,question|"+c[2]+"|", "|", "\n") {
			t.Errorf("got %q, want %s", r.Data, c[2])
		}
	}
}

func TestTheCapOfACSVIsForItsOwnNumbers(t *testing.T) {
	if r := answers(t, viewtest.Table(t, "n=1e10000", "", "0", "11000"))[0]; strings.Count(string(r.Data), "\n") != 11002 {
		t.Errorf("the file is %.100q", r.Data)
	}
}

func TestCSVNamesItsCap(t *testing.T) {
	for _, c := range [][3]string{{"0", "100000", "is 100,000."}, {"0", "1e18", "000,001 rows"}, {"1e9999", "1e9999+5000", "is 2,999."}} {
		if r := (&viewtest.Script{View: subject}).Serve(viewtest.Table(t, "n=5", "", c[0], c[1]))[0]; r.Data != nil || !strings.Contains(r.Failure, c[2]) {
			t.Errorf("%s to %s fails with %q, want %q", c[0], c[1], r.Failure, c[2])
		}
	}
}

func TestASavedGridRunsOnWhenReopened(t *testing.T) {
	for rule, shipped := range map[string]bool{"RL": true, "LLRRRLRLRLLR": false, "{{{1,2,1},{1,8,1}},{{1,2,1},{0,2,0}}}": true} {
		replies := answers(t, task(t, "n=5000&t=3001&rule="+rule, &facts.SaveTask{}), viewtest.Moment(t, "n=5000&rule="+rule))
		if warned := strings.Contains(replies[0].Status, "does not ship"); warned == shipped {
			t.Errorf("rule %s is saved with the note %q", rule, replies[0].Status)
		}
		opened := answers(t, opening(replies[0].Data))[0].Result.(*facts.StartResult)
		rest := viewtest.Moment(t, "n=1999")
		rest.State.Rule, rest.State.Start = opened.Rule, opened.Start
		start := rest
		start.Task = &facts.SaveTask{Start: true}
		again := answers(t, rest, start)
		if got, want := again[0].Found.Answer, replies[1].Found.Answer; opened.Rule != rule || got != want {
			t.Errorf("rule %s reopens as %s and runs on to %s cells, want %s", rule, opened.Rule, got, want)
		}
		if twice := answers(t, opening(again[1].Data))[0].Result.(*facts.StartResult); twice.Start != opened.Start {
			t.Errorf("rule %s: the saved start reopens as another", rule)
		}
	}
}

func TestFilesThatCannotBeMadeOrRead(t *testing.T) {
	for cause, request := range map[string]view.Request{
		"1,000,000":       task(t, "n=1e18", &facts.SaveTask{}),
		"No repeat found": viewtest.Stopped(task(t, "rule=LLRR&n=1e18", &facts.SaveTask{})),
		"Line 2":          opening([]byte("x = 1, y = 1\n3o?")),
	} {
		if r := (&viewtest.Script{View: subject}).Serve(request)[0]; r.Data != nil || !strings.Contains(r.Failure, cause) {
			t.Errorf("got %+v, want a failure with %q", r, cause)
		}
	}
}
