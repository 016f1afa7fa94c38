package plane

import "math"

// A patch collects the cells of 16 by 16 pixels, which follow each other in a canvas's rows.
type patch struct {
	key  int64
	sums [256]Sum
	// cells is the area that each sum is spread over, where that is not the whole pixel.
	cells [256]float32
}

// Add puts some cells into a pixel of a canvas that has a Blender.
func (c *Canvas) Add(i, j int64, s Sum) { c.addSpread(i, j, s, 0) }

func (c *Canvas) addSpread(i, j int64, s Sum, cells float32) {
	if uint64(i) >= uint64(c.W) || uint64(j) >= uint64(c.H) {
		return
	}
	b, at := c.Blender, c.first+i*c.across+j*c.down
	x, y := at%c.stride, at/c.stride
	if key := y&^15*c.stride + x&^15; b.last == nil || b.last.key != key {
		if b.patches[key] == nil {
			if len(b.spare) == 0 {
				b.spare = append(b.spare, new(patch))
			}
			b.patches[key], b.spare = b.spare[len(b.spare)-1], b.spare[:len(b.spare)-1]
			b.patches[key].key = key
		}
		b.last = b.patches[key]
	}
	k := y&15<<4 | x&15
	b.last.sums[k] = b.last.sums[k].Plus(s)
	b.last.cells[k] += cells
}

// AtLeast has each pixel that cells are added to drawn with at least a share of their colour.
func (c *Canvas) AtLeast(share float64) { c.Blender.least = max(c.Blender.least, float32(share)) }

// Settle draws all that has been added. Where a pixel has an entry already, the stronger of the two stays.
func (c *Canvas) Settle() {
	const mostSpare = 1024 // patches
	b, whole := c.Blender, float32(math.Ldexp(1, 2*int(min(c.Level, 60))))
	for _, p := range b.patches {
		for k, s := range &p.sums {
			if s.N == 0 {
				continue
			}
			entry, pixel := b.entry(s, whole, b.least), &c.Pixels[p.key+int64(k>>4)*c.stride+int64(k&15)]
			if p.cells[k] > 0 {
				entry = b.entry(s, p.cells[k], 0)
			}
			if *pixel == 0 || distance(b.inks[entry], b.inks[0]) > distance(b.inks[*pixel], b.inks[0]) {
				*pixel = entry
			}
		}
		if *p = (patch{}); len(b.spare) < mostSpare {
			b.spare = append(b.spare, p)
		}
	}
	clear(b.patches)
	b.last, b.least = nil, 0
}
