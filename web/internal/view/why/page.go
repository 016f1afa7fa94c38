// Package why has the pages of the walk-through that explains an answer. Each view writes its own pages in the
// worker, from the solver's numbers; this package says what a page is, and puts it into the document's slots.
package why

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/farstep-explorer/farstep/game/scene"
	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
)

// A Page says one thing, and shows it in a short scene on the real picture.
type Page struct {
	Number, Count int    // this is page Number of Count, from 1
	Teaser        string // a few words for the button that leads here
	Next          string // the next page's Teaser

	Title         string
	First, Second string        // paragraphs
	Rows          []display.Row // figures that the Sum needs
	Sum           Sum
	Aside         string

	Steps   int64   // the scene's length, in steps or turns
	Speed   float64 // at which it plays, in steps or turns a second
	ShowKey bool    // the words refer to the rule's key
	Slider  string  // if not empty, labels a slider through the scene
	Try     string  // if not empty, labels the button of an experiment
	Figure  Figure

	// These are of the moment on screen, which lies somewhere in the scene.
	Step    string // its step or turn, written out
	Caption string
	Badge   string // says that the scene is only an example
	Marks   scene.Marks
}

// A Figure is blocks in three tones, beside the words. Each of its rows has a height of 1, and may have a label at each end.
type Figure struct {
	Paths       [3]string // by Block
	W, H        float64
	Left, Right []string
}

// A Block is a tone of a Figure.
type Block int

// The tones.
const (
	Dark Block = iota
	Blue
	Orange
)

// Add puts in a block with its top left corner at (x, y).
func (f *Figure) Add(tone Block, x, y, w, h float64) {
	const gap = 0.12
	f.Paths[tone] += fmt.Sprintf("M%.2f %.2fh%.2fv%.2fH%.2[1]fz", x, y, max(w-gap, gap), max(h-2*gap, gap))
	f.W, f.H = max(f.W, x+w), max(f.H, y+h)
}

func (f *Figure) show(d display.Display) {
	d.Flag("why-figure", display.Shown, f.H > 0)
	d.Set("why-blocks", "viewBox", fmt.Sprintf("0 0 %.2f %.2f", max(f.W, 1), max(f.H, 1)))
	d.Number("why-figure", "--rows", f.H)
	for tone, id := range []string{"why-dark", "why-blue", "why-orange"} {
		d.Set(id, "d", f.Paths[tone])
	}
	d.Text("why-left", strings.Join(f.Left, "\n"))
	d.Text("why-right", strings.Join(f.Right, "\n"))
}

// Row is a row of a page's figures.
func Row(name, value string) display.Row {
	return display.Row{Cells: []string{name, display.Powers(value)}}
}

// A Sum is arithmetic that gives the answer. The zero Sum is none.
type Sum struct {
	Format string // has a %s for each of the Terms
	Terms  []*big.Int
	Result *big.Int
}

// NewSum is a Sum that comes to result.
func NewSum(result *big.Int, format string, terms ...*big.Int) Sum { return Sum{format, terms, result} }

func (s Sum) String() string {
	const oneLine = 34 // characters
	if s.Result == nil {
		return ""
	}
	expression, result := s.Format, number.Brief(s.Result)
	for _, term := range s.Terms {
		expression = strings.Replace(expression, "%s", number.Brief(term), 1)
	}
	expression = strings.ReplaceAll(expression, " × ", "\u00a0×\u00a0") // a product stays on one line
	switch {
	case expression == result:
		return "The answer is " + result + "."
	case len(expression)+len(result) > oneLine:
		return expression + "\n= " + result
	}
	return expression + " = " + result
}

// Choose gives the index of the page with a number, or of the last page if there are fewer, and that page numbered.
func Choose(pages []Page, number int) (int, Page) {
	i := min(number, len(pages)) - 1
	page := pages[i]
	page.Number, page.Count = i+1, len(pages)
	if page.Number < page.Count {
		page.Next = pages[i+1].Teaser
	}
	return i, page
}

// Label fills the slots that need only the state. Failed says that no answer is on its way.
func Label(d display.Display, s link.State, failed bool) {
	number := s.Why.Page
	d.Flag(display.Body, "data-why", number > 0)
	d.Flag("why-card", display.Shown, number > 0)
	d.Flag("why-open", display.Shown, number == 0 && !s.Hidden)
	d.Flag("why-back", "disabled", number <= 1)
	if number > 0 && d.Get("why-title", display.Text) == "" {
		d.Text("why-title", "Working out the answer…")
		if failed {
			d.Text("why-title", "There is no answer to explain")
			d.Text("why-first", "Correct the input, and this page will explain it.")
			d.Flag("why-back", "disabled", true)
			d.Flag("why-next", "disabled", true)
		}
		d.Flag("why-replay", "disabled", true)
		d.Text("why-next", "Next ›")
	}
}

// Words fills the page's slots. It replaces what the answer's facts say of the picture, since that shows the scene.
func (p *Page) Words(d display.Display) {
	d.Text("why-place", fmt.Sprintf("Why? %d of %d", p.Number, p.Count))
	d.Number("why-progress", "--page", float64(p.Number))
	d.Number("why-progress", "--pages", float64(p.Count))
	d.Text("why-title", p.Title)
	d.Text("why-first", display.Powers(p.First))
	d.Text("why-second", display.Powers(p.Second))
	d.List("why-rows", display.Rows, p.Rows)
	d.Text("why-sum", p.Sum.String())
	d.Text("why-aside", p.Aside)
	d.Flag("why-replay", "disabled", p.Steps == 0)
	d.Text("why-try", p.Try)
	d.Text("why-slides", p.Slider)
	p.Figure.show(d)
	if p.Number < p.Count {
		d.Text("why-next", "Next: "+p.Next+" ›")
	} else {
		d.Text("why-next", "Done")
	}
	d.Text("next", p.Caption)
	d.Text("description", "The picture for the page “"+p.Title+"”.")
	d.Text("badge", p.Badge)
}
