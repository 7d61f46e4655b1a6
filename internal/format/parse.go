package format

import (
	"slices"
	"strings"

	"sangeo/internal/scan"
)

// The limits of a format's text, far above any real one.
const (
	mostLines     = 200
	longestLine   = 500
	mostVariables = 100
)

// A sourceLine is a line of a format that is neither blank nor a comment.
type sourceLine struct {
	number, indent int
	content        string // in the signs of a keyboard
	raw            string // where symbols are taken from
}

// Parse reads the notation, in any encoding that Notepad saves. Its error is a *Mistake. The wording
// may be nil.
func Parse(source string, wording Wording) (*Format, error) {
	source, err := scan.Decode([]byte(source))
	if err != nil {
		return nil, &Mistake{1, msgNotText.With(), "N M"}
	}
	f := &Format{source: source, wording: wording}
	layout, constraints, err := splitSource(source)
	if err != nil {
		return nil, err
	}
	for _, line := range layout {
		f.layoutLines = append(f.layoutLines, strings.Repeat(" ", line.indent)+line.content)
	}
	if f.Layout, err = f.parseBlock(layout, 0); err != nil {
		return nil, err
	}
	if f.link(f.Layout, nil) == nil {
		return nil, &Mistake{layout[0].number, msgNoLayout.With(), "N M"}
	}
	if err := f.addClosings(); err != nil {
		return nil, err
	}
	if err := f.parseConstraints(constraints); err != nil {
		return nil, err
	}
	if err := f.findRanges(); err != nil {
		return nil, err
	}
	return f, nil
}

// splitSource parts the layout from the constraints, at the first blank line.
func splitSource(source string) (layout, constraints []sourceLine, err error) {
	part := &layout
	for i, raw := range strings.Split(source, "\n") {
		typed := strings.TrimRight(asTyped(raw), " ")
		content := strings.TrimLeft(typed, " ")
		switch {
		case content == "" && layout != nil:
			part = &constraints
		case content == "", content[0] == '#':
		case len(layout)+len(constraints) >= mostLines, len(content) > longestLine:
			return nil, nil, &Mistake{i + 1, msgTooLong.With("lines", mostLines, "length", longestLine), "M lines: r c"}
		default:
			*part = append(*part, sourceLine{i + 1, len(typed) - len(content), content, raw})
		}
	}
	if layout == nil {
		return nil, nil, &Mistake{1, msgNoLayout.With(), "N M"}
	}
	return layout, constraints, nil
}

func (f *Format) parserOf(line sourceLine) *parser {
	return &parser{format: f, line: line.number, source: line.content, raw: line.raw}
}

// link tells each variable where it stands, and returns the variables within some items.
func (f *Format) link(items, around []*Item) (variables []*Variable) {
	for _, item := range items {
		ancestors := append(slices.Clone(around), item)
		if v := item.Variable; v != nil {
			v.ancestors, item.variables = ancestors, []*Variable{v}
			v.Repeats = slices.DeleteFunc(slices.Clone(around), func(outer *Item) bool { return outer.Kind != Repeat })
		} else {
			item.variables = f.link(item.Body, ancestors)
		}
		variables = append(variables, item.variables...)
	}
	return variables
}
