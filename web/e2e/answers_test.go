//go:build !js

package e2e

import (
	"bytes"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/farstep-explorer/farstep/internal/tsv"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/link"
)

// Under the rule NN every step colours one more cell, so the answer is n itself.
func TestTypedNumbers(t *testing.T) {
	p := open(t, "#rule=NN&n=1", reducedMotion)
	for _, row := range tsv.Rows(t, "../../solver/number/testdata/numbers.tsv") {
		p.enter("n", row[0])
		if p.is(`$("n").value`, row[0]); strings.HasPrefix(row[1], "refuse") {
			p.is(state+" + "+answer+" + Boolean("+alert+")", "errorundefinedtrue")
		} else {
			p.is(answer, row[1])
		}
	}
}

func TestBadInputLosesNothing(t *testing.T) {
	p := open(t, "?n=500")
	good := p.picture()
	for _, bad := range []struct{ link, field, typed, cause string }{
		{"#n=1.500", "n", "1.500", "1.5 or 1500"},
		{"#n=%3Cimg%20src%3Dx%3E", "n", "<img src=x>", "<img"},
		{"#view=elves&n=0", "n", "0", "0 elves"},
		{"#rule=12", "rule", "12", "number"},
		{"#n=5&t=6", "t", "6", "from 0 to 5"},
		{"#n=7&cells=1eJzSO8", "n", "7", "damaged"},
	} {
		p.visit(bad.link)
		p.is(state, "error")
		p.has(alert, bad.cause)
		p.is(answer, "undefined")
		p.is(`$("`+bad.field+`").checkVisibility() && $("`+bad.field+`").value`, bad.typed)
		if !bytes.Equal(p.picture().Pix, good.Pix) {
			t.Errorf("%s changed the picture", bad.link)
		}
	}
	p.click("#clear")
	p.is(answer, "5")
	p.visit("#n=0&zoom=wide")
	p.is(answer, "0")
	p.has(text("note"), "camera is damaged")
	p.visit("#view=elves&n=1")
	p.is(answer, "1")
}

func TestHistory(t *testing.T) {
	p := open(t, "#n=500")
	p.enter("n", "10^18")
	p.is("document.title", "Langton's ant, 10^18 steps · Farstep")
	p.click("#puzzle-elves")
	p.click("#rule-across")
	p.click("#forward")
	p.is(fragment, "#view=elves&rule=across&t=1")
	p.is(answer, "21")
	for _, step := range []struct{ move, answer string }{{"back", "21"}, {"back", "17"}, {"back", "115384615384614952"}, {"back", "62"}, {"forward", "115384615384614952"}} {
		p.eval(`new Promise(r => { addEventListener("popstate", r); history.` + step.move + `() })`)
		p.settle()
		p.is(answer, step.answer)
	}
}

func TestTime(t *testing.T) {
	p := open(t, "")
	p.is(`$("play").ariaLabel`, "Pause")
	p.until(`parseInt($("t").value) > 3`)
	p.is(fragment, "")

	p.visit("#n=1e18")
	p.click("#forward")
	p.is(fragment, "#view=ant&n=1e18+1")
	p.is(answer, "115384615384614953")
	p.click("#back")
	p.is(fragment, "#view=ant&n=1e18")
	p.click("#timeline")
	p.is(answer+`.length < 12`, "true")
	p.click(`[data-fold="details"] summary`)
	p.click(`[data-fold="chart"] summary`)
	p.click(`[data-fold="chart"] svg`)
	p.is(`Math.round($("t").value.replace(",", "") / 1000)`, "10")
	p.enter("t", "9977")
	p.click(`[data-fold="steps"] summary`)
	p.is(`document.querySelector("#step-rows .current").innerText.split("\t")`, "9,977,715,−1,0")

	p.click("#play")
	p.until(answer + ` > 730`)
	p.click("#play")
	p.reopens()
}

