package worker

import (
	"runtime/debug"
	"syscall/js"

	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/wire"
)

// A port is a Port on a Web Worker's messages.
type port struct {
	line    Line[view.Reply, view.Request]
	arrived []view.Request
	arrival chan struct{}

	// A message to oneself goes round the event loop without a timer's 4 ms.
	self   js.Value
	echoed chan struct{}
}

// NewPort tells the page that this worker has started.
func NewPort() Port {
	echo := js.Global().Get("MessageChannel").New()
	p := &port{arrival: make(chan struct{}, 1), self: echo.Get("port1"), echoed: make(chan struct{}, 1)}
	p.line.Port = js.Global()
	echo.Get("port2").Set("onmessage", wire.Callback(func(js.Value) { p.echoed <- struct{}{} }))
	wire.Listen(js.Global(), "message", p.take)
	js.Global().Call("postMessage", "started")
	return p
}

func (p *port) take(event js.Value) {
	request, bulk := p.line.Open(event.Get("data"))
	request.Data = wire.Bytes(bulk)
	request.OnPhone = js.Global().Get("name").String() == "phone" // boot.js names the worker for the device
	p.arrived = append(p.arrived, request)
	select {
	case p.arrival <- struct{}{}:
	default:
	}
}

func (p *port) Receive(wait bool) []view.Request {
	if !wait {
		p.self.Call("postMessage", 0)
		<-p.echoed
	}
	for wait && len(p.arrived) == 0 {
		<-p.arrival
	}
	requests := p.arrived
	p.arrived = nil
	return requests
}

func (p *port) Send(reply view.Reply) {
	bulk := reply.Data
	reply.Data = nil
	if reply.Frame != nil && reply.Frame.Trail != nil {
		cells := &reply.Frame.Trail.Cells
		bulk, cells.Colours = cells.Colours, nil
	}
	p.line.Send(reply, bulk)
}

// Reserve has the collector work harder as the job fills its budget, where it would let the heap grow to twice that.
func (*port) Reserve(bytes int64) { debug.SetMemoryLimit(bytes + bytes/8) }
