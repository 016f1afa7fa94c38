// Package video turns pictures into a film's file: MP4 or WebM by the browser's encoder, or a GIF.
// Each picture is compressed as it comes, so memory grows only with the size of the file.
package video

import (
	"image"
	"slices"
	"time"
)

// An Encoder makes one file, of pictures that all have one size and follow each other at one rate.
type Encoder interface {
	// Add takes the next picture, which must not be changed afterwards.
	Add(*image.RGBA) error
	// Finish gives the file, and its name's extension.
	Finish() (file []byte, extension string, err error)
}

// A track is compressed frames, in the order in which they are shown.
type track struct {
	size    image.Point
	rate    int // frames a second
	samples []sample

	description []byte // of H.264: the decoder's configuration
}

type sample struct {
	data []byte
	key  bool // it can be decoded without the frames before it
}

// bt709 is the code in ITU-T H.273 for the primaries, the transfer and the matrix of every film. Its range is limited.
const bt709 = 1

// toI420 appends a picture's planes of Y, Cb and Cr, in limited-range BT.709. The picture's sides are even.
// Browsers differ in how they would convert it, and some would give the full range, which many players misread.
func toI420(planes []byte, picture *image.RGBA) []byte {
	w, h := picture.Rect.Dx(), picture.Rect.Dy()
	planes = slices.Grow(planes, w*h*3/2)[:w*h*3/2]
	cb, cr := planes[w*h:], planes[w*h*5/4:]
	for y := 0; y < h; y += 2 {
		for x := 0; x < w; x += 2 {
			var r, g, b int // of four pixels
			for _, at := range [4]int{y*w + x, y*w + x + 1, (y+1)*w + x, (y+1)*w + x + 1} {
				pixel := picture.Pix[4*at:][:3]
				planes[at] = uint8((11966*int(pixel[0]) + 40254*int(pixel[1]) + 4064*int(pixel[2]) + 33<<15) >> 16)
				r, g, b = r+int(pixel[0]), g+int(pixel[1]), b+int(pixel[2])
			}
			cb[y*w/4+x/2] = uint8((28784*b - 6596*r - 22188*g + 257<<17) >> 18)
			cr[y*w/4+x/2] = uint8((28784*r - 26145*g - 2639*b + 257<<17) >> 18)
		}
	}
	return planes
}

// at is when a frame is shown.
func (t *track) at(frame int) time.Duration {
	return time.Duration(frame) * time.Second / time.Duration(t.rate)
}
