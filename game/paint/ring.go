package paint

import (
	"image/color"
	"math"

	"github.com/farstep-explorer/farstep/game/internal/camera"
	"github.com/farstep-explorer/farstep/game/palette"
	"github.com/farstep-explorer/farstep/game/scene"
)

// A rimView carries a frame's arcs over to the camera of the moment.
type rimView struct {
	camera.Rim
	shift, scale float64
}

func (v rimView) place(arc, inward float64) (x, y float64) {
	return v.Place(v.shift+arc*v.scale, inward)
}

// Ring draws the elves.
func (pen Pen) Ring(p scene.Picture, m *Motion) {
	r, c := p.Frame.Ring, p.Camera
	stale := c.Zoom - p.Frame.Camera.Zoom
	view := rimView{r.Rim(c), camera.Pixels(r.Along(c.X, p.Frame.Camera.X), c.Zoom), math.Exp2(min(stale, 60))}
	reach, _ := view.Visible(math.Hypot(p.Viewport.W, p.Viewport.H) / 2)
	pen.drawRim(view, reach, r, m)

	size := 5.0
	if r.Discs != nil && math.Abs(stale) < 3 {
		size = max(size, min(r.Radius*view.scale, 30))
		pen.drawElves(p, view, m)
	}
	spotOf := func(role *scene.Role) spot {
		if s, ok := m.drawn[role.Key]; ok && m.settled < 1 {
			return spot{s.x, s.y, size}
		}
		x, y := r.Project(c, role.At)
		if far := p.Viewport.W + p.Viewport.H; math.Hypot(x, y) > far {
			x, y = camera.Bearing(r.Ring, c, role.At)
			x, y = x*far, y*far
		}
		return spot{x, y, size}
	}
	if r.Chosen != nil {
		s := spotOf(r.Chosen)
		pen.Circle(s.x, s.y, size+6, 3, pen.Blue)
		if len(r.Chosen.Label) > 2 || r.Radius < 7 { // its disc does not name it in full
			defer pen.drawLabel(p, r.LabelInside(c, r.Chosen.At, size+12, "Elf "+r.Chosen.Label, scene.Blue))
		}
	}
	defer pen.drawMiddle(p, view, size)
	if r.Leaver == nil {
		pen.drawWinner(spotOf(r.Winner), m.cheer)
		return
	}
	leaver, taker := spotOf(r.Leaver), spotOf(r.Taker)
	if size <= 5 { // too small to pick out by their colours
		pen.Disc(taker.x, taker.y, 7.5, pen.Ground)
		pen.Disc(taker.x, taker.y, 6, pen.Red)
		pen.Disc(leaver.x, leaver.y, 7, pen.Surface)
		pen.Circle(leaver.x, leaver.y, 7, 2.5, pen.Red)
	}
	inX, inY := view.Place(camera.Pixels(r.Along(c.X, r.Leaver.At.X), c.Zoom), 1)
	onX, onY := r.Project(c, r.Leaver.At)
	pen.drawPresent(leaver, taker, inX-onX, inY-onY, p.Phase)
}

// drawMiddle writes in the middle of the ring, if that is in sight and has room.
func (pen Pen) drawMiddle(p scene.Picture, view rimView, size float64) {
	r, widest := p.Frame.Ring, 3.0 // a count of presents that is wider reaches further in
	for _, disc := range r.Discs {
		widest = max(widest, textWidth(disc.Presents))
	}
	room := 1/view.Bend - 2.6*size - 8 - 12*(widest-3)
	if room < 36 || room > p.Viewport.W+p.Viewport.H || r.Middle[0] == "" {
		return
	}
	x, y := view.Place(0, 1/view.Bend)
	colour, large := pen.Ink, min(0.42*room, 64, 1.7*room/textWidth(r.Middle[0]))
	if r.Leaver == nil {
		colour = pen.Green
	}
	small := min(max(0.4*large, 12), 20)
	pen.Text(r.Middle[0], x, y-0.6*small, large, 1.8*room, colour)
	pen.Text(r.Middle[1], x, y+0.55*large+0.2*small, small, 1.6*room, pen.Muted)
}

// drawRim draws the ring's line and, for a crowd, a band on it: the thicker and darker, the more are alive there.
func (pen Pen) drawRim(view rimView, reach float64, r *scene.Ring, m *Motion) {
	pieces := math.Ceil(min(max(reach/4, 60), 360))
	crowdAt := func(shades []float32, arc float64) float64 {
		if len(shades) == 0 {
			return 0
		}
		at := (arc - view.shift) / view.scale
		if lap := 2 * math.Pi / view.Bend / view.scale; math.Abs(at) > r.Reach && lap < 1e9 {
			at = math.Remainder(at, lap)
		}
		return float64(shades[int(min(max((at/r.Reach+1)/2, 0), 0.9999)*float64(len(shades)))])
	}
	for _, band := range []bool{false, true} {
		x, y := view.Place(-reach, 0)
		for i := 1.0; i <= pieces; i++ {
			arc := reach * (2*i/pieces - 1)
			nx, ny := view.Place(arc, 0)
			if !band {
				pen.Line(x, y, nx, ny, 2, pen.Palette.Line)
			} else if crowd := crowdAt(m.shades, arc)*(1-m.settled) + crowdAt(r.Shades, arc-reach/pieces)*m.settled; crowd > 0 {
				darkness := 1 / (1 + 0.6*(min(r.Thinned, 1e6)-math.Log2(crowd)))
				pen.Line(x, y, nx, ny, 2+18*crowd, palette.Mix(palette.Mix(pen.Ground, pen.Green, 0.45), pen.Green, darkness))
			}
			x, y = nx, ny
		}
	}
}

