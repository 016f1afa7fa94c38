package ant

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/internal/tsv"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/view/ant/facts"
	"github.com/farstep-explorer/farstep/web/internal/view/viewtest"
)

const extinction = "rule=Turmite_1202822111121111812a0281282"

func TestRecordedColonies(t *testing.T) {
	for _, row := range tsv.Rows(t, "../../../../solver/ant/testdata/colonies.tsv") {
		link := fmt.Sprintf("rule=%s&meet=%s&ants=%s&n=%s", row[0], row[1], strings.ReplaceAll(row[2], " ", ";"), row[3])
		r := answers(t, viewtest.Moment(t, link))[0]
		marked := len(r.Frame.Trail.Spines)
		if r.Found.Answer != row[4] || r.Frame.Trail.Extinct != (row[5] == "-") || marked != len(strings.Fields(row[5])) {
			t.Errorf("%s: the answer is %s, with %d ants marked", link, r.Found.Answer, marked)
		}
	}
}

func TestThePanelSaysWhatBecameOfTheAnts(t *testing.T) {
	for link, want := range map[string]string{
		"ants=0,0,N;-3,-12,S;-3,-13,N;40,40,E":    "2 ants on highways, and 2 that repeat every 656 steps",
		"ants=0,0,N;1,0,N":                        "2 ants that repeat every 28 steps",
		"ants=0,0,N;15,-13,E;-9,11,W&meet=vanish": "1 ant on a highway, and 2 that are gone",
		"wrap=5x5": "the whole grid repeats every 11,710 steps",
		extinction: "no ant is left after step 204",
	} {
		viewtest.Says{"proof": "Exact: " + want}.Check(t, answers(t, viewtest.Moment(t, link+"&n=1e18"))[0])
	}
	fates := []ant.Fate{{Period: 28}, {Period: 9, DX: 1}, {Period: 56}, {Period: 28}, {Period: 3}}
	many := facts.Population{Started: 7, Fates: facts.CountFates(fates)}
	if got := many.Outcome(); got != "1 ant on a highway, 4 that repeat in place, and 2 that are gone" {
		t.Errorf("got %q", got)
	}
}

func TestTooManyAntsEndTheSearchForGood(t *testing.T) {
	r := answers(t, viewtest.Moment(t, "rule={{{1,15,0},{0,10,0}}}&n=1e18"))[0]
	if !strings.Contains(r.Text("doubt"), "split into more than 10,000") || r.OffersMore() || r.Found.Answer != "" {
		t.Errorf("the page says %q, and offers more: %v", r.Text("doubt"), r.OffersMore())
	}
}

func TestTheStoriesOfColonies(t *testing.T) {
	for link, pages := range map[string]int{
		"ants=0,0,N;-3,-12,S;-3,-13,N;40,40,E": 4, "ants=0,0,N;-1,12,W&meet=once": 4, "ants=0,0,N;-10,10,W": 3, "wrap=5x5": 3, extinction: 2,
		"rule={{{1,1,0},{1,1,0}}}&ants=0,0,E;5,5,N": 3, // they cross on one cell
	} {
		viewtest.Story(t, subject, link+"&n=100")
		if got := len(viewtest.Story(t, subject, link+"&n=1e30+7")); got != pages {
			t.Errorf("%s has %d pages, want %d", link, got, pages)
		}
	}
	viewtest.Story(t, subject, "ants=300,-5,E&n=1e18")
}

func TestEveryFoldSuitsAColony(t *testing.T) {
	for _, link := range []string{"ants=0,0,N;-3,-12,S;-3,-13,N&watch=3", "ants=0,0,N;-3,-12,S;-3,-13,N", "ants=0,0,N;1,0,N", "wrap=4x4", extinction} {
		request := viewtest.Moment(t, link+"&n=1e18&period=1")
		for _, fold := range []string{"details", "start", "chart", facts.RepeatFold, "steps", "map"} {
			request.Folds = request.Folds.With(fold, true)
		}
		r := answers(t, request)[0]
		f := foundIn(r)
		if f.Chart == nil || len(f.Steps) != 11 {
			t.Errorf("%s: the chart is %v, and the steps %v", link, f.Chart, f.Steps)
		}
		request.Task = &facts.ObstacleTask{}
		if r := (&viewtest.Script{View: subject}).Serve(request)[0]; (r.Failure == "") != strings.Contains(link, "watch") {
			t.Errorf("%s: the obstacle is %v, with the failure %q", link, r.Result, r.Failure)
		}
		theirs := new(big.Int).Add(viewtest.Parse(t, r.Found.Answer), big.NewInt(1))
		if verdict := viewtest.Verdict(t, subject, link+"&n=1e18", theirs.String()); !strings.HasPrefix(verdict, "That is 1 too many.") {
			t.Errorf("%s: the verdict is %q", link, verdict)
		}
	}
}

func TestTwoAntsThatShareTheirFirstCellAddTwoCellsAStep(t *testing.T) {
	const pair = "rule={{{1,1,0},{1,1,0}}}&ants=0,0,E;0,0,N"
	for n, want := range map[string]viewtest.Says{
		"1":    {"why-title": "no shortcut", "why-sum": "is 1."},
		"1e18": {"why-first": "leaves 2 black cells"},
	} {
		pages := viewtest.Story(t, subject, pair+"&n="+n)
		want.Check(t, pages[len(pages)-1])
	}
}
