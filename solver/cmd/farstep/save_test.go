package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/farstep-explorer/farstep/game/palette"
)

func TestASavedGridRunsOn(t *testing.T) {
	path := filepath.Join(t.TempDir(), "grid.RLE")
	for _, rule := range []string{"RL", "LRRRRRLLR", "hex:L2NNL1L2L1", "tri:RL", "tri:RRURRL"} {
		farstep("", "ant", "1001", "--rule", rule, "--save", path).answers(t, strings.TrimSpace(farstep("", "ant", "1001", "--rule", rule).out))
		if got, want := farstep("", "ant", "2000", "--start", path), farstep("", "ant", "3001", "--rule", rule); got.out != want.out || got.code != 0 {
			t.Errorf("%s: got %+v, want %+v", rule, got, want)
		}
	}
}

func TestAHaltedGridReopensUnderItsRule(t *testing.T) {
	const rule = "tri:{{{1,2,0},{2,1,0},{2,0,0}}}"
	path := filepath.Join(t.TempDir(), "halted.rle")
	count := strings.TrimSpace(farstep("", "ant", "1000", "--rule", rule, "--save", path).out)
	hasFields(t, farstep("", "ant", "0", "--json", "--start", path).out, `{"count":"`+count+`","rule":"`+rule+`"}`)
}

func TestSavingSaysWhenGollyCannotOpenTheFile(t *testing.T) {
	if got := farstep("", "ant", "9", "--rule", "L^26R^26", "--save", filepath.Join(t.TempDir(), "grid.rle")); !strings.Contains(got.notes, "only Farstep can open") {
		t.Errorf("got %+v", got)
	}
}

func TestAFolderIsRefusedBeforeTheWork(t *testing.T) {
	path := filepath.Join(t.TempDir(), "grid.rle")
	if err := os.Mkdir(path, 0o700); err != nil {
		t.Fatal(err)
	}
	farstep("", "ant", "1e18", "--rule", "RLR", "--max-steps", "9", "--save", path).refuses(t, 2, "--save")
}

func TestAProofThatCannotBeWrittenIsAFailure(t *testing.T) {
	path := filepath.Join(t.TempDir(), "proof.go")
	if err := os.Symlink("/dev/full", path); err != nil {
		t.Fatal(err)
	}
	farstep("", "ant", "1e18", "--proof", path).refuses(t, 1, "farstep: --proof: write")
}

func TestTheNullDeviceIsNoTerminal(t *testing.T) {
	null, err := os.Open(os.DevNull)
	if err != nil || isTerminal(null) || null.Close() != nil {
		t.Errorf("%s is taken for a terminal, or cannot be opened: %v", os.DevNull, err)
	}
}

// savedPicture gives the picture that some arguments save.
func savedPicture(t *testing.T, args ...string) image.Image {
	t.Helper()
	path := filepath.Join(t.TempDir(), "grid.png")
	got := farstep("", append(args, "--save", path)...)
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(got, err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestAPictureHasItsSizeAndPalette(t *testing.T) {
	for _, rule := range []string{"RL", "hex:R2R1NR2", "tri:RRLU"} {
		picture := savedPicture(t, "ant", "1e100", "--rule", rule, "--size", "300x200", "--palette", "night")
		pixels := map[color.Color]int{}
		for i := range 300 * 200 {
			pixels[picture.At(i%300, i/300)]++
		}
		trail := 300*200 - pixels[palette.Night.Ground]
		if picture.Bounds() != image.Rect(0, 0, 300, 200) || pixels[palette.Night.Red] == 0 || trail < 400 || trail > 3000 {
			t.Errorf("%s: the picture covers %v, with %d pixels of the trail and %d of the ant", rule, picture.Bounds(), trail, pixels[palette.Night.Red])
		}
	}
	if picture := savedPicture(t, "ant", "3"); picture.Bounds().Dx() != 2048 || picture.At(0, 0) != palette.Paper.Ground {
		t.Errorf("by default the picture covers %v on %v", picture.Bounds(), picture.At(0, 0))
	}
}

func TestAPicturesFlagsAreCheckedBeforeTheWork(t *testing.T) {
	for flags, want := range map[string]string{
		"--save a.png --size 9000x100": "16 to 8,192",
		"--save a.png --size large":    `"large" is not a size`,
		"--save a.png --palette neon":  `"neon" is not a palette`,
		"--save a.rle --size 100x100":  "--size is for a picture",
		"--palette night":              "--palette is for a picture",
	} {
		if got := farstep("", strings.Fields("ant 1e18 --rule RLR "+flags)...); got.code != 2 || !strings.Contains(fmt.Sprint(got), want) {
			t.Errorf("%s gives %+v, want %q", flags, got, want)
		}
	}
}
