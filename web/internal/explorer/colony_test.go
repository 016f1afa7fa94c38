package explorer

import (
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/display"
)

// tapCell taps with the tool in hand, under a camera on (0,0) whose cells are 16 pixels wide.
func (b *tab) tapCell(x, y float64) *tab { return b.stroke(16*x, 16*x, 16*y).settle() }

func (b *tab) hasAnts(want string) *tab {
	b.t.Helper()
	if got := b.State().Start.Ants; got != want {
		b.t.Fatalf("the ants are %q, want %q", got, want)
	}
	return b
}

func TestTheToolPlacesTurnsAndRemovesAnts(t *testing.T) {
	b := open(t, "n=0&from=start&zoom=4")
	b.Fold("start", true)
	if b.do("tool", "ants").slot("meet-box", display.Shown)+b.slot("next-ant", display.Shown) != "" {
		t.Error("one ant has the controls of a colony")
	}
	b.tapCell(2, -1).hasAnts("0,0,N;2,-1,N").tapCell(2, -1).hasAnts("0,0,N;2,-1,E")
	b.stroke(-48, -90, 0).settle().hasAnts("0,0,N;2,-1,E;-3,0,W")
	if b.do("meet", "once").State().Start.Meet != ant.Once || b.slot("meet-box", display.Shown) == "" || len(b.Picture().Marks.Ants) != 3 {
		t.Errorf("the start is %+v", b.State().Start)
	}
	b.tapCell(-3, 0).hasAnts("0,0,N;2,-1,E;-3,0,N").tapCell(-3, 0).tapCell(-3, 0).tapCell(-3, 0).hasAnts("0,0,N;2,-1,E")
	b.tapCell(2, -1).tapCell(2, -1).tapCell(2, -1).tapCell(2, -1).hasAnts("")
	b.do("undo", "").hasAnts("0,0,N;2,-1,N")
	for range 4 { // the last ant stays
		b.tapCell(0, 0)
	}
	b.hasAnts("2,-1,N").tapCell(2, -1).hasAnts("2,-1,E")
}

func TestTheWrapSwitchAndItsSize(t *testing.T) {
	b := open(t, "n=100&ants=0,0,N;40,0,N").do("toggle-wrap", "")
	b.says("start-summary", "2 ants, 128 × 128 torus")
	if b.press("wrap", "4x4").settle().slot("wrap-size", "aria-invalid") == "" || b.State().Start.Wrap.W != 128 {
		t.Errorf("a grid too small for the ants gives %+v", b.State().Start)
	}
	b.press("wrap", "90 × 3").settle().says("start-summary", "90 × 3 torus")
	if b.do("toggle-wrap", "").State().Start.Wrap.Wraps() || b.do("undo", "").slot("wrap-size", display.Value) != "90x3" {
		t.Errorf("off and undone, the start is %+v", b.State().Start)
	}
}

func TestTheCameraFollowsAnyAnt(t *testing.T) {
	b := open(t, "n=1e18&ants=0,0,N;-1,12,W&camera=whole")
	f := b.Picture().Frame
	second := f.Trail.Spines[1].Ant
	b.Tap(f.Space().Project(b.Camera(), second))
	b.Update()
	if c := b.settle().Camera(); !c.Same(scene.Camera{Point: second, Zoom: c.Zoom}) || !strings.Contains(b.address(), "watch=2") {
		t.Errorf("after a tap on the second ant the camera is %v, under %s", c, b.address())
	}
	b.says("look-ant", "Ant 2")
	b.do("next-ant", "").says("look-ant", "Ant 1")
}
