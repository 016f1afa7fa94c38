//go:build !js

// Package chrome starts a headless Chromium for the browser tests and the
// benchmarks.
package chrome

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"

	"github.com/chromedp/chromedp"
)

// variable names the environment variable that chooses the browser.
const variable = "FARSTEP_CHROME"

// programs are the names that Chromium and Chrome go by.
var programs = []string{
	"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
	"/Applications/Chromium.app/Contents/MacOS/Chromium",
	"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
}

// Start launches the browser and returns the chromedp context of its first
// tab; chromedp.NewContext on it opens further tabs. The browser lives until
// cancel is called or ctx ends.
func Start(ctx context.Context) (tab context.Context, cancel context.CancelFunc, err error) {
	path, err := find(ctx)
	if err != nil {
		return nil, nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		// WebGL2 in software, so that no GPU is needed and pixels are the same everywhere.
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		// Chromium refuses to start as root with its sandbox on.
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	)
	allocator, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	tab, closeTab := chromedp.NewContext(allocator)
	cancel = func() {
		closeTab()
		stopBrowser()
	}
	if err := chromedp.Do(tab); err != nil {
		cancel()
		return nil, nil, fmt.Errorf("starting %s: %w", path, err)
	}
	return tab, cancel, nil
}

// find returns the browser's path, installing one if there is none.
func find(ctx context.Context) (string, error) {
	if chosen := os.Getenv(variable); chosen != "" {
		path, err := exec.LookPath(chosen)
		if err != nil {
			return "", fmt.Errorf("%s must name Chromium or Chrome: %w", variable, err)
		}
		return path, nil
	}
	for _, name := range programs {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	if err := install(ctx); err != nil {
		return "", fmt.Errorf("no Chromium or Chrome is on PATH, and it cannot be installed from here (%w): "+
			"install one (on Debian: sudo apt-get install chromium) or set %s to its path", err, variable)
	}
	return exec.LookPath("chromium")
}

// install gets Debian's chromium package.
func install(ctx context.Context) error {
	apt, err := exec.LookPath("apt-get")
	if err != nil {
		return errors.New("there is no apt-get")
	}
	if os.Geteuid() != 0 {
		return errors.New("apt-get needs root")
	}
	fmt.Fprintln(os.Stderr, "No Chromium or Chrome is on PATH: installing Debian's chromium.")
	for _, args := range [][]string{{"update"}, {"install", "--yes", "--no-install-recommends", "chromium"}} {
		command := exec.CommandContext(ctx, apt, args...)
		command.Env = append(os.Environ(), "DEBIAN_FRONTEND=noninteractive")
		if output, err := command.CombinedOutput(); err != nil {
			return fmt.Errorf("apt-get %s: %w\n%s", args[0], err, output)
		}
	}
	return nil
}
