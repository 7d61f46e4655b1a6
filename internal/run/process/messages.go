package process

import "sangeo/internal/text"

// TooManyFiles is for a lack of file descriptors.
var TooManyFiles = text.Entry{
	EN: "too many files are open to start a program. Raise the limit (`ulimit -n 1024`), or lower --jobs.",
	KO: "열린 파일이 너무 많아 프로그램을 시작할 수 없습니다. 한도를 올리거나(`ulimit -n 1024`) --jobs 값을 줄이세요.",
}

var (
	noTemporaryFolder = text.Entry{
		EN: "cannot use the temporary folder {folder} ({cause}). Make room there, or set {variable} to a folder that you can write to.",
		KO: "임시 폴더({folder})를 쓸 수 없습니다: {cause}. 공간을 비우거나 {variable} 환경 변수에 쓰기 가능한 폴더를 지정하세요.",
	}
	cannotStart = text.Entry{
		EN: "cannot start {cause}",
		KO: "실행할 수 없습니다: {cause}",
	}
	sandboxMissing = text.Entry{
		EN: "sangeo cannot confine programs on this computer ({mechanism} is not available).",
		KO: "이 컴퓨터에서는 프로그램을 격리할 수 없습니다({mechanism} 기능을 쓸 수 없음).",
	}
	sandboxLeaks = text.Entry{
		EN: "sangeo cannot confine programs on this computer ({mechanism} did not hold back a trial program).",
		KO: "이 컴퓨터에서는 프로그램을 격리할 수 없습니다({mechanism} 기능이 시험용 프로그램을 막지 못함).",
	}
	toolStopped = text.Entry{
		EN: "{tool} crashed, or was stopped for taking too much time or memory",
		KO: "{tool}{이/가} 비정상 종료했거나, 시간 또는 메모리를 너무 많이 써서 중단했습니다",
	}
)
