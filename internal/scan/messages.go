package scan

import "sangeo/internal/text"

var (
	msgAtLine = text.Entry{EN: "line {line}: {why}", KO: "{line}번째 줄: {why}"}
	msgEmpty  = text.Entry{
		EN: "the input is empty: expected numbers, found none",
		KO: "입력이 비어 있습니다. 숫자가 하나도 없습니다",
	}
	msgNoSample = text.Entry{EN: "there is no sample input in it", KO: "예제 입력이 들어 있지 않습니다"}
	msgBinary   = text.Entry{
		EN: "line {line}: expected text, found binary data. If this is text, save it as UTF-8",
		KO: "{line}번째 줄: 텍스트가 아니라 바이너리 데이터입니다. 텍스트 파일이라면 UTF-8로 저장해 주세요",
	}
	msgTooLarge = text.Entry{
		EN: "the input is larger than the limit of {limit} MiB",
		KO: "입력 크기가 한도인 {limit} MiB를 넘습니다",
	}
	msgTooManyInputs = text.Entry{
		EN: "this reads as more than {limit} inputs, which is the limit for one paste",
		KO: "입력이 {limit}개 넘게 들어 있습니다. 한 번에 붙여 넣을 수 있는 입력은 {limit}개까지입니다",
	}
	msgFolder    = text.Entry{EN: "{path} is a folder, not a file", KO: "{path}{은/는} 파일이 아니라 폴더입니다"}
	msgEndsEarly = text.Entry{
		EN: "the input ends early, after line {line}: {what} is missing",
		KO: "입력이 {line}번째 줄에서 끊겼습니다. {what}{이/가} 없습니다",
	}
	msgShortLine = text.Entry{
		EN: "line {line}: {what} has {found} {found:number|numbers}, where {wanted} {wanted:is|are} expected",
		KO: "{line}번째 줄: {what}에는 수가 {wanted}개 있어야 하는데 {found}개뿐입니다",
	}
	msgLongLine = text.Entry{
		EN: "line {line}: it has {found} numbers, where {wanted} {wanted:is|are} expected",
		KO: "{line}번째 줄: 수가 {wanted}개 있어야 하는데 {found}개입니다",
	}
	msgOverlong = text.Entry{
		EN: "the number {token} is too long for {what}",
		KO: "{what}의 값 {token}{은/는} 자릿수가 너무 많습니다",
	}
	msgNotWhole = text.Entry{
		EN: `{what} takes whole numbers, not "{token}"`,
		KO: `{what}에는 정수가 와야 하는데 "{token}"{이/가} 있습니다`,
	}
	msgNotNumber = text.Entry{
		EN: `line {line}, column {column}: "{token}" is not a number`,
		KO: `{line}번째 줄 {column}번째 글자: "{token}"{은/는} 숫자가 아닙니다`,
	}
	msgDecimal = text.Entry{
		EN: `line {line}, column {column}: expected a whole number, found the decimal "{token}"`,
		KO: `{line}번째 줄 {column}번째 글자: 정수가 와야 하는데 소수 "{token}"{이/가} 있습니다`,
	}
	msgNegative = text.Entry{
		EN: `line {line}, column {column}: expected 0 or more, found the negative number "{token}"`,
		KO: `{line}번째 줄 {column}번째 글자: 0 이상의 수가 와야 하는데 음수 "{token}"{이/가} 있습니다`,
	}
	msgStray = text.Entry{
		EN: `line {line}: a number follows a complete input. If it is the answer, remove it or label it ("answer: ...")`,
		KO: `{line}번째 줄: 입력이 다 끝났는데 수가 더 있습니다. 답을 적은 것이라면 지우거나 앞에 "정답:"을 붙여 주세요`,
	}
	msgBrokenSecond = text.Entry{
		EN: "line {line}: numbers follow a complete input, and they are not a second one ({why})",
		KO: "{line}번째 줄: 입력이 다 끝났는데 수가 더 있고, 다음 입력으로 읽을 수도 없습니다 ({why})",
	}
	msgSkipped     = text.Entry{EN: `line {line}: skipped "{text}"`, KO: `{line}번째 줄: "{text}" 부분은 건너뛰었습니다`}
	msgSkippedMore = text.Entry{
		EN: "skipped text with numbers on {count} more {count:line|lines}",
		KO: "숫자가 든 줄을 {count}개 더 건너뛰었습니다",
	}
)
