// Package scan turns text, as people paste and save it, into records of numbers.
//
// Parse first reads the bytes as they are, so clean input pays for nothing. Only when that fails
// does it decode and clean the text and read it again.
package scan

import (
	"bytes"

	"sangeo/internal/text"
)

// Parse reads every input in data. The notes say what was skipped or assumed.
func Parse[T any](data []byte, read func(*Reader) (T, error)) (inputs []T, notes []text.Message, err error) {
	data = bytes.TrimPrefix(data, []byte(utf8BOM))
	if inputs, notes, err = readAll(newReader(data, 1), read); err == nil {
		return inputs, notes, nil
	}
	if page := plainPage(data); page != nil {
		return readPage(page, read)
	}
	decoded, err := Decode(data)
	if err != nil {
		return nil, nil, err
	}
	var firstErr error
	for _, labels := range []labelStyle{belowUnlessGiven, belowUnlessNumber, neverBelow} {
		page := clean(decoded, labels)
		if inputs, notes, err = readPage(page, read); err == nil {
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

func readPage[T any](page *page, read func(*Reader) (T, error)) (inputs []T, notes []text.Message, err error) {
	if page.fault != nil {
		return nil, nil, page.fault
	}
	if len(page.blocks) == 0 {
		return nil, nil, page.blame(0, msgEmpty.With())
	}
	for i, block := range page.blocks {
		found, said, err := readBlock(page.text(i), block.line, read)
		if err == nil {
			inputs, notes = append(inputs, found...), append(notes, said...)
			continue
		}
		if len(page.blocks) > 1 {
			// What looked like a heading may have been a remark inside one input.
			if found, said, joinErr := readAll(newReader(page.numbers, page.blocks[0].line), read); joinErr == nil {
				return found, said, nil
			}
		}
		return nil, nil, page.blame(i, err)
	}
	return inputs, notes, nil
}

// readBlock also accepts one input whose lines were rewrapped, which shows in a first line that
// holds more than the first record.
func readBlock[T any](data []byte, line int, read func(*Reader) (T, error)) ([]T, []text.Message, error) {
	inputs, notes, err := readAll(newReader(data, line), read)
	if err == nil {
		return inputs, notes, nil
	}
	const longestHeader = 4
	if r := newReader(data, line); r.CountOnLine() > longestHeader {
		r.anyLayout = true
		if input, err := read(r); err == nil && r.AtEnd() {
			return []T{input}, r.notes, nil
		}
	}
	return nil, nil, err
}

func readAll[T any](r *Reader, read func(*Reader) (T, error)) (inputs []T, notes []text.Message, err error) {
	for len(inputs) == 0 || !r.AtEnd() {
		line := r.line
		input, err := read(r)
		switch {
		case err == nil:
			inputs = append(inputs, input)
		case len(inputs) == 0:
			return nil, nil, err
		case r.recordLine > line+1:
			return nil, nil, msgBrokenSequel.With("line", line, "why", err)
		default:
			return nil, nil, msgStray.With("line", line)
		}
	}
	return inputs, r.notes, nil
}
