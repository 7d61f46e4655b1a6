// Package program builds a learner's program and runs it under limits.
//
// Build and Command make a Program. Run starts it afresh, as a judge does; RunWarm spares Python
// and Java their start-up. What the program does wrong is an Outcome or a CompileError. Every
// other error is a fault of ours or of the machine, and must never become a verdict.
package program

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"sangeo/internal/program/cache"
	"sangeo/internal/program/toolchain"
	"sangeo/internal/text"
)

// Options say how to build.
type Options struct {
	Tools map[Language]string // a file, a command or an install folder; ahead of SANGEO_CXX and its kin
	PyPy  bool                // run Python sources with PyPy

	Includes []string // C and C++: more folders to look in for headers
	Standard string   // C++: the one to try first, such as "c++23"; a compiler without it uses its newest
	Testlib  string   // C and C++: where testlib.h is, if not on the compiler's own path
	Untimed  bool     // a problem setter's tool: it opens the files that it names, and a quick build matters more than quick runs

	Foreign bool // a folder's or a group's: it is not built unconfined without the user's consent

	JavaRelease int // the judge's; a source that compiles for it needs no second compile for Warnings
	Ahead       Ahead

	pythonMode string // holds the warm runner to one mode, for tests
}

// A CompileError is a source that its compiler rejects.
type CompileError struct {
	Output string // the compiler's words, with the learner's file name
	Hints  []text.Message
}

func (e *CompileError) Error() string { return e.Output }

// FirstLine is the first line that names an error, or else the first of all.
func (e *CompileError) FirstLine() string {
	lines := strings.Split(strings.TrimSpace(e.Output), "\n")
	first := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(strings.ToLower(line), "error:") })
	return strings.TrimSpace(lines[max(first, 0)])
}

// A Program is ready to run. Any number of goroutines may run it at once.
type Program struct {
	Language Language

	code  *code // nil for a command
	tool  toolchain.Tool
	cache *cache.Cache
	built string // the folder of a compiled program
	files files
	late  lateInputs

	held     confinement
	writable []string // the folders, besides its run folder, that a run may write in

	options Options
	// rebuild makes a compiled program again, after the cache has lost it.
	rebuild func(context.Context) error

	salt        string // keeps apart the builds of a source that includes files which may change
	standard    string // C and C++: the one that accepted the source
	lean        bool   // it was built with lean headers
	objection   string // why the first standard did not
	release     int    // Java: the older one for which it was compiled, or 0
	checked     *Program
	checkedOnce sync.Once

	cold launcher
	warm launcher // nil if there is no warm runner

	slots                  pool[*slot]
	runners                pool[*runner]
	recorders              pool[io.Closer] // what its Recorders keep between runs
	slotCores, runnerCores coreSet
	wasted                 atomic.Int32 // runners in a row that served next to nothing
	spoiled                atomic.Bool  // a case has killed a runner, or left something behind in it
	background, ahead      sync.WaitGroup
	stopAhead              func()
}

// A launcher says how to start a process.
type launcher func(context.Context, setting) (launch, error)

type launch struct {
	argv []string
	env  []string // changes, as process.Environment takes them
}

// Build compiles the source at path, or finds it in the cache. The file is only read.
func Build(ctx context.Context, path string, options Options) (*Program, error) {
	p := &Program{Language: languageOfFile(path), options: options}
	if p.Language == Python && options.PyPy {
		p.Language = PyPy
	}
	if err := p.build(ctx, path, options); err != nil {
		_ = p.Close()
		return nil, err
	}
	return p, nil
}

