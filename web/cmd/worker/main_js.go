// Worker is the program that does all the solving, in a Web Worker.
package main

import (
	"syscall/js"

	"github.com/farstep-explorer/farstep/web/internal/message"
	"github.com/farstep-explorer/farstep/web/internal/solve"
)

// A port is a solve.Port on the worker's messages.
type port struct {
	wire    *message.Wire[message.Reply, message.Request]
	newest  *message.Request
	arrived chan struct{}
	// A message to oneself goes round the event loop without a timer's 4 ms.
	self   js.Value
	echoed chan struct{}
}

func main() {
	echo := js.Global().Get("MessageChannel").New()
	p := &port{
		wire:    message.NewWire[message.Reply, message.Request](js.Global()),
		arrived: make(chan struct{}, 1),
		self:    echo.Get("port1"),
		echoed:  make(chan struct{}, 1),
	}
	echo.Get("port2").Set("onmessage", message.Callback(func(js.Value) { p.echoed <- struct{}{} }))
	message.Listen(js.Global(), "message", p.take)
	js.Global().Call("postMessage", "started")
	solve.Serve(p)
}

func (p *port) take(event js.Value) {
	request, bulk := p.wire.Open(event.Get("data"))
	request.Data = message.Bytes(bulk, nil)
	p.newest = &request
	select {
	case p.arrived <- struct{}{}:
	default:
	}
}

func (p *port) Wait() *message.Request {
	for p.newest == nil {
		<-p.arrived
	}
	request := p.newest
	p.newest = nil
	return request
}

func (p *port) Peek() *message.Request {
	p.self.Call("postMessage", 0)
	<-p.echoed
	return p.newest
}

func (p *port) Send(reply message.Reply) {
	bulk := reply.Data
	if reply.Data = nil; reply.Frame != nil && reply.Frame.Trail != nil {
		cells := &reply.Frame.Trail.Cells
		bulk, cells.Colours = cells.Colours, nil
	}
	p.wire.Send(reply, bulk)
}
