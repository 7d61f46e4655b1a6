package workbench

import "sangeo/internal/text"

var (
	msgEarlyPassed = text.Entry{
		EN: "right on {count} {count:sample|samples}. The folder's programs are still being built, which happens only once",
		KO: "예제 {count}개는 맞혔습니다. 문제 폴더의 프로그램을 빌드하고 있으며, 처음 한 번만 오래 걸립니다",
	}
	msgEarlyFailed = text.Entry{
		EN: "the program does not give the stored answer on {name}. The verdict follows once the folder's programs are built, which happens only once",
		KO: "{name}에서 예제 출력과 다른 결과가 나왔습니다. 문제 폴더의 프로그램을 빌드한 뒤에 판정하며, 처음 한 번만 오래 걸립니다",
	}
	msgUnsteadyReference = text.Entry{
		EN: "{path}: a reference gives different answers to one input from run to run, so no verdict can rest on it",
		KO: "{path}: 정답 코드가 같은 입력에 실행할 때마다 다른 답을 내서 채점할 수 없습니다",
	}
	msgAllSkipped = text.Entry{EN: "no input could be judged: {why}", KO: "채점할 수 있는 입력이 없습니다: {why}"}
	msgNoInputs   = text.Entry{
		EN: "{path} has nothing to judge on. Add a sample as 1.in and 1.out, or a reference with a format.txt or a generator",
		KO: "{path}에 채점할 입력이 없습니다. 예제를 1.in과 1.out으로 넣거나, 정답 코드와 함께 format.txt 또는 generator를 넣어 주세요",
	}
)

// What a folder's verdict rests on.
var (
	noteGuesses = text.Entry{
		EN: "That this input is valid rests on guesses: {guesses}. Compare them with the statement, then delete the word guess in format.txt.",
		KO: "이 반례가 올바른 입력인지는 추측한 제한에 달려 있습니다: {guesses}. 문제 지문과 비교해 보고 format.txt에서 guess를 지워 주세요.",
	}
	noteDraftedGuesses = text.Entry{
		EN: "That this input is valid rests on guesses from the generator's output: {guesses}. Compare it with the statement, or add a validator or a format.txt.",
		KO: "이 반례가 올바른 입력인지는 generator의 출력에서 추측한 제한에 달려 있습니다: {guesses}. 문제 지문과 비교해 보거나 validator 또는 format.txt를 넣어 주세요.",
	}
	notePassedWithin = text.Entry{
		EN: "Inputs stayed within guesses: {guesses}. Put the statement's constraints in format.txt to try larger ones.",
		KO: "추측한 제한 안에서만 채점했습니다: {guesses}. format.txt에 지문의 제한을 적으면 더 큰 입력도 돌려 봅니다.",
	}
	noteOneAnswer = text.Entry{
		EN: "This takes the problem to have one right output. If it allows several, yours may be right too: add a checker.cpp.",
		KO: "정답이 하나뿐인 문제로 보고 비교했습니다. 정답이 여러 개인 문제라면 내 출력도 맞을 수 있으니 checker.cpp를 넣어 주세요.",
	}
	noteReals = text.Entry{
		EN: "Real numbers were allowed an error of 0.0001, or of their last digit. The judge may be stricter.",
		KO: "실수는 0.0001 또는 마지막 자리만큼의 오차를 허용했습니다. 채점 서버는 더 엄격할 수 있습니다.",
	}
	noteSkipped = text.Entry{
		EN: "{count} {count:input was|inputs were} skipped and not held against the program. On the first, {why}.",
		KO: "입력 {count}개는 채점하지 않고 건너뛰었습니다. 첫 번째 입력에서는 {why}.",
	}
	noteTooLoose = text.Entry{
		EN: "Most inputs were skipped, so format.txt is probably too loose. Look in the statement for a constraint that it lacks.",
		KO: "입력 대부분을 건너뛰었으니 format.txt의 제한이 너무 느슨한 것 같습니다. 지문에서 빠뜨린 조건이 없는지 확인해 보세요.",
	}
	noteMostInvalid = text.Entry{
		EN: "Most inputs ({count}) were not valid and were left out. The first: {why}",
		KO: "입력 대부분({count}개)이 올바르지 않아서 뺐습니다. 첫 번째 입력: {why}",
	}
)
