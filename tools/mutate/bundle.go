package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"sangeo/internal/build"
)

// A bundle is a compiled set of mutants.
type bundle struct {
	*build.Program       // nil if none compiles
	numbers        []int // of those that compile
}

var blamedLine = regexp.MustCompile(`bundle\.\w+:(\d+):(\d+:)? +(error|required from here)`)

// compile builds the sources in a folder, again and again without those that the compiler blames.
func (b bundler) compile(ctx context.Context, sources []string, folder, extension string) (bundle, error) {
	path := filepath.Join(folder, "bundle"+extension)
	preamble := strings.Join(b.preamble.FindAllString(sources[0], -1), "")
	rejected := map[int]bool{}
	for len(rejected) < len(sources) {
		var whole strings.Builder
		whole.WriteString(preamble)
		var numbers []int
		owners := map[int]int{} // from a line to its mutant
		line := strings.Count(preamble, "\n")
		for number, source := range sources {
			if rejected[number] {
				continue
			}
			numbers = append(numbers, number)
			for text := range strings.Lines(b.member(number, b.preamble.ReplaceAllString(source, ""))) {
				whole.WriteString(text)
				line++
				owners[line] = number
			}
		}
		if err := os.WriteFile(path, []byte(whole.String()+b.dispatch(numbers)), 0o600); err != nil {
			return bundle{}, err
		}
		built, err := b.build(ctx, path)
		refusal, refused := errors.AsType[*build.CompileError](err)
		if !refused || ctx.Err() != nil {
			return bundle{built, numbers}, err
		}
		if len(numbers) == 1 {
			break
		}
		before := len(rejected)
		for _, match := range blamedLine.FindAllStringSubmatch(refusal.Output, -1) {
			line, _ := strconv.Atoi(match[1])
			if number, owned := owners[line]; owned {
				rejected[number] = true
			}
		}
		if len(rejected) == before {
			return bundle{}, fmt.Errorf("the compiler blames no mutant:\n%w", err)
		}
	}
	return bundle{}, nil
}
