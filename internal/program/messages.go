package program

import "sangeo/internal/text"

// Errors.
var (
	cannotRead = text.Entry{
		EN: "cannot read the source: {cause}",
		KO: "소스 파일을 읽을 수 없습니다: {cause}",
	}
	unknownSuffix = text.Entry{
		EN: "cannot tell the language of {path}. Known suffixes: {suffixes}. Run anything else by giving its command after `--`.",
		KO: "{path}의 언어를 알 수 없습니다. 지원하는 확장자: {suffixes}. 그 밖의 프로그램은 `--` 뒤에 실행 명령을 적어 주세요.",
	}
	tooLarge = text.Entry{
		EN: "{path} is over {size} MB, too large for a source file",
		KO: "{path} 파일은 {size} MB를 넘어 소스 파일로 보기 어렵습니다",
	}
	noCommand = text.Entry{
		EN: "no command follows `--`",
		KO: "`--` 뒤에 실행할 명령이 없습니다",
	}
	unknownCommand = text.Entry{
		EN: "cannot run {command}: it was not found, or is not executable",
		KO: "{command} 명령을 실행할 수 없습니다. 파일이 없거나 실행 파일이 아닙니다",
	}
	absolutePath = text.Entry{
		EN: "{file}:{line} opens the absolute path {path}, so the program cannot be given test cases. Remove that line, or use a relative name such as input.txt.",
		KO: "{file} {line}번째 줄에서 절대 경로({path})를 열고 있어 테스트 케이스를 넣을 수 없습니다. 그 줄을 지우거나 input.txt 같은 상대 경로로 바꾸세요.",
	}
	foreignFile = text.Entry{
		EN: "{file} tries to open {path}, outside its own folder, so it cannot be given test cases. Remove that line, or use a relative name such as input.txt.",
		KO: "{file}에서 실행 폴더 밖의 파일({path})을 열고 있어 테스트 케이스를 넣을 수 없습니다. 그 줄을 지우거나 input.txt 같은 상대 경로로 바꾸세요.",
	}
	brokenToolchain = text.Entry{
		EN: "{tool} cannot build even an empty program, so the fault is not in your source:\n{output}",
		KO: "{tool}{으로/로}는 빈 프로그램도 빌드되지 않습니다. 소스가 아니라 설치 상태의 문제입니다:\n{output}",
	}
	cannotPrepare = text.Entry{
		EN: "cannot prepare the program's temporary files: {cause}",
		KO: "프로그램 실행에 필요한 임시 파일을 만들 수 없습니다: {cause}",
	}
	neverStarted = text.Entry{
		EN: "the program could not be started on this machine: {cause}",
		KO: "이 컴퓨터에서 프로그램을 시작하지 못했습니다: {cause}",
	}
)

// Refusals and warnings.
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
	visualStudioOnly = text.Entry{
		EN: "{file}:{line} has {name}, which works in Visual Studio only. Write {instead} for the judge.",
		KO: "{file} {line}번째 줄의 {name}{은/는} Visual Studio에서만 됩니다. 제출할 때는 {instead}{으로/로} 바꾸세요.",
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
	refusedPython = text.Entry{
		EN: "{judge} is reported to refuse a Python source that uses {uses}. Take that out before you submit, and read and write with input() and print().",
		KO: "{judge}에서는 Python 소스에 다음 항목이 있으면 제출할 수 없다고 알려져 있습니다: {uses}. 제출하기 전에 지우고, 입출력에는 input()과 print()를 쓰세요.",
	}
	hasPackage = text.Entry{
		EN: "{file}:{line} has a package line, which {judge} rejects. Remove it before you submit.",
		KO: "{file} {line}번째 줄의 package 선언은 {judge}에서 오류가 납니다. 제출하기 전에 지우세요.",
	}
	wrongClass = text.Entry{
		EN: "{judge} runs the class {wanted}, but your main is in {actual}. Rename it before you submit.",
		KO: "{judge}에서는 {wanted} 클래스를 실행하는데, main이 {actual} 클래스에 있습니다. 제출하기 전에 이름을 바꾸세요.",
	}
	otherPublicClass = text.Entry{
		EN: "On {judge} only the class {wanted} may be public. Remove public from {actual} before you submit.",
		KO: "{judge}에서는 {wanted} 클래스만 public일 수 있습니다. 제출하기 전에 {actual} 클래스의 public을 지우세요.",
	}
	tooNew = text.Entry{
		EN: "{judge} is reported to use {version}, and this source does not compile as that: {complaint}",
		KO: "{judge}의 채점 환경은 {version}{으로/로} 알려져 있는데, 이 소스는 그 버전에서 컴파일되지 않습니다: {complaint}",
	}
)
