package facts

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/farstep-explorer/farstep/game/palette"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
)

// Caption implements view.Facts.
func (f *Facts) Caption(s link.State) string {
	return fmt.Sprintf("Step %s: %s", f.Step, display.Plural(f.Count, noun(s, f.Colours)))
}

// Words implements view.Facts.
func (f *Facts) Words(d display.Display, s link.State) {
	unit := strings.TrimPrefix(display.Plural(f.Count, noun(s, f.Colours)), f.Count+" ")
	if s.T.Cmp(s.N) != 0 {
		d.Text("answer-label", Counted(s, f.Colours)+" at step "+f.Asked)
		unit += " at step " + display.Powers(f.Asked)
	} else if f.Count == "1" {
		d.Text("n-unit", strings.TrimPrefix(display.Plural(f.Asked, "step"), f.Asked+" ")+" there is")
	}
	d.Text("answer-unit", unit)
	f.describe(d, s)
	if f.Short {
		f.showEarlierStep(d, s)
	} else {
		d.Answer(f.Count)
		f.explain(d, s)
	}
	f.tabulate(d, s)
	d.List("step-rows", display.Rows, f.Steps)
	if c := f.Chart; c != nil {
		d.Set("ant-line", "d", c.Line)
		d.Set("ant-mark", "d", c.Mark)
		d.Set("ant-onset", "d", c.Onset)
		d.Text("ant-top", c.Top)
		d.Text("ant-end", c.End)
		d.Text("chart-key", c.Key)
	}
}

// describe says where the ant is, for those who do not see the picture.
func (f *Facts) describe(d display.Display, s link.State) {
	place := fmt.Sprintf("is at x %s, y %s, facing %s.", f.X, f.Y, f.Heading.Name())
	var summary string
	switch living := Ants(f.Ants.Living); {
	case f.World != Several:
		place, summary = "The ant "+place, "ant facing "+f.Heading.Name()
	case f.Ants.Living == 0:
		place, summary = "No ant is left.", "no ant left"
	default:
		place, summary = fmt.Sprintf("%s. Ant %d %s", living, f.Ants.Watched+1, place), living
	}
	d.Text("description", fmt.Sprintf("The ant's grid. %s. %s", f.Caption(s), place))
	d.Text("ant-summary", summary)
}

// showEarlierStep labels a picture of an earlier step, and once the search has ended says why.
func (f *Facts) showEarlierStep(d display.Display, s link.State) {
	why := fmt.Sprintf("The picture shows step %s, with %s. It is not step %s.", f.Step, display.Plural(f.Count, noun(s, f.Colours)), f.Asked)
	d.Text("badge", "Showing step "+f.Step)
	if b := f.Budget; b != nil {
		cause := ""
		if b.Full {
			cause = fmt.Sprintf(", which fill %d MiB", b.MiB)
		}
		d.Answer("Not known")
		switch {
		case b.Crowded:
			d.Text("doubt", fmt.Sprintf("By step %s the ants have split into more than %s, which is the limit.", f.Step, display.Int(ant.MaxSplit)))
		case f.Stretches != nil:
			d.Text("doubt", fmt.Sprintf("This ant counts at times, and has been followed for %s steps%s.", f.Step, cause))
		default:
			why += " " + f.Kind().Pattern
			d.Text("doubt", fmt.Sprintf("No repeat found in %s%s.", Steps(f.Reached), cause))
		}
		d.Flag("go-on", display.Shown, b.More)
	}
	d.Text("why", why)
}

func Steps(n int64) string { return display.Plural(display.Int(n), "step") }

// explain says why the count is exact and, after a repeat's onset, gives the sum that makes it.
func (f *Facts) explain(d display.Display, s link.State) {
	kind, proof := f.Kind(), kindsByWorld[f.World][f.Basis].Proof
	why, badge := f.fill(kind.Pattern, s), f.fill(kind.Badge, s)
	switch sum := f.Sum; {
	case f.Settled == ant.Simulated && f.Stretches != nil:
		why = Kinds[ant.Counter].Pattern
	case f.Settled == ant.Simulated:
		why = fmt.Sprintf("No repeat found in %s. %s Ask for a later step and the search goes on.", Steps(f.Reached), why)
	case f.Settled == ant.Halt, f.Settled == ant.Counter:
	case !f.Basis.Proven():
		why, badge = "The lasting pattern has not begun yet. "+why, "The "+kind.Cycle+"s begin at step "+number.Brief(f.Onset)
	case f.Lap != "":
		why += " This is lap " + f.Lap + "."
	case sum != nil:
		why += fmt.Sprintf(" After %s the count is %s, and whole repeats fill the rest:", display.Plural(sum.At, "step"), sum.Base)
		d.Text("sum", fmt.Sprintf("%s + %s × %s", sum.Base, number.Brief(f.Regular.Gain), sum.Periods))
	}
	if f.Basis == ant.Simulated && f.AfterStretch {
		proof = Kinds[ant.Counter].Proof
	}
	d.Text("proof", "Exact: "+f.fill(proof, s))
	if f.Basis.Proven() {
		d.Text("proven", "proven exact")
	} else {
		d.Text("proven", "exact")
	}
	d.Text("why", why)
	if f.Basis == ant.Halt || s.Period && kind.Cycle != "" {
		d.Text("badge", badge)
	}
}

