package replay

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/view"
	"sangeo/internal/view/playback"
	"sangeo/internal/view/transcript"
)

// A film is what a page plays of one case. page/types.js is generated from it.
type film struct {
	Origin    int               `json:"origin"`
	Titles    []string          `json:"titles"` // of the right run, then of any that is compared with it
	Recorded  bool              `json:"recorded"`
	Layers    []filmLayer       `json:"layers"`
	Stamps    []filmStamp       `json:"stamps"`
	Differs   string            `json:"differs"`
	Backdrops []view.Backdrop   `json:"backdrops"`
	Moments   []filmMoment      `json:"moments"` // written as they come, and not kept
	Labels    map[string]string `json:"labels"`
	Events    []filmEvent       `json:"events"`  // each once, however often it happens
	Parting   int               `json:"parting"` // a moment, or none
	Opening   int               `json:"opening"`

	LeastCell int `json:"leastCell"` // in pixels
	MostCell  int `json:"mostCell"`
}

// A filmStamp holds what a stamp draws for each number that its layer has in the film.
type filmStamp struct {
	view.Stamp
	Drawings map[int]string `json:"drawings"`
	Tints    map[int]string `json:"tints"` // by the number in its Tint layer
}

// writeTo writes the film's keys after its moments as JSON, and closes their object. The drawings go
// one by one, since they may come to tens of megabytes, of which an encoder would hold several copies.
func (f film) writeTo(write func(parts ...string)) {
	unclosed := func(value any) string { return strings.TrimSuffix(compact(value), "}") }
	comma := func(index int) string { return ","[:min(index, 1)] }
	rest := struct {
		film
		Moments   any `json:"moments,omitempty"` // these hide the film's
		Backdrops any `json:"backdrops,omitempty"`
		Stamps    any `json:"stamps,omitempty"`
	}{film: f}
	write(strings.TrimPrefix(unclosed(rest), "{"), `,"backdrops":[`)
	for i, b := range f.Backdrops {
		write(comma(i), compact(b))
	}
	write(`],"stamps":[`)
	for i, s := range f.Stamps {
		write(comma(i), unclosed(s.Stamp), `,"tints":`, compact(s.Tints), `,"drawings":{`)
		for j, value := range slices.Sorted(maps.Keys(s.Drawings)) {
			write(comma(j), `"`, strconv.Itoa(value), `":`, compact(s.Drawings[value]))
		}
		write("}}")
	}
	write("]}")
}

func compact(value any) string { return string(transcript.Compact(value)) }

// A filmLayer has one number for each cell: its value or, for a list of values, that list's number.
type filmLayer struct {
	Name  string         `json:"name"`
	Empty int            `json:"empty"`
	Words map[int]string `json:"words"` // for the numbers that do not speak for themselves

	role  view.Role
	lists map[string]int // nil for a layer of single values
	known map[int]bool
}

type filmEvent struct {
	Text    string   `json:"text"`
	Notable bool     `json:"notable"`
	Cells   [][2]int `json:"cells"` // rows and columns of the board
}

type filmFrame struct {
	Backdrop int      `json:"backdrop"`
	Events   []int    `json:"events"`
	Under    string   `json:"under"` // see view.Scene.Overlay
	Over     string   `json:"over"`
	Captions []string `json:"captions"`
	Unknown  []int    `json:"unknown"`
	Layers   [][]int  `json:"layers"` // each less that of the frame before, which gzip packs three times as small
}

type filmMoment struct {
	playback.Time
	Title   string       `json:"title"`
	Frames  []*filmFrame `json:"frames"` // one for each run; nil where it stays as it was
	Ended   [2]bool      `json:"ended"`
	Parted  bool         `json:"parted"`
	Remark  string       `json:"remark,omitempty"` // why the moment is worth a jump, when two runs are compared
	Differs [][2]int     `json:"differs"`
}
