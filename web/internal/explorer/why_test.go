package explorer

import (
	"slices"
	"testing"
	"time"

	"github.com/farstep-explorer/farstep/web/internal/display"
)

func TestTheWalkThroughTurnsItsPagesAndReturns(t *testing.T) {
	const own = "view=ant&n=1e18&t=500&camera=whole"
	b := open(t, own)
	camera := b.Camera()
	b.do("why", "1").expect("ready", countAt1e18, own+"&why=1")
	b.says("why-title", "One simple rule")
	b.says("next", "On white: turn right")
	if b.WhyKey("ArrowRight"); b.settle().slot("t", display.Value) == "8" {
		t.Error("the second page shows the first one's scene")
	}
	b.press("why-turn", "1").do("why-turn", "1").expect("ready", countAt1e18, own+"&why=4")
	b.WhyKey("ArrowLeft")
	b.settle().Pan(40, 0)
	b.do("scrub", "0.5").expect("ready", countAt1e18, own+"&why=3")
	b.travel(-1)
	b.settle().says("why-title", "Nothing can stop it")
	b.WhyKey("Escape")
	if b.settle().expect("ready", "62", own); !b.Camera().Same(camera) {
		t.Errorf("closing leads to the camera %v, not %v", b.Camera(), camera)
	}
}

func TestAPageExplainsANewN(t *testing.T) {
	b := open(t, "n=1e18&why=99")
	b.expect("ready", countAt1e18, "view=ant&n=1e18&why=5")
	b.says("why-sum", "724 + 12\u00a0×\u00a09,615,384,615,384,519")
	b.do("n", "500").expect("ready", "62", "view=ant&n=500&why=5")
	b.says("why-title", "no shortcut")
	b.do("why-turn", "1").expect("ready", "62", "view=ant&n=500")
}

func TestAScenePlaysUnlessMotionIsUnwanted(t *testing.T) {
	b := open(t, "view=elves&n=41").press("why", "2")
	var turns []string
	for range 10 {
		b.wait(time.Second)
		turns = append(turns, b.slot("t", display.Value))
	}
	if turns = slices.Compact(turns); len(turns) < 4 || turns[len(turns)-1] != "8" {
		t.Errorf("the scene shows the turns %q", turns)
	}
	b.Resize(b.Viewport(), true, true)
	if b.press("why", "3"); b.Playing() || b.settle().slot("t", display.Value) != "9" {
		t.Errorf("with reduced motion the scene is at turn %s", b.slot("t", display.Value))
	}
}

func TestHideHidesTheWalkThroughAndTheCheck(t *testing.T) {
	b := open(t, "view=elves&n=41").do("check", "18")
	b.says("check-result", "1 too low")
	b.do("why", "4").do("hide", "").do("why", "1").do("check", "19").expect("ready", "", "view=elves&n=41&hide=1")
	b.travel(-1)
	b.settle().says("why-first", "")
	if b.slot("why-open", display.Shown) != "" || b.slot("why-card", display.Shown) != "" || b.slot("check-result", "data-right") != "" {
		t.Error("a hidden game offers its explanation")
	}
}

func TestAVerdictStandsOnlyUnderItsQuestion(t *testing.T) {
	b := open(t, "n=500").typeIn("n", "1e18").do("check", "115384615384614954")
	b.says("check-result", "That is 2 too many. It is the count two steps later.")
	b.typeIn("n", "7").says("check-result", "")
	b.do("n", "7").says("check-result", "")
	b.do("check", "1.500").says("check-result", "could mean")
	b.do("check", " 5 ").says("check-result", "That is right.")
	b.do("check", "").says("check-result", "")
}

func TestTheKeyShowsAndChangesTheRule(t *testing.T) {
	for fragment, want := range map[string][]string{
		"n=4":              {"turn right LL", "*turn left RN"},
		"rule=hex:R2U&n=0": {"*turn right 120° hex:L1U", "turn back hex:R2R1"},
		"rule=tri:LU&n=0":  {"*turn left tri:UU", "turn back tri:LR"},
		"rule=RLRLR&n=0":   nil,
		"rule={{{1,2,1},{0,0,0}},{{1,8,0},{1,1,1}}}&n=1": {"in state 0: turn right state 1", "in state 0: halt state 0", "*in state 1: turn left state 0", "in state 1: no turn state 1"},
	} {
		var got []string
		for _, entry := range display.ReadList(open(t, fragment).slot("key", display.Key)) {
			text := entry.Cells[1] + " " + entry.Cells[3] + entry.Arg
			if entry.Class == "current" {
				text = "*" + text
			}
			got = append(got, text)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s has the key %q, want %q", fragment, got, want)
		}
	}
	b := open(t, "n=3")
	b.says("next", "")
	b.do("step", "1").says("next", "On black: turn left, make it white")
}

func TestTheCheckIsOfNAndOfTheNumberInItsField(t *testing.T) {
	b := open(t, "n=1e18&t=500").do("check", countAt1e18)
	b.says("check-result", "For step 10¹⁸: That is right.")
	b.typeIn("check", "11").says("check-result", "")
	b.do("check", "-5").says("check-result", "overflow")
	b.do("check", "-5+"+countAt1e18+"+5").says("check-result", "That is right.")
	b.do("n", "3e10").do("check", "−833429270").says("check-result", "overflow in a 32-bit integer")
}

func TestWhyCanBeClosedUnderABadN(t *testing.T) {
	b := open(t, "n=x&why=2")
	b.says("why-title", "no answer to explain")
	if b.do("why-close", "").State().Explains() {
		t.Error("the walk-through stays open")
	}
}

func TestAStepBackAfterBackAndForwardLowersN(t *testing.T) {
	b := open(t, "n=500").do("step", "1")
	b.travel(-1)
	b.settle().travel(1)
	b.settle().do("step", "-1").expect("ready", "62", "view=ant&n=500")
}
