package view

import (
	"fmt"
	"html"
	"io"
	"strings"

	"sangeo/internal/problem"
	"sangeo/internal/text"
)

// ReplayOptions choose a run and how it is shown.
type ReplayOptions struct {
	Problem  *problem.Problem
	Instance problem.Instance
	Case     int             // from 1; 0 is the first, or with a Reading the first whose output it changes
	Reading  problem.Reading // shown beside the right run, unless empty
	Language text.Language

	Name, Actual string // a file's name and a program's output, if any; they stay text
}

// Replay writes a run as one HTML page.
func Replay(w io.Writer, options ReplayOptions) error {
	scene, lines := &options.Problem.Scene, []string{options.Name, options.Actual}
	for m := range moments(scene, problem.Cases(options.Instance)[max(options.Case, 1)-1], nil) {
		lines = append(lines, Board(scene, m.now(), Style{Language: options.Language})...)
	}
	_, err := fmt.Fprintf(w, "<!doctype html><meta charset=utf-8><pre>%s</pre>\n", html.EscapeString(strings.Join(lines, "\n")))
	return err
}
