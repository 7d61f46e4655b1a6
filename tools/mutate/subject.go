package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sangeo/internal/corpus"
)

const equivalentsFolder = "tools/mutate/equivalents"

// A subject is a right program to mutate.
type subject struct {
	name, source string
	syntax       *syntax
	equivalents  map[string]string // from a mutant's key to the reason why no input can kill it
}

// subjectsOf reads a problem's solutions, and those of its bases that have a list of equivalents.
func subjectsOf(id string, syntaxes []*syntax) ([]subject, error) {
	if _, err := os.Stat(equivalentsFolder); err != nil {
		return nil, fmt.Errorf("%w (run this from the repository's root)", err)
	}
	programs, err := corpus.Load(id)
	if err != nil {
		return nil, err
	}
	var subjects []subject
	for _, syntax := range syntaxes {
		for _, right := range slices.Concat(programs.Solutions, programs.Bases) {
			if filepath.Ext(right.Name) != syntax.extension {
				continue
			}
			equivalents, err := readEquivalents(filepath.Join(equivalentsFolder, id+"-"+right.Name+".txt"))
			if err != nil {
				return nil, err
			}
			if right.Stem() == "solution" || len(equivalents) > 0 {
				subjects = append(subjects, subject{id + "/" + right.Name, right.Source, syntax, equivalents})
			}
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
