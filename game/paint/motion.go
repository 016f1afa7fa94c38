package paint

import (
	"time"

	"github.com/farstep-explorer/farstep/game/internal/camera"
	"github.com/farstep-explorer/farstep/game/scene"
)

// A Motion is what the ring does between frames: elves walk to new places, and the winner is cheered.
type Motion struct {
	ring    *scene.Ring
	drawn   map[uint64]spot // where each elf was last drawn, by its key
	from    map[uint64]spot // where each was when the walk began
	shades  []float32       // and the shading then
	began   time.Time
	lasts   time.Duration
	settled float64 // how far the walk has gone, from 0 to 1
	won     time.Time
	cheer   float64 // likewise for the cheer
}

type spot struct{ x, y, r float64 }

const cheerTime = 1600 * time.Millisecond

// AtRest is the Motion of a ring on which nobody walks, after a share of the winner's cheer.
func AtRest(cheer float64) *Motion { return &Motion{settled: 1, cheer: cheer} }

// Follow notes what has changed since the last picture, and reports whether anything still moves.
func (m *Motion) Follow(p scene.Picture, now time.Time) bool {
	var ring *scene.Ring
	if p.Frame != nil {
		ring = p.Frame.Ring
	}
	if old := m.ring; old != nil && ring != nil && !p.Still {
		closing := ring.Closed && ring.Discs != nil && ring.Seats.Cmp(old.Seats) != 0
		if ring.Closed != old.Closed || closing {
			m.from, m.shades, m.began, m.lasts = m.drawn, old.Shades, now, 700*time.Millisecond
			if ring.Closed == old.Closed {
				m.lasts = 250 * time.Millisecond
			}
		}
		if old.Leaver != nil && ring.Leaver == nil {
			m.won = now
		}
	}
	m.ring, m.drawn = ring, map[uint64]spot{}
	m.settled = camera.Ease(float64(now.Sub(m.began)) / float64(max(m.lasts, 1)))
	m.cheer = min(float64(now.Sub(m.won))/float64(cheerTime), 1)
	return ring != nil && (m.settled < 1 || m.cheer < 1)
}

// animatedSpot is where to draw the elf with the given key, whose own place is to.
func (m *Motion) animatedSpot(key uint64, to spot) spot {
	if u := m.settled; u < 1 {
		from, ok := m.from[key]
		if !ok {
			from = spot{to.x, to.y, 0}
		}
		to = spot{from.x + (to.x-from.x)*u, from.y + (to.y-from.y)*u, from.r + (to.r-from.r)*u}
	}
	if m.drawn != nil {
		m.drawn[key] = to
	}
	return to
}
