package ruler

import (
	"math"
	"math/big"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/game/internal/camera"
)

var printed = regexp.MustCompile(`about (?:([\d.,]+)(?: × )?)??(?:10\^(\d+))? (mm|cm|m|km|times the .*)\.$`)

// The sentence is read back, and compared with the exact length.
func TestEveryMeasureIsTrueAsPrinted(t *testing.T) {
	millimetres := map[string]string{
		"mm": "1", "cm": "10", "m": "1e3", "km": "1e6", "times the width of the Earth": "12742e6",
		"times the distance to the Moon": "384400e6", "times the distance to the Sun": "149597871e6",
		"times the distance to the next star": "4.017e19", "times the width of our galaxy": "9.46e23",
		"times the width of the observable universe": "8.8e29",
	}
	random, seen := rand.New(rand.NewPCG(3, 2)), map[string]bool{}
	for i := range 3000 {
		cells := big.NewInt(1 + random.Int64N(999))
		cells.Mul(cells, new(big.Int).Exp(big.NewInt(10), big.NewInt(random.Int64N([]int64{4, 40, 10000}[i%3])), nil))
		sentence := strings.ReplaceAll(Cells.Measure("that", camera.Log2(cells)), "\u00a0", " ")
		m := printed.FindStringSubmatch(sentence)
		if m == nil {
			t.Fatalf("%q has no measure", sentence)
		}
		if m[1] == "" {
			m[1] = "1"
		}
		said, _ := new(big.Rat).SetString(strings.ReplaceAll(m[1], ",", "") + "e0" + m[2])
		unit, _ := new(big.Rat).SetString(millimetres[m[3]])
		if ratio, _ := said.Quo(said.Mul(said, unit), new(big.Rat).SetInt(cells)).Float64(); math.Abs(ratio-1) > 0.05 {
			t.Fatalf("of %.20s… cells, %q is %v times too much", cells, sentence, ratio)
		}
		seen[m[3]] = true
	}
	if len(seen) != len(millimetres) {
		t.Errorf("only %v were seen", seen)
	}
}

func TestCirclesHaveTheirThingsSize(t *testing.T) {
	// At this zoom a pixel is 100 km, and the Earth's radius is 6,371 km.
	zoom := -math.Log2(100e6)
	for _, c := range Cells.Circles(camera.Origin(), zoom, 0) {
		if c.Label == "the Earth" && math.Abs(math.Exp2(c.Radius+zoom)-63.71) < 0.01 {
			return
		}
	}
	t.Error("the Earth is missing, or of another size")
}
