package scene

import (
	"cmp"
	"math"
	"math/big"
	"strings"

	"github.com/farstep-explorer/farstep/game/internal/camera"
	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/solver/elves"
	"github.com/farstep-explorer/farstep/solver/number"
)

// A Ring is the elves' circle after some turns. Arcs are pixels along the rim, as the frame's camera sees it.
type Ring struct {
	camera.Ring
	Closed bool
	// Discs are the elves in sight, where they are few enough to tell apart. Radius is a living one's.
	Discs  []Disc
	Radius float64
	Base   *big.Int // what the discs' offsets are counted from
	// Otherwise Shades give the crowd on equal arcs from -Reach to Reach, as a share of the thickest crowd.
	// Thinned is log2 of seats per living elf in that crowd.
	Shades  []float32
	Reach   float64
	Thinned float64
	// Who is who. Each is nil where there is none, or where the frame must not tell.
	Leaver, Taker, Winner, Chosen *Role
	// Middle is what the middle of the ring says, in large and in small type.
	Middle [2]string

	// OtherLayout is the camera that looks at the same elves in the other layout.
	OtherLayout Camera
}

// A Disc is one elf.
type Disc struct {
	Arc      float64
	Offset   *big.Int // the elf's number, less the ring's Base
	Key      uint64   // a hash of the number: enough to know the elf again in the next frame
	Label    string   // the number, or its last digits; empty where there is no room
	Gone     bool
	Presents string // how many it holds; empty where they are not shown
}

// A Role is an elf that the picture points out.
type Role struct {
	Elf   *big.Int
	Key   uint64 // as its Disc has
	At    Point
	Label string // the number of the chosen elf or the winner, which its disc may cut short
}

// A Round is a game after some turns.
type Round struct {
	N      *big.Int
	Circle *elves.Circle
	Closed bool // the living close ranks, instead of keeping their seats
	// Leaver and Taker act next, and are nil at the end. Winner and Chosen may be nil.
	Leaver, Taker, Winner, Chosen *big.Int
	// Queries is how many questions a frame may put to a circle that has no progressions.
	Queries int
}

// Frame is what the aimed camera sees. It fails only if the circle's work is cancelled.
func (r Round) Frame(a Aim) (*Frame, error) {
	q := &seatFinder{Round: r}
	ring := &Ring{Ring: camera.Ring{Seats: r.N}, Closed: r.Closed}
	if r.Closed {
		ring.Seats = r.Circle.Living()
	}
	ring.Leaver, ring.Taker, ring.Winner, ring.Chosen = q.role(r.Leaver), q.role(r.Taker), q.role(r.Winner), q.role(r.Chosen)

	ring.Middle = [2]string{roughly(r.Circle.Living(), 1e12), "elves remain"}
	if r.Leaver == nil && r.Winner != nil {
		short, _, _ := strings.Cut(ring.Winner.Label, " ")
		ring.Middle = [2]string{"Elf " + short, "wins"}
	}
	whole := ring.Whole(a.Viewport)
	f := &Frame{Ring: ring, Views: map[View]Camera{Auto: whole, Whole: whole}}
	_, close, _ := ring.Zooms(a.Viewport)
	for view, role := range map[View]*Role{Action: cmp.Or(ring.Leaver, ring.Winner), Winner: ring.Winner, Elf: ring.Chosen} {
		if role != nil {
			f.Views[view] = Camera{Point: role.At, Zoom: close}
		}
	}
	if a.View == "" && a.Camera.X != nil {
		a.Camera = ring.Confine(a.Camera, a.Viewport).Tidy()
	}
	f.Goal = f.Locate(a)
	f.chooseCamera(a)
	ring.OtherLayout = q.otherLayout(f.Camera, a.Viewport, whole.Zoom)

	var all bool
	ring.Reach, all = ring.Rim(f.Camera).Visible(math.Hypot(a.Viewport.W, a.Viewport.H)/2 + margin)
	q.zoom, q.centre, q.seats = f.Camera.Zoom, f.Camera.X, ring.Seats
	span := camera.Span(ring.Reach, q.zoom)
	q.first, q.last = camera.Whole(bigint.Sub(q.centre, span)), camera.Whole(bigint.Add(q.centre, span))
	if round := bigint.Add(q.first, bigint.Sub(ring.Seats, one)); all || q.last.Cmp(round) > 0 {
		q.last = round
	}
	q.fill(ring)
	return f, q.err
}

func (q *seatFinder) role(elf *big.Int) *Role {
	if elf == nil {
		return nil
	}
	place := elf
	if q.Closed {
		place = q.rank(elf)
	}
	role := &Role{Elf: elf, Key: keyOf(elf), At: camera.Middle(place, new(big.Int))}
	if elf != q.Chosen && elf != q.Winner {
		return role
	}
	role.Label = number.Brief(elf)
	if q.Closed && q.rank(bigint.Sub(elf, one)).Cmp(place) == 0 { // it has left, and the ranks have closed over its seat
		role.At.X, role.Label = bigint.Plus(role.At.X, camera.Unit/2), role.Label+" sat here"
	}
	return role
}

// otherLayout keeps a close-up's zoom, and a wide view's size of ring.
func (q *seatFinder) otherLayout(c Camera, v Viewport, whole float64) Camera {
	place, other := bigint.Clamp(camera.Whole(c.X), one, q.N), camera.Ring{Seats: q.N}
	if living := q.Circle.Living(); q.Closed {
		place = q.seat(bigint.Min(place, living))
	} else {
		place, other.Seats = bigint.Max(q.rank(place), one), living
	}
	zoom := c.Zoom
	if c.Zoom < 3 || c.Zoom < whole+1 {
		zoom += other.Whole(v).Zoom - whole
	}
	_, _, near := other.Zooms(v)
	zoom = math.Round(min(zoom, near)*1000) / 1000
	return other.Confine(Camera{Point: Point{X: camera.Scale(place), Y: camera.Span(camera.Pixels(c.Y, c.Zoom), zoom)}, Zoom: zoom}, v)
}

// LabelInside is a label that lies so many pixels from a place of the ring, towards its middle.
func (r *Ring) LabelInside(c Camera, at Point, pixels float64, text string, tone Tone) Label {
	arc := camera.Pixels(r.Along(c.X, at.X), c.Zoom)
	onX, onY := r.Rim(c).Place(arc, 0)
	inX, inY := r.Rim(c).Place(arc, pixels)
	return Label{At: at, DX: inX - onX, DY: inY - onY, Text: text, Tone: tone}
}

// Elf is the number of a disc's elf.
func (r *Ring) Elf(m Disc) *big.Int { return bigint.Add(r.Base, m.Offset) }
