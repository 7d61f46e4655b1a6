package replay

import (
	"fmt"
	"html"
	"strings"

	"sangeo/internal/problem"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
	"sangeo/internal/view/playback"
)

// sections writes the parts of a page that change with the case.
type sections struct {
	*playback.Run
	language text.Language
	judged   *judged // nil if no program was run
}

func escaped(phrase any, language text.Language) string {
	return html.EscapeString(terminal.Safe(text.Word(phrase, language)))
}

func (s sections) word(phrase any) string { return escaped(phrase, s.language) }

// template holds a case's film, and the content for each element of page.html that has a data-slot.
func (s sections) template(step int) (string, error) {
	held, err := stretchAround(s.Run, s.language, step)
	out := fmt.Sprintf(`<template id="case-%d" data-film="%s">`, s.Case, held.packed)
	for _, slot := range [][2]string{
		{"heading", s.word(s.Heading())}, {"outputs", s.outputsHTML()}, {"whose", s.whoseHTML()}, {"reading", s.readingHTML(held)},
		{"differences", s.differencesHTML()}, {"legend", s.legendHTML()}, {"input", s.word(clipped(s.Instance.String()))},
	} {
		out += fmt.Sprintf(`<div data-slot="%s">%s</div>`, slot[0], slot[1])
	}
	return out + "</template>\n", err
}

// option is the case's line in the menu of cases.
func (s sections) option(selected bool) string {
	label := optionCase
	switch {
	case s.judged != nil && s.judged.lines != nil && problem.SameTokens(s.judged.lines[s.Case-1], s.Outputs.Right):
		label = optionRight
	case s.judged != nil && s.judged.lines != nil:
		label = optionWrong
	case s.judged == nil && s.Outputs.Differ():
		label = optionChanged
	}
	attribute := ""
	if selected {
		attribute = " selected"
	}
	return fmt.Sprintf(`<option value="%d"%s>%s</option>`, s.Case, attribute, s.word(label.With("case", s.Case)))
}

func (s sections) whoseHTML() string {
	whose := msgRightRun.With()
	if s.Parting != nil {
		whose = msgBothRuns.With("right", playback.LabelRight, "wrong", playback.LabelWrong)
	}
	switch {
	case s.Recording != nil:
		return s.word(msgRecordedRun.With("right", playback.LabelRight, "title", s.Recording.Title))
	case s.judged == nil:
		return s.word(whose)
	case s.Parting == nil:
		return s.word(whose) + " " + s.word(msgNotYourRun)
	}
	return s.word(whose) + " " + s.word(msgNeitherYourRun)
}

func (s sections) readingHTML(held stretch) string {
	out := ""
	for _, misreading := range s.Misreadings() {
		out += fmt.Sprintf(`<p class="right"><b>%s</b> %s</p><p class="wrong"><b>%s: %s</b> %s</p>`,
			s.word(playback.LabelRule), s.word(misreading.Rule), s.word(playback.LabelWrong), s.word(misreading.Name), s.word(misreading.Seems))
	}
	remarks := s.Remarks()
	if held.moments < s.Frames {
		remarks = append(remarks, msgStretch.With("first", held.firstStep, "last", held.lastStep, "steps", s.LastStep))
	}
	for _, remark := range remarks {
		out += `<p class="remark">` + s.word(remark) + `</p>`
	}
	return out
}

// differencesHTML words the first difference, since a board may draw it small or not at all.
func (s sections) differencesHTML() string {
	m := s.Parting
	if m == nil {
		return ""
	}
	out := "<b>" + s.word(msgFirstDifference.With("title", s.Scene.Title(m.Now()))) + "</b>"
	differences := s.DifferencesInWords(m.Right, m.Wrong)
	if len(differences) == 0 {
		differences = append(differences, msgOneEnds.With())
	}
	for _, difference := range differences {
		out += " <span>" + s.word(difference) + "</span>"
	}
	if m.Right.Survey != m.Wrong.Survey && s.Recording == nil {
		out += ` <span class="remark">` + s.word(msgSurvey) + "</span>"
	}
	return out
}

func (s sections) outputsHTML() string {
	row := func(id string, label, output any) string {
		return fmt.Sprintf(`<div><dt>%s</dt><dd id="%s">%s</dd></div>`, s.word(label), id, s.word(output))
	}
	out := row("right-output", playback.LabelOutput, clipped(s.Outputs.Right))
	if len(s.Reading) > 0 {
		out += row("misread-output", playback.LabelWrongOutput, s.MisreadOutput())
	}
	if s.judged == nil {
		return out
	}
	label, printed := labelActual.With(), any(clipped(s.judged.whole))
	switch {
	case s.judged.lines != nil:
		printed = clipped(s.judged.lines[s.Case-1])
	case strings.TrimSpace(s.judged.whole) == "":
		printed = msgNothingPrinted
	case s.Cases > 1:
		label = labelForAllCases.With("label", labelActual)
		if s.judged.right != "" {
			out += row("whole-output", labelForAllCases.With("label", playback.LabelOutput), clipped(s.judged.right))
		}
	}
	return out + row("actual-output", label, printed)
}

func (s sections) legendHTML() string {
	out := ""
	for _, one := range s.Scene.Signs(s.language, s.Parting != nil) {
		out += "<li>" + one.SVG + s.word(one.Meaning) + "</li>"
	}
	return out
}

// clipped keeps a flood of text out of the page.
func clipped(content string) string {
	const mostBytes = 20_000
	if len(content) > mostBytes {
		return strings.ToValidUTF8(content[:mostBytes], "") + "…"
	}
	return strings.TrimRight(content, "\r\n")
}
