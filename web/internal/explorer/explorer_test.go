package explorer

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
)

const countAt1e18 = "115384615384614952"

func TestEverySlotIsInThePage(t *testing.T) {
	page, err := os.ReadFile("../../../index.html")
	if err != nil {
		t.Fatal(err)
	}
	for _, fragment := range []string{
		"n=1e18&period=1&x=900", "rule=LLRR&n=500", "n=x",
		"view=elves&n=41&elf=3", "view=elves&rule=across&n=1e30&camera=action", "view=elves&rule=3&hide=1", "view=rules&family=LR:3",
	} {
		b := open(t, fragment)
		for _, fold := range []string{"details", "start", "chart", "steps", "winners", "order"} {
			b.Fold(fold, true)
		}
		for slot := range b.settle().Display(true) {
			if slot.ID != display.Body && !strings.Contains(string(page), ` id="`+slot.ID+`"`) {
				t.Errorf("%s: index.html has no #%s", fragment, slot.ID)
			}
		}
	}
}

func TestEveryControlNamesAnAction(t *testing.T) {
	page, err := os.ReadFile("../../../index.html")
	if err != nil {
		t.Fatal(err)
	}
	b := open(t, "n=0")
	// These come from keys and events, not from an attribute.
	named, known := map[string]bool{"restore": true, "release": true, "nudge": true, "let-go": true, "palette": true}, b.actions()
	for _, c := range b.controls {
		maps.Copy(known, c.Actions())
	}
	for _, match := range regexp.MustCompile(`data-(?:do|set|enter)="([^"]*)"`).FindAllSubmatch(page, -1) {
		named[string(match[1])] = true
	}
	if got, want := slices.Sorted(maps.Keys(named)), slices.Sorted(maps.Keys(known)); !slices.Equal(got, want) {
		t.Errorf("index.html names %q, and the actions are %q", got, want)
	}
}

func TestNoOldAnswerStandsForNewInput(t *testing.T) {
	b := open(t, "n=11000")
	b.press("n", "10^18")
	b.expect("working", "", "view=ant&n=1e18")
	b.settle().expect("ready", countAt1e18, "view=ant&n=1e18")

	picture := b.Picture()
	b.do("n", "1.500").expect("error", "", "view=ant&n=1e18")
	if b.slot("n", display.Value) != "1.500" || !strings.Contains(b.slot("error", display.Text), "1500") || !b.Picture().Same(picture) {
		t.Errorf("the text, its cause or the picture is lost: %v", b.Display(true))
	}
	if b.shared() != "" {
		t.Error("bad input has a link")
	}
	b.do("restore", "n").expect("ready", countAt1e18, "view=ant&n=1e18")
}

func TestOpeningPlaysAndLeavesTheAddressAlone(t *testing.T) {
	b := open(t, "")
	b.expect("ready", "834", "")
	if played := b.now.Sub(time.Unix(1, 0)); played < 5*time.Second {
		t.Errorf("it played for %v", played)
	}
}

func TestHistory(t *testing.T) {
	b := open(t, "n=500")
	b.do("step", "-1").do("puzzle", "elves").do("n", "12").do("t", "5").do("rule", "across").do("puzzle", "ant")
	want := []string{"n=500", "view=ant&n=500&t=499", "view=elves&t=23", "view=elves&n=12", "view=elves&n=12&t=5", "view=elves&rule=across&n=12&t=5", "view=ant&n=500&t=499"}
	if !slices.Equal(b.addresses(), want) {
		t.Errorf("got %q\nwant %q", b.addresses(), want)
	}
}

func TestPlayRaisesNAndSharesTheFrameOnScreen(t *testing.T) {
	b := open(t, "n=100")
	b.Do("play", "")
	b.wait(5 * time.Second)
	if len(b.writes) > 7 || len(b.entries) != 2 {
		t.Errorf("%d writes in 5 s, and the history is %q", len(b.writes), b.addresses())
	}
	shown := b.Answer()
	s := link.Read("", b.shared(), "").State
	if n := s.N.Int64(); n < 380 || n > 400 {
		t.Errorf("5 s at 60 steps a second lead from 100 to %d", n)
	}
	b.settle().expect("ready", shown, s.Fragment())
	open(t, s.Fragment()).expect("ready", shown, s.Fragment())
}

