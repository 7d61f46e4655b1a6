package text

import (
	"os"
	"strings"
)

// ParseLanguage recognises "ko" and "en", also as the start of a locale such as ko_KR.UTF-8.
func ParseLanguage(name string) (Language, bool) {
	if end := strings.IndexAny(name, "_-.@"); end >= 0 {
		name = name[:end]
	}
	language := Language(strings.ToLower(name))
	return language, language == English || language == Korean
}

// Detect returns the user's language: SANGEO_LANG, else the locale, else the system's setting.
func Detect() Language {
	if language, known := ParseLanguage(os.Getenv("SANGEO_LANG")); known {
		return language
	}
	locale := ""
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if locale = os.Getenv(name); locale != "" {
			break
		}
	}
	// Shells set C.UTF-8 for its encoding; it says nothing of the user's language.
	if locale == "" || strings.HasPrefix(locale, "C.") {
		locale = systemLocale()
	}
	if language, known := ParseLanguage(locale); known {
		return language
	}
	return English
}
