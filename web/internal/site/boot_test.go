//go:build !js

package site

import (
	"bytes"
	"context"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/farstep-explorer/farstep/web/internal/chrome"
)

// A tab is a page of the fixture, open in the browser.
type tab struct {
	*testing.T
	ctx context.Context
}

// open runs the scripts before the page's own.
func open(t *testing.T, browser context.Context, url string, scripts ...string) tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(browser)
	t.Cleanup(closeTab)
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	t.Cleanup(cancel)
	for _, source := range scripts {
		if _, err := chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source}); err != nil {
			t.Fatal(err)
		}
	}
	if err := chromedp.Do(ctx, chromedp.Navigate(url)); err != nil {
		t.Fatal(err)
	}
	return tab{t, ctx}
}

func (t tab) do(action chromedp.Action[chromedp.Void]) {
	t.Helper()
	if err := chromedp.Do(t.ctx, action); err != nil {
		t.Fatal(err)
	}
}

func (t tab) await(state string) {
	t.Helper()
	t.do(chromedp.WaitReady(chromedp.CSS(`body[data-state="` + state + `"]`)))
}

// expect checks that the script's result contains want.
func (t tab) expect(script, want string) {
	t.Helper()
	got, err := chromedp.Run(t.ctx, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise))
	if err != nil || !strings.Contains(got, want) {
		t.Errorf("%s\ngave %q, %v; want %q", script, got, err, want)
	}
}

