// Exporter is the program that draws and encodes pictures and films, in a Web Worker.
package main

import (
	"runtime/debug"

	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/exporter"
	"github.com/farstep-explorer/farstep/web/internal/video"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/views"
	"github.com/farstep-explorer/farstep/web/internal/worker"
)

// It does one task. The page then ends the worker.
func main() {
	debug.SetGCPercent(50) // a picture is many megabytes, and WebAssembly's memory never shrinks
	port := worker.NewPort()
	r := port.Receive(true)[0]
	e := exporter.Exporter{Solvers: views.Solvers(), NewVideo: video.New, Progress: func(share float64, status string) {
		port.Send(view.Reply{ID: r.ID, Working: true, Share: share, Status: status})
	}}
	reply, err := e.Do(&r)
	if err != nil {
		reply = view.Reply{Failure: display.Sentence(err)}
	}
	reply.ID = r.ID
	port.Send(reply)
	select {}
}
