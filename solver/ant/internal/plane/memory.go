package plane

import "slices"

// Memory counts the bytes that one run holds. No allocation ever fails: work that
// grows stops at its next tile once the count is over the limit.
type Memory struct {
	Used, Limit int64
	caches      []Cache
}

// A Cache holds things that only save time, such as checkpoints, and so can be given up.
type Cache interface {
	// Spare is the number of things that it could give up.
	Spare() int
	// DropOne frees the least useful of them.
	DropOne()
}

// OverLimit reports whether more is held than the limit allows.
func (m *Memory) OverLimit() bool { return m.Used > m.Limit }

// AddCache lets Reclaim take from a cache.
func (m *Memory) AddCache(c Cache) { m.caches = append(m.caches, c) }

// RemoveCache undoes AddCache.
func (m *Memory) RemoveCache(c Cache) {
	m.caches = slices.DeleteFunc(m.caches, func(other Cache) bool { return other == c })
}

// Reclaim takes from the fullest cache until the memory is within its limit or all caches are empty.
func (m *Memory) Reclaim() {
	for m.OverLimit() && len(m.caches) > 0 {
		fullest := slices.MaxFunc(m.caches, func(a, b Cache) int { return a.Spare() - b.Spare() })
		if fullest.Spare() == 0 {
			return
		}
		fullest.DropOne()
	}
}

// What things take from the heap, rounded up as the allocator does.
const (
	pointerBytes    = 8
	indexEntryBytes = 64
	indexBytes      = 512
	planeBytes      = 256
)

const blendBytes = 80 // of a tile's summary

func (p *Packing) tileBytes() int64 { return 2304 + 400 + blendBytes + 2*int64(p.Colours) }

// MostTiles is how many tiles the grid may have within a limit on memory.
// It leaves a quarter for blends, checkpoints and proofs. It must never shrink, or a saved start might not open.
func (p *Packing) MostTiles(limit int64) int64 { return limit / 4 * 3 / (p.tileBytes() - blendBytes) }
