package video

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"

	"github.com/abema/go-mp4"
)

// mp4 holds a track of H.264. Its index comes first, so that it plays while it downloads.
func (t *track) mp4() ([]byte, error) {
	var b boxes
	head := b.box(&mp4.Ftyp{
		MajorBrand: mp4.BrandISOM(), MinorVersion: 512,
		CompatibleBrands: []mp4.CompatibleBrandElem{{CompatibleBrand: mp4.BrandISOM()}, {CompatibleBrand: mp4.BrandAVC1()}, {CompatibleBrand: mp4.BrandMP41()}},
	})
	// The index says where the frames begin, and its own length does not depend on that.
	framesAt := len(head) + len(t.index(&b, 0)) + boxHeader
	var frames [][]byte
	for _, s := range t.samples {
		frames = append(frames, s.data)
	}
	return slices.Concat(head, t.index(&b, framesAt), rawBox(mp4.BoxTypeMdat(), frames...)), b.err
}

func (t *track) index(b *boxes, framesAt int) []byte {
	const ticks = 1000 // in a frame
	frames := uint32(len(t.samples))
	second, duration := uint32(t.rate*ticks), frames*ticks
	unturned := [9]int32{0: 1 << 16, 4: 1 << 16, 8: 1 << 30}
	flags := func(bits byte) mp4.FullBox { return mp4.FullBox{Flags: [3]byte{2: bits}} }
	var sizes, keys []uint32
	for i, s := range t.samples {
		sizes = append(sizes, uint32(len(s.data)))
		if s.key {
			keys = append(keys, uint32(i+1))
		}
	}
	format := b.box(
		&mp4.VisualSampleEntry{
			SampleEntry: mp4.SampleEntry{AnyTypeBox: mp4.AnyTypeBox{Type: mp4.BoxTypeAvc1()}, DataReferenceIndex: 1},
			Width:       uint16(t.size.X), Height: uint16(t.size.Y), Horizresolution: 72 << 16, Vertresolution: 72 << 16,
			FrameCount: 1, Depth: 24, PreDefined3: -1,
		},
		rawBox(mp4.BoxTypeAvcC(), repaired(t.description)),
		b.box(&mp4.Colr{ColourType: [4]byte([]byte("nclx")), ColourPrimaries: bt709, TransferCharacteristics: bt709, MatrixCoefficients: bt709}),
	)
	table := b.box(&mp4.Stbl{},
		b.box(&mp4.Stsd{EntryCount: 1}, format),
		b.box(&mp4.Stts{EntryCount: 1, Entries: []mp4.SttsEntry{{SampleCount: frames, SampleDelta: ticks}}}),
		b.box(&mp4.Stss{EntryCount: uint32(len(keys)), SampleNumber: keys}),
		b.box(&mp4.Stsc{EntryCount: 1, Entries: []mp4.StscEntry{{FirstChunk: 1, SamplesPerChunk: frames, SampleDescriptionIndex: 1}}}),
		b.box(&mp4.Stsz{SampleCount: frames, EntrySize: sizes}),
		b.box(&mp4.Stco{EntryCount: 1, ChunkOffset: []uint32{uint32(framesAt)}}),
	)
	media := b.box(&mp4.Mdia{},
		b.box(&mp4.Mdhd{Timescale: second, DurationV0: duration, Language: [3]byte{'u' - 0x60, 'n' - 0x60, 'd' - 0x60}}),
		b.box(&mp4.Hdlr{HandlerType: [4]byte([]byte("vide")), Name: "Farstep"}),
		b.box(&mp4.Minf{},
			b.box(&mp4.Vmhd{FullBox: flags(1)}),
			b.box(&mp4.Dinf{}, b.box(&mp4.Dref{EntryCount: 1}, b.box(&mp4.Url{FullBox: flags(mp4.UrlSelfContained)}))),
			table,
		),
	)
	const enabled = 3 // and part of the movie
	return b.box(&mp4.Moov{},
		b.box(&mp4.Mvhd{Timescale: second, DurationV0: duration, Rate: 1 << 16, Volume: 1 << 8, Matrix: unturned, NextTrackID: 2}),
		b.box(&mp4.Trak{},
			b.box(&mp4.Tkhd{FullBox: flags(enabled), TrackID: 1, DurationV0: duration, Matrix: unturned, Width: uint32(t.size.X) << 16,
				Height: uint32(t.size.Y) << 16}),
			media,
		),
	)
}

// repaired undoes Mozilla's bug 2031056, by which Firefox on Windows writes the first byte of each parameter set twice.
// Windows' player refuses such a file. The second byte of a sound sequence parameter set is its profile, and never its first again.
func repaired(description []byte) []byte {
	config := mp4.AVCDecoderConfiguration{AnyTypeBox: mp4.AnyTypeBox{Type: mp4.BoxTypeAvcC()}}
	_, err := mp4.Unmarshal(bytes.NewReader(description), uint64(len(description)), &config, mp4.Context{})
	doubled := func(set mp4.AVCParameterSet) bool { return set.Length > 2 && set.NALUnit[0] == set.NALUnit[1] }
	if err != nil || !slices.ContainsFunc(config.SequenceParameterSets, doubled) {
		return description
	}
	for _, sets := range [][]mp4.AVCParameterSet{config.SequenceParameterSets, config.PictureParameterSets} {
		for i, set := range sets {
			if doubled(set) {
				sets[i] = mp4.AVCParameterSet{Length: set.Length - 1, NALUnit: set.NALUnit[1:]}
			}
		}
	}
	config.Reserved, config.Reserved2 = 0b111111, 0b111
	return new(boxes).box(&config)[boxHeader:]
}

// boxes makes the nested boxes of an MP4 file, and collects their errors.
type boxes struct{ err error }

func (b *boxes) box(fields mp4.IImmutableBox, children ...[]byte) []byte {
	var payload bytes.Buffer
	_, err := mp4.Marshal(&payload, fields, mp4.Context{})
	b.err = errors.Join(b.err, err)
	return rawBox(fields.GetType(), append([][]byte{payload.Bytes()}, children...)...)
}

const boxHeader = 8 // its length and its type

func rawBox(kind mp4.BoxType, parts ...[]byte) []byte {
	box := slices.Concat(append([][]byte{make([]byte, 4), kind[:]}, parts...)...)
	binary.BigEndian.PutUint32(box, uint32(len(box)))
	return box
}
