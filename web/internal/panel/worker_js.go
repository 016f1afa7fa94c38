package panel

import (
	"sync"
	"syscall/js"

	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/wire"
	"github.com/farstep-explorer/farstep/web/internal/worker"
)

// A process is one running copy of the solver's program, or of the exporter's.
type process struct {
	wire  *wire.Wire[view.Request, view.Reply]
	stop  func()
	dead  chan struct{}
	cells []uint8 // of the frame on show, which the next one overwrites
}

// spawn blocks until a new worker is ready. Start names the function of boot.js that starts its program.
// Its replies go to a client, and onReply is called after each.
func spawn(start string, client *worker.Client, onReply func(view.Reply)) (*process, error) {
	port, err := wire.Await(window.Call(start))
	if err != nil {
		return nil, err
	}
	w := &process{wire: &wire.Wire[view.Request, view.Reply]{Port: port}, dead: make(chan struct{})}
	w.stop = sync.OnceFunc(func() {
		port.Call("terminate")
		close(w.dead)
	})
	wire.Listen(port, "error", func(js.Value) { w.stop() })
	wire.Listen(port, "message", func(event js.Value) {
		if event.Get("data").Get("slots").Truthy() { // a first answer that has come too late
			return
		}
		if reply, bulk := w.wire.Open(event.Get("data")); client.Wants(reply.ID) {
			w.unpack(&reply, bulk, client.IsTask(reply.ID))
			client.Receive(reply)
			onReply(reply)
		}
	})
	return w, nil
}

func (w *process) send(r view.Request) {
	bulk := r.Data
	r.Data = nil
	w.wire.Send(r, bulk)
}

// unpack puts a reply's bulk back where it belongs.
func (w *process) unpack(reply *view.Reply, bulk js.Value, task bool) {
	switch {
	case reply.Frame == nil || reply.Frame.Trail == nil:
		reply.Data = wire.Bytes(bulk, nil)
	case task:
		reply.Frame.Trail.Cells.Colours = wire.Bytes(bulk, nil)
	default:
		w.cells = wire.Bytes(bulk, w.cells)
		reply.Frame.Trail.Cells.Colours = w.cells
	}
}
