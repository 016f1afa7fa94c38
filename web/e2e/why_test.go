//go:build !js

package e2e

import (
	"bytes"
	"image/png"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestTheWalkThroughByKeyboardOnAPhone(t *testing.T) {
	const focused = `document.activeElement.id`
	p := open(t, "#view=ant&n=1e18", reducedMotion, phone(390, 664))
	// The first screen names the puzzle, offers both ways in, and leaves half of the height to the picture.
	p.has(`document.querySelector("h1").innerText`, "Langton’s ant")
	p.is(`["answer", "why-open", "fly"].every(id => $(id).getBoundingClientRect().bottom <= innerHeight)`, "true")
	p.is(`$("stage").clientHeight >= innerHeight / 2`, "true")

	p.click("#why-open")
	p.is(focused, "why-title")
	p.keys(kb.ArrowRight + kb.ArrowRight)
	p.is(fragment, "#view=ant&n=1e18&why=3")
	p.has(text("why-page"), "only the 40 cells")
	p.is(answer, "115384615384614952")
	p.click("#why-next")
	p.keys(kb.Escape)
	p.is(fragment, "#view=ant&n=1e18")
	p.is(focused, "why-open")

	p.click("#more")
	p.enter("check", "115384615384614954")
	p.has(text("check-result"), "2 too many")
}

func TestAPageOfWhyIsTriedAndExported(t *testing.T) {
	p, _ := withheld(t, "canvas", "#n=1e18&why=4", reducedMotion, keepFiles)
	p.settle()
	p.click("#why-try")
	p.has(text("why-second"), "left its course")
	p.click("#export")
	p.fill("png-size", "600x400")
	img, err := png.Decode(bytes.NewReader(p.save("#save-png")))
	if p.must(err); count(rgba(img), ink) < 1000 {
		t.Error("the picture is blank")
	}
	p.is(text("export-status")+" + "+fragment, "Saved farstep-ant-why-4.png.#n=1e18&why=4")
	p.click("#export-data")
	if program := p.save("#save-proof"); !bytes.Contains(program, []byte(`"115384615384614952"`)) {
		t.Errorf("the proof is %.200s", program)
	}
	p.keys(kb.Escape)
	p.visit("#view=elves&n=1e9&why=2")
	p.click("#rule-k")
	p.has(fragment, "why=2")
}

func TestATapOnTheKeyChangesTheRule(t *testing.T) {
	p := open(t, "#view=ant&n=5", reducedMotion)
	p.click("#key button:last-child")
	p.is(fragment, "#view=ant&rule=RN&n=5")
}
