package video

import (
	"bytes"
	"errors"

	"github.com/at-wat/ebml-go"
	"github.com/at-wat/ebml-go/webm"
)

type webmFile struct {
	Header  webm.EBMLHeader `ebml:"EBML"`
	Segment segment
}

// A segment has its cues before its clusters, so a player needs no other index to find them.
type segment struct {
	Info    webm.Info
	Tracks  struct{ TrackEntry trackEntry }
	Cues    struct{ CuePoint []cuePoint }
	Cluster []webm.Cluster
}

type trackEntry struct {
	TrackNumber, TrackUID, TrackType, DefaultDuration uint64
	CodecID                                           string
	Video                                             struct {
		PixelWidth, PixelHeight uint64
		Colour                  colour
	}
}

type colour struct{ MatrixCoefficients, Range, TransferCharacteristics, Primaries uint64 }

// A cuePoint has one length wherever it points.
type cuePoint struct {
	CueTime           uint64
	CueTrackPositions struct {
		CueTrack           uint64
		CueClusterPosition uint64 `ebml:"CueClusterPosition,size=8"`
	}
}

// webm holds a track of the codec that Matroska knows by that name. Each key frame begins a cluster, which has a cue.
func (t *track) webm(codec string) ([]byte, error) {
	const video, limitedRange, millisecond = 1, 1, 1e6
	entry := trackEntry{TrackNumber: 1, TrackUID: 1, TrackType: video, CodecID: codec, DefaultDuration: uint64(t.at(1))}
	entry.Video.PixelWidth, entry.Video.PixelHeight = uint64(t.size.X), uint64(t.size.Y)
	entry.Video.Colour = colour{bt709, limitedRange, bt709, bt709}
	s := segment{Info: webm.Info{TimecodeScale: millisecond, MuxingApp: "Farstep", WritingApp: "Farstep"}}
	s.Info.Duration, s.Tracks.TrackEntry = float64(t.at(len(t.samples)))/millisecond, entry

	var clusters []webm.Cluster
	for i, frame := range t.samples {
		at := uint64(t.at(i).Milliseconds())
		if frame.key || i == 0 {
			clusters, s.Cues.CuePoint = append(clusters, webm.Cluster{Timecode: at}), append(s.Cues.CuePoint, cuePoint{CueTime: at})
		}
		c := &clusters[len(clusters)-1]
		c.SimpleBlock = append(c.SimpleBlock, ebml.Block{TrackNumber: 1, Timecode: int16(at - c.Timecode), Keyframe: frame.key, Data: [][]byte{frame.data}})
	}
	var body, file bytes.Buffer
	err := ebml.Marshal(&s, &body)
	for i := range clusters {
		place := &s.Cues.CuePoint[i].CueTrackPositions
		place.CueTrack, place.CueClusterPosition = 1, uint64(body.Len())
		err = errors.Join(err, ebml.Marshal(&struct{ Cluster webm.Cluster }{clusters[i]}, &body))
	}
	s.Cluster = clusters
	err = errors.Join(err, ebml.Marshal(&webmFile{*webm.DefaultEBMLHeader, s}, &file))
	return file.Bytes(), err
}
