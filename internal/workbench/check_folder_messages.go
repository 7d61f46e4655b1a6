package workbench

import "sangeo/internal/text"

var (
	msgEarlyPassed = text.Entry{
		EN: "right on {count} {count:sample|samples}. The problem folder is still being prepared",
		KO: "예제 {count}개는 맞혔습니다. 문제 폴더를 준비하고 있습니다",
	}
	msgEarlyFailed = text.Entry{
		EN: "the program does not give the stored answer on {name}. The verdict follows once the problem folder is ready",
		KO: "{name}에서 예제 출력과 다른 결과가 나왔습니다. 문제 폴더가 준비되면 판정합니다",
	}
	msgUnsteadyReference = text.Entry{
		EN: "{path}: a reference gives different answers to one input from run to run, so no verdict can rest on it",
		KO: "{path}: 정답 코드가 같은 입력에 실행할 때마다 다른 답을 내서 채점할 수 없습니다",
	}
	msgNoInputs = text.Entry{
		EN: "{path} has nothing to judge on. Add a sample as 1.in and 1.out, or a reference with a format.txt or a generator",
		KO: "{path}에 채점할 입력이 없습니다. 예제를 1.in과 1.out으로 넣거나, 정답 코드와 함께 format.txt 또는 generator를 넣어 주세요",
	}
)

// What a folder's verdict rests on.
var (
	notePassedWithin = text.Entry{
		EN: "Inputs stayed within guesses: {guesses}. Put the statement's constraints in format.txt to try larger ones.",
		KO: "추측한 제한 안에서만 채점했습니다: {guesses}. format.txt에 지문의 제한을 적으면 더 큰 입력도 돌려 봅니다.",
	}
	noteSkipped = text.Entry{
		EN: "{count} {count:input was|inputs were} skipped and not held against the program. On the first, {why}.",
		KO: "입력 {count}개는 채점하지 않고 건너뛰었습니다. 첫 번째 입력에서는 {why}.",
	}
	noteMostInvalid = text.Entry{
		EN: "Most inputs ({count}) were not valid and were left out. The first: {why}",
		KO: "입력 대부분({count}개)이 올바르지 않아서 뺐습니다. 첫 번째 입력: {why}",
	}
)
