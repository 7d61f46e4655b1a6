package problem

import (
	"slices"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/text"
)

// A Story puts a run into words and frames. It is nil for a run that nobody watches. It then still
// takes events and markings, but no frames.
type Story struct {
	scene   *frame.Scene
	prose   prose
	observe frame.Observer
	next    frame.Frame // gathers the events and markings
	stopped bool

	everyBranch bool
}

func (p *Problem) newStory(observe frame.Observer) *Story {
	if observe == nil {
		return nil
	}
	return &Story{scene: p.Scene(), prose: p.prose(), observe: observe}
}

// GoesOn reports whether the run is still wanted.
func (s *Story) GoesOn() bool { return s == nil || !s.stopped }

// WantsEveryBranch asks rules that backtrack for their whole search, depth first. Each step must then begin
// with the first phase.
func (s *Story) WantsEveryBranch() bool { return s.everyBranch }

// Tell adds a routine event to the next shown frame. Its key names a sentence under Events in the
// prose, and up to any "/" is its kind. The arguments are names and values in turn; a grid.Point
// is written as the statement counts.
func (s *Story) Tell(key string, arguments ...any) *frame.Event {
	if s == nil {
		return nil
	}
	for i, argument := range arguments {
		if cell, isCell := argument.(grid.Point); isCell {
			arguments[i] = cell.Label(s.scene.Origin)
		}
	}
	kind, _, _ := strings.Cut(key, "/")
	s.next.Events = append(s.next.Events, frame.Event{Kind: kind, Text: s.prose.entry(sectionEvents, key).With(arguments...)})
	return &s.next.Events[len(s.next.Events)-1]
}

// Announce is Tell for an event that is worth jumping to.
func (s *Story) Announce(key string, arguments ...any) *frame.Event {
	event := s.Tell(key, arguments...)
	if event != nil {
		event.Notable = true
	}
	return event
}

// Mark is Frame.Mark for the next shown frame.
func (s *Story) Mark(marker int, cells ...grid.Point) { s.Label(marker, "", cells...) }

// Label is Frame.Label for the next shown frame.
func (s *Story) Label(marker int, label string, cells ...grid.Point) {
	if s != nil {
		s.next.Label(marker, label, cells...)
	}
}

// Unmark takes back the markings that wait for the next shown frame.
func (s *Story) Unmark() { s.next.Markings = nil }

// Word returns a phrase from under Words in the prose, for an event's argument.
func (s *Story) Word(key string) (word text.Message) {
	if s != nil {
		word = s.prose.entry(sectionWords, key).With()
	}
	return word
}

// Told reports whether an event of a kind waits for the next shown frame.
func (s *Story) Told(kind string) bool {
	return slices.ContainsFunc(s.next.Events, func(event frame.Event) bool { return event.Kind == kind })
}

// Show passes on a copy of a frame, so the run may go on changing its boards, or take moves back.
func (s *Story) Show(shown frame.Frame) {
	if s.stopped {
		return
	}
	if shown = shown.Clone(); !s.scene.Phases[shown.Phase].Hidden {
		shown.Events, shown.Markings = s.next.Events, append(shown.Markings, s.next.Markings...)
		s.next = frame.Frame{}
	}
	s.stopped = !s.observe(&shown)
}
