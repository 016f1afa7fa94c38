//go:build unix

package main

import (
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

// A line is a server that compresses nothing, behind one link that all its answers share.
type line struct {
	files     http.Handler
	perSecond float64 // bytes
	mutex     sync.Mutex
	free      time.Time
	sent      map[string]int64 // by path
}

type lineWriter struct {
	http.ResponseWriter
	*line
	path string
}

func (l *line) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	l.files.ServeHTTP(lineWriter{w, l, r.URL.Path}, r)
}

func (w lineWriter) Write(data []byte) (int, error) {
	w.mutex.Lock()
	if time.Since(w.free) > 20*time.Millisecond { // the line has been idle, and not just this goroutine late
		w.free = time.Now()
	}
	w.free = w.free.Add(time.Duration(float64(len(data)) / w.perSecond * float64(time.Second)))
	w.sent[w.path] += int64(len(data))
	arrival := w.free
	w.mutex.Unlock()
	time.Sleep(time.Until(arrival))
	return w.ResponseWriter.Write(data)
}

// download opens a link once at 1.6 Mbit/s. It counts what is sent, so nothing that the page fetches is forgotten.
// Every control works without the canvas's program, as the browser tests show by withholding it.
func download(b *bench) []row {
	b.product()
	l := &line{files: http.FileServer(http.Dir(filepath.Join(b.scratch, "product"))), perSecond: 1.6e6 / 8, sent: map[string]int64{}}
	server := httptest.NewServer(l)
	times := ask[[2]float64](b, server.URL+"/#n=1e18", smallWindow, `Promise.all(["ready", "webgl"].map(watch.reach))`)
	server.Close()
	var first, all int64
	for path, size := range l.sent {
		all += size
		if !strings.HasPrefix(path, "/assets/canvas.") {
			first += size
		}
	}
	size := func(work string, bytes, limit int64) row {
		return row{work: work, farstep: megabytes(bytes), target: "≤ " + megabytes(limit), met: bytes <= limit}
	}
	return []row{
		size("Download until every control works", first, 2.45e6), size("Download with the canvas", all, 5.3e6),
		{work: "Link to `ready` at 1.6 Mbit/s", farstep: span(fromMilliseconds(times[0])), result: "the canvas at " + span(fromMilliseconds(times[1]))},
	}
}
