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

// TestOtherEngines opens a link, checks its answer and its pixels in both ways of drawing, and copies the link.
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
			link := front(t, func(_ http.ResponseWriter, r *http.Request) bool {
				if strings.HasPrefix(r.URL.Path, "/assets/canvas.") {
					<-held.Done()
				}
				return false
			}) + "/#view=ant&n=1e18&zoom=3"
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
		})
	}
}
