package elves

import (
	"fmt"
	"strings"

	"github.com/farstep-explorer/farstep/web/internal/display"
	"github.com/farstep-explorer/farstep/web/internal/link"
)

// Caption implements view.Facts.
func (f *Facts) Caption(link.State) string {
	switch t := f.Turn; {
	case t == nil:
		return ""
	case t.Taker != "":
		return fmt.Sprintf("%s played. Next, %s takes from %s", display.Plural(t.Played, "turn"), t.TakerTail, t.LeaverTail)
	case f.Winner == nil:
		return "One elf is left"
	}
	return fmt.Sprintf("Elf %s wins", f.Winner.Elf)
}

// Words implements view.Facts.
func (f *Facts) Words(d display.Display, s link.State) {
	switch {
	case s.Hidden:
		d.Answer("Who will it be?")
	case f.Winner != nil:
		f.explain(d)
	default:
		d.Answer("Not known")
	}
	if f.Stopped {
		d.Text("doubt", "Stopped before the counting was done.")
		d.Flag("go-on", display.Shown, true)
	}
	if f.Turn != nil {
		d.Text("next", f.sentence())
		d.Text("description", fmt.Sprintf("A ring of %s. %s", display.Elves(f.N), f.sentence()))
	}
	d.List("phases", display.Marks, f.Laps)
	d.List("order-rows", display.Rows, f.Order)
	d.List("winner-rows", display.Rows, f.Winners)
}

// sentence says what happens next.
func (f *Facts) sentence() string {
	switch t := f.Turn; {
	case t.Taker != "" && t.Lap != "":
		return fmt.Sprintf("Lap %s: %s elves remain. Next, elf %s takes from elf %s.", t.Lap, t.Living, t.Taker, t.Leaver)
	case t.Taker != "":
		return fmt.Sprintf("%s elves remain. Next, elf %s takes from elf %s.", t.Living, t.Taker, t.Leaver)
	case f.N == "1":
		return "One elf wins alone."
	case f.Winner == nil:
		return "One elf is left, with every present."
	}
	return fmt.Sprintf("Elf %s wins, with all %s presents.", f.Winner.Elf, f.N)
}

// explain says who wins and why, and who would under the other rules.
func (f *Facts) explain(d display.Display) {
	w := f.Winner
	d.Answer("Elf " + w.Elf)
	var otherRules []string
	if w.Left != "" {
		otherRules = append(otherRules, "Taking from the left, elf "+w.Left+" would win.")
	}
	if w.Across != "" {
		otherRules = append(otherRules, "Taking from across, elf "+w.Across+" would win.")
	}
	d.Text("rival", strings.Join(otherRules, "\n"))
	d.Text("zero", "Counting seats from 0, the winner is "+w.FromZero+".")

	intro := fmt.Sprintf("The last power of 3 is %s. Past it the winner rises by 1 up to %s elves, then by 2.", w.Power, w.Twice)
	switch {
	case w.Base == 0:
		d.Text("why", fmt.Sprintf("A lone elf wins. Each elf added to the circle moves the winner %s on, round the new circle. "+
			"After the last of them it is elf %s.",
			display.Plural(f.K, "seat"), w.Elf))
	case w.Base == 2:
		d.Text("why", fmt.Sprintf("Write %s in binary, and move its leading 1 to the end. That is %s:", f.N, w.Elf))
		d.Text("bits-before", w.Bits)
		d.Text("bits-after", w.Bits)
		d.Flag("bits", display.Shown, true)
	case w.Stretch == 0:
		d.Text("why", f.N+" is a power of 3, and then the last elf wins. One more, and the count starts again from elf 1.")
	case w.Stretch == 1:
		d.Text("why", intro+" This circle is in the first stretch:")
		d.Text("sum", fmt.Sprintf("%s − %s = %s", f.N, w.Power, w.Elf))
	default:
		d.Text("why", intro+" This circle is in the second stretch:")
		d.Text("sum", fmt.Sprintf("%s + 2 × (%s − %s) = %s", w.Power, f.N, w.Twice, w.Elf))
	}
	d.Text("winner-key", map[int64]string{2: "Binary is below each number. ◆ marks a power of 2.",
		3: "Ternary is below each number. ◆ marks a power of 3."}[w.Base])
	if w.Chart == nil {
		return
	}
	d.Set("elf-dots", "d", w.Chart.Dots)
	d.Set("elf-line", "d", w.Chart.Line)
	d.Set("elf-mark", "d", w.Chart.Mark)
	d.Text("elf-end", display.Elves(w.Chart.EndName))
	d.Flag("elf-figure", display.Shown, true)
}

func (f *Fate) words() string {
	text := "Elf " + f.Elf
	switch {
	case f.Leaves == nil:
		text += " is still in the circle."
	case f.Gone:
		text += fmt.Sprintf(" left at turn %s, when elf %s took its presents.", f.At, f.Taker)
	case f.Taker == "":
		text += " never leaves: it wins."
	case f.Next:
		text += fmt.Sprintf(" leaves at turn %s, the next to be played, when elf %s takes its presents.", f.At, f.Taker)
	default:
		text += fmt.Sprintf(" leaves at turn %s, when elf %s takes its presents.", f.At, f.Taker)
	}
	if f.Before == "" {
		return text
	}
	text += fmt.Sprintf(" It now sits between %s and %s", f.Before, f.After)
	if f.Presents != "" {
		text += ", with " + display.Plural(f.Presents, "present")
	}
	return text + "."
}
