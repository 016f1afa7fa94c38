package main

import (
	"fmt"
	"io"
	"strings"
	"time"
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
	if p == nil || share <= 0 {
		return
	}
	now := p.now()
	if now.Sub(p.drawn) < redraw {
		return
	}
	share = min(share, 1)
	left := time.Duration(min(float64(now.Sub(p.began))*(1-share)/share, 1e18))
	p.drawn = now
	p.draw(fmt.Sprintf("%s: %d%%, about %s left", doing, int(100*share), left.Round(time.Second)))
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
