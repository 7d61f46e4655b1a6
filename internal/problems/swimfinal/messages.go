package swimfinal

import "sangeo/internal/text"

var groundNames = [3]text.Entry{
	water:     {EN: "water", KO: "바다"},
	island:    {EN: "an island", KO: "섬"},
	whirlpool: {EN: "a whirlpool", KO: "소용돌이"},
}

var (
	nameStart = text.Entry{EN: "start", KO: "출발점"}
	nameGoal  = text.Entry{EN: "goal", KO: "도착점"}

	partCount = text.Entry{EN: "the number of cases (T)", KO: "테스트 케이스 수(T)"}
	partSize  = text.Entry{EN: "the size (N) of case {case}", KO: "{case}번 케이스의 크기(N)"}
	partRow   = text.Entry{EN: "grid row {row} of case {case}", KO: "{case}번 케이스 격자의 {row}번째 행"}
	partCell  = text.Entry{EN: "the {name} of case {case}", KO: "{case}번 케이스의 {name}"}

	msgFewerCases = text.Entry{
		EN: "T is {count}, but the input holds {found} {found:case|cases}",
		KO: "T가 {count}인데 케이스는 {found}개뿐입니다",
	}
	msgNoCount = text.Entry{
		EN: "T is missing, so this is read as N, with T = {count}",
		KO: "T가 없어서 이 수를 N으로 보고 T = {count}{으로/로} 읽었습니다",
	}
	msgNoSuchGround = text.Entry{EN: "a cell is 0, 1 or 2, not {number}", KO: "칸에는 0, 1, 2만 올 수 있는데 {number}{이/가} 있습니다"}
	msgOffBoard     = text.Entry{
		EN: "the {name} {cell} is off the board: rows and columns are 0 to {last}",
		KO: "{name} {cell}{은/는} 격자 밖입니다. 행과 열은 0부터 {last}까지입니다",
	}
	msgNotWater = text.Entry{
		EN: "the {name} {cell} is on {ground}; it must be on water",
		KO: "{name} {cell}{이/가} {ground} 위에 있습니다. 바다 칸이어야 합니다",
	}
	msgStartIsGoal = text.Entry{EN: "the start is the goal", KO: "출발점과 도착점이 같은 경우"}
)
