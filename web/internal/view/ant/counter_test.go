package ant

import (
	"net/url"
	"testing"

	"github.com/farstep-explorer/farstep/internal/tsv"
	"github.com/farstep-explorer/farstep/web/internal/view/ant/facts"
	"github.com/farstep-explorer/farstep/web/internal/view/viewtest"
)

var binaryCounter = "rule=" + url.PathEscape("{{{1,2,0},{0,1,1}},{{1,2,1},{0,1,1}}}")

func TestRecordedCounters(t *testing.T) {
	for _, row := range tsv.Rows(t, "../../../../solver/ant/testdata/ant-counters.tsv") {
		reply := answers(t, viewtest.Moment(t, "rule="+url.PathEscape(row[0])+"&n="+row[1]))[0]
		if reply.Found.Answer != row[2] {
			t.Errorf("%s at %s: got %q, want %s", row[0], row[1], reply.Found.Answer, row[2])
		}
		viewtest.Says{"proof": "every step is accounted for", "why": "Nothing is claimed about later steps"}.Check(t, reply)
	}
}

func TestTheWordsForACounter(t *testing.T) {
	viewtest.Says{"proof": "every step was simulated", "why": "This ant counts"}.Check(t, answers(t, viewtest.Moment(t, binaryCounter+"&n=100"))[0])
	viewtest.Says{"why-title": "This ant counts"}.Check(t, viewtest.Story(t, subject, binaryCounter+"&n=100")[1])
	viewtest.Says{"why-sum": "The answer is 4,668.", "why-aside": "no proof"}.Check(t, viewtest.Story(t, subject, binaryCounter+"&n=1e1000")[2])
}

func TestAStoppedCounterShowsItsFurthestStep(t *testing.T) {
	replies := answers(t, viewtest.Moment(t, binaryCounter+"&n=1e100"), viewtest.Stopped(viewtest.Moment(t, binaryCounter+"&n=1e10000")))
	viewtest.Says{"answer": "Not known", "doubt": "has been followed for", "badge": "(101 digits)"}.Check(t, replies[1])
	if !replies[1].OffersMore() {
		t.Error("Go on is not offered")
	}
}

const gochev = "rule={{{1,1,1},{0,8,1},{1,1,0}},{{2,8,0},{1,1,0},{1,1,1}}}"

func TestAnOnsetPastAMachineInteger(t *testing.T) {
	pages := viewtest.Story(t, subject, gochev+"&n=1e100")
	viewtest.Says{"why-title": "It counts, and then goes on", "why": "From step 38,566,513…679,376 (62 digits)"}.Check(t, pages[1])
	between := viewtest.Moment(t, gochev+"&n=1e100&t=1e30")
	for _, fold := range []string{"details", "chart", facts.RepeatFold, "steps", "map"} {
		between.Folds = between.Folds.With(fold, true)
	}
	viewtest.Says{"answer": "271,704", "proof": "accounted for"}.Check(t, answers(t, viewtest.Moment(t, gochev+"&n=1e100"), between)[1])
	viewtest.Story(t, subject, gochev+"&n=1e30")
}
