package record_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"sangeo/internal/build"
	"sangeo/internal/build/buildtest"
	"sangeo/internal/record"
	"sangeo/internal/record/snapshot"
	"sangeo/internal/run"
	"sangeo/internal/toolchain"
)

func recorderOf(t *testing.T, p *build.Program) *record.Recorder {
	t.Helper()
	r, err := record.New(context.Background(), p)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func recordRun(t *testing.T, r *record.Recorder, input string, limits run.Limits, options snapshot.Options) (*snapshot.Recording, run.Outcome) {
	t.Helper()
	recording, outcome, err := r.Run(context.Background(), []byte(input), limits, options)
	if err != nil {
		t.Fatal(err)
	}
	return recording, outcome
}

// spelt is a value in short: [a list], {a set}, <key:item> and (field=item), with a + if it is cut.
func spelt(v snapshot.Value) string {
	var items []string
	for i, item := range v.Items {
		switch v.Kind {
		case snapshot.Map:
			items = append(items, spelt(v.Keys[i])+":"+spelt(item))
		case snapshot.Object:
			items = append(items, v.Fields[i]+"="+spelt(item))
		default:
			items = append(items, spelt(item))
		}
	}
	if v.Cut {
		items = append(items, "+")
	}
	all := strings.Join(items, " ")
	return [...]string{"nil", fmt.Sprint(v.Number), "'" + v.Text + "'", "[" + all + "]", "{" + all + "}", "<" + all + ">", "(" + all + ")"}[v.Kind]
}

// wantChanges takes each variable's changes as "LINE:VALUE, LINE:VALUE".
func wantChanges(t *testing.T, recording *snapshot.Recording, want map[string]string) {
	t.Helper()
	changes := map[string][]string{}
	for _, s := range recording.Snapshots {
		for _, variable := range s.Changed {
			changes[variable.Name] = append(changes[variable.Name], fmt.Sprintf("%d:%s", s.Site.Line, spelt(variable.Value)))
		}
	}
	for name, want := range want {
		if got := strings.Join(changes[name], ", "); got != want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, want)
		}
	}
}

// visitsTo counts the snapshots of the site that spans these lines and has the most.
func visitsTo(recording *snapshot.Recording, first, last int) (visits int) {
	for _, s := range recording.Snapshots {
		if s.Site.Line == first && s.Site.LastLine == last {
			visits = max(visits, s.Visit)
		}
	}
	return visits
}

const pythonShapes = `"""A docstring."""
from __future__ import annotations
import sys, collections
sys.stdin = open("input.txt")
class Fish:
    born = 0
    def __init__(self, row): self.row, self.next = row, self
    def __eq__(self, other): print("compared"); return False
    __hash__ = object.__hash__
class Slim:
    __slots__ = ("a",)
def move(fish):
    "Another."
    fish.row += 1
    Fish.born = 1
    return fish
def solve():
    school = [Fish(int(input()))]
    net = set(school)
    move(school[0])
    return len(school)
grid = [[0] * 2] * 2
grid[0][1] = 7
wide = [0] * 9
wide[8] = 1
wide[0] = True
cells = collections.defaultdict(collections.deque)
cells[1, 2].append("상")
odd = (float("inf"), -10**30, 0.5, None, iter("ab"))
slim = Slim(); slim.a = collections.namedtuple("P", "r c")(1, 2)
print(solve(), next(odd[4]), move.__doc__)
`

func TestRecordPythonShapes(t *testing.T) {
	for _, options := range []build.Options{{}, {PyPy: true}} {
		t.Run(fmt.Sprint("PyPy=", options.PyPy), func(t *testing.T) {
			r := recorderOf(t, buildtest.File(t, buildtest.Write(t, "a.py", pythonShapes), options))
			recording, outcome := recordRun(t, r, "3\n", buildtest.Roomy, snapshot.Options{Visits: 5, Length: 5})
			buildtest.WantOutput(t, outcome, "1 a Another.")
			wantChanges(t, recording, map[string]string{
				"grid":         "22:[[0 0] [0 0]], 23:[[0 7] [0 7]]",
				"wide":         "24:[0 0 0 0 0 +], 26:[1 0 0 0 0 +]",
				"cells":        "27:<>, 28:<[1 2]:['상']>",
				"odd":          "29:[9223372036854775807 -9223372036854775808 nil nil nil]",
				"slim":         "30:(a=nil), 30:(a=(r=1 c=2))",
				"Fish":         "22:(born=0), 15:(born=1)",
				"solve.school": "18:[(row=3 next=nil)], 14:[(row=4 next=nil)]",
				"solve.net":    "19:{(row=3 next=nil)}, 14:{(row=4 next=nil)}",
			})
		})
	}
}

const pythonSteps = `board = [0]
for step in range(6):
    if step % 2:
        continue
    board[0] = step + 1
mode = input()
while mode == "spin": pass
if mode == "exit": __import__("os")._exit(0)
print(board[9])
`

func TestRecordPythonSteps(t *testing.T) {
	r := recorderOf(t, buildtest.Text(t, "a.py", pythonSteps))
	recording, outcome := recordRun(t, r, "crash", buildtest.Roomy, snapshot.Options{Visits: 4})
	if said := string(outcome.Stderr); outcome.Cause != "IndexError" || !strings.Contains(said, `a.py", line 9`) || strings.Contains(said, "record") {
		t.Errorf("%s: %s", outcome.Cause, said)
	}
	if visits := visitsTo(recording, 2, 5); visits != 4 || recording.Cut {
		t.Errorf("%d visits to the end of the loop's body; cut: %t", visits, recording.Cut)
	}
	wantChanges(t, recording, map[string]string{"step": "2:0, 2:1, 2:2, 2:3, 3:4, 2:5"})

	only := recording.Snapshots[len(recording.Snapshots)-1].Site
	recording, _ = recordRun(t, r, "crash", buildtest.Roomy, snapshot.Options{Visits: 4, Sites: []int{only.ID}})
	if len(recording.Snapshots) == 0 || slices.ContainsFunc(recording.Snapshots, func(s snapshot.Snapshot) bool { return s.Site != only }) {
		t.Errorf("asked for one site, and got %v", recording.Snapshots)
	}

	recording, _ = recordRun(t, r, "crash", buildtest.Roomy, snapshot.Options{Visits: 1, Follow: []string{"step"}, Until: []int{only.ID}})
	if last := recording.Snapshots[len(recording.Snapshots)-1]; !recording.Cut || last.Site != only || last.Visit != 1 {
		t.Errorf("asked to stop at the first visit to %v, and got as far as %v", only, last)
	}

	brief := run.Limits{Time: buildtest.Roomy.Time / 20, Memory: buildtest.Roomy.Memory}
	for mode, status := range map[string]run.Status{"exit": run.Finished, "spin": run.TimedOut} {
		recording, outcome = recordRun(t, r, mode, brief, snapshot.Options{Follow: []string{"board"}})
		wantChanges(t, recording, map[string]string{"board": "1:[0], 5:[1], 5:[3], 5:[5]", "step": ""})
		if outcome.Status != status {
			t.Errorf("%s: status %d", mode, outcome.Status)
		}
	}
}

func TestRecorderOfCommandSaysWhyNot(t *testing.T) {
	p, err := build.Command([]string{buildtest.Need(t, toolchain.Python).Path})
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	if _, err := record.New(context.Background(), p); err == nil || !slices.Contains(strings.Fields(err.Error()), "`--`") {
		t.Error(err)
	}
}
