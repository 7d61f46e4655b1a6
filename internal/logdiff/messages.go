package logdiff

import "sangeo/internal/text"

var (
	formPlain    = text.Entry{EN: "as they are", KO: "그대로"}
	formFromOne  = text.Entry{EN: "numbered from 1", KO: "번호는 1부터"}
	formFromZero = text.Entry{EN: "numbered from 0", KO: "번호는 0부터"}
	formPresent  = text.Entry{EN: "there or not", KO: "있는지 없는지만 표시"}
	formArrows   = text.Entry{EN: "as arrows", KO: "화살표로 표시"}

	formStale         = text.Entry{EN: "kept after it has run out", KO: "사라진 뒤에도 값이 남음"}
	formLingering     = text.Entry{EN: "cleared some time after it has run out", KO: "사라진 뒤 나중에 지움"}
	formStaleFromZero = text.Entry{EN: "numbered from 0, and kept after it has run out", KO: "번호는 0부터, 사라진 뒤에도 값이 남음"}

	formLeft          = text.Entry{EN: "as the time left", KO: "남은 시간"}
	formLeftLessOne   = text.Entry{EN: "as the time left, less 1", KO: "남은 시간 - 1"}
	formLeftPlusOne   = text.Entry{EN: "as the time left, plus 1", KO: "남은 시간 + 1"}
	formStopsAtOne    = text.Entry{EN: "as the time left, which stays at 1 once spent", KO: "남은 시간, 사라진 뒤에는 1로 남음"}
	formExpiry        = text.Entry{EN: "as the last step in which it counts", KO: "유효한 마지막 시각"}
	formExpiryPlusOne = text.Entry{EN: "as the first step in which it is gone", KO: "없어진 첫 시각"}
	formExpiryLessOne = text.Entry{EN: "as the last step in which it counts, less 1", KO: "유효한 마지막 시각 - 1"}
	formLaid          = text.Entry{EN: "as the step that laid it", KO: "남긴 시각"}
	formLaidPlusOne   = text.Entry{EN: "as the step that laid it, plus 1", KO: "남긴 시각 + 1"}
	formLaidLessOne   = text.Entry{EN: "as the step that laid it, less 1", KO: "남긴 시각 - 1"}
	formAge           = text.Entry{EN: "as its age, from 0", KO: "남긴 뒤 지난 시간, 0부터"}
	formAgeFromOne    = text.Entry{EN: "as its age, from 1", KO: "남긴 뒤 지난 시간, 1부터"}

	formDirections         = text.Entry{EN: "as a list of directions from 1", KO: "방향 목록, 1부터"}
	formDirectionsFromZero = text.Entry{EN: "as a list of directions from 0", KO: "방향 목록, 0부터"}
	formCounts             = text.Entry{EN: "as a count for each direction", KO: "방향별 개수"}

	formArrival        = text.Entry{EN: "the start is 0", KO: "출발점이 0"}
	formArrivalFromOne = text.Entry{EN: "the start is 1", KO: "출발점이 1"}
	formVisited        = text.Entry{EN: "visited or not, without times", KO: "시각 없이 방문 여부만 표시"}
	formVisitedByStep  = text.Entry{EN: "visited or not, one board for each step", KO: "방문 여부, 시각마다 격자 하나"}
)

var (
	noteTrimmed = text.Entry{EN: "Rows and columns outside the board were left out.", KO: "격자 바깥의 행과 열은 빼고 읽었습니다."}
	noteEcho    = text.Entry{EN: "Copies of the input's grid were passed over.", KO: "입력 격자를 그대로 출력한 것은 건너뛰었습니다."}
	noteUnread  = text.Entry{
		EN: "The board at line {line}, and those like it, match no layer and were not compared.",
		KO: "{line}번째 줄의 격자와 같은 종류는 무엇인지 알 수 없어 비교하지 않았습니다.",
	}
	noteSkipped = text.Entry{
		EN: "The board at line {line} is not the starting state, and was passed over.",
		KO: "{line}번째 줄의 격자는 처음 상태가 아니어서 건너뛰었습니다.",
	}
	noteResembles = text.Entry{
		EN: "The board at line {line} is close to \"{layer}\" but differs, while the other boards are right, so it was not compared. If that is what it holds, name {id} in --layer.",
		KO: "{line}번째 줄의 격자는 \"{layer}\"{과/와} 비슷하지만 값이 다르고, 다른 격자는 맞아서 비교하지 않았습니다. 그 격자가 맞다면 --layer에 {id}{을/를} 적어 주세요.",
	}
	noteUnreadPart = text.Entry{
		EN: "Value {part} in the cells at line {line} matches no layer and was not compared.",
		KO: "{line}번째 줄 격자에서 각 칸의 {part}번째 값은 무엇인지 알 수 없어 비교하지 않았습니다.",
	}
	noteGap = text.Entry{
		EN: "The log does not show the step before, so the fault may be older. Print at every step to find it.",
		KO: "바로 앞 단계가 로그에 없어서 더 일찍 틀렸을 수도 있습니다. 매 단계 출력하면 정확히 찾을 수 있습니다.",
	}
	noteOverrun   = text.Entry{EN: "Boards after {step} were not compared.", KO: "{step} 뒤의 격자는 비교하지 않았습니다."}
	noteIrregular = text.Entry{
		EN: "The boards are not printed once in each step. Each is a true state, and they come in order.",
		KO: "격자가 매 단계 한 번씩 출력되지는 않았습니다. 모두 올바른 상태이고 순서도 맞습니다.",
	}
	noteHalfMade = text.Entry{
		EN: "Every step is there and right. The boards between them look half-made, and were not compared.",
		KO: "모든 단계가 로그에 있고 맞습니다. 그 사이의 격자는 처리 도중의 상태로 보여 비교하지 않았습니다.",
	}
	noteAmbiguous = text.Entry{
		EN: "A program with the misreading {id} prints the same boards on this input. sangeo check tells the two apart, and --exact allows no such convention.",
		KO: "이 입력에서는 규칙을 잘못 이해한 프로그램({id})도 같은 격자를 출력합니다. sangeo check로 구별할 수 있고, --exact를 주면 이런 표기를 허용하지 않습니다.",
	}
	noteExcused = text.Entry{
		EN: "Some cells are late or blank in ways that right searches also leave them. --exact counts those.",
		KO: "값이 늦거나 비어 있는 칸이 있지만 올바른 탐색에서도 생기는 차이입니다. --exact를 주면 이것도 따집니다.",
	}
	noteWrongAnswer = text.Entry{
		EN: `The log's answer is "{printed}", and the right one is "{right}". Look at what the boards do not show: later steps, other layers, when the loop ends and what is printed then.`,
		KO: `로그의 답은 "{printed}", 정답은 "{right}"입니다. 격자에 드러나지 않은 부분(이후 단계, 출력하지 않은 값, 반복문의 종료 조건, 마지막 출력)을 살펴보세요.`,
	}
)
