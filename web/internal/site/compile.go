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

// smaller turns inlining off, which saves a tenth, but for Go's runtime.
var smaller = []string{"-gcflags=all=-l", "-gcflags=runtime=", "-gcflags=internal/...="}

// AppFlags are the compiler's for the app, which keeps inlining where it solves and draws.
var AppFlags = slices.Concat(smaller, []string{
	"-gcflags=./solver/ant/internal/...=", "-gcflags=./game/...=",
	"-gcflags=./game/film=-l", "-gcflags=./game/ruler=-l", "-gcflags=./game/internal/camera=-l",
	"-gcflags=math/...=", "-gcflags=encoding/binary=",
})

// programs has the compiler's flags for each folder of web/cmd that runs in the browser.
var programs = map[string][]string{
	"app":      AppFlags,
	"canvas":   smaller,
	"exporter": slices.Concat(AppFlags, []string{"-gcflags=image/...=", "-gcflags=compress/...=", "-gcflags=./web/internal/video="}),
}

// compile gives the WebAssembly programs by name, and the JavaScript that their Go release needs to run them.
func compile(ctx context.Context, sourceDir string) (built map[string][]byte, glue []byte, err error) {
	scratch, err := os.MkdirTemp("", "farstep-wasm-")
	if err != nil {
		return nil, nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()

	built = map[string][]byte{}
	for name, flags := range programs {
		// Without paths and stamps the same source gives the same bytes, and so the same names.
		build := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", scratch}
		if _, err := goTool(ctx, sourceDir, slices.Concat(build, flags, []string{"./web/cmd/" + name})...); err != nil {
			return nil, nil, err
		}
		if built[name], err = readProgram(filepath.Join(scratch, name)); err != nil {
			return nil, nil, err
		}
	}
	root, err := goTool(ctx, sourceDir, "env", "GOROOT")
	if err != nil {
		return nil, nil, err
	}
	glue, err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	return built, glue, err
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
