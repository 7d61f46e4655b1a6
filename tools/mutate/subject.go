package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// A subject is a right program to mutate.
type subject struct {
	path, source string
	syntax       *syntax
	equivalents  map[string]string // from a mutant's key to the reason why no input can kill it
}

// subjectsOf reads a problem's solutions and its other right programs, from the repository's root.
func subjectsOf(id string, syntaxes []*syntax) ([]subject, error) {
	var subjects []subject
	for _, syntax := range syntaxes {
		others, _ := filepath.Glob(filepath.Join("examples", id, "verdicts", "passed*"+syntax.extension))
		for _, path := range append([]string{filepath.Join("examples", id, "solution"+syntax.extension)}, others...) {
			source, err := os.ReadFile(path)
			if err != nil {
				return nil, fmt.Errorf("%w (run this from the repository's root)", err)
			}
			equivalents, err := readEquivalents(filepath.Join("tools", "mutate", "equivalents", id+"-"+filepath.Base(path)+".txt"))
			if err != nil {
				return nil, err
			}
			subjects = append(subjects, subject{path, string(source), syntax, equivalents})
		}
	}
	return subjects, nil
}

func readEquivalents(path string) (map[string]string, error) {
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	reasons, err := parseEquivalents(string(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return reasons, nil
}

// parseEquivalents reads paragraphs that each give a reason and then, indented, the mutants' keys.
func parseEquivalents(list string) (map[string]string, error) {
	reasons := map[string]string{}
	reason := ""
	for i, line := range strings.Split(list, "\n") {
		key := strings.TrimSpace(line)
		switch {
		case key == "" || line[0] == '#':
			reason = ""
		case line[0] != ' ' && line[0] != '\t':
			reason = key
		case reason == "":
			return nil, fmt.Errorf("line %d: a mutant needs a reason above it", i+1)
		case reasons[key] != "":
			return nil, fmt.Errorf("line %d: this mutant is listed twice", i+1)
		default:
			reasons[key] = reason
		}
	}
	return reasons, nil
}
