// This page reports that it runs, and exits when quit is called.
package main

import (
	"os"
	"syscall/js"
)

func main() {
	quit := make(chan struct{})
	js.Global().Set("quit", js.FuncOf(func(js.Value, []js.Value) any { close(quit); return nil }))
	js.Global().Get("document").Get("body").Get("dataset").Set("state", "ready")
	js.Global().Get("document").Get("body").Get("dataset").Set("picture", os.Getenv("PICTURE"))
	<-quit
}
