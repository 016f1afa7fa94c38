package explorer

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/export"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/view"
)

// These are the cases of the six rules that visits_test.go holds for random visits, and of what users expect besides.

func TestAnAnswerStandsOnlyUnderItsQuestion(t *testing.T) {
	b := open(t, "n=11000").typeIn("n", "10^18")
	if b.expect("ready", "", "n=11000"); b.slot("result", "data-edited") == "" {
		t.Error("the answer is not marked as out of date")
	}
	if got := b.copied(); got != countAt1e18 {
		t.Errorf("Copy gives %s", got)
	}
	b.typeIn("n", "5").typeIn("n", "10^18").expect("ready", countAt1e18, "view=ant&n=1e18")

	b = open(t, "view=elves&rule=3&n=41").typeIn("rule", "2")
	if got := b.shared(); got != "view=elves&rule=2&n=41" {
		t.Errorf("Copy link gives %s", got)
	}
	b.do("elf", "7").do("n", "12").do("elf", "5").says("fate", "Elf 5")
	b.do("elf", "13").says("fate", "")
	if b.typeIn("n", "1e100").do("rule", "1e9").Picture().Frame != nil {
		t.Error("a refused game keeps the last ring")
	}
	b.expect("error", "", "view=elves&rule=1e9&n=1e100")
}

func TestALateReplyToAnOldQuestionIsDropped(t *testing.T) {
	b := open(t, "n=11000").press("n", "500")
	b.work()
	b.press("n", "1e18").work()
	for len(b.replies) > 0 {
		b.deliver(len(b.replies) - 1)
	}
	b.settle().expect("ready", countAt1e18, "view=ant&n=1e18")
}

func TestProgressShowsALabelledPictureAndNoAnswer(t *testing.T) {
	b := open(t, "rule=RLR&n=0").press("n", "1e18")
	for !b.Shown().Short {
		b.frame()
	}
	b.expect("working", "", "view=ant&rule=RLR&n=1e18")
	b.says("answer", "…")
	b.says("badge", "Showing step")
	b.says("work-status", "s left")
	b.do("stop", "").says("answer", "Not known")

	// Files are of the step on screen, and their ranges can be made.
	step := b.Shown().Step
	if name := b.Order("rle", "").Name; name != "farstep-ant-RLR-"+number.Short(step) {
		t.Errorf("step %v is saved as %s", step, name)
	}
	for _, format := range []string{"csv", "gif"} {
		if o := b.Order(format, ""); o.To.Cmp(step) != 0 {
			t.Errorf("at step %v a %s is to end at %v", step, format, o.To)
		}
	}
}

func TestAWorkerThatDiesCostsNothingButItsTask(t *testing.T) {
	b := open(t, "n=11000").press("n", "1e18")
	b.kill()
	b.settle().expect("ready", countAt1e18, "view=ant&n=1e18")
	b.says("note", "restarted")
	b.OpenFile("a.rle", []byte("3o!"))
	b.kill()
	b.settle().says("error", "a.rle was not opened")
}

func TestTheAddressHasEveryStepOfSlowPlay(t *testing.T) {
	b := open(t, "n=14000&t=390").do("speed", "2").press("play", "")
	for range 1500 {
		if b.frame(); !bigint.Equal(link.Read("", b.address(), "").State.T, b.Shown().Step) {
			t.Fatalf("the address is %s at step %v", b.address(), b.Shown().Step)
		}
	}
}

func TestForwardReturnsToWhatBackLeft(t *testing.T) {
	b := open(t, "n=14000&t=390").press("step", "-1").press("step", "-1").press("step", "-1")
	b.travel(-1)
	b.settle().expect("ready", "64", "n=14000&t=390")
	b.travel(1)
	b.settle().expect("ready", "61", "view=ant&n=14000&t=387")

	// In fast play the address cannot keep up.
	b.do("speed", "2000").press("play", "").wait(3*time.Second + frameTime)
	left, answer := b.Link().Fragment(), b.Answer()
	b.travel(-1)
	b.travel(1)
	b.settle().expect("ready", answer, left)
}

