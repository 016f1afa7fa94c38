package explorer

import (
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
)

// Display is what the HTML should show. Drawn says whether the canvas has caught up with Picture.
func (e *Explorer) Display(drawn bool) display.Display {
	d := make(display.Display, 200) // it is made for each frame, so it should not have to grow
	e.showFacts(d)
	e.showFields(d)
	e.showStatus(d, drawn)
	e.showTransport(d)
	if e.state.Puzzle == link.Ant {
		e.showAnt(d)
	} else {
		e.showElves(d)
	}
	if e.frame != nil {
		e.showGuides(d)
	}
	return d
}

// Answer is the answer's plain digits, or empty while the current input has none.
func (e *Explorer) Answer() string {
	if !e.answered() {
		return ""
	}
	return e.facts.Answer
}

// answered reports whether the facts are this input's. In play they trail by a frame, and say which step they are for.
func (e *Explorer) answered() bool {
	s, of := e.state, e.factsOf
	return e.facts != nil && !e.blocked() && of.SameJob(s) && of.Hidden == s.Hidden &&
		(s.Puzzle == link.Elves || e.player.playing || link.Equal(of.T, s.T))
}

// Caption is one line about the frame on screen.
func (e *Explorer) Caption() string {
	if e.facts == nil {
		return ""
	}
	return e.facts.Caption
}

func (e *Explorer) showFacts(d display.Display) {
	if e.blocked() || e.reply.Failure != "" {
		d.Text("answer", "No answer")
		d.Flag("copy-answer", "disabled", true)
		return
	}
	// Facts that a quick reply is about to replace stay, so that the panel does not jump. The answer never does.
	if e.facts != nil && e.factsOf.Puzzle == e.state.Puzzle && (e.factsOf.SameJob(e.state) || e.awaiting || e.urgent) {
		maps.Copy(d, e.facts.Display)
	}
	d.Flag("result", "data-stale", !e.factsOf.SameJob(e.state) || e.factsOf.Hidden != e.state.Hidden)
	answer := d[display.Slot{ID: "answer", Part: display.Text}]
	if scrubbing := e.factsOf.SameJob(e.state) && link.Equal(e.factsOf.N, e.state.N) && !e.reply.Working; answer == "" || !e.answered() && !scrubbing {
		answer = "…"
	}
	// The digit count of a shortened number goes on a line of its own.
	head, _, brief := strings.Cut(answer, " (")
	d.Text("answer", strings.Replace(answer, " (", "\n(", 1))
	d.Flag("answer", "data-brief", brief)
	d.Number("answer", "--length", float64(len([]rune(head))))
	d.Set("answer", "data-value", e.Answer())
	d.Flag("copy-answer", "disabled", answer == "…" || e.facts.Answer == "")
}

func (e *Explorer) showStatus(d display.Display, drawn bool) {
	var errors []string
	for _, key := range slices.Sorted(maps.Keys(e.faults)) {
		errors = append(errors, display.Sentence(e.faults[key]))
	}
	for _, failure := range []string{e.reply.Failure, e.failure} {
		if failure != "" {
			errors = append(errors, failure)
		}
	}
	d.Text("error", strings.Join(errors, "\n"))
	d.Text("note", e.note)
	d.Flag("note-box", display.Shown, e.note != "")

	working := e.reply.Working && !e.blocked()
	pending := e.awaiting && !e.blocked() || e.behind() || e.rig.Moving() || e.player.handing || e.unsaved || e.reading || !drawn
	status := "ready"
	switch {
	case errors != nil:
		status = "error"
	case working || pending && (!e.player.playing || e.facts == nil):
		status = "working"
	}
	d.Set(display.Body, "data-state", status)
	d.Set(display.Body, "data-view", string(e.state.Puzzle))
	d.Flag("transport", "inert", e.blocked())
	d.Flag("work", display.Shown, working)
	if working {
		d.Text("work-status", e.reply.Status)
		d.Number("work-progress", "value", e.reply.Share)
	} else if e.frame == nil && !e.blocked() {
		d.Text("instead", e.reply.Status)
	}
	if answer := d[display.Slot{ID: "answer", Part: display.Text}]; status == "ready" && !e.player.playing {
		label := "Winner"
		if e.state.Puzzle == link.Ant {
			label = d[display.Slot{ID: "answer-label", Part: display.Text}]
		}
		e.announced = label + ": " + strings.TrimSuffix(answer, "?") + ". " + d[display.Slot{ID: "next", Part: display.Text}] + d[display.Slot{ID: "doubt", Part: display.Text}]
	}
	d.Text("announcement", e.announced)
	d.Press("puzzle-ant", e.state.Puzzle == link.Ant)
	d.Press("puzzle-elves", e.state.Puzzle == link.Elves)
}

