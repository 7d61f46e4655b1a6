package view

import "sangeo/internal/text"

var labelActual = text.Entry{EN: "Your program printed", KO: "내 프로그램의 출력"}

// pageLabels fill the fields of page/page.html.
func pageLabels() map[string]text.Entry {
	return map[string]text.Entry{
		"right":          labelRight,
		"wrong":          labelWrong,
		"controls":       {EN: "Playback", KO: "재생 조작"},
		"first":          {EN: "To the start", KO: "처음으로"},
		"back":           {EN: "Back", KO: "이전"},
		"forward":        {EN: "Forward", KO: "다음"},
		"last":           {EN: "To the end", KO: "끝으로"},
		"slider":         {EN: "Position in the run", KO: "재생 위치"},
		"speed":          {EN: "Speed", KO: "속도"},
		"parting":        {EN: "First difference", KO: "처음 달라진 곳"},
		"link":           {EN: "Link to this step", KO: "이 단계 링크"},
		"theme":          {EN: "Light or dark", KO: "밝게 또는 어둡게"},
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
		"hint":           {EN: "Point at a cell, or tap it, for its details.", KO: "칸에 마우스를 올리거나 칸을 누르면 자세히 볼 수 있습니다."},
		"no-script": {
			EN: "This page needs JavaScript. sangeo trace shows the same steps as text.",
			KO: "이 페이지는 JavaScript가 필요합니다. 같은 과정을 sangeo trace로도 볼 수 있습니다.",
		},
	}
}

// scriptLabels are the words that the page's scripts write.
func scriptLabels(language text.Language) map[string]string {
	worded := map[string]string{}
	for name, label := range map[string]text.Entry{
		"right":   labelRight,
		"wrong":   labelWrong,
		"none":    wordNone,
		"here":    wordHere,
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