func (p *Program) build(ctx context.Context, path string, options Options) (err error) {
	if p.code, err = readCode(path, p.Language); err != nil {
		return err
	}
	if !options.Untimed {
		if p.files, err = p.code.followRedirects(p.Language); err != nil {
			return err
		}
	}
	if p.options.Includes, p.salt, err = p.includedFiles(); err != nil {
		return cannotRead.With("cause", err)
	}
	override := cmp.Or(options.Tools[p.Language], options.Tools[languageOfFile(path)]) // Python's serves PyPy too
	if p.tool, err = toolchain.Local().Find(ctx, p.Language.traits().toolchain, override); err != nil {
		return err
	}
	if p.held, err = machineConfinement(ctx); err != nil {
		return err
	}
	return p.buildConfined(ctx)
}

func (p *Program) buildInSomeCache(ctx context.Context) (err error) {
	for _, open := range []func() (*cache.Cache, error){cache.Open, cache.OpenTemporary} {
		if p.cache, err = open(); err != nil {
			break
		}
		p.buildAhead(ctx)
		err = p.buildInCache(ctx)
		if _, unusable := errors.AsType[*cache.UnusableError](err); !unusable {
			return err
		}
		p.closeCache()
	}
	p.cache = nil
	return cannotPrepare.With("cause", err)
}

func (p *Program) closeCache() {
	if p.endBackground(); p.cache != nil {
		_ = p.cache.Close()
	}
}

func (p *Program) buildInCache(ctx context.Context) error {
	switch p.Language {
	case Java:
		return p.buildJava(ctx)
	case Python, PyPy:
		return p.buildPython(ctx)
	case JavaScript:
		return p.buildJavaScript(ctx)
	}
	return p.buildNative(ctx)
}

// Command wraps a command line, which runs in the present folder.
func Command(argv []string) (*Program, error) {
	if len(argv) == 0 {
		return nil, noCommand.With()
	}
	path, err := exec.LookPath(argv[0])
	if err != nil && !errors.Is(err, exec.ErrDot) {
		return nil, unknownCommand.With("command", argv[0])
	}
	if path, err = filepath.Abs(path); err != nil {
		return nil, err
	}
	p, arguments := &Program{Language: languageOfCommand(argv[0])}, slices.Clone(argv[1:])
	if p.Language != Other && len(arguments) > 0 && languageOfFile(arguments[0]) != Other {
		if _, err := os.Stat(arguments[0]); err != nil { // a mistyped name must not pass for a crash
			return nil, cannotRead.With("cause", err)
		}
	}
	if filepath.Base(filepath.Dir(path)) == "shims" && (p.Language == Python || p.Language == PyPy) {
		// A pyenv shim takes several times as long as Python itself to start.
		if tool, err := toolchain.Local().Find(context.Background(), toolchain.Python, path); err == nil {
			path = tool.Path
		}
	}
	if err := p.confineCommand(context.Background(), path, argv); err != nil {
		return nil, err
	}
	p.cold = func(_ context.Context, s setting) (launch, error) {
		var flags []string
		switch {
		case p.Language == Java && !strings.Contains(strings.Join(arguments, " "), "-X"):
			flags = jvmFlags(s)
		case p.Language == JavaScript:
			flags = nodeFlags(s)
		}
		return launch{argv: slices.Concat([]string{path}, flags, arguments), env: unbufferedIf(s.merge)}, nil
	}
	return p, nil
}

// Close ends the program's processes and removes its temporary files. No run may be under way.
func (p *Program) Close() error {
	err := errors.Join(p.slots.close(), p.runners.close(), p.recorders.close())
	if p.checked != nil {
		err = errors.Join(err, p.checked.Close())
	}
	p.endBackground()
	if p.cache != nil {
		err = errors.Join(err, p.cache.Close())
	}
	return err
}

// inLearnersTerms puts the learner's file name where a message has our copy's.
func (p *Program) inLearnersTerms(message []byte, folder string) []byte {
	if p.code == nil || len(message) == 0 {
		return message
	}
	copied, name := p.code.copyName, p.code.name
	return []byte(strings.NewReplacer(
		folder+string(os.PathSeparator)+copied, name, "./"+copied, name, `.\`+copied, name, copied, name,
	).Replace(string(message)))
}
