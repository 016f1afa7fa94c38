//go:build !js

package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

var (
	ink    = color.RGBA{0x1c, 0x1b, 0x22, 255}
	ground = color.RGBA{0xfa, 0xf8, 0xf2, 255}
	green  = color.RGBA{0x17, 0x6b, 0x4b, 255}
)

// picture is a screenshot of the canvas, with nothing pointed at. It waits for Ebitengine, which must never have failed.
func (p tab) picture() *image.RGBA {
	p.Helper()
	p.do(chromedp.MouseEvent(chromedp.MouseMoved, windowW-2, 2))
	p.until(way + ` == "webgl" || exits`)
	p.is("exits", "0")
	return p.screenshot()
}

// overlays is a script that gives all but the picture an opacity. The lettering is the browser's own, and varies between tabs.
func overlays(opacity string) string {
	return `document.querySelectorAll("#panel, #lettering, #picture > :not(canvas)")
		.forEach(e => Object.assign(e.style, {transition: "none", opacity: "` + opacity + `"}))`
}

// screenshot has nothing in it but the picture.
func (p tab) screenshot() *image.RGBA {
	p.Helper()
	p.settle()
	p.eval(overlays("0"))
	shot, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	p.must(err)
	p.eval(overlays(""))
	img, err := png.Decode(bytes.NewReader(shot))
	p.must(err)
	return rgba(img)
}

func rgba(img image.Image) *image.RGBA {
	out := image.NewRGBA(img.Bounds())
	draw.Draw(out, out.Rect, img, img.Bounds().Min, draw.Src)
	return out
}

func count(img *image.RGBA, c color.RGBA) (n int) {
	for i := 0; i < len(img.Pix); i += 4 {
		if bytes.Equal(img.Pix[i:i+3], []byte{c.R, c.G, c.B}) {
			n++
		}
	}
	return n
}

// reopens checks that the address gives the same pixels in a new profile.
func (p tab) reopens() {
	p.Helper()
	here, link := p.picture(), p.eval(fragment)
	if there := open(p.T, link).picture(); !bytes.Equal(here.Pix, there.Pix) {
		p.Errorf("%.200s reopens to another picture", link)
	}
}

// checkWindow wants the cells round the ant at step 10^18, 8 CSS pixels wide, with the ant at (x, y).
func checkWindow(img *image.RGBA, x, y, scale float64) error {
	data, err := os.ReadFile("../../solver/ant/testdata/ant-window-1e18.txt")
	if err != nil {
		return err
	}
	for j, row := range strings.Fields(string(data)) {
		for i, cell := range row {
			want, size := map[rune]color.RGBA{'0': ground, '1': ink}[cell], int(8*scale)
			left, top := int(x*scale)+(i-24)*size-size/2, int(y*scale)+(j-24)*size-size/2
			// A cell's last pixel touches the next cell's grid line, so any blur shows there.
			if got := img.RGBAAt(left+size-1-int(scale)/3, top+size-1-int(scale)/3); got != want && max(i-24, 24-i, j-24, 24-j) > 2 {
				return fmt.Errorf("at ratio %g, cell (%d, %d) from the ant is %v, want %v", scale, i-24, j-24, got, want)
			}
		}
	}
	return nil
}

func TestWindowAtTenToTheEighteen(t *testing.T) {
	p := open(t, "#view=ant&n=1e18&zoom=3")
	p.is(answer, "115384615384614952")
	// The ratio and the size change under a running page, as when a window moves to another screen.
	for _, scale := range []float64{1, 1.5, 2, 3, 1} {
		for _, wider := range []int64{40, 0} {
			p.do(chromedp.EmulateViewport(windowW+wider, windowH, chromedp.EmulateScale(scale)))
			p.until(fmt.Sprint(`document.querySelector("body > canvas")?.width == `, float64(canvasW+wider)*scale))
		}
		p.must(checkWindow(p.picture(), midX, midY, scale))
	}
	p.is("complaints", "")
	p.is(`performance.getEntriesByType("resource").every(r => r.name.startsWith(location.href.split("#")[0]))`, "true")
}
