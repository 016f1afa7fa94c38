//go:build !js

package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const (
	cards       = `[...document.querySelectorAll("#cards a")]`
	cardNames   = cards + `.map(a => a.title).join(" ")`
	cardsDrawn  = cards + `.length && ` + cards + `.every(a => "drawn" in a.dataset)`
	countSpares = `workers = 0; Worker = class extends Worker { constructor(url) { super(url); workers++ } terminate() { super.terminate(); workers-- } }`
)

func TestTheAtlasFiltersAndOrdersWhatItProves(t *testing.T) {
	p := open(t, "#view=rules&family=LR:4&filter=highway&order=period")
	p.until(cardNames + ` == "RRLR RL RRRL RRL" && ` + cardsDrawn)
	p.has(text("cards"), "Highway, period 384\nfrom step 256,241")
	p.is(text("tally-unsettled"), "6")
	p.click("#filter-unsettled")
	p.until(cardNames + ` == "RLR RLL RRLL RLRR RLLR RLLL"`)
	p.is(fragment, "#view=rules&family=LR%3A4&filter=unsettled&order=period")
	p.enter("family", "<b>:3")
	p.has(alert, `"<b>:3"`)
	p.is("complaints", "")
}

// While the clock leaps, the atlas finds no time to paint, so its pictures wait while others arrive from the same worker.
func TestACardShowsItsOwnRuleHoweverLateItIsPainted(t *testing.T) {
	const link = "#view=rules&family=LR:4&filter=highway"
	pictures := func(p tab) string {
		p.until(cards + `.length == 4 && ` + cardsDrawn)
		return p.eval(cards + `.map(a => a.querySelector("canvas").toDataURL()).join()`)
	}
	want := pictures(open(t, link))
	p := open(t, link, script(`{ const now = performance.now.bind(performance); let lead = 0; leap = 7;
		performance.now = () => now() + (lead += leap) }`))
	p.until(cards + `.length == 4`)
	p.eval(`setTimeout(() => leap = 0, 1500)`)
	if pictures(p) != want {
		t.Error("cards that are painted late have other pictures")
	}
}

func TestTheAtlasRestsWhileAnAntIsOpenAndBackReturns(t *testing.T) {
	p := open(t, "#view=rules&at=3000", script(countSpares))
	p.until(cardsDrawn + ` && workers > 1`)
	p.is(cards+".length < 30", "true")
	p.keys(kb.ArrowDown)
	p.keys(kb.PageDown)
	p.until(`!location.hash.endsWith("=3000")`)
	const place = `[$("atlas").scrollTop, document.activeElement.title]`
	left, rule := p.eval(place), p.eval("document.activeElement.title")
	p.keys(kb.Enter)
	p.has(fragment, "#view=ant&rule="+rule+"&")
	p.until("workers == 1")
	p.eval("history.back()")
	p.until("workers > 1")
	p.is(place, left)
	p.is("complaints", "")
}

func TestOpeningACardShowsTheAnswerAndKeepsTheFocus(t *testing.T) {
	p := open(t, "#view=rules&family=LR:4", phone(390, 664))
	p.until(`$("shelf-cards").children.length`)
	p.eval(`$("panel").scrollTop = 1000, (card = $("shelf-cards").children[1].firstElementChild).focus()`)
	p.keys(kb.Enter)
	p.is(`document.activeElement.id + " " + `+inSight("answer"), "stage true")
	p.eval("history.back()")
	p.until("document.activeElement == card")
}

func TestSaveCSVTakesAFamilyThatIsOnlyTyped(t *testing.T) {
	p := open(t, "#view=rules&family=LR:2", keepFiles)
	p.fill("family", "LR:3")
	if table := string(p.save("#save-list")); !strings.Contains(table, "\nRRL,highway,") {
		t.Errorf("the table is %s", table)
	}
	p.is("saved.type", "text/csv")
}

func TestManyStartsLeadToTheRareHighway(t *testing.T) {
	p := open(t, "#view=ant&rule=LLLR&n=10")
	p.click("[data-fold=start] summary")
	p.click("#many-starts")
	p.until(`$("depth").textContent.startsWith("Every start") && ` + cards + `[0].textContent.includes("Start 161")`)
	p.click("#cards a")
	p.has(fragment, "&cells=")
	p.click("[data-fold=details] summary")
	p.has(text("ant-rows"), "156")
	p.is("complaints", "")
}
