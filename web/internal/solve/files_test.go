package solve

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"slices"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/web/internal/message"
)

func file(t *testing.T, fragment string, want message.Want) message.Request {
	r := moment(t, fragment)
	r.Want = want
	return r
}

func csvOf(t *testing.T, fragment string, want message.Want, from, to string) *message.Reply {
	r := file(t, fragment, want)
	r.From, r.To = parse(t, from), parse(t, to)
	return (&script{t: t}).serve(r)[0]
}

func TestCSV(t *testing.T) {
	for _, c := range []struct {
		link           string
		want           message.Want
		from, to, rows string
	}{
		{"n=5", message.CountCSV, "0", "5", "step,count 0,0 1,1 2,2 3,3 4,4 5,3"},
		{"n=5", message.CountCSV, "1e18", "1e18", "step,count 1000000000000000000,115384615384614952"},
		{"view=elves&n=5", message.OrderCSV, "1", "5", "turn,leaver,taker 1,2,1 2,4,3 3,1,5 4,5,3 5,3,"},
		{"view=elves&n=1", message.OrderCSV, "1", "1", "turn,leaver,taker 1,1,"},
		{"view=elves&rule=across", message.WinnersCSV, "8", "10", "n,winner 8,7 9,9 10,1"},
		{"view=elves&rule=3", message.WinnersCSV, "41", "41", "n,winner 41,31"},
	} {
		if r := csvOf(t, c.link, c.want, c.from, c.to); string(r.Data) != strings.ReplaceAll(c.rows, " ", "\n")+"\n" {
			t.Errorf("%s gives %q (%s), want %s", c.link, r.Data, r.Failure, c.rows)
		}
	}
}

func TestTheLongestCSVHasEachElfOnce(t *testing.T) {
	r, left := csvOf(t, "view=elves&rule=across&n=100000", message.OrderCSV, "1", "100000"), map[string]bool{}
	lines := strings.Fields(string(r.Data))
	for _, line := range lines[1:] {
		left[strings.Split(line, ",")[1]] = true
	}
	if last := lines[len(lines)-1]; len(lines) != message.MostRows+1 || len(left) != message.MostRows || last != "100000,40951," {
		t.Errorf("%d lines name %d leavers, and end with %s", len(lines), len(left), last)
	}
}

func TestCSVNamesItsCap(t *testing.T) {
	for _, c := range [][3]string{{"0", "100000", "is 100,000."}, {"0", "1e18", "10^18+1 rows"}, {"1e9999", "1e9999+5000", "is 1,942."}} {
		if r := csvOf(t, "n=5", message.CountCSV, c[0], c[1]); r.Data != nil || !strings.Contains(r.Failure, c[2]) {
			t.Errorf("%s to %s fails with %q, want %q", c[0], c[1], r.Failure, c[2])
		}
	}
}

func TestASavedGridRunsOnWhenReopened(t *testing.T) {
	for rule, shipped := range map[string]bool{"RL": true, "LLRRRLRLRLLR": false, "{{{1,2,1},{1,8,1}},{{1,2,1},{0,2,0}}}": true} {
		replies := answers(t, file(t, "n=5000&t=3001&rule="+rule, message.GridFile), moment(t, "n=5000&rule="+rule))
		if warned := strings.Contains(replies[0].Status, "needs a rule file"); warned == shipped {
			t.Errorf("rule %s is saved with the note %q", rule, replies[0].Status)
		}
		opened := answers(t, message.Request{Want: message.OpenFile, Data: replies[0].Data})[0]
		rest := moment(t, "n=1999")
		rest.State.Rule, rest.State.Start = opened.Rule, opened.Start
		start := rest
		start.Want = message.StartFile
		again := answers(t, rest, start)
		if got, want := again[0].Facts.Answer, replies[1].Facts.Answer; opened.Rule != rule || got != want {
			t.Errorf("rule %s reopens as %s and runs on to %s cells, want %s", rule, opened.Rule, got, want)
		}
		if twice := answers(t, message.Request{Want: message.OpenFile, Data: again[1].Data})[0]; twice.Start != opened.Start {
			t.Errorf("rule %s: the saved start reopens as another", rule)
		}
	}
}

func TestFilesThatCannotBeMadeOrRead(t *testing.T) {
	for cause, request := range map[string]message.Request{
		"1,000,000":       file(t, "n=1e18", message.GridFile),
		"No repeat found": stopped(file(t, "rule=LLRR&n=1e18", message.GridFile)),
		"Line 2":          {Want: message.OpenFile, Data: []byte("x = 1, y = 1\n3o?")},
	} {
		if r := (&script{t: t}).serve(request)[0]; r.Data != nil || !strings.Contains(r.Failure, cause) {
			t.Errorf("got %+v, want a failure with %q", r, cause)
		}
	}
}

func TestAGIFKeepsFlatColoursAndComesNearTheRest(t *testing.T) {
	const width, height = 40, 30
	flat, rich := image.NewRGBA(image.Rect(0, 0, width, height)), image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			flat.SetRGBA(x, y, color.RGBA{250, 248, 242, 255})
			if rich.SetRGBA(x, y, color.RGBA{28, 27, uint8(x / 10 * 60), 255}); y < 8 { // 320 tones of an edge
				rich.SetRGBA(x, y, color.RGBA{200, uint8(x / 2), uint8(2*y + x%2), 255})
			}
		}
	}
	frame := func(img *image.RGBA, delay int) message.Request {
		return message.Request{Want: message.GIFFrame, Width: width, Delay: delay, Data: img.Pix}
	}
	finish := message.Request{Want: message.GIFFile}
	replies := answers(t, frame(rich, 5), finish, frame(flat, 10), frame(rich, 200), finish)
	film, err := gif.DecodeAll(bytes.NewReader(replies[4].Data))
	if err != nil || !slices.Equal(film.Delay, []int{10, 200}) || film.LoopCount != 0 {
		t.Fatalf("the film is %+v (%v), want two frames that loop", film, err)
	}
	for i, want := range []*image.RGBA{flat, rich} {
		for p := range width * height {
			x, y, allowed := p%width, p/width, 0
			if want == rich && y < 8 {
				allowed = 8
			}
			a, b := color.RGBAModel.Convert(film.Image[i].At(x, y)).(color.RGBA), want.RGBAAt(x, y)
			if apart := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }; max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B)) > allowed {
				t.Fatalf("frame %d has %v at (%d, %d), want %v", i, a, x, y, b)
			}
		}
	}
}
