package panel

import (
	"context"
	"sync"
	"syscall/js"

	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/wire"
	"github.com/farstep-explorer/farstep/web/internal/worker"
)

// A process is one running copy of the app or of the exporter, in a Web Worker.
type process struct {
	line  worker.Line[view.Request, view.Reply]
	stop  func()
	life  context.Context // ends when the worker is stopped or dies
	cells []uint8         // of the frame on show, which the next one overwrites
}

// spawn blocks until a new worker is ready. Start names the function of boot.js that starts its program.
// It joins the worker to a client, and onReply is called after each reply.
func spawn(start string, client *worker.Client, onReply func(view.Reply)) (*process, error) {
	port, err := wire.Await(window.Call(start))
	if err != nil {
		return nil, err
	}
	life, end := context.WithCancel(context.Background())
	w := &process{line: worker.Line[view.Request, view.Reply]{Port: port}, life: life}
	client.Send = w.send // a worker that has ended drops what it is sent
	stopErrors := wire.Listen(port, "error", func(js.Value) { w.stop() })
	stopMessages := wire.Listen(port, "message", func(event js.Value) {
		if reply, bulk := w.line.Open(event.Get("data")); client.Wants(reply.ID) {
			w.unpack(&reply, bulk)
			client.Receive(reply)
			onReply(reply)
		}
	})
	w.stop = sync.OnceFunc(func() {
		port.Call("terminate")
		stopErrors()
		stopMessages()
		end()
	})
	return w, nil
}

func (w *process) send(r view.Request) {
	bulk := r.Data
	r.Data = nil
	w.line.Send(r, bulk)
}

// unpack puts a reply's bulk back where it belongs.
func (w *process) unpack(reply *view.Reply, bulk js.Value) {
	switch {
	case reply.Frame == nil || reply.Frame.Trail == nil:
		reply.Data = wire.Bytes(bulk)
	case reply.Result != nil: // a task's frame, such as a card's in the atlas, is kept while others arrive
		reply.Frame.Trail.Cells.Colours = wire.Bytes(bulk)
	default:
		w.cells = wire.Values(bulk, w.cells)
		reply.Frame.Trail.Cells.Colours = w.cells
	}
}
