package ant

// checkRays is the test that decides a [proof], within the box round V.
func (p *proof) checkRays() stage {
	w, c := p.walker, newCursor(&p.read)
	var x, y int64
	onRay, holds := false, true
	return p.loop(func() bool {
		if !onRay {
			if !c.advance() {
				return false
			}
			x, y = c.x, c.y
		}
		x, y = x+p.dx, y+p.dy
		p.work += 2 * plainCost
		if !p.around.holds(x, y) {
			onRay, holds = false, c.colour-1 == 0
			return holds
		}
		t := w.tileAt(x, y)
		holds = w.read(t, x, y) == c.colour-1
		onRay = p.read.get(x, y) == 0
		if t == nil {
			// A tile that does not exist is blank and holds none of V.
			_, k := cellBox(x, y).meets(w.tileBox(w.placeOf(x, y)), p.dx, p.dy)
			x, y = x+k*p.dx, y+k*p.dy
		}
		return holds
	}, func() stage {
		if !holds {
			return nil
		}
		return p.checkAhead
	})
}

// checkAhead is the rest of that test: no coloured cell outside the box lies on a
// ray. Its cost follows the tiles in the highway's path, and not how far away they are.
func (p *proof) checkAhead() stage {
	c := newCursorIn(&p.walker.plane, func(tile box) bool {
		first, last := tile.meets(p.around, -p.dx, -p.dy)
		return first <= last && (p.dx != 0 || p.dy != 0)
	})
	p.work += plainCost * int64(len(p.walker.tiles))
	k, last, free := int64(0), int64(-1), true
	return p.loop(func() bool {
		p.work += 2 * plainCost
		if k <= last {
			free = p.read.get(c.x-k*p.dx, c.y-k*p.dy) == 0
			k++
			return free
		}
		if !c.advance() {
			return false
		}
		if !p.around.holds(c.x, c.y) {
			k, last = cellBox(c.x, c.y).meets(p.around, -p.dx, -p.dy)
		}
		return true
	}, func() stage {
		if !free {
			return nil
		}
		return p.findOnset(p.from)
	})
}

// meets returns the range of k, from 0 up, for which b overlaps c when it is moved by k
// times (dx, dy). There is none if first > last.
func (b box) meets(c box, dx, dy int64) (first, last int64) {
	firstX, lastX := multiplesIn(dx, c.minX-b.maxX, c.maxX-b.minX)
	firstY, lastY := multiplesIn(dy, c.minY-b.maxY, c.maxY-b.minY)
	return max(0, firstX, firstY), min(lastX, lastY)
}

// multiplesIn returns the range of k for which lo <= kd <= hi.
func multiplesIn(d, lo, hi int64) (first, last int64) {
	switch {
	case d < 0:
		return multiplesIn(-d, -hi, -lo)
	case d > 0:
		first, _ = divMod(lo+d-1, d)
		last, _ = divMod(hi, d)
		return first, last
	case lo <= 0 && 0 <= hi:
		return -farAway, farAway
	}
	return 0, -1
}
