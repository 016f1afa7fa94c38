//go:build golly

package golly

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/solver/ant"
)

// share finds the folder of Golly's rules and patterns. Golly's own downloads keep them beside
// bgolly, and package managers in share/golly.
func share(t *testing.T) string {
	t.Helper()
	program, err := exec.LookPath("bgolly")
	if err == nil {
		program, err = filepath.EvalSymlinks(program)
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, folder := range []string{os.Getenv("GOLLY_DIR"), filepath.Dir(program), filepath.Join(program, "../../share/golly")} {
		if _, err := os.Stat(filepath.Join(folder, "Rules", classicName+".rule")); err == nil {
			return folder
		}
	}
	t.Fatalf("Golly's Rules and Patterns are not near %s: set GOLLY_DIR to the folder that holds them", program)
	return ""
}

// runGolly gives the file that Golly saves after running a pattern.
func runGolly(t *testing.T, pattern []byte, steps int) []byte {
	t.Helper()
	in, out := filepath.Join(t.TempDir(), "in.rle"), filepath.Join(t.TempDir(), "out.rle")
	if err := os.WriteFile(in, pattern, 0o600); err != nil {
		t.Fatal(err)
	}
	command := exec.Command("bgolly", "-a", "RuleLoader", "-s", share(t)+"/Rules/", "-q", "-q", "-m", strconv.Itoa(steps), "-o", out, in)
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	data, err := os.ReadFile(out)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// agree holds Golly's run of a pattern equal to ours, cell for cell.
func agree(t *testing.T, pattern []byte, rule ant.Rule, start ant.Start, ourSteps int64, gollySteps int) {
	t.Helper()
	data, shipped, err := Write(rule, gridAt(t, rule, start, ourSteps))
	ours, theirs := reopen(t, data, err), reopen(t, runGolly(t, pattern, gollySteps), nil)
	if !shipped || *theirs.Rule != rule || !play(rule, ours.Start, 0).equals(play(rule, theirs.Start, 0)) {
		t.Errorf("%s differs from Golly at step %d (shipped: %v)", rule, ourSteps, shipped)
	}
}

func TestGollysPatterns(t *testing.T) {
	const plain, notAnAnt = "plain", "is not an ant's"
	others := map[string]string{
		"Extinction.rle":                 "splits the ant",
		"TriangularAnt_period92.rle":     "triangles",
		"TriangularLangtonsAnt.rle":      "triangles",
		"golly-ants.rle":                 "several ants",
		"Ed-rep.rle":                     `"Ed-rep" ` + notAnAnt,
		"HPP-demo.rle":                   `"HPP" ` + notAnAnt,
		"HPP-demo-small.rle":             `"HPP" ` + notAnAnt,
		"life-on-the-edge.rle":           `"LifeOnTheEdge" ` + notAnAnt,
		"life-on-the-slope.rle":          `"LifeOnTheSlope" ` + notAnAnt,
		"b2ein-spaceships-and-rakes.rle": plain,
	}
	var names []string
	for _, folder := range []string{"Turmites", "Other-Rules"} {
		paths, err := filepath.Glob(filepath.Join(share(t), "Patterns", folder, "*.rle"))
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range paths {
			t.Run(filepath.Base(path), func(t *testing.T) {
				pattern, err := os.ReadFile(path)
				if err != nil {
					t.Fatal(err)
				}
				file, err := Read(pattern)
				switch want := others[filepath.Base(path)]; {
				case want == plain && err == nil && file.Rule == nil:
				case want != "" && err != nil && strings.Contains(err.Error(), want):
				case want != "" || err != nil || file.Rule == nil:
					t.Errorf("got rule %v and error %v, want %q", file.Rule, err, want)
				default:
					agree(t, pattern, *file.Rule, file.Start, 1, 1)
					agree(t, pattern, *file.Rule, file.Start, 20_011, 20_011)
					name, _ := scheme{*file.Rule}.name()
					names = append(names, name)
				}
			})
		}
	}
	if slices.Sort(names); !slices.Equal(names, slices.Sorted(slices.Values(shippedNames))) {
		t.Errorf("the rules that opened are %v, want %v", names, shippedNames)
	}
}

func TestGollyRunsOnFromASavedGrid(t *testing.T) {
	start := ant.Start{Cells: []ant.Cell{{X: -40, Y: 20, Colour: 1}}}
	for _, name := range shippedNames {
		s, err := parseName(name)
		if err != nil {
			t.Fatal(err)
		}
		saved, _, err := Write(s.rule, gridAt(t, s.rule, start, 11_001))
		if err != nil {
			t.Fatal(err)
		}
		agree(t, saved, s.rule, start, 14_001, 3000)
	}
}
