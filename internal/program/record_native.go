package program

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"sangeo/internal/program/probe"
	"sangeo/internal/program/snapshot"
	"sangeo/internal/program/toolchain"
	"sangeo/internal/text"
)

var (
	//go:embed support/probe.h
	probeHeader string
	//go:embed support/recorder.c
	recorderSource string
	//go:embed support/pack.h
	packHeader string
)

var (
	variablesOfMSVC = text.Entry{
		EN: "the variables of a program built with Visual C++ cannot be read. They can with GCC or Clang.",
		KO: "Visual C++로 빌드한 프로그램의 변수는 읽을 수 없습니다. GCC나 Clang을 쓰면 읽을 수 있습니다.",
	}
	probesRejected = text.Entry{
		EN: "the variables of {file} cannot be read, because it does not compile with the code that reads them",
		KO: "변수를 읽는 코드를 넣으면 컴파일되지 않아 {file}의 변수를 읽을 수 없습니다",
	}
)

// A nativeProbes is a C or C++ program with a probe after every statement.
type nativeProbes struct {
	program    *Program
	executable string
	layout     *probe.Layout
}

func (p *Program) nativeRecorder(ctx context.Context) (*Recorder, error) {
	if p.tool.Family == toolchain.MSVC {
		return nil, variablesOfMSVC.With()
	}
	object, err := p.recorderObject(ctx)
	if err != nil {
		return nil, cannotRecord.With("cause", err)
	}
	for _, withLocals := range []bool{true, false} {
		probed, sites := probe.Insert(p.code.copy(), withLocals)
		tried := p.attemptC(ctx, p.probedRecipe(probed, object))
		if _, rejected := rejection(tried.err); rejected {
			continue
		} else if tried.err != nil {
			return nil, cannotRecord.With("cause", tried.err)
		}
		b := nativeProbes{program: p, executable: filepath.Join(tried.folder, executableName)}
		if b.layout, err = probe.ReadLayout(b.executable, p.code.copyName, sites); err != nil {
			return nil, cannotRecord.With("cause", err)
		}
		return &Recorder{run: b.run}, nil
	}
	return nil, probesRejected.With("file", p.code.name)
}

// recorderObject is compiled once for each toolchain.
func (p *Program) recorderObject(ctx context.Context) ([]byte, error) {
	folder, err := p.compile(ctx, recipe{
		files:     map[string]string{"recorder.c": recorderSource, "pack.h": packHeader},
		arguments: []string{"-x", "c", "-std=gnu11", "-O2", "-pipe", "-c", "recorder.c"},
	})
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(folder, "recorder.o"))
}

func (p *Program) probedRecipe(probed string, object []byte) recipe {
	flags := []string{"-O0", "-gdwarf-4", "-w", "-include", "sangeo_probe.h", "sangeo_recorder.o"}
	if p.tool.Family == toolchain.Clang {
		flags = append(flags, "-fstandalone-debug") // or it leaves some of the library's types undescribed
	}
	if runtime.GOOS == "darwin" {
		flags = append(flags, fmt.Sprintf("-Wl,-stack_size,%#x", largestLinkedStack))
	}
	r := p.cRecipe(p.standard, p.linkFlags(flags)...)
	if runtime.GOOS != "windows" { // a few runs do not repay the slower link
		r = r.without("-static")
	}
	if p.lean {
		r, _ = p.withLeanHeaders(r)
	}
	r.files[p.code.copyName], r.files["sangeo_probe.h"], r.files["sangeo_recorder.o"] = probed, probeHeader, string(object)
	return r
}

// run borrows one of the program's slots, which has its files laid out.
func (b nativeProbes) run(ctx context.Context, input []byte, limits Limits, options snapshot.Options) (*snapshot.Recording, Outcome, error) {
	p := b.program
	s, ok := p.slots.take()
	if !ok {
		var err error
		if s, err = p.newSlot(); err != nil {
			return nil, Outcome{}, cannotPrepare.With("cause", err)
		}
	}
	recording, outcome, err := b.runIn(ctx, s, input, limits, options)
	if s.spec = nil; err == nil && outcome.Status == Finished {
		p.slots.put(s)
	} else {
		_ = s.Close()
	}
	return recording, outcome, err
}

func (b nativeProbes) runIn(ctx context.Context, s *slot, input []byte, limits Limits, options snapshot.Options) (*snapshot.Recording, Outcome, error) {
	options.Length = cmp.Or(options.Length, defaultLength)
	plan, path := b.layout.Plan(options), filepath.Join(s.folder, probe.FileName)
	defer os.Remove(path)
	if err := plan.Write(path); err != nil {
		return nil, Outcome{}, cannotPrepare.With("cause", err)
	}
	limits.Memory += 2 * probe.FileSize // for the recording, and the variables' last values
	how, err := b.program.launchOf(b.executable, limits.setting())
	if err != nil {
		return nil, Outcome{}, err
	}
	s.spec, s.setting = s.workspace.spec(how, limits.setting()), limits.setting()
	outcome, _, err := b.program.runIn(ctx, s, input, limits)
	if err != nil {
		return nil, outcome, err
	}
	recording, err := plan.Read(path)
	if err != nil {
		return nil, outcome, cannotRecord.With("cause", err)
	}
	return recording, outcome, nil
}

func (p *Program) launchOf(executable string, s setting) (how launch, err error) {
	if runtime.GOOS == "windows" {
		executable, err = p.copyWithStack(executable, min(s.stack, largestLinkedStack))
	}
	return launch{argv: []string{executable}, env: p.tool.Env}, err
}
