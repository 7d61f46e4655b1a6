package view

import (
	"slices"

	"sangeo/internal/frame"
	"sangeo/internal/text"
)

// A film is what a page plays. page/types.js describes it for the scripts.
type film struct {
	Origin    int               `json:"origin"`
	Layers    []filmLayer       `json:"layers"`
	Arrows    []string          `json:"arrows"`
	Stamps    []stamp           `json:"stamps"`
	Differs   string            `json:"differs"`
	Backdrops []backdrop        `json:"backdrops"`
	Labels    map[string]string `json:"labels"`

	Packs    []string `json:"packs"`    // lists of numbers
	Patterns []string `json:"patterns"` // sentences without their numbers
	Events   []string `json:"events"`   // each packs: pattern, notable, how many cells, the cells, the numbers

	Runs    [][]shot     `json:"runs"` // the right one first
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

// A shot is a frame: its backdrop, then the packs of its events, its path and each layer. Each
// list is packed against the same list in the shot before.
type shot []int

type filmMoment struct {
	timeJSON
	Title   string `json:"title"`
	Shots   []int  `json:"shots"`            // one for each run
	Remark  string `json:"remark,omitempty"` // why the moment is worth a jump, when two runs are compared
	Differs int    `json:"differs"`          // a pack of 0 or 1 for each cell, against the moment before
}

// A camera turns moments into a film.
type camera struct {
	film
	scene    *frame.Scene
	language text.Language

	packs, patterns, events table

	lastFrames  [2]*frame.Frame
	lastLists   [2][][]int
	lastDiffers []int
}

func (r *Run) film(language text.Language, step int) *film {
	c := &camera{scene: r.scene, language: language}
	c.film = film{
		Origin: r.scene.Origin, Stamps: r.painter().stamps, Differs: differsMarkup, Arrows: []string{},
		Labels: scriptLabels(language), Runs: make([][]shot, 1), Parting: none,
	}
	c.LeastCell, c.MostCell = cellPixels(r.scene)
	if r.parting != nil {
		c.Runs, c.Parting, c.Opening = make([][]shot, 2), r.partsAt, r.partsAt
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
	c.Packs, c.Patterns, c.Events = c.packs.items, c.patterns.items, c.events.items
	return &c.film
}

func (c *camera) add(m moment, time timeJSON) {
	added := filmMoment{timeJSON: time, Title: Title(c.scene, m.now()).In(c.language)}
	for side, f := range m.frames() {
		if f != c.lastFrames[side] {
			c.shoot(side, f)
		}
		added.Shots = append(added.Shots, len(c.Runs[side])-1)
	}
	differs := make([]int, m.right.Rows*m.right.Columns)
	for _, point := range m.marked(c.scene) {
		differs[point.Index(m.right.Columns)] = 1
	}
	added.Differs, c.lastDiffers = c.packs.number(pack(differs, c.lastDiffers)), differs
	c.Moments = append(c.Moments, added)
}

func (c *camera) shoot(side int, f *frame.Frame) {
	const firstLayer = 2
	lists := make([][]int, firstLayer+len(f.Layers))
	for _, event := range f.Events {
		lists[0] = append(lists[0], c.event(event, f.Columns))
	}
	lists[1] = cellIndexes(f.Path, f.Columns)
	for i := range drawn(c.scene) {
		lists[firstLayer+i] = shownValues(c.scene, f, i)
	}
	taken := shot{c.backdrop(f)}
	for i, list := range lists {
		var guess []int
		if last := c.lastLists[side]; last != nil {
			guess = last[i]
		}
		if i >= firstLayer && c.scene.Layers[i-firstLayer].Role == frame.Timer {
			guess = ticked(guess)
		}
		taken = append(taken, c.packs.number(pack(list, guess)))
	}
	c.Runs[side], c.lastFrames[side], c.lastLists[side] = append(c.Runs[side], taken), f, lists
}

func (c *camera) event(event frame.Event, columns int) int {
	pattern, numbers := splitNumbers(event.Text.In(c.language))
	head := []int{c.patterns.number(pattern), 0, len(event.Cells)}
	if event.Notable {
		head[1] = 1
	}
	return c.events.number(pack(slices.Concat(head, cellIndexes(event.Cells, columns), numbers), nil))
}

func (c *camera) backdrop(f *frame.Frame) int {
	index := slices.IndexFunc(c.Backdrops, func(b backdrop) bool { return b.Rows == f.Rows && b.Columns == f.Columns })
	if index < 0 {
		index, c.Backdrops = len(c.Backdrops), append(c.Backdrops, newBackdrop(f.Rows, f.Columns, c.scene.Origin))
	}
	return index
}

func cellIndexes(points []frame.Point, columns int) []int {
	indexes := make([]int, len(points))
	for i, point := range points {
		indexes[i] = point.Index(columns)
	}
	return indexes
}
