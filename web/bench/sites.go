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

// serve builds a site, once, and serves it as "make run" does, on loopback.
func (b *bench) serve(name string, build func(dir string) error) (*httptest.Server, error) {
	if s := b.sites[name]; s != nil {
		return s, nil
	}
	dir := filepath.Join(b.scratch, name)
	if err := build(dir); err != nil {
		return nil, err
	}
	handler, err := site.Handler(dir)
	if err != nil {
		return nil, err
	}
	s := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// An isolated page has a clock of 5 µs, not 100.
		w.Header().Set("Cross-Origin-Opener-Policy", "same-origin")
		w.Header().Set("Cross-Origin-Embedder-Policy", "require-corp")
		handler.ServeHTTP(w, r)
	}))
	b.sites[name] = s
	return s, nil
}

// product serves Farstep's page.
func (b *bench) product() (*httptest.Server, error) {
	return b.serve("product", func(dir string) error { return site.Build(b.ctx, ".", dir, site.Addresses{}) })
}

//go:embed static
var static embed.FS

// probes serves the folder static, with the programs frames and empty.
func (b *bench) probes() (*httptest.Server, error) {
	return b.serve("static", func(dir string) error {
		root, err := exec.CommandContext(b.ctx, "go", "env", "GOROOT").Output()
		if err != nil {
			return fmt.Errorf("go env: %w", err)
		}
		glue, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
		if err != nil {
			return err
		}
		err = errors.Join(os.CopyFS(b.scratch, static), os.WriteFile(filepath.Join(dir, "wasm_exec.js"), glue, 0o644))
		for program, flags := range map[string][]string{"frames": site.AppFlags, "empty": nil} {
			err = errors.Join(err, b.build("./web/bench/"+program, filepath.Join(dir, program+".wasm"), flags, "GOOS=js", "GOARCH=wasm"))
		}
		return err
	})
}

// inWorker sends arguments to a script in static, and gives its reply.
func inWorker[T any](b *bench, script string, args ...string) (reply T, err error) {
	s, err := b.probes()
	if err != nil {
		return reply, err
	}
	return ask[T](b, s.URL, fmt.Sprintf("watch.worker(%q, %q.split(' '))", script, strings.Join(args, " ")))
}
