// Package transcript writes a run step by step for a terminal, as text or as JSON.
package transcript

import (
	"io"
	"math"
	"slices"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
	"sangeo/internal/view"
	"sangeo/internal/view/playback"
)

// A tracer writes a run to a terminal, a frame at a time.
type tracer struct {
	*playback.Run
	style       view.Style
	mostRoutine int
}

// Text draws one step, or EveryStep. It stops at the first write that fails.
func Text(w io.Writer, r *playback.Run, style view.Style, step int) error {
	t := tracer{Run: r, style: style, mostRoutine: 30}
	if step != playback.EveryStep {
		t.mostRoutine = math.MaxInt
	}
	if _, err := io.WriteString(w, t.opening()); err != nil {
		return err
	}
	for index, m := range r.Selected(step) {
		if _, err := io.WriteString(w, "\n"+t.moment(index, m)); err != nil {
			return err
		}
	}
	if step != playback.EveryStep && len(r.Reading) == 0 {
		return nil
	}
	_, err := io.WriteString(w, "\n"+t.closing(step))
	return err
}

func (t tracer) page() *terminal.Page {
	return &terminal.Page{Screen: t.style.Screen, Language: t.style.Language}
}

func (t tracer) opening() string {
	page, word := t.page(), t.style.Word
	page.Banner(terminal.Bold, word(t.Heading()))
	page.Block(t.Scene.Legend(t.style, t.Parting != nil))
	for _, misreading := range t.Misreadings() {
		page.Heading(word(misreading.Name))
		page.Table([][]string{{word(playback.LabelWrong), word(misreading.Seems)}, {word(playback.LabelRule), word(misreading.Rule)}})
	}
	for _, remark := range t.Remarks() {
		page.Gap()
		page.Say(word(remark))
	}
	t.pointToParting(page)
	return page.String()
}

func (t tracer) closing(step int) string {
	page, word := t.page(), t.style.Word
	rows := [][]string{{word(playback.LabelOutput), strings.TrimSuffix(t.Outputs.Right, "\n")}}
	if len(t.Reading) > 0 {
		rows = append(rows, []string{word(playback.LabelWrongOutput), word(t.MisreadOutput())})
	}
	page.Table(rows)
	if step == playback.EveryStep { // the opening has scrolled away
		t.pointToParting(page)
	}
	return page.String()
}

func (t tracer) pointToParting(page *terminal.Page) {
	if t.Parting != nil {
		now := t.Parting.Now()
		page.Gap()
		page.Say(t.style.Word(msgSeeParting.With("title", t.Scene.Title(now), "step", now.Step)))
	}
	if t.StraysLater() {
		now := t.Straying.Frame
		page.Say(t.style.Word(msgSeeStraying.With("piece", t.Straying.Piece.Name, "title", t.Scene.Title(now), "step", now.Step)))
	}
}

func (t tracer) moment(index int, m playback.Moment) string {
	page, title := t.page(), t.style.Word(t.Scene.Title(m.Now()))
	if m.Wrong == nil || index < t.PartsAt {
		page.Banner(terminal.Bold, "== "+title)
		page.Block(view.Board(t.Scene.Scene, m.Right, t.style))
		page.Block(view.EventLines(m.Right.Events, t.style, t.mostRoutine))
		return page.String()
	}
	parts := t.Parting != nil && index == t.PartsAt
	if parts {
		title += ": " + t.style.Word(playback.LabelParting)
	}
	page.Banner(terminal.Bold, "== "+title)
	page.Block(t.bothBoards(m))
	t.bothStories(page, m)
	if !parts {
		return page.String()
	}
	for i, difference := range t.DifferencesInWords(m.Right, m.Wrong) {
		if i == 0 {
			page.Block([]string{t.style.Screen.Paint(terminal.Caution, t.style.Word(labelDifferences)+":")})
		}
		page.Block(t.style.Item(difference))
	}
	return page.String()
}

// bothBoards stands the boards side by side, or one above the other on a screen too narrow for that.
func (t tracer) bothBoards(m playback.Moment) []string {
	const gap, indent = 4, 2
	boards := t.Scene.Boards(m.Frames(), t.style, m.Marked(t.Scene)...)
	for side, f := range m.Frames() {
		label := t.sideLabel(side)
		if m.Ended()[side] {
			label += ", " + t.style.Word(playback.LabelEnded.With("step", t.Scene.Title(f)))
		}
		boards[side] = append([]string{label}, boards[side]...)
	}
	beside := terminal.Beside(gap, boards...)
	tooWide := func(line string) bool { return indent+terminal.Width(line) >= t.style.Screen.Columns }
	if t.style.Screen.Columns > 0 && slices.ContainsFunc(beside, tooWide) {
		return slices.Concat(boards[0], boards[1])
	}
	return beside
}

func (t tracer) sideLabel(side int) string {
	return t.style.Screen.Paint([...]terminal.Style{terminal.Good, terminal.Bad}[side], t.style.Word(t.SideTitle(side)))
}

// bothStories tells the events that the runs share once, and then those of each run alone.
func (t tracer) bothStories(page *terminal.Page, m playback.Moment) {
	var events [2][]frame.Event
	told := [2]map[string]bool{{}, {}}
	for side, f := range m.Frames() {
		if !m.Ended()[side] {
			events[side] = f.Events
		}
		for _, event := range events[side] {
			told[side][event.Text.In(text.English)] = true
		}
	}
	var shared []frame.Event
	var alone [2][]frame.Event
	for side := range events {
		for _, event := range events[side] {
			if !told[1-side][event.Text.In(text.English)] {
				alone[side] = append(alone[side], event)
			} else if side == 0 {
				shared = append(shared, event)
			}
		}
	}
	page.Block(view.EventLines(shared, t.style, t.mostRoutine))
	for side := range alone {
		if alone[side] != nil {
			page.Block([]string{t.sideLabel(side) + ":"})
			page.Block(view.EventLines(alone[side], t.style, t.mostRoutine))
		}
	}
}

// TellingPart says what to trace when a screen is all the room there is: EveryStep if the whole run
// fits, else the step of the turning point or the first. If even that is too long, it names the
// phase of the turning point too.
func TellingPart(r *playback.Run) (step int, phase string) {
	const screenful = 60
	fits := func(step int) bool {
		var traced strings.Builder
		return Text(&traced, r, view.Style{}, step) == nil && strings.Count(traced.String(), "\n") <= screenful
	}
	turning := r.TurningFrame()
	switch {
	case r.Frames <= screenful && fits(playback.EveryStep):
		return playback.EveryStep, ""
	case turning != nil && len(r.Phases(turning.Step)) > 1 && !fits(turning.Step):
		return turning.Step, r.Scene.Phases[turning.Phase].ID
	case r.LastStep <= 1:
		return playback.EveryStep, ""
	case turning != nil:
		return turning.Step, ""
	}
	return 1, ""
}

var (
	labelDifferences = text.Entry{EN: "What differs", KO: "달라진 곳"}
	msgSeeStraying   = text.Entry{
		EN: "The {piece} positions first differ at {title} (--step {step}).",
		KO: "{piece}의 위치는 {title}부터 달라집니다 (--step {step}).",
	}
	msgSeeParting = text.Entry{
		EN: "The runs part at {title}; --step {step} shows that step alone.",
		KO: "{title}부터 달라집니다. 그 단계만 보려면 --step {step}{을/를} 붙이세요.",
	}
)
