package view

import (
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/text"
)

// A film is what a page plays of one case. page/types.js describes it for the scripts.
type film struct {
	Origin    int               `json:"origin"`
	Layers    []filmLayer       `json:"layers"`
	Arrows    []string          `json:"arrows"`
	Stamps    []stamp           `json:"stamps"`
	Differs   string            `json:"differs"`
	Backdrops []backdrop        `json:"backdrops"`
	Labels    map[string]string `json:"labels"`

	Events  []filmEvent  `json:"events"` // each once, however often it happens
	Runs    []filmRun    `json:"runs"`   // the right one, then any that is compared with it
	Moments []filmMoment `json:"moments"`
	Parting int          `json:"parting"` // a moment, or none
	Opening int          `json:"opening"`

	LeastCell int `json:"leastCell"` // in pixels
	MostCell  int `json:"mostCell"`
}

type filmLayer struct {
	layerJSON
	Hidden bool `json:"hidden"`
	Symbol bool `json:"symbol"`
}

type filmEvent struct {
	Text    string `json:"text"`
	Notable bool   `json:"notable"`
	Cells   []int  `json:"cells"`
}

type filmRun struct {
	Title string `json:"title"`
	Shots []shot `json:"shots"`

	last   *frame.Frame
	layers [][]int // as the last shot shows them
}

// A shot is a frame.
type shot struct {
	Backdrop int     `json:"backdrop"`
	Events   []int   `json:"events"`
	Path     []int   `json:"path"`
	Changes  [][]int `json:"changes"` // each layer less that of the shot before, which gzip packs three times as small
}

type filmMoment struct {
	timeJSON
	Title   string `json:"title"`
	Shots   []int  `json:"shots"`            // one for each run
	Remark  string `json:"remark,omitempty"` // why the moment is worth a jump, when two runs are compared
	Differs []int  `json:"differs"`          // cells
}

// A camera turns moments into a film.
type camera struct {
	film
	scene    *frame.Scene
	language text.Language
	told     map[string]int // where each event is in Events
}

func (r *Run) film(language text.Language, step int) *film {
	c := &camera{scene: r.scene, language: language, told: map[string]int{}}
	c.film = film{
		Origin: r.scene.Origin, Stamps: r.painter().stamps, Differs: differsMarkup, Arrows: []string{},
		Labels: scriptLabels(language), Runs: []filmRun{{Title: labelRight.In(language)}}, Parting: none,
	}
	c.LeastCell, c.MostCell = cellPixels(r.scene)
	if r.parting != nil {
		c.Runs, c.Parting, c.Opening = append(c.Runs, filmRun{Title: labelWrong.In(language)}), r.partsAt, r.partsAt
	}
	for i := range r.scene.Layers {
		layer := &r.scene.Layers[i]
		c.Layers = append(c.Layers, filmLayer{describeLayer(layer, Style{Language: language}), layer.Hidden, layer.Symbol != ""})
	}
	for way := range r.scene.Directions {
		c.Arrows = append(c.Arrows, arrow(r.scene, way+1))
	}
	for _, m := range r.moments() {
		c.add(m, r.timeJSON(m.now()))
	}
	if r.parting != nil {
		c.Moments[r.partsAt].Remark = labelParting.In(language)
	}
	if r.straysLater() {
		c.Moments[r.straying.index].Remark = labelStraying.With("piece", r.straying.piece.Name).In(language)
	}
	if step != EveryStep {
		c.Opening = slices.IndexFunc(c.Moments, func(m filmMoment) bool { return m.Step >= step })
	}
	return &c.film
}

// packed returns the film as JSON, in gzip, in base 64.
func (f *film) packed() (string, error) {
	var out strings.Builder
	letters := base64.NewEncoder(base64.StdEncoding, &out)
	zipped := gzip.NewWriter(letters)
	err := errors.Join(json.NewEncoder(zipped).Encode(f), zipped.Close(), letters.Close())
	return out.String(), err
}

func (c *camera) add(m moment, time timeJSON) {
	added := filmMoment{timeJSON: time, Title: Title(c.scene, m.now()).In(c.language), Differs: cellIndexes(m.marked(c.scene), m.right.Columns)}
	for side, f := range m.frames() {
		run := &c.Runs[side]
		if f != run.last {
			c.shoot(run, f)
		}
		added.Shots = append(added.Shots, len(run.Shots)-1)
	}
	c.Moments = append(c.Moments, added)
}

func (c *camera) shoot(run *filmRun, f *frame.Frame) {
	taken := shot{Backdrop: c.backdrop(f), Events: []int{}, Path: cellIndexes(f.Path, f.Columns)}
	for _, event := range f.Events {
		taken.Events = append(taken.Events, c.event(event, f.Columns))
	}
	layers := make([][]int, len(f.Layers))
	for i := range drawn(c.scene) {
		layers[i] = shownValues(c.scene, f, i)
	}
	for i, values := range layers {
		changes := append([]int{}, values...)
		if run.layers != nil {
			for cell := range min(len(values), len(run.layers[i])) {
				changes[cell] -= run.layers[i][cell]
			}
		}
		taken.Changes = append(taken.Changes, changes)
	}
	run.Shots, run.last, run.layers = append(run.Shots, taken), f, layers
}

func (c *camera) event(event frame.Event, columns int) int {
	worded := filmEvent{event.Text.In(c.language), event.Notable, cellIndexes(event.Cells, columns)}
	key := fmt.Sprint(worded)
	if _, known := c.told[key]; !known {
		c.told[key], c.Events = len(c.Events), append(c.Events, worded)
	}
	return c.told[key]
}

func (c *camera) backdrop(f *frame.Frame) int {
	index := slices.IndexFunc(c.Backdrops, func(b backdrop) bool { return b.Rows == f.Rows && b.Columns == f.Columns })
	if index < 0 {
		index, c.Backdrops = len(c.Backdrops), append(c.Backdrops, newBackdrop(f.Rows, f.Columns, c.scene.Origin))
	}
	return index
}

func cellIndexes(points []grid.Point, columns int) []int {
	indexes := make([]int, len(points))
	for i, point := range points {
		indexes[i] = point.Index(columns)
	}
	return indexes
}
