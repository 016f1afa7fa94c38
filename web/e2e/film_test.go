//go:build !js

package e2e

import (
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"math/big"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/web/internal/export"
	"github.com/farstep-explorer/farstep/web/internal/exporter"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/video"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/views"
)

// A recorder is a video.Encoder that keeps its pictures.
type recorder []*image.RGBA

func (r *recorder) Add(picture *image.RGBA) error {
	*r = append(*r, picture)
	return nil
}

func (*recorder) Finish() ([]byte, string, error) { return nil, "", nil }

// difference is the mean gap between two pictures' bytes.
func difference(a, b *image.RGBA) float64 {
	sum := 0
	for i, v := range a.Pix {
		sum += int(max(v, b.Pix[i]) - min(v, b.Pix[i]))
	}
	return float64(sum) / float64(len(a.Pix))
}

// filmFrame seeks the player to a frame, and gives its pixels. It waits for that frame's own time, since the player
// may still report an earlier frame after the seek has begun.
func (p tab) filmFrame(frame int) *image.RGBA {
	p.Helper()
	return decodeDataURL(p.T, p.eval(fmt.Sprintf(`new Promise(shown => {
		const wait = () => $("film").requestVideoFrameCallback((_, at) => Math.round(at.mediaTime * 30) == %d ? shown() : wait());
		wait();
		$("film").currentTime = %[1]d.5 / 30;
	}).then(() => {
		const canvas = Object.assign(document.createElement("canvas"), {width: 1280, height: 720});
		canvas.getContext("2d").drawImage($("film"), 0, 0);
		return canvas.toDataURL();
	})`, frame)))
}

// The browser's own player decodes the film, and its frames are held against those that Go draws natively.
func TestAFilmPlaysWithItsSizeLengthAndFrames(t *testing.T) {
	const fragment = "n=1e5&palette=ember"
	var want recorder
	task := &export.DrawTask{Width: 1280, Height: 720, Layers: export.Layers{Caption: true, Ant: true, Grid: true}, Film: view.Grow, To: big.NewInt(1e5), Seconds: 1}
	native := exporter.Exporter{Solvers: views.Solvers(), Progress: func(float64, string) {}}
	native.NewVideo = func(image.Point, int) (video.Encoder, error) { return &want, nil }
	if _, err := native.Do(&view.Request{State: link.Read("", fragment, "").State, Viewport: scene.Viewport{W: canvasW, H: canvasH}, Task: task}); err != nil {
		t.Fatal(err)
	}
	for extension, patch := range map[string]string{
		"mp4": "",
		"webm": `{ // as Firefox on Linux does, it accepts H.264 and then fails
			const { configure, encode } = VideoEncoder.prototype;
			VideoEncoder.prototype.configure = function (c) { this.codec = c.codec; configure.call(this, c) };
			VideoEncoder.prototype.encode = function (...all) { if (this.codec.startsWith("avc")) this.close(); encode.apply(this, all) };
		}`,
	} {
		address := front(t, func(w http.ResponseWriter, r *http.Request) bool {
			switch {
			case r.URL.Path == "/player": // the site's own policy forbids media
				_, _ = fmt.Fprint(w, "<!doctype html><video id=film muted></video>")
				return true
			case strings.HasPrefix(r.URL.Path, "/assets/worker.") && strings.HasSuffix(r.URL.Path, ".js"):
				script := httptest.NewRecorder()
				built.ServeHTTP(script, httptest.NewRequest(http.MethodGet, r.URL.Path, nil))
				w.Header().Set("Content-Type", "text/javascript")
				_, _ = fmt.Fprintln(w, script.Body, patch)
				return true
			}
			return false
		})
		p := visitor(t, address+"#"+fragment, keepFiles)
		p.settle()
		p.click("#export")
		p.click("#export-film")
		p.choose("gif-kind", "grow")
		p.choose("film-size", "1280x720")
		p.fill("film-seconds", "1")
		file := p.save("#save-video")
		p.is(text("export-status")+" + saved.type", "Saved farstep-ant-grow-100000."+extension+".video/"+extension)

		p.do(chromedp.Navigate(address + "/player"))
		p.eval(`new Promise((loaded, failed) => Object.assign($("film"), {onloadeddata: loaded, onerror: () => failed($("film").error.message),
			src: URL.realObjectURL(new Blob([Uint8Array.from(atob("` + base64.StdEncoding.EncodeToString(file) + `"), c => c.charCodeAt(0))]))}))`)
		p.is(`[$("film").videoWidth, $("film").videoHeight, $("film").duration]`, "1280,720,1")
		for _, frame := range []int{8, 14, 29} {
			got := p.filmFrame(frame)
			if same, earlier := difference(got, want[frame]), difference(got, want[frame*3/4]); same > 4 || same >= earlier {
				t.Errorf("%s: frame %d differs by %.2f from its own picture, and by %.2f from an earlier one", extension, frame, same, earlier)
			}
		}
	}
}

func TestThePageStaysUsableWhileAFilmIsMade(t *testing.T) {
	var fetched, missing atomic.Bool
	p := visitor(t, front(t, func(w http.ResponseWriter, r *http.Request) bool {
		if !strings.HasPrefix(r.URL.Path, "/assets/exporter.") {
			return false
		}
		fetched.Store(true)
		if missing.Load() {
			http.NotFound(w, r)
		}
		return missing.Load()
	})+"#n=500", keepFiles, script(`delete window.VideoEncoder`))
	if p.settle(); fetched.Load() {
		t.Error("the exporter is fetched before any export")
	}
	missing.Store(true)
	p.click("#export")
	p.until(text("preview-failure") + `.includes("could not be loaded")`)
	missing.Store(false)

	p.click("#export-film")
	p.is(`$("save-video").disabled && $("no-encoder").checkVisibility()`, "true")
	p.fill("film-seconds", "121")
	p.press("#save-gif")
	p.until(text("export-error") + `.includes("from 1 to 120")`)
	p.fill("film-seconds", "120")
	p.eval(`$("save-gif").click(), setTimeout(() => ($("save-gif").click(), $("export-cancel").click()))`) // a double tap
	p.until(text("export-step") + `.includes("of 2400")`)
	p.is(text("export-error")+` + dispatchEvent(new Event("beforeunload", {cancelable: true}))`, "false")
	p.keys(kb.Escape)
	p.enter("n", "11000")
	p.is(answer, "834")
	p.enter("n", "many")
	p.click("#puzzle-rules")
	p.click("#export")
	p.eval("new Promise(r => setTimeout(r, 500))") // until then a press is taken for a double tap on Save
	p.press("#export-cancel")
	p.until(text("export-status") + ` == "Cancelled."`)
}

func decodeDataURL(t *testing.T, url string) *image.RGBA {
	t.Helper()
	_, data, _ := strings.Cut(url, ",")
	img, err := png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(data)))
	if err != nil {
		t.Fatal(err)
	}
	return rgba(img)
}
