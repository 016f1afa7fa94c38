package panel

import (
	"context"
	"errors"
	"sync"
	"syscall/js"

	"github.com/farstep-explorer/farstep/web/internal/message"
)

// A worker is one running copy of the solver's program.
type worker struct {
	wire *message.Wire[message.Request, message.Reply]
	stop func()
	dead chan struct{}

	// The Explorer numbers its requests upwards, and ask downwards.
	asked   int
	answer  func(message.Reply)
	unasked func(reply message.Reply, bulk js.Value)
}

// spawn blocks until a new worker is ready.
func spawn() (*worker, error) {
	port, err := await(window.Call("farstepWorker"))
	if err != nil {
		return nil, err
	}
	w := &worker{wire: message.NewWire[message.Request, message.Reply](port), dead: make(chan struct{})}
	w.stop = sync.OnceFunc(func() {
		port.Call("terminate")
		close(w.dead)
	})
	message.Listen(port, "error", func(js.Value) { w.stop() })
	message.Listen(port, "message", func(event js.Value) {
		reply, bulk := w.wire.Open(event.Get("data"))
		if reply.ID > 0 {
			w.unasked(reply, bulk)
		} else if reply.ID == w.asked {
			unpack(&reply, bulk, nil)
			w.answer(reply)
		}
	})
	return w, nil
}

// unpack puts a reply's bulk back where it belongs. Cells go into buffer, and the buffer to use next is returned.
func unpack(reply *message.Reply, bulk js.Value, buffer []byte) []byte {
	if reply.Frame == nil || reply.Frame.Trail == nil {
		reply.Data = message.Bytes(bulk, nil)
		return buffer
	}
	reply.Frame.Trail.Cells.Colours = message.Bytes(bulk, buffer)
	return reply.Frame.Trail.Cells.Colours
}

// A refusal is a worker's failure, already worded for the page.
type refusal string

func (r refusal) Error() string { return string(r) }

// ask blocks until a request is answered. Progress may be nil.
func (w *worker) ask(ctx context.Context, r message.Request, progress func(share float64, status string)) (message.Reply, error) {
	done := make(chan message.Reply, 1)
	w.answer = func(reply message.Reply) {
		if !reply.Working {
			done <- reply
		} else if progress != nil && ctx.Err() == nil {
			progress(reply.Share, reply.Status)
		}
	}
	w.asked--
	bulk := r.Data
	r.ID, r.Data = w.asked, nil
	w.wire.Send(r, bulk)
	select {
	case reply := <-done:
		if reply.Failure != "" {
			return reply, refusal(reply.Failure)
		}
		return reply, nil
	case <-w.dead:
		return message.Reply{}, errors.New("the solver stopped unexpectedly: try again, with less")
	case <-ctx.Done():
		return message.Reply{}, ctx.Err()
	}
}
