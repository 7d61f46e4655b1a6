package program

import (
	"context"
	_ "embed"
	"os"
	"path/filepath"
	"runtime"

	"sangeo/internal/program/snapshot/cprobe"
	"sangeo/internal/program/toolchain"
	"sangeo/internal/text"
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

func (p *Program) nativeRecorder(ctx context.Context) (*Recorder, error) {
	if p.tool.Family == toolchain.MSVC {
		return nil, variablesOfMSVC.With()
	}
	object, err := p.recorderObject(ctx)
	if err != nil {
		return nil, cannotRecord.With("cause", err)
	}
	for _, withLocals := range []bool{true, false} {
		probed, sites := cprobe.Insert(p.code.copy(), withLocals)
		tried := p.attemptC(ctx, p.probedRecipe(probed, object))
		if _, rejected := rejection(tried.err); rejected {
			continue
		} else if tried.err != nil {
			return nil, cannotRecord.With("cause", tried.err)
		}
		b := probedExecutable{program: p, executable: filepath.Join(tried.folder, executableName)}
		if b.layout, err = cprobe.ReadLayout(b.executable, p.code.copyName, sites); err != nil {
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
	r := p.asChosen(p.cRecipe(p.standard, p.linkFlags(append(flags, stackFlags(largestLinkedStack)...))...))
	if runtime.GOOS != "windows" { // a few runs do not repay the slower link
		r = r.without("-static")
	}
	r.files[p.code.copyName], r.files["sangeo_probe.h"], r.files["sangeo_recorder.o"] = probed, probeHeader, string(object)
	return r
}
