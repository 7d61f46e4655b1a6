package adultshark

import "sangeo/internal/text"

var directionNames = [4]text.Entry{
	up:    {EN: "up", KO: "위쪽"},
	down:  {EN: "down", KO: "아래쪽"},
	left:  {EN: "left", KO: "왼쪽"},
	right: {EN: "right", KO: "오른쪽"},
}

var (
	partHeader  = text.Entry{EN: "the first line (N M k)", KO: "첫 줄(N M k)"}
	partRow     = text.Entry{EN: "grid row {row}", KO: "격자의 {row}번째 행"}
	partFacings = text.Entry{EN: "the line of the sharks' facings", KO: "상어들의 처음 방향"}
	partOrder   = text.Entry{EN: "shark {shark}'s order for facing {facing}", KO: "{shark}번 상어가 {facing}{을/를} 볼 때의 우선순위"}

	msgTooManySharks = text.Entry{
		EN: "M is {count}, but the board has only {cells} {cells:cell|cells}",
		KO: "M이 {count}인데 격자는 {cells}칸뿐입니다",
	}
	msgNoSuchShark = text.Entry{
		EN: "a cell is 0 or a shark from 1 to {count}, not {number}",
		KO: "칸에는 0이나 1부터 {count}까지의 상어 번호가 와야 하는데 {number}{이/가} 있습니다",
	}
	msgSharkTwice = text.Entry{
		EN: "shark {shark} appears twice (lines {first} and {second})",
		KO: "{shark}번 상어가 두 번 나옵니다 ({first}번째 줄과 {second}번째 줄)",
	}
	msgSharkMissing = text.Entry{EN: "the grid ends without shark {shark}", KO: "격자가 끝났는데 {shark}번 상어가 없습니다"}
	msgRepeats      = text.Entry{EN: "{order} repeats {direction}", KO: "{order}에 {direction}{이/가} 두 번 나옵니다"}
	msgBoxedIn      = text.Entry{
		EN: "shark {shark} starts at {cell} with no empty neighbour, so the rules give it no move",
		KO: "{shark}번 상어가 있는 {cell}의 이웃에 빈칸이 없어 첫 이동을 정할 수 없습니다",
	}
	msgNoSuchDirection = text.Entry{EN: "a direction is 1 to 4, not {number}", KO: "방향은 1부터 4까지인데 {number}{이/가} 있습니다"}
)
