package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"sangeo/internal/cli"
	"sangeo/internal/problem"
	"sangeo/internal/problems"
	"sangeo/internal/program"
	"sangeo/internal/program/toolchain"
	"sangeo/internal/text"
)

func explained(t *testing.T, args ...string) string {
	t.Helper()
	var out, complaints strings.Builder
	if code := cli.Run(problems.All, append([]string{"explain"}, args...), cli.Streams{Out: &out, Err: &complaints}); code != 0 || complaints.Len() > 0 {
		t.Fatalf("explain %v: exit code %d, %s", args, code, &complaints)
	}
	return out.String()
}

func TestExplainCoversTheManualAndEveryPitfall(t *testing.T) {
	squeeze := func(prose string) string { return strings.Join(strings.Fields(prose), "") }
	for _, p := range problems.All {
		wanted := []text.Entry{p.Manual().Approach, p.Manual().Data, p.Manual().Cost, p.Manual().TooSlow}
		for _, pitfall := range p.Misreadings() {
			wanted = append(wanted, pitfall.Seems, pitfall.Rule, pitfall.Where)
		}
		for _, language := range []text.Language{text.English, text.Korean} {
			page := squeeze(explained(t, p.ID, "--lang", string(language)))
			for _, entry := range wanted {
				if prose := entry.In(language); prose == "" || !strings.Contains(page, squeeze(prose)) {
					t.Errorf("%s in %s lacks %q", p.ID, language, prose)
				}
			}
		}
	}
}

func TestExplainPrintsSolutionsThatTheJudgeAccepts(t *testing.T) {
	t.Setenv("SANGEO_CACHE", t.TempDir())
	for _, p := range problems.All {
		for suffix, kind := range map[string]toolchain.Kind{"cpp": toolchain.CXX, "java": toolchain.Java, "py": toolchain.Python} {
			t.Run(p.ID+"."+suffix, func(t *testing.T) {
				if _, err := toolchain.Local().Find(t.Context(), kind, ""); err != nil {
					t.Skip(err)
				}
				for _, language := range []string{"en", "ko"} {
					path := filepath.Join(t.TempDir(), p.Judge.JavaClass+"."+suffix)
					if err := os.WriteFile(path, []byte(explained(t, p.ID, "--language", suffix, "--lang", language)), 0o600); err != nil {
						t.Fatal(err)
					}
					judgeSolution(t, p, path)
				}
			})
		}
	}
}

func judgeSolution(t *testing.T, p *problem.Problem, path string) {
	t.Helper()
	built, err := program.Build(t.Context(), path, program.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer built.Close()
	judge := p.Judge
	demands := program.Demands{Judge: judge.Name, JavaClass: judge.JavaClass, JavaRelease: judge.JavaRelease, CppStandard: judge.CppStandard}
	for _, warning := range built.Warnings(t.Context(), demands) {
		t.Error(warning)
	}
	limits := program.Limits{Time: time.Minute, Memory: int64(p.Limits.MemoryMB) << 20, Stack: int64(judge.StackMB) << 20}
	for _, fixed := range p.FixedCases() {
		outcome, err := built.RunWarm(t.Context(), []byte(fixed.Instance.String()), limits)
		if want := fixed.Instance.Solve(); err != nil || outcome.Status != program.Finished || !problem.SameTokens(string(outcome.Stdout), want) {
			t.Fatalf("%s: got %q (status %d, %s, %v), want %q", fixed.Name, outcome.Stdout, outcome.Status, outcome.Stderr, err, want)
		}
	}
}
