package view_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sangeo/internal/frame"
	"sangeo/internal/problem"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
	"sangeo/internal/view"
	"sangeo/internal/view/playback"
	"sangeo/internal/view/replay"
	"sangeo/internal/view/transcript"
)

func openMadeUp(t testing.TB, p *problem.Problem, input string, ids ...string) *playback.Run {
	t.Helper()
	return open(t, p, p.MustParse(input), ids...)
}

func TestGoldenFramesOfEveryKind(t *testing.T) {
	for _, c := range []struct {
		problem *problem.Problem
		input   string
		step    int
		json    []string
	}{
		{ballsProblem, "5 1", 1, []string{`{"column":2,"mass":0,"row":4,"speed":3,"way":2}`, `"differs":[{"row":4,"column":2}]`, `{"id":"way","role":"facing"`}},
		{blocksProblem, "4 1", 1, []string{`"tile_values":[-1,0],"empty":-2`, `"values":{"score":9}`, `"order":[{"row":2,"column":1},`, `"label":"2/3"`}},
		{sandProblem, "101 1300", 1250, []string{`"corner":{"row":11,"column":37}`}},
	} {
		run := openMadeUp(t, c.problem, c.input, "off")
		traced := trace(t, run, english, c.step)
		golden(t, c.problem.ID, traced)
		checkAligned(t, traced)
		coloured := trace(t, run, view.Style{Language: text.English, Screen: terminal.Screen{Colour: true}}, c.step)
		equal(t, "without its colour", regexp.MustCompile("\x1b\\[[0-9;]*m").ReplaceAllString(coloured, ""), traced)
		var out strings.Builder
		must(t, transcript.JSON(&out, run, english, c.step, nil))
		holds(t, out.String(), c.json...)
	}
}

func TestAScreenShowsThePartOfALargeBoardThatMatters(t *testing.T) {
	run := openMadeUp(t, blocksProblem, "64 0")
	part := trace(t, run, view.Style{Language: text.English, Screen: terminal.Screen{Columns: 120}}, 0)
	holds(t, part, "53 |", "64 |", "! 2/3", "part of a 64×64 board")
	equal(t, "rows on a screen", strings.Count(part, "|\n"), 12)
	equal(t, "rows in a file", strings.Count(trace(t, run, english, 0), "|\n"), 64)
}

func TestOnePhaseOfAStep(t *testing.T) {
	p := find(t, "23290")
	run := open(t, p, p.MustParse("1 2 1 3 5 2 1"), "no-revisit")
	step, phase := transcript.TellingPart(run)
	equal(t, "the step", step, 1)
	equal(t, "the phase", phase, "shark-moved")
	must(t, run.OnlyPhase(step, phase))
	traced := trace(t, run, english, step)
	equal(t, "frames", strings.Count(traced, "== "), 1)
	holds(t, traced, "== round 1 (the shark moves): the first difference")
	holds(t, text.Word(run.OnlyPhase(0, phase), text.English), `no phase "shark-moved"`, "copies-appeared")
}

// recorded returns 19237's example as a program might give it: only the sharks, only after the
// moves, and only up to second 3, in which shark 1 is missing if it slips.
func recorded(t testing.TB, slips bool) *playback.Run {
	p := find(t, "19237")
	var frames []*frame.Frame
	example(p).Play(nil, func(f *frame.Frame) bool {
		if f.Phase == 0 {
			f.Layers, f.Unknown = [][]int{f.Layers[0], nil, nil, nil}, []int{1, 2, 3}
			frames = append(frames, f)
		}
		return len(frames) < 3
	})
	if sharks := frames[2].Layers[0]; slips {
		sharks[slices.Index(sharks, 1)] = 0
	}
	run := open(t, p, example(p))
	must(t, run.Compare(playback.Recording{Title: name("Your program"), Frames: slices.Values(frames)}))
	return run
}

func TestARecordingIsComparedOnlyWhereItIsKnown(t *testing.T) {
	if step, found := recorded(t, false).TurningPoint(); found {
		t.Errorf("a right recording differs at %v", step)
	}
	run := recorded(t, true)
	right, _ := parting(run)
	equal(t, "the step and phase", [2]int{right.Step, right.Phase}, [2]int{3, 0})
	traced := trace(t, run, english, playback.EveryStep)
	holds(t, traced, "shark 1 (Your program: none)", "not read here: ")
	var out strings.Builder
	must(t, transcript.JSON(&out, run, english, 3, nil))
	holds(t, out.String(), `"recorded":{"layers":{"sharks":`, `"recorded":{"layers":{},`)
	holds(t, string(page(t, run, text.English)), "“Your program” is what was read")
	if shown := traced + string(replay.Picture(run, text.English, 3)); strings.Contains(strings.ToLower(shown), "misread") {
		t.Errorf("a recording is called misread:\n%s", shown)
	}
}

func TestARecordingOfTheWholeBoardTakesTheWindowOfTheRules(t *testing.T) {
	still := &frame.Frame{Step: 250, Rows: 101, Columns: 101, Layers: [][]int{make([]int, 101*101), nil, nil}, Unknown: []int{1, 2}}
	run := openMadeUp(t, sandProblem, "101 250")
	must(t, run.Compare(playback.Recording{Title: name("Mine"), Frames: slices.Values([]*frame.Frame{still})}))
	traced := trace(t, run, english, 250)
	holds(t, traced, "(1,47): layer sand 46 (Mine: 0)")
	equal(t, "windows", strings.Count(traced, "part of a 101×101 board"), 2)
}

type unpacked struct {
	Opening int
	Moments []struct{ Step int }
}

func unpack(t testing.TB, page []byte) (film unpacked) {
	t.Helper()
	packed := regexp.MustCompile(`data-film="([^"]*)"`).FindSubmatch(page)[1]
	reader, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(packed)))
	must(t, err)
	must(t, json.NewDecoder(reader).Decode(&film))
	return film
}

func TestAPageOfALongRunHoldsAStretchAroundItsStep(t *testing.T) {
	content, err := replay.Page(openMadeUp(t, sandProblem, "101 9000"), replay.PageOptions{Language: text.English, Step: 3000})
	must(t, err)
	holds(t, string(content), "holds steps 1750 to 6749 of 9000")
	film := unpack(t, content)
	equal(t, "the opening", film.Moments[film.Opening].Step, 3000)
}