func TestTheOpeningWritesTheAddressOnceItIsTouched(t *testing.T) {
	b := load(t, "")
	b.wait(time.Second)
	b.Pan(30, 0)
	if s := link.Read("", b.settle().address(), "").State; s.T.Int64() != 11000 || s.Camera.Mode != link.Fixed {
		t.Errorf("after a drag the opening ends at %s", b.address())
	}
	b = load(t, "")
	b.wait(time.Second)
	if b.do("play", ""); b.address() != fmt.Sprint("view=ant&t=", b.Shown().Step) || len(b.entries) != 1 {
		t.Errorf("paused at step %v, the history is %q", b.Shown().Step, b.addresses())
	}
}

func TestALinkThatIsCopiedInFlightIsWhereItLands(t *testing.T) {
	b := open(t, "n=1e18&camera=whole")
	b.Dive(0, 0)
	b.wait(300 * time.Millisecond)
	if got := b.shared(); !strings.HasSuffix(got, "zoom=4") || got != b.address() {
		t.Errorf("the link is %s, and the address %s", got, b.address())
	}
}

func TestAHandCameraKeepsTheAddressShort(t *testing.T) {
	b := open(t, "n=1e1000&x=2&zoom=3")
	if b.do("step", "-1"); len(b.address()) > 60 {
		t.Errorf("the address has %d characters", len(b.address()))
	}
}

func TestARefusedAddressIsWrittenLater(t *testing.T) {
	b := open(t, "n=500")
	b.refusing = true
	b.do("n", "11000").expect("ready", "834", "n=500")
	b.refusing = false
	b.wait(RetryAfter + frameTime)
	b.expect("ready", "834", "view=ant")
}

func TestEachMoveInTimeIsOneEntry(t *testing.T) {
	b := open(t, "n=14000")
	b.do("scrub", "0.3").do("scrub", "0").do("release", "").do("scrub", "1").do("t", "7").do("step", "1").do("step", "1").do("nudge", "-0.005")
	b.press("play", "").wait(time.Second)
	b.do("play", "")
	want := []string{"n=14000", "view=ant&n=14000&t=0", "view=ant&n=14000", "view=ant&n=14000&t=7", "view=ant&n=14000&t=9", "view=ant&n=14000&t=8", b.Link().Fragment()}
	if !slices.Equal(b.addresses(), want) {
		t.Errorf("got %q\nwant %q", b.addresses(), want)
	}
}

func TestAStepBackTakesBackARaisedN(t *testing.T) {
	b := open(t, "n=500").do("step", "1").do("step", "1")
	b.do("step", "-1").do("step", "-1").expect("ready", "62", "view=ant&n=500")
	b.do("step", "-1").expect("ready", "61", "view=ant&n=500&t=499")
}

func TestEachStrokeIsOneUndo(t *testing.T) {
	b := painting(t, "n=0&zoom=4").stroke(0, 32, 0).stroke(32, 64, 0).press("tool", "erase").stroke(-32, 0, 0)
	counts := []string{b.settle().Answer()}
	for _, action := range strings.Fields("undo undo undo redo redo redo") {
		counts = append(counts, b.do(action, "").Answer())
	}
	counts = append(counts, b.stroke(16, 32, 0).do("undo", "").Answer()) // before the worker has packed it
	counts = append(counts, b.do("redo", "").Answer(), b.stroke(48, 48, 0).do("puzzle", "elves").do("puzzle", "ant").Answer())
	if want := strings.Fields("4 5 3 0 3 5 4 4 2 1"); !slices.Equal(counts, want) {
		t.Errorf("the counts are %v, want %v", counts, want)
	}
}

func TestUndoBringsBackTheRuleWithTheCells(t *testing.T) {
	b := painting(t, "rule=LLRR&n=1000&zoom=4").stroke(0, 32, 0).settle()
	before := b.State()
	for note, replace := range map[string]func(){
		"step 0":    func() { b.OpenFile("a.rle", []byte("x = 2, y = 1, rule = Langtons-Ant\nAB!")) },
		"set aside": func() { b.PushState(link.Read("", "#view=ant&rule=LLLR&n=1200", "").State) },
		"Undo":      func() { b.Do("lattice", "hexagons") },
	} {
		replace()
		b.settle().says("note", note)
		if s := b.State(); s.Rule == before.Rule || s.Start == before.Start || !b.do("undo", "").State().SameJob(before) {
			t.Errorf("%s leads to %s, and Undo to %s", note, s.Fragment(), b.address())
		}
	}
}

