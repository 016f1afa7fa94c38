package main

import (
	"bytes"
	"cmp"
	"fmt"
	"image/png"
	"math"

	"github.com/farstep-explorer/farstep/game/paint"
	"github.com/farstep-explorer/farstep/game/palette"
	"github.com/farstep-explorer/farstep/game/raster"
	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/ant"
)

// readPicture checks the picture's flags, and gives the encoder of the whole trail with the ant marked.
func readPicture(line commandLine) (encoder, error) {
	size, colours := raster.Size{W: 2048, H: 2048}, palette.Paper
	if err := cmp.Or(readFlag(line, "size", raster.ParseSize, &size), readFlag(line, "palette", palette.Parse, &colours)); err != nil {
		return nil, err
	}
	return func(grid *ant.Grid) (data []byte, note string, err error) {
		v := size.Viewport()
		frame := scene.Moment{Grid: grid, Palette: colours}.Frame(scene.Aim{View: scene.Whole, Viewport: v}, nil)
		if cells := -frame.Camera.Zoom - math.Log2(v.Scale); cells > 1 {
			note = fmt.Sprintf("it shows the whole trail, with about 2^%.0f cells across a pixel", cells)
		}
		var encoded bytes.Buffer
		err = png.Encode(&encoded, raster.Trail(scene.Picture{Frame: frame, Camera: frame.Camera, Viewport: v, Palette: colours},
			paint.Style{Ant: true, Grid: true}))
		return encoded.Bytes(), note, err
	}, nil
}
