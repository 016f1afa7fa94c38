package panel

import (
	"fmt"
	"image"
	"math"
	"slices"
	"syscall/js"
	"time"

	"github.com/farstep-explorer/farstep/game/drawing"
	"github.com/farstep-explorer/farstep/game/paint"
	"github.com/farstep-explorer/farstep/game/raster"
	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/wire"
)

// A screen shows the picture: on Ebitengine's canvas while that works, and otherwise in software on #still, which
// covers it. Either way the text is on #lettering, over both.
type screen struct {
	paint.Screen
	canvas canvas

	shown   scene.Picture
	scale   float64 // of that picture. It is 0 if the picture must be drawn afresh.
	shownAt time.Time
	way     string // "software" or "webgl"

	pixels    []uint8
	imageData js.Value
	texts     []drawing.Text
}

// mostPixels keeps a picture on a very large screen quick to draw in software, and within what Safari allows a canvas.
const mostPixels = 8.4e6

// show draws a picture, unless it is on show. While it keeps moving, software draws it coarsely so as to keep up.
func (s *screen) show(p scene.Picture, moving bool) {
	v, now, way := p.Viewport, time.Now(), "software"
	ratio := window.Get("devicePixelRatio").Float()
	fine := min(ratio, math.Sqrt(mostPixels/(v.W*v.H)))
	scale := fine
	if largest := s.canvas.largestSide(); largest > 0 {
		way, scale = "webgl", min(ratio, largest/max(v.W, v.H))
	} else if moving && now.Sub(s.shownAt) < 200*time.Millisecond {
		scale = min(scale, 1)
	}
	if way == s.way && scale == s.scale && !s.Moving && p.Same(s.shown) {
		return
	}
	d := s.Draw(p, scale, now)
	if way == "webgl" && !s.canvas.draw(d, s.Edition) {
		way = "software"
	}
	if way == "software" {
		s.drawInSoftware(d)
	}
	if way != s.way {
		body.Call("setAttribute", "data-picture", way)
		byID("still").Set("hidden", way != "software")
	}
	s.letter(d, fine/scale)
	s.shown, s.scale, s.shownAt, s.way = p, scale, now, way
}

func (s *screen) drawInSoftware(d *drawing.Drawing) {
	s.pixels = raster.Draw(d, s.pixels).Pix
	still := byID("still")
	if resize(still, d.Width, d.Height) || !s.imageData.Truthy() {
		s.imageData = window.Get("ImageData").New(d.Width, d.Height)
	}
	putPixels(still, s.imageData, s.pixels)
}

// letter writes a drawing's texts, magnified so much.
func (s *screen) letter(d *drawing.Drawing, magnified float64) {
	if len(d.Texts)+len(s.texts) == 0 {
		return
	}
	lettering := byID("lettering")
	resized := resize(lettering, int(math.Round(float64(d.Width)*magnified)), int(math.Round(float64(d.Height)*magnified)))
	context := lettering.Call("getContext", "2d")
	if !resized && slices.Equal(d.Texts, s.texts) || !context.Truthy() {
		return
	}
	s.texts = d.Texts
	lettering.Set("hidden", len(d.Texts) == 0)
	context.Call("setTransform", magnified, 0, 0, magnified, 0, 0)
	context.Call("clearRect", 0, 0, d.Width+1, d.Height+1)
	context.Set("textAlign", "center")
	// Setting a font is slow, so the texts of one size go together.
	sorted := slices.SortedStableFunc(slices.Values(d.Texts), func(a, b drawing.Text) int { return int(2*a.Size) - int(2*b.Size) })
	var last drawing.Text
	for _, t := range sorted {
		if c, opacity := t.Colour, max(float64(t.Colour.A), 1); c != last.Colour { // it is premultiplied
			context.Set("fillStyle", fmt.Sprintf("rgb(%.0f %.0f %.0f / %.3f)",
				255*float64(c.R)/opacity, 255*float64(c.G)/opacity, 255*float64(c.B)/opacity, float64(c.A)/255))
		}
		if int(2*t.Size) != int(2*last.Size) {
			context.Set("font", fmt.Sprintf("500 %.1fpx system-ui, sans-serif", math.Floor(2*t.Size)/2))
		}
		context.Call("fillText", display.Powers(t.Line), t.X, t.Y+0.36*t.Size, t.Width)
		last = t
	}
}

// resize reports whether a canvas had another size. Setting the same size would be slow too.
func resize(canvas js.Value, w, h int) bool {
	if canvas.Get("width").Int() == w && canvas.Get("height").Int() == h {
		return false
	}
	canvas.Set("width", w)
	canvas.Set("height", h)
	return true
}

// putImage makes a canvas show an image, pixel for pixel.
func putImage(canvas js.Value, img *image.RGBA) {
	resize(canvas, img.Rect.Dx(), img.Rect.Dy())
	putPixels(canvas, window.Get("ImageData").New(img.Rect.Dx(), img.Rect.Dy()), img.Pix)
}

func putPixels(canvas, imageData js.Value, pixels []uint8) {
	js.CopyBytesToJS(imageData.Get("data"), pixels)
	if context := wire.Context(canvas); context.Truthy() {
		context.Call("putImageData", imageData, 0, 0)
	}
}
