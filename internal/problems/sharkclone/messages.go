package sharkclone

import "sangeo/internal/text"

var (
	partHeader = text.Entry{EN: "the first line (M S)", KO: "첫 줄(M S)"}
	partFish   = text.Entry{EN: "fish {fish} (row column direction)", KO: "{fish}번째 물고기(행 열 방향)"}
	partShark  = text.Entry{EN: "the shark's cell (row column)", KO: "상어의 위치(행 열)"}

	msgOffBoard = text.Entry{
		EN: "rows and columns are 1 to 4, so {cell} is off the board",
		KO: "행과 열은 1부터 4까지인데 {cell}{은/는} 격자 밖입니다",
	}
	msgNoSuchDirection = text.Entry{EN: "a direction is 1 to 8, not {number}", KO: "방향은 1부터 8까지인데 {number}{이/가} 있습니다"}
	msgTooManyFish     = text.Entry{
		EN: "the board holds {count} fish after round {round}; the judge keeps to {limit}",
		KO: "{round}번째 연습이 끝나면 물고기가 {count}마리입니다. 문제의 제한은 {limit}마리입니다",
	}
)
