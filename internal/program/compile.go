package program

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sangeo/internal/decode"
	"sangeo/internal/program/cache"
	"sangeo/internal/program/process"
)

// A recipe is one run of the toolchain in a folder of its own. It names its files by relative
// paths, because MinGW cannot open a path with Hangul in it.
type recipe struct {
	files     map[string]string
	arguments []string
	env       []string
	// speedUps are arguments that do not change the result, and so are no part of its name.
	speedUps []string
	// salt keeps apart builds that depend on something beyond the recipe.
	salt string
}

// logName is the file in which an entry keeps what its compiler said.
const logName = "compiler.log"

func (p *Program) recipe(arguments ...string) recipe {
	return recipe{files: map[string]string{p.code.copyName: p.code.copy()}, arguments: arguments}
}

func (r recipe) without(flag string) recipe {
	r.arguments = slices.DeleteFunc(slices.Clone(r.arguments), func(other string) bool { return other == flag })
	return r
}

// readLog is what the compiler said as it made the entry in a folder.
func readLog(folder string) string {
	log, _ := os.ReadFile(filepath.Join(folder, logName))
	return string(log)
}

// entryFor is where the recipe's result is kept. One that was made unconfined must not pass for
// proof that the toolchain works confined.
func (p *Program) entryFor(r recipe) string {
	ingredients := slices.Concat([]string{p.tool.Path, p.tool.Version, r.salt, fmt.Sprint(p.held.wholeEnvironment)}, r.arguments, r.env)
	if info, err := os.Stat(p.tool.Path); err == nil {
		ingredients = append(ingredients, fmt.Sprint(info.Size(), info.ModTime().Unix()))
	}
	for _, name := range slices.Sorted(maps.Keys(r.files)) {
		ingredients = append(ingredients, name, r.files[name])
	}
	return p.cache.Path(ingredients...)
}

// compile returns the folder that holds the recipe's result. A rejection is a *CompileError.
func (p *Program) compile(ctx context.Context, r recipe) (folder string, err error) {
	folder = p.entryFor(r)
	return folder, p.cache.Ensure(folder, func(draft string) error {
		if err := writeFiles(draft, r.files); err != nil {
			return &cache.UnusableError{Cause: err}
		}
		temporary := []string{"TMPDIR=" + draft, "TMP=.", "TEMP=."} // so that a killed compiler leaves nothing
		ownCaches := []string{"CCACHE_DISABLE=1"}                   // it could not write its cache, and we have one
		output, ok, err := process.Tool(ctx, process.Spec{
			Argv: slices.Concat([]string{p.tool.Path}, r.speedUps, r.arguments),
			Env:  p.held.environment(slices.Concat(p.tool.Env, temporary, ownCaches, r.env)...),
			Dir:  draft,
		}, p.buildSandbox(draft))
		if err != nil {
			return err
		}
		words := string(p.inLearnersTerms([]byte(decode.Text(output)), draft))
		if !ok {
			return failureOf(words)
		}
		if err := writeFiles(draft, map[string]string{logName: decode.Text(output)}); err != nil {
			return &cache.UnusableError{Cause: err}
		}
		return nil
	})
}

// failureOf tells the machine's troubles from the source's, in a failed compiler's words.
func failureOf(words string) error {
	for _, trouble := range [...]string{"No space left on device", "quota exceeded", "not enough space on the disk"} {
		if strings.Contains(words, trouble) {
			return &cache.UnusableError{Cause: errors.New(trouble)}
		}
	}
	if strings.Contains(words, "Too many open files") {
		return process.TooManyFiles.With()
	}
	return &CompileError{Output: words}
}

func writeFiles(folder string, files map[string]string) error {
	for name, content := range files {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600)); err != nil {
			return err
		}
	}
	return nil
}

// rejection is what the compiler said, if err is a compile error.
func rejection(err error) (output string, rejected bool) {
	if failure, ok := errors.AsType[*CompileError](err); ok {
		return failure.Output, true
	}
	return "", false
}

// blame keeps a broken toolchain from passing for a compile error. Before its word is taken, it
// must show that it can build a sound source.
func (p *Program) blame(ctx context.Context, err error, r recipe, soundSource string) error {
	if _, rejected := rejection(err); !rejected {
		return err
	}
	r.files = maps.Clone(r.files)
	r.files[p.code.copyName] = soundSource
	_, trial := p.compile(ctx, r)
	if output, rejected := rejection(trial); rejected {
		return brokenToolchain.With("tool", p.tool.Path, "output", strings.TrimSpace(output))
	} else if trial != nil {
		return trial
	}
	return err
}

// compileSource is compile for the learner's own source.
func (p *Program) compileSource(ctx context.Context, r recipe, soundSource string) (string, error) {
	folder, err := p.compile(ctx, r)
	return folder, p.blame(ctx, err, r, soundSource)
}
