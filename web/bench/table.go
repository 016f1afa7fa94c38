//go:build unix

package main

import (
	"fmt"
	"math"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"
)

// A row is one line of the table. Without a target it is only for the record.
type row struct {
	work, farstep, baseline, result, target string
	met                                     bool
}

func table(rows []row) string {
	lines := "| Work | Farstep | Baseline | Result | Target | Met |\n| --- | --- | --- | --- | --- | --- |\n"
	for _, r := range rows {
		met := ""
		if r.met {
			met = "yes"
		} else if r.target != "" {
			met = "**no**"
		}
		lines += "| " + strings.Join([]string{r.work, r.farstep, r.baseline, r.result, r.target, met}, " | ") + " |\n"
	}
	return lines
}

// faster is the row for work that must beat its baseline by a factor.
func faster(work string, ours time.Duration, baseline string, theirs time.Duration, factor float64) row {
	ratio := theirs.Seconds() / ours.Seconds()
	return row{work, span(ours), baseline + ": " + span(theirs), figure(ratio) + "× the speed", fmt.Sprintf("≥ %g×", factor), ratio >= factor}
}

// within is the row for work that may take a factor longer than its baseline.
func within(work string, ours time.Duration, baseline string, theirs time.Duration, factor float64) row {
	ratio := ours.Seconds() / theirs.Seconds()
	return row{work, span(ours), baseline + ": " + span(theirs), figure(ratio) + "× the time", fmt.Sprintf("≤ %g×", factor), ratio <= factor}
}

// under is the row for work with a time limit.
func under(work string, ours, limit time.Duration, remark string) row {
	return row{work: work, farstep: span(ours), result: remark, target: fmt.Sprintf("≤ %d ms", limit.Milliseconds()), met: ours <= limit}
}

// figure gives three significant digits, or all the whole ones.
func figure(x float64) string {
	decimals := 2
	if x >= 10 {
		decimals = max(0, 2-int(math.Log10(x)))
	}
	return fmt.Sprintf("%.*f", decimals, x)
}

func span(d time.Duration) string {
	if d < time.Second {
		return figure(d.Seconds()*1000) + " ms"
	}
	return figure(d.Seconds()) + " s"
}

func megabytes(bytes int64) string { return figure(float64(bytes)/1e6) + " MB" }

func fromMilliseconds(ms float64) time.Duration { return time.Duration(ms * float64(time.Millisecond)) }

func median[T ~int64](samples []T) T { return slices.Sorted(slices.Values(samples))[len(samples)/2] }

// medians takes turns among the measurements, so that a slow spell of the
// machine falls on all of them alike.
func medians(runs int, measurements ...func() time.Duration) (result []time.Duration) {
	samples := make([][]time.Duration, len(measurements))
	for range runs {
		for i, measure := range measurements {
			samples[i] = append(samples[i], measure())
		}
	}
	for _, s := range samples {
		result = append(result, median(s))
	}
	return result
}

var processorName = regexp.MustCompile(`model name\s*: (.+)`)

// conditions is the sentence above the table.
func (b *bench) conditions() string {
	processor := runtime.GOARCH
	if info, err := os.ReadFile("/proc/cpuinfo"); err == nil {
		if match := processorName.FindSubmatch(info); match != nil {
			processor = string(match[1])
		}
	}
	tools := runtime.Version()
	if b.lab != nil {
		tools += ", " + b.lab.version
	}
	return fmt.Sprintf("%s, %d cores, %s; %s; medians of %d.", processor, runtime.NumCPU(), runtime.GOOS, tools, b.runs)
}
