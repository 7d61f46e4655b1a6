package view

import (
	"embed"
	"encoding/json"
	"fmt"
	"html"
	"io"
	"strings"

	"sangeo/internal/problem"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
)

var (
	//go:embed page/page.html
	pageHTML string
	//go:embed page/page.css
	pageCSS string
	//go:embed page/board.css
	boardCSS string
	//go:embed page/*.js
	scripts embed.FS
)

// ReplayOptions choose a run and how it is shown.
type ReplayOptions struct {
	Problem  *problem.Problem
	Instance problem.Instance
	Case     int             // from 1; 0 is the first whose output Reading changes, or else the first
	Reading  problem.Reading // shown beside the right run, unless empty
	Language text.Language

	Name, Actual string // a file's name and a program's output, if any; they stay text
}

// Replay writes a run as one HTML page.
func Replay(w io.Writer, options ReplayOptions) error {
	inputs := []problem.Instance{options.Instance}
	if options.Case == 0 {
		options.Case = TellingCase(inputs, options.Reading)
	}
	run, err := NewRun(options.Problem, inputs, options.Case, options.Reading)
	if err != nil {
		return err
	}
	if options.Actual != "" && !isHuge(options.Instance) { // the program answered every case
		run.outputs = outputsOf(options.Instance, options.Reading)
	}
	page, err := run.Page(PageOptions{Language: options.Language, Step: EveryStep, Name: options.Name, Actual: options.Actual})
	if err == nil {
		_, err = w.Write(page)
	}
	return err
}

// PageOptions adjust a page.
type PageOptions struct {
	Language     text.Language
	Step         int // where it opens; EveryStep is the first difference, or else the start
	Name, Actual string
}

// Page makes one HTML file that plays the run and needs nothing else.
func (r *Run) Page(options PageOptions) ([]byte, error) {
	if r.frames > mostFrames {
		return nil, msgTooManyFrames.With("frames", r.frames, "limit", mostFrames)
	}
	data, err := json.Marshal(r.film(options.Language, options.Step)) // it escapes "<", so no text can end the script
	if err != nil {
		return nil, err
	}
	word := func(phrase any) string { return html.EscapeString(terminal.Safe(text.Word(phrase, options.Language))) }
	fields := []string{
		"{{language}}", string(options.Language), "{{heading}}", word(r.heading()), "{{name}}", word(options.Name),
		"{{reading}}", r.readingHTML(word), "{{outputs}}", r.outputsHTML(word, options.Actual), "{{legend}}", r.legendHTML(word),
		"{{input}}", word(clipped(r.instance.String())),
		"{{style}}", boardCSS + pageCSS, "{{film}}", string(data), "{{script}}", bundle(),
	}
	for name, label := range pageLabels() {
		fields = append(fields, "{{"+name+"}}", word(label))
	}
	return sealed(strings.NewReplacer(fields...).Replace(pageHTML)), nil
}

// bundle joins the page's modules into one, so they need no imports. Each import is one line.
func bundle() string {
	var out strings.Builder
	for _, name := range []string{"unpack", "dom", "board", "details", "story", "player", "main"} {
		source, _ := scripts.ReadFile("page/" + name + ".js")
		for line := range strings.Lines(string(source)) {
			if !strings.HasPrefix(line, "import ") {
				out.WriteString(line)
			}
		}
	}
	return out.String()
}

func (r *Run) readingHTML(word func(any) string) string {
	if len(r.reading) == 0 {
		return ""
	}
	out := `<section class="reading">`
	for _, misreading := range r.misreadings() {
		out += fmt.Sprintf(`<p class="right"><b>%s</b> %s</p><p class="wrong"><b>%s <code>%s</code></b> %s</p>`,
			word(labelRule), word(misreading.Rule), word(labelWrong), word(misreading.ID), word(misreading.Seems))
	}
	for _, remark := range r.remarks() {
		out += `<p class="remark">` + word(remark) + `</p>`
	}
	return out + `</section>`
}

func (r *Run) outputsHTML(word func(any) string, actual string) string {
	row := func(id string, label text.Entry, output any) string {
		return fmt.Sprintf(`<div><dt>%s</dt><dd id="%s">%s</dd></div>`, word(label), id, word(output))
	}
	out := row("right-output", labelOutput, clipped(r.outputs.right))
	if len(r.reading) > 0 {
		out += row("misread-output", labelWrongOutput, r.misreadOutput())
	}
	if actual != "" {
		out += row("actual-output", labelActual, clipped(actual))
	}
	return out
}

func (r *Run) legendHTML(word func(any) string) string {
	out := ""
	for _, s := range r.samples() {
		out += `<li><svg class="board" viewBox="-52 -52 104 104" aria-hidden="true">` + s.markup + `</svg>` + word(s.meaning) + `</li>`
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

var msgTooManyFrames = text.Entry{
	EN: "this run has {frames} frames, and a page holds at most {limit}. Use sangeo trace, or --svg with --step for one step",
	KO: "장면이 {frames}개인데 페이지에는 {limit}개까지만 담을 수 있습니다. sangeo trace를 쓰거나, --svg와 --step으로 한 단계만 그려 보세요",
}
