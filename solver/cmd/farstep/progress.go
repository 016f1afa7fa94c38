package main

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/farstep-explorer/farstep/solver/number"
)

// redraw is the time between lines, and before the first: quick work shows none.
const redraw = 250 * time.Millisecond

// A progress is one line of a terminal, rewritten in place. A nil one shows nothing.
type progress struct {
	terminal     io.Writer
	now          func() time.Time
	began, drawn time.Time
	width        int // of the line on screen
}

func newProgress(terminal io.Writer, now func() time.Time) *progress {
	began := now()
	return &progress{terminal: terminal, now: now, began: began, drawn: began}
}

// show reports the share of the work that is done, from 0 to 1.
func (p *progress) show(doing string, share float64) {
	if share <= 0 || !p.due() {
		return
	}
	share = min(share, 1)
	left := time.Duration(min(float64(p.drawn.Sub(p.began))*(1-share)/share, 1e18))
	p.draw(fmt.Sprintf("%s: %d%%, about %s left", doing, int(100*share), left.Round(time.Second)))
}

// count reports how many things are done, of a total that is not above 0 if it is unknown.
func (p *progress) count(doing string, done, total int64) {
	if doing += " " + number.GroupInt(done); total > 0 {
		p.show(doing, float64(done)/float64(total))
	} else if p.due() {
		p.draw(doing)
	}
}

// due reports whether it is time for a new line, and then starts the wait for the next.
func (p *progress) due() bool {
	if p == nil {
		return false
	}
	now := p.now()
	if now.Sub(p.drawn) < redraw {
		return false
	}
	p.drawn = now
	return true
}

func (p *progress) clear() {
	if p != nil && p.width > 0 {
		p.draw("")
	}
}

// draw pads with spaces, which every terminal understands. A line that cannot
// be written takes nothing from the answer.
func (p *progress) draw(line string) {
	_, _ = io.WriteString(p.terminal, "\r"+line+strings.Repeat(" ", max(p.width-len(line), 0))+"\r")
	p.width = len(line)
}
