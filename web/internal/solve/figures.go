package solve

import "fmt"

// A spot is a point of a chart, in shares of its width and height.
type spot struct{ x, y float64 }

// The charts' viewBox.
const chartWidth, chartHeight = 320, 110

// path is SVG path data: a line through the spots, or a dot on each.
func path(spots []spot, dots bool) string {
	var data []byte
	for i, s := range spots {
		command := 'L'
		if dots || i == 0 {
			command = 'M'
		}
		if data = fmt.Appendf(data, "%c%.1f %.1f", command, s.x*chartWidth, (1-s.y)*chartHeight); dots {
			data = append(data, "h0"...)
		}
	}
	return string(data)
}

// current is the class of a table's row.
func current(is bool) string {
	if is {
		return "current"
	}
	return ""
}
