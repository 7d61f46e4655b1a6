package program

import (
	"context"

	"sangeo/internal/program/snapshot"
	"sangeo/internal/text"
)

var (
	variablesOfCommand = text.Entry{
		EN: "the variables of a command after `--` cannot be read. Give the source file instead.",
		KO: "`--` 뒤에 적은 명령으로는 변수를 읽을 수 없습니다. 소스 파일을 지정해 주세요.",
	}
	variablesOfLanguage = text.Entry{
		EN: "the variables of a {language} program cannot be read",
		KO: "{language} 프로그램의 변수는 읽을 수 없습니다",
	}
	cannotRecord = text.Entry{
		EN: "the program's variables could not be read: {cause}",
		KO: "프로그램의 변수를 읽지 못했습니다: {cause}",
	}
)

// A Recorder runs a second build of a program, which reports what its variables hold. It lasts
// until the program is closed.
type Recorder struct {
	run func(context.Context, []byte, Limits, snapshot.Options) (*snapshot.Recording, Outcome, error)
}

// Recorder prepares a second, instrumented build, which is cached like the normal one. Its error
// says in the learner's words why variables cannot be read.
func (p *Program) Recorder(ctx context.Context) (*Recorder, error) {
	if p.code == nil {
		return nil, variablesOfCommand.With()
	}
	switch p.Language {
	case Python, PyPy:
		return p.pythonRecorder(ctx)
	case Java:
		return p.javaRecorder(ctx)
	case C, Cpp:
		return p.nativeRecorder(ctx)
	}
	return nil, variablesOfLanguage.With("language", p.Language.Name())
}

// Run records one run, up to its crash or time-out if it has one. Recording takes time, so the
// outcome is no verdict. Any number of goroutines may call it at once.
func (r *Recorder) Run(ctx context.Context, input []byte, limits Limits, options snapshot.Options) (*snapshot.Recording, Outcome, error) {
	return r.run(ctx, input, limits, options)
}
