package site

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const (
	pagePackage     = "./web/cmd/page"
	workerPackage   = "./web/cmd/worker"
	exporterPackage = "./web/cmd/exporter"
)

// smaller turns inlining off, which saves a tenth, but for Go's runtime.
var smaller = []string{"-gcflags=all=-l", "-gcflags=runtime=", "-gcflags=internal/...="}

// pageFlags keep inlining where the page draws in software: the still, the map and the atlas's pictures.
var pageFlags = slices.Concat(smaller, []string{"-gcflags=./game/raster="})

// WorkerFlags are the compiler's for the worker, which keeps inlining where it solves.
var WorkerFlags = slices.Concat(smaller, []string{
	"-gcflags=./solver/ant=", "-gcflags=./solver/ant/internal/...=", "-gcflags=./solver/elves=", "-gcflags=./game/...=",
	"-gcflags=math/...=", "-gcflags=encoding/binary=",
})

// exporterFlags also keep inlining where pictures are compressed.
var exporterFlags = slices.Concat(WorkerFlags, []string{"-gcflags=image/...=", "-gcflags=compress/...=", "-gcflags=./web/internal/video="})

// programs are the WebAssembly programs, and the JavaScript that their Go
// release needs to run them.
type programs struct{ page, worker, exporter, glue []byte }

func compile(ctx context.Context, sourceDir string) (built programs, err error) {
	scratch, err := os.MkdirTemp("", "farstep-wasm-")
	if err != nil {
		return programs{}, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()

	for target, flags := range map[string][]string{pagePackage: pageFlags, workerPackage: WorkerFlags, exporterPackage: exporterFlags} {
		// Without paths and stamps the same source gives the same bytes, and so the same names.
		build := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", scratch}
		if _, err := goTool(ctx, sourceDir, slices.Concat(build, flags, []string{target})...); err != nil {
			return programs{}, err
		}
	}
	root, err := goTool(ctx, sourceDir, "env", "GOROOT")
	if err != nil {
		return programs{}, err
	}
	page, pageErr := readProgram(filepath.Join(scratch, "page"))
	worker, workerErr := readProgram(filepath.Join(scratch, "worker"))
	exporter, exporterErr := readProgram(filepath.Join(scratch, "exporter"))
	glue, glueErr := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	return programs{page, worker, exporter, glue}, errors.Join(pageErr, workerErr, exporterErr, glueErr)
}

func readProgram(path string) ([]byte, error) {
	module, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return mergeSegments(module)
}

// goTool runs the go command in dir, aimed at the browser, and returns its output.
func goTool(ctx context.Context, dir string, args ...string) (string, error) {
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir = dir
	command.Env = append(command.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0", "GOWORK=off")
	var complaints bytes.Buffer
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(complaints.Bytes()))
	}
	return strings.TrimSpace(string(output)), nil
}
