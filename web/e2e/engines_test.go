//go:build engines && unix

package e2e

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"image/png"
	"net/http"
	"strings"
	"testing"
	"time"
)

// TestOtherEngines opens a link, checks its answer and its pixels in both ways of drawing, copies the link,
// and saves and decodes a picture and a film.
func TestOtherEngines(t *testing.T) {
	for name, start := range map[string]func(*testing.T) driver{"Firefox": firefox, "WebKit": webkit} {
		t.Run(name, func(t *testing.T) {
			send := start(t)
			do := func(path, name, parameters string) (text string) {
				t.Helper()
				value, err := send(path, name, []byte(parameters))
				if err = cmp.Or(err, json.Unmarshal(value, &text)); err != nil {
					t.Fatal(err)
				}
				return text
			}
			eval := func(source string) string {
				return do("/execute/sync", "ExecuteScript", `{"args":[],"script":`+quoted(`const $ = id => document.getElementById(id); return String(`+source+`)`)+`}`)
			}
			eventually := func(check func() error) {
				t.Helper()
				began := time.Now()
				for err := check(); err != nil; err = check() {
					if time.Since(began) > 2*time.Minute {
						t.Fatalf("%v: %.600s", err, eval(`document.body.innerText`))
					}
					time.Sleep(100 * time.Millisecond)
				}
			}
			until := func(condition string) {
				t.Helper()
				eventually(func() error {
					if eval(condition) != "true" {
						return errors.New(condition + " never holds")
					}
					return nil
				})
			}
			click := func(id string) {
				at := eval(`(r => '"x":' + (r.x + 9 | 0) + ',"y":' + (r.y + 9 | 0))(($("` + id + `").scrollIntoView({block: "nearest"}), $("` + id + `").getBoundingClientRect()))`)
				do("/actions", "PerformActions", `{"actions":[{"type":"pointer","id":"mouse","actions":[
					{"type":"pointerMove",`+at+`},{"type":"pointerDown","button":0},{"type":"pointerUp","button":0}]}]}`)
			}

			held, release := context.WithCancel(t.Context())
			site := front(t, func(w http.ResponseWriter, r *http.Request) bool {
				switch {
				case strings.HasPrefix(r.URL.Path, "/assets/canvas."):
					<-held.Done()
				case r.URL.Path == "/player":
					_, _ = fmt.Fprint(w, `<!doctype html><iframe id=page width=1000 height=700 src="/#n=500"></iframe><video id=film muted preload=auto></video>`)
				}
				return r.URL.Path == "/player"
			})
			link := site + "/#view=ant&n=1e18&zoom=3"
			defer release()
			do("/url", "Navigate", `{"url":`+quoted(link)+`}`)
			until(state + ` == "ready"`)
			if got := eval(answer); got != "115384615384614952" {
				t.Errorf("the answer is %s", got)
			}
			eval(overlays("0"))
			var w, h int
			if _, err := fmt.Sscan(eval(`document.body.clientWidth + " " + document.body.clientHeight`), &w, &h); err != nil {
				t.Fatal(err)
			}
			// WebKit's screenshot is of the last frame that it has composited, which may be older than the last script.
			for _, drawn := range []string{"software", "webgl"} {
				until(way + ` == "` + drawn + `"`)
				eventually(func() error {
					img, err := png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(do("/screenshot", "TakeScreenshot", `{"full":false}`))))
					if err != nil {
						t.Fatal(err)
					}
					return checkWindow(rgba(img), float64(w/2), float64(h/2), 1)
				})
				release()
			}

			eval(overlays(""))
			click("copy-link")
			until(`$("copied").textContent == "Copied"`)
			click("n")
			do("/actions", "PerformActions", `{"actions":[{"type":"key","id":"keys","actions":[
				{"type":"keyDown","value":"\uE009"},{"type":"keyDown","value":"v"},{"type":"keyUp","value":"v"},{"type":"keyUp","value":"\uE009"}]}]}`)
			until(`$("n").value == ` + quoted(link))

			// The browser's own decoders open what it has saved. The site's policy forbids media, so the player has a page of its own.
			do("/url", "Navigate", `{"url":`+quoted(site+"/player")+`}`)
			const page = `$("page").contentWindow`
			inPage := func(script string) {
				eval(`(($, w) => { ` + script + ` })(id => ` + page + `.document.getElementById(id), ` + page + `)`)
			}
			until(page + `.document.body?.dataset.state == "ready"`)
			inPage(`w.URL.createObjectURL = blob => (top.saved = blob, "#"); w.HTMLAnchorElement.prototype.click = () => {}`)
			inPage(`$("export").click(); $("png-size").value = "300x200"; $("save-png").click()`)
			until(`window.saved?.type == "image/png"`)
			eval(`createImageBitmap(saved).then(picture => window.size = picture.width + "x" + picture.height)`)
			until(`window.size == "300x200"`)
			inPage(`$("export-film").click(); $("film-seconds").value = 1; $("film-size").value = "1280x720"; $("save-video").click()`)
			if eval(page+`.document.getElementById("save-video").disabled`) == "true" {
				until(`"` + name + `" == "WebKit" && !window.VideoEncoder`)
				return
			}
			until(`saved.type.startsWith("video/")`)
			eval(`$("film").src = URL.createObjectURL(saved)`)
			until(`$("film").readyState >= 2 && $("film").videoWidth == 1280 && Math.abs($("film").duration - 1) < 0.04`)
			eval(`$("film").currentTime = 0.95`)
			until(`(c => (c.drawImage($("film"), 0, 0), [...c.getImageData(4, 300, 1, 1).data].every((v, i) => Math.abs(v - [250, 248, 242, 255][i]) < 5)))
				(Object.assign(document.createElement("canvas"), {width: 1280, height: 720}).getContext("2d")) && !$("film").seeking`)
			t.Log("the film is", eval("saved.type"))
		})
	}
}
