package solve

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"slices"

	"github.com/farstep-explorer/farstep/web/internal/message"
)

// addGIFFrame gives a frame its own 256 commonest colours, so flat areas are exact and only rare edge tones move.
func (s *server) addGIFFrame() {
	pixels, width := s.request.Data, s.request.Width
	uses := map[color.RGBA]int{}
	eachRun(pixels, func(c color.RGBA, _, length int) { uses[c] += length })
	colours := slices.SortedFunc(maps.Keys(uses), func(a, b color.RGBA) int {
		return cmp.Or(uses[b]-uses[a], int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B))
	})
	frame := image.NewPaletted(image.Rect(0, 0, width, len(pixels)/4/width), nil)
	index := map[color.RGBA]uint8{}
	for i, c := range colours {
		if i < 256 {
			frame.Palette, index[c] = append(frame.Palette, c), uint8(i)
		} else {
			index[c] = uint8(frame.Palette.Index(c))
		}
	}
	eachRun(pixels, func(c color.RGBA, from, length int) {
		run, value := frame.Pix[from:from+length], index[c]
		for i := range run {
			run[i] = value
		}
	})
	s.film.Image, s.film.Delay = append(s.film.Image, frame), append(s.film.Delay, s.request.Delay)
}

// eachRun visits the runs of one colour in RGBA pixels.
func eachRun(pixels []uint8, visit func(c color.RGBA, from, length int)) {
	at := func(i int) color.RGBA { return color.RGBA{pixels[4*i], pixels[4*i+1], pixels[4*i+2], 255} }
	for from, end := 0, 0; from < len(pixels)/4; from = end {
		for end = from + 1; end < len(pixels)/4 && at(end) == at(from); {
			end++
		}
		visit(at(from), from, end-from)
	}
}

func (s *server) finishGIF() (message.Reply, error) {
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &s.film)
	s.film = gif.GIF{}
	return message.Reply{Data: file.Bytes()}, err
}
