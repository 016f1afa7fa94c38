package explorer

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
)

// Display is what the HTML should show. Drawn says whether the canvas has caught up with Picture.
func (e *Explorer) Display(drawn bool) display.Display {
	d := make(display.Display, 200) // it is made for each frame, so it should not have to grow
	e.views[e.state.Puzzle].Label(d, e.state, e.Name(e.state.N))
	e.showFacts(d)
	e.showStatus(d, drawn)
	if e.canvas() != nil {
		e.showTransport(d)
		e.showCameras(d)
	}
	e.Field(d, "n", "n")
	e.current().Show(d)
	if e.canvas() != nil {
		e.showTour(d)
	}
	e.showWhy(d)
	e.showCheck(d)
	for p := range e.views {
		d.Press("puzzle-"+string(p), p == e.state.Puzzle)
	}
	d.Set(display.Body, "data-view", string(e.state.Puzzle))
	return d
}

// refusal is the worker's, if it is about this state.
func (e *Explorer) refusal() string {
	if e.blocked() {
		return ""
	}
	return e.Shown().Failure
}

func (e *Explorer) showFacts(d display.Display) {
	x, s := &e.exchange, e.state
	of := x.shown.State
	d.Flag("picture", "data-stale", e.blocked() || !of.SameJob(s))
	d.Flag("result", "data-edited", e.edited())
	if e.blocked() || e.refusal() != "" {
		d.Answer("No answer")
		d.Flag("copy-answer", "disabled", !e.edited())
		return
	}
	// Words that a quick reply is about to replace keep their room, so that the panel does not jump.
	if of.Puzzle == s.Puzzle && of.Hidden == s.Hidden && (of.SameJob(s) || x.progress == nil) {
		maps.Copy(d, x.words)
	}
	// In a scrub the count trails by a frame, under the label of its own step.
	scrubbed := s
	scrubbed.T = of.Answered().T
	stands := of.SameAnswer(s) || of.SameAnswer(scrubbed) && x.progress == nil
	if !stands || d.Get("answer", display.Text) == "" || x.shown.Answer == "" && x.progress != nil {
		d.Answer("…")
	}
	d.Flag("result", "data-stale", !stands && (!of.SameJob(s) || x.progress != nil))
	d.Set("answer", "data-value", e.Answer())
	d.Flag("copy-answer", "disabled", e.Answer() == "" && !e.edited() && !e.pending())
}

func (e *Explorer) showStatus(d display.Display, drawn bool) {
	var lines []string
	for _, key := range slices.Sorted(maps.Keys(e.form)) {
		if fault := e.form[key].fault; fault != nil {
			lines = append(lines, display.Sentence(fault))
		}
	}
	errors := strings.Join(slices.DeleteFunc(append(lines, e.refusal(), e.failure), func(line string) bool { return line == "" }), "\n")
	d.Text("error", errors)
	d.Text("note", e.note)
	d.Flag("note-box", display.Shown, e.note != "")

	progress, status := e.exchange.progress, "ready"
	switch {
	case errors != "" && e.exchange.tasks == 0 && (e.blocked() || !e.pending()):
		status = "error"
	case progress != nil, e.player.playing && !e.exchange.shown.State.SameStep(e.state):
		status = "working"
	case e.tour.film != nil:
	case !e.player.playing && (e.touring() || e.pending() || e.moving() || !drawn):
		status = "working"
	}
	d.Set(display.Body, "data-state", status)
	d.Flag("work", display.Shown, progress != nil)
	if progress != nil {
		d.Text("work-status", progress.Status)
		d.Number("work-progress", "value", progress.Share)
		d.Set("go-on", display.Shown, "")
	} else if shown := e.Shown(); shown.Frame == nil {
		d.Text("instead", shown.Instead)
	}
	if status == "ready" && !e.player.playing {
		text := func(id string) string { return d.Get(id, display.Text) }
		e.announced = text("answer-label") + ": " + strings.TrimSuffix(text("answer"), "?") + ". " + text("next") + text("doubt")
	} else if !e.exchange.shown.State.SameJob(e.state) || e.exchange.shown.State.Hidden != e.state.Hidden {
		e.announced = ""
	}
	d.Text("announcement", e.announced)
}

// listedSpeeds are those that index.html offers. A link may name any other.
var listedSpeeds = []string{"1", "2", "60", "10000", link.Multiplying, link.Sweeping}

func (e *Explorer) showTransport(d display.Display) {
	share := e.time().Scale.Share(e.state.T)
	e.Field(d, "t", "t")
	d.Flag("transport", "inert", e.blocked())
	d.Number("track", "--share", share)
	d.Number("timeline", display.Value, share)
	d.Set("timeline", "aria-valuetext", e.Name(e.state.T))
	if speed := e.speed(); slices.Contains(listedSpeeds, speed) {
		d.Set("speed", display.Value, speed)
	} else {
		d.Set("speed", display.Value, "other")
		d.Text("other-speed", speed+" a second")
	}
	if e.player.playing {
		d.Set("play", "aria-label", "Pause")
	} else {
		d.Set("play", "aria-label", "Play")
	}
	d.Flag("play", "data-playing", e.player.playing)
	d.Flag("stage", "data-painting", e.Brush() != nil)
}

// showCameras presses the button of the state's view, and shows the overview map.
func (e *Explorer) showCameras(d display.Display) {
	f, pressed := e.Latest().Frame, e.state.Camera.View
	for _, name := range e.canvas().Cameras() {
		if pressed == scene.Auto && f != nil && f.Views[scene.Auto].Same(f.Views[name]) {
			pressed = name
		}
		d.Press("look-"+string(name), pressed == name)
	}
	m := e.Map()
	if m == nil {
		return
	}
	x, y, w, h := m.Outline(e.Camera(), e.Viewport())
	antX, antY := m.Space().Project(m.Camera, m.Anchor())
	d.Flag("map", display.Shown, true)
	for part, value := range map[string]float64{"--x": x, "--y": y, "--w": w, "--h": h, "--ant-x": antX, "--ant-y": antY} {
		d.Number("map", part, math.Round(min(max(value, -999), 999)))
	}
}
