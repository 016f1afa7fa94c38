package ant

// A place is a tile's position, counted in tiles.
type place struct{ x, y int32 }

// An atlas numbers places in the order that they are first written, for a
// plane and all its copies. It has its own hash table, since a trail that runs
// far looks up a place every few dozen steps, and Go's map takes as long as those.
type atlas struct {
	places  []place
	slots   []slot // a power of two, at most half of them in use
	holders int
}

type slot struct {
	place place
	next  int32 // the number plus one, or 0 in a free slot
}

// slotFor returns the slot that has a place, or else the free one for it.
func (a *atlas) slotFor(at place) *slot {
	hash := (uint64(at.x)<<32 + uint64(at.y)) * 0x9e3779b97f4a7c15
	for i := (hash ^ hash>>32) * 0x9e3779b97f4a7c15 >> 32; ; i++ {
		if s := &a.slots[i&uint64(len(a.slots)-1)]; s.place == at || s.next == 0 {
			return s
		}
	}
}

// find returns the number of a place, or -1.
func (a *atlas) find(at place) int { return int(a.slotFor(at).next) - 1 }

// add numbers a new place.
func (a *atlas) add(at place) int {
	if 2*len(a.places) == len(a.slots) {
		a.slots = make([]slot, 2*len(a.slots))
		for id, old := range a.places {
			*a.slotFor(old) = slot{old, int32(id + 1)}
		}
	}
	a.places = append(a.places, at)
	*a.slotFor(at) = slot{at, int32(len(a.places))}
	return len(a.places) - 1
}
