// Package wire has the few calls into JavaScript that all the programs need.
package wire

import (
	"errors"
	"slices"
	"syscall/js"
	"unsafe"
)

// Array copies bytes to a new Uint8Array.
func Array(b []byte) js.Value {
	var room js.Value
	return Lend(&room, b)
}

// Lend copies values to a part of the Uint8Array room, as they lie in memory. They may hold no pointer.
// Room grows as needed. Using it again is several times quicker than filling a new array.
func Lend[T any](room *js.Value, values []T) js.Value {
	bytes := memory(values)
	if !room.Truthy() || room.Length() < len(bytes) {
		*room = js.Global().Get("Uint8Array").New(len(bytes))
	}
	js.CopyBytesToJS(*room, bytes)
	return room.Call("subarray", 0, len(bytes))
}

// Values is the inverse of Lend, also in another of the programs. It uses buffer if that is large enough.
func Values[T any](array js.Value, buffer []T) []T {
	count := array.Length() / int(unsafe.Sizeof(buffer[0]))
	buffer = slices.Grow(buffer[:0], count)[:count]
	js.CopyBytesToGo(memory(buffer), array)
	return buffer
}

// Bytes copies a Uint8Array.
func Bytes(array js.Value) []byte { return Values[byte](array, nil) }

func memory[T any](values []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*int(unsafe.Sizeof(values[0])))
}

// Listen calls handle with each event of a kind, until stop is called. Options name those of addEventListener that are true.
func Listen(target js.Value, kind string, handle func(event js.Value), options ...string) (stop func()) {
	set, callback := js.Global().Get("Object").New(), Callback(handle)
	set.Set("passive", false)
	for _, option := range options {
		set.Set(option, true)
	}
	target.Call("addEventListener", kind, callback, set)
	return func() {
		target.Call("removeEventListener", kind, callback, set)
		callback.Release()
	}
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

// A thrown is an exception of JavaScript's.
type thrown struct{ js.Value }

func (t thrown) Error() string { return js.Global().Call("String", t.Get("message")).String() }

// Is reports whether an error is an exception with a name.
func Is(err error, name string) bool {
	t, ok := errors.AsType[thrown](err)
	return ok && t.Get("name").String() == name
}

// Try gives the exception of a call into the browser as an error.
func Try(call func()) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case js.Error:
			err = thrown{js.Global().Call("Object", cause.Value)}
		default:
			panic(cause)
		}
	}()
	call()
	return nil
}

// Await blocks until a promise is settled.
func Await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	kept := Callback(func(v js.Value) { value = v; close(settled) })
	broken := Callback(func(v js.Value) {
		err = thrown{js.Global().Call("Object", v)}
		close(settled)
	})
	defer kept.Release()
	defer broken.Release()
	promise.Call("then", kept, broken)
	<-settled
	return value, err
}

// Context is a canvas's 2D context, which is null in a browser that gives none. It is kept off the graphics processor,
// where it would be slow to make.
func Context(canvas js.Value) js.Value {
	return canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
}
