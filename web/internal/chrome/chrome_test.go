//go:build !js

package chrome

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestBrowserHasWebGL2(t *testing.T) {
	tab, cancel, err := Start(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer cancel()
	has, err := chromedp.Run(tab, chromedp.Evaluate[bool](`!!document.createElement("canvas").getContext("webgl2")`))
	if err != nil || !has {
		t.Errorf("WebGL2: %v, %v", has, err)
	}
}

func TestMissingBrowserSaysWhatToDo(t *testing.T) {
	empty := t.TempDir()
	t.Setenv("PATH", empty)
	defer func(saved []string) { programs = saved }(programs)
	programs = []string{"chromium"}
	for chosen, want := range map[string]string{
		"":                             "sudo apt-get install chromium",
		filepath.Join(empty, "chrome"): "FARSTEP_CHROME must name",
	} {
		t.Setenv(variable, chosen)
		if _, _, err := Start(t.Context()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s=%q: got %v, want an error with %q", variable, chosen, err, want)
		}
	}
}
