package format

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/format/notation"
	"sangeo/internal/grid"
)

// An Input is the values of one input. It never changes, and nor may the slices that it hands out.
type Input struct {
	format *Format
	values [][]int  // for each variable, in reading order
	lines  [][]line // for each variable; nil unless the input was read
}

// A line says on which line of the text a variable's values from some index on were read.
type line struct{ from, number int32 }

// Values are the values of an input by name. An array's are in reading order.
type Values map[string][]int

// Add appends more values, such as those of one line.
func (v Values) Add(more Values) {
	for name, values := range more {
		v[name] = append(v[name], values...)
	}
}

func (f *Format) emptyInput() *Input {
	return &Input{format: f, values: make([][]int, len(f.Variables))}
}

// Build makes an input of values that fill the layout exactly. It is for generators written in Go,
// and panics on a mistake in one.
func (f *Format) Build(values Values) *Input { return f.emptyInput().With(values) }

// With returns the input with other values for some names, as Build does.
func (in *Input) With(values Values) *Input {
	changed := &Input{format: in.format, values: slices.Clone(in.values)}
	for name, list := range values {
		changed.values[in.variable(name).Index] = list
	}
	w := newWalker(changed)
	w.walk(in.format.Layout)
	for i, v := range in.format.Variables {
		if w.next[i] != len(changed.values[i]) {
			panic(fmt.Sprintf("the layout takes %d values of %s, not %d", w.next[i], v.Name, len(changed.values[i])))
		}
	}
	return changed
}

func (in *Input) variable(name string) *notation.Variable {
	v := in.format.Variable(name)
	if v == nil {
		panic("the format has no " + name)
	}
	return v
}

// Ints returns all the values of a name.
func (in *Input) Ints(name string) []int { return in.values[in.variable(name).Index] }

// Int returns the first value of a name.
func (in *Input) Int(name string) int { return in.Ints(name)[0] }

// Board returns a copy of the first board of a name.
func (in *Input) Board(name string) grid.Board[int] {
	v, w := in.variable(name), newWalker(in)
	for i := range w.next { // at the first value of every size
		w.next[i] = 1
	}
	repeats := v.Repeats[len(v.Repeats)-2:]
	board := grid.New[int](w.count(repeats[0]), w.count(repeats[1]))
	copy(board.Cells, in.values[v.Index])
	return board
}

// Points pairs the values of two names as cells, for a statement that counts from origin.
func (in *Input) Points(rowName, columnName string, origin int) []grid.Point {
	rows, columns := in.Ints(rowName), in.Ints(columnName)
	points := make([]grid.Point, len(rows))
	for i := range points {
		points[i] = grid.Point{Row: rows[i] - origin, Column: columns[i] - origin}
	}
	return points
}

// Line returns the line of the text on which a value of a name was read, or 0.
func (in *Input) Line(name string, index int) int { return in.line(in.variable(name), index) }

func (in *Input) line(v *notation.Variable, index int) int {
	if in.lines == nil || len(in.lines[v.Index]) == 0 {
		return 0
	}
	lines := in.lines[v.Index]
	after, _ := slices.BinarySearchFunc(lines, index+1, func(l line, index int) int { return cmp.Compare(int(l.from), index) })
	return int(lines[max(after-1, 0)].number)
}

// String prints the input in the judge's exact form.
func (in *Input) String() string {
	if in.format.Call != nil {
		return in.Arguments().String()
	}
	room := 0
	for i, v := range in.format.Variables {
		if values := in.values[i]; len(values) > 0 {
			room += len(values) * (1 + max(len(v.Token(slices.Min(values))), len(v.Token(slices.Max(values)))))
		}
	}
	out := make([]byte, 0, room)
	w, atStart := newWalker(in), true
	w.onValues = func(v *notation.Variable, count int) {
		if v.Unstated {
			return
		}
		for i, value := range in.values[v.Index][w.next[v.Index]:][:count] {
			if marks := w.marksBefore(v, i); marks != "" {
				out = append(out, marks...)
			} else if !atStart && (!v.Packed || i == 0) {
				out = append(out, ' ')
			}
			if atStart = false; v.Symbols != nil || v.Places+v.Digits > 0 {
				out = append(out, v.Token(value)...)
			} else {
				out = strconv.AppendInt(out, int64(value), 10)
			}
		}
	}
	w.onLineEnd = func(line *notation.Item) {
		if !line.Continued {
			out, atStart = append(append(out, line.Ending...), '\n'), true
		}
	}
	w.onClosing = func(repeat *notation.Item) { out = append(out, strings.Join(repeat.Closing, " ")+"\n"...) }
	w.walk(in.format.Layout)
	return string(out)
}

// marksBefore returns what stands in place of a space before one of the values that a walk is about to pass.
func (w *walker) marksBefore(v *notation.Variable, ahead int) string {
	if v.Before == "" && v.Between == "" {
		return ""
	}
	last := len(v.Repeats) - 1
	if last >= 0 && v.Repeats[last].Inline && v.Repeats[last].Variables[0] == v && w.next[v.Index]+ahead > w.begun[v.Index][last] {
		return v.Between
	}
	return v.Before
}

// Size counts the input's values.
func (in *Input) Size() (count int) {
	for _, values := range in.values {
		count += len(values)
	}
	return count
}

// Cases returns each case as an input of its own. An input without cases is its own only case.
func (in *Input) Cases() []*Input {
	repeat := in.format.Cases()
	if repeat == nil || in.values[0][0] <= 1 {
		return []*Input{in}
	}
	var cases []*Input
	w := newWalker(in)
	var starts []int
	w.onTurn = func(turning *notation.Item, turn int) {
		if turning != repeat {
			return
		}
		if turn > 0 {
			one := in.format.emptyInput()
			for i := range one.values {
				one.values[i] = in.values[i][starts[i]:w.next[i]:w.next[i]]
			}
			one.values[0], cases = []int{1}, append(cases, one)
		}
		starts = append(starts[:0], w.next...)
	}
	w.walk(in.format.Layout)
	return cases
}

// Join makes one input of the cases of several. Their format must be one of cases.
func Join(inputs ...*Input) *Input {
	joined, count := inputs[0].format.emptyInput(), 0
	for _, in := range inputs {
		count += in.values[0][0]
		for i := range joined.values {
			joined.values[i] = append(joined.values[i], in.values[i]...)
		}
	}
	joined.values[0] = []int{count}
	return joined
}

// A Fact is one measure of an input, named as in the layout.
type Fact struct {
	Name  string
	Value int
}

// Facts are the values that a failure may depend on: the sizes, and the others of the first line.
// Among several cases, each is the largest.
func (in *Input) Facts() (facts []Fact) {
	for i, v := range in.format.Variables {
		if v.IsScalar() && !v.IsFixed && v.Places == 0 && (v.IsSize || v.Ancestors[0] == in.format.Layout[0]) {
			fact := Fact{Name: v.Name}
			if values := in.values[i]; len(values) > 0 {
				fact.Value = slices.Max(values)
			}
			facts = append(facts, fact)
		}
	}
	return facts
}
