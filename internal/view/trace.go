package view

import (
	"io"
	"math"
	"slices"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
)

// A tracer writes a run to a terminal, a frame at a time.
type tracer struct {
	*Run
	style       Style
	mostRoutine int
}

// Trace draws one step, or EveryStep. It stops at the first write that fails.
func (r *Run) Trace(w io.Writer, style Style, step int) error {
	t := tracer{Run: r, style: style, mostRoutine: 30}
	if step != EveryStep {
		t.mostRoutine = math.MaxInt
	}
	if _, err := io.WriteString(w, t.opening()); err != nil {
		return err
	}
	for index, m := range r.selected(step) {
		if _, err := io.WriteString(w, "\n"+t.moment(index, m)); err != nil {
			return err
		}
	}
	if step != EveryStep && len(r.reading) == 0 {
		return nil
	}
	_, err := io.WriteString(w, "\n"+t.closing(step))
	return err
}

func (t tracer) page() *terminal.Page {
	return &terminal.Page{Screen: t.style.Screen, Language: t.style.Language}
}

func (t tracer) opening() string {
	page, word := t.page(), t.style.word
	page.Banner(terminal.Bold, word(t.heading()))
	page.Block(t.scene.legend(t.style))
	if t.parting != nil {
		page.Block([]string{t.style.dim(word(key("[ ]", legendDiffers)))})
	}
	for _, misreading := range t.misreadings() {
		page.Heading(word(misreading.Name))
		page.Table([][]string{{word(labelWrong), word(misreading.Seems)}, {word(labelRule), word(misreading.Rule)}})
	}
	for _, remark := range t.remarks() {
		page.Gap()
		page.Say(word(remark))
	}
	t.pointToParting(page)
	return page.String()
}

func (t tracer) closing(step int) string {
	page, word := t.page(), t.style.word
	rows := [][]string{{word(labelOutput), strings.TrimSuffix(t.outputs.right, "\n")}}
	if len(t.reading) > 0 {
		rows = append(rows, []string{word(labelWrongOutput), word(t.misreadOutput())})
	}
	page.Table(rows)
	if step == EveryStep { // the opening has scrolled away
		t.pointToParting(page)
	}
	return page.String()
}

func (t tracer) pointToParting(page *terminal.Page) {
	if t.parting != nil {
		now := t.parting.now()
		page.Gap()
		page.Say(t.style.word(msgSeeParting.With("title", t.scene.title(now), "step", now.Step)))
	}
	if t.straysLater() {
		now := t.straying.frame
		page.Say(t.style.word(msgSeeStraying.With("piece", t.straying.piece.Name, "title", t.scene.title(now), "step", now.Step)))
	}
}

func (t tracer) moment(index int, m moment) string {
	page, title := t.page(), t.style.word(t.scene.title(m.now()))
	if m.wrong == nil || index < t.partsAt {
		page.Banner(terminal.Bold, "== "+title)
		page.Block(Board(t.scene.Scene, m.right, t.style))
		page.Block(eventLines(m.right.Events, t.style, t.mostRoutine))
		return page.String()
	}
	parts := t.parting != nil && index == t.partsAt
	if parts {
		title += ": " + t.style.word(labelParting)
	}
	page.Banner(terminal.Bold, "== "+title)
	page.Block(t.bothBoards(m))
	t.bothStories(page, m)
	if !parts {
		return page.String()
	}
	for i, difference := range t.differencesInWords(m.right, m.wrong) {
		if i == 0 {
			page.Block([]string{t.style.Screen.Paint(terminal.Caution, t.style.word(labelDifferences)+":")})
		}
		page.Block(t.style.item(difference))
	}
	return page.String()
}

// bothBoards stands the boards side by side, or one above the other on a screen too narrow for that.
func (t tracer) bothBoards(m moment) []string {
	const gap, indent = 4, 2
	boards := Boards(t.scene.Scene, m.frames(), t.style, m.marked(t.scene)...)
	for side, f := range m.frames() {
		label := t.sideLabel(side)
		if m.ended()[side] {
			label += ", " + t.style.word(labelEnded.With("step", t.scene.title(f)))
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
	return t.style.Screen.Paint([...]terminal.Style{terminal.Good, terminal.Bad}[side], t.style.word(t.sideTitle(side)))
}

// bothStories tells the events that the runs share once, and then those of each run alone.
func (t tracer) bothStories(page *terminal.Page, m moment) {
	var events [2][]frame.Event
	told := [2]map[string]bool{{}, {}}
	for side, f := range m.frames() {
		if !m.ended()[side] {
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
	page.Block(eventLines(shared, t.style, t.mostRoutine))
	for side := range alone {
		if alone[side] != nil {
			page.Block([]string{t.sideLabel(side) + ":"})
			page.Block(eventLines(alone[side], t.style, t.mostRoutine))
		}
	}
}

var (
	legendDiffers    = text.Entry{EN: "the runs differ here", KO: "서로 다른 칸"}
	labelDifferences = text.Entry{EN: "What differs", KO: "달라진 곳"}
	labelParting     = text.Entry{EN: "the first difference", KO: "처음 달라지는 순간"}
	labelStraying    = text.Entry{EN: "{piece} positions first differ", KO: "{piece}의 위치가 처음 달라지는 순간"}
	msgSeeStraying   = text.Entry{
		EN: "The {piece} positions first differ at {title} (--step {step}).",
		KO: "{piece}의 위치는 {title}부터 달라집니다 (--step {step}).",
	}
	msgSeeParting = text.Entry{
		EN: "The runs part at {title}; --step {step} shows that step alone.",
		KO: "{title}부터 달라집니다. 그 단계만 보려면 --step {step}{을/를} 붙이세요.",
	}
)
