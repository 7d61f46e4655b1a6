package starter

import (
	"slices"
	"strings"

	"sangeo/internal/format"
)

// read writes the statements that read some Lines and Repeats, a line of the input at a time.
func (p python) read(items []*format.Item, depth int) {
	var fields []*format.Item // of a line that goes on
	for _, item := range items {
		variables := within(item)
		switch {
		case item.Kind == format.Line:
			if fields = append(fields, item.Body...); !item.Continued {
				p.readLine(fields, depth)
				fields = nil
			}
		case len(variables) == 1:
			p.line("%s = %s", p.part(variables[0], depth), p.whole(item, variables[0]))
		default:
			p.loop(item, depth, func() { p.read(item.Body, depth+1) })
		}
	}
}

// whole is the expression that reads an item with only one variable.
func (p python) whole(item *format.Item, v *format.Variable) string {
	switch {
	case item.Kind == format.Value && v.Symbols != nil:
		return "input().strip()"
	case item.Kind == format.Value:
		return "int(input())"
	case item.Kind == format.Line:
		return p.whole(item.Body[0], v)
	case !item.Inline:
		return "[" + p.whole(item.Body[0], v) + " for _ in range(" + p.size(item.Count) + ")]"
	case v.Packed:
		return unpacked(v, "input().strip()")
	case v.Symbols != nil:
		return "input().split()"
	}
	return "read_numbers()"
}

func unpacked(v *format.Variable, word string) string {
	if v.Symbols != nil {
		return "list(" + word + ")"
	}
	return "[int(digit) for digit in " + word + "]"
}

// loop makes the lists of a Repeat's variables, and then fills them.
func (p python) loop(repeat *format.Item, depth int, body func()) {
	size := p.size(repeat.Count)
	factor := size
	if strings.Contains(size, " ") {
		factor = "(" + size + ")"
	}
	for _, v := range within(repeat) {
		list, dimensions := p.part(v, depth), len(p.dimensions(v))-depth
		if dimensions > 1 && depth == 0 {
			list += ": " + pythonType(v, dimensions)
		}
		switch {
		case dimensions > 1:
			p.line("%s = [[] for _ in range(%s)]", list, size)
		case v.Symbols != nil:
			p.line(`%s = [""] * %s`, list, factor)
		default:
			p.line("%s = [0] * %s", list, factor)
		}
	}
	p.under("for "+p.names.index(depth)+" in range("+size+"):", body)
}

// readLine takes the plainest way that suits the line.
func (p python) readLine(fields []*format.Item, depth int) {
	variables := within(fields...)
	isNumbers := !slices.ContainsFunc(variables, func(v *format.Variable) bool { return v.Symbols != nil || v.Packed })
	var targets []string
	lists := 0
	for _, field := range fields {
		target := p.part(within(field)[0], depth)
		if field.Kind == format.Repeat {
			target = "*" + target
			lists++
		}
		targets = append(targets, target)
	}
	switch {
	case len(variables) == 1:
		p.line("%s = %s", p.part(variables[0], depth), p.whole(fields[0], variables[0]))
	case isNumbers && len(variables) == len(fields) && lists <= 1:
		p.line("%s = read_numbers()", strings.Join(targets, ", "))
	case isNumbers && len(fields) == 1: // a group, repeated
		p.line("line = read_numbers()")
		for i, v := range variables {
			p.line("%s = line[%d::%d]", p.part(v, depth), i, len(variables))
		}
	default:
		p.line("words = iter(input().split())")
		p.readWords(fields, depth)
	}
}

func (p python) readWords(fields []*format.Item, depth int) {
	for _, field := range fields {
		v, value := within(field)[0], "next(words)"
		if v.Symbols == nil && !v.Packed {
			value = "int(" + value + ")"
		}
		switch {
		case field.Kind == format.Value:
		case len(field.Body) > 1:
			p.loop(field, depth, func() { p.readWords(field.Body, depth+1) })
			continue
		case !v.Packed:
			value = "[" + value + " for _ in range(" + p.size(field.Count) + ")]"
		case mayBeZero(field.Count): // an empty row is no word
			value = unpacked(v, value) + " if " + p.size(field.Count) + " else []"
		default:
			value = unpacked(v, value)
		}
		p.line("%s = %s", p.part(v, depth), value)
	}
}
