//go:build !js

package e2e

import (
	"errors"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const zoom = `new URLSearchParams(location.hash).get("zoom")`

func TestDragWheelAndKeysAreExact(t *testing.T) {
	p := open(t, "#view=ant&n=1e10000&zoom=4")
	p.drag(200, 200, 216, 168)
	p.is(fragment, "#view=ant&n=1e10000&x=-1&y=2&zoom=4")
	p.keys(kb.ArrowRight)
	p.is(fragment, "#view=ant&n=1e10000&x=3&y=2&zoom=4")
	p.keys("-")
	p.is(zoom, "3.5")
	p.wheel(1, midX, midY)
	p.is(zoom, "4")

	// A drag that ends over the panel has ended.
	p.drag(400, 200, 720, 200)
	ended := p.eval(fragment)
	p.do(chromedp.MouseEvent(chromedp.MouseMoved, 300, 300))
	p.settle()
	p.is(fragment, ended)
	p.reopens()
}

// middleOfTrail is a spot some way beside the highway.
func (p tab) middleOfTrail() (x, y float64) {
	p.Helper()
	img := p.picture()
	for x := range canvasW {
		if img.RGBAAt(x, 250) != ground {
			return float64(x) + 12, 262
		}
	}
	p.Fatal("the whole trail is not drawn")
	return 0, 0
}

func (p tab) showsCells() {
	p.Helper()
	p.is(zoom+" >= 2", "true")
	if inked := count(p.picture(), ink); inked < 2000 {
		p.Errorf("only %d pixels of cells at %.80s", inked, p.eval(fragment))
	}
}

func TestDivesIntoTheHighway(t *testing.T) {
	for n, notches := range map[string]int{"1e18": 60, "1e1000": 150} {
		t.Run(n, func(t *testing.T) {
			p := open(t, "#view=ant&n="+n+"&camera=whole")
			x, y := p.middleOfTrail()
			p.wheel(notches, x, y)
			p.showsCells()
			p.click("#look-whole")
			p.is(fragment, "#view=ant&n="+n+"&camera=whole")
			p.doubleClick(x, y)
			p.showsCells()
			p.reopens()
		})
	}
}

func TestGuides(t *testing.T) {
	p := open(t, "#view=ant&n=1e18&from=start&x=500&y=500&zoom=4")
	p.do(chromedp.MouseClickXY(midX+16, midY))
	p.settle()
	p.has(text("pointed"), "White cell")
	p.has(text("pointed"), "x\u00a0501\ny\u00a0500")
	p.is(text("scale"), "5 cells")
	p.click("#signpost")
	p.showsCells()
	p.is(`$("signpost").hidden`, "true")
	before := p.eval(fragment)
	p.click("#map")
	p.showsCells()
	p.is(fragment+".length > "+quoted(before)+".length + 20", "true")
	p.click(`[data-fold="details"] summary`)
	p.click("#period")
	p.has(text("badge"), "104 steps")
	p.is(`((a, b) => a.right <= b.left || a.top >= b.bottom)($("badge").getBoundingClientRect(), $("map").getBoundingClientRect())`, "true")
}

func TestDivesIntoTheRing(t *testing.T) {
	for _, n := range []string{"3014387", "1e10000"} {
		t.Run(n, func(t *testing.T) {
			p := open(t, "#view=elves&n="+n)
			img, top := p.picture(), 0
			for top < canvasH && img.RGBAAt(midX-100, top) != green {
				top++
			}
			p.doubleClick(midX-100, float64(top))
			p.do(chromedp.MouseClickXY(midX, midY))
			p.settle()
			if link := p.eval(fragment); !strings.Contains(link, "&elf=") {
				t.Errorf("no elf is at the centre of %.80s", link)
			}
			p.has(text("fate"), "leaves at turn")
			p.reopens()
		})
	}
}

func TestFingers(t *testing.T) {
	p := open(t, "#view=ant&n=500&zoom=4", phone(390, 844))
	p.touch([][2]float64{{100, 200}}, [][2]float64{{116, 200}}, [][2]float64{{132, 216}})
	p.is(fragment, "#view=ant&n=500&x=-2&y=-1&zoom=4")
	p.touch([][2]float64{{160, 200}, {240, 200}}, [][2]float64{{140, 200}, {260, 200}}, [][2]float64{{120, 200}, {280, 200}})
	p.is("Math.round("+zoom+" * 10)", "50")
	p.click("#more")
	p.click(`[data-fold="start"] summary`)
	p.click("#tool-paint")
	p.touch([][2]float64{{100, 200}}, [][2]float64{{164, 200}})
	p.is(text("start-summary"), "3 cells")
}

func TestTheWheelZoomsOverTheMap(t *testing.T) {
	p := open(t, "#view=ant&n=1e18&zoom=-20")
	x, errX := strconv.ParseFloat(p.eval(`$("map").getBoundingClientRect().left + 20`), 64)
	y, errY := strconv.ParseFloat(p.eval(`$("map").getBoundingClientRect().top + 20`), 64)
	p.must(errors.Join(errX, errY))
	p.wheel(2, x, y)
	p.is(zoom, "-19")
}

func TestADoubleClickOnHideDoesNotReveal(t *testing.T) {
	p := open(t, "#view=elves&n=41&t=40")
	p.eval(`[1, 2].map(detail => $("hide").dispatchEvent(new MouseEvent("click", { bubbles: true, detail })))`)
	p.settle()
	p.is(fragment, "#view=elves&n=41&hide=1")
}
