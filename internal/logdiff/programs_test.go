package logdiff_test

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"sangeo/internal/logdiff"
	"sangeo/internal/problem"
	"sangeo/internal/problems"
	"sangeo/internal/program"
	"sangeo/internal/text"
)

// An edit puts text in place of the first occurrence of an anchor. In the text, @ is the anchor.
type edit struct{ anchor, text string }

// A debugged is a program from examples/ with prints added, and what diff must say of its log.
type debugged struct {
	name, file, input string
	edits             []edit
	layers            string // as they must be read, in order
	step              int    // of the departure, or agrees
	cells             string
}

const agrees = -1

const (
	fiveRounds = "5 5\n4 3 5\n1 3 5\n2 4 2\n2 1 6\n3 4 4\n4 2\n"
	threePools = "3\n3\n0 0 0\n0 1 0\n0 0 0\n0 0\n2 2\n" + "4\n0 2 0 0\n1 1 1 0\n0 2 2 0\n0 1 1 1\n0 0\n3 0\n" + "3\n0 1 0\n2 1 0\n0 1 0\n0 0\n2 2\n"
)

var debugOn = edit{"DEBUG_PRINT = False", "DEBUG_PRINT = True"}

var pairsInPython = edit{"    if len(where) == 1:", `    print("sec", sec)
    for x in range(n):
        print([smell.get((x, y), 0) for y in range(n)])
    print([[next((s for s in where if where[s] == (x, y)), 0) for y in range(n)] for x in range(n)])
@`}

var tableInCpp = []edit{
	{"bool visited[15][15];", "@\nint dist[15][15];"},
	{"    visited[sx][sy] = true;", "@\n    for (auto& row : dist) for (int& d : row) d = 987654321;\n    dist[sx][sy] = 0;"},
	{"            visited[nx][ny] = true;", "@ dist[nx][ny] = nt;"},
	{`        cout << "#" << tc << " " << bfs() << "\n";`, `@
        for (auto& row : dist) { for (int d : row) printf("%10d", d); puts(""); }`},
}

