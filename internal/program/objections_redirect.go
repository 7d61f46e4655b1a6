package program

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"sangeo/internal/program/source"
)

// RedirectObjections learns what a program's files mean for the judge, by running it as the judge
// would: with no file laid out, and only standard output read. The inputs are some that it is known
// to answer. A program that opens no file is not run.
func (p *Program) RedirectObjections(ctx context.Context, inputs []string, limits Limits) (found Objections, err error) {
	late := p.late.all()
	if p.code == nil || len(p.code.redirects) == 0 && len(late) == 0 {
		return found, nil
	}
	needsFiles, answerFile := false, ""
	for i := 0; i < len(inputs) && !needsFiles; i++ {
		if needsFiles, answerFile, err = p.needsFiles(ctx, []byte(inputs[i]), limits); err != nil {
			return found, err
		}
	}
	// A file that is written beside standard output is a mere log, unless it held the answer.
	redirects := slices.DeleteFunc(slices.Clone(p.code.redirects), func(r source.Redirect) bool {
		return r.Writes && !r.ReplacesStdout && !slices.Contains(r.Names, answerFile)
	})
	redirects = slices.CompactFunc(redirects, func(a, b source.Redirect) bool { return a.Line == b.Line })
	blamed := func(r source.Redirect) bool { return !r.Guarded && !r.Uncalled }
	if needsFiles && !slices.ContainsFunc(redirects, blamed) && !source.AsksWhereItRuns(p.code.tokens) {
		blamed = func(r source.Redirect) bool { return !r.Guarded || !r.Uncalled } // its test holds everywhere
	}
	for _, r := range redirects {
		certain, message := needsFiles && blamed(r), mayReadFile
		switch {
		case !certain && r.Uncalled:
			continue
		case certain && r.ReplacesStdout:
			message = writesFile
		case certain && r.Writes:
			message = answersInFile
		case certain:
			message = readsFile
		case r.Writes:
			message = mayWriteFile
		}
		found.add(certain, message.With("file", p.code.name, "line", r.Line))
	}
	if len(late) > 0 && !slices.ContainsFunc(redirects, func(r source.Redirect) bool { return !r.Writes }) {
		found.add(!source.AsksWhereItRuns(p.code.tokens), readFile.With("file", p.code.name, "name", late[0]))
	}
	return found, nil
}

// needsFiles runs the program with its files and without them, and reports whether that costs it
// its answer. It also names the file that held the answer, if standard output did not.
func (p *Program) needsFiles(ctx context.Context, input []byte, limits Limits) (needs bool, answerFile string, err error) {
	s, err := p.newSlot()
	if err != nil {
		return false, "", cannotPrepare.With("cause", err)
	}
	defer func() { _ = s.Close() }()
	usual, _, err := p.runIn(ctx, s, input, limits)
	if err != nil || usual.Status != Finished {
		return false, "", err
	}
	if printed, _ := s.streams.Stdout(1); len(printed) == 0 {
		for _, name := range p.files.outputs {
			if info, err := os.Stat(filepath.Join(s.folder, name)); err == nil && !info.IsDir() && info.Size() > 0 {
				return true, name, nil
			}
		}
	}
	var kept []string
	for _, path := range s.inputs {
		if path == filepath.Join(s.folder, deviceFile) {
			kept = append(kept, path)
		} else if err := os.Remove(path); err != nil && !errors.Is(err, os.ErrNotExist) {
			return false, "", cannotPrepare.With("cause", err)
		}
	}
	s.inputs, s.outputs = kept, nil
	bare, _, err := p.runIn(ctx, s, input, limits)
	return bare.Status != Finished || !bytes.Equal(bare.Stdout, usual.Stdout), "", err
}
