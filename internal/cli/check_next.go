package cli

import (
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"sangeo/internal/problem"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
	"sangeo/internal/view"
)

// nextCommands suggests what to run after a failure. Without --out nothing is on disk, so a
// small input travels in the command itself.
func (r *checkRun) nextCommands(result *checked) []string {
	const mostEchoed = 160
	screen := terminal.Detect(r.Out)
	var purposes, commands []string
	suggest := func(purpose text.Entry, command string) {
		purposes = append(purposes, screen.Paint(terminal.Bold, r.word(purpose)))
		commands = append(commands, screen.Paint(terminal.Accent, terminal.Safe(command)))
	}
	shell, flags := terminal.DetectShell(), r.misreadingFlags(result.Diagnosis)
	inputs := []problem.Instance{result.Counterexample.Instance}
	if run, err := view.NewRun(r.problem, inputs, view.TellingCase(inputs, result.Diagnosis), result.Diagnosis); err == nil {
		if step := run.TellingStep(); step != view.EveryStep {
			flags = append(flags, "--step", strconv.Itoa(step))
		}
	}
	trace := func(file ...string) string {
		return r.commandLine(slices.Concat([]string{"trace", r.problem.ID}, file, flags)...)
	}
	if saved := result.saved; saved.input != "" {
		suggest(nextSaved, shell.Quote(saved.input, saved.expected, saved.actual))
		suggest(nextTrace, trace(saved.input))
		suggest(nextOpen, shell.Command(opener(), saved.replay))
		return terminal.Beside(1, purposes, commands)
	}
	if numbers := strings.Join(strings.Fields(result.Counterexample.Input), " "); len(numbers) <= mostEchoed {
		suggest(nextTrace, "echo "+numbers+" | "+trace())
	}
	suggest(nextSave, r.commandLine(r.repeatWith(result.Seed, "--out", "cases")...))
	return terminal.Beside(1, purposes, commands)
}

// misreadingFlags leaves out faults of output and state, which have no steps to show.
func (r *checkRun) misreadingFlags(reading problem.Reading) (flags []string) {
	for _, on := range reading {
		if r.misreading(on).Kind == problem.OfRules {
			flags = append(flags, "--misreading", on.Name())
		}
	}
	return flags
}

func (r *checkRun) repeatWith(seed uint64, extra ...string) []string {
	words := []string{"check", r.problem.ID}
	if r.source != "" {
		words = append(words, r.source)
	}
	words = slices.Concat(words, []string{"--seed", strconv.FormatUint(seed, 10)}, r.repeatFlags, extra)
	if r.source == "" {
		words = append(append(words, "--"), r.argv...)
	}
	return words
}

// repeatFlags lists the given flags that bear on the verdict.
func repeatFlags(flags *pflag.FlagSet) (words []string) {
	flags.Visit(func(flag *pflag.Flag) {
		name := "--" + flag.Name
		list, isList := flag.Value.(pflag.SliceValue)
		switch {
		case slices.Contains([]string{"seed", "out", "watch", "json", "jobs", "lang"}, flag.Name):
		case isList:
			for _, value := range list.GetSlice() {
				words = append(words, name, value)
			}
		case flag.NoOptDefVal == flag.Value.String():
			words = append(words, name)
		default:
			words = append(words, name+"="+flag.Value.String())
		}
	})
	return words
}

// opener is the command that opens a file in its usual program.
func opener() string {
	switch runtime.GOOS {
	case "windows":
		return "explorer"
	case "darwin":
		return "open"
	}
	return "xdg-open"
}

var (
	nextTrace = text.Entry{EN: "See each step:", KO: "단계별로 보기:"}
	nextSave  = text.Entry{EN: "Save a replay:", KO: "리플레이 저장:"}
	nextOpen  = text.Entry{EN: "Open the replay:", KO: "리플레이 열기:"}
	nextSaved = text.Entry{EN: "Saved:", KO: "저장한 파일:"}
)