var programs = []debugged{
	{"C++, (owner,expiry) never cleared, on stderr", "19237/solution.cpp", "", []edit{{"        if (sharks.size() == 1) return second;", `
        cerr << "--- " << second << " ---\n";
        for (auto& row : scent) { for (auto& s : row) cerr << '(' << s.owner << ',' << s.until << ") "; cerr << '\n'; }
@`}}, "scent-owner scent-strength", agrees, ""},
	{"Java, deepToString at the top of the loop", "19237/solution.java", "", []edit{{"second <= LAST_SECOND; second++) {", `@
            System.out.println(second + "초 owner=" + java.util.Arrays.deepToString(scentOwner));
            System.out.println("until=" + java.util.Arrays.deepToString(scentUntil));`}}, "scent-owner scent-strength", agrees, ""},
	{"Python, [owner, left] or 0, marked at the top of the loop", "19237/verdicts/wrong-answer-debug-prints.py", "",
		[]edit{pairsInPython}, "scent-owner scent-strength sharks", agrees, ""},
	{"the same prints when scent is short", "19237/wrong/scent-short.py", "", []edit{pairsInPython},
		"scent-owner scent-strength sharks", 4, "(1,5) (2,4)"},
	{"C++, scent laid one too weak", "19237/solution.cpp", "", []edit{{"second + k}", "second + k - 1}"}, {"        if (sharks.size() == 1) return second;", `
        for (auto& row : scent) { for (auto& s : row) printf("%3d", max(s.until - second, 0)); puts(""); }
        puts("");
@`}}, "scent-strength", 1, "(1,4) (1,5) (2,2) (2,3) (3,1) (3,2) (3,4) (3,5)"},
	{"C++, left and right swapped from the first second", "19237/solution.cpp", "", []edit{{"{0, 0, -1, 1}", "{0, 0, 1, -1}"}, {"        if (sharks.size() == 1) return second;", `
        int board[22][22] = {};
        for (Shark& s : sharks) board[s.row + 1][s.col + 1] = s.number;
        for (int r = 0; r <= n; r++) { for (int c = 0; c <= n; c++) cout << board[r][c] << ' '; cout << '\n'; }
@`}}, "sharks", 1, "(1,4) (2,1) (2,3) (2,5)"},
	{"Python, a board after each shark's move", "19237/solution.py", "", []edit{{"                sea.try_move(shark, shark.number, second)", `@
            for r in range(sea.n):
                print(*[min([s.number for s in sharks if (s.row, s.col) == (r, c)], default=".") for c in range(sea.n)])
            print()`}}, "sharks", agrees, ""},
	{"Python, every fifth second", "19237/solution.py", "", []edit{{"        if len(sharks) == 1:", `        if second % 5 == 0:
            print("time:", second)
            import pprint; pprint.pprint(sea.until, width=20)
@`}}, "scent-strength", agrees, ""},
	{"the starter, filled in", "19237/starter.py", "", []edit{debugOn, {"    debug(0)\n", `    steps = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}
    cells = [(r, c) for r in range(n) for c in range(n)]
    where = {sharks[r][c]: (r, c) for r, c in cells if sharks[r][c]}
    for second in range(1001):
        for r, c in cells:
            scent_left[r][c] = max(scent_left[r][c] - 1, 0)
            sharks[r][c], scent_owner[r][c] = 0, scent_owner[r][c] * (scent_left[r][c] > 0)
        for s, (r, c) in sorted(where.items()):
            if sharks[r][c]:
                del where[s]
            else:
                sharks[r][c], scent_owner[r][c], scent_left[r][c] = s, s, k
        debug(second)
        if len(where) == 1:
            return second
        for s, (r, c) in where.items():
            ways = [(w, (r + steps[w][0], c + steps[w][1])) for w in preference[s][facing[s]]]
            facing[s], where[s] = next((w, p) for o in (0, s) for w, p in ways if p in cells and scent_owner[p[0]][p[1]] == o)
`}}, "sharks scent-owner scent-strength", agrees, ""},

	{"the starter, whose fish double where they stand", "23290/starter.py", "", []edit{debugOn, {"    debug(sea, 0)\n", `@    for done in range(1, rounds + 1):
        sea.fish = [[[2 * count for count in cell] for cell in row] for row in sea.fish]
        debug(sea, done)
`}}, "fish shark scent", 1, "(1,1) (2,4)"},
	{"C++, counts at three phases", "23290/solution.cpp", fiveRounds, []edit{
		{"int readCell() {", `void show(const char* when) {
    printf("%s\n", when);
    for (int cell = 0; cell < CELLS; cell++) printf("%lld%c", fishIn(cell), cell % SIDE == 3 ? '\n' : '\t');
    printf("shark %d %d\n", shark / SIDE, shark % SIDE);
}
@`}, {"        moveFish(round);", `show("before"); @ show("fish moved");`}, {"        moveShark(round);", `@ show("shark moved");`},
	}, "fish-count fish-count fish-count", agrees, ""},
	{"Java, flat arrays", "23290/solution.java", fiveRounds, []edit{{"            moveShark(round);", `@
            System.err.println(Arrays.deepToString(fish));
            System.err.println(Arrays.toString(scentUntil));`}}, "fish scent", agrees, ""},
	{"Python, directions from 0 and scent, copied too late", "23290/wrong/copy-after-move.py", "", []edit{{"            board[x][y][d] += clone[x][y][d]\n", `@
    for row in board:
        print([[d for d in range(8) for _ in range(cell[d])] for cell in row])
    print(*smell, sep="\n")
`}}, "fish scent", 1, "(1,1) (2,1) (2,4) (3,3)"},
	{"Python, only the last board", "23290/solution.py", fiveRounds, []edit{{"    return sum(school.values())", `    for r in range(1, 5):
        print(*[sum(n for f, n in school.items() if f.cell == (r, c)) for c in range(1, 5)], sep=", ")
@`}}, "fish-count", agrees, ""},

	{"Python, inf, stopped at the goal, with an echo", "4193/solution.py", threePools, []edit{
		{"    seen: set", "    dist = [[float('inf')] * len(sea) for _ in sea]\n    print(*sea, sep='\\n')\n@"},
		{"            seen.add(state)", "@\n            dist[row][col] = min(dist[row][col], second)"},
		{"            return second", "            print(dist)\n@"}, {"    return -1", "    print(dist)\n@"},
	}, "arrival", agrees, ""},
	{"Java, three booleans in each cell at each turn", "4193/solution.java", threePools, []edit{{"                State now = pending.remove();", `@
                System.out.println("pop " + now.row + " " + now.col);
                for (boolean[][] row : seen) System.out.println(java.util.Arrays.deepToString(row));`}}, "arrival", agrees, ""},
	{"C++, a fixed 15×15 table, first found wins", "4193/wrong/first-found-wins.cpp",
		"2\n2\n0 0\n0 0\n0 0\n1 1\n3\n0 0 0\n2 0 0\n0 0 0\n0 0\n2 1\n", tableInCpp, "arrival", 2, "(1,1)"},
	{"Python, the frontier at each second, never waiting", "4193/wrong/no-waiting.py", "1\n3\n0 2 0\n0 1 0\n1 1 0\n0 0\n2 2\n",
		[]edit{{"        if goal in frontier:", `        for r in range(size):
            print("".join("1" if any((r, c) in s for s in seen) else "0" for c in range(size)))
        print()
@`}}, "arrival", agrees, ""},
}

