package workbench

import (
	"errors"

	"sangeo/internal/folder"
	"sangeo/internal/format"
	"sangeo/internal/format/notation"
	"sangeo/internal/problem"
	"sangeo/internal/text"
)

// A FormatTrial is what the text of a format.txt would give.
type FormatTrial struct {
	Mistake error // if not nil, there is no Input
	Line    int   // of the mistake, or 0
	Input   string
	Guesses []text.Message
}

// TryFormat holds a format to a folder's inputs, and draws a small input of it. It runs and writes nothing.
func TryFormat(dir, source string, seed uint64) (trial FormatTrial, err error) {
	inputs, err := folder.Inputs(dir)
	if err != nil {
		return trial, err
	}
	f, err := format.Parse(source, nil)
	for i := 0; i < len(inputs) && err == nil; i++ {
		err = f.CheckSample(inputs[i].Name, inputs[i].Text)
	}
	if err == nil {
		trial.Guesses = f.Guesses()
		trial.Input, err = drawSmall(f, seed)
	}
	if mistake, placed := errors.AsType[*notation.Mistake](err); placed {
		trial.Line = mistake.Line
	}
	trial.Mistake = err
	return trial, nil
}

// drawSmall draws an input that is small enough to read, if the format allows one.
func drawSmall(f *format.Format, seed uint64) (_ string, err error) {
	for _, scale := range []format.Scale{format.Tiny, format.Light} {
		var generator *format.Generator
		var input *format.Input
		if generator, err = f.Generator(scale, ""); err != nil {
			continue
		}
		if input, err = generator.Draw(problem.NewRand(seed, 0)); err == nil {
			return input.String(), nil
		}
	}
	return "", err
}
