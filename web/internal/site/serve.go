package site

import (
	"bytes"
	"cmp"
	"fmt"
	"mime"
	"net/http"
	"os"
	"path"
	"strconv"
	"strings"
	"time"
)

// policy is the strictest content security policy that the page runs under.
const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"

// Handler serves the site that Build wrote to dir, compressed. It reads the
// whole site at once, so dir may be removed afterwards.
func Handler(dir string) (http.Handler, error) {
	files, err := readTree(os.DirFS(dir), ".")
	if err != nil {
		return nil, fmt.Errorf("reading the site in %s: %w", dir, err)
	}
	if files[index] == nil {
		return nil, fmt.Errorf("%s holds no site: it has no %s", dir, index)
	}
	routes := http.NewServeMux()
	for name, content := range files {
		page := resource(name, content)
		routes.Handle("GET /"+name, page)
		if name == index {
			routes.Handle("GET /{$}", page)
		}
	}
	return routes, nil
}

// resource serves one file.
func resource(name string, content []byte) http.HandlerFunc {
	packed := gzipped(content)
	tag := `W/"` + digest(content) + `"` // weak, as it stands for both encodings
	life := "public, max-age=31536000, immutable"
	if name == index || name == fallbackScript {
		life = "no-cache"
	}
	return func(w http.ResponseWriter, request *http.Request) {
		header := w.Header()
		header.Set("Content-Type", cmp.Or(mime.TypeByExtension(path.Ext(name)), "application/octet-stream"))
		header.Set("Content-Security-Policy", policy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", life)
		header.Set("ETag", tag)
		header.Set("Vary", "Accept-Encoding")
		body := content
		if strings.Contains(request.Header.Get("Accept-Encoding"), "gzip") {
			body = packed
			header.Set("Content-Encoding", "gzip")
			header.Set("Content-Length", strconv.Itoa(len(body)))
		}
		http.ServeContent(w, request, "", time.Time{}, bytes.NewReader(body))
	}
}
