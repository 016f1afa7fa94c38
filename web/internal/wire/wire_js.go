// Package wire carries messages between the page and its workers, and has the few calls into JavaScript that both need.
package wire

import (
	"bytes"
	"encoding/gob"
	"syscall/js"

	"github.com/farstep-explorer/farstep/web/internal/view"
)

// A Wire is one end of the line between the page and a worker. A message is a pair of byte arrays that are handed
// over, not cloned: a value in gob, and its bulk, such as a frame's cells, which gob would copy twice more.
type Wire[Out, In view.Request | view.Reply] struct {
	port    js.Value
	out, in bytes.Buffer
	encoder *gob.Encoder
	decoder *gob.Decoder
}

// New sends to a Worker, or from one to its page.
func New[Out, In view.Request | view.Reply](port js.Value) *Wire[Out, In] {
	w := &Wire[Out, In]{port: port}
	w.encoder, w.decoder = gob.NewEncoder(&w.out), gob.NewDecoder(&w.in)
	return w
}

// Send posts a message.
func (w *Wire[Out, In]) Send(value Out, bulk []byte) {
	w.out.Reset()
	if err := w.encoder.Encode(value); err != nil {
		panic(err) // both ends are built from these types
	}
	head, body := Array(w.out.Bytes()), Array(bulk)
	list := js.Global().Get("Array")
	w.port.Call("postMessage", list.Call("of", head, body), list.Call("of", head.Get("buffer"), body.Get("buffer")))
}

// Open reads the data of a message event. Every message must be opened, in order.
func (w *Wire[Out, In]) Open(data js.Value) (value In, bulk js.Value) {
	w.in.Write(Bytes(data.Index(0), w.in.AvailableBuffer()))
	if err := w.decoder.Decode(&value); err != nil {
		panic(err)
	}
	w.in.Reset()
	return value, data.Index(1)
}

// Array copies bytes to a new Uint8Array.
func Array(b []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(b))
	js.CopyBytesToJS(array, b)
	return array
}

// Bytes copies a Uint8Array, into buffer if that is large enough.
func Bytes(array js.Value, buffer []byte) []byte {
	size := array.Length()
	if cap(buffer) < size {
		buffer = make([]byte, size)
	}
	js.CopyBytesToGo(buffer[:size], array)
	return buffer[:size]
}

// Listen calls handle with each event of a kind. Options name those of addEventListener that are true.
func Listen(target js.Value, kind string, handle func(event js.Value), options ...string) {
	set := js.Global().Get("Object").New()
	set.Set("passive", false)
	for _, option := range options {
		set.Set(option, true)
	}
	target.Call("addEventListener", kind, Callback(handle), set)
}

// Callback makes a JavaScript function of one argument. An exception within it ends that call, and not the program.
func Callback(f func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		if err := Try(func() { f(append(args, js.Undefined())[0]) }); err != nil {
			js.Global().Get("console").Call("warn", err.Error())
		}
		return nil
	})
}

// Try gives the exception of a call into the browser as an error.
func Try(call func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = thrown
		default:
			panic(thrown)
		}
	}()
	call()
	return nil
}
