package video

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"syscall/js"
	"time"

	"github.com/farstep-explorer/farstep/web/internal/wire"
)

// A codec is one that browsers may have an encoder for.
type codec struct {
	name     string // in WebCodecs
	matroska string // its name in a WebM file; empty for H.264, which goes into MP4
}

// codecs are in the order of preference: MP4 is what most sites take. H.264's baseline profile never reorders frames,
// and its level 4 holds 1920×1080 at 30 frames a second.
var codecs = []codec{{"avc1.42e028", ""}, {"vp09.00.40.08", "V_VP9"}, {"vp8", "V_VP8"}}

// A browserEncoder is an Encoder on the browser's VideoEncoder.
type browserEncoder struct {
	codec
	track
	encoder js.Value
	pixels  js.Value // the bytes of one picture
	added   int
	err     error
}

// New is the browser's best encoder. The size's sides are even.
func New(size image.Point, rate int) (Encoder, error) {
	class := js.Global().Get("VideoEncoder")
	for _, c := range codecs {
		if !class.Truthy() {
			break
		}
		// Small cells in motion take many more bits than a camera's pictures do.
		config := js.ValueOf(map[string]any{"codec": c.name, "width": size.X, "height": size.Y, "framerate": rate, "bitrate": size.X * size.Y * rate / 5})
		if answer, err := wire.Await(class.Call("isConfigSupported", config)); err != nil || !answer.Get("supported").Truthy() {
			continue
		}
		e := &browserEncoder{codec: c, track: track{size: size, rate: rate}, pixels: js.Global().Get("Uint8Array").New(4 * size.X * size.Y)}
		e.encoder = class.New(map[string]any{"output": js.FuncOf(e.output), "error": wire.Callback(e.fail)})
		e.encoder.Call("configure", config)
		return e, nil
	}
	return nil, errors.New("this browser has no encoder for such a video. Save a GIF instead")
}

func (e *browserEncoder) fail(cause js.Value) {
	e.err = cmp.Or(e.err, fmt.Errorf("the browser's video encoder failed (%s). Try a smaller size, or a GIF", js.Global().Call("String", cause)))
}

// output takes a compressed frame, and with the first one the decoder's configuration.
func (e *browserEncoder) output(_ js.Value, args []js.Value) any {
	chunk := args[0]
	data := js.Global().Get("Uint8Array").New(chunk.Get("byteLength"))
	chunk.Call("copyTo", data)
	if len(e.samples) == 0 {
		e.describe(args[1].Get("decoderConfig"))
	}
	e.samples = append(e.samples, sample{wire.Bytes(data), chunk.Get("type").String() == "key"})
	return nil
}

// colourCodes are H.273's for the names that WebCodecs gives primaries, transfers and matrices.
var colourCodes = map[string]uint16{"bt709": 1, "bt470bg": 5, "smpte170m": 6, "iec61966-2-1": 13}

func (e *browserEncoder) describe(config js.Value) {
	const unspecified = 2
	if description := config.Get("description"); description.Truthy() {
		e.description = wire.Bytes(js.Global().Get("Uint8Array").New(description))
	}
	space := js.Global().Call("Object", config.Get("colorSpace")) // an empty object if there is none
	code := func(part string) uint16 { return cmp.Or(colourCodes[space.Get(part).String()], unspecified) }
	e.colours = colourSpace{code("primaries"), code("transfer"), code("matrix"), space.Get("fullRange").Truthy()}
}

// Add implements Encoder. It waits while the encoder is behind, so that pictures do not pile up.
func (e *browserEncoder) Add(picture *image.RGBA) error {
	for e.err == nil && e.encoder.Get("encodeQueueSize").Int() > 1 {
		time.Sleep(2 * time.Millisecond)
	}
	if e.err != nil {
		return e.err
	}
	js.CopyBytesToJS(e.pixels, picture.Pix)
	frame := js.Global().Get("VideoFrame").New(e.pixels, map[string]any{
		"format": "RGBX", "codedWidth": e.size.X, "codedHeight": e.size.Y,
		"timestamp": e.at(e.added).Microseconds(), "duration": e.at(1).Microseconds(),
	})
	defer frame.Call("close")
	key := e.added%(2*e.rate) == 0
	e.added++
	return wire.Try(func() { e.encoder.Call("encode", frame, map[string]any{"keyFrame": key}) })
}

// Finish implements Encoder.
func (e *browserEncoder) Finish() (file []byte, extension string, err error) {
	_, err = wire.Await(e.encoder.Call("flush"))
	switch {
	case e.err != nil || err != nil:
		return nil, "", cmp.Or(e.err, err)
	case len(e.samples) != e.added:
		return nil, "", fmt.Errorf("the browser's video encoder gave %d of the %d frames. Try a smaller size, or a GIF", len(e.samples), e.added)
	case e.matroska != "":
		file, err = e.webm(e.matroska)
		return file, "webm", err
	}
	file, err = e.mp4()
	return file, "mp4", err
}
