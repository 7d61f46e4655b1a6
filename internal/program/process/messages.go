package process

import "sangeo/internal/text"

var (
	cannotStart = text.Entry{
		EN: "cannot start {cause}",
		KO: "실행할 수 없습니다: {cause}",
	}
	toolStopped = text.Entry{
		EN: "{tool} crashed, or was stopped for taking too much time or memory",
		KO: "{tool}{이/가} 비정상 종료했거나, 시간 또는 메모리를 너무 많이 써서 중단했습니다",
	}
)
