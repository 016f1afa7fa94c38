//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestPhones(t *testing.T) {
	p := open(t, "#n=1", phone(360, 640))
	for _, size := range [][2]int64{{360, 640}, {640, 360}, {390, 844}, {844, 390}} {
		phone(size[0], size[1])(p)
		for _, link := range []string{"#view=ant&n=1e18", "#view=elves&n=3014387"} {
			p.visit(link)
			where := fmt.Sprintf("/* %v %s */ ", size, link)
			p.is(where+`(a => a.bottom <= innerHeight && a.right <= innerWidth)($("answer").getBoundingClientRect())`, "true")
			p.is(where+`$("stage").clientHeight >= 260`, "true")
			p.is(where+`[document.documentElement, $("panel"), $("bar")].some(e => e.scrollWidth > e.clientWidth)`, "false")
			// Each control in sight suits a finger, and nothing covers it.
			p.is(where+`[...document.querySelectorAll("button, input, select, summary")].filter(e => {
				const r = e.getBoundingClientRect();
				return e.checkVisibility() && r.bottom <= innerHeight && (Math.min(r.width, r.height) < 44 ||
					[r.left + 8, r.right - 8].some(x => !e.contains(document.elementFromPoint(x, r.top + r.height / 2))));
			}).map(e => e.outerHTML)`, "")
		}
	}
	p.fill("n", "2")
	p.click("#caret")
	p.keys("10" + kb.Enter)
	p.is(fragment, "#view=elves&n=1024")
}

func TestTablesFitANarrowPanel(t *testing.T) {
	p := open(t, "#n=1", phone(640, 360))
	p.eval(`document.querySelectorAll("details:has(table)").forEach(fold => fold.open = true)`)
	p.eval(`$("around-n").click()`)
	for link, rows := range map[string]string{"#n=1e18": "step-rows", "#view=elves&rule=across&n=1e18&t=1e17": "winner-rows"} {
		p.visit(link)
		p.has(text(rows), "…000,000,000")
		p.is(`$("panel").scrollWidth - $("panel").clientWidth`, "0")
	}
}

func TestKeyboard(t *testing.T) {
	p := open(t, "", reducedMotion)
	p.is(answer, "834")
	p.eval(`$("stage").focus()`)
	p.keys(",")
	p.has(text("description"), "Step 10,999")
	p.has(text("announcement"), "at step 10,999")
	p.is(`$("stage").dispatchEvent(new KeyboardEvent("keydown", {key: "+", ctrlKey: true, bubbles: true, cancelable: true}))`, "true")
	said := p.eval(text("announcement"))
	p.keys(" ")
	p.until(answer + " > 850")
	p.is(text("announcement"), said)
	p.keys(" " + kb.Tab)
	p.is("document.activeElement.id", "look-start")
	p.keys("?")
	p.is(`$("help").open`, "true")
}

func TestWorkerThatDies(t *testing.T) {
	p := open(t, "#n=1e18", script(`{
		const Real = Worker;
		Worker = function (path) { return worker = new Real(path) };
	}`))
	p.eval(`worker.postMessage([new Uint8Array(9), new Uint8Array(0)])`)
	p.until(text("note") + `.includes("restarted")`)
	p.enter("n", "500")
	p.is(answer, "62")

	p.eval(`realStart = farstepWorker, farstepWorker = () => Promise.reject(new Error("no memory"))`)
	p.eval(`worker.postMessage([new Uint8Array(9), new Uint8Array(0)])`)
	p.until(text("error") + `.includes("could not be started")`)
	p.eval(`farstepWorker = realStart`)
	p.until(text("note") + `.includes("restarted")`)
	p.enter("n", "1e18")
	p.is(answer, "115384615384614952")
}
