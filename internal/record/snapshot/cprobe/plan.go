package cprobe

import (
	"encoding/binary"
	"errors"
	"math"
	"os"
	"slices"

	"sangeo/internal/record/snapshot"
)

const (
	// FileName is the file in its working folder where a run finds the plan and leaves the recording.
	FileName = "sangeo_recording"
	// FileSize is the most that a recording may take.
	FileSize = 16 << 20
)

// The words of recorder.c's header. The list of each site's locals follows them.
const (
	usedWord = iota
	cutWord
	visitsWord
	lengthWord
	followingWord
	variablesWord
	globalsWord
	unwantedWord
	headerWords
)

const wordSize = 4

// A Plan tells one run what to record, and can read what it recorded.
type Plan struct {
	sites     []Site
	follow    []string
	names     []string // of the variables; a function's locals of one name are one variable
	words     []int32
	positions map[*shape]int
	shapes    map[int]*shape // by position
}

// Plan chooses the variables for a run.
func (l *Layout) Plan(options snapshot.Options) *Plan {
	p := &Plan{
		sites: l.sites, follow: options.Follow, words: make([]int32, headerWords+len(l.sites)),
		positions: map[*shape]int{}, shapes: map[int]*shape{},
	}
	globals := []int{0}
	for _, g := range l.globals {
		if variable, position := p.variable(g.name, g.shape); variable >= 0 {
			globals[0]++
			globals = append(globals, variable, position, int(g.offset))
		}
	}
	p.set(globalsWord, p.add(globals))
	var unwanted []int
	for _, site := range l.sites {
		if !options.Wants(site.ID) {
			unwanted = append(unwanted, site.ID)
		}
		locals := []int{len(site.locals)}
		for _, declared := range site.locals {
			variable, position := p.variable(site.Function+"."+declared.name, l.locals[declared])
			locals = append(locals, variable, position, 0)
		}
		p.set(headerWords+site.ID, p.add(locals))
	}
	p.set(unwantedWord, p.add(append([]int{len(unwanted)}, unwanted...)))
	p.set(usedWord, len(p.words)*wordSize)
	p.set(visitsWord, options.Visits)
	p.set(lengthWord, min(options.Length, FileSize))
	p.set(followingWord, len(options.Follow))
	p.set(variablesWord, len(p.names))
	return p
}

func (p *Plan) set(word, value int) { p.words[word] = int32(min(value, math.MaxInt32)) }

// add appends words, and returns their position in bytes.
func (p *Plan) add(words []int) int {
	position := len(p.words) * wordSize
	for _, word := range words {
		p.words = append(p.words, int32(word))
	}
	return position
}

// variable returns a variable's index and the position of its shape, or -1 if it is left out.
func (p *Plan) variable(name string, s *shape) (index, position int) {
	if s == nil || s.kind == unknown || len(p.follow) > 0 && !slices.Contains(p.follow, name) {
		return -1, 0
	}
	if !slices.Contains(p.names, name) {
		p.names = append(p.names, name)
	}
	return slices.Index(p.names, name), p.position(s)
}

func (p *Plan) position(s *shape) int {
	if _, added := p.positions[s]; !added {
		words := []int{int(s.kind), s.size, s.longest(), s.count}
		for _, inner := range s.parts {
			words = append(words, p.position(inner.shape), inner.offset)
		}
		p.positions[s] = p.add(words)
		p.shapes[p.positions[s]] = s
	}
	return p.positions[s]
}

// Write fills an empty file for a run.
func (p *Plan) Write(file *os.File) error {
	return errors.Join(binary.Write(file, binary.LittleEndian, p.words), file.Truncate(FileSize))
}
