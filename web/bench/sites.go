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
	"strconv"
	"strings"
	"sync"

	"github.com/farstep-explorer/farstep/web/internal/site"
)

// A server serves a site as "make run" does, on loopback, and notes what it sends.
type server struct {
	*httptest.Server
	mutex sync.Mutex
	sent  map[string]int64 // the bytes of each path, compressed
}

// serve builds a site, once.
func (b *bench) serve(name string, build func(dir string) error) (*server, error) {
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
	s := &server{sent: map[string]int64{}}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// An isolated page has a clock of 5 µs, not 100.
		w.Header().Set("Cross-Origin-Opener-Policy", "same-origin")
		w.Header().Set("Cross-Origin-Embedder-Policy", "require-corp")
		handler.ServeHTTP(w, r)
		if size, err := strconv.ParseInt(w.Header().Get("Content-Length"), 10, 64); err == nil {
			s.mutex.Lock()
			defer s.mutex.Unlock()
			s.sent[r.URL.Path] = size
		}
	}))
	b.sites[name] = s
	return s, nil
}

// bytesSent sums the paths that have both a prefix and a suffix.
func (s *server) bytesSent(prefix, suffix string) (sum int64) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for path, size := range s.sent {
		if strings.HasPrefix(path, prefix) && strings.HasSuffix(path, suffix) {
			sum += size
		}
	}
	return sum
}

// product serves Farstep's page.
func (b *bench) product() (*server, error) {
	return b.serve("product", func(dir string) error { return site.Build(b.ctx, ".", dir, "") })
}

//go:embed static
var static embed.FS

// probes serves the folder static, with the programs frames and empty.
func (b *bench) probes() (*server, error) {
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
		for _, program := range []string{"frames", "empty"} {
			err = errors.Join(err, b.build("./web/bench/"+program, filepath.Join(dir, program+".wasm"), "GOOS=js", "GOARCH=wasm"))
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