func listen(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

const alert = `document.getElementById("error").textContent`

// ask is a script that sends a message to a worker and reports what comes back.
func ask(message string) string {
	return `farstepWorker().then(worker => new Promise(resolve => {
		worker.onmessage = event => resolve("reply " + event.data);
		worker.onerror = event => resolve("error " + event.message);
		worker.postMessage("` + message + `");
	}))`
}

func TestBoot(t *testing.T) {
	browser, cancel, err := chrome.Start(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer cancel()
	site := fixtureHandler(t)

	t.Run("workers start from one download and report their end", func(t *testing.T) {
		var downloads atomic.Int32
		page := open(t, browser, listen(t, func(w http.ResponseWriter, r *http.Request) {
			if strings.HasSuffix(r.URL.Path, ".bin") {
				downloads.Add(1)
			}
			site.ServeHTTP(w, r)
		}))
		page.await("ready")
		page.expect(`String(document.getElementById("load-progress").position === 1)`, "true")
		page.expect(ask("first"), "reply first")
		page.expect(ask("exit"), "the solver stopped")
		page.expect(ask("panic"), "the solver stopped")
		page.expect(ask("again"), "reply again")
		if n := downloads.Load(); n != 1 {
			t.Errorf("%d downloads of the app", n)
		}
		page.expect(`quit(), "done"`, "done")
		page.await("error")
		page.expect(alert, "stopped unexpectedly")
	})

	t.Run("a plain server, a sub-path and a wrong MIME type", func(t *testing.T) {
		files := http.StripPrefix("/a/b", http.FileServer(http.Dir(fixture)))
		open(t, browser, listen(t, func(w http.ResponseWriter, r *http.Request) {
			if strings.HasSuffix(r.URL.Path, ".bin") {
				w.Header().Set("Content-Type", "text/plain")
			}
			files.ServeHTTP(w, r)
		})+"/a/b/").await("ready")
	})

	t.Run("a host that declares the programs' gzip", func(t *testing.T) {
		page := open(t, browser, listen(t, func(w http.ResponseWriter, r *http.Request) {
			if strings.HasSuffix(r.URL.Path, ".bin") {
				w.Header().Set("Content-Encoding", "gzip")
			}
			http.FileServer(http.Dir(fixture)).ServeHTTP(w, r)
		}))
		page.await("ready")
		page.expect(`document.getElementById("load-progress").position.toFixed(3)`, "1.000")
	})

	// The first few answers for index.html name a script that is gone.
	afterDeploy := func(t *testing.T, staleAnswers int32) (tab, *atomic.Int32) {
		stale, asked := bytes.ReplaceAll(fixtureFiles(t)[index], []byte("assets/boot."), []byte("assets/boot.old")), new(atomic.Int32)
		return open(t, browser, listen(t, func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path == "/" && asked.Add(1) <= staleAnswers {
				w.Header().Set("Cache-Control", "max-age=600")
				_, _ = w.Write(stale)
				return
			}
			site.ServeHTTP(w, r)
		})+"/#n=5"), asked
	}
	t.Run("HTML from before a deploy is fetched again", func(t *testing.T) {
		page, _ := afterDeploy(t, 1)
		page.await("ready")
		page.expect("location.hash", "#n=5")
	})
	t.Run("HTML that stays out of date says so", func(t *testing.T) {
		page, asked := afterDeploy(t, 2)
		page.await("error")
		if page.expect(alert, "just been updated"); asked.Load() != 2 {
			t.Errorf("index.html was fetched %d times", asked.Load())
		}
		page.do(chromedp.Click(chromedp.CSS("#retry")))
		page.await("ready")
	})

	for script, want := range map[string]string{
		"delete DecompressionStream":                    "needs Safari 16.5, Firefox 121 or Chrome 112",
		`CSS.supports = what => !what.includes(":has")`: "needs Safari 16.5, Firefox 121 or Chrome 112",
		"delete WebAssembly":                            "needs WebAssembly",
	} {
		t.Run("a browser after "+script, func(t *testing.T) {
			page := open(t, browser, listen(t, site.ServeHTTP), script)
			page.await("error")
			page.expect(alert, want)
		})
	}

	t.Run("a sandbox without allow-same-origin gets one message", func(t *testing.T) {
		page := open(t, browser, listen(t, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Security-Policy", "sandbox allow-scripts")
			http.FileServer(http.Dir(fixture)).ServeHTTP(w, r)
		}))
		page.await("error")
		page.expect(`"times: " + document.body.innerText.match(/allow-same-origin/g).length`, "times: 1")
	})

	t.Run("a user name and a password", func(t *testing.T) {
		open(t, browser, strings.Replace(listen(t, site.ServeHTTP), "//", "//user:password@", 1)).await("ready")
	})

	t.Run("a file says how to serve it", func(t *testing.T) {
		page := open(t, browser, "file://"+filepath.ToSlash(filepath.Join(fixture, index)))
		page.await("error")
		page.expect(alert, "http.server")
	})

	for _, failure := range []struct {
		name, prefix, suffix string
		status               int
		want                 string
	}{
		{"app unavailable", "/assets/app.", ".bin", 503, "answered 503 for assets/app."},
		{"app gone", "/assets/app.", ".bin", 404, "answered 404 for assets/app."},
		{"app forbidden", "/assets/app.", ".bin", 403, "answered 403 for assets/app."},
		{"script unavailable", "/assets/worker.", ".js", 503, "did not load"},
		{"app damaged", "/assets/app.", ".bin", 200, "the download broke off, or arrived damaged"},
		{"app cut short", "/assets/app.", ".bin", 206, "the download broke off, or arrived damaged"},
	} {
		t.Run("Retry after "+failure.name, func(t *testing.T) {
			var mended atomic.Bool
			page := open(t, browser, listen(t, func(w http.ResponseWriter, r *http.Request) {
				if !mended.Load() && strings.HasPrefix(r.URL.Path, failure.prefix) && strings.HasSuffix(r.URL.Path, failure.suffix) {
					if failure.status == http.StatusPartialContent {
						_, _ = w.Write(fixtureFiles(t)[r.URL.Path[1:]][:50_000])
						w.(http.Flusher).Flush()
						panic(http.ErrAbortHandler)
					}
					http.Error(w, "not a program", failure.status)
					return
				}
				site.ServeHTTP(w, r)
			}))
			page.await("error")
			page.expect(alert, failure.want)
			mended.Store(true)
			page.do(chromedp.Click(chromedp.CSS("#retry")))
			page.await("ready")
			page.expect(`"[" + `+alert+` + "]"`, "[]")
			page.expect(ask("hello"), "reply hello")
		})
	}
}
