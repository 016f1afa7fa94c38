// Package display describes what the page's HTML shows, as plain values that can be compared and sent.
package display

import (
	"strconv"
	"strings"
)

// A Slot is one part of the element with an id. A Part is one of the constants,
// a style property that starts with "--", or else an attribute.
type Slot struct{ ID, Part string }

// The parts that are not attributes.
const (
	Text  = "text"
	Value = "value" // of a field
	Shown = "shown" // an element with this slot is hidden while it is empty
	Rows  = "rows"  // of a table's body
	Marks = "marks" // of the timeline
	Key   = "key"   // the entries of the rule's key
)

// Body is the id under which the document's body goes.
const Body = "body"

// A Display fills slots. One that it leaves out is empty. Nothing in it is ever read as HTML.
type Display map[Slot]string

// Set fills a slot.
func (d Display) Set(id, part, value string) { d[Slot{id, part}] = value }

// Text sets an element's text.
func (d Display) Text(id, text string) { d.Set(id, Text, text) }

// Flag sets a boolean attribute, or Shown, if on.
func (d Display) Flag(id, part string, on bool) {
	if on {
		d.Set(id, part, "true")
	}
}

// Press says whether a toggle button is pressed.
func (d Display) Press(id string, on bool) { d.Set(id, "aria-pressed", strconv.FormatBool(on)) }

// Number sets a slot to a length or a share.
func (d Display) Number(id, part string, v float64) {
	d.Set(id, part, strconv.FormatFloat(v, 'g', 5, 64))
}

// Title names the question, in the tab's title and in an embedded page.
func (d Display) Title(question string) {
	d.Text("question", question)
	d.Text("title", question+" · Farstep")
}

// Answer sets the answer's text. The digit count of a shortened number goes on a line of its own.
func (d Display) Answer(text string) {
	head, _, brief := strings.Cut(text, " (")
	d.Text("answer", strings.Replace(text, " (", "\n(", 1))
	d.Set("answer", "data-brief", "")
	d.Flag("answer", "data-brief", brief)
	d.Number("answer", "--length", float64(len(head))) // in bytes, since an ellipsis is as wide as three digits
}

// Get is a slot's value.
func (d Display) Get(id, part string) string { return d[Slot{id, part}] }

// Mark is a mark on the timeline, from one share of it to another.
func Mark(class, label string, from, to float64) Row {
	return Row{Class: class, Cells: []string{label, strconv.FormatFloat(from, 'f', 4, 64), strconv.FormatFloat(to, 'f', 4, 64)}}
}

// KeyEntry is an entry of the rule's key: a colour, what the ant does on it, and the colour and state that follow.
// A tap on the entry chooses the other rule, if there is one.
func KeyEntry(otherRule, colour, move, nextColour, nextState, title string) Row {
	return Row{Arg: otherRule, Cells: []string{colour, move, nextColour, nextState, title}}
}

// Current is the class of a table's row.
func Current(is bool) string {
	if is {
		return "current"
	}
	return ""
}

// A Row is a row of a table, or a mark on the timeline.
// Arg is what a click on a row passes to its table's action, or the colour of a row of class "swatch".
// A mark's Cells are its label, and the shares of the timeline at which it starts and ends.
type Row struct {
	Class, Arg string
	Cells      []string
}

const rowEnd, cellEnd = "\x1e", "\x1f"

// List sets a slot to rows.
func (d Display) List(id, part string, rows []Row) {
	var b strings.Builder
	for _, r := range rows {
		b.WriteString(r.Class + cellEnd + r.Arg + cellEnd + strings.Join(r.Cells, cellEnd) + rowEnd)
	}
	d.Set(id, part, b.String())
}

// ReadList is the inverse of List.
func ReadList(value string) (rows []Row) {
	for line := range strings.SplitSeq(value, rowEnd) {
		if fields := strings.Split(line, cellEnd); len(fields) > 2 {
			rows = append(rows, Row{fields[0], fields[1], fields[2:]})
		}
	}
	return rows
}
