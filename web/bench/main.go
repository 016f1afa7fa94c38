//go:build unix

// Bench measures Farstep beside its baselines and prints one Markdown table.
// It runs at the top of the source tree, and needs Chromium and Golly.
// docs/performance.md gives the method.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"net/http/httptest"
	"os"
	"os/exec"
	"os/signal"
	"regexp"
	"slices"
)

// A trial measures one row of the table, or a few that share their runs.
type trial struct {
	name string
	run  func(*bench) []row
}

// A failure is what check panics with. Any error spoils a measurement, so it ends the trial.
type failure struct{ error }

func check(err error) {
	if err != nil {
		panic(failure{err})
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// measure gives a trial's rows, or a row that says that there are none.
func (t trial) measure(b *bench) (rows []row, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case failure:
			rows, err = []row{{work: t.name, farstep: "not measured"}}, fmt.Errorf("%s: %w", t.name, cause.error)
		default:
			panic(cause)
		}
	}()
	return t.run(b), nil
}

// A bench holds what trials share. Each part is made when first needed, so
// that a filtered run needs only its own tools.
type bench struct {
	ctx      context.Context
	runs     int
	gollyDir string
	scratch  string

	lab   *lab
	sites map[string]*httptest.Server
}

func main() {
	log.SetFlags(0)
	if err := run(); err != nil {
		log.Fatal("bench: ", err)
	}
}

func run() (err error) {
	b := &bench{sites: map[string]*httptest.Server{}}
	only := flag.String("only", "", "run the trials whose names match this `regexp`")
	flag.IntVar(&b.runs, "runs", 5, "`number` of runs behind each median")
	flag.StringVar(&b.gollyDir, "golly", "/usr/share/golly", "`folder` that holds Golly's Rules and Patterns")
	flag.Parse()
	if b.runs < 1 {
		return fmt.Errorf("-runs is %d: use 1 or more", b.runs)
	}
	trials, err := choose(slices.Concat(commandTrials(), frameTrials(), pageTrials()), *only)
	if err != nil {
		return err
	}

	var stop context.CancelFunc
	b.ctx, stop = signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if b.scratch, err = os.MkdirTemp("", "farstep-bench-"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, b.close()) }()

	var rows []row
	for _, t := range trials {
		log.Println("measuring", t.name)
		more, failed := t.measure(b)
		rows, err = append(rows, more...), errors.Join(err, failed)
		if b.ctx.Err() != nil {
			break
		}
	}
	fmt.Printf("%s\n\n%s", b.conditions(), table(rows))
	return err
}

func choose(all []trial, pattern string) (chosen []trial, err error) {
	filter, err := regexp.Compile(pattern)
	if err != nil {
		return nil, fmt.Errorf("-only: %w", err)
	}
	var names []string
	for _, t := range all {
		if names = append(names, t.name); filter.MatchString(t.name) {
			chosen = append(chosen, t)
		}
	}
	if chosen == nil {
		return nil, fmt.Errorf("no trial matches %q: the trials are %v", pattern, names)
	}
	return chosen, nil
}

func (b *bench) close() error {
	if b.lab != nil {
		b.lab.close()
	}
	for _, s := range b.sites {
		s.Close()
	}
	return os.RemoveAll(b.scratch)
}

// build compiles a package, with further flags and environment.
func (b *bench) build(pkg, output string, flags []string, env ...string) {
	command := exec.CommandContext(b.ctx, "go", slices.Concat([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o",
		output}, flags, []string{pkg})...)
	command.Env = append(command.Environ(), env...)
	if complaints, err := command.CombinedOutput(); err != nil {
		check(fmt.Errorf("go build %s: %w\n%s", pkg, err, complaints))
	}
}
