//go:build js && wasm

// Empty is the least Ebitengine program: the baseline for opening a link.
package main

import (
	"image/color"
	"log"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

type game struct{ drawn bool }

// Update follows the first Draw only once that frame has gone to WebGL.
func (g *game) Update() error {
	if !g.drawn {
		return nil
	}
	js.Global().Get("document").Get("body").Get("dataset").Set("state", "ready")
	return ebiten.Termination
}

func (g *game) Draw(screen *ebiten.Image) {
	screen.Fill(color.White)
	g.drawn = true
}

func (*game) Layout(w, h int) (int, int) { return w, h }

func main() {
	if err := ebiten.RunGame(&game{}); err != nil {
		log.Fatal(err)
	}
}
