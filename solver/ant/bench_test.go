package ant

import (
	"fmt"
	"math/big"
	"testing"

	"github.com/farstep-explorer/farstep/internal/bigint"
)

// Turmites by Ed Pegg Jr, Tim Hutton and Stephen Wolfram, named as in Golly.
const (
	wormTrails     = "{{{1,2,1},{1,8,1}},{{1,2,1},{0,2,0}}}"
	perfectionist  = "{{{0,'S',1},{1,'W',1}},{{1,'E',2},{1,'S',2}},{{1,'W',0},{0,'N',0}}}"
	highway2074575 = "{{{1,'N',1},{0,'S',1}},{{1,'S',3},{0,'N',2}},{{1,'W',0},{1,'N',1}},{{1,'S',2},{0,'E',1}}}"
)

type benchCase struct {
	name, rule string
	exponent   int64
}

func (c benchCase) String() string { return fmt.Sprintf("%s/1e%d", c.name, c.exponent) }

// BenchmarkAnswer times a fresh run: search, proof and lookup.
func BenchmarkAnswer(b *testing.B) {
	for _, c := range []benchCase{
		{"RL", "RL", 18}, {"RL", "RL", 10_000}, {"WormTrails", wormTrails, 18}, {"Perfectionist", perfectionist, 18},
		{"Highway2074575", highway2074575, 18}, {"RNU", "RNU", 18}, {"Gochev", gochev, 100}, {"RLR", "RLR", 8},
	} {
		b.Run(c.String(), func(b *testing.B) {
			b.ReportAllocs()
			n := power(c.exponent)
			for b.Loop() {
				seek(b, mustRun(b, c.rule, Start{}, commandBudget), n)
			}
		})
	}
}

// BenchmarkSimulate times rules that never settle, with the search on.
func BenchmarkSimulate(b *testing.B) {
	for _, rule := range []string{"RLR", "LLRR", "LRRRRRLLR"} {
		for _, steps := range []int64{3e7, 3e8} {
			b.Run(fmt.Sprintf("%s/%d", rule, steps), func(b *testing.B) {
				var run *Run
				for b.Loop() {
					run = mustRun(b, rule, Start{}, pageBudget)
					seek(b, run, big.NewInt(steps))
				}
				b.ReportMetric(float64(steps)*float64(b.N)/b.Elapsed().Seconds()/1e6, "Msteps/s")
				b.ReportMetric(float64(run.budget.Memory.Used)/(1<<20), "MiB")
			})
		}
	}
}

// BenchmarkWindow times 1920x1080 entries round the middle of the trail.
func BenchmarkWindow(b *testing.B) {
	const w, h = 1920, 1080
	dst := make([]uint8, w*h)
	for _, c := range []benchCase{
		{"RL", "RL", 6}, {"RL", "RL", 1000}, {"LRRRRRLLR", "LRRRRRLLR", 8}, {"Highway2074575", highway2074575, 18},
	} {
		b.Run(c.String(), func(b *testing.B) {
			g := seek(b, mustRun(b, c.rule, Start{}, pageBudget), power(c.exponent))
			minX, minY, maxX, maxY := g.Bounds()
			for _, level := range []uint{0, 1, 2, 3, 5, 7, 10, 14, 40, 3300} {
				x, y := bigint.Add(minX, maxX), bigint.Add(minY, maxY)
				x, y = bigint.Plus(x.Rsh(x, level+1), -w/2), bigint.Plus(y.Rsh(y, level+1), -h/2)
				b.Run(fmt.Sprint("level", level), func(b *testing.B) {
					for b.Loop() {
						g.Window(dst, w, h, x, y, level)
					}
				})
			}
		})
	}
}

// BenchmarkColony times 10^7 moves of ants that never settle, with all the guesses and checkpoints of a run.
func BenchmarkColony(b *testing.B) {
	for _, count := range []int32{2, 10, 100} {
		var start Start
		for i := range count {
			start.Ants = append(start.Ants, Ant{X: 37 * (i % 10), Y: 41*(i/10) + i, Heading: Heading(i % 4)})
		}
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				seek(b, mustRun(b, "RLR", start, commandBudget), big.NewInt(int64(1e7/count)))
			}
		})
	}
}
