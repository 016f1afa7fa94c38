package exporter

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math/big"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/game/film"
	"github.com/farstep-explorer/farstep/game/palette"
	"github.com/farstep-explorer/farstep/game/raster"
	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/web/internal/export"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/video"
	"github.com/farstep-explorer/farstep/web/internal/view"
	"github.com/farstep-explorer/farstep/web/internal/views"
)

// A recorder is a video.Encoder that keeps its pictures.
type recorder struct{ pictures []*image.RGBA }

func (r *recorder) Add(picture *image.RGBA) error {
	r.pictures = append(r.pictures, picture)
	return nil
}

func (*recorder) Finish() ([]byte, string, error) { return nil, "mp4", nil }

func newExporter(r *recorder) *Exporter {
	return &Exporter{views.Solvers(), func(image.Point, int) (video.Encoder, error) { return r, nil }, func(float64, string) {}}
}

func do(t *testing.T, e *Exporter, fragment string, task export.DrawTask) view.Reply {
	t.Helper()
	reply, err := e.Do(&view.Request{State: link.Read("", fragment, "").State, Viewport: scene.Viewport{W: 900, H: 720}, Task: &task})
	if err != nil {
		t.Fatal(err)
	}
	return reply
}

func picture(t *testing.T, fragment string, task export.DrawTask) *image.RGBA {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(do(t, newExporter(nil), fragment, task).Data))
	if err != nil {
		t.Fatal(err)
	}
	return img.(*image.RGBA)
}

func TestAFilmsFirstAndLastFramesAreItsEnds(t *testing.T) {
	const twelve = "view=elves&n=12&camera=whole"
	for _, c := range []struct {
		link     string
		film     view.Film
		from, to int64
		want     string
	}{
		{"n=1e18", view.Grow, 0, 1e18, "Langton’s ant|Step 0: 0 black cells|Langton’s ant|Step 10^18: 115,384,615,384,614,952 black cells"},
		{"n=500&palette=night&camera=whole", view.Dive, 0, 500, "Step 500: 62 coloured cells|Langton’s ant|Step 500: 62 coloured cells"},
		{"n=1e18&t=20000&from=start&follow=trail&x=-1e15&y=1e15&zoom=3", view.Dive, 0, 20000, "Step 20,000:"},
		{"n=5&rule=LLLR&camera=ant", view.Play, 7, 3648e12, "Rule LLLR|Step 7: 4 coloured cells|Rule LLLR|Step 3,648,000,000,000,000:"},
		{"n=1e18&x=99&zoom=4", view.Play, 0, 3, "Step 3:"},
		{"n=1e18&from=start&zoom=-40", view.Play, 0, 3, "Step 3:"},
		{twelve, view.Play, 3, 11, "12 elves, left|3 turns played. Next, 7 takes from 8|12 elves, left|Elf 9 wins"},
		{twelve + "&hide=1&t=11", view.Play, 0, 11, "|One elf is left"},
		{"view=elves&n=2e15&rule=3&camera=whole", view.Play, 7, 1e15, "k = 3|10^15 turns played"},
		{twelve, view.Circles, 1, 41, "1 elf, left|Elf 1 wins|41 elves, left|Elf 19 wins"},
	} {
		j := &job{Exporter: newExporter(nil), state: link.Read("", c.link, "").State, viewport: raster.Size{W: 320, H: 180}.Viewport()}
		j.solver = j.Solvers[j.state.Puzzle](uninterrupted{})
		j.DrawTask = &export.DrawTask{Film: c.film, From: big.NewInt(c.from), To: big.NewInt(c.to), Layers: export.Layers{Caption: true}}
		frames, err := j.plan(film.Length{Frames: 60, Rate: 30})
		if err != nil {
			t.Fatal(err)
		}
		first, _ := frames(0, j.viewport)
		last, _ := frames(59, j.viewport)
		if got := strings.Join([]string{first.Title, first.Line, last.Title, last.Line}, "|"); !strings.Contains(got, c.want) {
			t.Errorf("%s, %s: the captions are %s", c.link, c.film, got)
		}
		if trail := last.Frame.Trail; trail != nil && (trail.Blank || c.to < 1000 && last.Camera.Zoom < 2) {
			t.Errorf("%s, %s: the last frame is at zoom %v, and blank: %v", c.link, c.film, last.Camera.Zoom, trail.Blank)
		}
		if w := last.Winners; c.film == view.Circles && (first.Winners.Known != 1 || w.Known != 41 || fmt.Sprint(w.All[4:8]) != "[{3 5 3} {5 6 5} {7 7 7} {1 8 1}]") {
			t.Errorf("the list of winners ends as %+v", w)
		}
	}
}

