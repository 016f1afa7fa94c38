package video

import (
	"errors"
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
	planes  []byte   // of one picture
	room    js.Value // for them
	added   int
	err     error
}

var errFailed = errors.New("the browser's video encoder has failed. Try again with a smaller size, or save a GIF")

// New is the browser's best encoder that works. The size's sides are even.
// Firefox on Linux says that it has H.264 and then fails, so each codec must first encode a trial frame.
func New(size image.Point, rate int) (Encoder, error) {
	blank := image.NewRGBA(image.Rectangle{Max: size})
	for _, c := range codecs {
		trial := c.start(size, rate)
		if trial.Add(blank) == nil && trial.close() == nil {
			return c.start(size, rate), nil
		}
	}
	return nil, errors.New("this browser has no encoder for such a video. Save a GIF instead")
}

func (c codec) start(size image.Point, rate int) *browserEncoder {
	e := &browserEncoder{codec: c, track: track{size: size, rate: rate}}
	e.try(func() {
		fail := wire.Callback(func(cause js.Value) { e.fail(js.Error{Value: cause}) })
		e.encoder = js.Global().Get("VideoEncoder").New(map[string]any{"output": js.FuncOf(e.output), "error": fail})
		// Small cells in motion take many more bits than a camera's pictures do.
		e.encoder.Call("configure", map[string]any{
			"codec": c.name, "width": size.X, "height": size.Y, "framerate": rate, "bitrate": size.X * size.Y * rate / 5,
		})
	})
	return e
}

// fail leaves the browser's own words to the console.
func (e *browserEncoder) fail(cause error) {
	if cause != nil {
		js.Global().Get("console").Call("warn", e.name+": "+cause.Error())
		e.err = errFailed
	}
}

// try does nothing after a failure.
func (e *browserEncoder) try(call func()) {
	if e.err == nil {
		e.fail(wire.Try(call))
	}
}

// output takes a compressed frame, and with the first one the decoder's configuration.
func (e *browserEncoder) output(_ js.Value, args []js.Value) any {
	chunk := args[0]
	data := js.Global().Get("Uint8Array").New(chunk.Get("byteLength"))
	chunk.Call("copyTo", data)
	if len(e.samples) == 0 && e.matroska == "" {
		e.description = wire.Bytes(js.Global().Get("Uint8Array").New(args[1].Get("decoderConfig").Get("description")))
	}
	e.samples = append(e.samples, sample{wire.Bytes(data), chunk.Get("type").String() == "key"})
	return nil
}

// Add implements Encoder. It waits while the encoder is behind, so that pictures do not pile up.
func (e *browserEncoder) Add(picture *image.RGBA) error {
	for e.err == nil && e.encoder.Get("encodeQueueSize").Int() > 1 {
		time.Sleep(2 * time.Millisecond)
	}
	e.planes = toI420(e.planes[:0], picture)
	e.try(func() {
		frame := js.Global().Get("VideoFrame").New(wire.Lend(&e.room, e.planes), map[string]any{
			"format": "I420", "codedWidth": e.size.X, "codedHeight": e.size.Y,
			"colorSpace": map[string]any{"primaries": "bt709", "transfer": "bt709", "matrix": "bt709", "fullRange": false},
			"timestamp":  e.at(e.added).Microseconds(), "duration": e.at(1).Microseconds(),
		})
		defer frame.Call("close")
		e.encoder.Call("encode", frame, map[string]any{"keyFrame": e.added%(2*e.rate) == 0})
	})
	e.added++
	return e.err
}

// close waits for the last frame.
func (e *browserEncoder) close() error {
	e.try(func() {
		_, err := wire.Await(e.encoder.Call("flush"))
		e.fail(err)
		e.encoder.Call("close")
	})
	if len(e.samples) != e.added {
		return errFailed
	}
	return e.err
}

// Finish implements Encoder.
func (e *browserEncoder) Finish() (file []byte, extension string, err error) {
	switch err := e.close(); {
	case err != nil:
		return nil, "", err
	case e.matroska != "":
		file, err := e.webm(e.matroska)
		return file, "webm", err
	}
	file, err = e.mp4()
	return file, "mp4", err
}
