// This worker echoes messages, and exits or panics when told to.
package main

import "syscall/js"

func main() {
	messages := make(chan string, 1)
	js.Global().Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		if data := args[0].Get("data"); data.Type() == js.TypeString { // and not the link
			messages <- data.String()
		}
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
