package worker_test

import (
	"testing"

	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/view/viewtest"
	"github.com/farstep-explorer/farstep/web/internal/views"
	"github.com/farstep-explorer/farstep/web/internal/worker"
)

func TestTheFirstAnswer(t *testing.T) {
	for _, c := range []struct {
		link, entered    string
		edited           bool
		n, answer, words string
	}{
		{"", "", false, "11,000", "834", "834"},
		{"n=1e18&x=5", "", false, "1e18", "115384615384614952", "115,384,615,384,614,952"},
		{"n=5&t=6", "500", false, "500", "62", "62"},
		{"n=500", "", true, "500", "", "62"},
		{"view=elves&rule=3&n=41&elf=99", "", false, "41", "31", "Elf 31"},
		{"view=elves&n=41&hide=1", "", false, "41", "", "Who will it be?"},
		{"n=1.500", "", false, "1.500", "", "No answer"},
		{"n=500", "<b>", false, "<b>", "", "No answer"},
		{"state=3", "", false, "11,000", "", "No answer"},
	} {
		first := worker.NewFirst(views.All(), link.Read("", c.link, ""), c.entered, c.edited)
		var reply view.Reply
		if request, ok := first.Request(); ok {
			reply = (&viewtest.Script{View: viewtest.Subject{View: first.View, NewSolver: views.Solvers()[first.View.Puzzle()]}}).Serve(request)[0].Reply
		}
		d := first.Words(reply)
		if d.Get("n", display.Default) != c.n || d.Get("answer", "data-value") != c.answer || d.Get("answer", display.Text) != c.words ||
			c.words == "No answer" && d.Get("error", display.Text) == "" {
			t.Errorf("%+v: got %v", c, d)
		}
	}
}
