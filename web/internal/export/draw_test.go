package export

import (
	"fmt"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/web/internal/view"
)

func TestWhatIsTypedGivesATaskOrAMessage(t *testing.T) {
	for _, c := range [][4]string{
		{"png", "3840 × 2160", "", "3840x2160 for 0 s"},
		{"png", "", "", "is not a size"},
		{"png", "8193x10", "", "16 to 8,192"},
		{"video", "1920x1080", " 20 s", "1920x1080 for 20 s"},
		{"gif", "1080x1920", "120", "360x640 for 120 s"},
		{"video", "1920x1080", "", "from 1 to 120"},
		{"video", "1920x1080", "0", "from 1 to 120"},
		{"video", "1920x1080", "2.5", "a whole number of seconds"},
		{"gif", "1920x1080", "2^64+5", "from 1 to 120"},
	} {
		o := Order{Format: c[0], Size: c[1], Length: c[2], Picture: scene.Picture{Frame: &scene.Frame{}}}
		if view.IsFilm(o.Format) {
			o.Film = view.Grow
		}
		r, err := o.Preview(300)
		got := fmt.Sprint(err)
		if task, ok := r.Task.(*DrawTask); ok {
			got = fmt.Sprintf("%dx%d for %d s", task.Width, task.Height, task.Seconds)
		}
		if !strings.Contains(got, c[3]) {
			t.Errorf("%q gives %s", c, got)
		}
	}
}