func (f *Facts) tabulate(d display.Display, s link.State) {
	if f.Counts == nil {
		return
	}
	var rows, writes []display.Row
	add := func(name, value string) { rows = append(rows, display.Row{Cells: []string{name, value}}) }
	coloured := func(colour int, value string) display.Row {
		return display.Row{Class: "swatch", Arg: Swatch(s, uint8(colour), f.Colours), Cells: []string{fmt.Sprint("Colour ", colour), value}}
	}
	if f.World == Several {
		add("Ants", display.Int(int64(f.Ants.Living)))
	}
	if f.World != Several || f.Ants.Living > 0 {
		if f.World == Several {
			add("Followed", fmt.Sprint("ant ", f.Ants.Watched+1))
		}
		add(f.axes()[0], f.X)
		add(f.axes()[1], f.Y)
		add("Heading", f.Heading.Name())
		if f.States > 1 {
			add("State", strconv.Itoa(int(f.State)))
		}
	}
	rows = append(rows, figureRows(f.Figures)...)
	for colour, count := range f.Counts[1:] {
		rows = append(rows, coloured(colour+1, count))
	}
	for colour, count := range f.Writes {
		writes = append(writes, coloured(colour, count))
	}
	d.List("ant-rows", display.Rows, rows)
	d.List("write-rows", display.Rows, writes)
	d.Flag("writes", display.Shown, writes != nil)
}

// figureWords have the label of each of a pattern's figures, and a text with %s for its value.
var figureWords = map[string]struct{ label, text string }{
	"onset":  {"Pattern begins", "step %s"},
	"period": {"One repeat", "%s steps"},
	"dx":     {"Moves x by", "%s"},
	"dy":     {"Moves y by", "%s"},
	"first":  {"First lap", "%s steps"},
	"growth": {"Growth", "%s steps a lap"},
	"halted": {"Halts at", "step %s"},
	"count":  {"Final count", "%s"},
}

// figureRows prints a pattern's description. A figure that has no words goes by its name.
func figureRows(figures []ant.Figure) (rows []display.Row) {
	for _, figure := range figures {
		words, value := figureWords[figure.Name], number.Brief(figure.Int())
		text := fmt.Sprintf(cmp.Or(words.text, "%s"), value)
		if figure.Value == 1 {
			text = strings.Replace(text, "steps", "step", 1)
		}
		rows = append(rows, display.Row{Cells: []string{cmp.Or(words.label, figure.Name), text}})
	}
	return rows
}

// axes names x and y by the headings along which each alone grows.
func (f *Facts) axes() (names [2]string) {
	for _, h := range f.Lattice.Headings() {
		if dx, dy := h.Move(); dx+dy == 1 {
			names[dy] = "xy"[dy:dy+1] + ", " + h.Name()
		}
	}
	return names
}

// noun is what the answer counts, under a rule of so many colours.
func noun(s link.State, colours int) string {
	if colours == 2 {
		return s.Colours().Coloured + " cell"
	}
	return "coloured cell"
}

func Counted(s link.State, colours int) string { return display.Capitalised(noun(s, colours)) + "s" }

// CellName says what colour a cell has.
func CellName(s link.State, colour uint8, colours int) string {
	switch p := s.Colours(); {
	case colour == 0:
		return display.Capitalised(p.Blank) + " cell"
	case colour == 1 && (colours == 2 || p == palette.Paper):
		return display.Capitalised(p.Coloured) + " cell"
	}
	return fmt.Sprint("Cell of colour ", colour)
}

func Swatch(s link.State, colour uint8, colours int) string {
	return palette.CSS(s.Colours().Cell(colour, colours))
}
