package replay

import (
	"compress/gzip"
	"encoding/base64"
	"errors"
	"io"
	"strings"

	"sangeo/internal/text"
	"sangeo/internal/view/playback"
)

// What a page holds of one case, about. A longer run is cut to a stretch around where the page opens.
const (
	mostFrames   = 5000
	mostPacked   = 3_000_000 // bytes
	mostUnpacked = 40_000_000
)

// A stretch is the part of a run that a page holds.
type stretch struct {
	packed              string // its film and moments as JSON, in gzip, in base 64
	moments             int
	firstStep, lastStep int
}

// stretchAround packs the whole run if it can. Otherwise at most half of what fits comes before the opening.
func stretchAround(r *playback.Run, language text.Language, step int) (stretch, error) {
	opening := r.PartsAt
	if step != playback.EveryStep {
		opening = r.StepStarts[step]
	}
	before := opening
	if r.Frames > mostFrames {
		before = min(opening, mostFrames/4)
	}
	for {
		s, err := pack(r, language, opening-before, opening)
		if err != nil || before <= s.moments/2 || opening-before+s.moments == r.Frames {
			return s, err
		}
		before = s.moments / 4
	}
}

// pack takes the moments from the first given for as long as they fit.
func pack(r *playback.Run, language text.Language, first, opening int) (s stretch, err error) {
	const sharedShrinks = 12 // the times by which gzip shrinks words and markup, about
	var out strings.Builder
	letters := base64.NewEncoder(base64.StdEncoding, &out)
	zipped := gzip.NewWriter(letters)
	w, unpacked := newFilmWriter(r, language), 0
	write := func(parts ...string) {
		written, failure := io.WriteString(zipped, strings.Join(parts, ""))
		unpacked, err = unpacked+written, errors.Join(err, failure)
	}
	separator := `{"moments":[`
	for index, m := range r.Moments() {
		if index < first {
			continue
		}
		if s.lastStep = m.Now().Step; index == first {
			s.firstStep = s.lastStep
		}
		if r.Parting != nil && index == r.PartsAt {
			w.Parting = s.moments
		}
		write(separator, compact(w.moment(index, m)))
		separator, s.moments = ",", s.moments+1
		if s.moments == mostFrames || out.Len()+w.shared/sharedShrinks > mostPacked || unpacked+w.shared > mostUnpacked {
			break
		}
	}
	w.Opening = opening - first
	write("],")
	w.writeTo(write)
	err = errors.Join(err, zipped.Close(), letters.Close())
	s.packed = out.String()
	return s, err
}

var msgStretch = text.Entry{
	EN: "The run is too long for one page, so this one holds steps {first} to {last} of {steps}. sangeo replay with --step N makes a page around another step.",
	KO: "과정이 길어서 이 페이지에는 전체 {steps}단계 중 {first}단계부터 {last}단계까지만 담았습니다. 다른 부분은 sangeo replay에 --step N을 붙여서 볼 수 있습니다.",
}
