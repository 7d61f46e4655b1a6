//go:build slow

package record_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"sangeo/internal/build"
	"sangeo/internal/build/buildtest"
	"sangeo/internal/record"
	"sangeo/internal/record/snapshot"
	"sangeo/internal/run"
	"sangeo/internal/toolchain"
)

// spell writes a value much as Python would.
func spell(v snapshot.Value) string {
	var items []string
	for i, item := range v.Items {
		if items = append(items, spell(item)); v.Fields != nil {
			items[i] = v.Fields[i] + "=" + items[i]
		}
	}
	if v.Cut {
		items = append(items, "…")
	}
	return map[snapshot.Kind]string{
		snapshot.Nothing: "?",
		snapshot.Number:  fmt.Sprint(v.Number),
		snapshot.Text:    "'" + v.Text + "'",
		snapshot.List:    "[" + strings.Join(items, " ") + "]",
		snapshot.Set:     "{" + strings.Join(items, " ") + "}",
		snapshot.Object:  "(" + strings.Join(items, " ") + ")",
	}[v.Kind]
}

// changesOf lists a variable's values, each after the line that led to it.
func changesOf(recording *snapshot.Recording, name string) (changes []string) {
	for _, taken := range recording.Snapshots {
		for _, variable := range taken.Changed {
			if variable.Name == name {
				changes = append(changes, fmt.Sprintf("%d:%s", taken.Site.Line, spell(variable.Value)))
			}
		}
	}
	return changes
}

func wantLastValues(t *testing.T, recording *snapshot.Recording, values map[string]string) {
	t.Helper()
	for name, want := range values {
		if changes := changesOf(recording, name); changes == nil || !strings.HasSuffix(changes[len(changes)-1], ":"+want) {
			t.Errorf("%s went through %v, want it to end as %s", name, changes, want)
		}
	}
}

func recordNative(t *testing.T, p *build.Program, input string, limits run.Limits, options snapshot.Options) (*snapshot.Recording, run.Outcome) {
	t.Helper()
	recorder, err := record.New(context.Background(), p)
	if err != nil {
		t.Fatal(err)
	}
	recording, outcome, err := recorder.Run(context.Background(), []byte(input), limits, options)
	if err != nil {
		t.Fatal(err)
	}
	return recording, outcome
}

const everyShape = `#include <bits/stdc++.h>
using namespace std;
enum Way { UP, DOWN = -2 };
struct Place { int r, c; };
struct Shark : Place { bool alive; long long size; Way way; int *unread; static int count; };
struct Tree { int id; vector<Tree> below; };
int Shark::count = 3;
short board[2][3] = {{1, 2, 3}, {4, 5, -6}};
namespace mine { char marks[3] = {'#', 2, 0}; }
static unsigned char bytes[2] = {65, 255};
double halves[3] = {2, 0.5, INFINITY};
vector<pair<int, char>> cells[2];
Shark shark;
Tree tree;
int open[9] = {1, 2, 3, 4, 5};
void fill(vector<vector<int>> &rows) { static int calls; rows[1].push_back(++calls); }
int main() {
	vector<vector<int>> rows(2, vector<int>(1, 7));
	array<array<int, 2>, 1> fixed = {{{8, 9}}};
	tuple<int, long long, bool> three(1, -2, true);
	vector<bool> bits(70); bits[1] = true;
	queue<Place> waiting;
	for (int i = 0; i < 1026; i++) waiting.push({i, -i});
	while (waiting.size() > 3) waiting.pop();
	deque<int> ends; ends.push_back(2); ends.push_front(1);
	priority_queue<int> best; best.push(5);
	cells[1].push_back({3, 'x'});
	shark.c = 2; shark.alive = true; shark.size = 1LL << 40; shark.way = DOWN;
	tree.id = 1;
	fill(rows);
	cout << bytes[0] << endl;
}
`

