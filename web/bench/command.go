//go:build unix

package main

import (
	"bytes"
	"fmt"
	"math/big"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"github.com/farstep-explorer/farstep/solver/number"
)

func commandTrials() []trial {
	const classic = "Other-Rules/Langtons-Ant.rle"
	return []trial{
		{"golly/classic-1e18", race{"Classic ant", classic, "10^18", 5}.run},
		{"golly/classic-1e1000", race{"Classic ant", classic, "10^1000", 200}.run},
		{"golly/pair", pairRace},
		{"counter/speed", counterSpeed},
		{"counter/memory", counterMemory},
		{"scale", scale},
	}
}

// An outcome is what a program did, from its start to its exit.
type outcome struct {
	time   time.Duration
	memory int64    // the peak, in bytes
	last   *big.Int // the last line of its output
}

// execute is for a program that ends its output with a number.
func (b *bench) execute(program string, args ...string) (o outcome) {
	command := exec.CommandContext(b.ctx, program, args...)
	var written, complaints bytes.Buffer
	command.Stdout, command.Stderr = &written, &complaints
	start := time.Now()
	if err := command.Run(); err != nil {
		check(fmt.Errorf("%s: %w\n%s", filepath.Base(program), err, complaints.Bytes()))
	}
	o.time, o.memory = time.Since(start), int64(command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS != "darwin" {
		o.memory *= 1024
	}
	output := bytes.TrimSpace(written.Bytes())
	o.last = must(number.Parse(string(output[bytes.LastIndexByte(output, '\n')+1:])))
	return o
}

// ant runs "farstep ant", which it builds once.
func (b *bench) ant(args ...string) outcome {
	program := filepath.Join(b.scratch, "farstep")
	if _, err := os.Stat(program); err != nil {
		b.build("./solver/cmd/farstep", program, nil)
	}
	return b.repeat(program, append([]string{"ant"}, args...)...)
}

const (
	longRun  = 5 * time.Second        // one such run is steady enough, and several would be tedious
	leastSum = 500 * time.Millisecond // runs of a few milliseconds are unsteady, and cheap to repeat
)

// repeat gives the medians of several runs of a program, or the first run if it is long.
func (b *bench) repeat(program string, args ...string) (o outcome) {
	var times []time.Duration
	var peaks []int64
	for start := time.Now(); (len(times) < b.runs || time.Since(start) < leastSum) && (times == nil || times[0] <= longRun); {
		o = b.execute(program, args...)
		times, peaks = append(times, o.time), append(peaks, o.memory)
	}
	return outcome{median(times), median(peaks), o.last}
}

// A race gives Farstep and Golly the same file and the same step. A relative path is that of one of Golly's patterns.
type race struct {
	name, pattern, n string
	factor           float64
}

func (r race) run(b *bench) []row {
	bgolly, err := exec.LookPath("bgolly")
	if err != nil {
		check(fmt.Errorf("%w: install Golly (on Debian: sudo apt-get install golly)", err))
	}
	if !filepath.IsAbs(r.pattern) {
		r.pattern = filepath.Join(b.gollyDir, "Patterns", r.pattern)
	}
	n, ours := must(number.Parse(r.n)), b.ant(r.n, "--start", r.pattern)
	theirs := b.repeat(bgolly, "-q", "-a", "RuleLoader", "-s", filepath.Join(b.gollyDir, "Rules")+"/", "-m", n.String(), r.pattern)
	// With -q Golly prints steps alone. Counting the cells at each would slow it several times.
	if theirs.last.Cmp(n) != 0 {
		check(fmt.Errorf("bgolly stopped at step %s", number.Brief(theirs.last)))
	}
	return []row{faster(fmt.Sprintf("%s at %s, whole command", r.name, r.n), ours.time, "Golly", theirs.time, r.factor)}
}

// pairRace has two classic ants that part, on (0,0) and (9,11).
func pairRace(b *bench) []row {
	path := filepath.Join(b.scratch, "pair.rle")
	check(os.WriteFile(path, []byte("x = 10, y = 12, rule = Langtons-Ant\nB11$9.D!\n"), 0o600))
	return race{"Two classic ants", path, "10^1000", 100}.run(b)
}

// widestCounter is the recorded counter that takes the most time and memory.
const widestCounter = "{{{1,4,1},{0,2,1}},{{1,2,0},{1,8,0}}}"

const gochev = "{{{1,1,1},{0,8,1},{1,1,0}},{{2,8,0},{1,1,0},{1,1,1}}}"

func counterSpeed(b *bench) []row {
	counter := b.ant("1e1000", "--rule", widestCounter)
	chaos := b.ant("1e8", "--rule", "RLR")
	record := b.ant("1e100", "--rule", gochev)
	return []row{
		within("The widest counter at 10^1000, whole command", counter.time, "10^8 steps of RLR", chaos.time, 1),
		within("Gochev's ant at 10^100, whole command", record.time, "10^8 steps of RLR", chaos.time, 1),
	}
}

func counterMemory(b *bench) []row {
	const limit = 256 << 20 // the page's
	o := b.ant("1e10000", "--rule", widestCounter)
	return []row{{
		work: "The widest counter at 10^10000, peak memory", farstep: megabytes(o.memory), result: "in " + span(o.time),
		target: "< " + megabytes(limit), met: o.memory < limit,
	}}
}

// scale compares a run with one of ten times the steps.
func scale(b *bench) []row {
	const rule = "LRRRRRLLR"
	short := b.ant("3e8", "--rule", rule)
	long := b.ant("3e9", "--rule", rule, "--max-steps", "3e9")
	work := fmt.Sprintf("%s, 3×10^9 steps in %s, whole command", rule, megabytes(long.memory))
	return []row{within(work, long.time, "3×10^8 steps", short.time, 12)}
}
