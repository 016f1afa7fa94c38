//go:build unix

package main

import (
	"bytes"
	"cmp"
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
func (b *bench) execute(program string, args ...string) (o outcome, err error) {
	command := exec.CommandContext(b.ctx, program, args...)
	var written, complaints bytes.Buffer
	command.Stdout, command.Stderr = &written, &complaints
	start := time.Now()
	if err := command.Run(); err != nil {
		return o, fmt.Errorf("%s: %w\n%s", filepath.Base(program), err, complaints.Bytes())
	}
	o.time, o.memory = time.Since(start), int64(command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS != "darwin" {
		o.memory *= 1024
	}
	output := bytes.TrimSpace(written.Bytes())
	o.last, err = number.Parse(string(output[bytes.LastIndexByte(output, '\n')+1:]))
	return o, err
}

// farstep gives the path of the command, which it builds once.
func (b *bench) farstep() (string, error) {
	if b.command == "" {
		command := filepath.Join(b.scratch, "farstep")
		if err := b.build("./solver/cmd/farstep", command, nil); err != nil {
			return "", err
		}
		b.command = command
	}
	return b.command, nil
}

// ant runs "farstep ant" several times, and gives the medians.
func (b *bench) ant(runs int, args ...string) (outcome, error) {
	program, err := b.farstep()
	if err != nil {
		return outcome{}, err
	}
	return repeat(runs, func() (outcome, error) { return b.execute(program, append([]string{"ant"}, args...)...) })
}

const (
	longRun  = 5 * time.Second        // one such run is steady enough, and several would be tedious
	leastSum = 500 * time.Millisecond // runs of a few milliseconds are unsteady, and cheap to repeat
)

// repeat gives the medians of at least that many runs, or the first run if it is long.
func repeat(runs int, run func() (outcome, error)) (o outcome, err error) {
	var times []time.Duration
	var peaks []int64
	for start := time.Now(); len(times) < runs || time.Since(start) < leastSum; {
		if o, err = run(); err != nil {
			return o, err
		}
		if times, peaks = append(times, o.time), append(peaks, o.memory); times[0] > longRun {
			break
		}
	}
	return outcome{median(times), median(peaks), o.last}, nil
}

// pattern finds one of Golly's patterns. An absolute path stays as it is.
func (b *bench) pattern(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(b.gollyDir, "Patterns", name)
}

// A race gives Farstep and Golly the same file and the same step.
type race struct {
	name, pattern, n string
	factor           float64
}

func (r race) run(b *bench) ([]row, error) {
	bgolly, err := exec.LookPath("bgolly")
	if err != nil {
		return nil, fmt.Errorf("%w: install Golly (on Debian: sudo apt-get install golly)", err)
	}
	n, err := number.Parse(r.n)
	if err != nil {
		return nil, err
	}
	ours, err := b.ant(b.runs, r.n, "--start", b.pattern(r.pattern))
	if err != nil {
		return nil, err
	}
	theirs, err := repeat(b.runs, func() (outcome, error) {
		return b.execute(bgolly, "-q", "-a", "RuleLoader", "-s", filepath.Join(b.gollyDir, "Rules")+"/", "-m", n.String(), b.pattern(r.pattern))
	})
	if err != nil {
		return nil, err
	}
	// With -q Golly prints steps alone. Counting the cells at each would slow it several times.
	if theirs.last.Cmp(n) != 0 {
		return nil, fmt.Errorf("bgolly stopped at step %s", number.Brief(theirs.last))
	}
	return []row{faster(fmt.Sprintf("%s at %s, whole command", r.name, r.n), ours.time, "Golly", theirs.time, r.factor)}, nil
}

// pairRace has two classic ants that part, on (0,0) and (9,11).
func pairRace(b *bench) ([]row, error) {
	path := filepath.Join(b.scratch, "pair.rle")
	if err := os.WriteFile(path, []byte("x = 10, y = 12, rule = Langtons-Ant\nB11$9.D!\n"), 0o600); err != nil {
		return nil, err
	}
	return race{"Two classic ants", path, "10^1000", 100}.run(b)
}

// widestCounter is the recorded counter that takes the most time and memory.
const widestCounter = "{{{1,4,1},{0,2,1}},{{1,2,0},{1,8,0}}}"

const gochev = "{{{1,1,1},{0,8,1},{1,1,0}},{{2,8,0},{1,1,0},{1,1,1}}}"

func counterSpeed(b *bench) ([]row, error) {
	counter, err := b.ant(b.runs, "1e1000", "--rule", widestCounter)
	if err != nil {
		return nil, err
	}
	chaos, err := b.ant(b.runs, "1e8", "--rule", "RLR")
	record, recordErr := b.ant(b.runs, "1e100", "--rule", gochev)
	return []row{
		within("The widest counter at 10^1000, whole command", counter.time, "10^8 steps of RLR", chaos.time, 1),
		within("Gochev's ant at 10^100, whole command", record.time, "10^8 steps of RLR", chaos.time, 1),
	}, cmp.Or(err, recordErr)
}

func counterMemory(b *bench) ([]row, error) {
	const limit = 256 << 20 // the page's
	o, err := b.ant(b.runs, "1e10000", "--rule", widestCounter)
	return []row{{
		work: "The widest counter at 10^10000, peak memory", farstep: megabytes(o.memory), result: "in " + span(o.time),
		target: "< " + megabytes(limit), met: o.memory < limit,
	}}, err
}

// scale compares a run with one of ten times the steps.
func scale(b *bench) ([]row, error) {
	const rule = "LRRRRRLLR"
	short, err := b.ant(b.runs, "3e8", "--rule", rule)
	if err != nil {
		return nil, err
	}
	long, err := b.ant(b.runs, "3e9", "--rule", rule, "--max-steps", "3e9")
	work := fmt.Sprintf("%s, 3×10^9 steps in %s, whole command", rule, megabytes(long.memory))
	return []row{within(work, long.time, "3×10^8 steps", short.time, 12)}, err
}
