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
	name, work, link string
	act              func(tab context.Context) error
}

var activities = []activity{
	{"pan-ant", "panning the classic ant at 10^1000", "#n=1e1000", pan},
	{"pan-dense", "panning LRRRRRLLR at 10^7", "#rule=LRRRRRLLR&n=1e7&from=start&zoom=0", pan},
	{"play-ant", "playing the classic ant", "#n=11000&t=0", play},
	{"play-elves", "playing 3,014,387 elves", "#view=elves&n=3014387", play},
	{"simulate", "panning while the worker simulates RLR", "#rule=RLR&n=0", simulate},
}

const activityTime = 5 * time.Second

func simulate(tab context.Context) error {
	if _, err := await[float64](tab, `watch.apply("1e18")`); err != nil {
		return err
	}
	// Until its first picture has come, the new run has no camera to move.
	if err := chromedp.Do(tab, chromedp.WaitVisible(chromedp.CSS("#work"))); err != nil {
		return err
	}
	return pan(tab)
}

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

// A tally is the page's own work, in milliseconds.
type tally struct {
	Frames  []float64 `json:"frames"`
	Longest float64   `json:"longest"`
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

func (a activity) run(b *bench) ([]row, error) {
	product, err := b.product()
	if err != nil {
		return nil, err
	}
	var t tally
	var inScripts time.Duration
	err = b.visit(product.URL+"/?bench-thread"+a.link, laptopWindow, func(tab context.Context) error {
		if _, err := await[float64](tab, "watch.ready().then(watch.begin)"); err != nil {
			return err
		}
		if _, err := chromedp.Call(tab, performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"}); err != nil {
			return err
		}
		if err := a.act(tab); err != nil {
			return err
		}
		if inScripts, err = scriptTime(tab); err == nil {
			t, err = await[tally](tab, "watch.end()")
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	if len(t.Frames) < 5 {
		return nil, fmt.Errorf("the page drew only %d frames in %v", len(t.Frames), activityTime)
	}
	var times []time.Duration
	for _, ms := range t.Frames {
		times = append(times, fromMilliseconds(ms))
	}
	return []row{
		under("Main thread per frame, "+a.work, inScripts/time.Duration(len(times)), 4*time.Millisecond,
			fmt.Sprintf("%d frames; by the clock, %s", len(times), span(median(times)))),
		under("The same, longest task", fromMilliseconds(t.Longest), 50*time.Millisecond, ""),
	}, nil
}