func edited(t *testing.T, source string, edits []edit) string {
	t.Helper()
	for _, e := range edits {
		if !strings.Contains(source, e.anchor) {
			t.Fatalf("the program has no %q", e.anchor)
		}
		source = strings.Replace(source, e.anchor, strings.ReplaceAll(e.text, "@", e.anchor), 1)
	}
	return source
}

// logOf builds and runs a source, and returns all that it printed.
func logOf(t *testing.T, name, source string, instance *problem.Instance) string {
	t.Helper()
	tool := map[string]string{".cpp": "g++", ".java": "javac", ".py": "python3"}[filepath.Ext(name)]
	if _, err := exec.LookPath(tool); err != nil {
		t.Skipf("%s is not installed", tool)
	}
	path := filepath.Join(t.TempDir(), filepath.Base(name))
	if err := os.WriteFile(path, []byte(source), 0o666); err != nil {
		t.Fatal(err)
	}
	built, err := program.Build(context.Background(), path, program.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer built.Close()
	outcome, err := built.Run(context.Background(), []byte(instance.String()), program.Limits{Time: 20 * time.Second, Memory: 512 << 20, MergeStderr: true})
	if err != nil || outcome.Status != program.Finished {
		t.Fatalf("%v, status %v: %s", err, outcome.Status, outcome.Stdout)
	}
	return string(outcome.Stdout)
}

func TestRealPrints(t *testing.T) {
	for _, test := range programs {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			p := find(t, strings.Split(test.file, "/")[0])
			source, err := os.ReadFile(filepath.Join("..", "..", "examples", test.file))
			if err != nil {
				t.Fatal(err)
			}
			instance := p.MustParse(cmp.Or(test.input, p.Samples()[0]))
			log := logOf(t, test.file, edited(t, string(source), test.edits), instance)
			expect(t, p, instance, log, logdiff.Options{}, test.layers, test.step, test.cells)
		})
	}
}

// Each starter's own print shows the starting state, so diff must find its layers there.
func TestStartersPrintWhatDiffReads(t *testing.T) {
	for _, p := range problems.All {
		for _, name := range []string{"starter.cpp", "starter.java", "starter.py"} {
			t.Run(p.ID+"/"+name, func(t *testing.T) {
				t.Parallel()
				source, err := p.Source(name, text.Korean)
				if err != nil {
					t.Fatal(err)
				}
				source = strings.NewReplacer("DEBUG_PRINT = false", "DEBUG_PRINT = true", "DEBUG_PRINT = False", "DEBUG_PRINT = True").Replace(source)
				instance := p.MustParse(p.Samples()[0])
				log := logOf(t, name, source, instance)
				findings, err := logdiff.Compare(p, instance, log, logdiff.Options{})
				if err != nil || findings[0].Departure != nil || findings[0].Reached > 0 || findings[0].Boards == 0 ||
					slices.ContainsFunc(findings[0].Notes, func(note text.Message) bool { return strings.Contains(note.Error(), "line") }) {
					t.Errorf("got %v, %+v for\n%s", err, findings, log)
				}
			})
		}
	}
}