func TestElves(t *testing.T) {
	p := open(t, "#view=elves&n=3014387")
	p.is(answer, "1834471")
	p.click(`[data-fold="details"] summary`)
	p.has(text("rival"), "1,420,064")
	p.click("#play")
	p.until(`/^Lap [3-9]/.test(` + text("next") + `)`)
	p.click("#play")
	p.reopens()

	p = open(t, "#view=elves&n=5&rule=across&hide=1")
	p.is(answer, "undefined")
	p.is(`$("elf-figure").checkVisibility() || $("why").checkVisibility()`, "false")
	p.click("#hide")
	p.is(answer, "2")
	p.click(`details:has(#elf) summary`)
	p.enter("elf", "6")
	p.has(alert, "from 1 to 5")
	p.enter("elf", "1")
	p.has(text("fate"), "leaves at turn 3, when elf 4")
	p.click("#fate-jump")
	p.click("#layout")
	p.is(fragment, "#view=elves&rule=across&n=5&t=2&elf=1&layout=closed")
	p.click(`[data-fold="order"] summary`)
	p.is(`[...$("order-rows").rows].map(r => r.cells[1].innerText)`, "3,5,1,4,nobody")
	p.click(`[data-fold="details"] summary`)
	p.click(`[data-fold="winners"] summary`)
	p.click(`#winner-rows tr:nth-child(9)`)
	p.is(answer, "9")
	p.click("#rule-k")
	p.enter("n", "41")
	p.is(answer, "31")
	p.fill("n", "100")
	p.enter("k", "2")
	p.is(answer, "73")
}

func TestProvenRules(t *testing.T) {
	p := open(t, "#n=0")
	for _, row := range tsv.Rows(t, "../../solver/ant/testdata/ant-repeats.tsv") {
		address := "#n=1e18&rule=" + url.PathEscape(row[0])
		if x, y, painted := strings.Cut(row[1], ","); painted {
			cx, _ := strconv.Atoi(x)
			cy, _ := strconv.Atoi(y)
			address += "&cells=" + link.Pack(ant.Start{Cells: []ant.Cell{{X: int32(cx), Y: int32(cy), Colour: 1}}}).Cells
		}
		// The budget is ten seconds of whatever the machine has to spare.
		for p.visit(address); p.eval(`$("go-on").checkVisibility()`) == "true"; {
			p.click("#go-on")
		}
		p.is(answer, row[6])
	}
}

func TestUnsettledRule(t *testing.T) {
	p := open(t, "#rule=LLRR&n=100000")
	p.is(answer, "1221")
	p.fill("n", "1e18")
	p.do(chromedp.KeyEvent(kb.Enter))
	p.until(`$("stop").checkVisibility()`)
	p.is(state, "working")
	p.has(text("work-status"), "s left")
	p.click("#stop")
	p.is(answer, "undefined")
	p.has(text("doubt"), "No repeat found in")
	p.has(text("badge"), "Showing step")
	p.press("#go-on")
	p.until(`$("stop").checkVisibility()`)
	p.visit("#n=1e18")
	p.is(answer, "115384615384614952")
}

func TestPaintingAndGallery(t *testing.T) {
	p := open(t, "#n=0&zoom=4", reducedMotion)
	p.click(`[data-fold="start"] summary`)
	p.click("#tool-paint")
	p.drag(midX+16, midY, midX+80, midY)
	p.is(answer, "5")
	p.click("#tool-erase")
	p.drag(midX+16, midY, midX+32, midY)
	p.is(answer, "3")
	p.click("#undo")
	p.is(answer, "5")
	p.click("#clear")
	p.click("#obstacle")
	p.enter("n", "1e18")
	p.has(text("proof"), "proven")
	p.click(`[data-fold="details"] summary`)
	p.is(text("why")+`.startsWith("From step") && !`+text("why")+`.includes("9,977")`, "true")

	p.click(`[data-fold="rule"] summary`)
	p.click("#to-gallery")
	p.click(`#shelf-cards a[href*="rule=LLLR&"]`)
	p.has(text("why"), "From step 79")
}
