// In the page this app reports that it runs, and exits when quit is called.
// In a worker it echoes messages, and exits or panics when told to.
package main

import "syscall/js"

func main() {
	messages := make(chan string, 1)
	if document := js.Global().Get("document"); document.Truthy() {
		js.Global().Set("quit", js.FuncOf(func(js.Value, []js.Value) any { close(messages); return nil }))
		document.Get("body").Get("dataset").Set("state", "ready")
		<-messages
		return
	}
	js.Global().Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		messages <- args[0].Get("data").String()
		return nil
	}))
	js.Global().Call("postMessage", "running")
	for message := range messages {
		switch message {
		case "exit":
			return
		case "panic":
			panic(message)
		}
		js.Global().Call("postMessage", message)
	}
}
