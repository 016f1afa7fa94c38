//go:build unix

package main

import (
	"embed"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/farstep-explorer/farstep/web/internal/site"
)

// serve builds a site, once, and serves it as "make run" does, on loopback. It gives the address.
func (b *bench) serve(name string, build func(dir string)) string {
	if s := b.sites[name]; s != nil {
		return s.URL
	}
	dir := filepath.Join(b.scratch, name)
	build(dir)
	handler := must(site.Handler(dir))
	b.sites[name] = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// An isolated page has a clock of 5 µs, not 100.
		w.Header().Set("Cross-Origin-Opener-Policy", "same-origin")
		w.Header().Set("Cross-Origin-Embedder-Policy", "require-corp")
		handler.ServeHTTP(w, r)
	}))
	return b.sites[name].URL
}

// product serves Farstep's page.
func (b *bench) product() string {
	return b.serve("product", func(dir string) { check(site.Build(b.ctx, ".", dir, site.Addresses{})) })
}

//go:embed static
var static embed.FS

// probes serves the folder static, with the programs frames and empty.
func (b *bench) probes() string {
	return b.serve("static", func(dir string) {
		root := must(exec.CommandContext(b.ctx, "go", "env", "GOROOT").Output())
		glue := must(os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js")))
		check(errors.Join(os.CopyFS(b.scratch, static), os.WriteFile(filepath.Join(dir, "wasm_exec.js"), glue, 0o644)))
		for program, flags := range map[string][]string{"frames": site.AppFlags, "empty": nil} {
			b.build("./web/bench/"+program, filepath.Join(dir, program+".wasm"), flags, "GOOS=js", "GOARCH=wasm")
		}
	})
}

// inWorker sends arguments to a script in static, and gives its reply.
func inWorker[T any](b *bench, script string, args ...string) T {
	return ask[T](b, b.probes(), smallWindow, fmt.Sprintf("watch.worker(%q, %q.split(' '))", script, strings.Join(args, " ")))
}
