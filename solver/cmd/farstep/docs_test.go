package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// TestDocs runs each "$ " line that calls farstep or makes a file for it, in
// the console blocks of the README and the manual. What follows the line is its
// output, standard error included.
func TestDocs(t *testing.T) {
	bin := t.TempDir()
	if output, err := exec.Command("go", "build", "-buildvcs=false", "-o", bin, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	t.Setenv("PATH", bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	ours := regexp.MustCompile(`(^|\| )farstep |^printf |^parallel `)
	shown := 0
	for _, pattern := range []string{"../../../*.md", "../../../docs/*.md"} {
		pages, err := filepath.Glob(pattern)
		if err != nil {
			t.Fatal(err)
		}
		for _, page := range pages {
			dir := t.TempDir()
			for _, example := range examples(t, page) {
				command, want, _ := strings.Cut(example, "\n")
				if !ours.MatchString(command) {
					continue
				}
				shown++
				shell := exec.Command("sh", "-c", command)
				shell.Dir = dir
				if got, err := shell.CombinedOutput(); strings.TrimSpace(string(got)) != strings.TrimSpace(want) {
					t.Errorf("%s: %s (%v)\ngot:\n%swant:\n%s", page, command, err, got, want)
				}
			}
		}
	}
	if shown == 0 {
		t.Error("the docs show no command")
	}
}

// examples gives each command of a page, with the lines that follow it.
func examples(t *testing.T, page string) (all []string) {
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	for _, block := range regexp.MustCompile("(?s)```console(\n.*?)```").FindAllStringSubmatch(strings.ReplaceAll(string(text), "\r\n", "\n"), -1) {
		all = append(all, strings.Split(block[1], "\n$ ")[1:]...)
	}
	return all
}
