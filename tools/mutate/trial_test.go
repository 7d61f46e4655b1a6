package main

import (
	"os"
	"strings"
	"testing"

	"sangeo/internal/problems"
	"sangeo/internal/program/toolchain"
)

func TestTrialTellsTheFatesApart(t *testing.T) {
	t.Setenv("SANGEO_CACHE", t.TempDir())
	for _, test := range []struct {
		language string
		kind     toolchain.Kind
		frame    string // BODY may change x, which is read and then printed
		bodies   map[fate]string
	}{
		{"cpp", toolchain.CXX, "#include <cstdio>\nint main() {\nint x;\nscanf(\"%d\", &x);\nBODY\nprintf(\"%d\", x);\n}\n", map[fate]string{
			uncompiled: "y++;", wrongAnswer: "x++;", crashed: "return 3;", overLimit: "for (;;) puts(\"x\");", survived: "x %= 9;",
		}},
		{"java", toolchain.Java, "import java.util.*;\nclass Solution { public static void main(String[] a) {\nint x = new Scanner(System.in).nextInt();\nBODY\nSystem.out.print(x);\n} }\n", map[fate]string{
			uncompiled: "y++;", wrongAnswer: "x++;", crashed: "x /= 0;", overLimit: "while (x > 0);", survived: "x %= 9;",
		}},
		{"python", toolchain.Python, "x = int(input())\nBODY\nprint(x)\n", map[fate]string{
			uncompiled: "x +", wrongAnswer: "x += 1", crashed: "x /= 0", overLimit: "while x: print('x' * 999)", survived: "x %= 9",
		}},
	} {
		t.Run(test.language, func(t *testing.T) {
			if tool, err := toolchain.Local().Find(t.Context(), test.kind, ""); err != nil || tool.Family == toolchain.MSVC {
				t.Skip("no suitable toolchain: ", err)
			}
			with := func(body string) string { return strings.Replace(test.frame, "BODY", body, 1) }
			var mutants []mutant
			for want := range survived + 1 {
				mutants = append(mutants, mutant{source: with(test.bodies[want])})
			}
			trial := trial{[]*probe{{"five", "5\n", "5"}}, []*probe{{"ten", "10\n", "10"}}, t.TempDir()}
			results, err := trial.run(t.Context(), syntaxFor(t, test.language), with(""), mutants)
			if err != nil {
				t.Fatal(err)
			}
			for want, got := range results {
				if got.fate != fate(want) {
					t.Errorf("%s: got fate %d, want %d", test.bodies[fate(want)], got.fate, want)
				}
			}
			if results[survived].killer != trial.extra[0] {
				t.Error("the search did not find the input that the survivor fails")
			}
			if _, err := trial.run(t.Context(), syntaxFor(t, test.language), with(test.bodies[wrongAnswer]), nil); err == nil {
				t.Error("a wrong program was taken as the unchanged one")
			}
		})
	}
}

func TestScoreDistrustsTheListOfEquivalents(t *testing.T) {
	killer := &probe{name: "five"}
	var out strings.Builder
	got := scoreOf(&out, []result{
		{mutant{key: "killed"}, crashed, killer},
		{mutant{key: "alive"}, survived, nil},
		{mutant{key: "same"}, survived, nil},
		{mutant{key: "found by search"}, survived, killer},
		{mutant{key: "killed by the suite"}, wrongAnswer, killer},
		{mutant{key: "broken"}, uncompiled, nil},
	}, map[string]string{"same": "Why.", "found by search": "Why.", "killed by the suite": "Why.", "gone": "Why."})
	if got.share() != 0.5 || got.equivalent != 1 || got.mislisted != 3 {
		t.Errorf("got %v, with %d mislisted\n%s", got, got.mislisted, &out)
	}
}

func TestEveryListedEquivalentIsAMutant(t *testing.T) {
	t.Chdir("../..")
	files, _ := os.ReadDir(equivalentsFolder)
	unread := len(files)
	for _, p := range problems.All {
		subjects, err := subjectsOf(p.ID, syntaxes)
		if err != nil {
			t.Fatal(err)
		}
		for _, s := range subjects {
			unread -= min(1, len(s.equivalents))
			for _, m := range mutantsOf(s.source, s.syntax) {
				delete(s.equivalents, m.key)
			}
			for key := range s.equivalents {
				t.Errorf("%s has no mutant %s", s.name, key)
			}
		}
	}
	if unread != 0 {
		t.Errorf("%d lists belong to no program", unread)
	}
}
