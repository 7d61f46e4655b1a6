package text

import (
	"os/exec"
	"strings"
)

// systemLocale reads the first entry of a list such as ("ko-KR", "en-KR").
func systemLocale() string {
	list, err := exec.Command("/usr/bin/defaults", "read", "-g", "AppleLanguages").Output()
	if err != nil {
		return ""
	}
	first, _, _ := strings.Cut(string(list), ",")
	return strings.Trim(first, "()\" \n")
}
