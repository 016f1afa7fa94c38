//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// The explorer's tests hold the six rules natively. These hold what only a browser adds to each.

var keepClipboard = script(`navigator.clipboard.writeText = async text => { copied = text }`)

const focused = `document.activeElement.id`

func (p tab) travel(move string) {
	p.Helper()
	p.eval(`new Promise(r => { addEventListener("popstate", r); history.` + move + `() })`)
	p.settle()
}

func (p tab) shortcut(key string, with kb.Modifier) {
	p.Helper()
	p.do(chromedp.KeyEvent(key, chromedp.KeyModifiers(kb.ModifierCtrl|with)))
	p.settle()
}

func TestCopyAppliesTheField(t *testing.T) {
	p := open(t, "#n=11000", keepClipboard)
	p.click("#n")
	p.keys("10^100")
	p.is(`$("n").value + " " + `+answer+` + " " + $("out-of-date").checkVisibility()`, "10^100 undefined true")
	p.click("#copy-answer")
	p.is("copied.length", "100")
	p.is(`$("answer").innerText.split("\n")[0] + " " + ($("answer").scrollWidth <= $("answer").clientWidth)`, "1,153,846…845,720 true")
	p.eval(`$("n").focus()`)
	p.keys(kb.Tab + kb.Tab + kb.Enter)
	p.is(focused, "stage")
}

func TestBackAndForwardKeepEveryStep(t *testing.T) {
	p := open(t, "#n=14000&t=390")
	p.eval(`new Promise(r => { addEventListener("popstate", r); for (const _ of "123") $("back").click(); history.back() })`)
	p.is(fragment, "#n=14000&t=390")
	p.travel("forward")
	p.is(fragment, "#view=ant&n=14000&t=387")

	p.enter("n", "14000")
	p.click(`[data-fold="details"] summary`)
	p.click(`[data-fold="steps"] summary`)
	var x, y float64
	_, err := fmt.Sscan(p.eval(`(r => [r.x + 9, r.y + 9].join(" "))($("step-rows").rows[7].getBoundingClientRect())`), &x, &y)
	p.must(err)
	for clicks := range 2 {
		p.do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(clicks+1)))
		p.settle()
	}
	p.is(`$("t").value`, "14,002")
	p.click("#timeline")
	p.travel("back")
	p.is(fragment, "#view=ant&n=14002")
}

func TestUndoByKeyLeavesTheFieldsAlone(t *testing.T) {
	p := open(t, "#n=11000", reducedMotion)
	p.enter("n", "13000")
	p.click(`[data-fold="start"] summary`)
	p.click("#obstacle")
	p.is(text("start-summary"), "9 cells")
	p.shortcut("z", 0)
	p.is(text("start-summary")+` + " " + `+focused, "none obstacle")
	p.shortcut("z", kb.ModifierShift)
	p.is(text("start-summary"), "9 cells")
	p.click("#undo")
	p.is(focused, "redo")
}

func TestAFileIsNamedForItsStep(t *testing.T) {
	p := open(t, "#n=1e18&t=500", keepFiles)
	p.click("#export")
	p.save("#save-png")
	p.is(text("export-status"), "Saved farstep-ant-500.png.")
	p.has(`$("embed-html").value`, `#view=ant&amp;n=1e18&amp;t=500&amp;embed=1"`)
}

func TestSpaceAfterHidePlays(t *testing.T) {
	p := open(t, "#view=elves&rule=3&n=41&elf=31")
	p.click("#hide")
	p.keys(" ")
	p.is(`$("play").ariaLabel + " " + `+answer, "Pause undefined")
	p.keys(" ")
	p.keys(kb.Tab)
	p.eval(`$("hide").focus()`)
	p.keys(" ")
	p.is(answer, "31")

	p.click(`[data-fold="order"] summary`)
	p.is(`$("order-turn").getBoundingClientRect().bottom <= document.querySelector("footer").getBoundingClientRect().top`, "true")
}
