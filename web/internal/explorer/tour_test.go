package explorer

import (
	"strings"
	"testing"
	"time"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/web/internal/display"
)

func (b *tab) flying() bool { return b.slot(display.Body, "data-flying") != "" }

// captions plays to the end, and gives each caption once.
func (b *tab) captions() (all []string) {
	for busy := true; busy; {
		busy = b.frame()
		if caption := b.slot("caption", display.Text); len(all) == 0 || all[len(all)-1] != caption {
			all = append(all, caption)
		}
	}
	return all
}

func TestTheFlightTakesFifteenSecondsAndLeavesTheLinkAsItWas(t *testing.T) {
	for link, words := range map[string]string{
		"view=ant&n=1e18":                   "2.7\u00a0×\u00a010¹⁶ cells from where it began. At 1 mm a cell, that is about 180 times the distance to the Sun.",
		"view=ant&n=1e10000":                "times the width of the observable universe",
		"view=ant&rule=RLR&n=1e5":           "This is the whole trail",
		"view=ant&n=19000&wrap=120x120":     "spans about 120 cells",
		"view=elves&n=3e6":                  "the way round this ring is about 3,000\u00a0km",
		"view=elves&n=1e30&layout=closed":   "Here sits the winner",
		"view=ant&rule=RRLLLRLLLRRR&n=1e99": "Every cell round it is exact",
	} {
		b := open(t, link)
		began := b.now
		said := strings.Join(b.press("fly", "").captions(), "\n")
		if took := b.now.Sub(began); took < 15*time.Second || took > 16*time.Second || !strings.Contains(said, words) {
			t.Errorf("%s takes %v, and says %.300q", link, took, said)
		}
		if len(b.entries) != 1 || !strings.Contains(b.address(), "camera=") || b.flying() {
			t.Errorf("%s ends at %v", link, b.addresses())
		}
	}
}

func TestATouchEndsTheFlightWhereItIs(t *testing.T) {
	b := load(t, "n=1e18&play=fly")
	b.wait(4 * time.Second)
	at := b.Camera()
	if !b.flying() || at.Zoom > -5 {
		t.Fatalf("after 4 s the zoom is %v", at.Zoom)
	}
	b.Interrupt()
	if b.settle(); b.flying() || !b.Camera().Same(at) || !open(t, b.address()).Camera().Same(at) {
		t.Errorf("from zoom %v it has gone on to %v, at %s", at.Zoom, b.Camera().Zoom, b.address())
	}
}

func TestWithReducedMotionTheFlightIsAFewStills(t *testing.T) {
	b := open(t, "n=1e18")
	b.Resize(scene.Viewport{W: 400, H: 300}, true, true)
	b.press("fly", "")
	zooms := map[float64]bool{}
	for b.frame() {
		zooms[b.Camera().Zoom] = true
	}
	if len(zooms) != 4 {
		t.Errorf("it shows the zooms %v", zooms)
	}
}

func TestAHiddenWinnerIsNotFlownTo(t *testing.T) {
	if b := load(t, "view=elves&n=3e6&hide=1&play=fly"); b.frame() && b.flying() || b.settle().slot("fly", display.Shown) != "" {
		t.Error("the flight is under way, or on offer")
	}
}

func TestTheOpeningKeepsTheHighwayForItsEnd(t *testing.T) {
	b := load(t, "")
	for b.frame() && b.State().T.Int64() < 9977 {
		d := b.Display(true)
		for _, slot := range []display.Slot{{ID: "caption", Part: display.Text}, {ID: "proof", Part: display.Text}, {ID: "phases", Part: display.Marks}} {
			if strings.Contains(d[slot], "highway") {
				t.Fatalf("at step %v, %v says %q", b.State().T, slot, d[slot])
			}
		}
	}
	b.settle().says("caption", "After 9,977 steps of chaos")
	if b.slot("ant-offers", display.Shown) == "" || b.slot("fly", display.Shown) != "" {
		t.Error("it does not end with its two offers")
	}
	b.do("jump", "10¹⁸").expect("ready", "115384615384614952", "view=ant&n=1e18&camera=ant")
	b.says("caption", "180 times the distance to the Sun")

	b.do("puzzle", "elves")
	if b.State().T.Int64() != 23 || b.slot("more-elves", display.Shown) == "" {
		t.Errorf("the elves' first visit ends at turn %v, with no offer", b.State().T)
	}
}

func TestTheAntIsInSightAsItComesToAnObstacle(t *testing.T) {
	for _, link := range []string{"n=11000", "rule=RRLRLLRRLRRRRRR&n=3e6", "rule=hex:R2R1NR2&n=3000"} {
		b := open(t, link)
		b.press("obstacle", "").wait(time.Second)
		x, y := b.Shown().Frame.Space().Project(b.Camera(), b.Shown().Frame.Trail.Ant)
		if max(x, -x) > 200 || max(y, -y) > 150 || !b.Playing() {
			t.Errorf("%s: the ant is at (%.0f, %.0f)", link, x, y)
		}
		if b.wait(10 * time.Second); len(b.Picture().Marks.Labels) > 0 {
			t.Errorf("%s: after 10 s the ant has not come to the block", link)
		}
	}
}
