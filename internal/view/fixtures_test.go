package view_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"sangeo/internal/format"
	"sangeo/internal/frame"
	"sangeo/internal/problem"
	"sangeo/internal/problems"
	"sangeo/internal/text"
	"sangeo/internal/view"
	"sangeo/internal/view/playback"
	"sangeo/internal/view/replay"
	"sangeo/internal/view/transcript"
)

var english = view.Style{Language: text.English}

func find(t testing.TB, id string) *problem.Problem {
	t.Helper()
	p, err := problems.All.Find(id)
	must(t, err)
	return p
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func holds(t testing.TB, content string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(content, part) {
			t.Errorf("%q is missing from:\n%s", part, content)
		}
	}
}

func example(p *problem.Problem) *problem.Instance { return p.MustParse(p.Samples()[0]) }

func open(t testing.TB, p *problem.Problem, instance *problem.Instance, ids ...string) *playback.Run {
	t.Helper()
	inputs, reading := []*problem.Instance{instance}, problem.Misread(ids...)
	run, err := playback.NewRun(p, inputs, playback.TellingCase(inputs, reading), reading)
	must(t, err)
	return run
}

func trace(t testing.TB, run *playback.Run, style view.Style, step int) string {
	t.Helper()
	var out bytes.Buffer
	must(t, transcript.Text(&out, run, style, step))
	return out.String()
}

func page(t testing.TB, run *playback.Run, language text.Language) []byte {
	t.Helper()
	content, err := replay.Page(run, replay.PageOptions{Language: language, Step: playback.EveryStep})
	must(t, err)
	return content
}

// exposing returns the fixed suite's first light input whose output a misreading changes.
func exposing(t testing.TB, suite []problem.Case, id string) *problem.Instance {
	t.Helper()
	for _, fixed := range suite {
		if !fixed.Heavy && problem.Separates(fixed.Instance, nil, problem.Misread(id)) {
			return fixed.Instance
		}
	}
	t.Fatalf("no fixed input exposes %s", id)
	return nil
}

// packedSharks is a 20 by 20 input of 19237 in which 200 sharks move for all 1000 seconds.
func packedSharks(p *problem.Problem) *problem.Instance {
	input := "20 200 1000\n"
	for shark := range 200 {
		input += fmt.Sprint(shark+1, " 0", []string{" ", "\n"}[(shark%10)/9])
	}
	return p.MustParse(input + strings.Repeat("4 ", 200) + "\n" + strings.Repeat("4 3 1 2\n", 800))
}

// crowdedSharks is a 20 by 20 input of 19237 with 250 sharks in random orders. Its run seldom
// repeats itself, so it packs worse than packedSharks.
func crowdedSharks(p *problem.Problem) *problem.Instance {
	const size, sharks = 20, 250
	rng, board := problem.NewRand(1, 0), make([]int, size*size)
	placed := 0
	for _, cell := range rng.Perm(len(board)) {
		row, column := cell/size, cell%size
		besideEmpty := map[int]bool{1: row > 0, 2: column > 0, 3: column < size-1, 4: row < size-1}
		if placed < sharks && besideEmpty[(row+2*column)%5] {
			placed++
			board[cell] = placed
		}
	}
	var input strings.Builder
	writeLine(&input, size, sharks, 250)
	for row := range slices.Chunk(board, size) {
		writeLine(&input, row...)
	}
	writeLine(&input, slices.Repeat([]int{1}, sharks)...)
	for range 4 * sharks {
		order := rng.Perm(4)
		writeLine(&input, order[0]+1, order[1]+1, order[2]+1, order[3]+1)
	}
	return p.MustParse(input.String())
}

func writeLine(out *strings.Builder, numbers ...int) {
	out.WriteString(strings.Trim(fmt.Sprint(numbers), "[]") + "\n")
}

// fieldProblem is unlike the real ones: its board is not square and gains a row, it has two
// Count layers, two tiles of one look, a hostile symbol and several numbers as its answer.
var fieldProblem = &problem.Problem{
	ID: "field", Title: text.Entry{EN: "<i>Field</i>", KO: "<i>Field</i>"},
	Files: fstest.MapFS{"format.txt": {Data: []byte("days\n\n0 <= days <= 100000")}, "en.md": {Data: []byte(fieldProse)}, "ko.md": {Data: []byte(fieldProse)}},
	Model: &problem.Rules[func(int) int]{
		Right: func(trees int) int { return trees + 1 },
		Edits: []problem.Edit[func(int) int]{{ID: "double", Apply: func(grow *func(int) int) { *grow = func(trees int) int { return 2 * trees } }}},
		Play:  playField,
		Scene: frame.Scene{
			Origin: 1, Phases: []frame.Phase{{ID: "grown"}},
			Layers: []frame.Layer{
				{ID: "soil", Role: frame.Ground, Tiles: []frame.Tile{{Symbol: "."}, {Symbol: "#", Look: frame.Solid}, {Symbol: "<", Look: frame.Solid}}},
				{ID: "trees", Role: frame.Count},
				{ID: "heat", Role: frame.Count},
			},
		},
	},
}

var fieldProse = strings.ReplaceAll(`
## Misreadings
### double
- 'name': Trees double
- 'seems': It doubles.
- 'rule': It adds.
## Scene
- 'step': day {step}
- 'phase grown': grown
- 'layer soil': soil
- 'tile .': earth
- 'tile #': rock
- 'tile <': fence
- 'layer trees': trees
- 'layer heat': heat
`, "'", "`")

func name(word string) text.Entry { return text.Entry{EN: word, KO: word} }

func field(days int) *problem.Instance { return fieldProblem.MustParse(fmt.Sprint(days)) }

func playField(in *format.Input, grow func(int) int, story *problem.Story) problem.Prediction {
	trees := 1
	for step := 0; step <= in.Int("days") && story.GoesOn(); step++ {
		if step > 0 {
			trees = grow(trees)
		}
		rows := 2 + min(step/3, 1)
		layers := [][]int{{0, 1, 0, 2, 0, 0, 0, 0, 0}, {trees, 0, 0, 0, 0, 0, 0, 0, 7}, {0, 0, -step, 0, 123456, 0, 0, 0, 0}}
		for i := range layers {
			layers[i] = layers[i][:rows*3]
		}
		if story != nil {
			story.Show(frame.Frame{Step: step, Rows: rows, Columns: 3, Layers: layers})
		}
	}
	return problem.Prediction{Output: fmt.Sprintln(trees, in.Int("days"))}
}

// parting returns the first shown frames at which the second run visibly differs from the right
// one, or nils. Their boards are the same if the difference is that one run ends there.
func parting(run *playback.Run) (right, wrong *frame.Frame) {
	if run.Parting == nil {
		return nil, nil
	}
	return run.Parting.Right, run.Parting.Wrong
}
