// Package scan turns text, as people paste and save it, into records of numbers.
//
// Parse first reads the bytes as they are, so clean input pays for nothing. Only when that fails
// does it decode and clean the text and read it again.
package scan

import (
	"bytes"
	"errors"

	"sangeo/internal/text"
)

// MostInputs is how many inputs one paste may hold.
const MostInputs = 10_000

var errTooManyInputs error = &tooManyInputs{msgTooManyInputs.With("limit", MostInputs)}

type tooManyInputs struct{ text.Message }

// A parse is the reading of one paste.
type parse[T any] struct {
	alphabet Alphabet
	read     func(*Reader) (T, error)
}

// Parse reads every input in data. The notes say what was skipped or assumed.
func Parse[T any](data []byte, alphabet Alphabet, read func(*Reader) (T, error)) (inputs []T, notes []text.Message, err error) {
	p := parse[T]{alphabet, read}
	data = bytes.TrimPrefix(data, []byte(utf8BOM))
	if inputs, notes, err = p.readAll(data, 1); err == nil || errors.Is(err, errTooManyInputs) {
		return inputs, notes, err
	}
	if page := plainPage(data); page != nil {
		return p.readPage(page)
	}
	decoded, err := Decode(data)
	if err != nil {
		return nil, nil, err
	}
	var firstErr error
	for _, labels := range []labelStyle{belowUnlessGiven, belowUnlessNumber, neverBelow} {
		page := clean(decoded, alphabet, labels)
		if inputs, notes, err = p.readPage(page); err == nil {
			return inputs, append(page.skipped.notes(), notes...), nil
		}
		if firstErr == nil {
			firstErr = err
		}
		if !page.labelled {
			break
		}
	}
	return nil, nil, firstErr
}

func (p parse[T]) readPage(page *page) (inputs []T, notes []text.Message, err error) {
	if page.fault != nil {
		return nil, nil, page.fault
	}
	if len(page.blocks) == 0 {
		return nil, nil, page.blame(0, msgEmpty.With())
	}
	for i, block := range page.blocks {
		found, said, err := p.readBlock(page.text(i), block.line)
		if len(inputs)+len(found) > MostInputs {
			return nil, nil, errTooManyInputs
		}
		if err == nil {
			inputs, notes = append(inputs, found...), append(notes, said...)
			continue
		}
		if len(page.blocks) > 1 {
			// What looked like a heading may have been a remark inside one input.
			if found, said, joinErr := p.readAll(page.numbers, page.blocks[0].line); joinErr == nil {
				return found, said, nil
			}
		}
		return nil, nil, page.blame(i, err)
	}
	return inputs, notes, nil
}

// readBlock also accepts one input whose lines were rewrapped, which shows in a first line that
// holds more than the first record.
func (p parse[T]) readBlock(data []byte, line int) ([]T, []text.Message, error) {
	inputs, notes, err := p.readAll(data, line)
	if err == nil {
		return inputs, notes, nil
	}
	const longestHeader = 4
	if r := NewReader(data, line, p.alphabet); r.countOnLine() > longestHeader {
		r.anyLayout = true
		if input, err := p.read(r); err == nil && r.AtEnd() {
			return []T{input}, r.notes, nil
		}
	}
	return nil, nil, err
}

func (p parse[T]) readAll(data []byte, firstLine int) (inputs []T, notes []text.Message, err error) {
	r := NewReader(data, firstLine, p.alphabet)
	for len(inputs) == 0 || !r.AtEnd() {
		if len(inputs) == MostInputs {
			return nil, nil, errTooManyInputs
		}
		line := r.line
		input, err := p.read(r)
		switch {
		case err == nil:
			inputs = append(inputs, input)
		case len(inputs) == 0:
			return nil, nil, err
		case r.recordLine > line+1:
			return nil, nil, msgBrokenSecond.With("line", line, "why", err)
		default:
			return nil, nil, msgStray.With("line", line)
		}
	}
	return inputs, r.notes, nil
}