func (e *Explorer) showTransport(d display.Display) {
	scale, s := e.scale(), e.state
	share := scale.Share(s.T)
	d.Number("track", "--share", share)
	d.Number("timeline", display.Value, share)
	d.Set("timeline", "aria-valuetext", e.name(s.T))
	d.Set("speed", display.Value, e.speed())
	d.Set("play", "aria-label", map[bool]string{true: "Pause", false: "Play"}[e.player.playing])
	d.Flag("play", "data-playing", e.player.playing)
	if s.Puzzle == link.Elves {
		return
	}
	mark := func(class, label string, from, to float64) display.Row {
		return display.Row{Class: class, Cells: []string{label, fmt.Sprintf("%.4f", from), fmt.Sprintf("%.4f", to)}}
	}
	marks := []display.Row{mark("chaos", "no repeat found", 0, 1)}
	if f := e.facts; f != nil && f.Repeat != nil {
		r, kind := f.Repeat, "highway"
		if r.DX == 0 && r.DY == 0 {
			kind = "trapped"
		}
		knee := scale.Share(big.NewInt(r.Onset))
		marks = []display.Row{mark("chaos", "chaos", 0, knee), mark("repeat", kind+" from step "+display.Int(r.Onset), knee, 1)}
	}
	d.List("phases", display.Marks, marks)
}

func (e *Explorer) showAnt(d display.Display) {
	s, p, start := e.state, e.painter, e.painted()
	d.Text("title", fmt.Sprintf("Langton's ant, %s · Farstep", display.Plural(e.name(s.N), "step")))
	d.Text("n-label", "Steps")
	d.Text("t-label", "Step")
	if d[display.Slot{ID: "answer-label", Part: display.Text}] == "" {
		d.Text("answer-label", "Cells")
		d.Text("chart-title", "Cells over time")
	}
	summary := s.Rule
	if d.Flag("other-rule", display.Shown, s.Rule != "RL"); s.Rule == "RL" {
		summary += ", the classic"
	}
	d.Flag("classic-rule", display.Shown, s.Rule == "RL")
	d.Text("rule-summary", summary)
	summary = display.Plural(display.Int(int64(len(start.Cells))), "cell")
	if len(start.Cells) == 0 {
		summary = "none"
	}
	if start.Heading != ant.North {
		summary += ", heading " + start.Heading.String()
	}
	d.Text("start-summary", summary)
	d.Flag("too-large", display.Shown, !s.Start.FitsLink())
	d.Press("tool-paint", p.tool == "paint")
	d.Press("tool-erase", p.tool == "erase")
	d.Flag("stage", "data-painting", e.Painting())
	d.Flag("undo", "disabled", len(p.undo) == 0)
	d.Flag("obstacle", "disabled", e.facts == nil || e.facts.Obstacle == nil)
	d.Flag("colour-box", display.Shown, e.colours() > 2)
	d.Set("colour", "max", fmt.Sprint(e.colours()-1))
	d.Text("colour-label", fmt.Sprint("Colour, 1 to ", e.colours()-1))
	d.Set("colour", display.Value, fmt.Sprint(e.brush()))
	c := scene.Colour(e.brush())
	d.Set("colour-box", "--colour", fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B))
	d.Press("period", s.Period)
	if f := e.facts; s.Period && f != nil && f.Repeat != nil && !f.Short {
		badge := fmt.Sprintf("One period: %s, %+d to the count", display.Plural(display.Int(f.Repeat.Period), "step"), f.Repeat.Gain)
		if f.Step.Cmp(big.NewInt(f.Repeat.Onset)) < 0 {
			badge = "The periods begin at step " + display.Int(f.Repeat.Onset)
		}
		d.Text("badge", badge)
	}
}

func (e *Explorer) showElves(d display.Display) {
	s := e.state
	title := e.name(s.N) + " elves"
	if title == "1 elves" {
		title = "1 elf"
	}
	d.Text("title", "The elves' circle, "+title+" · Farstep")
	d.Text("n-label", "Elves")
	d.Text("t-label", "Turn")
	d.Text("answer-label", "Winner")
	d.Press("layout", s.Closed)
	d.Text("hide", map[bool]string{true: "Reveal", false: "Hide"}[s.Hidden])
	d.Flag(display.Body, "data-hidden", s.Hidden)
	d.Flag("look-winner", "disabled", s.Hidden)
	d.Flag("fate-jump", "disabled", e.facts == nil || e.facts.Leaves == nil)
	d.Flag("look-elf", "disabled", e.frame == nil || e.frame.Ring == nil || e.frame.Ring.Chosen == nil)
	d.Press("around-1", !e.folds.AroundN)
	d.Press("around-n", e.folds.AroundN)
	if s.Elf != nil {
		d.Text("elf-summary", e.name(s.Elf))
	}
}
