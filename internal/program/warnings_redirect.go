package program

import (
	"context"
	"os"
	"path/filepath"
	"slices"

	"sangeo/internal/program/source"
	"sangeo/internal/text"
)

// redirectWarnings names each line that takes input or output away from the standard streams.
func (p *Program) redirectWarnings() (warnings []text.Message) {
	warnedLine := 0
	for _, redirect := range p.code.redirects {
		var warning text.Entry
		switch {
		case writesBeside(redirect), redirect.Line == warnedLine:
			continue
		case redirect.Writes && redirect.Guarded:
			warning = mayWriteFile
		case redirect.Writes:
			warning = writesFile
		case redirect.Guarded:
			warning = mayReadFile
		default:
			warning = readsFile
		}
		warnings, warnedLine = append(warnings, warning.With("file", p.code.name, "line", redirect.Line)), redirect.Line
	}
	return warnings
}

func reads(redirect source.Redirect) bool { return !redirect.Writes }

// writesBeside reports whether the file may be a mere log. Only a run can tell.
func writesBeside(redirect source.Redirect) bool { return redirect.Writes && !redirect.ReplacesStdout }

// OutputWarnings tells a file that takes the answer from a log, by a run on an input that the
// program is known to answer. A program that opens no such file is not run.
func (p *Program) OutputWarnings(ctx context.Context, input []byte, limits Limits) ([]text.Message, error) {
	if p.code == nil || !slices.ContainsFunc(p.code.redirects, writesBeside) {
		return nil, nil
	}
	s, err := p.newSlot()
	if err != nil {
		return nil, cannotPrepare.With("cause", err)
	}
	defer func() { _ = s.Close() }()
	if _, _, err := p.runIn(ctx, s, input, limits); err != nil {
		return nil, err
	}
	if printed, _ := s.streams.Stdout(1); len(printed) > 0 {
		return nil, nil
	}
	written := func(name string) bool {
		info, err := os.Stat(filepath.Join(s.folder, name))
		return err == nil && !info.IsDir() && info.Size() > 0
	}
	answer := slices.IndexFunc(p.files.outputs, written)
	for _, redirect := range p.code.redirects {
		if answer >= 0 && writesBeside(redirect) && slices.Contains(redirect.Names, p.files.outputs[answer]) {
			return []text.Message{answersInFile.With("file", p.code.name, "line", redirect.Line)}, nil
		}
	}
	return nil, nil
}
