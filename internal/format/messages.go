package format

import "sangeo/internal/text"

// word returns a problem's own wording of a kind of message about a variable, or else ours.
//
//	kind       about                              arguments
//	line       the line that starts with it       i, j, k: the turns of the Repeats around, from 1
//	range      a value outside its range or list  value
//	limit      a value past a hard limit          value, limit
//	twice      a value that appears twice         value, first, second (lines), i, j, k
//	missing    a value that does not appear       value
//	different  a value that repeats in its line   value
//	cell       the cell whose row it is           value, row, column
//	count, sum its count or sum                   value
func (f *Format) word(kind string, v *Variable, ours text.Entry) text.Entry {
	if f.wording != nil {
		if entry, found := f.wording(kind + " " + v.Name); found {
			return entry
		}
	}
	return ours
}

// What is wrong with an input.
var (
	partLine     = text.Entry{EN: "the line of {names}", KO: "{names} 줄"}
	partRepeated = text.Entry{EN: "line {turn} of {names}", KO: "{names}의 {turn}번째 줄"}
	partClosing  = text.Entry{EN: "the closing line {words}", KO: "끝을 알리는 {words} 줄"}

	msgCycle         = text.Entry{EN: "the edge {from} {to} closes a cycle, against: {rule}", KO: "간선 {from} {to} 때문에 사이클이 생깁니다. 제한: {rule}"}
	msgNotMirrored   = text.Entry{EN: "{name} is not symmetric: {value} faces {other}", KO: "{name}{이/가} 대칭이 아닙니다. {value}의 맞은편 값이 {other}입니다"}
	msgOutOfRange    = text.Entry{EN: "{name} is {value}; the judge keeps to {rule}", KO: "{name}{이/가} {value}입니다. 문제의 제한은 {rule}입니다"}
	msgPastLimit     = text.Entry{EN: "{name} is {value}; the limit is {limit}", KO: "{name}{이/가} {value}입니다. 한도는 {limit}입니다"}
	msgBelowLeast    = text.Entry{EN: "{name} is {value}; it must be at least {least}", KO: "{name}{이/가} {value}입니다. {least} 이상이어야 합니다"}
	msgBroken        = text.Entry{EN: "{rule} does not hold: it is {value}", KO: "{rule}이어야 하는데 {value}입니다"}
	msgTwice         = text.Entry{EN: "{value} appears twice (lines {first} and {second}), against: {rule}", KO: "{value}{이/가} 두 번 나옵니다 ({first}번째 줄과 {second}번째 줄). 제한: {rule}"}
	msgRepeated      = text.Entry{EN: "{value} appears twice in the line, against: {rule}", KO: "한 줄에 {value}{이/가} 두 번 나옵니다. 제한: {rule}"}
	msgNotIncreasing = text.Entry{EN: "{value} follows {before}, against: {rule}", KO: "{before} 다음에 {value}{이/가} 나옵니다. 제한: {rule}"}
	msgMissing       = text.Entry{EN: "{name} ends without {value}", KO: "{name}에 {value}{이/가} 없습니다"}
	msgNotNumber     = text.Entry{EN: `{name} must be a whole number, not "{token}"`, KO: `{name}에는 정수가 와야 하는데 "{token}"{이/가} 있습니다`}
	msgNoSuchSymbol  = text.Entry{EN: `{name} is one of {symbols}, not "{token}"`, KO: `{name}에는 {symbols} 중 하나가 와야 하는데 "{token}"{이/가} 있습니다`}
	msgEndless       = text.Entry{EN: "the sizes ask for over a million empty lines", KO: "크기대로라면 빈 줄이 백만 개를 넘습니다"}
	msgWrongLength   = text.Entry{
		EN: "this row of {name} has {found} {found:character|characters}, where {wanted} {wanted:is|are} expected",
		KO: "{name}의 이 줄은 {wanted}글자여야 하는데 {found}글자입니다",
	}
	msgFewerCases = text.Entry{
		EN: "{name} is {count}, but the input holds {found} {found:case|cases}",
		KO: "{name}{이/가} {count}인데 케이스는 {found}개뿐입니다",
	}
	msgNoCount = text.Entry{
		EN: "{count} is missing, so this is read as {name}, with {count} = {cases}",
		KO: "{count}{이/가} 없어서 이 수를 {name}{으로/로} 보고 {count} = {cases}{으로/로} 읽었습니다",
	}
)

// Why nothing can be generated.
var (
	msgTooManyValues = text.Entry{
		EN: "the format allows inputs of over {limit} values, which is the most that is generated. Lower the bounds of its sizes",
		KO: "이 형식대로면 입력의 값이 {limit}개를 넘어서 만들 수 없습니다. 크기의 상한을 낮춰 주세요",
	}
	msgCannotMeet = text.Entry{
		EN: "no input was found that meets all the constraints at once. In the last one tried, {why}",
		KO: "모든 제한을 함께 만족하는 입력을 찾지 못했습니다. 마지막으로 만들어 본 입력에서는 {why}",
	}
)

