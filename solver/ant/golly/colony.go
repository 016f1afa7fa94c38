package golly

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/farstep-explorer/farstep/internal/quote"
	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/number"
)

// readGridOf reads what follows the colon in a rule's name, such as T80,60. An error continues "the rule ... ".
func readGridOf(name string) (ant.Wrap, error) {
	_, grid, _ := strings.Cut(name, ":")
	grid = strings.ToUpper(strings.TrimSpace(grid))
	grid = strings.TrimSuffix(strings.NewReplacer("+0,", ",", "-0,", ",").Replace(grid+","), ",") // a shift of 0 is none
	if strings.Trim(grid, "TP0, ") == "" {                                                        // a side of 0 has no end
		return ant.Wrap{}, nil
	}
	kind := map[byte]string{'P': "a plane with edges", 'K': "a Klein bottle", 'C': "a cross-surface", 'S': "a sphere"}[grid[0]]
	switch {
	case grid[0] != 'T' && kind == "":
		kind = "of no kind that Golly has"
	case grid[0] != 'T':
	case strings.ContainsAny(grid, "+-"):
		kind = "a torus with a shift"
	case slices.ContainsFunc(strings.Split(grid[1:], ","), func(side string) bool { return strings.Trim(side, "0 ") == "" }):
		kind = "an endless tube"
	default:
		wrap, err := ant.ParseWrap(strings.Replace(grid[1:], ",", "x", 1))
		if err != nil {
			return wrap, fmt.Errorf("has a torus that Farstep cannot use: write :TW,H with sides of 1 to %s cells", number.GroupInt(ant.MaxWrap))
		}
		return wrap, nil
	}
	return ant.Wrap{}, fmt.Errorf("has a bounded grid that is %s: Farstep has only the endless grid and the torus, as in :T80,60", kind)
}

// gridName is the inverse of readGridOf, with the colon.
func gridName(w ant.Wrap) string {
	if !w.Wraps() {
		return ""
	}
	return fmt.Sprintf(":T%d,%d", w.W, w.H)
}

// wrapOnto puts a start from a pattern onto that pattern's torus, if it has one.
func (p pattern) wrapOnto(start *ant.Start, l ant.Lattice) error {
	wrap, err := readGridOf(p.name)
	_, _, width, height := p.box()
	switch {
	case err != nil || !wrap.Wraps():
		return err
	case l != ant.Squares:
		return fmt.Errorf("the rule %s wraps a grid of %s, and Farstep wraps only squares: remove the part from the colon on",
			quote.Text(p.name), l)
	case width > wrap.W || height > wrap.H:
		return fmt.Errorf("the pattern is %d by %d cells, and does not fit its torus of %d by %d", width, height, wrap.W, wrap.H)
	}
	// Golly puts the header's box on the middle of the torus if it fits, and else in its corner. It drops what then lies outside.
	left, top := wrap.Corner()
	if 0 < p.width && p.width <= int(wrap.W) && 0 < p.height && p.height <= int(wrap.H) {
		left, top = -int32(p.width/2), -int32(p.height/2)
	}
	for _, r := range p.runs {
		if !wrap.Holds(left+r.x+r.length-1, top+r.y) {
			return fmt.Errorf("line %d: a cell lies beyond the edge of the torus of %d by %d, where Golly drops it: remove it, or make the torus larger",
				r.line, wrap.W, wrap.H)
		}
	}
	start.Wrap = wrap
	move(*start, wrap.Inside)
	return nil
}

// Golly's ants have no order, and vanish when they meet. For any others a saved file has a line after
// its pattern, which Golly passes over: the meeting, and then each ant's place in the file's reading order.
const meetingLine = "#C Farstep: ants meet by "

// meetingNote is that line. It is also written for a colony that has died out, whose file has no ant to show that its rule is meant.
func meetingNote(meet ant.Meeting, order []int) string {
	if meet == 0 || meet == ant.Vanish && len(order) > 0 {
		return ""
	}
	text := meetingLine + meet.String()
	for _, place := range order {
		text += " " + strconv.Itoa(place+1)
	}
	return text + "\n"
}

// readMeeting follows that line, if the text has one.
func (f *File) readMeeting(text string) error {
	_, line, found := strings.Cut(text, meetingLine)
	if !found || len(f.Start.Ants) < 2 {
		return nil
	}
	line = line[:strings.IndexAny(line+"\n", "\r\n")]
	name, order, _ := strings.Cut(line, " ")
	meet, err := ant.ParseMeeting(name)
	var ants []ant.Ant
	used := map[int]bool{}
	for word := range strings.FieldsSeq(order) {
		place, placeErr := strconv.Atoi(word)
		if placeErr != nil || place < 1 || place > len(f.Start.Ants) || used[place] {
			ants = nil
			break
		}
		ants, used[place] = append(ants, f.Start.Ants[place-1]), true
	}
	if err != nil || len(ants) != len(f.Start.Ants) {
		return errors.New("the line " + quote.Text(strings.TrimSpace(meetingLine)) +
			" does not fit the file's ants: remove it, and they vanish when they meet, as in Golly")
	}
	f.Start.Ants, f.Start.Meet = ants, meet
	return nil
}
