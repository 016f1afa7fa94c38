package ant

import (
	"html"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/view/viewtest"
)

func TestTheAnswerComesBeforeTheLookAhead(t *testing.T) {
	p := &viewtest.Script{View: subject}
	last := p.Serve(viewtest.Moment(t, "rule=RRLLLRLLLRRR&n=33000"))[0]
	if len(p.Progress) != 1 || p.Progress[0].Found.Answer != last.Found.Answer || p.Progress[0].Frame == nil {
		t.Fatalf("before the last reply come %+v", p.Progress)
	}
	viewtest.Says{"proof": "every step was simulated"}.Check(t, p.Progress[0])
	viewtest.Says{"proof": "laps are proven", "why": "From step 16,649"}.Check(t, last)
}

func TestTheGalleryShowsItsPatternsAtStepZero(t *testing.T) {
	page, err := os.ReadFile("../../../../index.html")
	if err != nil {
		t.Fatal(err)
	}
	unsettled := map[string]bool{"LLRR": true, "LRRRRRLLR": true, "RLR": true, "hex:L2NNL1L2L1": true, "{{{1,8,1},{1,8,1}},{{1,2,1},{0,1,0}}}": true}
	unsettled[strings.TrimPrefix(gochev, "rule=")] = true // it takes more than a look ahead
	links := regexp.MustCompile(`<li><a href="#view=ant&(rule=[^&"]*)&n=[^&"]*&camera=whole"`).FindAllStringSubmatch(html.UnescapeString(string(page)), -1)
	for _, link := range links {
		request := viewtest.Moment(t, link[1]+"&n=0")
		if !unsettled[request.State.Rule] && foundIn(answers(t, request)[0]).Settled == ant.Simulated {
			t.Errorf("%s shows no pattern", request.State.Rule)
		}
	}
	if len(links) < 20 {
		t.Errorf("only %d links", len(links))
	}
}

func TestThePanelListsThePatternsFigures(t *testing.T) {
	for fragment, want := range map[string]string{
		"n=1e18":                "Pattern begins step 9,977|One repeat 104 steps|Moves x by -2|Moves y by 2",
		"rule=RRLLLRLLLRRR&n=5": "Pattern begins step 16,649|First lap 2,720 steps|Growth 960 steps a lap",
	} {
		rows := strings.Join(answers(t, viewtest.Moment(t, fragment))[0].Rows("ant-rows"), "|")
		if !strings.Contains(rows, want) {
			t.Errorf("%s has the rows %s, want %s", fragment, rows, want)
		}
	}
}
