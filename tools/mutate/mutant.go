package main

import (
	"strconv"
	"strings"
)

// A mutant is a program with one small change.
type mutant struct {
	line   int    // counted from 1
	key    string // the line with the change marked, which stays the same when the line moves
	source string
}

// An edit replaces the bytes [from, to) of a line.
type edit struct {
	from, to int
	with     string
}

// mutantsOf returns every mutant of a source, in the order of its lines.
func mutantsOf(source string, syntax *syntax) []mutant {
	var mutants []mutant
	repeats := map[string]int{}
	offset, number, depth := 0, 0, 0
	for whole := range strings.Lines(source) {
		number++
		line := syntax.read(whole, depth)
		for _, change := range syntax.edits(line) {
			key := change.mark(line.text)
			if repeats[key]++; repeats[key] > 1 {
				key += " (" + strconv.Itoa(repeats[key]) + ")"
			}
			mutants = append(mutants, mutant{number, key, source[:offset+change.from] + change.with + source[offset+change.to:]})
		}
		offset += len(whole)
		depth = line.depthAfter
	}
	return mutants
}

func (e edit) mark(line string) string {
	return strings.TrimSpace(line[:e.from] + "«" + line[e.from:e.to] + " → " + e.with + "»" + line[e.to:])
}
