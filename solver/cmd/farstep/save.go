package main

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"

	"github.com/farstep-explorer/farstep/solver/ant"
	"github.com/farstep-explorer/farstep/solver/ant/golly"
)

// readSave checks --save before any long work, and gives the function that saves.
func readSave(line commandLine, ns span, c console) (func(ant.Rule, *ant.Grid) error, error) {
	path := line.flags["save"]
	kind := strings.ToLower(filepath.Ext(path))
	switch _, err := os.Stat(filepath.Dir(path)); {
	case !line.has("save"):
		return func(ant.Rule, *ant.Grid) error { return nil }, nil
	case kind != ".rle" && kind != ".png":
		return nil, fmt.Errorf("--save %q names no format: end it in .rle or .png", path)
	case ns.rows > 1:
		return nil, errors.New("--save saves one step: give one N, not a range")
	case err != nil:
		return nil, fmt.Errorf("--save: %w", err)
	}
	return func(rule ant.Rule, grid *ant.Grid) error {
		var data bytes.Buffer
		if kind == ".png" {
			picture, level := draw(rule.Lattice(), grid)
			if err := png.Encode(&data, picture); err != nil {
				return err
			}
			if level > 0 {
				c.note(fmt.Sprintf("%s shows the whole trail, with one dot for 2^%d by 2^%[2]d cells", path, level))
			}
		} else {
			text, _, err := golly.Write(rule, grid)
			if err != nil {
				return fmt.Errorf("--save: %w; a .png takes a grid of any size", err)
			}
			data.Write(text)
		}
		if err := os.WriteFile(path, data.Bytes(), 0o666); err != nil {
			return noAnswer{fmt.Errorf("--save: %w", err)}
		}
		return nil
	}, nil
}