// What is wrong with a format.
var (
	msgLeftOver     = text.Entry{EN: "the layout ends before its line {line}", KO: "구조가 끝났는데 {line}번째 줄부터 입력이 남습니다"}
	msgSampleMisfit = text.Entry{EN: "the sample {name} does not fit this ({why})", KO: "예제 {name}{이/가} 이 줄과 맞지 않습니다 ({why})"}
	msgMistake      = text.Entry{EN: "line {line}: {cause}\nFor example:\n{example}", KO: "{line}번째 줄: {cause}\n예:\n{example}"}

	msgNoLayout         = text.Entry{EN: "the format is empty. It starts with the input's layout", KO: "형식이 비어 있습니다. 입력의 구조부터 적어 주세요"}
	msgNotText          = text.Entry{EN: "this is binary data, and no text", KO: "텍스트가 아니라 바이너리 데이터입니다"}
	msgUnnamedCount     = text.Entry{EN: "put a new name first, for how often this repeats", KO: "반복 횟수를 가리킬 새 이름을 맨 앞에 적어 주세요"}
	msgAfterEnd         = text.Entry{EN: "until EOF must come last, and outside any block", KO: "until EOF는 블록 바깥, 구조의 맨 끝에만 올 수 있습니다"}
	msgOpenStart        = text.Entry{EN: "what repeats until an end must begin with one line of values", KO: "until로 반복하는 내용은 값이 있는 한 줄로 시작해야 합니다"}
	msgOpenNotLast      = text.Entry{EN: "{name}[] takes the rest of the line, so nothing can follow it", KO: "{name}[]는 줄 끝까지 읽기 때문에 뒤에 다른 값이 올 수 없습니다"}
	msgLengthStated     = text.Entry{EN: "only an array written with [] has a length of its own, and {name} is none", KO: "길이는 []로 적은 배열에만 쓸 수 있는데 {name}{은/는} 그런 배열이 아닙니다"}
	msgSymbolsAsNumbers = text.Entry{EN: "{name} holds symbols, which cannot be used as numbers", KO: "{name}의 값은 기호라서 수처럼 쓸 수 없습니다"}
	msgNotEdges         = text.Entry{EN: "tree takes two names, the ends of an edge", KO: "tree 뒤에는 간선의 양 끝인 이름 두 개가 와야 합니다"}
	msgLongRange        = text.Entry{EN: "{token} cannot be listed. Write it as a comparison", KO: "{token}{은/는} 목록으로 쓸 수 없습니다. 부등식으로 적어 주세요"}
	msgUnexpected       = text.Entry{EN: `"{token}" cannot stand here`, KO: `"{token}"{은/는} 이 자리에 올 수 없습니다`}
	msgUnfinished       = text.Entry{EN: "the line ends too early", KO: "줄이 중간에 끝났습니다"}
	msgNoBlankLine      = text.Entry{EN: "a blank line must come between the layout and the constraints", KO: "구조와 제한 사이에는 빈 줄이 있어야 합니다"}
	msgStrayIndent      = text.Entry{EN: "this line is indented, but the one above repeats nothing", KO: "들여 쓴 줄인데 윗줄이 반복이 아닙니다"}
	msgRepeatsWhat      = text.Entry{EN: "what is repeated goes either after the colon or indented below", KO: "반복할 내용은 콜론 뒤나 들여 쓴 아랫줄 중 한 곳에 적습니다"}
	msgBoardAlone       = text.Entry{EN: "a board takes a line of the layout to itself", KO: "격자는 한 줄에 따로 적어야 합니다"}
	msgPackedGroup      = text.Entry{EN: "a group cannot be packed", KO: "괄호로 묶은 값에는 packed를 쓸 수 없습니다"}
	msgNameTwice        = text.Entry{EN: "the name {name} is used twice", KO: "{name}{이/가} 두 번 나옵니다. 다른 이름을 붙여 주세요"}
	msgNotSize          = text.Entry{EN: "{name} has many values here, so it cannot be a size", KO: "{name}{은/는} 값이 여러 개라서 크기로 쓸 수 없습니다"}
	msgNotArray         = text.Entry{EN: "{name} is a single value, and an array is needed here", KO: "배열이 와야 하는데 {name}{은/는} 값 하나입니다"}
	msgNotBoard         = text.Entry{EN: "{name} is no board of rows and columns", KO: "{name}{은/는} 행과 열이 있는 격자가 아닙니다"}
	msgWrongIndexes     = text.Entry{EN: "{name} takes one index for each of its sizes", KO: "{name}에는 크기마다 인덱스가 하나씩 있어야 합니다"}
	msgNoName           = text.Entry{EN: "this compares numbers alone, and no name of the layout", KO: "구조에 있는 이름 없이 상수끼리만 비교하고 있습니다"}
	msgNotPaper         = text.Entry{EN: "paper takes a name and a number that it stays under", KO: "paper 뒤에는 이름과 그 상한이 와야 합니다"}
	msgNoRange          = text.Entry{EN: "{name} has no range. Give it a least and a greatest value, within 10^18", KO: "{name}의 범위가 없습니다. 최솟값과 최댓값을 10^18 이내로 적어 주세요"}
	msgNoValue          = text.Entry{EN: "no value of {name} meets its constraints", KO: "{name}의 제한을 모두 만족하는 값이 없습니다"}
	msgTooDeep          = text.Entry{EN: "it is nested more than {limit} deep", KO: "{limit}겹보다 깊이 중첩되어 있습니다"}
	msgTooManyNames     = text.Entry{EN: "a format has at most {limit} names", KO: "이름은 {limit}개까지만 쓸 수 있습니다"}
	msgTooLong          = text.Entry{EN: "a format has at most {lines} lines of {length} bytes", KO: "형식은 {lines}줄까지, 한 줄은 {length}바이트까지 쓸 수 있습니다"}
	msgUnknownName      = text.Entry{
		EN: "{name} is not in the layout before this. Its names are: {known}",
		KO: "{name}{은/는} 앞의 구조에 없는 이름입니다. 쓸 수 있는 이름: {known}",
	}
	msgUnrelated = text.Entry{
		EN: "these names are repeated apart from each other, so their values cannot be paired",
		KO: "따로 반복되는 이름들이라 값끼리 짝지을 수 없습니다",
	}
	msgNotOneCharacter = text.Entry{
		EN: "{name} is packed, so each of its values must be one character",
		KO: "{name}{은/는} packed라서 값이 모두 한 글자여야 합니다",
	}
)
