package raster

import (
	"encoding/binary"
	"image/color"
)

// An rgba is a premultiplied colour with 16 bits for each channel, so that one multiplication weighs all four.
// From the lowest they are red, blue, green and alpha.
type rgba uint64

const (
	whole    = 256 // the sum of the weights of a mean
	lowBytes = 0x00ff_00ff_00ff_00ff
)

func spread(c color.RGBA) rgba { return rgba(c.R) | rgba(c.B)<<16 | rgba(c.G)<<32 | rgba(c.A)<<48 }

func load(pixel []uint8) rgba {
	v := rgba(binary.LittleEndian.Uint32(pixel))
	return (v | v<<24) & lowBytes
}

func (c rgba) store(pixel []uint8) { binary.LittleEndian.PutUint32(pixel, uint32(c|c>>24)) }

// mean finishes a sum of colours times their weights.
func (c rgba) mean() rgba { return (c + 0x0080_0080_0080_0080) >> 8 & lowBytes }

func (c rgba) alpha() rgba { return c >> 48 }

// weight is a share from 0 to 1 as a weight.
func weight(share float64) rgba { return rgba(int(share*whole + 0.5)) }

func (c rgba) over(below rgba) rgba { return c + (below*(whole-c.alpha()))>>8&lowBytes }

// fill gives a run of pixels one colour.
func (c rgba) fill(pixels []uint8) {
	const short = 64 // bytes, up to which stores are quicker than copies
	for i := 0; i < min(len(pixels), short); i += 4 {
		c.store(pixels[i:])
	}
	for done := short; done < len(pixels); done *= 2 {
		copy(pixels[done:], pixels[:done])
	}
}

// blend lays a colour over a run of pixels.
func (c rgba) blend(pixels []uint8) {
	if c.alpha() == 255 {
		c.fill(pixels)
		return
	}
	for ; len(pixels) >= 4; pixels = pixels[4:] {
		c.over(load(pixels)).store(pixels)
	}
}
