package site

import (
	"context"
	_ "embed"
	"fmt"
	"io/fs"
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
	text, err := appendNotices(nil, "Farstep", sourceDir)
	if err != nil {
		return nil, err
	}
	text = appendSection(text, "Go: LICENSE", goLicence)
	lines := strings.FieldsFuncSeq(listing, func(r rune) bool { return r == '\n' }) // one for each package
	for _, line := range slices.Compact(slices.Sorted(lines)) {
		module, dir, _ := strings.Cut(line, "\t")
		if text, err = appendNotices(text, module, dir); err != nil {
			return nil, err
		}
	}
	return text, nil
}

func appendNotices(text []byte, module, dir string) ([]byte, error) {
	source, before := os.DirFS(dir), len(text)
	for _, pattern := range noticePatterns {
		names, _ := fs.Glob(source, pattern) // only a malformed pattern fails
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
