//go:build unix

package main

import (
	"context"
	"fmt"
	"math"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"
)

// An activity is something that keeps the page's main thread at work.
type activity struct {
	work, link string
	act        func(tab context.Context)
}

var activities = []activity{
	{"panning the classic ant at 10^1000", "#n=1e1000", pan},
	{"panning LRRRRRLLR at 10^7", "#rule=LRRRRRLLR&n=1e7&from=start&zoom=0", pan},
	{"playing the classic ant", "#n=11000&t=0", play},
	{"playing 3,014,387 elves", "#view=elves&n=3014387", play},
}

// A drawing is a way of drawing the picture, in a window of some size.
type drawing struct {
	name, picture string // the second as body[data-picture] has it
	size          window
	limit         time.Duration
}

var drawings = []drawing{
	{"canvas", "webgl", laptopWindow, 4 * time.Millisecond},
	{"phone", "software", window{390, 664}, 8 * time.Millisecond},
	{"laptop", "software", laptopWindow, 16 * time.Millisecond},
}

const activityTime = 5 * time.Second

func play(tab context.Context) {
	check(chromedp.Do(tab, chromedp.Click(chromedp.CSS("#play")), chromedp.Sleep(activityTime)))
}

// pan drags in circles near the middle of the picture.
func pan(tab context.Context) {
	at := await[[2]float64](tab, `(r => [r.x + r.width / 2, r.y + r.height / 2])(document.getElementById("stage").getBoundingClientRect())`)
	held := func(p *input.DispatchMouseEventParams) { p.Buttons = 1 }
	check(chromedp.Do(tab, chromedp.MouseEvent(chromedp.MousePressed, at[0], at[1], chromedp.ButtonLeft, chromedp.ClickCount(1), held)))
	for start := time.Now(); time.Since(start) < activityTime; {
		sin, cos := math.Sincos(3 * time.Since(start).Seconds())
		check(chromedp.Do(tab, chromedp.MouseEvent(chromedp.MouseMoved, at[0]+100*sin, at[1]+100*(1-cos), chromedp.ButtonLeft, held)))
	}
}

func (d drawing) run(b *bench) (rows []row) {
	for _, a := range activities {
		b.visit(b.product()+"/?"+d.picture+a.link, d.size, func(tab context.Context) {
			perFrame, frames := a.measure(tab, d.picture)
			work := fmt.Sprintf("Main thread per frame, %s at %d×%d, %s", d.picture, d.size.w, d.size.h, a.work)
			rows = append(rows, under(work, perFrame, d.limit, fmt.Sprint(frames, " frames")))
		})
	}
	return rows
}

// measure gives the processor time that the main thread spends in scripts.
func (a activity) measure(tab context.Context, picture string) (perFrame time.Duration, frames int) {
	await[int](tab, fmt.Sprintf(`watch.ready().then(() => watch.reach(%q)).then(watch.countFrames).then(watch.frames)`, picture))
	must(chromedp.Call(tab, performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"}))
	a.act(tab)
	var seconds float64
	for _, m := range must(chromedp.Call(tab, performance.GetMetrics, cdp.Empty{})).Metrics {
		if m.Name == "ScriptDuration" {
			seconds = m.Value
		}
	}
	frames = await[int](tab, "watch.frames()")
	if frames < 5 || seconds == 0 {
		check(fmt.Errorf("the page drew %d frames in %v, with %g s in scripts", frames, activityTime, seconds))
	}
	return fromMilliseconds(1000*seconds) / time.Duration(frames), frames
}
