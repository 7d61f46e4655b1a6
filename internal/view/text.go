package view

import (
	"slices"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/terminal"
)

// partSide is how many rows and columns of a large board a screen shows.
const partSide = 12

// Board draws one frame with the statement's coordinates. Marked cells stand in brackets.
//
// The grid is ASCII in every style: Korean consoles disagree on the width of box-drawing characters.
func Board(scene *frame.Scene, f *frame.Frame, style Style, marked ...grid.Point) []string {
	return NewScene(scene).Boards([]*frame.Frame{f}, style, marked...)[0]
}

// Boards draws frames with cells of one size, so that their rows stay level side by side. On a
// screen, as against a file, a large board is cut down to where things happen.
func (s *Scene) Boards(frames []*frame.Frame, style Style, marked ...grid.Point) [][]string {
	const mostWhole = 20
	worded := make([]wordedFrame, len(frames))
	for i, f := range frames {
		if style.Screen.Columns > 0 && max(f.Rows, f.Columns) > mostWhole {
			f = new(s.Crop(*f, s.focus(frames[0], marked), partSide))
		}
		worded[i] = s.wordFrame(f, style)
	}
	boards := textGrid{style: style, origin: s.Origin, ruled: s.isTall(), marked: cellSet(marked)}.paint(worded)
	for i, f := range worded {
		if f.Order != nil && f.Knows(s.Roles[0].Common().Index) {
			boards[i] = append(boards[i], s.orderLines(frames[i], style, terminal.Width(boards[i][1]))...)
		}
		for _, caption := range s.Captions(f.Frame) {
			boards[i] = append(boards[i], style.Word(caption))
		}
	}
	return boards
}

// focus picks the cell that matters most: a marked one, or else one that the frame points at.
func (s *Scene) focus(f *frame.Frame, marked []grid.Point) grid.Point {
	var chosen, notable, others []grid.Point
	for _, marking := range f.Markings {
		if others = append(others, marking.Cells...); s.Markers[marking.Marker].Shape == frame.Chosen {
			chosen = append(chosen, marking.Cells...)
		}
	}
	for _, event := range f.Events {
		if others = append(others, event.Cells...); event.Notable {
			notable = append(notable, event.Cells...)
		}
	}
	return slices.Concat(marked, chosen, notable, f.Path, others, f.Order, []grid.Point{{}})[0]
}

// orderLines writes the first layer along the frame's order, as programs keep it.
func (s *Scene) orderLines(f *frame.Frame, style Style, width int) []string {
	const mostWritten, leastWidth = 100, 30
	valuesAt, words, filled := s.Roles[0].read(f), []string{style.Word(s.Order) + ":"}, 1
	for _, cell := range f.Order {
		if index, held := f.Index(cell); !held || s.Roles[0].IsEmpty(valuesAt(index)) {
			words = append(words, ".")
		} else {
			words = append(words, style.Word(s.Roles[0].describe(valuesAt(index))))
			filled = len(words)
		}
	}
	if words = words[:filled]; filled > mostWritten+1 {
		words = append(words[:mostWritten+1], style.Word("…"))
	}
	return terminal.Wrap(strings.Join(words, " "), max(width, leastWidth))
}

func (s *Scene) wordFrame(f *frame.Frame, style Style) wordedFrame {
	worded := wordedFrame{Frame: f, notes: make([]note, f.Rows*f.Columns), cells: make([][]string, f.Rows*f.Columns)}
	for cell, added := range s.notes(f, style) {
		if index, held := f.Index(cell); held {
			worded.notes[index] = *added
		}
	}
	layers, c := s.Read(f), &cellText{style: style}
	for cell := range worded.notes {
		lines := s.cellLines(c, layers, cell, &worded.notes[cell])
		if style.Compact {
			lines = slices.DeleteFunc(lines, func(line string) bool { return terminal.Width(line) == 0 })
		}
		worded.cells[cell] = lines
	}
	return worded
}
