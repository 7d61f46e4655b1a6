package build

import "sangeo/internal/text"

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
	absolutePath = text.Entry{
		EN: "{file}:{line} opens the absolute path {path}, so the program cannot be given test cases. Remove that line, or use a relative name such as input.txt.",
		KO: "{file} {line}번째 줄에서 절대 경로({path})를 열고 있어 테스트 케이스를 넣을 수 없습니다. 그 줄을 지우거나 input.txt 같은 상대 경로로 바꾸세요.",
	}
	brokenToolchain = text.Entry{
		EN: "{tool} cannot build even an empty program, so the fault is not in your source:\n{output}",
		KO: "{tool}{으로/로}는 빈 프로그램도 빌드되지 않습니다. 소스가 아니라 설치 상태의 문제입니다:\n{output}",
	}
)
