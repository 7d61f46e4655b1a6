package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// ending is how a word ends when it is read aloud in Korean.
type ending int

const (
	vowel ending = iota
	rieul        // ㄹ, which takes 로 as a vowel does
	consonant
)

// particle picks the form that follows a final consonant (closed) or a vowel (open).
func particle(before, closed, open string) string {
	end := endingOf(before)
	if end == vowel || end == rieul && closed == "으로" {
		return open
	}
	return closed
}

func endingOf(words string) ending {
	words = strings.TrimRightFunc(words, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	last, _ := utf8.DecodeLastRuneInString(words)
	last = unicode.ToLower(last)
	switch {
	case '가' <= last && last <= '힣':
		return syllableEnding(last)
	case strings.ContainsRune("178l", last): // 일, 칠, 팔, 엘
		return rieul
	case strings.ContainsRune("036mn", last): // 영 (and 십, 백, 천, 만), 삼, 육, 엠, 엔
		return consonant
	}
	return vowel
}

func syllableEnding(syllable rune) ending {
	const finals, finalRieul = 28, 8
	switch (syllable - '가') % finals {
	case 0:
		return vowel
	case finalRieul:
		return rieul
	}
	return consonant
}
