package format

import (
	"slices"
	"strings"
	"unicode"
)

// parseBlock reads layout lines that are indented alike, with their own blocks.
func (f *Format) parseBlock(lines []sourceLine, depth int) (items []*Item, err error) {
	firstVariable := len(f.Variables)
	for at := 0; at < len(lines); {
		line, end := lines[at], at+1
		for end < len(lines) && lines[end].indent > line.indent {
			end++
		}
		p := f.parserOf(line)
		p.depth = depth
		if strings.ContainsAny(line.content, "<>=") {
			p.fail(msgNoBlankLine.With(), "N M\n\n1 <= N, M <= 50")
		}
		items = append(items, p.layoutItems(lines[at+1:end])...)
		if p.peek() != "" {
			p.unexpected("N M K")
		}
		if p.mistake != nil {
			return nil, p.mistake
		}
		at = end
	}
	if depth > 0 {
		f.hide(firstVariable)
	}
	return items, nil
}

// hide keeps the variables of a finished Repeat from serving as sizes: they have many values.
func (f *Format) hide(first int) {
	for _, v := range f.Variables[first:] {
		v.hidden = true
	}
}

// layoutItems reads one line of the layout, given the lines that are indented under it.
func (p *parser) layoutItems(under []sourceLine) []*Item {
	if !strings.Contains(p.source, ":") {
		if len(under) > 0 {
			p.line = under[0].number
			p.fail(msgStrayIndent.With(), "M times:\n    r c")
		}
		return p.textLine()
	}
	repeat := p.repeat(p.size())
	first, word := len(p.format.Variables), p.peek()
	if !slices.Contains([]string{"lines", "line", "times", "cases"}, word) || !p.accept(word, ":") {
		p.unexpected("M lines: r c d")
	}
	repeat.Block, repeat.Cases = word == "times" || word == "cases", word == "cases"
	switch {
	case p.mistake != nil:
	case (p.peek() == "") == (len(under) == 0):
		p.fail(msgRepeatsWhat.With(), "M lines: r c d")
	case len(under) == 0:
		repeat.Body = p.textLine()
	case p.depth >= deepest/2:
		p.fail(msgTooDeep.With("limit", deepest/2), "M lines: r c d")
	default:
		repeat.Body, p.mistake = p.format.parseBlock(under, p.depth+1)
	}
	p.format.hide(first)
	return []*Item{repeat}
}

func (p *parser) repeat(count *Expr, body ...*Item) *Item {
	p.format.repeats++
	return &Item{Kind: Repeat, Count: count, Body: body, number: p.format.repeats - 1}
}

// size takes an expression of single values that were read before.
func (p *parser) size() *Expr {
	size := p.expr()
	size.visit(func(part *Expr) {
		if v := part.Variable; v != nil {
			if v.isSize = true; v.hidden || part.Op != Name {
				p.fail(msgNotSize.With("name", v.Name), "N\nvalues[N]")
			}
		}
	})
	return size
}

// textLine reads what stands on one line of an input, or on each line of a board.
func (p *parser) textLine() []*Item {
	lines := []*Item{{Kind: Line}}
	first := len(p.format.Variables) // of the last Line
	for p.peek() != "" {
		start := len(p.format.Variables)
		item, rows := p.field()
		if rows != nil {
			if start > first || len(lines) > 1 || p.peek() != "" {
				p.fail(msgBoardAlone.With(), "N M\nboard[N][M]")
			}
			item = &Item{Kind: Line, Body: []*Item{item}}
			for _, count := range slices.Backward(rows) {
				item = p.repeat(count, item)
			}
			return []*Item{item}
		}
		if item.Kind == Repeat && item.Count.uses(func(v *Variable) bool { return v.index >= first }) {
			lines[len(lines)-1].Continued = true
			lines, first = append(lines, &Item{Kind: Line}), start
		}
		last := lines[len(lines)-1]
		last.Body = append(last.Body, item)
		p.accept(",")
	}
	return lines
}

// field reads a name or a group, with its sizes. The last size runs along the line, and the others
// are returned.
func (p *parser) field() (item *Item, rows []*Expr) {
	const example = "4 lines: (fish dir)[4]"
	first, isGroup := len(p.format.Variables), p.accept("(")
	values := []*Item{p.declare()}
	for isGroup && p.peek() != "" && !p.accept(")") {
		p.accept(",")
		values = append(values, p.declare())
	}
	if p.peek() != "[" {
		if isGroup {
			p.unexpected(example)
		}
		return values[0], nil
	}
	p.format.hide(first)
	var sizes []*Expr
	for len(sizes) < 3 && p.accept("[") {
		sizes = append(sizes, p.size())
		p.expect("board[N][M]", "]")
	}
	if p.accept("packed") {
		if values[0].Variable.Packed = true; isGroup {
			p.fail(msgPackedGroup.With(), "maze[N][M] packed")
		}
	}
	item = p.repeat(sizes[len(sizes)-1], values...)
	if item.Inline = true; len(sizes) == 1 {
		return item, nil
	}
	return item, sizes[:len(sizes)-1]
}

func (p *parser) declare() *Item {
	f, name := p.format, p.peek()
	switch {
	case !isName(name):
		p.unexpected("N M K")
	case f.Variable(name) != nil:
		p.fail(msgNameTwice.With("name", name), strings.TrimRightFunc(name, unicode.IsDigit)+"1 "+strings.TrimRightFunc(name, unicode.IsDigit)+"2")
	case len(f.Variables) >= mostVariables:
		p.fail(msgTooManyNames.With("limit", mostVariables), "values[200]")
	}
	p.next()
	v := &Variable{Name: name, index: len(f.Variables), line: p.line, paper: infinity}
	f.Variables = append(f.Variables, v)
	return &Item{Kind: Value, Variable: v}
}
