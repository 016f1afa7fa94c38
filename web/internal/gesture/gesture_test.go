package gesture

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// A log is a Target that writes down what it is told.
type log struct {
	painting bool
	calls    []string
}

func (l *log) note(name string, values ...float64) {
	l.calls = append(l.calls, fmt.Sprintf("%s%.3g", name, values))
}

func (l *log) Interrupt()                          {}
func (l *log) Pan(dx, dy float64)                  { l.note("pan", dx, dy) }
func (l *log) Scroll(n, x, y float64, _ time.Time) { l.note("scroll", n, x, y) }
func (l *log) Pinch(d, x, y float64)               { l.note("pinch", d, x, y) }
func (l *log) Tap(x, y float64)                    { l.note("tap", x, y) }
func (l *log) Dive(x, y float64)                   { l.note("dive", x, y) }
func (l *log) Slide(dx, dy float64)                { l.Pan(dx, dy) }
func (l *log) Lift()                               { l.note("lift") }

func (l *log) Brush() Brush {
	if l.painting {
		return l
	}
	return nil
}

func (l *log) Paint(x, y float64, begins bool) {
	if begins {
		l.note("dot", x, y)
	} else {
		l.note("line", x, y)
	}
}

// Each event of a script is a kind, a pointer, x, y and the time in milliseconds. Pointer 0 is the mouse.
func TestPointers(t *testing.T) {
	for _, c := range []struct {
		name     string
		painting bool
		script   string
		want     string
	}{
		{"drag", false, "down 0 0 0 0; move 0 10 5 9; move 0 12 5 19; up 0 12 5 29", "pan[10 5] pan[2 0]"},
		{"hover", false, "move 0 10 5 0; up 0 10 5 9", ""},
		{"shaky click", false, "down 0 0 0 0; move 0 2 0 9; up 0 2 0 19", "tap[2 0]"},
		{"shakier tap", false, "down 1 0 0 0; move 1 7 0 9; up 1 7 0 19", "tap[7 0]"},
		{"double tap", false, "down 1 0 0 0; up 1 0 0 50; down 2 9 9 200; up 2 9 9 250", "tap[0 0] dive[9 9]"},
		{"slow taps", false, "down 0 0 0 0; up 0 0 0 50; down 0 0 0 600; up 0 0 0 650", "tap[0 0] tap[0 0]"},
		{"distant taps", false, "down 0 0 0 0; up 0 0 0 50; down 0 90 0 99; up 0 90 0 150", "tap[0 0] tap[90 0]"},
		{"lost drag", false, "down 0 0 0 0; move 0 10 0 9; cancel 0 0 0 19; move 0 50 0 29", "pan[10 0]"},
		{"pinch", false, "down 1 0 0 0; down 2 20 0 9; move 2 40 0 19; up 2 40 0 29; up 1 0 0 39", "pan[10 0] pinch[1 20 0]"},
		{"a finger slips after a pinch", false, "down 1 0 0 0; down 2 20 0 9; up 2 20 0 29; move 1 9 9 35; up 1 9 9 39", ""},
		{"a drag after a pinch", false, "down 1 0 0 0; down 2 20 0 9; up 2 20 0 29; move 1 30 0 35; move 1 31 0 39", "pan[30 0] pan[1 0]"},
		{"third finger", false, "down 1 0 0 0; down 2 20 0 9; down 3 50 0 19; move 3 90 0 29; up 3 90 0 39", ""},
		{"dot", true, "down 0 3 4 0; up 0 3 4 9", "dot[3 4] lift[]"},
		{"stroke", true, "down 1 0 0 0; move 1 20 0 9; move 1 21 0 19; up 1 21 0 29", "dot[0 0] line[20 0] line[21 0] lift[]"},
		{"pinch while painting", true, "down 1 0 0 0; down 2 40 0 9; move 2 20 0 19; up 1 0 0 29; up 2 20 0 39", "lift[] pan[-10 0] pinch[-1 10 0]"},
	} {
		target := &log{painting: c.painting}
		r := Reader{Target: target}
		for event := range strings.SplitSeq(c.script, ";") {
			var kind string
			var p Pointer
			var ms int64
			if _, err := fmt.Sscan(event, &kind, &p.ID, &p.X, &p.Y, &ms); err != nil {
				t.Fatal(err)
			}
			p.Touch, p.At = p.ID > 0, time.UnixMilli(ms)
			switch kind {
			case "down":
				r.Down(p)
			case "move":
				r.Move(p)
			case "up":
				r.Up(p)
			case "cancel":
				r.Cancel(p)
			}
		}
		if got := strings.Join(target.calls, " "); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestWheel(t *testing.T) {
	for _, c := range []struct {
		name   string
		dx, dy float64
		mode   int
		ctrl   bool
		want   string
	}{
		{"a notch in pixels", 0, -100, 0, false, "scroll[1 5 6]"},
		{"a notch in lines", 0, 3, 1, false, "scroll[-1 5 6]"},
		{"a notch in pages", 0, -1, 2, false, "scroll[1 5 6]"},
		{"a trackpad's scroll", 1, -4, 0, false, "scroll[0.04 5 6]"},
		{"a slow notch on macOS", 0, -4.000244140625, 0, false, "scroll[1 5 6]"},
		{"a sideways scroll", 30, 2, 0, false, "pan[-30 0]"},
		{"a trackpad's pinch", 0, -6, 0, true, "pinch[0.1 5 6]"},
		{"a notch with Ctrl", 0, 100, 0, true, "pinch[-0.5 5 6]"},
	} {
		target := &log{}
		(&Reader{Target: target}).Wheel(Pointer{X: 5, Y: 6}, c.dx, c.dy, c.mode, c.ctrl)
		if got := strings.Join(target.calls, " "); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
