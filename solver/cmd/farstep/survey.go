package main

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"runtime/debug"
	"strconv"
	"strings"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/ant/golly"
	"github.com/farstep-explorer/farstep/solver/number"
	"github.com/farstep-explorer/farstep/solver/survey"
)

const (
	surveySteps = 10_000_000
	// mostInOneRun is the most candidate rules or starts that are taken on: up to days of work for a few cores.
	mostInOneRun = 100_000_000
	// mostCounted is the largest whose rules are counted first, for the time left.
	mostCounted = 1 << 20
)

func answerSurvey(line commandLine, c console) error {
	steps, stepsErr := line.count("max-steps", surveySteps)
	skip, skipErr := line.count("skip", 0)
	if err := cmp.Or(stepsErr, skipErr); err != nil {
		return err
	}
	// Each run leaves garbage and little else, so collections would be many, and each pauses every core.
	defer debug.SetGCPercent(debug.SetGCPercent(1000))
	switch {
	case line.has("starts"):
		return surveyStarts(line, c, steps, skip)
	case line.has("rule"):
		return errors.New("--rule is for a survey of starts: give --starts in place of the family")
	}
	return surveyRules(line, c, steps, skip)
}

func surveyRules(line commandLine, c console, steps, skip int64) error {
	rules, size, err := readRules(line, c)
	if err != nil {
		return err
	}
	var done, bad int64
	tally := map[string]int64{}
	for result, err := range survey.Run(after(skip, rules), ant.Budget{Steps: steps, Bytes: maxMemory}) {
		if err != nil || c.outIsTerminal {
			c.progress.clear()
		}
		if err != nil {
			bad++
			c.note(err.Error())
			continue
		}
		if err := cmp.Or(printVerdict(c.out, field{"rule", result.Rule.String()}, result, line.has("json")), c.flush()); err != nil {
			return err
		}
		done++
		tally[result.Verdict()]++
		c.progress.count("Classified", done, size-skip)
	}
	c.progress.clear()
	c.note(tallyLine("rules", done, tally, steps))
	if bad > 0 {
		return fmt.Errorf("lines skipped because of errors: %s", number.GroupInt(bad))
	}
	return nil
}

// tallyLine counts the rules or the starts of each verdict.
func tallyLine(what string, total int64, tally map[string]int64, steps int64) string {
	var counts []string
	for _, basis := range ant.Bases() {
		counts = append(counts, basis.Verdict()+" "+number.GroupInt(tally[basis.Verdict()]))
	}
	return fmt.Sprintf("%s %s: %s within %s steps", what, number.GroupInt(total), strings.Join(counts, ", "), number.GroupInt(steps))
}

// readRules gives the rules to classify, and how many they are, or 0 if that is not known.
func readRules(line commandLine, c console) (rules iter.Seq2[ant.Rule, error], size int64, err error) {
	if line.subject == "-" {
		if line.has("part") {
			return nil, 0, errors.New("--part is for a family: divide the lines of standard input before they come in")
		}
		return ruleLines(c.in), 0, nil
	}
	family, err := survey.ParseFamily(line.subject)
	if err != nil {
		return nil, 0, err
	}
	part, err := readPart(line, family)
	if err != nil {
		return nil, 0, err
	}
	if part.Candidates() > mostInOneRun {
		return nil, 0, fmt.Errorf("the family %s has %s candidate rules, and the limit for one run is %s: run it in parts, such as --part 1/%d",
			family, number.GroupInt(family.Candidates()), number.GroupInt(mostInOneRun), (family.Candidates()/mostInOneRun+1)|1)
	}
	if c.progress != nil && part.Candidates() <= mostCounted {
		size = part.Size()
	}
	return part.Rules(), size, nil
}

// readPart gives the part of a family or of some starts that --part names, or else the whole.
func readPart[T interface{ Part(i, m int64) (T, error) }](line commandLine, whole T) (T, error) {
	if !line.has("part") {
		return whole, nil
	}
	which, of, _ := strings.Cut(line.flags["part"], "/")
	i, iErr := number.Parse(which)
	m, mErr := number.Parse(of)
	if iErr != nil || mErr != nil || !i.IsInt64() || !m.IsInt64() {
		return whole, fmt.Errorf("--part: %.40q is not a part: write 2/5 for the second of five", line.flags["part"])
	}
	part, err := whole.Part(i.Int64(), m.Int64())
	if err != nil {
		return whole, fmt.Errorf("--part: %w", err)
	}
	return part, nil
}

// ruleLines reads a rule from each line that is neither blank nor a comment. A row
// of an earlier survey gives its rule, so that the unsettled can be tried again.
func ruleLines(in io.Reader) iter.Seq2[ant.Rule, error] {
	return func(yield func(ant.Rule, error) bool) {
		lines, number := bufio.NewScanner(in), 1
		lines.Buffer(nil, maxInput)
		lines.Split(scanLines)
		for ; lines.Scan(); number++ {
			text := strings.TrimSpace(strings.TrimPrefix(lines.Text(), "\uFEFF"))
			if text == "" || text[0] == '#' {
				continue
			}
			rule, err := readRuleLine(text)
			if err != nil {
				err = fmt.Errorf("line %d: %w", number, err)
			}
			if !yield(rule, err) {
				return
			}
		}
		if err := lines.Err(); err != nil {
			yield(ant.Rule{}, fmt.Errorf("line %d and the rest cannot be read: %w", number, err))
		}
	}
}

// readRuleLine takes a typed rule, or a survey's row. A row has a tab and a verdict, and its table is in Golly's codes.
func readRuleLine(line string) (ant.Rule, error) {
	text, _, isRow := strings.Cut(line, "\t")
	rule, err := golly.ParseRule(text)
	switch {
	case err != nil || isRow:
		return rule, err
	case mayMislead(text, rule):
		return rule, fmt.Errorf("%.40q could be several rules: give each a line of its own, or write %s for the one rule", text, rule)
	}
	return rule, ant.CheckTyped(text)
}

// scanLines also ends a line at a lone CR, which a rule would read as a space, and so join the next.
func scanLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if i := bytes.IndexAny(data, "\r\n"); i >= 0 && i+1 < len(data) && data[i] == '\r' && data[i+1] != '\n' {
		return i + 1, data[:i], nil
	}
	return bufio.ScanLines(data, atEOF)
}

// after leaves out what comes up to the last of the first few rules.
func after(skip int64, rules iter.Seq2[ant.Rule, error]) iter.Seq2[ant.Rule, error] {
	return func(yield func(ant.Rule, error) bool) {
		for rule, err := range rules {
			switch {
			case skip == 0 && !yield(rule, err):
				return
			case skip > 0 && err == nil:
				skip--
			}
		}
	}
}

// printVerdict prints a JSON object, or the rule or start, the verdict and each figure after its name.
func printVerdict(out io.Writer, subject field, r survey.Result, asJSON bool) error {
	row := []field{subject, {"verdict", r.Verdict()}}
	for _, f := range r.Figures() {
		text := cmp.Or(f.Large, strconv.FormatInt(f.Value, 10))
		if !asJSON {
			text = f.Name + "=" + text
		}
		row = append(row, field{f.Name, text})
	}
	return printFields(out, row, asJSON, false)
}
