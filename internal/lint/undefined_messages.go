package lint

import "sangeo/internal/text"

var (
	undefinedAt = text.Entry{EN: "{file}:{line}: {cause}", KO: "{file}:{line}: {cause}"}
	undefinedIn = text.Entry{EN: "{file}: {cause}", KO: "{file}: {cause}"}

	answerDependsOnBuild = text.Entry{
		EN: "{file} gives another answer when it is compiled with other options. The usual cause is a local variable or array that is read before it has a value.",
		KO: "{file}{은/는} 컴파일 옵션을 바꾸면 답이 달라집니다. 대개 초기화하지 않은 지역 변수나 배열을 읽는 것이 원인입니다.",
	}
	compilerSuspects = text.Entry{
		EN: "The answer changes with the compiler's options. The likely cause is at {finding}",
		KO: "컴파일 옵션을 바꾸면 답이 달라집니다. 의심되는 곳은 다음과 같습니다. {finding}",
	}
)

// The causes.
var (
	usesUnset = text.Entry{
		EN: "{name} is read before it is given a value. A local variable does not start at 0.",
		KO: "{name} 변수를 초기화하지 않고 읽습니다. 지역 변수는 0으로 시작하지 않습니다.",
	}
	usesGarbage = text.Entry{
		EN: "a value is read that was never set. Local variables and arrays do not start at 0.",
		KO: "초기화하지 않은 값을 읽습니다. 지역 변수와 지역 배열은 0으로 시작하지 않습니다.",
	}
	lacksItsReturn = text.Entry{
		EN: "this function ends without returning a value. Add a return, or make the function void.",
		KO: "이 함수는 값을 반환하지 않고 끝납니다. return을 넣거나 반환형을 void로 바꾸세요.",
	}
	badIndex = text.Entry{
		EN: "index {index} is outside an array of {size}.",
		KO: "크기가 {size}인 배열의 범위를 벗어난 인덱스 {index}에 접근합니다.",
	}
	outsideArray = text.Entry{
		EN: "memory outside an array is read or written.",
		KO: "배열 범위 밖의 메모리를 읽거나 씁니다.",
	}
	outsideContainer = text.Entry{
		EN: "an index is outside a vector, string or other container.",
		KO: "vector나 string 같은 컨테이너의 범위를 벗어난 인덱스에 접근합니다.",
	}
	usesEmpty = text.Entry{
		EN: "front, back, top or pop is called on an empty container.",
		KO: "비어 있는 컨테이너에서 front, back, top 또는 pop을 호출합니다.",
	}
	usesFreed = text.Entry{
		EN: "memory is used after it is gone. A reference or iterator into a vector, for one, does not survive push_back.",
		KO: "이미 해제된 메모리를 사용합니다. 예를 들어 vector 원소의 참조나 반복자는 push_back 뒤에 쓸 수 없습니다.",
	}
	copiesOverlap = text.Entry{
		EN: "memory is copied onto a range that overlaps it. Use memmove.",
		KO: "서로 겹치는 메모리 영역을 복사합니다. memmove를 쓰세요.",
	}
	overflows = text.Entry{
		EN: "a result is too large for its integer type.",
		KO: "계산 결과가 정수 자료형의 범위를 넘습니다(오버플로).",
	}
	dividesByZero = text.Entry{EN: "a number is divided by 0.", KO: "0으로 나눕니다."}
	shiftsTooFar  = text.Entry{
		EN: "a shift is by a negative number, or by more bits than the type has room for.",
		KO: "시프트하는 비트 수가 음수이거나 자료형의 비트 수 이상입니다.",
	}
	usesNull       = text.Entry{EN: "a null pointer is used.", KO: "널 포인터를 역참조합니다."}
	overflowsStack = text.Entry{
		EN: "the stack overflows. A recursion does not end, or a local array is too large.",
		KO: "스택 오버플로가 납니다. 재귀가 끝나지 않거나 지역 배열이 너무 큽니다.",
	}
	segfaults = text.Entry{
		EN: "the segmentation fault happens here. An index or a pointer leads outside the program's memory.",
		KO: "여기서 세그멘테이션 오류가 납니다. 인덱스나 포인터가 잘못된 메모리를 가리킵니다.",
	}
	stopsHere = text.Entry{
		EN: "the program aborts here, as it does on an exception or a failed assert.",
		KO: "여기서 예외나 assert 실패 등으로 프로그램이 중단됩니다.",
	}
)
