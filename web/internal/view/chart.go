package view

import (
	"fmt"
	"math/big"
	"strconv"

	"github.com/farstep-explorer/farstep/web/internal/timeline"
)

// A Spot is a point of a chart, in shares of its width and height.
type Spot struct{ X, Y float64 }

// The charts' viewBox.
const ChartWidth, ChartHeight = 320, 110

// Line is SVG path data for a line through the spots.
func Line(spots ...Spot) string { return path(spots, "L", "") }

// Dots is SVG path data for a dot on each spot.
func Dots(spots ...Spot) string { return path(spots, "M", "h0") }

func path(spots []Spot, between, after string) string {
	var data []byte
	command := "M"
	for _, s := range spots {
		data, command = fmt.Appendf(data, "%s%.1f %.1f%s", command, s.X*ChartWidth, (1-s.Y)*ChartHeight, after), between
	}
	return string(data)
}

// Picked is the number that a click means, at a share of the width of a chart that runs from 0 to end.
func Picked(end *big.Int, share string) *big.Int {
	u, _ := strconv.ParseFloat(share, 64) // the panel writes it
	picked := timeline.Part(end, min(max(u, 0), 1))
	if picked.BitLen() > 20 { // a click is not that exact
		rough := timeline.Steps(end, nil)
		return rough.At(rough.Share(picked))
	}
	return picked
}
