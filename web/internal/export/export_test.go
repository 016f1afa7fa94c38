package export

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math/big"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/game"
	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/web/internal/link"
	"github.com/farstep-explorer/farstep/web/internal/message"
)

func state(fragment string) link.State { return link.Read("", fragment, "").State }

func TestRange(t *testing.T) {
	const twelve = "view=elves&n=12"
	for _, c := range []struct {
		link              string
		kind              Kind
		first, last, want string
	}{
		{"n=100", Time, "0", "1e3", "0 1000 <nil>"},
		{"n=100", Time, "9", "3", "runs backwards, from 9 to 3"},
		{"n=100", Time, "0", "1.500", "could mean"},
		{twelve, Time, "0", "12", "0 11 <nil>"},
		{twelve, Time, "0", "13", "from 0 to 11"},
		{twelve, Order, "0", "5", "from 1 to 12"},
		{twelve, Order, "1", "13", "from 1 to 12"},
		{twelve, Circles, "0", "5", "1 elf or more"},
		{twelve, Circles, "1", "99", "1 99 <nil>"},
	} {
		if got := fmt.Sprint(Range(state(c.link), c.kind, c.first, c.last)); !strings.Contains(got, c.want) {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestSuggestedRangesAreAccepted(t *testing.T) {
	for fragment, kinds := range map[string][]Kind{
		"n=0": {Time}, "n=1e18": {Time}, "n=1e18&t=0": {Time}, "n=1e7": {Time},
		"view=elves&n=1": {Time, Order, Circles}, "view=elves&n=1e100": {Time, Order, Circles},
	} {
		s := state(fragment)
		for _, kind := range kinds {
			for _, table := range []bool{false, true} {
				from, to := Suggest(s, kind, table)
				_, _, err := Range(s, kind, from.String(), to.String())
				listed := table && (kind != Time || s.Puzzle == link.Ant)
				if err != nil || listed && new(big.Int).Sub(to, from).Cmp(big.NewInt(message.MostRows)) >= 0 {
					t.Errorf("%s, %s, table %t: %v to %v, %v", fragment, kind, table, from, to, err)
				}
			}
		}
	}
}

// film makes a GIF in a studio whose captions are "n/t", and gives them frame by frame. It is cancelled at frame stopAt.
func film(t *testing.T, fragment string, kind Kind, first, last string, stopAt int) (captions []string, err error) {
	t.Helper()
	s := state(fragment)
	from, to, err := Range(s, kind, first, last)
	if err != nil {
		t.Fatal(err)
	}
	_, err = Studio{
		Solve: func(r message.Request) (message.Reply, error) {
			return message.Reply{Frame: &scene.Frame{}, Facts: &message.Facts{Caption: fmt.Sprint(r.State.N, "/", r.State.T)}}, nil
		},
		Capture: func(p game.Picture, caption string) (*image.RGBA, error) {
			if p.Viewport.W > 640 {
				t.Errorf("%s: a frame is %g pixels across", fragment, p.Viewport.W)
			}
			if captions = append(captions, caption); len(captions) == stopAt {
				return nil, context.Canceled
			}
			return &image.RGBA{}, nil
		},
		Encode:   func(message.Request) (message.Reply, error) { return message.Reply{}, nil },
		Progress: func(float64, string) {},
	}.GIF(message.Request{State: s, Viewport: scene.Viewport{W: 1920, H: 1080}}, kind, from, to)
	return captions, err
}

func TestGIFHoldsBothEndsWithinItsFrames(t *testing.T) {
	for _, span := range []int64{0, 1, 49, 50, 299, 300, 301, 1e15} {
		last := fmt.Sprint(7 + span)
		for _, c := range []struct {
			link         string
			kind         Kind
			start, close string
		}{
			{"n=5", Time, "5/7", "5/" + last},
			{"view=elves&n=2e15", Time, "2000000000000000/7", "2000000000000000/" + last},
			{"view=elves", Circles, "7/6", fmt.Sprint(last, "/", 6+span)},
		} {
			got, err := film(t, c.link, c.kind, "7", last, -1)
			if err != nil || len(got) > 300 || int64(len(got)) <= min(span, 100) || got[0] != c.start || got[len(got)-1] != c.close {
				t.Errorf("%+v over %d: %d frames from %s to %s, %v", c, span, len(got), got[0], got[len(got)-1], err)
			}
		}
	}
}

func TestGIFStopsWhenCancelled(t *testing.T) {
	if got, err := film(t, "view=elves&n=12", Time, "0", "11", 8); len(got) != 8 || !errors.Is(err, context.Canceled) {
		t.Errorf("%d frames, %v", len(got), err)
	}
}
