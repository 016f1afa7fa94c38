//go:build !js

package e2e

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// controls are those that can be seen without scrolling.
const controls = `[...document.querySelectorAll("button, input, select, summary, a")].filter(e =>
	e.checkVisibility({opacityProperty: e.id != "timeline", visibilityProperty: true}) && e.getBoundingClientRect().top < innerHeight)`

func TestTheFirstScreenOnAPhone(t *testing.T) {
	for link, most := range map[string]int{"": 13, "#n=1e18": 13, "#n=1e10000&camera=whole": 13, "#view=elves": 16, "#view=elves&rule=3&n=1e100": 16} {
		p, _ := withheld(t, "canvas", link, phone(390, 664), reducedMotion)
		for _, size := range [][2]int64{{390, 664}, {320, 664}, {320, 568}} {
			phone(size[0], size[1])(p)
			p.until(fmt.Sprint("innerHeight == ", size[1], " && innerWidth == ", size[0]))
			p.settle()
			where := fmt.Sprintf("/* %v %s */ ", size, link)
			for _, id := range []string{"n", "answer", "why-open", "share", "more"} {
				p.is(where+inSight(id), "true")
			}
			p.is(where+`$("stage").clientHeight > innerHeight / 2 && $("answer").scrollWidth <= $("answer").clientWidth`, "true")
			p.is(where+`$("answer-row").getBoundingClientRect().bottom <= $("invitation").getBoundingClientRect().top + 1`, "true")
			if names := p.eval(controls + ".map(e => e.id)"); strings.Count(names, ",") >= most {
				t.Errorf("%s has the controls %s", where, names)
			}
		}
		p.click("#more")
		p.is(`$("export").checkVisibility() && $("speed").checkVisibility()`, "true")
	}
}

func TestShareCopiesUnlessTheSheetHasDoneItsWork(t *testing.T) {
	for sheet, want := range map[string]string{
		"undefined": "true", "async () => {}": "false",
		`async () => { throw new DOMException("", "AbortError") }`:      "false",
		`async () => { throw new DOMException("", "NotAllowedError") }`: "true",
	} {
		p, _ := withheld(t, "canvas", "#n=1e18", keepClipboard, script("copied = ''; navigator.share = "+sheet))
		p.settle()
		p.click("#share")
		p.is(`/* `+sheet+` */ copied.endsWith("#view=ant&n=1e18")`, want)
	}
}

func TestADigitGoesToNAndAKeyEndsTheFlight(t *testing.T) {
	p := open(t, "#n=1e18")
	p.press("#fly")
	p.until(`document.body.hasAttribute("data-flying") && ` + text("caption") + `.includes("across")`)
	p.keys(" ")
	p.is(`document.body.hasAttribute("data-flying") + $("play").ariaLabel`, "falsePlay")
	p.keys("500" + kb.Enter)
	p.is(answer, "62")
}

// Each overlay in sight must pass on a wheel, a drag and a pinch, and must not hide the ant.
func TestNothingOverThePictureIsInTheWay(t *testing.T) {
	const middles = `[...document.querySelectorAll(".overlay, [data-embed] #panel")].filter(e => e.checkVisibility({visibilityProperty: true}))
		.map(e => [e.id || e.className.split(" ").pop(), e.getBoundingClientRect()])
		.filter(([, r]) => r.width && r.y + r.height / 2 < document.body.clientHeight && r.x < document.body.clientWidth)
		.map(([name, r]) => [name, r.x + Math.min(r.width / 2, 20), r.y + Math.min(r.height / 2, 20)].join(" "))`
	for _, c := range []struct {
		link string
		w, h int64
	}{{"#n=1e18", 390, 664}, {"#n=1e18&x=90&zoom=4", 320, 568}, {"#n=1e18", 1000, 600}, {"#n=1e18&embed=1", 600, 400}} {
		p, _ := withheld(t, "canvas", c.link, phone(c.w, c.h), reducedMotion)
		p.settle()
		p.eval(`$("stage").click()`) // which wakes an embed
		camera := `location.hash + $("full-page").href`
		overlays := strings.Split(p.eval(middles), ",")
		if len(overlays) < 3 {
			t.Errorf("%v has only %v", c, overlays)
		}
		for _, overlay := range overlays {
			words := strings.Fields(overlay)
			x, _ := strconv.ParseFloat(words[1], 64)
			y, _ := strconv.ParseFloat(words[2], 64)
			for name, gesture := range map[string]func(){
				"wheel": func() { p.wheel(-1, x, y) },
				"drag":  func() { p.touch([][2]float64{{x, y}}, [][2]float64{{x + 20, y + 1}}, [][2]float64{{x + 40, y + 2}}) },
				"pinch": func() {
					p.touch([][2]float64{{x, y}, {x + 3, y + 3}}, [][2]float64{{x, y}, {x + 30, y + 3}}, [][2]float64{{x, y}, {x + 60, y + 3}})
				},
			} {
				p.eval(`location.hash = "#n=1` + strings.TrimPrefix(c.link, "#n=1e18") + `"`)
				p.visit(c.link)
				before := p.eval(camera)
				gesture()
				if after := p.eval(camera); after == before || !strings.Contains(after, "n=1e18") || p.eval("visualViewport.scale") != "1" {
					t.Errorf("%v: a %s on %s leads to %s", c, name, words[0], after)
				}
			}
		}
	}
	// The ant is dragged under each corner's overlay in turn.
	p, _ := withheld(t, "canvas", "#n=1e18")
	for selector, to := range map[string][2]float64{".views": {60, 40}, "#bar": {100, 500}, "#fly": {midX, 410}} {
		p.visit("#n=1e18&camera=ant")
		p.drag(midX, midY, to[0], to[1])
		p.do(chromedp.MouseEvent(chromedp.MouseMoved, windowW-2, 2))
		p.until(`getComputedStyle(document.querySelector("` + selector + `")).opacity < 0.3`)
	}
}
