package view

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// A film is what a page plays of one case, but for its moments. page/types.js describes it for the scripts.
type film struct {
	Origin    int               `json:"origin"`
	Titles    []string          `json:"titles"` // of the right run, then of any that is compared with it
	Recorded  bool              `json:"recorded"`
	Layers    []*filmLayer      `json:"layers"`
	Stamps    []stamp           `json:"-"` // see writeTo
	Differs   string            `json:"differs"`
	Backdrops []backdrop        `json:"-"`
	Labels    map[string]string `json:"labels"`
	Events    []filmEvent       `json:"events"`  // each once, however often it happens
	Parting   int               `json:"parting"` // a moment, or none
	Opening   int               `json:"opening"`

	LeastCell int `json:"leastCell"` // in pixels
	MostCell  int `json:"mostCell"`
}

// writeTo writes the film's keys as JSON, and closes their object. The drawings go one by one, since
// they may come to tens of megabytes, of which an encoder would hold several copies.
func (f film) writeTo(write func(parts ...string)) {
	unclosed := func(value any) string { return strings.TrimSuffix(string(compact(value)), "}") }
	comma := func(index int) string { return ","[:min(index, 1)] }
	write(strings.TrimPrefix(unclosed(f), "{"), `,"backdrops":[`)
	for i, b := range f.Backdrops {
		write(comma(i), string(compact(b)))
	}
	write(`],"stamps":[`)
	for i, s := range f.Stamps {
		if write(comma(i), unclosed(s), `,"byValue":`); s.ByValue == nil {
			write("null}")
			continue
		}
		write("{")
		for j, value := range slices.Sorted(maps.Keys(s.ByValue)) {
			write(comma(j), `"`, strconv.Itoa(value), `":`, string(compact(s.ByValue[value])))
		}
		write("}}")
	}
	write("]}")
}

// A filmLayer has one number for each cell: its value or, for a list of values, that list's number.
type filmLayer struct {
	Name  string         `json:"name"`
	Empty int            `json:"empty"`
	Words map[int]string `json:"words"` // for the numbers that do not speak for themselves

	role  role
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
	Under    string   `json:"under"` // see scene.overlay
	Over     string   `json:"over"`
	Captions []string `json:"captions"`
	Unknown  []int    `json:"unknown"`
	Layers   [][]int  `json:"layers"` // each less that of the frame before, which gzip packs three times as small
}

type filmMoment struct {
	timeJSON
	Title   string       `json:"title"`
	Frames  []*filmFrame `json:"frames"` // one for each run; nil where it stays as it was
	Ended   [2]bool      `json:"ended"`
	Parted  bool         `json:"parted"`
	Remark  string       `json:"remark,omitempty"` // why the moment is worth a jump, when two runs are compared
	Differs [][2]int     `json:"differs"`
}
