//go:build !js

package e2e

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image/gif"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// keepFiles takes what the page would download.
var keepFiles = script(`URL.realObjectURL = URL.createObjectURL; URL.createObjectURL = blob => (saved = blob, "#"); HTMLAnchorElement.prototype.click = () => {}`)

func (p tab) save(button string) []byte {
	p.Helper()
	p.eval("window.saved = null")
	p.press(button)
	p.until(`saved || ` + text("export-error"))
	p.is(text("export-error"), "")
	data, err := base64.StdEncoding.DecodeString(p.eval(
		`new Promise(r => { const f = new FileReader(); f.onload = () => r(f.result.split(",")[1]); f.readAsDataURL(saved) })`))
	p.must(err)
	return data
}

func (p tab) choose(id, value string) {
	p.Helper()
	p.eval(fmt.Sprintf(`$(%q).value = %q, $(%[1]q).dispatchEvent(new Event("change"))`, id, value))
}

func (p tab) paste(pattern string) {
	p.Helper()
	p.eval(`(d => (d.setData("text/plain", ` + quoted(pattern) + `), document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData: d, bubbles: true}))))(new DataTransfer())`)
	p.settle()
}

func TestElfExports(t *testing.T) {
	p := open(t, "#view=elves&n=5", keepFiles)
	p.click("#export")
	p.click("#export-film")
	p.fill("film-seconds", "2")
	film, err := gif.DecodeAll(bytes.NewReader(p.save("#save-gif")))
	p.must(err)
	hundredths := 0
	for _, delay := range film.Delay {
		hundredths += delay
	}
	if elves := count(rgba(film.Image[0]), green); hundredths != 200 || film.Config.Width != 640 || elves < 1000 {
		t.Errorf("the GIF lasts %d0 ms, is %d across, and begins with %d green pixels", hundredths, film.Config.Width, elves)
	}
	p.choose("gif-kind", "circles")
	p.fill("gif-to", "7")
	if film, err = gif.DecodeAll(bytes.NewReader(p.save("#save-gif"))); err != nil || len(film.Image) != 7 {
		t.Errorf("a sweep of 7 circles: %v", err)
	}

	p.click("#export-data")
	if got := string(p.save("#save-csv")); got != "turn,leaver,taker,question\n1,2,1,\"5 elves, left\"\n2,4,3,\n3,1,5,\n4,5,3,\n" {
		t.Errorf("the order is %q", got)
	}
	p.choose("csv-kind", "circles")
	p.fill("csv-to", "1e5")
	p.eval(`saved = null, $("save-csv").click(), $("export-sheet").close()`)
	p.until("saved?.size > 1e6")
	p.click("#export")
	p.fill("csv-to", "1e6")
	p.press("#save-csv")
	p.until(text("export-error") + `.includes("100,000")`)
	p.keys(kb.Escape)
	p.is(answer, "3")
}

func TestAntExportsAndFiles(t *testing.T) {
	p := open(t, "#n=11000", keepFiles)
	p.click("#export")
	p.until(`document.querySelector("#preview canvas")`)
	p.fill("png-size", "900 × 1200")
	img, err := png.Decode(bytes.NewReader(p.save("#save-png")))
	p.must(err)
	// The trail is 66 cells wide, so that each has 12 pixels a side, less a line of the grid.
	if cells := count(rgba(img), ink) / (11 * 11); img.Bounds().Dx() != 900 || img.Bounds().Dy() != 1200 || cells < 800 || cells > 860 {
		t.Errorf("the PNG is %v, with about %d black cells", img.Bounds(), cells)
	}
	p.click("#export-data")
	if got := string(p.save("#save-csv")); !strings.HasPrefix(got, "step,count,question\n0,0,Langton’s ant\n1,1,\n") || !strings.HasSuffix(got, "\n11000,834,\n") {
		t.Errorf("the counts are %.40q", got)
	}
	path := filepath.Join(t.TempDir(), "grid.rle")
	p.must(os.WriteFile(path, p.save("#save-rle"), 0o600))
	p.keys(kb.Escape)

	p.enter("n", "1e18-11000")
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{path}))
	p.until(`location.hash.includes("heading=S")`)
	p.settle()
	p.is(answer, "834")
	p.has(text("note"), "step 0")
	p.enter("n", "1e18-11000")
	p.is(answer, "115384615384614952")

	p.paste("x = 3, y = 1\n3o?")
	p.has(alert, "ine 2")
	p.is(answer, "115384615384614952")
	p.eval(`(d => (d.items.add(new File(["x = 3, y = 1\r\n3o!"], "a.rle")), $("stage").dispatchEvent(new DragEvent("drop", {dataTransfer: d, bubbles: true}))))(new DataTransfer())`)
	p.settle()
	p.has(text("start-summary"), "3 cells")
}

func TestStartTooLargeForALink(t *testing.T) {
	random, pattern := rand.New(rand.NewPCG(1, 2)), []byte("x = 400, y = 400\n")
	for range 400 {
		for range 400 {
			pattern = append(pattern, "bo"[random.IntN(2)])
		}
		pattern = append(pattern, "$\n"...)
	}
	cells := fmt.Sprint(bytes.Count(pattern, []byte("o")))
	p := open(t, "#n=0", keepFiles)
	p.paste(string(pattern) + "!")
	p.do(chromedp.Reload())
	p.settle()
	p.is(answer, cells)
	p.click("#copy-link")
	p.has(text("note"), "too large for a link")
	file, link := p.save("#save-start"), p.eval(fragment)

	p = open(t, link)
	p.has(alert, "open its file")
	p.paste(string(file))
	p.until(state + ` == "ready"`)
	p.is(answer, cells)
}

func TestCopy(t *testing.T) {
	p := open(t, "#view=elves&n=1e100", script(`navigator.clipboard.writeText = async text => { copied = text }; navigator.share = async what => { shared = what.url }`))
	p.click("#copy-answer")
	p.is("copied", p.eval(answer))
	p.click("#copy-link")
	p.is("copied", home+"#view=elves&n=1e100")
	p.has(text("note"), "only on this computer")
	p.click("#share")
	p.is("shared", home+"#view=elves&n=1e100")

	p.enter("n", "7^3000")
	p.eval(`navigator.clipboard.writeText = () => Promise.reject(new Error("not allowed"))`)
	p.click("#copy-link")
	p.has(text("note"), "above 2,000")
	p.is(`(t => t.value.slice(t.selectionStart, t.selectionEnd))(document.activeElement)`, p.eval("location.href"))
}
