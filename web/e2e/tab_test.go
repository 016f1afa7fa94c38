//go:build !js

package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// The window is small, since WebGL runs in software. The canvas is what the panel leaves of it.
const (
	windowW, windowH = 900, 560
	canvasW, canvasH = 520, 560
	midX, midY       = canvasW / 2, canvasH / 2
)

// A tab is the page, open in a profile of its own.
type tab struct {
	*testing.T
	ctx context.Context
}

// open waits until a link has settled. Setups come before the page loads.
func open(t *testing.T, link string, setups ...func(tab)) tab {
	t.Helper()
	p := newTab(t, setups...)
	p.do(chromedp.Navigate(home + link))
	p.settle()
	return p
}

func newTab(t *testing.T, setups ...func(tab)) tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	t.Cleanup(closeTab)
	p := tab{t, ctx}
	p.do(chromedp.EmulateViewport(windowW, windowH))
	ctx, cancel := context.WithTimeout(ctx, 3*time.Minute)
	t.Cleanup(cancel)
	p.ctx = ctx
	script(`complaints = []; nextFrame = requestAnimationFrame.bind(window); for (const kind of ["error", "securitypolicyviolation"]) addEventListener(kind, e => complaints.push(e.message ?? e.blockedURI))`)(p)
	script(`exits = 0; { const warn = console.warn; console.warn = (...words) => { exits += words[0] == "exit code:"; warn(...words) } }`)(p)
	for _, setup := range setups {
		setup(p)
	}
	return p
}

// script runs before the page's own.
func script(source string) func(tab) {
	return func(p tab) {
		_, err := chromedp.Call(p.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source})
		p.must(err)
	}
}

func reducedMotion(p tab) {
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}},
	})
	p.must(err)
}

func phone(w, h int64) func(tab) {
	return func(p tab) { p.do(chromedp.EmulateViewport(w, h, chromedp.EmulateMobile, chromedp.EmulateTouch)) }
}

func (p tab) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	p.must(chromedp.Do(p.ctx, actions...))
}

// eval gives a script's value as a string. The script may use $(id), and may be a promise.
func (p tab) eval(source string) string {
	p.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[string](
		`(async $ => String(await (`+source+`)))(id => document.getElementById(id))`, chromedp.EvalAwaitPromise))
	if err != nil {
		p.Fatalf("%s: %v", source, err)
	}
	return value
}

// until waits for a condition. It looks only after a frame, by when the page has had all earlier input.
func (p tab) until(condition string) {
	p.Helper()
	p.eval(`(async () => { do await new Promise(r => nextFrame(() => setTimeout(r))); while (!(` + condition + `)) })()`)
}

func (p tab) settle() {
	p.Helper()
	p.until(`["ready", "error"].includes(document.body.dataset.state)`)
}

// is checks a script's value, and has a part of it.
func (p tab) is(source, want string) {
	p.Helper()
	if got := p.eval(source); got != want {
		p.Errorf("%s is %.200q, want %.200q", source, got, want)
	}
}

func (p tab) has(source, part string) {
	p.Helper()
	if got := p.eval(source); !strings.Contains(got, part) {
		p.Errorf("%s is %.300q, want %q in it", source, got, part)
	}
}

const (
	answer   = `$("answer").dataset.value`
	state    = `document.body.dataset.state`
	fragment = `location.hash`
	alert    = `document.querySelector("[role=alert]").innerText`
)

func text(id string) string { return `$("` + id + `").innerText` }

func quoted(s string) string {
	literal, _ := json.Marshal(s) // a string always has one
	return string(literal)
}

// visit edits the address.
func (p tab) visit(link string) {
	p.Helper()
	p.eval(`location.hash = ` + quoted(link))
	p.settle()
}

func (p tab) click(selector string) {
	p.Helper()
	p.press(selector)
	p.settle()
}

// press clicks without waiting for what comes of it.
func (p tab) press(selector string) {
	p.Helper()
	p.eval(`document.querySelector(` + quoted(selector) + `).scrollIntoView({block: "center"})`)
	p.do(chromedp.Click(chromedp.CSS(selector)))
}

func (p tab) fill(id, value string) {
	p.Helper()
	p.eval(fmt.Sprintf(`$(%q).focus(), $(%[1]q).select()`, id))
	_, err := chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: value})
	p.must(err)
}

func (p tab) enter(id, value string) {
	p.Helper()
	p.fill(id, value)
	p.keys(kb.Enter)
}

func (p tab) keys(keys string) {
	p.Helper()
	p.do(chromedp.KeyEvent(keys))
	p.settle()
}

func (p tab) drag(fromX, fromY, toX, toY float64) {
	p.Helper()
	held := func(e *input.DispatchMouseEventParams) { e.Buttons = 1 }
	p.do(chromedp.MouseEvent(chromedp.MousePressed, fromX, fromY, chromedp.ButtonLeft, chromedp.ClickCount(1), held),
		chromedp.MouseEvent(chromedp.MouseMoved, (fromX+toX)/2, (fromY+toY)/2, chromedp.ButtonLeft, held),
		chromedp.MouseEvent(chromedp.MouseMoved, toX, toY, chromedp.ButtonLeft, held),
		chromedp.MouseEvent(chromedp.MouseReleased, toX, toY, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	p.settle()
}

// A clock stamps input, so that a gesture's rhythm does not depend on the machine's load.
type clock time.Time

func (c *clock) next(gap time.Duration) input.TimeSinceEpoch {
	*c = clock(time.Time(*c).Add(gap))
	return input.TimeSinceEpoch(float64(time.Time(*c).UnixMilli()) / 1000)
}

// wheel scrolls by notches, inwards if positive.
func (p tab) wheel(notches int, x, y float64) {
	p.Helper()
	c := clock(time.Now())
	for range max(notches, -notches) {
		p.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseWheel, x, y, func(e *input.DispatchMouseEventParams) {
			e.DeltaX = 0.001 // the protocol needs it, and the client leaves a zero out
			e.DeltaY, e.Timestamp = float64(-100*notches/max(notches, -notches)), c.next(60*time.Millisecond)
		}))
	}
	p.settle()
}

func (p tab) doubleClick(x, y float64) {
	p.Helper()
	c := clock(time.Now())
	stamp := func(e *input.DispatchMouseEventParams) { e.Timestamp = c.next(40 * time.Millisecond) }
	p.do(chromedp.MouseClickXY(x, y, stamp), chromedp.MouseClickXY(x, y, stamp))
	p.settle()
}

// touch puts fingers down at the first list of places, moves them through the others, and lifts them.
func (p tab) touch(path ...[][2]float64) {
	p.Helper()
	send := func(kind input.DispatchTouchEventType, places [][2]float64) {
		fingers := []*input.TouchPoint{}
		for i, at := range places {
			fingers = append(fingers, &input.TouchPoint{X: at[0], Y: at[1], ID: new(float64(i))})
		}
		_, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: fingers})
		p.must(err)
	}
	send(input.DispatchTouchEventTypeTouchStart, path[0])
	for _, places := range path[1:] {
		send(input.DispatchTouchEventTypeTouchMove, places)
	}
	send(input.DispatchTouchEventTypeTouchEnd, nil)
	p.settle()
}
