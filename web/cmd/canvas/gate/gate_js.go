// Package gate lets Ebitengine run a frame only when one is wanted.
//
// Ebitengine calls requestAnimationFrame after each frame, for ever. It looks that function up once, when its package
// is initialised. Go initialises this package earlier, since its path sorts first, and it replaces the function.
package gate

import "syscall/js"

var (
	browsers = js.Global().Get("requestAnimationFrame")
	waiting  js.Value // Ebitengine's callback, between its frames
)

func init() {
	js.Global().Set("requestAnimationFrame", js.FuncOf(func(_ js.Value, args []js.Value) any {
		waiting = args[0]
		return nil
	}))
}

// Restore gives everyone else the browser's own function back.
func Restore() { js.Global().Set("requestAnimationFrame", browsers) }

// RunFrame returns when Ebitengine has run one frame.
func RunFrame() { waiting.Invoke() }
