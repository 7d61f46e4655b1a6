package folder

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"sangeo/internal/format"
	"sangeo/internal/problem"
)

const (
	largestInput = 32 << 20
	heavyInput   = 100 << 10 // a larger one tests time or memory
	mostSamples  = 10        // they run cold; further inputs with answers are fixed tests
)

// A fixed is an input that is the same in every check.
type fixed struct {
	problem.FolderInput
	answer     string
	answerFile string // "" if the answer is a reference's to give
}

// answerFileOf reports whether a file is a fixed input, and where its answer would be.
func answerFileOf(name string) (answerFile string, isInput bool) {
	switch base := path.Base(name); {
	case isSource(name):
	case strings.HasSuffix(name, ".in"):
		return strings.TrimSuffix(name, ".in") + ".out", true
	case strings.Contains(base, ".in."):
		return strings.Replace(name, ".in.", ".out.", 1), true
	case strings.HasPrefix(base, "testcase") && !strings.Contains(base, ".out"):
		return strings.TrimSuffix(name, path.Ext(name)) + ".out", true
	}
	return "", false
}

func (c *contents) readFixed(names []string) error {
	var samples, others []fixed
	for _, name := range names {
		answerFile, isInput := answerFileOf(name)
		if !isInput {
			continue
		}
		data, err := c.readBytes(name)
		if err != nil {
			return err
		}
		input, err := c.newFixed(name, data, answerFile)
		if err != nil {
			return err
		}
		if input.answerFile != "" && !input.Heavy && len(samples) < mostSamples {
			samples = append(samples, input)
		} else {
			others = append(others, input)
		}
	}
	if c.metadata.OutputOnly {
		others = append(others, fixed{FolderInput: problem.FolderInput{Name: "empty-input"}})
	}
	c.fixed, c.samples = append(samples, others...), len(samples)
	return nil
}

func (c *contents) newFixed(name string, data []byte, answerFile string) (input fixed, err error) {
	if input.Text, err = problem.PlainText(data); err != nil {
		return input, c.broken(name, err)
	}
	input.Name, input.Heavy = name, len(input.Text) > heavyInput
	if err := c.fit(&input); err != nil {
		return input, c.broken(name, msgDoesNotFit.With("why", err))
	}
	if data, err = c.readBytes(answerFile); errors.Is(err, fs.ErrNotExist) {
		return input, nil
	} else if err != nil {
		return input, err
	}
	if input.answer, err = problem.PlainText(data); err != nil {
		return input, c.broken(answerFile, err)
	}
	input.answerFile = answerFile
	return input, nil
}

// fit holds an input to format.txt, and puts it in the judge's exact form. It may break a guess,
// since the folder's inputs know better than our guesses.
func (c *contents) fit(input *fixed) error {
	if c.format == nil {
		return nil
	}
	reader := &problem.Problem{Folder: &problem.Folder{Format: c.format}}
	found, _, err := reader.Parse([]byte(input.Text))
	if violations, broken := errors.AsType[format.Violations](err); broken {
		return violations[slices.IndexFunc(violations, func(v format.Violation) bool { return v.NoAnswer })].Message()
	} else if err != nil {
		return err
	} else if len(found) > 1 {
		return msgSeveralInputs.With("count", len(found))
	}
	input.Text = found[0].String()
	return nil
}

func (c *contents) storedAnswers() map[string]string {
	answers := map[string]string{}
	for _, input := range c.fixed {
		if input.answerFile != "" {
			answers[input.Text] = input.answer
		}
	}
	return answers
}
