package frame

import "sangeo/internal/text"

// A Teller gathers a run's events and hands them to an observer with the next shown frame.
type Teller struct {
	Scene   *Scene
	Observe Observer

	events  []Event
	stopped bool
}

// Tell adds a routine event.
func (t *Teller) Tell(kind string, words text.Message, cells ...Point) {
	t.events = append(t.events, Event{Kind: kind, Text: words, Cells: cells})
}

// Announce adds a notable event.
func (t *Teller) Announce(kind string, words text.Message, cells ...Point) {
	t.events = append(t.events, Event{Kind: kind, Notable: true, Text: words, Cells: cells})
}

// Show passes a frame on, unless the observer has had enough.
func (t *Teller) Show(frame *Frame) {
	if !t.Scene.Phases[frame.Phase].Hidden {
		frame.Events, t.events = t.events, nil
	}
	t.stopped = t.stopped || !t.Observe(frame)
}

// Stopped reports whether the observer has had enough.
func (t *Teller) Stopped() bool { return t.stopped }
