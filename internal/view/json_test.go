package view_test

import (
	"bytes"
	"encoding/json"
	"testing"

	"sangeo/internal/grid"
	"sangeo/internal/text"
	"sangeo/internal/view"
	"sangeo/internal/view/playback"
	"sangeo/internal/view/transcript"
)

type tracedState struct {
	Ended  bool
	Layers map[string]json.RawMessage
	Events []struct{ Kind, Text string }
}

type traced struct {
	Output, MisreadOutput string
	LastStep              int
	Parting               struct{ Step int }
	Frames                []struct {
		tracedState
		Step    int
		Misread *tracedState
		Differs []grid.Point
	}
}

func traceJSON(t testing.TB, run *playback.Run, language text.Language) (result traced) {
	t.Helper()
	var out bytes.Buffer
	must(t, transcript.JSON(&out, run, view.Style{Language: language}, playback.EveryStep, nil))
	must(t, json.Unmarshal(out.Bytes(), &result))
	return result
}

func TestJSONHoldsBothRuns(t *testing.T) {
	p := find(t, "4193")
	got := traceJSON(t, open(t, p, example(p), "whirlpool-ignored"), text.English)
	equal(t, "outputs", got.Output+got.MisreadOutput, "#1 4\n#1 2\n")
	equal(t, "frames", len(got.Frames), 5)
	equal(t, "parting", got.Parting.Step, 1)
	equal(t, "a misread frame before the parting", got.Frames[0].Misread, nil)
	equal(t, "the first differing cell", got.Frames[1].Differs[0], grid.Point{Row: 3})
	equal(t, "arrivals", string(got.Frames[1].Layers["arrival"]), "[[-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1],[0,1,-1,-1,-1]]")
	equal(t, "the misread run has ended", got.Frames[3].Misread.Ended, true)
	equal(t, "events after the end", len(got.Frames[3].Misread.Events), 0)

	p = find(t, "23290")
	got = traceJSON(t, open(t, p, example(p)), text.English)
	equal(t, "frames", len(got.Frames), 11)
	holds(t, string(got.Frames[0].Layers["fish"]), "[[[0,0,1,0,0,0,0,0],[0,")
}
