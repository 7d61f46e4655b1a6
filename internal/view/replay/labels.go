package replay

import (
	"sangeo/internal/text"
	"sangeo/internal/view"
)

var (
	labelActual       = text.Entry{EN: "Your program printed", KO: "내 출력"}
	labelStraying     = text.Entry{EN: "{piece} positions first differ", KO: "{piece}의 위치가 처음 달라지는 순간"}
	labelForAllCases  = text.Entry{EN: "{label} (all cases)", KO: "{label} (전체 케이스)"}
	msgNothingPrinted = text.Entry{EN: "(nothing)", KO: "(출력 없음)"}

	optionCase    = text.Entry{EN: "Case {case}", KO: "{case}번 케이스"}
	optionRight   = text.Entry{EN: "Case {case}: right", KO: "{case}번 케이스: 맞음"}
	optionWrong   = text.Entry{EN: "Case {case}: wrong", KO: "{case}번 케이스: 틀림"}
	optionChanged = text.Entry{EN: "Case {case}: outputs differ", KO: "{case}번 케이스: 출력이 다름"}
	optionOthers  = text.Entry{EN: "Others: replay --case N", KO: "나머지는 replay --case N"}

	msgRightRun = text.Entry{EN: "This is the right run, by the rules.", KO: "규칙대로 진행한 올바른 과정입니다."}
	msgBothRuns = text.Entry{
		EN: "“{right}” is the right run, and “{wrong}” is what the misreading makes of it.",
		KO: "‘{right}’는 올바른 과정이고, ‘{wrong}’는 규칙을 잘못 읽었을 때의 과정입니다.",
	}
	msgRecordedRun = text.Entry{
		EN: "“{right}” is the right run, and “{title}” is what was read from the program as it ran. What could not be read is left out and not compared.",
		KO: "‘{right}’는 올바른 과정이고, ‘{title}’ 쪽은 프로그램을 실행하면서 읽은 값입니다. 읽지 못한 값은 그리지 않고 비교하지도 않습니다.",
	}
	msgNotYourRun     = text.Entry{EN: "It is not a recording of your program.", KO: "내 코드의 실행 기록이 아닙니다."}
	msgNeitherYourRun = text.Entry{EN: "Neither is a recording of your program.", KO: "둘 다 내 코드의 실행 기록은 아닙니다."}

	msgFirstDifference = text.Entry{EN: "First difference: {title}", KO: "처음 달라진 곳: {title}"}
	msgOneEnds         = text.Entry{EN: "One run ends here, and the other goes on.", KO: "한쪽은 여기서 끝나고 다른 쪽은 계속됩니다."}
	msgSurvey          = text.Entry{
		EN: "One run finds no route, so only the cells within reach are compared.",
		KO: "한쪽은 경로가 없어서, 닿을 수 있는 칸만 비교합니다.",
	}
)

// pageLabels fill the fields of page/page.html.
func pageLabels() map[string]text.Entry {
	return map[string]text.Entry{
		"case":           {EN: "Case", KO: "케이스"},
		"enlarge":        {EN: "Larger boards", KO: "격자 크게 보기"},
		"controls":       {EN: "Playback", KO: "재생 조작"},
		"first":          {EN: "To the start", KO: "처음으로"},
		"back":           {EN: "Back", KO: "이전"},
		"forward":        {EN: "Forward", KO: "다음"},
		"last":           {EN: "To the end", KO: "끝으로"},
		"slider":         {EN: "Position in the run", KO: "재생 위치"},
		"speed":          {EN: "Speed", KO: "속도"},
		"parting":        {EN: "First difference", KO: "처음 달라진 곳"},
		"link":           {EN: "Link to this step", KO: "이 단계 링크"},
		"theme":          {EN: "Light or dark", KO: "밝은 화면 / 어두운 화면"},
		"happens":        {EN: "What happens", KO: "일어난 일"},
		"legend-title":   {EN: "Legend", KO: "범례"},
		"highlights":     {EN: "Key events", KO: "주요 장면"},
		"previous-event": {EN: "Previous key event", KO: "이전 주요 장면"},
		"next-event":     {EN: "Next key event", KO: "다음 주요 장면"},
		"input-title":    {EN: "Input", KO: "입력"},
		"keys":           {EN: "Keys", KO: "단축키"},
		"key-play":       {EN: "Play or pause", KO: "재생, 일시 정지"},
		"key-step":       {EN: "Back, forward", KO: "이전, 다음"},
		"key-ends":       {EN: "Start, end", KO: "처음, 끝"},
		"key-events":     {EN: "Previous, next key event", KO: "이전, 다음 주요 장면"},
		"key-speed":      {EN: "Slower, faster", KO: "느리게, 빠르게"},
		"hint":           {EN: "Point at a cell for its details. Click or tap it to keep them open.", KO: "칸에 마우스를 올리면 자세한 값이 보이고, 칸을 누르면 고정됩니다."},
		"no-script": {
			EN: "This page needs JavaScript. sangeo trace shows the same steps as text.",
			KO: "이 페이지에는 JavaScript가 필요합니다. 같은 과정을 sangeo trace로도 볼 수 있습니다.",
		},
	}
}

// scriptLabels are the words that the page's scripts write.
func scriptLabels(language text.Language) map[string]string {
	worded := map[string]string{}
	for name, label := range map[string]text.Entry{
		"none":    view.WordNone,
		"unknown": {EN: "not read", KO: "읽지 못함"},
		"play":    {EN: "Play", KO: "재생"},
		"pause":   {EN: "Pause", KO: "일시 정지"},
		"copied":  {EN: "Link copied", KO: "링크를 복사했습니다"},
		"address": {EN: "The link is in the address bar", KO: "주소창의 주소를 복사하세요"},
		"ended":   {EN: "already ended", KO: "이미 끝남"},
		"quiet":   {EN: "Nothing changes.", KO: "달라지는 것이 없습니다."},
	} {
		worded[name] = label.In(language)
	}
	return worded
}