// The second film comes from a solver that has been elsewhere, and knows the ant's pattern from the start.
func TestAFilmIsAlwaysTheSame(t *testing.T) {
	r := &recorder{}
	e, task := newExporter(r), export.DrawTask{Width: 160, Height: 90, Film: view.Grow, To: big.NewInt(1e12), Seconds: 1, Layers: export.Layers{Caption: true, Ant: true}}
	do(t, e, "rule=RRLLLRLLLRRR&n=1e12", task)
	do(t, e, "rule=RRLLLRLLLRRR&n=1e12", task)
	if len(r.pictures) != 60 || r.pictures[0].Rect != image.Rect(0, 0, 160, 90) || bytes.Equal(r.pictures[0].Pix, r.pictures[29].Pix) {
		t.Fatalf("two films of a second have %d frames of %v", len(r.pictures), r.pictures[0].Rect)
	}
	for i := range 30 {
		if !bytes.Equal(r.pictures[i].Pix, r.pictures[30+i].Pix) {
			t.Errorf("frame %d differs", i)
		}
	}
}

func TestAPosterHasOnlyTheLayersAskedFor(t *testing.T) {
	for _, layers := range []export.Layers{{}, {Caption: true}, {Ant: true}, {Grid: true}} {
		img := picture(t, "n=0&camera=ant&palette=night", export.DrawTask{Width: 720, Height: 720, Layers: layers})
		drawn := func(part image.Rectangle, differs func(x, y int) bool) bool {
			for i := range part.Dx() * part.Dy() {
				if differs(part.Min.X+i%part.Dx(), part.Min.Y+i/part.Dx()) {
					return true
				}
			}
			return false
		}
		got := export.Layers{
			Caption: drawn(image.Rect(0, 640, 200, 720), func(x, y int) bool { return img.RGBAAt(x, y) == palette.Night.Ink }),
			Ant:     img.RGBAAt(360, 360) == palette.Night.Red,
			Grid:    drawn(image.Rect(0, 0, 40, 40), func(x, y int) bool { return img.RGBAAt(x, y) != palette.Night.Ground }),
		}
		if got != layers {
			t.Errorf("asked for %+v, the poster has %+v", layers, got)
		}
	}
}

func TestAPreviewIsThePosterMadeSmall(t *testing.T) {
	for _, fragment := range []string{"n=11000&camera=whole", "n=1e18&x=20&y=-20&zoom=3", "view=elves&n=41&t=9&camera=whole"} {
		task := export.DrawTask{Width: 1200, Height: 800, Layers: export.Layers{Caption: true, Ant: true}}
		large := picture(t, fragment, task)
		task.Preview = 300
		small, unlike := do(t, newExporter(nil), fragment, task).Data, 0
		if len(small) != 4*300*200 {
			t.Fatalf("%s: the preview has %d bytes", fragment, len(small))
		}
		for i := range 300 * 200 {
			mean := 0
			for k := range 16 {
				mean += int(large.RGBAAt(i%300*4+k%4, i/300*4+k/4).G)
			}
			if gap := mean/16 - int(small[4*i+1]); max(gap, -gap) > 60 {
				unlike++
			}
		}
		if unlike > 300 {
			t.Errorf("%s: %d pixels of the preview are unlike the poster's", fragment, unlike)
		}
	}
}