func TestAStrayPasteChangesNothing(t *testing.T) {
	b := painting(t, "n=0&zoom=4").stroke(0, 32, 0).settle()
	before := b.address()
	b.OpenFile("", []byte("b"))
	b.settle().expect("error", "3", before)
	b.says("error", "not a pattern")
}

func TestALargeStartIsPackedOnceAStroke(t *testing.T) {
	b := painting(t, "n=0")
	b.OpenFile("a.rle", []byte("x = 200, y = 200\n"+strings.Repeat("200o$", 200)+"!"))
	b.settle().do("look", "ant").do("tool", "erase")
	brush := b.Brush()
	for x := 0.0; x < 160; x += 16 {
		brush.Paint(x, 0, x == 0)
		b.settle().expect("ready", "40000", b.address())
	}
	brush.Lift()
	b.settle().expect("ready", "39990", b.address())
}

func TestASavedGridOpensAsStepZeroAndAPatternAtN(t *testing.T) {
	b := open(t, "n=11000")
	b.OpenFile("glider.cells", []byte(".O.\n..O\nOOO\n"))
	b.settle().expect("ready", "1283", b.address())
	b.OpenFile("a.rle", []byte("x = 2, y = 1, rule = Langtons-Ant\nAB!"))
	b.settle().expect("ready", "1", b.address())
	b.says("answer-label", "at step 0")
}

// file makes a file with the real worker. Of a picture or a film it makes only the name.
func (b *tab) file(format, kind, first, last string) (export.File, error) {
	o := b.Order(format, kind)
	o.Size, o.Length = "1280x720", "10"
	if o.First, o.Last = first, last; first == "" && o.From != nil {
		o.First, o.Last = o.From.String(), o.To.String()
	}
	return o.Make(func(r view.Request) (reply view.Reply, err error) {
		if o.Drawn() {
			return reply, nil
		}
		b.Run(r, func(done view.Reply) { reply = done })
		if b.settle(); reply.Failure != "" {
			err = errors.New(reply.Failure)
		}
		return reply, err
	})
}

func TestAFileSaysWhatItHolds(t *testing.T) {
	const twelve = "view=elves&n=12"
	for _, c := range [][6]string{
		{"n=1e18&t=500", "png", "", "", "", "farstep-ant-500.png"},
		{"n=1e18&t=500", "rle", "", "", "", "farstep-ant-500.rle"},
		{"n=1e18", "start", "", "", "", "farstep-ant-start.rle"},
		{"n=1e18", "csv", "", "", "", "farstep-ant-counts-1e18-200-to-1e18.csv"},
		{"n=1e18&t=0", "csv", "", "", "", "farstep-ant-counts-0-to-11000.csv"},
		{"n=0", "gif", "time", "", "", "farstep-ant-0-to-0.gif"},
		{"n=1e18&t=0", "gif", "grow", "", "", "farstep-ant-grow-11000.gif"},
		{"n=1e18&rule=LLLR", "gif", "dive", "", "", "farstep-ant-LLLR-dive-1e18.gif"},
		{"n=100&rule=RLR", "gif", "time", "0", "1e18", "ends at step 1,000,000,000"},
		{twelve, "gif", "circles", "1", "301", "up to 300 winners"},
		{"n=100", "csv", "", "9", "3", "runs backwards, from 9 to 3"},
		{"n=100", "csv", "", "0", "1.500", "could mean"},
		{"view=elves&rule=3&n=41&t=39", "png", "", "", "", "farstep-elves-41-k3-played-39.png"},
		{twelve, "gif", "time", "11", "12", "farstep-elves-12-left-11-to-11.gif"},
		{twelve, "gif", "time", "0", "13", "from 0 to 11"},
		{twelve, "csv", "order", "0", "5", "from 1 to 11"},
		{twelve, "csv", "order", "1", "13", "from 1 to 11"},
		{twelve, "csv", "circles", "0", "5", "1 elf or more"},
		{twelve, "csv", "circles", "1", "99", "farstep-elves-left-winners-1-to-99.csv"},
		{"view=elves&n=1e100", "csv", "order", "", "", "farstep-elves-1e100-left-order-1-to-1000.csv"},
		{twelve + "&hide=1", "csv", "order", "", "", "hidden"},
		{twelve + "&hide=1", "csv", "circles", "", "", "hidden"},
		{twelve + "&hide=1", "gif", "circles", "", "", "hidden"},
		{twelve + "&hide=1&t=3", "gif", "time", "0", "11", "hidden"},
	} {
		file, err := open(t, c[0]).file(c[1], c[2], c[3], c[4])
		got := file.Name
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, c[5]) {
			t.Errorf("%q gives %s", c, got)
		}
	}
}

