// Package site builds Farstep's static site from its source, and serves it.
package site

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"html/template"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/farstep-explorer/farstep/game/palette"
)

const (
	index        = "index.html"
	bootScript   = "assets/boot.js"
	workerScript = "assets/worker.js"
	licences     = "licences.txt"
	palettes     = "assets/palettes.css" // written from package palette
	// fallbackScript keeps its name, so that an index.html from before a deploy still finds it.
	fallbackScript = "assets/fallback.js"
)

// Addresses tell a site where things are on the web. Either may be empty.
type Addresses struct {
	// Site is where the site will be, with a slash at its end. Programs that preview links need it to find the picture.
	Site string
	// Repository is the source's page, with no slash at its end. Help links to it, and to the manual in it.
	Repository string
}

// repositoryLine matches a line of index.html that is of no use without a repository.
var repositoryLine = regexp.MustCompile(`(?m)^.*\{repository\}.*\n`)

// fill writes the addresses into index.html.
func (a Addresses) fill(html []byte) []byte {
	if a.Repository == "" {
		html = repositoryLine.ReplaceAll(html, nil)
	}
	return []byte(strings.NewReplacer(
		`content="assets/`, `content="`+template.HTMLEscapeString(a.Site)+"assets/",
		"{repository}", template.HTMLEscapeString(a.Repository),
	).Replace(string(html)))
}

// Build writes the site of the source tree in sourceDir into outDir. It needs
// the go command.
//
// Every file but index.html and fallback.js is named after its content, and is
// reached only through the names in index.html, so no cache can mix two
// versions. Files already in outDir stay, and index.html is written last, so
// that building over a site in use is safe.
func Build(ctx context.Context, sourceDir, outDir string, addresses Addresses) error {
	source := os.DirFS(sourceDir)
	html, err := fs.ReadFile(source, index)
	if err != nil {
		return fmt.Errorf("%s is not the top of Farstep's source: %w", sourceDir, err)
	}
	files, err := readTree(source, "assets")
	if err != nil {
		return err
	}
	files[palettes] = []byte(palette.Stylesheet())
	built, glue, err := compile(ctx, sourceDir)
	if err != nil {
		return err
	}
	if files[licences], err = notices(ctx, sourceDir); err != nil {
		return err
	}
	for name, text := range files {
		if extension := path.Ext(name); extension == ".js" || extension == ".css" {
			files[name] = compact(text)
		}
	}
	files.addPrograms(built, compact(glue))
	if html, err = files.link(compact(html)); err != nil {
		return err
	}
	for name := range files {
		if err := write(outDir, files.hashedName(name), files[name]); err != nil {
			return err
		}
	}
	return write(outDir, index, addresses.fill(html))
}

// margins matches the indentation of a line, and lines that hold only a comment.
var margins = regexp.MustCompile(`(?m)^[ \t]*(//.*\n|/\*.*\*/\r?\n)?`)

// compact leaves the margins out, since a server may compress nothing. No string in these files spans lines.
func compact(text []byte) []byte { return margins.ReplaceAll(text, nil) }

// A tree holds files by their slash-separated paths.
type tree map[string][]byte

// readTree reads the files under root, but for hidden ones.
func readTree(source fs.FS, root string) (tree, error) {
	files := tree{}
	err := fs.WalkDir(source, root, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			return err
		}
		files[name], err = fs.ReadFile(source, name)
		return err
	})
	return files, err
}

// hashedName turns assets/style.css into assets/style.0123456789ab.css.
func (t tree) hashedName(name string) string {
	if name == fallbackScript {
		return name
	}
	extension := path.Ext(name)
	return strings.TrimSuffix(name, extension) + "." + digest(t[name]) + extension
}

func digest(content []byte) string {
	sum := sha256.Sum256(content)
	return fmt.Sprintf("%x", sum[:6])
}

// addPrograms adds the programs, and completes the scripts that start them.
// The programs are gzipped, since many servers would not do that. Their names
// do not say so, or some servers would have the browser unpack them first.
func (t tree) addPrograms(built map[string][]byte, glue []byte) {
	type download struct {
		Path     string `json:"path"`
		Size     int    `json:"size,omitempty"`
		Unpacked int    `json:"unpacked,omitempty"`
	}
	t[workerScript] = slices.Concat(glue, t[workerScript])
	downloads := map[string]download{"script": {Path: t.hashedName(workerScript)}}
	for name, program := range built {
		path := "assets/" + name + ".bin"
		t[path] = gzipped(program)
		downloads[name] = download{t.hashedName(path), len(t[path]), len(program)}
	}
	list, _ := json.Marshal(downloads) // strings and integers cannot fail
	t[bootScript] = fmt.Appendf(nil, "%s\n(() => {\nconst files = %s;\n%s})();\n", glue, list, t[bootScript])
}

func gzipped(content []byte) []byte {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is a good one
	_, _ = packer.Write(content)                                    // a Buffer takes everything
	_ = packer.Close()
	return packed.Bytes()
}

// reference matches an attribute value that names one of the site's files.
var reference = regexp.MustCompile(`"(assets/[^"#?]+|licences\.txt)["#?]`)

// link rewrites the references in html to the hashed names.
func (t tree) link(html []byte) (linked []byte, err error) {
	linked = reference.ReplaceAllFunc(html, func(match []byte) []byte {
		name := string(match[1 : len(match)-1])
		if _, ok := t[name]; !ok {
			err = fmt.Errorf("%s refers to %s, which does not exist", index, name)
		}
		return fmt.Appendf(nil, `"%s%c`, t.hashedName(name), match[len(match)-1])
	})
	return linked, err
}

func write(dir, name string, content []byte) error {
	target := filepath.Join(dir, filepath.FromSlash(name))
	if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
		return err
	}
	return os.WriteFile(target, content, 0o644)
}
