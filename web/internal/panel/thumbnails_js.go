package panel

import (
	"bytes"

	"github.com/farstep-explorer/farstep/game/palette"
	"github.com/farstep-explorer/farstep/game/raster"
	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/web/internal/view"
)

// An overview is the picture in the overview map.
type overview struct {
	shown   *scene.Frame
	palette *palette.Palette
}

func (o *overview) show(f *scene.Frame, colours *palette.Palette) {
	if old := o.shown; f == nil || old != nil && o.palette == colours && old.Camera.Same(f.Camera) &&
		bytes.Equal(old.Trail.Cells.Colours, f.Trail.Cells.Colours) {
		return
	}
	o.shown, o.palette = f, colours
	putImage(canvasIn("map"), raster.Thumbnail(f, view.MapSize, colours))
}
