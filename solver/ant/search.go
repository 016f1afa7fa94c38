package ant

import "slices"

// A search guesses periods. A guess decides nothing: the proof does. So the
// search may use hashes, and is built to cost the kernel almost nothing.
//
// A highway keeps pushing one side of the visited box outwards, and these
// records come in a rhythm that repeats as the highway does. A trapped ant
// brings the whole world back to what it was at a marked checkpoint.
type search struct {
	mem       *memory
	sides     [4]side // of the box: north, east, south and west
	mark      *world  // a checkpoint, which may have been released
	markUntil int64   // the step from which another may take its place
	drift     uint16  // the world's fingerprint, less the mark's
	trap      int64   // steps after which the world came back to the mark, or 0

	restUntil      int64 // failed proofs are kept to a small share of the work
	rhythm, trials int64 // the last rhythm seen, and how often it has been tried

	laps          *lapProof // under way, or waiting
	lapsRestUntil int64
}

// A side holds the latest records set in one direction.
type side struct {
	records []record
	last    summary
}

type record struct {
	step int64
	beat uint64 // a hash of what has changed since the record before
}

const (
	recordBytes = 16
	mostRecords = 1 << 17
)

// noteRecord follows the step that pushed one side of w's visited box.
func (s *search) noteRecord(w *world, pushed Heading) {
	side := &s.sides[pushed]
	var beat uint64
	for _, n := range [...]int64{w.step - side.last.step, w.x - side.last.x, w.y - side.last.y, w.count - side.last.count, int64(w.state)} {
		beat = (beat ^ beat>>29 + uint64(n)) * 0x9e3779b97f4a7c15
	}
	room := cap(side.records)
	if len(side.records) == room && int64(room) >= min(mostRecords, s.mem.limit/(32*recordBytes)) {
		side.records = slices.Delete(side.records, 0, room/4)
	}
	side.records, side.last = append(side.records, record{w.step, beat}), w.summary
	s.mem.used += recordBytes * int64(cap(side.records)-room)
}

// offerMark is given each new checkpoint. A trap is seen only if a mark lasts for
// a whole period, and only once the mark lies in it. So marks are short-lived while
// the ant sets records, and else last until the step has doubled, as in Brent's method.
func (s *search) offerMark(w *world) {
	if s.mark != nil && s.mark.atlas != nil && w.step < s.markUntil {
		return
	}
	quiet := w.step
	for i := range s.sides {
		quiet = min(quiet, w.step-s.sides[i].last.step)
	}
	s.mark, s.markUntil, s.drift = w, w.step+min(4*quiet, w.step), 0
}

// seesTrap reports whether w has just come back to the mark.
func (s *search) seesTrap(w *world) bool {
	mark := s.mark
	if s.drift&driftMask != 0 || w.ant != mark.ant || w.count != mark.count || mark.atlas == nil {
		return false
	}
	if !w.sameTile(&mark.plane, w.atlas.find(w.placeOf(w.x, w.y))) {
		return false
	}
	for id := range w.tiles {
		if !w.sameTile(&mark.plane, id) {
			return false
		}
	}
	s.trap, s.mark = w.step-mark.step, new(world)
	return true
}

// guess returns a multiple of a highway's period, or 0, and the work it took.
func (s *search) guess(step int64) (period, work int64) {
	if step < s.restUntil {
		return 0, 0
	}
	for i := range s.sides {
		side := &s.sides[i]
		// A highway has set a record within its last period, and has run longer than that.
		if step-side.last.step > step/2 {
			continue
		}
		work += plainCost * int64(len(side.records))
		if p := rhythm(side.records); p > 0 && p >= step-side.last.step && (period == 0 || p < period) {
			period = p
		}
	}
	if period == 0 {
		return 0, work
	}
	// The records may repeat sooner than the cells behind them do, so a rhythm
	// that outlives its failed proof is tried again in multiples.
	if period != s.rhythm || period*(s.trials+1) > step/2 {
		s.rhythm, s.trials = period, 0
	}
	s.trials++
	return period * s.trials, work
}

// rhythm returns the period, in steps, of the longest run of latest records
// that repeats at least one and a half times, or 0. It is the prefix function
// of Knuth, Morris and Pratt on the records read backwards.
func rhythm(records []record) (period int64) {
	const fewestMatches = 4
	last := len(records) - 1
	border := make([]int32, len(records))
	for i, matched := 1, 0; i <= last; i++ {
		beat := records[last-i].beat
		for matched > 0 && beat != records[last-matched].beat {
			matched = int(border[matched-1])
		}
		if beat == records[last-matched].beat {
			matched++
		}
		border[i] = int32(matched)
		if n := i + 1 - matched; matched >= fewestMatches && 2*matched >= n {
			period = records[last].step - records[last-n].step
		}
	}
	return period
}

func (s *search) release() {
	s.dropLaps()
	for i := range s.sides {
		s.mem.used -= recordBytes * int64(cap(s.sides[i].records))
	}
	*s = search{mem: s.mem}
}
