package link

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"io"
	"strings"

	"github.com/farstep-explorer/farstep/solver/ant"
)

// A Start is an ant.Start in the form that a link holds. Starts can be compared with ==.
//
// Cells is empty for a blank grid. Otherwise it is the format's version, "1", and then base64 of a zlib stream,
// whose checksum tells a damaged link from another start. The stream lists runs of one colour, row by row, each as
// four signed varints: the steps in y and in x from the end of the last run, the length and the colour.
type Start struct {
	Cells string
	// Marks is 0, unless the cells are the marks of a file that gave them no colour. Then it is the colour that they all get.
	Marks   uint8
	Heading ant.Heading
	State   uint8
	Ants    string // as in a link: 0,0,N;2,0,N. It is empty for the usual ant.
	Meet    ant.Meeting
	Wrap    ant.Wrap
}

const (
	cellsVersion = "1"
	mostCells    = 1 << 22
	mostPerRun   = 16 // bytes
)

// The alphabet is one that links never escape.
var cellsBase64 = base64.NewEncoding("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-.").WithPadding(base64.NoPadding).Strict()

var errCells = errors.New("the link's starting cells are damaged or cut short: ask for the link again, or clear the cells")

// Pack writes a start down. Of two cells in one place the later counts.
func Pack(start ant.Start) Start {
	cells, packed := start.Painted(), Start{Meet: start.Meet, Wrap: start.Wrap}.WithAnts(start.AllAnts())
	var runs []byte
	for x, y := int32(0), int32(0); len(cells) > 0; {
		first, length := cells[0], int32(1)
		for int(length) < len(cells) && cells[length] == (ant.Cell{X: first.X + length, Y: first.Y, Colour: first.Colour}) {
			length++
		}
		for _, v := range []int32{first.Y - y, first.X - x, length, int32(first.Colour)} {
			runs = binary.AppendVarint(runs, int64(v))
		}
		x, y, cells = first.X+length, first.Y, cells[length:]
	}
	if runs != nil {
		var stream bytes.Buffer
		w := zlib.NewWriter(&stream)
		_, _ = w.Write(runs) // a Buffer takes everything
		_ = w.Close()
		packed.Cells = cellsVersion + cellsBase64.EncodeToString(stream.Bytes())
		if strings.TrimRight(packed.Cells, "-.") != packed.Cells {
			packed.Cells += "AA" // a spare zero byte: chat programs take a link's last punctuation for the sentence's
		}
	}
	return packed
}

// Unpack is the inverse of Pack.
func (s Start) Unpack() (ant.Start, error) {
	start := ant.Start{Heading: s.Heading, State: s.State, Meet: s.Meet, Wrap: s.Wrap}
	if s.Ants != "" {
		start.Ants = s.AllAnts()
	}
	if s.Cells == "" {
		return start, nil
	}
	runs, err := inflate(s.Cells)
	if err != nil {
		return ant.Start{}, errCells
	}
	for x, y := int64(0), int64(0); len(runs) > 0; {
		var run [4]int64
		for i := range run {
			v, size := binary.Varint(runs)
			if size <= 0 || v < -3*ant.MaxReach || v > 3*ant.MaxReach {
				return ant.Start{}, errCells
			}
			run[i], runs = v, runs[size:]
		}
		y, x = y+run[0], x+run[1]
		length, colour := run[2], run[3]
		if length < 1 || int64(len(start.Cells))+length > mostCells || colour < 1 || colour > 255 ||
			min(x, y) < -ant.MaxReach || max(x+length-1, y) > ant.MaxReach {
			return ant.Start{}, errCells
		}
		for range length {
			start.Cells = append(start.Cells, ant.Cell{X: int32(x), Y: int32(y), Colour: cmp.Or(s.Marks, uint8(colour))})
			x++
		}
	}
	return start, nil
}

func inflate(text string) ([]byte, error) {
	text, known := strings.CutPrefix(text, cellsVersion)
	stream, err := cellsBase64.DecodeString(text)
	if !known || err != nil {
		return nil, errCells
	}
	r, err := zlib.NewReader(bytes.NewReader(stream))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(r, mostCells*mostPerRun))
}

// FitsLink reports whether the cells are few enough for a link.
func (s Start) FitsLink() bool { return len(s.Cells) <= longestValue }