func TestALinkMadeAfterHideTellsNothing(t *testing.T) {
	for _, rest := range []string{"&elf=31&camera=elf", "&x=31&zoom=6", "&t=41", "&t=39", "&camera=winner"} {
		b := open(t, "view=elves&rule=3&n=41"+rest).press("hide", "")
		b.says("why", "")
		b.settle().expect("ready", "", "view=elves&rule=3&n=41&hide=1")
	}
}

func TestTheChosenElfComesIntoView(t *testing.T) {
	for _, layout := range []string{"", "&layout=closed"} {
		b := open(t, "view=elves&n=3014387&t=700000"+layout)
		for _, move := range [][2]string{{"elf", "1,000,000"}, {"elf", "2,000,000"}, {"fate", ""}, {"rule", "across"}} {
			p := b.do(move[0], move[1]).Picture()
			chosen := p.Frame.Ring.Chosen
			if x, y := p.Frame.Space().Project(p.Camera, chosen.At); math.Hypot(x, y) > 1 || p.Camera.Zoom < 5 || !strings.HasPrefix(chosen.Label, number.Group(b.State().Elf)) {
				t.Errorf("%s, after %q: %q is at (%v, %v)", layout, move, chosen.Label, x, y)
			}
		}
	}
}

func TestARuleThatMaySurpriseIsNamed(t *testing.T) {
	open(t, "n=5").do("rule", "RL,LLR").says("note", "read as RLLLR")
	open(t, "n=5").do("rule", "L2R2").says("note", "L^2R^2")
	open(t, "n=5").do("rule", "llrr").says("note", "")
}

func TestWhatAChangeKeeps(t *testing.T) {
	if b := open(t, "view=elves").do("speed", "15").do("n", "41"); b.slot("other-speed", display.Text) != "15 a second" {
		t.Error("a change of n loses the speed")
	}
	open(t, "rule=RLLR&n=0").do("lattice", "hexagons").do("lattice", "triangles").expect("ready", "0", "view=ant&rule=tri%3ARLLR&n=0")
}

func TestZoomingOnTheAntKeepsFollowingIt(t *testing.T) {
	b := open(t, "n=1e18")
	b.Scroll(1, 60, 20, b.now)
	p := b.settle().do("scrub", "0.7").Picture()
	if x, y := p.Frame.Space().Project(p.Camera, p.Frame.Anchor()); p.Frame.Trail.Blank || math.Hypot(x, y) > 60 || p.Camera.Zoom != 4.5 {
		t.Errorf("the ant is at (%v, %v), at zoom %v", x, y, p.Camera.Zoom)
	}
	if !open(t, b.address()).Camera().Same(p.Camera) {
		t.Errorf("%s opens another camera", b.address())
	}
}

func TestTheTimelineMarksOnlyWhatItReaches(t *testing.T) {
	for fragment, want := range map[string]string{"n=500": "chaos", "n=11000": "highway from step 9,977", "rule=RRLLLRLLLRRR&n=1e18": "laps from step"} {
		marks := display.ReadList(open(t, fragment).slot("phases", display.Marks))
		if got := marks[len(marks)-1].Cells[0]; !strings.HasPrefix(got, want) {
			t.Errorf("%s: the timeline ends in %q", fragment, got)
		}
	}
}

func TestAPageAtRestAsksForNothing(t *testing.T) {
	for _, fragment := range []string{"n=1e18", "n=1e18&x=3&zoom=-20", "state=3", "view=elves&layout=closed", "view=elves&rule=1e6&n=1e12"} {
		b := open(t, fragment)
		if b.wait(time.Second); b.sent > 2 || b.Tick() {
			t.Errorf("%s: %d requests", fragment, b.sent)
		}
	}
}
