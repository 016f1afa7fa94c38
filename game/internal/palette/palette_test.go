package palette

import (
	"image/color"
	"math"
	"testing"
)

func TestEveryCellColourStandsOut(t *testing.T) {
	lightness := func(c color.RGBA) float64 { return float64(color.GrayModel.Convert(c).(color.Gray).Y) }
	seen := map[color.RGBA]int{Ground: 0}
	if Cell(0) != Ground || Cell(1) != Ink {
		t.Errorf("white and black cells are %v and %v", Cell(0), Cell(1))
	}
	for i := 1; i < 256; i++ {
		c := Cell(uint8(i))
		if twin, taken := seen[c]; taken {
			t.Errorf("colours %d and %d are both %v", twin, i, c)
		}
		seen[c] = i
		// Lightness is what every eye can tell apart.
		for _, other := range []int{0, i - 1} {
			if gap := math.Abs(lightness(c) - lightness(Cell(uint8(other)))); gap < 25 {
				t.Errorf("colours %d and %d differ in lightness by only %v of 255", other, i, gap)
			}
		}
	}
}

func TestMixStaysBetweenItsEnds(t *testing.T) {
	a, b := color.RGBA{0, 100, 255, 255}, color.RGBA{200, 100, 55, 255}
	for u, want := range map[float64]color.RGBA{-1: a, 0: a, 0.25: {50, 100, 205, 255}, 1: b, 2: b} {
		if got := Mix(a, b, u); got != want {
			t.Errorf("share %v gives %v, want %v", u, got, want)
		}
	}
	if got, want := Fade(b, 0.2), (color.RGBA{40, 20, 11, 51}); got != want {
		t.Errorf("faded to %v, want the premultiplied %v", got, want)
	}
}
