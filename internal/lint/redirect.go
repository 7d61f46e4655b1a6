package lint

import (
	"context"
	"slices"

	"sangeo/internal/build"
	"sangeo/internal/run"
	"sangeo/internal/source"
	"sangeo/internal/text"
)

// Redirects learns what a program's files mean for the judge, by running it as the judge
// would: with no file laid out, and only standard output read. The inputs are some that it is known
// to answer. A program that opens no file is not run.
func Redirects(ctx context.Context, p *build.Program, inputs []string, limits run.Limits) (found Objections, err error) {
	late := p.LateInputs()
	if p.Source == nil || len(p.Source.Redirects) == 0 && len(late) == 0 {
		return found, nil
	}
	needsFiles, answerFile := false, ""
	for i := 0; i < len(inputs) && !needsFiles; i++ {
		if needsFiles, answerFile, err = p.NeedsFiles(ctx, []byte(inputs[i]), limits); err != nil {
			return found, err
		}
	}
	// A file that is written beside standard output is a mere log, unless it held the answer.
	redirects := slices.DeleteFunc(slices.Clone(p.Source.Redirects), func(r source.Redirect) bool {
		return r.Writes && !r.ReplacesStdout && !slices.Contains(r.Names, answerFile)
	})
	redirects = slices.CompactFunc(redirects, func(a, b source.Redirect) bool { return a.Line == b.Line })
	blamed := func(r source.Redirect) bool { return !r.Guarded && !r.Uncalled }
	if needsFiles && !slices.ContainsFunc(redirects, blamed) && !source.AsksWhereItRuns(p.Source.Tokens) {
		blamed = func(r source.Redirect) bool { return !r.Guarded || !r.Uncalled } // its test holds everywhere
	}
	for _, r := range redirects {
		certain, message := needsFiles && blamed(r), mayReadFile
		switch {
		case !certain && r.Uncalled:
			continue
		case certain && r.ReplacesStdout:
			message = writesFile
		case certain && r.Writes:
			message = answersInFile
		case certain:
			message = readsFile
		case r.Writes:
			message = mayWriteFile
		}
		found.add(certain, message.With("file", p.Source.Name, "line", r.Line))
	}
	if len(late) > 0 && !slices.ContainsFunc(redirects, func(r source.Redirect) bool { return !r.Writes }) {
		found.add(!source.AsksWhereItRuns(p.Source.Tokens), readFile.With("file", p.Source.Name, "name", late[0]))
	}
	return found, nil
}

var (
	readsFile = text.Entry{
		EN: "{file}:{line} redirects input to a file. The judge has no such file: remove that line before you submit.",
		KO: "{file} {line}번째 줄에서 입력을 파일로 받고 있습니다. 채점 서버에는 그 파일이 없으니 제출하기 전에 그 줄을 지우세요.",
	}
	mayReadFile = text.Entry{
		EN: "{file}:{line} may redirect input to a file. The judge has no such file: unless the program then reads standard input, remove that line before you submit.",
		KO: "{file} {line}번째 줄에서 입력을 파일로 받는 것 같습니다. 채점 서버에는 그 파일이 없으니, 파일이 없을 때 표준 입력을 읽는 코드가 아니라면 제출하기 전에 지우세요.",
	}
	readFile = text.Entry{
		EN: "{file} redirects input to the file {name}. The judge has no such file: remove that line before you submit.",
		KO: "{file}에서 입력을 {name} 파일로 받고 있습니다. 채점 서버에는 그 파일이 없으니 제출하기 전에 그 줄을 지우세요.",
	}
	writesFile = text.Entry{
		EN: "{file}:{line} redirects output to a file. The judge reads only standard output: remove that line before you submit.",
		KO: "{file} {line}번째 줄에서 출력을 파일로 보내고 있습니다. 채점 서버는 표준 출력만 읽으니 제출하기 전에 그 줄을 지우세요.",
	}
	mayWriteFile = text.Entry{
		EN: "{file}:{line} may redirect output to a file. The judge reads only standard output: unless that line is skipped there, remove it before you submit.",
		KO: "{file} {line}번째 줄에서 출력을 파일로 보내는 것 같습니다. 채점 서버는 표준 출력만 읽으니, 채점 서버에서도 실행되는 줄이라면 제출하기 전에 지우세요.",
	}
	answersInFile = text.Entry{
		EN: "{file}:{line} redirects output to a file. The judge reads only standard output: print the answer there before you submit.",
		KO: "{file} {line}번째 줄에서 연 파일에 답을 쓰고 있습니다. 채점 서버는 표준 출력만 읽으니 제출하기 전에 표준 출력으로 바꾸세요.",
	}
)
