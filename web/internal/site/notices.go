package site

import (
	"context"
	_ "embed"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
)

// goLicence is kept here because packaged Go toolchains move their own copy.
//
//go:embed go-licence.txt
var goLicence []byte

// noticePatterns match the files of a module that must travel with it. The Go
// fonts, which are in golang.org/x/image, have a notice of their own.
var noticePatterns = []string{"LICEN[CS]E*", "COPYING*", "NOTICE*", "PATENTS*", "font/gofont/ttfs/README"}

// notices gathers the licences of Farstep, Go and every module linked into the programs.
func notices(ctx context.Context, sourceDir string) ([]byte, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	list := []string{"list", "-deps", "-f", format}
	for name := range programs {
		list = append(list, "./web/cmd/"+name)
	}
	listing, err := goTool(ctx, sourceDir, list...)
	if err != nil {
		return nil, err
	}
	dirs := map[string]string{}
	for _, line := range strings.Split(listing, "\n") {
		if module, dir, ok := strings.Cut(line, "\t"); ok {
			dirs[module] = dir
		}
	}

	text, err := appendNotices(nil, "Farstep", sourceDir)
	if err != nil {
		return nil, err
	}
	text = appendSection(text, "Go: LICENSE", goLicence)
	for _, module := range slices.Sorted(maps.Keys(dirs)) {
		if text, err = appendNotices(text, module, dirs[module]); err != nil {
			return nil, err
		}
	}
	return text, nil
}

func appendNotices(text []byte, module, dir string) ([]byte, error) {
	source, before := os.DirFS(dir), len(text)
	for _, pattern := range noticePatterns {
		names, err := fs.Glob(source, pattern)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			notice, err := fs.ReadFile(source, name)
			if err != nil {
				return nil, err
			}
			text = appendSection(text, module+": "+name, notice)
		}
	}
	if len(text) == before {
		return nil, fmt.Errorf("%s has no licence file in %s, so the site cannot be distributed", module, dir)
	}
	return text, nil
}

func appendSection(text []byte, title string, body []byte) []byte {
	return fmt.Appendf(text, "%s\n%s\n\n%s\n\n", title, strings.Repeat("=", len(title)), body)
}
