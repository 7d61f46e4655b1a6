package program

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"

	"sangeo/internal/program/process"
	"sangeo/internal/text"
)

// confineVariable, set to "off", runs everything with the user's own rights and environment.
const confineVariable = "SANGEO_CONFINE"

// A confinement is how closely a program and its compiler are held. The zero value is the closest.
type confinement struct {
	noSandbox        bool
	wholeEnvironment bool
	gap              *text.Message // why it is not confined, or nil
}

func unconfined(why text.Message) confinement {
	return confinement{noSandbox: true, wholeEnvironment: true, gap: &why}
}

// machineConfinement is the closest that this machine allows. A sandbox that leaks is still used.
func machineConfinement(ctx context.Context) (confinement, error) {
	if os.Getenv(confineVariable) == "off" {
		return unconfined(turnedOff.With("variable", confineVariable)), nil
	}
	proof, err := process.Prove(ctx)
	if err != nil || proof.Holds {
		return confinement{}, err
	}
	return confinement{noSandbox: !proof.Usable, gap: &proof.Why}, nil
}

// Unconfined says why no program is confined on this machine, if none is. An error means that
// nothing can be run at all.
func Unconfined(ctx context.Context) (why text.Message, is bool, err error) {
	held, err := machineConfinement(ctx)
	why, is = held.why()
	return why, is, err
}

func (c confinement) why() (why text.Message, is bool) {
	if c.gap == nil {
		return why, false
	}
	return *c.gap, true
}

// Unconfined says why this program is not confined, if it is not.
func (p *Program) Unconfined() (why text.Message, is bool) { return p.held.why() }

// sandbox is nil where there is to be none.
func (c confinement) sandbox(builds bool, writable ...string) *process.Sandbox {
	if c.noSandbox {
		return nil
	}
	return &process.Sandbox{Writable: writable, Builds: builds}
}

func (c confinement) environment(changes ...string) []string {
	if c.wholeEnvironment {
		return process.WholeEnvironment(changes...)
	}
	return process.Environment(changes...)
}

// runSandbox is for the runs in a workspace. A command may well build something first.
func (p *Program) runSandbox(w *workspace) *process.Sandbox {
	return p.held.sandbox(p.code == nil, append([]string{w.root}, p.writable...)...)
}

// buildSandbox is for a compiler, which may also keep its own cache.
func (p *Program) buildSandbox(draft string) *process.Sandbox {
	switch {
	case p.tool.Cache == "":
		return p.held.sandbox(true, draft)
	case runtime.GOOS == "windows": // labelling that cache would open it to every confined program
		return nil
	}
	return p.held.sandbox(true, draft, p.tool.Cache)
}

// semaphores is where Python's multiprocessing keeps its locks, if in a folder.
func semaphores() []string {
	if runtime.GOOS != "linux" {
		return nil
	}
	return []string{"/dev/shm"}
}

// buildConfined gives up confinement only for a toolchain that cannot work under it, as one from a
// snap cannot. The source has no say in that: its failure only prompts a trial with one of ours.
func (p *Program) buildConfined(ctx context.Context) error {
	err := p.buildIfAgreed(ctx)
	_, rejected := rejection(err)
	if _, unasked := errors.AsType[*NeedsConsent](err); err == nil || rejected || unasked || p.held.wholeEnvironment {
		return err
	}
	free := unconfined(toolchainHindered.With("tool", p.tool.Path))
	if p.buildsEmpty(ctx, p.held) || !p.buildsEmpty(ctx, free) {
		return err
	}
	p.closeCache()
	p.held = free
	return p.buildIfAgreed(ctx)
}

func (p *Program) buildIfAgreed(ctx context.Context) error {
	if why, is := p.held.why(); is && p.options.Foreign {
		if err := RequireConsent(why); err != nil {
			return err
		}
	}
	return p.buildInSomeCache(ctx)
}

var emptyPrograms = map[Language]string{
	C: "int main(void) { return 0; }\n", Cpp: "#include <iostream>\nint main() {}\n", Java: "class Main {}\n",
	Go: "package main\nfunc main() {}\n", Rust: "fn main() {}\n",
}

// buildsEmpty takes nothing from the source, its folder or its options.
func (p *Program) buildsEmpty(ctx context.Context, held confinement) bool {
	empty := &code{name: p.code.copyName, copyName: p.code.copyName, text: emptyPrograms[p.Language]}
	trial := &Program{Language: p.Language, code: empty, tool: p.tool, held: held}
	defer trial.Close()
	return trial.buildInSomeCache(ctx) == nil
}

// confineCommand confines a command whose needs are known: a runtime of ours that shows that it can
// start so, or a compiled program. It may write in the present folder, where it runs.
func (p *Program) confineCommand(ctx context.Context, path string, argv []string) (err error) {
	if p.held, err = machineConfinement(ctx); err != nil || p.held.wholeEnvironment {
		return err
	}
	if p.writable = []string{"."}; p.Language == Python || p.Language == PyPy {
		p.writable = append(p.writable, semaphores()...)
	}
	known := len(argv) == 1 && argv[0] != filepath.Base(argv[0]) && !isScript(path)
	if p.Language != Other {
		question := "--version"
		if p.Language == Java {
			question = "-version"
		}
		_, known, _ = process.Tool(ctx, process.Spec{Argv: []string{path, question}, Env: p.held.environment()}, p.held.sandbox(true))
	}
	if !known || runtime.GOOS == "windows" { // there the present folder would have to be labelled low
		p.held = unconfined(commandUnknown.With())
	}
	return nil
}

func isScript(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start := make([]byte, 2)
	_, _ = file.Read(start)
	return string(start) == "#!"
}

var (
	toolchainHindered = text.Entry{
		EN: "{tool} does not work when confined, so its programs are not confined.",
		KO: "{tool}{은/는} 격리된 상태에서 동작하지 않아, 이 도구를 쓰는 프로그램은 격리하지 않습니다.",
	}
	commandUnknown = text.Entry{
		EN: "This command after `--` is not confined. Give the source file to have it confined.",
		KO: "`--` 뒤에 적은 이 명령은 격리하지 않습니다. 격리하려면 소스 파일을 지정하세요.",
	}
	turnedOff = text.Entry{
		EN: "Programs are not confined, because {variable} is off.",
		KO: "{variable} 환경 변수가 off여서 프로그램을 격리하지 않습니다.",
	}
)
