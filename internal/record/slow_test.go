//go:build slow

package record_test

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"

	"sangeo/internal/build/buildtest"
	"sangeo/internal/record"
	"sangeo/internal/record/snapshot"
	"sangeo/internal/run"
)

const javaShapes = `package sea;
import java.util.*;
public class Solution {
    static int[][] board = new int[2][9];
    static final Map<Integer,Deque<Character>> cells = new HashMap<>(), spare = new HashMap<Integer,Deque<Character>>();
    enum Way { UP, DOWN { int f() { return 1; } }; int f() { return 0; } }
    static class Thing { final int row; Thing(int row) { this.row = row; } }
    static class Fish extends Thing implements Comparable<Fish> {
        static int born;
        Fish next = this; Way way = Way.DOWN;
        Fish(int row) { super(row); born++; }
        @Override @SuppressWarnings({"all"}) public int compareTo(Fish other) { return row - other.row; }
    }
    class Inner { static final int ONE = 1; }
    static <T> int spin(boolean seen[], Map<T, int[]> unused, int... rest) {
        while (true) if (seen[0]) return 1; else seen[0] = true;
    }
    static int upsets(boolean a) { int x; if (a && (x = 1) > 0) return x; return 0; }
    public static void main(String[] args) throws Exception {
        int n = new Scanner(System.in).nextInt(), late;
        boolean[] seen = new boolean[1];
        PriorityQueue<Fish> queue = new PriorityQueue<>((a, b) -> { return a.compareTo(b); });
        queue.add(new Fish(n)); queue.peek().compareTo(queue.peek());
        if (n > 0) late = 1; else late = 2;
        steps: for (int step = 0; step < 6; step++)
            switch (step % 2) {
                case 1: continue steps;
                default: board[1][0] = step + late; break;
            }
        do n--; while (n-- > 1);
        try (Scanner s = new Scanner("")) { s.next(); } catch (RuntimeException e) { ; } finally { cells.put(1, new ArrayDeque<>()); }
        cells.get(1).add('상');
        System.out.println(spin(seen, null) + upsets(true) + " " + n);
        if (n == -2) board[2][0] = 1;
        while (n == -3) { }
        System.exit(0);
    }
}
`

func TestRecordJava(t *testing.T) {
	r := recorderOf(t, buildtest.Text(t, "Solution.java", javaShapes))
	options := snapshot.Options{Visits: 4, Length: 2}
	const boards = "19:[[0 0 +] [0 0 +]], 28:[[0 0 +] [1 0 +]], 28:[[0 0 +] [3 0 +]], 28:[[0 0 +] [5 0 +]]"
	for range 2 { // the second run is in the same JVM
		recording, outcome := recordRun(t, r, "3", buildtest.Roomy, options)
		buildtest.WantOutput(t, outcome, "2 -1")
		wantChanges(t, recording, map[string]string{
			"board":           boards,
			"cells":           "19:<>, 31:<1:[]>, 32:<1:['상']>",
			"born":            "7:0, 11:1",
			"main.queue":      "22:[], 23:[(next=nil way=1 row=3)]",
			"main.late":       "24:1",
			"main.n":          "20:3, 30:2, 30:1, 30:0, 30:-1",
			"main.seen":       "21:[0], 16:[1]",
			"upsets.a":        "",
			"compareTo.other": "",
		})
		if visits := visitsTo(recording, 25, 29); visits != 4 {
			t.Errorf("%d visits to the end of the loop's body", visits)
		}
	}
	brief := run.Limits{Time: buildtest.Roomy.Time / 10, Memory: buildtest.Roomy.Memory}
	for input, status := range map[string]run.Status{"0": run.Crashed, "-1": run.TimedOut} {
		recording, outcome := recordRun(t, r, input, brief, snapshot.Options{Length: 1, Follow: []string{"main.late", "main.step"}})
		wantChanges(t, recording, map[string]string{"main.late": "24:2", "main.step": "25:0, 25:1, 25:2, 25:3, 25:4, 25:5", "board": ""})
		if outcome.Status != status {
			t.Errorf("input %s: status %d", input, outcome.Status)
		}
	}
}

func TestRecordFromSeveralGoroutines(t *testing.T) {
	r := recorderOf(t, buildtest.Text(t, "a.py", "n = int(input())\n"))
	var all sync.WaitGroup
	for n := range 4 {
		all.Go(func() {
			recording, _, err := r.Run(context.Background(), fmt.Append(nil, n), buildtest.Roomy, snapshot.Options{Visits: 1})
			if err != nil {
				t.Error(err)
				return
			}
			wantChanges(t, recording, map[string]string{"n": fmt.Sprint("1:", n)})
		})
	}
	all.Wait()
}

