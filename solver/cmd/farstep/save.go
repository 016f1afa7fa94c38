package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/ant/golly"
	"github.com/farstep-explorer/farstep/solver/proof"
)

// An encoder gives a grid in one format, and what the user should know of the result.
type encoder func(*ant.Grid) (data []byte, note string, err error)

var encoders = map[string]encoder{".rle": encodeRLE, ".txt": encodeText}

// savesToOutput reports whether the grid goes to standard output, in place of the count.
func (l commandLine) savesToOutput() bool { return l.flags["save"] == "-" }

// readSave checks --save before any long work, and gives the function that saves.
func readSave(line commandLine, ns span, c console) (func(*ant.Grid) error, error) {
	path := line.flags["save"]
	encode, err := readEncoder(line, strings.ToLower(filepath.Ext(path)))
	var write func([]byte) error
	switch {
	case err != nil:
		return nil, err
	case !line.has("save"):
		return func(*ant.Grid) error { return nil }, nil
	case ns.rows > 1:
		return nil, errors.New("--save saves one step: give one N, not a range")
	case line.savesToOutput() && line.has("json"):
		return nil, errors.New("--save - and --json both print to standard output: give one of them, or save to FILE.txt")
	case line.savesToOutput():
		encode = encodeText
		write = func(data []byte) error {
			_, err := c.out.Write(data)
			return err
		}
	case encode == nil:
		return nil, fmt.Errorf("--save %q names no format: end it in .txt, .rle or .png, or give - for text on standard output", path)
	default:
		file, err := newTarget(path)
		if err != nil {
			return nil, fmt.Errorf("--save: %w", err)
		}
		write = file.write
	}
	return func(grid *ant.Grid) error {
		data, note, err := encode(grid)
		if err != nil {
			return fmt.Errorf("--save: %w; a .png takes a grid of any size, and step 0 saves the start", err)
		}
		if err := write(data); err != nil {
			return noAnswer{fmt.Errorf("--save: %w", err)}
		}
		if line.savesToOutput() {
			path = "--save"
		}
		if note != "" {
			c.note(path + ": " + note)
		}
		return nil
	}, nil
}

// readEncoder gives nil for an extension that names no format.
func readEncoder(line commandLine, extension string) (encoder, error) {
	if extension == ".png" {
		return readPicture(line)
	}
	for _, flag := range []string{"size", "palette"} {
		if line.has(flag) {
			return nil, fmt.Errorf("--%s is for a picture: add --save FILE.png", flag)
		}
	}
	return encoders[extension], nil
}

func encodeRLE(grid *ant.Grid) (data []byte, note string, err error) {
	saved, err := golly.Save(grid.Rule(), grid)
	if len(grid.Ants()) == 0 {
		note = golly.AntLost
	} else if saved.Support > golly.ByTable {
		note = saved.Support.String()
	}
	return saved.Data, note, err
}

func encodeText(grid *ant.Grid) (data []byte, note string, err error) {
	data, err = golly.WriteText(grid.Rule(), grid)
	return data, golly.AntLost, err
}

// readProof is readSave for --proof.
func readProof(line commandLine, ns span, rule ant.Rule, start ant.Start) (func(*ant.Run, *ant.Grid) error, error) {
	switch path := line.flags["proof"]; {
	case !line.has("proof"):
		return func(*ant.Run, *ant.Grid) error { return nil }, nil
	case ns.rows > 1:
		return nil, errors.New("--proof proves one step: give one N, not a range")
	case filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go"):
		return nil, fmt.Errorf("--proof %q is not a name that go run takes: end it in .go, but not in _test.go", path)
	}
	file, err := newTarget(line.flags["proof"])
	if err = cmp.Or(err, proof.Refusal(rule, start, ant.Simulated)); err != nil {
		return nil, fmt.Errorf("--proof: %w", err)
	}
	return func(run *ant.Run, grid *ant.Grid) error {
		program, err := proof.Write(rule, start, run, grid)
		if err != nil {
			return err
		}
		if err := file.write(program); err != nil {
			return noAnswer{err}
		}
		return nil
	}, nil
}
