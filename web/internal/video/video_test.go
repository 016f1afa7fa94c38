package video

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/abema/go-mp4"
	"github.com/at-wat/ebml-go"
)

func TestAGIFShowsEachPictureForItsTime(t *testing.T) {
	random, ground := rand.New(rand.NewPCG(1, 2)), color.RGBA{15, 18, 28, 255}
	blank := image.NewRGBA(image.Rect(0, 0, 80, 60))
	draw.Draw(blank, blank.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
	speckled := func(dots int) *image.RGBA {
		img := &image.RGBA{Pix: slices.Clone(blank.Pix), Stride: blank.Stride, Rect: blank.Rect}
		for range dots {
			img.SetRGBA(10+random.IntN(50), 10+random.IntN(40), color.RGBA{uint8(random.Uint()), uint8(random.Uint()), uint8(random.Uint()), 255})
		}
		return img
	}
	few, many := speckled(200), speckled(1000)
	g := &GIF{Rate: 20}
	for _, picture := range []*image.RGBA{blank, few, few, few, many, blank, blank} {
		if err := g.Add(picture); err != nil {
			t.Fatal(err)
		}
	}
	file, _, _ := g.Finish()
	film, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil || !slices.Equal(film.Delay, []int{5, 15, 5, 10}) || film.LoopCount != 0 {
		t.Fatalf("the film is %+v, %v", film, err)
	}
	screen := image.NewRGBA(blank.Rect)
	for i, want := range []*image.RGBA{blank, few, many, blank} {
		draw.Draw(screen, film.Image[i].Rect, film.Image[i], film.Image[i].Rect.Min, draw.Src)
		for k, got := range screen.Pix {
			// Past 256 colours the rare ones may move, but never the ground.
			exact := want != many || want.RGBAAt(k/4%80, k/4/80) == ground
			if gap := max(got, want.Pix[k]) - min(got, want.Pix[k]); gap > 0 && exact || gap > 63 {
				t.Fatalf("picture %d has %d in byte %d, want %d", i, got, k, want.Pix[k])
			}
		}
	}
}

func threeSeconds() *track {
	t := &track{size: image.Pt(640, 360), rate: 30, description: []byte{1, 0x42, 0xe0, 0x28, 0xff, 0xe0, 0}}
	for i := range 90 {
		t.samples = append(t.samples, sample{bytes.Repeat([]byte{byte(i)}, 1+i), i%60 == 0})
	}
	return t
}

func TestAnMP4FindsItsFrames(t *testing.T) {
	track := threeSeconds()
	file, err := track.mp4()
	if err != nil {
		t.Fatal(err)
	}
	info, err := mp4.Probe(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	video := info.Tracks[0]
	if !info.FastStart || info.Duration != 3*uint64(info.Timescale) || video.AVC.Width != 640 || len(video.Samples) != 90 {
		t.Fatalf("the file is %+v, with the track %+v", info, video)
	}
	rest := file[video.Chunks[0].DataOffset:]
	for i, s := range video.Samples {
		if !bytes.Equal(rest[:s.Size], track.samples[i].data) {
			t.Fatalf("frame %d is %v", i, rest[:s.Size])
		}
		rest = rest[s.Size:]
	}
}

func TestAWebMHasItsFramesInTime(t *testing.T) {
	file, err := threeSeconds().webm("V_VP9")
	var read webmFile
	if err == nil {
		err = ebml.Unmarshal(bytes.NewReader(file), &read)
	}
	if err != nil || read.Segment.Info.Duration != 3000 || len(read.Segment.Cluster) != 2 {
		t.Fatalf("the file is %+v, %v", read.Segment.Info, err)
	}
	if c := read.Segment.Cluster[1]; c.Timecode != 2000 || c.SimpleBlock[15].Timecode != 500 || c.SimpleBlock[15].Data[0][0] != 75 {
		t.Errorf("frame 75 is %+v, after %d ms", c.SimpleBlock[15], c.Timecode)
	}
}

func TestAWebMsCuesPointAtItsClusters(t *testing.T) {
	file, _ := threeSeconds().webm("V_VP9")
	var read webmFile
	if err := ebml.Unmarshal(bytes.NewReader(file), &read); err != nil || len(read.Segment.Cues.CuePoint) != 2 {
		t.Fatalf("the cues are %+v, %v", read.Segment.Cues, err)
	}
	segment := file[bytes.Index(file, ebml.ElementInfo.Bytes()):]
	for i, cue := range read.Segment.Cues.CuePoint {
		if at := cue.CueTrackPositions.CueClusterPosition; cue.CueTime != 2000*uint64(i) || !bytes.HasPrefix(segment[at:], ebml.ElementCluster.Bytes()) {
			t.Errorf("the cue %+v points at %x", cue, segment[at:][:4])
		}
	}
}

func TestFirefoxsDoubledBytesAreDropped(t *testing.T) {
	sound := []byte{1, 0x42, 0xe0, 0x28, 0xff, 0xe1, 0, 4, 0x67, 0x42, 0xe0, 0x28, 1, 0, 3, 0x68, 0xce, 0x3c}
	doubled := []byte{1, 0x42, 0xe0, 0x28, 0x03, 0x01, 0, 5, 0x67, 0x67, 0x42, 0xe0, 0x28, 1, 0, 4, 0x68, 0x68, 0xce, 0x3c}
	for _, description := range [][]byte{sound, doubled} {
		track := threeSeconds()
		track.description = description
		if file, err := track.mp4(); err != nil || !bytes.Contains(file, sound) {
			t.Errorf("%x gives %x, %v", description, repaired(description), err)
		}
	}
}

// The values are those of ITU-R BT.709's colour bars.
func TestColoursAreLimitedRangeBT709(t *testing.T) {
	for c, want := range map[color.RGBA][3]byte{
		{0, 0, 0, 255}: {16, 128, 128}, {255, 255, 255, 255}: {235, 128, 128},
		{255, 0, 0, 255}: {63, 102, 240}, {0, 255, 0, 255}: {173, 42, 26}, {0, 0, 255, 255}: {32, 240, 118},
	} {
		picture := image.NewRGBA(image.Rect(0, 0, 4, 2))
		draw.Draw(picture, picture.Rect, image.NewUniform(c), image.Point{}, draw.Src)
		if planes := toI420(nil, picture); [3]byte{planes[7], planes[9], planes[11]} != want {
			t.Errorf("%v gives %v, want %v", c, planes, want)
		}
	}
}
