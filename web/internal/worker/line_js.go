package worker

import (
	"syscall/js"

	"github.com/farstep-explorer/farstep/web/internal/codec"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/wire"
)

// A Line is one end of the line between the page and a worker. A message is a pair of byte arrays that are handed
// over, not cloned: a value, and its bulk, such as a frame's cells, which the codec would copy twice more.
type Line[Out, In view.Request | view.Reply] struct {
	Port   js.Value // a Worker, or within one its global object
	buffer []byte
}

// Send posts a message.
func (l *Line[Out, In]) Send(value Out, bulk []byte) {
	l.buffer = codec.Append(l.buffer[:0], &value)
	head, body := wire.Array(l.buffer), wire.Array(bulk)
	list := js.Global().Get("Array")
	l.Port.Call("postMessage", list.Call("of", head, body), list.Call("of", head.Get("buffer"), body.Get("buffer")))
}

// Open reads the data of a message event.
func (l *Line[Out, In]) Open(data js.Value) (value In, bulk js.Value) {
	l.buffer = wire.Values(data.Index(0), l.buffer)
	return codec.Read[In](l.buffer), data.Index(1)
}
