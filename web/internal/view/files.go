package view

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"iter"
	"math"
	"math/big"
	"time"

	"github.com/farstep-explorer/farstep/internal/bigint"
	"github.com/farstep-explorer/farstep/web/internal/display"
)

// An Offer is what a file of one format would hold, given what is on screen.
type Offer struct {
	Name      string // of the file, without its range and extension
	Refusal   error  // why there can be no such file
	Extension string // unless it is the format
	Exporter  bool   // the exporter's worker does the Task, and not the solver's

	// Task has the solver's worker make the file, of a range if it covers one. It is nil for a picture or a film.
	Task func(from, to *big.Int) Task
	Film Film // empty for any other file

	// The file covers From to To. If the user may choose other ends, Check refuses them, or brings them within the view's.
	From, To *big.Int
	Check    func(from, to *big.Int) (first, last *big.Int, err error)
}

// Ranged reports whether the user chooses the file's range.
func (o Offer) Ranged() bool { return o.Check != nil }

// A Film is a kind of film, as index.html names it.
type Film string

// The kinds of film.
const (
	Flight  Film = "flight"  // as the page flies
	Grow    Film = "grow"    // the whole trail, from step 0 to the offer's To
	Dive    Film = "dive"    // from the whole trail to the view on screen, or else to the ant
	Origin  Film = "origin"  // from the whole trail to its first cell
	Play    Film = "time"    // a range of steps or turns, in the view on screen
	Circles Film = "circles" // the finished game of each size in a range
)

// IsFilm reports whether a format is one of a film's.
func IsFilm(format string) bool { return format == "video" || format == "gif" }

// Table is the Task of an Offer of a table.
func Table(kind string) func(from, to *big.Int) Task {
	return func(from, to *big.Int) Task { return &TableTask{Kind: kind, From: from, To: to} }
}

const (
	// MostRows is the cap on a CSV file.
	MostRows = 100_000
	// mostDigits caps a CSV file of very long numbers at about 60 MB.
	mostDigits = 60_000_000
)

// A Column is one of a CSV file, which writes one of each row's cells in a base.
type Column struct {
	Name       string
	Cell, Base int
}

// Decimal gives columns of base 10, one for each cell.
func Decimal(names ...string) (columns []Column) {
	for cell, name := range names {
		columns = append(columns, Column{name, cell, 10})
	}
	return columns
}

// CSV makes the file for a TableTask. Rows gives each row's cells, from the task's From to its To; a nil cell is
// left empty. No cell is much above n. The last column has the question, in the first row.
func CSV(w Work, question string, n *big.Int, t *TableTask, columns []Column, rows iter.Seq2[[]*big.Int, error]) (Reply, error) {
	var names []string
	var digits float64 // in a row
	for _, c := range columns {
		names, digits = append(names, c.Name), digits+1+float64(max(t.To.BitLen(), n.BitLen()))/math.Log2(float64(c.Base))
	}
	most := min(MostRows, int64(mostDigits/digits))
	span := bigint.Plus(bigint.Sub(t.To, t.From), 1)
	if span.Cmp(big.NewInt(most)) > 0 {
		return Reply{}, fmt.Errorf("that range has %s rows, and the limit for numbers of this length is %s", display.Name(span), display.Int(most))
	}
	var data bytes.Buffer
	table, began, done := csv.NewWriter(&data), time.Now(), int64(0)
	_ = table.Write(append(names, "question")) // a Buffer takes everything
	for cells, err := range rows {
		if err != nil {
			return Reply{}, err
		}
		row := make([]string, len(columns), len(columns)+1)
		for i, c := range columns {
			if cell := cells[c.Cell]; cell != nil {
				row[i] = cell.Text(c.Base)
			}
		}
		_ = table.Write(append(row, question))
		question, done = "", done+1
		if w.Newer() != nil {
			return Reply{}, ErrOvertaken
		}
		w.Report(func() Reply {
			share := float64(done) / float64(span.Int64())
			return Reply{Share: share, Status: fmt.Sprintf("Row %s, %s", display.Int(done), TimeLeft(time.Since(began), share))}
		})
	}
	table.Flush()
	return Reply{Data: data.Bytes()}, nil
}