func (pen Pen) drawElves(p scene.Picture, view rimView, m *Motion) {
	r := p.Frame.Ring
	plays := func(role *scene.Role, disc scene.Disc) bool {
		return role != nil && role.Key == disc.Key && role.Elf.Cmp(r.Elf(disc)) == 0
	}
	for _, disc := range r.Discs {
		x, y := view.place(disc.Arc, 0)
		s := spot{x, y, min(r.Radius*view.scale, 30)}
		fill, text, leaves := pen.Green, pen.Surface, false
		switch {
		case disc.Gone:
			s.r, fill, text = s.r*0.62, pen.Palette.Line, pen.Muted
		case plays(r.Taker, disc):
			fill = pen.Red
		case plays(r.Leaver, disc):
			gone := camera.Ease((p.Phase - 0.6) / 0.4)
			s.r, leaves = s.r*(1-0.38*gone), gone < 1
			fill, text = palette.Mix(pen.Surface, pen.Palette.Line, gone), palette.Mix(pen.Red, pen.Muted, gone)
			if p.Phase > 0 {
				disc.Presents = ""
			}
		}
		s = m.animatedSpot(disc.Key, s)
		if math.Abs(s.x) > p.Viewport.W/2+80 || math.Abs(s.y) > p.Viewport.H/2+80 {
			continue
		}
		outX, outY := view.place(disc.Arc, -1)
		outX, outY = outX-x, outY-y
		if outY > 0 && view.Bend*(p.Viewport.W+p.Viewport.H) < 1 { // on a rim that looks straight, none stands on its head
			outX, outY = -outX, -outY
		}
		if s.r >= smallestElf && !disc.Gone {
			hat := fill
			if leaves {
				hat = text
			}
			pen.drawHead(s, outX, outY, hat)
		}
		pen.Disc(s.x, s.y, s.r, fill)
		if leaves {
			pen.Circle(s.x, s.y, s.r, min(2.5, s.r/3), text)
		}
		if disc.Label == "" { // nor has it room for presents
			continue
		}
		switch {
		case s.r >= 6.5:
			pen.Text(disc.Label, s.x, s.y, min(0.95*s.r, 6+0.48*s.r), 1.8*s.r, text)
		case r.Radius < 6.5:
			pen.Text(disc.Label, s.x+outX*(s.r+9), s.y+outY*(s.r+9), 9, 11, pen.Muted)
		}
		if disc.Presents != "" && s.r >= smallestElf {
			pen.drawPresents(s, -outX, -outY, disc.Presents)
		}
	}
}

// drawPresent dots the way from the leaver to the taker, bowed towards (inX, inY), with the present on it.
func (pen Pen) drawPresent(from, to spot, inX, inY, phase float64) {
	dx, dy := to.x-from.x, to.y-from.y
	d := math.Hypot(dx, dy)
	if d < 9 {
		return
	}
	bow := math.Copysign(max(min(0.16*d, 70), 3*from.r)/d, dx*inY-dy*inX+1e-6)
	at := func(u float64) (x, y float64) {
		lift := 2 * u * (1 - u) * bow
		return from.x + dx*u - dy*lift, from.y + dy*u + dx*lift
	}
	dots := math.Round(max(d, 5*from.r) / 8)
	for i := 1.0; i < dots; i++ {
		if x, y := at(i / dots); math.Hypot(x-from.x, y-from.y) > from.r+3 && math.Hypot(x-to.x, y-to.y) > to.r+3 {
			pen.Disc(x, y, 1.4, pen.Red)
		}
	}
	// At rest it waits just clear of the leaver.
	start := min((from.r+22)/d, 0.5)
	x, y := at(start + (1-start)*camera.Ease(phase/0.85))
	if half := min(4+0.27*from.r, 10) * (1 - camera.Ease((phase-0.8)/0.2)); half > 0.5 {
		if phase > 0 {
			pen.EraseText(x, y, 0, 0)
		}
		pen.drawParcel(x, y, half)
	}
}

// drawWinner rings the winner in gold and, while the cheer lasts, throws confetti.
func (pen Pen) drawWinner(s spot, cheer float64) {
	pen.Circle(s.x, s.y, s.r+6, 4, pen.Gold)
	if cheer >= 1 {
		return
	}
	left := 1 - cheer
	flown := 1 - left*left*left
	pen.Circle(s.x, s.y, s.r+6+110*flown, 3, palette.Fade(pen.Gold, 1-flown))
	for i := range 48 {
		sin, cos := math.Sincos(float64(i) * 2.4)
		away := s.r + flown*(50+float64(i*37%120))
		colour := []color.RGBA{pen.Gold, pen.Red, pen.Green}[i%3]
		pen.Box(s.x+cos*away, s.y+sin*away+50*cheer*cheer, 3.5, 3.5, 0, palette.Fade(colour, 2.5*left))
	}
}
