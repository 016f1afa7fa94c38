// Farstep gives exact answers about Langton's ant and the elf circle at any step.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"time"
)

const usage = `farstep gives exact answers about Langton's ant and the elf circle at any step.

Usage:
  farstep ant N [--rule R] [--start FILE] [--heading H] [--colour C]
                [--ant X,Y,H[,STATE]]... [--meet M] [--wrap WxH]
                [--starts SPEC --pick I]
                [--max-steps M] [--save FILE [--size WxH] [--palette P]]
                [--proof FILE.go] [--json]
  farstep elves N [--rule R [--turn T | --elf E]] [--first E | --from E]
                  [--zero] [--json]
  farstep survey FAMILY [--max-steps M] [--part I/M] [--skip ROWS] [--json]
  farstep survey --starts SPEC [--rule R], with the same options

N is a whole number up to 10^10000, such as 3014387, 3,014,387, 1e18 or "2^64-1".
Put a ^ in double quotes: cmd.exe drops it otherwise.
"-" reads it from standard input, and A..B prints a row for each n from A to B.

ant prints how many cells are coloured after N steps. For a range, a row has the
step, the count, its change, and the step's place in the repeating pattern.
  --rule R       a turn for each colour (default RL: right on blank, left on
                 coloured), a turmite's table such as {{{1,2,0},{0,8,0}}}, a
                 rule's name in Golly, or a number such as rule31819; put hex:
                 or tri: before turns or a table for hexagons or triangles
  --start FILE   start from a grid of text, or a Golly RLE file and its rule
  --starts SPEC --pick I
                 start from number I of a survey's starts
  --heading H    start facing N, E, S or W; on hexagons also NE, SE, SW or NW
  --ant X,Y,H    place an ant, instead of the one at 0,0; repeat for more ants
  --meet M       what ants on one cell do: turns (they act in order; default),
                 once (all read, only the first writes) or vanish (all die)
  --wrap WxH     join the opposite edges of a grid of that size, up to 4096x4096
  --colour C     the colour of the cells marked # in --start (default 1)
  --max-steps M  simulate at most M steps in search of a proof (default 1e9)
  --save FILE    save the grid at step N, as FILE.rle, FILE.png or FILE.txt;
                 "-" prints it as text
  --size WxH     a PNG's pixels, up to 8192 a side (default 2048x2048)
  --palette P    paper (default), night, ember, aurora, tide, bloom or colourblind
  --proof FILE   save a Go program that proves the count without farstep
  --json         add the ant's position, the counts by colour and what is proven

elves prints the winner among N elves, under both left and across unless a rule
is given. For a range, a row has n and the answers.
  --rule R       left, across, or a number k: every k-th elf leaves;
                 A..B prints a row for each k
  --turn T       print who leaves at turn T; A..B prints a row for each turn
  --elf E        print the turn at which elf E leaves
  --first E      elf E is the first to leave
  --from E       the first turn, or the counting, begins with elf E
  --zero         number the elves from 0
  --json         print the answers as a JSON object

survey prints a row for each rule of a family, with what its ant does: highway
(repeats and moves on), trap (repeats in place), laps (each longer than the
last), halt, counter (counts) or unsettled (no pattern found). The family LR:6
is all rules of up to 6 turns L and R, hex:3..4 is 3 or 4 turns on hexagons, and
2x2 is the tables of 2 states and 2 colours. "-" reads a rule from each line of
standard input.
  --starts SPEC  a row for each start of one rule: all:3x3 is every colouring of
                 that box, and random:11x11:500:1 is 500 of them, from seed 1
  --max-steps M  simulate at most M steps of each rule (default 1e7)
  --part I/M     take only the I-th of M parts of the family
  --skip ROWS    skip that many rows, to resume a survey
  --json         print each row as an object

--help prints this text, and --version the version.
The exit code is 2 for bad input, and 1 for no exact answer within the budget.

Examples:
  farstep ant 1e18
  farstep ant 1e100 --rule LLLR --json
  farstep ant 1e18 --ant 0,0,N --ant -1,12,W
  farstep ant 9975..9980
  farstep elves 3,014,387
  farstep elves 41 --rule 3 --turn 40..41 --zero
  farstep elves 1..27 --rule across
  farstep survey LR:4 --max-steps 1e6
  farstep survey --starts all:3x3
`

// A console is what a command reads and writes.
type console struct {
	in       io.Reader
	out      io.Writer
	notes    io.Writer
	progress *progress // nil unless notes is a terminal

	outIsTerminal bool
}

// A noAnswer is an error that good input can meet.
type noAnswer struct{ error }

func main() {
	// The solver keeps to its budget; this has the garbage do the same.
	debug.SetMemoryLimit(maxMemory)
	stopBetweenWrites()
	c := console{in: os.Stdin, out: os.Stdout, notes: os.Stderr, outIsTerminal: isTerminal(os.Stdout)}
	if isTerminal(os.Stderr) {
		c.progress = newProgress(os.Stderr, time.Now)
	}
	os.Exit(run(os.Args[1:], c))
}

func isTerminal(f *os.File) bool {
	info, err := f.Stat()
	null, _ := os.Stat(os.DevNull) // which is a character device too
	return err == nil && info.Mode()&os.ModeCharDevice != 0 && !os.SameFile(info, null)
}

// run returns the exit code.
func run(args []string, c console) int {
	out := output{bufio.NewWriter(uninterrupted{c.out}), c.outIsTerminal}
	c.out = out
	err := dispatch(args, c)
	c.progress.clear()
	if unwritten := out.flush(); unwritten != nil {
		err = noAnswer{unwritten}
	}
	if err == nil {
		return 0
	}
	c.note(err.Error())
	if errors.As(err, &noAnswer{}) {
		return 1
	}
	return 2
}

func dispatch(args []string, c console) error {
	line, err := parse(args)
	switch {
	case err != nil:
		return fmt.Errorf("%w; see farstep --help", err)
	case line.has("help"):
		_, err = io.WriteString(c.out, usage)
		return err
	case line.has("version"):
		_, err = fmt.Fprintln(c.out, "farstep", version())
		return err
	}
	return line.run(line, c)
}

// flush is for rows that are slow to come, so that an interruption loses none.
func (c console) flush() error { return c.out.(output).flush() }

// note writes to standard error, where a failure has nowhere to be reported.
func (c console) note(text string) { _, _ = fmt.Fprintln(c.notes, "farstep:", text) }

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return info.Main.Version
	}
	return "(devel)"
}