func TestRecordingStopsAtItsLimitAndTheProgramRunsOn(t *testing.T) {
	r := recorderOf(t, buildtest.Text(t, "a.py", "for i in range(100000):\n    text = str(i) * 99\nprint(i)\n"))
	recording, outcome := recordRun(t, r, "", buildtest.Roomy, snapshot.Options{Follow: []string{"text"}})
	buildtest.WantOutput(t, outcome, "99999")
	if count := len(recording.Snapshots); !recording.Cut || count == 0 || count > record.LargestRecording/99 {
		t.Errorf("%d snapshots; cut: %t", count, recording.Cut)
	}
}

// These change nested data at random, and print it after each change as spelt would.
const (
	pythonChurn = `import random, collections
class Box:
    def __init__(self, item): self.item = item
def make(depth):
    kind, parts = random.randrange(7 if depth else 2), range(random.randrange(3))
    if kind < 2: return [random.randrange(3), None][kind]
    if kind == 2: return Box(make(depth - 1))
    if kind == 3: return {(random.randrange(2), i): make(depth - 1) for i in parts}
    return [list, tuple, collections.deque][kind - 4]([make(depth - 1) for _ in parts])
def change(v, depth=3):
    if isinstance(v, Box): v.item = change(v.item, depth - 1)
    elif isinstance(v, (list, dict, collections.deque)) and v and random.randrange(5):
        key = random.choice(list(v) if isinstance(v, dict) else range(len(v)))
        v[key] = change(v[key], depth - 1)
    else: return make(max(depth, 0))
    return v
def spelt(v):
    if isinstance(v, Box): return "(item=%s)" % spelt(v.item)
    if isinstance(v, dict): return "<%s>" % " ".join(spelt(k) + ":" + spelt(v[k]) for k in v)
    return "nil" if v is None else str(v) if isinstance(v, int) else "[%s]" % " ".join(map(spelt, v))
random.seed(1)
data = [None] * 3
for step in range(300):
    data[step % 3] = make(3) if step % 20 == 0 else change(data[step % 3])
    print(spelt(data))
`
	javaChurn = `import java.util.*;
public class Main {
    static Random random = new Random(1);
    static Object[] data = new Object[3];
    static class Box { Object item; Box(Object item) { this.item = item; } }
    static Object make(int depth) {
        int kind = random.nextInt(depth > 0 ? 6 : 3), parts = random.nextInt(3);
        if (kind < 3) return kind == 0 ? null : kind == 1 ? (Object) parts : new int[parts];
        if (kind == 3) return new Box(make(depth - 1));
        Map<Integer, Object> map = new TreeMap<>();
        while (parts-- > 0) map.put(random.nextInt(3), make(depth - 1));
        return kind == 4 ? map : map.values().toArray();
    }
    static Object change(Object v) {
        if (random.nextInt(5) == 0) return make(3);
        if (v instanceof Box) ((Box) v).item = change(((Box) v).item);
        if (v instanceof int[] && ((int[]) v).length > 0) ((int[]) v)[0]++;
        if (v instanceof Object[] && ((Object[]) v).length > 0) ((Object[]) v)[0] = change(((Object[]) v)[0]);
        if (v instanceof Map) ((Map<Integer, Object>) v).put(1, change(((Map<?, ?>) v).get(1)));
        return v;
    }
    static String spelt(Object v) {
        if (v instanceof Box) return "(item=" + spelt(((Box) v).item) + ")";
        StringJoiner all = new StringJoiner(" ");
        if (v instanceof Map) ((Map<?, ?>) v).forEach((key, item) -> all.add(key + ":" + spelt(item)));
        if (v instanceof int[]) for (int item : (int[]) v) all.add("" + item);
        if (v instanceof Object[]) for (Object item : (Object[]) v) all.add(spelt(item));
        return v == null ? "nil" : v instanceof Integer ? "" + v : v instanceof Map ? "<" + all + ">" : "[" + all + "]";
    }
    public static void main(String[] args) {
        for (int step = 0; step < 300; step++) {
            data[step % 3] = change(data[step % 3]);
            System.out.println(spelt(data));
        }
    }
}
`
)

func TestRecordedChangesAddUpToWhatTheProgramSees(t *testing.T) {
	for _, churn := range []struct {
		name, text string
		printLine  int
	}{{"a.py", pythonChurn, 25}, {"Main.java", javaChurn, 33}} {
		t.Run(churn.name, func(t *testing.T) {
			recording, outcome := recordRun(t, recorderOf(t, buildtest.Text(t, churn.name, churn.text)), "", buildtest.Roomy, snapshot.Options{Visits: 300, Follow: []string{"data"}})
			printed, compared := strings.Split(string(outcome.Stdout), "\n"), 0
			var data snapshot.Value
			for _, s := range recording.Snapshots {
				for _, variable := range s.Changed {
					data = variable.Value
				}
				if s.Site.Line != churn.printLine {
					continue
				}
				if got, want := spelt(data), strings.TrimSpace(printed[compared]); got != want {
					t.Fatalf("step %d:\n got %s\nwant %s", compared, got, want)
				}
				compared++
			}
			if compared != 300 {
				t.Errorf("%d steps were recorded: %s", compared, outcome.Stderr)
			}
		})
	}
}