func TestLargeGameLastsTwentySeconds(t *testing.T) {
	b := open(t, "view=elves&n=3014387")
	start := b.now
	b.do("play", "").expect("ready", "1834471", "view=elves&n=3014387&t=3014386")
	if took := b.now.Sub(start); took < 19*time.Second || took > 22*time.Second {
		t.Errorf("it took %v", took)
	}
}

func TestHandCameraStaysOnItsCells(t *testing.T) {
	b := open(t, "n=1e100")
	b.Pan(40, -24)
	before := b.settle().Picture().Camera
	b.do("step", "-1").do("step", "-1")
	if !b.Picture().Camera.Same(before) || !open(t, b.address()).Picture().Camera.Same(before) {
		t.Errorf("the camera has moved: %s", b.address())
	}
}

func TestPaintUndoAndClear(t *testing.T) {
	b := painting(t, "n=0&zoom=4").stroke(0, 48, 0)
	answers := []string{b.settle().Answer()}
	b.do("tool", "erase").stroke(16, 16, 0)
	answers = append(answers, b.settle().Answer(), open(t, b.address()).Answer(),
		b.do("clear", "").Answer(), b.do("undo", "").Answer(), b.do("undo", "").Answer(), b.do("undo", "").Answer())
	if want := strings.Fields("4 3 3 0 3 4 0"); !slices.Equal(answers, want) {
		t.Errorf("the counts are %v, want %v", answers, want)
	}
}

func TestHidingWithholdsTheWinner(t *testing.T) {
	b := open(t, "view=elves&n=41").do("hide", "")
	b.expect("ready", "", "view=elves&n=41&hide=1")
	b.do("hide", "").expect("ready", "19", "view=elves&n=41")
}

func TestElfOutOfRangeKeepsTheWinner(t *testing.T) {
	b := open(t, "view=elves&n=41").do("elf", "42")
	b.expect("error", "19", "view=elves&n=41")
	if got := b.slot("error", display.Text); !strings.Contains(got, "1 to 41") {
		t.Errorf("the message is %q", got)
	}
	b.Open(link.Read("", "view=elves&n=5", ""), 0)
	b.settle().expect("ready", "3", "view=elves&n=41")
}

func TestNAndRuleAreAppliedTogether(t *testing.T) {
	b := open(t, "view=elves&n=41")
	b.Draft("n", "100")
	b.do("rule", "across").expect("ready", "19", "view=elves&rule=across&n=100")
	b.do("every-kth", "").Draft("rule", "2")
	b.do("n", "5").expect("ready", "3", "view=elves&rule=2&n=5")
	b.do("rule", "left").do("every-kth", "").expect("ready", "3", "view=elves&rule=2&n=5")

	b.Draft("n", "1.500")
	b.do("rule", "3").expect("error", "", "view=elves&rule=2&n=5")
	if n, k := b.slot("n", display.Value), b.slot("k", display.Value); n != "1.500" || k != "3" {
		t.Errorf("the fields hold %q and %q", n, k)
	}
	b.do("n", "41").expect("ready", "31", "view=elves&rule=3&n=41")
}

func TestChartStopsAtTheLargestCircle(t *testing.T) {
	b := open(t, "view=elves&n=1e10000")
	answer := b.Answer()
	b.do("chart", "1").expect("ready", answer, "view=elves&n=1e10000")
}

func TestStepGoesPastAStoppedSearch(t *testing.T) {
	b := open(t, "rule=RLR&n=0")
	b.press("n", "1e18")
	if b.do("stop", "").Answer() != "" {
		t.Fatal("a stopped search has an answer")
	}
	if b.do("step", "1").Answer() == "" {
		t.Errorf("the next step has none: %s", b.slot("doubt", display.Text))
	}
}
