package rules

// A layout is the grid's geometry, in CSS pixels.
type layout struct {
	columns, pitch int // pitch is the height of a row, with its gap
	above, height  int // what lies above the first row, and the height of the screen
	count          int
}

// What rules.css puts below a card's picture, and the least width of a card with its gap.
const (
	caption             = 62
	roomyCard, tinyCard = 164, 118
)

// fit lays out so many cards in a width. A phone has three to a row, if they are not too small to read.
func fit(width, above, height, count int) layout {
	columns := max(width/roomyCard, min(width/tinyCard, 3), 1)
	return layout{columns, width/columns + caption, above, height, count}
}

// window gives the cards that are in sight when the grid is scrolled to top, with so many rows more on each side.
func (l layout) window(top, more int) (from, to int) {
	first, last := max(top-l.above, 0)/l.pitch-more, max(top+l.height-l.above, 0)/l.pitch+more
	return min(max(first, 0)*l.columns, l.count), min((last+1)*l.columns, l.count)
}

// place is the first card of the row that is nearest to the top of the screen, and offset is its inverse.
func (l layout) place(top int) int { return max(top-l.above+l.pitch/2, 0) / l.pitch * l.columns }

func (l layout) offset(place int) int {
	if place == 0 {
		return 0
	}
	return l.above + place/l.columns*l.pitch
}

// reveal gives the nearest top at which a card is in sight.
func (l layout) reveal(card, top int) int {
	const ring = 6 // of the focus
	row := card / l.columns
	return max(min(top, l.offset(row*l.columns)-ring), l.above+(row+1)*l.pitch-l.height, 0)
}

// move gives the card to which a key leads, and reports whether it is one that moves.
func (l layout) move(card int, key string) (to int, moves bool) {
	page := max(l.height/l.pitch, 1) * l.columns
	switch key {
	case "ArrowLeft":
		card--
	case "ArrowRight":
		card++
	case "ArrowUp":
		card = max(card-l.columns, card%l.columns)
	case "ArrowDown":
		card += l.columns
	case "PageUp":
		card = max(card-page, card%l.columns)
	case "PageDown":
		card += page
	case "Home":
		card = 0
	case "End":
		card = l.count
	default:
		return card, false
	}
	return max(min(card, l.count-1), 0), true
}
