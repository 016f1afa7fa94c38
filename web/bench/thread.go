//go:build unix

package main

import (
	"context"
	"errors"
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
	act        func(tab context.Context) error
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

func play(tab context.Context) error {
	return chromedp.Do(tab, chromedp.Click(chromedp.CSS("#play")), chromedp.Sleep(activityTime))
}

// pan drags in circles near the middle of the picture.
func pan(tab context.Context) error {
	middle, err := await[[2]float64](tab, `(r => [r.x + r.width / 2, r.y + r.height / 2])(document.getElementById("stage").getBoundingClientRect())`)
	if err != nil {
		return err
	}
	held := func(p *input.DispatchMouseEventParams) { p.Buttons = 1 }
	err = chromedp.Do(tab, chromedp.MouseEvent(chromedp.MousePressed, middle[0], middle[1], chromedp.ButtonLeft, chromedp.ClickCount(1), held))
	for start := time.Now(); err == nil && time.Since(start) < activityTime; {
		sin, cos := math.Sincos(3 * time.Since(start).Seconds())
		err = chromedp.Do(tab, chromedp.MouseEvent(chromedp.MouseMoved, middle[0]+100*sin, middle[1]+100*(1-cos), chromedp.ButtonLeft, held))
	}
	return err
}

// scriptTime is the processor time that the main thread has spent in scripts since performance.Enable.
func scriptTime(tab context.Context) (time.Duration, error) {
	reply, err := chromedp.Call(tab, performance.GetMetrics, cdp.Empty{})
	if err != nil {
		return 0, err
	}
	for _, m := range reply.Metrics {
		if m.Name == "ScriptDuration" {
			return fromMilliseconds(1000 * m.Value), nil
		}
	}
	return 0, errors.New("the browser reports no ScriptDuration")
}

func (d drawing) run(b *bench) (rows []row, err error) {
	product, err := b.product()
	if err != nil {
		return nil, err
	}
	for _, a := range activities {
		err := b.visit(product.URL+"/?"+d.picture+a.link, d.size, func(tab context.Context) error {
			perFrame, frames, err := a.measure(tab, d.picture)
			work := fmt.Sprintf("Main thread per frame, %s at %d×%d, %s", d.picture, d.size.w, d.size.h, a.work)
			rows = append(rows, under(work, perFrame, d.limit, fmt.Sprint(frames, " frames")))
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return rows, nil
}

func (a activity) measure(tab context.Context, picture string) (perFrame time.Duration, frames int, err error) {
	if _, err := await[int](tab, fmt.Sprintf(`watch.ready().then(() => watch.reach(%q)).then(watch.countFrames).then(watch.frames)`, picture)); err != nil {
		return 0, 0, err
	}
	if _, err := chromedp.Call(tab, performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"}); err != nil {
		return 0, 0, err
	}
	if err := a.act(tab); err != nil {
		return 0, 0, err
	}
	inScripts, err := scriptTime(tab)
	if err != nil {
		return 0, 0, err
	}
	if frames, err = await[int](tab, "watch.frames()"); err != nil || frames < 5 {
		return 0, 0, errors.Join(err, fmt.Errorf("the page drew only %d frames in %v", frames, activityTime))
	}
	return inScripts / time.Duration(frames), frames, nil
}