// cppTools are the compilers to try, with LLVM's own library where it is installed as on macOS.
func cppTools(t *testing.T) map[string]string {
	tools := map[string]string{"usual": ""}
	clang, err := exec.LookPath("clang++")
	if err != nil || runtime.GOOS != "linux" {
		return tools
	}
	tools["clang"] = clang
	if exec.Command(clang, "-stdlib=libc++", "-xc++", "-E", "-include", "cstddef", os.DevNull).Run() == nil {
		tools["libc++"] = filepath.Join(t.TempDir(), "clang++")
		if err := os.WriteFile(tools["libc++"], []byte("#!/bin/sh\nexec clang++ -stdlib=libc++ \"$@\"\n"), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	return tools
}

func TestNativeRecordingReadsEveryShape(t *testing.T) {
	for name, tool := range cppTools(t) {
		t.Run(name, func(t *testing.T) {
			p := buildtest.File(t, buildtest.Write(t, "a.cpp", everyShape), build.Options{Tools: map[toolchain.Language]string{toolchain.Cpp: tool}})
			recording, outcome := recordNative(t, p, "", buildtest.Roomy, snapshot.Options{Visits: 2, Length: 4})
			buildtest.WantOutput(t, outcome, "A")
			wantLastValues(t, recording, map[string]string{
				"board": "[[1 2 3] [4 5 -6]]", "mine.marks": "['#' 2 0]", "bytes": "[65 255]", "open": "[1 2 3 4 …]",
				"halves": "[2 ? 9223372036854775807]", "cells": "[[] [[3 'x']]]", "Shark.count": "3",
				"shark": "(r=0 c=2 alive=1 size=1099511627776 way=-2 unread=?)", "tree": "(id=1 below=?)",
				"main.rows": "[[7] [7 1]]", "fill.rows": "[[7] [7 1]]", "fill.calls": "1",
				"main.fixed": "[[8 9]]", "main.three": "[1 -2 1]", "main.bits": "[0 1 0 0 …]",
				"main.waiting": "[(r=1023 c=-1023) (r=1024 c=-1024) (r=1025 c=-1025)]", "main.ends": "[1 2]", "main.best": "{5}",
			})
		})
	}
}

const stepsInC = `#include <stdio.h>
int total;
void move(int *cell) {
	for (int i = 0; i < 50; i++)
		if (i == 40) *cell += 1;
}
int main(void) {
	int steps, board[2] = {0, 0};
	freopen("input.txt", "r", stdin);
	scanf("%d", &steps);
	while (steps--) {
		move(&board[1]);
		if (++total == 2)
			board[0] = 9;
	}
	printf("%d\n", board[1]);
}
`

func TestNativeRecordingKeepsToItsOptions(t *testing.T) {
	p := buildtest.Text(t, "a.c", stepsInC)
	recording, outcome := recordNative(t, p, "100", buildtest.Roomy, snapshot.Options{Visits: 3})
	buildtest.WantOutput(t, outcome, "100")
	want := []string{"8:[0 0]", "12:[0 1]", "12:[0 2]", "14:[9 2]", "12:[9 3]", "11:[9 100]"}
	if got := changesOf(recording, "main.board"); !slices.Equal(got, want) {
		t.Errorf("three visits saw %v, want %v", got, want)
	}

	recording, _ = recordNative(t, p, "2", buildtest.Roomy, snapshot.Options{Visits: 1, Follow: []string{"main.board", "total"}})
	want = []string{"8:[0 0]", "5:[0 1]", "5:[0 2]", "14:[9 2]", "7:0", "13:1", "13:2"}
	if got := slices.Concat(changesOf(recording, "main.board"), changesOf(recording, "total")); !slices.Equal(got, want) {
		t.Errorf("following saw %v, want %v", got, want)
	}
	if others := changesOf(recording, "main.steps"); others != nil {
		t.Errorf("a variable that was not followed went through %v", others)
	}
	buildtest.WantOutput(t, buildtest.Run(t, p.Run, "7", buildtest.Roomy), "7") // in the slot that the recordings borrowed
}

const mishaps = `#include <cstdio>
#include <cstdlib>
#include <vector>
int stage, huge[500][500][500];
std::vector<int> wild, reversed;
int main() {
	int way = getchar();
	size_t *words = (size_t *)&wild;
	words[0] = 64, words[1] = words[2] = 128;
	((size_t *)&reversed)[0] = 64;
	huge[0][0][way % 2] = stage = 1;
	if (way == 'c') *(volatile int *)0 = 0;
	while (way == 'l') stage = stage % 1000 + 1;
	puts("done"), fflush(stdout), _Exit(0);
}
`

func TestNativeRecordingSurvivesTheProgram(t *testing.T) {
	p := buildtest.Text(t, "a.cpp", mishaps)
	brief := run.Limits{Time: 500 * time.Millisecond, Memory: 256 << 20}
	for input, want := range map[string]run.Status{"exit": run.Finished, "crash": run.Crashed, "loop": run.TimedOut} {
		recording, outcome := recordNative(t, p, input, brief, snapshot.Options{Visits: 1, Length: 500})
		if outcome.Status != want || recording.Cut {
			t.Errorf("%s: status %d (%s), want %d; cut is %t", input, outcome.Status, outcome.Cause, want, recording.Cut)
		}
		wantLastValues(t, recording, map[string]string{"wild": "?", "reversed": "?"})
		if changes := changesOf(recording, "huge"); len(changes) != 2 || !strings.HasSuffix(changes[1], "…] …] …]") {
			t.Errorf("%s: the huge array has %d values, want two, cut in each dimension", input, len(changes))
		}
	}
	recording, outcome := recordNative(t, p, "loop", brief, snapshot.Options{Follow: []string{"stage"}})
	if outcome.Status != run.TimedOut || !recording.Cut || len(recording.Snapshots) < 1000 {
		t.Errorf("following an endless loop: status %d, cut is %t, %d snapshots", outcome.Status, recording.Cut, len(recording.Snapshots))
	}
}

func TestNativeRecordingDoesWithoutLocalsThatItMisreads(t *testing.T) {
	p := buildtest.Text(t, "a.c", "#define FAST register\nint total;\n"+buildtest.InC("FAST int i = 4;\ntotal = i;"))
	recording, _ := recordNative(t, p, "", buildtest.Roomy, snapshot.Options{Visits: 1})
	wantLastValues(t, recording, map[string]string{"total": "4"})
}
