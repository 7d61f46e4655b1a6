package logdiff_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"sangeo/internal/frame"
	"sangeo/internal/problem"
)

// These tests print frames as programs print their arrays, with none of the package's own code.

func pick[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

// A layout writes a board's cells as text.
type layout struct {
	name   string
	write  func(rows [][]string) string
	border int // 1 for a 1-based array, 2 for walls on every side
	size   int // of a fixed-size array, or 0
}

func eachRow(before, between, after string) func([][]string) string {
	return func(rows [][]string) (text string) {
		for _, row := range rows {
			text += before + strings.Join(row, between) + after + "\n"
		}
		return text
	}
}

func randomLayout(rng *rand.Rand) layout {
	oneLine := func(rows [][]string) string {
		return "[" + strings.ReplaceAll(strings.TrimSpace(eachRow("[", ", ", "]")(rows)), "\n", ", ") + "]\n"
	}
	wrapped := func(rows [][]string) string {
		return "[" + strings.ReplaceAll(strings.TrimSpace(eachRow("[", ", ", "]")(rows)), "\n", ",\n ") + "]\n"
	}
	l := pick(rng,
		layout{name: "spaced", write: eachRow("", " ", " ")}, layout{name: "wide", write: eachRow("  ", "   ", "")},
		layout{name: "tabs", write: eachRow("", "\t", "\t")}, layout{name: "bars", write: eachRow("| ", " | ", " |")},
		layout{name: "lists", write: eachRow("[", ", ", "]")}, layout{name: "one line", write: oneLine},
		layout{name: "pprint", write: wrapped})
	l.border, l.size = pick(rng, 0, 0, 0, 1, 2), pick(rng, 0, 0, 0, 0, 22)
	return l
}

func (l layout) board(cells []string, columns int, empty string) string {
	inner := slices.Collect(slices.Chunk(cells, columns))
	rows := make([][]string, max(len(inner)+l.border, l.size))
	for r := range rows {
		rows[r] = slices.Repeat([]string{empty}, max(columns+l.border, l.size))
		if from := r - min(l.border, 1); 0 <= from && from < len(inner) {
			copy(rows[r][min(l.border, 1):], inner[from])
		}
	}
	return l.write(rows)
}

// A variable is one of a program's arrays. It is given every frame, and returns its cells.
type variable struct {
	name, empty string
	layers      []int
	cells       func() func(*frame.Frame) []string
}

func mapped(name, empty string, layer int, write func(value int) string) variable {
	return variable{name, empty, []int{layer}, func() func(*frame.Frame) []string {
		return func(f *frame.Frame) (cells []string) {
			for _, value := range f.Layers[layer] {
				if cells = append(cells, empty); value != 0 {
					cells[len(cells)-1] = write(value)
				}
			}
			return cells
		}
	}}
}

func plus(shift int) func(int) string {
	return func(value int) string { return strconv.Itoa(value + shift) }
}

// written is an array that is only ever written to, when the layer's value rises or changes hands.
func written(name string, layer int, isTimer bool, write func(value, step int) int) variable {
	return variable{name, "0", []int{layer}, func() func(*frame.Frame) []string {
		var cells []string
		var before []int
		return func(f *frame.Frame) []string {
			if cells == nil {
				cells, before = slices.Repeat([]string{"0"}, f.Rows*f.Columns), make([]int, f.Rows*f.Columns)
			}
			for at, value := range f.Layers[layer] {
				if value > before[at] || !isTimer && value != 0 {
					cells[at] = strconv.Itoa(write(value, f.Step))
				}
			}
			before = f.Layers[layer]
			return slices.Clone(cells)
		}
	}}
}

func paired(format, empty string, parts ...variable) variable {
	v := variable{name: "pair " + format + " " + empty, empty: empty}
	for _, part := range parts {
		v.name, v.layers = v.name+" "+part.name, append(v.layers, part.layers...)
	}
	v.cells = func() func(*frame.Frame) []string {
		first, second := parts[0].cells(), parts[1].cells()
		return func(f *frame.Frame) []string {
			a, b := first(f), second(f)
			for at := range a {
				if a[at] == parts[0].empty && b[at] == parts[1].empty {
					a[at] = empty
				} else {
					a[at] = fmt.Sprintf(format, a[at], b[at])
				}
			}
			return a
		}
	}
	return v
}

func crowd(name, empty string, layer, ways int, write func(counts []int) []int) variable {
	return variable{name, empty, []int{layer}, func() func(*frame.Frame) []string {
		return func(f *frame.Frame) (cells []string) {
			for counts := range slices.Chunk(f.Layers[layer], ways) {
				cells = append(cells, strings.ReplaceAll(fmt.Sprint(write(counts)), " ", ", "))
			}
			return cells
		}
	}}
}

func directions(first int) func([]int) []int {
	return func(counts []int) (list []int) {
		for way, count := range slices.Backward(counts) {
			list = append(list, slices.Repeat([]int{way + first}, count)...)
		}
		return list
	}
}

// randomVariable makes an array for a layer, or for it and the next.
func randomVariable(rng *rand.Rand, scene *frame.Scene, layer int) variable {
	pair := func(first, second variable) variable {
		return pick(rng, paired("[%s, %s]", pick(rng, "0", "[]", "None", "[0, 0]"), first, second),
			paired("(%s,%s)", "(0,0)", first, second), paired("%s/%s", pick(rng, "0/0", "."), first, second))
	}
	about := scene.Layers[layer]
	switch about.Role {
	case frame.Piece:
		if about.Symbol != "" {
			return mapped("piece sign", ".", layer, func(int) string { return about.Symbol })
		}
		plain := mapped("piece", "0", layer, plus(0))
		return pick(rng, plain, plain, mapped("piece from 0", "-1", layer, plus(-1)), mapped("piece with dots", ".", layer, plus(0)),
			mapped("piece list", "[]", layer, func(value int) string { return fmt.Sprint([]int{value}) }),
			pair(plain, mapped("facing", "0", layer+1, plus(pick(rng, 0, -1)))))
	case frame.Facing:
		return mapped("facing", "0", layer, plus(0))
	case frame.Owner:
		plain, stale := mapped("owner", "0", layer, plus(0)), written("stale owner", layer, false, func(value, _ int) int { return value })
		return pick(rng, plain, stale, pair(plain, mapped("left", "0", layer+1, plus(0))), pair(stale, randomVariable(rng, scene, layer+1)))
	case frame.Timer:
		plain := mapped("left", "0", layer, plus(0))
		return pick(rng, plain, plain, written("expiry", layer, true, func(value, step int) int { return step + value }),
			written("laid", layer, true, func(_, step int) int { return step }))
	case frame.Crowd:
		ways := len(scene.Directions)
		return pick(rng, crowd("directions", "[]", layer, ways, directions(1)), crowd("directions from 0", "[]", layer, ways, directions(0)),
			crowd("counts", "[0, 0, 0, 0, 0, 0, 0, 0]", layer, ways, slices.Clone))
	}
	return mapped("count", "0", layer, plus(0))
}

// A printer is a program's debug prints.
type printer struct {
	layout
	variables []variable
	phases    []int
	start     bool
	heading   string
}

func randomPrinter(rng *rand.Rand, scene *frame.Scene) printer {
	last := len(scene.Phases) - 1
	p := printer{layout: randomLayout(rng), start: rng.IntN(2) == 0, heading: pick(rng, "", "\n", "t = %d\n", "===== %d초 =====\n", "%d\n")}
	p.phases = pick(rng, []int{last}, []int{last}, []int{rng.IntN(last + 1)}, []int{rng.IntN(last), last})
	for _, layer := range rng.Perm(len(scene.Layers))[:1+rng.IntN(3)] {
		p.variables = append(p.variables, randomVariable(rng, scene, layer))
	}
	return p
}

func (p printer) String() string {
	var names []string
	for _, v := range p.variables {
		names = append(names, v.name)
	}
	return fmt.Sprintf("%q at %v, start %v, %s, border %d, size %d, heading %q", names, p.phases, p.start, p.name, p.border, p.size, p.heading)
}

// A print is one printed board.
type print struct {
	step, phase, line int
	cells             []string
}

func (p printer) run(instance *problem.Instance, reading problem.Reading, lastStep int) (log string, prints []print) {
	var out strings.Builder
	var arrays []func(*frame.Frame) []string
	for _, v := range p.variables {
		arrays = append(arrays, v.cells())
	}
	lines := 0
	write := func(text string) { out.WriteString(text); lines += strings.Count(text, "\n") }
	instance.Play(reading, func(f *frame.Frame) bool {
		isPrinted := f.Step == 0 && p.start || 0 < f.Step && f.Step <= lastStep && slices.Contains(p.phases, f.Phase)
		if isPrinted {
			write(strings.ReplaceAll(p.heading, "%d", strconv.Itoa(f.Step)))
		}
		for i, array := range arrays {
			if cells := array(f); isPrinted {
				prints = append(prints, print{f.Step, f.Phase, lines + 1, cells})
				if write(p.board(cells, f.Columns, p.variables[i].empty)); p.heading != "" {
					write("\n")
				}
			}
		}
		return f.Step <= lastStep
	})
	return out.String() + instance.Play(reading, nil).Output, prints
}
