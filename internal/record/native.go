package record

import (
	"cmp"
	"context"
	_ "embed"
	"os"
	"path/filepath"
	"runtime"

	"sangeo/internal/build"
	"sangeo/internal/record/snapshot"
	"sangeo/internal/record/snapshot/cprobe"
	"sangeo/internal/run"
	"sangeo/internal/text"
	"sangeo/internal/toolchain"
)

var (
	//go:embed support/cprobe/probe.h
	probeHeader string
	//go:embed support/cprobe/recorder.c
	recorderSource string
	//go:embed support/cprobe/pack.h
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

func nativeRecorder(ctx context.Context, p *build.Program) (*Recorder, error) {
	if p.Compiler.Family == toolchain.MSVC {
		return nil, variablesOfMSVC.With()
	}
	object, err := recorderObject(ctx, p)
	if err != nil {
		return nil, cannotRecord.With("cause", err)
	}
	for _, withLocals := range []bool{true, false} {
		probed, sites := cprobe.Insert(p.Source.Copy(), withLocals)
		folder, err := p.Link(ctx, probedRecipe(p, probed, object))
		if _, rejected := build.Rejection(err); rejected {
			continue
		} else if err != nil {
			return nil, cannotRecord.With("cause", err)
		}
		b := probedExecutable{Twin: p.Twin(folder)}
		if b.layout, err = cprobe.ReadLayout(b.Executable, p.Source.CopyName, sites); err != nil {
			return nil, cannotRecord.With("cause", err)
		}
		return &Recorder{run: b.run}, nil
	}
	return nil, probesRejected.With("file", p.Source.Name)
}

// recorderObject is compiled once for each toolchain.
func recorderObject(ctx context.Context, p *build.Program) ([]byte, error) {
	folder, err := p.Compiler.Compile(ctx, build.Recipe{
		Files:     map[string]string{"recorder.c": recorderSource, "pack.h": packHeader},
		Arguments: []string{"-x", "c", "-std=gnu11", "-O2", "-pipe", "-c", "recorder.c"},
	})
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(folder, "recorder.o"))
}

func probedRecipe(p *build.Program, probed string, object []byte) build.Recipe {
	flags := []string{"-O0", "-gdwarf-4", "-w", "-include", "sangeo_probe.h", "sangeo_recorder.o"}
	if p.Compiler.Family == toolchain.Clang {
		flags = append(flags, "-fstandalone-debug") // or it leaves some of the library's types undescribed
	}
	r := p.NativeRecipe(flags...)
	if runtime.GOOS != "windows" { // a few runs do not repay the slower link
		r = r.Without("-static")
	}
	r.Files[p.Source.CopyName], r.Files["sangeo_probe.h"], r.Files["sangeo_recorder.o"] = probed, probeHeader, string(object)
	return r
}

// A probedExecutable is a C or C++ program with a probe after every statement.
type probedExecutable struct {
	*build.Twin
	layout *cprobe.Layout
}

func (b probedExecutable) run(ctx context.Context, input []byte, limits run.Limits, options snapshot.Options) (recording *snapshot.Recording, o run.Outcome, err error) {
	options.Length = cmp.Or(options.Length, defaultLength)
	limits.Memory += 2 * cprobe.FileSize // for the recording, and the variables' last values
	plan := b.layout.Plan(options)
	var unread error
	o, err = b.RunBeside(ctx, input, limits, cprobe.FileName, plan.Write, func(path string) { recording, unread = plan.Read(path) })
	if unread != nil {
		return nil, o, cannotRecord.With("cause", unread)
	}
	return recording, o, err
}
