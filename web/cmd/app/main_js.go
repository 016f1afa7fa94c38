// App is the program that runs the page in the main thread, and does the solving in each Web Worker.
package main

import (
	"syscall/js"

	"github.com/farstep-explorer/farstep/web/internal/panel"
	"github.com/farstep-explorer/farstep/web/internal/views"
	"github.com/farstep-explorer/farstep/web/internal/worker"
)

func main() {
	if js.Global().Get("document").Truthy() {
		panel.Run(views.All())
	} else {
		worker.Serve(worker.NewPort(), views.Solvers())
	}
}
