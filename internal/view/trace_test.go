package view_test

import (
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"sangeo/internal/frame"
	"sangeo/internal/grid"
	"sangeo/internal/problem"
	"sangeo/internal/problem/problemtest"
	"sangeo/internal/problems"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
	"sangeo/internal/view"
	"sangeo/internal/view/playback"
	"sangeo/internal/view/transcript"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func golden(t *testing.T, name, got string) {
	t.Helper()
	path := filepath.Join("testdata", name+".golden")
	if *update {
		must(t, os.WriteFile(path, []byte(got), 0o666))
	}
	want, err := os.ReadFile(path)
	must(t, err)
	if got != string(want) {
		t.Errorf("%s differs; go test -update rewrites it. Got:\n%s", path, got)
	}
}

func TestGoldenFramesOfTheWorkedExamples(t *testing.T) {
	for _, id := range []string{"19237", "23290", "4193"} {
		p := find(t, id)
		golden(t, id, trace(t, open(t, p, example(p)), english, playback.EveryStep))
	}
	p := find(t, "23290")
	golden(t, "23290-misread-ko", trace(t, open(t, p, example(p), "fish-turn-clockwise"), view.Style{Language: text.Korean}, 1))
	golden(t, "field", trace(t, open(t, fieldProblem, field(3), "double"), english, playback.EveryStep))
}

// These facts come from the problems' worked examples, so a careless -update cannot lose them.
func TestTracesTellTheWorkedExamples(t *testing.T) {
	for _, want := range []struct {
		id    string
		step  int
		words []string
	}{
		{"19237", 2, []string{"sharks 2 and 4 meet at (2,4), and 4 leaves"}},
		{"19237", 4, []string{"shark 2 has no free neighbour and returns to its own scent at (2,4)"}},
		{"19237", 14, []string{"the answer is 14"}},
		{"23290", 1, []string{"(1,1) facing ↑ meets the edge, turns to ↓ and moves to (2,1)", "meets the shark, turns to ↙ and moves to (3,3)", "up, down, down", "making 3 fish"}},
		{"23290", 2, []string{"up, left, left to (2,1), a route that scores 2", "the answer is 4"}},
		{"4193", 1, []string{"waits at (4,0)"}},
		{"4193", 3, []string{"left (4,0) at second 2", "is on the one at (3,0)"}},
		{"4193", 4, []string{"to (2,0)", "the answer is 4"}},
	} {
		p := find(t, want.id)
		holds(t, strings.Join(strings.Fields(trace(t, open(t, p, example(p)), english, want.step)), " "), want.words...)
	}
}

func TestEveryMisreadingShowsOnAnInputThatExposesIt(t *testing.T) {
	colour := regexp.MustCompile("\x1b\\[[0-9;]*m")
	for _, p := range problems.All {
		suite := p.FixedCases()
		for _, misreading := range p.Misreadings() {
			t.Run(p.ID+"/"+misreading.ID, func(t *testing.T) {
				instance := exposing(t, suite, misreading.ID)
				run := open(t, p, instance, misreading.ID)
				right, wrong := parting(run)
				step, wanted := 0, "has no steps of its own"
				if misreading.Kind == problem.OfRules {
					if right == nil || right.Step != wrong.Step || p.Scene().Phases[right.Phase].Hidden { // one run may skip a phase
						t.Fatalf("the runs part at %v and %v", right, wrong)
					}
					step, wanted = right.Step, ": the first difference"
				} else if right != nil {
					t.Errorf("the runs part at step %d", right.Step)
				}
				plain := trace(t, run, view.Style{Language: text.English, ASCII: true}, step)
				holds(t, plain, wanted, "Right output", "Misread output")
				if at := strings.IndexFunc(plain, func(r rune) bool { return r > unicode.MaxASCII }); at >= 0 {
					t.Errorf("not ASCII from: %s", plain[at:])
				}
				korean := trace(t, run, view.Style{Language: text.Korean}, step)
				coloured := trace(t, run, view.Style{Language: text.Korean, Screen: terminal.Screen{Colour: true}}, step)
				equal(t, "the coloured trace without its colour", colour.ReplaceAllString(coloured, ""), korean)
				checkAligned(t, korean)
			})
		}
	}
}

// checkAligned demands that the neighbouring lines of a grid are equally wide.
func checkAligned(t *testing.T, traced string) {
	t.Helper()
	width := 0
	for line := range strings.SplitSeq(traced, "\n") {
		switch {
		case !strings.HasSuffix(line, "|") && !strings.HasSuffix(line, "-+"):
			width = 0
		case width != 0 && terminal.Width(line) != width:
			t.Errorf("%q is out of line in:\n%s", line, traced)
		default:
			width = terminal.Width(line)
		}
	}
}

func TestWhereRunsPart(t *testing.T) {
	swim, sharks := find(t, "4193"), find(t, "19237")
	for _, c := range []struct {
		name     string
		problem  *problem.Problem
		instance *problem.Instance
		id       string
		step     int
	}{
		{"a detour, at its first move", swim, example(swim), "whirlpool-is-wall", 1},
		{"no route, at the whirlpool that is missed and not at the first move", swim, swim.MustParse("1\n4\n0 0 0 2\n1 1 1 0\n1 1 1 1\n1 1 1 1\n0 0\n1 3\n"), "whirlpool-is-wall", 3},
		{"no route and no move at all", swim, swim.MustParse("1\n2\n0 1\n2 0\n0 0\n1 1\n"), "no-waiting", 3},
		{"one run ends a second early", sharks, sharks.MustParse(sharks.Samples()[3]), "second-999", 999},
		{"one run goes on a second longer", sharks, sharks.MustParse(sharks.Samples()[3]), "second-1001", 1000},
		{"equally fast routes are no difference", swim, swim.MustParse("1\n3\n0 0 0\n0 0 0\n0 0 0\n0 0\n2 2\n"), "first-found-wins", -1},
		{"rules without a Teller", fieldProblem, field(3), "double", 2},
	} {
		for variant := range 24 {
			if variant > 0 && c.id != "first-found-wins" {
				break
			}
			step := -1
			run, err := playback.NewRun(c.problem, []*problem.Instance{c.instance}, 1, problem.Reading{{ID: c.id, Variant: variant}})
			must(t, err)
			if right, _ := parting(run); right != nil {
				step = right.Step
			}
			equal(t, c.name, step, c.step)
		}
	}
}

func TestATracePointsToWhereAMisreadNumberFirstMovesAPiece(t *testing.T) {
	p := find(t, "19237")
	// In second 4 of the worked example, scent from second 0 still blocks shark 2.
	holds(t, trace(t, open(t, p, example(p), "scent-short"), english, 0), "The runs part at the start", "shark positions first differ at second 4")
}

func TestAStuckRunIsToldAndTheRightOneGoesOn(t *testing.T) {
	p := find(t, "19237")
	instance := problem.Search(problem.NewRand(1, 0), func(rng *rand.Rand) *problem.Instance { return problemtest.Draw(t, p, "tiny", rng.Uint64()) }, func(drawn *problem.Instance) bool {
		return drawn.Play(problem.Misread("sequential-moves"), nil).NoEvidence
	})
	run := open(t, p, instance, "sequential-moves")
	holds(t, trace(t, run, english, playback.EveryStep), "is stuck at", "undefined", "the answer is")
}

func TestMarkedCellsStandOutWithoutColour(t *testing.T) {
	p := find(t, "4193")
	example(p).Play(nil, func(f *frame.Frame) bool {
		holds(t, strings.Join(view.Board(p.Scene(), f, english, grid.Point{Row: 2}, grid.Point{Row: 9}), "\n"), "2 |[G  ] .")
		return false
	})
}

func TestBoardsStackOnANarrowScreen(t *testing.T) {
	p := find(t, "19237")
	narrow := view.Style{Language: text.English, Screen: terminal.Screen{Columns: 50}}
	for line := range strings.SplitSeq(trace(t, open(t, p, example(p), "scent-long"), narrow, 1), "\n") {
		if terminal.Width(line) >= 50 {
			t.Errorf("too wide: %q", line)
		}
	}
}

func TestACrowdedStepIsCutShortUnlessAskedFor(t *testing.T) {
	p := find(t, "19237")
	run := open(t, p, packedSharks(p))
	equal(t, "events told for one step", strings.Count(trace(t, run, english, 1), "- shark "), 200)

	out := &shortPipe{writes: 3}
	if err := transcript.Text(out, run, english, playback.EveryStep); !errors.Is(err, os.ErrClosed) || out.writes != -1 {
		t.Errorf("a trace went on after a failed write: %v, %d", err, out.writes)
	}
	holds(t, out.seen, "== second 1", "and 170 more routine events")
}

type shortPipe struct {
	writes int
	seen   string
}

func (s *shortPipe) Write(data []byte) (int, error) {
	if s.writes--; s.writes < 0 {
		return 0, os.ErrClosed
	}
	s.seen += string(data)
	return len(data), nil
}
